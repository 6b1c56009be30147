% What a file of facts may hold besides a position (position.lp) and its cards (cards.lp).
% A Value is a string, a number, true, a tuple for a list, or mapping(("Key", Value), ...).

#defined planned/3.      % planned(N, Key, Value): a key of the Nth action, as planned(1, targets, ("Bob",))
#defined own_card/3.     % own_card(N, Key, Value): a key of the Nth card that the scenario defines

% The card index gives these. A file may leave them out, and may not change them.
#defined printed/2.      % printed(Face, Property)
#defined layout/2.       % layout(Face, Layout)
#defined identity/2.     % identity(Face, Color)
