% What a query (`mtgsolve ask`, `mtgsolve find --where`) sees, besides a file's facts (files.lp).

% The position as written.
#defined is/2.           % is(Object, Property): after the layers; a property of cards.lp, or controller(Player)
#defined in_force/2.     % in_force(of(Source, Line), Static): a term of statics.lp that applies now
#defined listener/2.     % listener(of(Source, Line), Trigger): a triggered ability that works now
#defined could/2.        % could(Permanent, ManaType): 106.7, with the types w, u, b, r, g and c

% The outcomes of the actions, numbered from 1. They are worked out only for a query that reads them.
#defined orderings/2.    % orderings(Outcome, N): so many sequences of choices reach it
#defined after/2.        % after(Outcome, Fact): a fact of position.lp, or one of the four above, holds there
