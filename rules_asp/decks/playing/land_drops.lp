% The lands that one hand can have in play on one turn. Each answer set is one way to play them, and a spell can
% be paid for if it is in any.
%
% Given for the turn:   on_turn(Turn), the trait/2 facts of reading/, and the objects:
%   land(Card, Side, Kind)    a card of the deck, own(I, Copy), or of the opponent's, their(I, Copy)
%   spell(Spell, Kind)        a spell to pay for
%   dated                     the turns on which the lands were drawn are known
% Assumed for each hand:
%   drawn(Card, Period)       it has been drawn by then
%   across(Card)              the opponent has it on the battlefield
%   hopeful                   what is in doubt turns out for the best

% A period is a turn. If the hand is not dated, the earlier turns are one period, numbered as the last of them.
period(1..Turn, 1) :- on_turn(Turn), dated.
period(Turn, 1) :- on_turn(Turn).
period(Turn - 1, Turn - 1) :- on_turn(Turn), Turn > 1, not dated.
early(P) :- period(P, _), not on_turn(P).

{ drawn(own(I, Copy), P) } :- land(own(I, Copy), _, _), period(P, _).
{ across(their(I, Copy)) } :- land(their(I, Copy), _, _).
{ hopeful } :- on_turn(_).

% The object on the battlefield is l(Card, Side).
has(l(Card, Side), Trait) :- land(Card, Side, Kind), trait(Kind, Trait).
has(Spell, Trait) :- spell(Spell, Kind), trait(Kind, Trait).
ours(l(own(I, Copy), Side)) :- land(own(I, Copy), Side, _).

% 305.2  One land is played each turn. 712.12  A modal card is played as one of its land faces.
held(Card, P) :- drawn(Card, P), not out(Card, P - 1).
{ plays(l(Card, Side), P) : land(Card, Side, _) } 1 :- held(Card, P).
:- period(P, Drops), #count { X : plays(X, P) } > Drops.
out(Card, P) :- stands(l(Card, _), P).
out(Card, P) :- gone(l(Card, _), P).

% 701.23  A fetch land finds a card that has not been drawn. 107.5  One that enters tapped waits a turn.
undrawn(own(I, Copy)) :- land(own(I, Copy), _, _), on_turn(Turn), not drawn(own(I, Copy), Turn).
may_crack(X, P) :- plays(X, P), has(X, fetches(_, _)), not has(X, tapped_if(_)).
may_crack(X, P) :- stands(X, P - 1), period(P, _), has(X, fetches(_, _)), has(X, tapped_if(_)).
{ cracks(X, P) } :- may_crack(X, P).
1 { finds(X, l(Card, front)) : has(l(Card, front), fits(F)), ours(l(Card, front)), undrawn(Card) } 1 :- cracks(X, _),
    has(X, fetches(F, _)).
:- finds(_, Y), #count { X : finds(X, Y) } > 1.
:- finds(_, l(own(I, Copy), front)), undrawn(own(I, Copy - 1)), not finds(_, l(own(I, Copy - 1), front)).
enters(X, P) :- plays(X, P).
enters(Y, P) :- finds(X, Y), cracks(X, P).
gone(X, P) :- cracks(X, P).
gone(X, P) :- gone(X, P - 1), period(P, _).

% What is on the battlefield at the end of each earlier turn.
there(X, P) :- enters(X, P), not cracks(X, P).
there(X, P) :- stands(X, P - 1), period(P, _), not cracks(X, P).
stands(X, P) :- there(X, P), early(P), not returned(X, P).
:- on_turn(Turn), #count { X : stands(X, Turn - 1) } >= Turn.

% 603.3  On the last turn, lands are tapped in response to a trigger that would take them. On an earlier turn the
% trigger has its way, and a land that would not stay is not played.
bouncing(F, P) :- enters(X, P), early(P), has(X, returns(F)).
1 { returned(Y, P) : stands(Y, P - 1), has(Y, fits(F)) } 1 :- bouncing(F, P).
:- enters(X, P), early(P), has(X, ransom(N)), #count { Y : stands(Y, P - 1), has(Y, taps(_)) } < N.
wants_condition(with(of(X, 0), moment, before), Condition) :- ours(X), has(X, fleeting(Condition)).
:- enters(X, P), early(P), has(X, fleeting(Condition)), holds(with(of(X, 0), moment, before), Condition).
:- enters(X, P), early(P), has(X, doubt(drawback)), not hopeful.
:- enters(X, _), has(X, doubt(entering)), not hopeful.

% 704.5j  Two legendary namesakes do not last.
:- early(P), has(_, legend(Name)), #count { X : stands(X, P), has(X, legend(Name)) } > 1.

% 614.1c, 614.1d  Whether the last turn's land enters tapped.
newest(X) :- on_turn(Turn), enters(X, Turn).
wants_condition(with(of(X, 0), moment, before), Condition) :- ours(X), has(X, tapped_if(Condition)).
wants_condition(with(of(X, 0), moment, after), Condition) :- ours(X), has(X, untaps_it_if(Condition)).
comes_tapped(X) :- newest(X), has(X, tapped_if(Condition)), holds(with(of(X, 0), moment, before), Condition).
comes_tapped(X) :- newest(X), has(X, doubt(tapped)), not hopeful.
comes_tapped(Y) :- newest(Y), finds(X, Y), has(X, fetches(_, tapped)).
untapped_anyway(Y) :- finds(X, Y), has(X, untaps_it_if(Condition)), holds(with(of(X, 0), moment, after), Condition).
untapped_anyway(Y) :- present(X, before), ours(X), has(X, ushers_in(F)), has(Y, fits(F)).

% 302.6  A land creature that has just entered can't be tapped for mana.
ready(X) :- on_turn(Turn), there(X, Turn), not newest(X).
ready(X) :- on_turn(Turn), there(X, Turn), not has(X, is(type(creature))), not comes_tapped(X).
ready(X) :- on_turn(Turn), there(X, Turn), not has(X, is(type(creature))), untapped_anyway(X).
