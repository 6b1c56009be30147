% The search for boards. It is given candidate(Object), twin(Earlier, Later) for two alike candidates,
% sizes(0..Most), and wanted(Permanent, Type) for each sought(Permanent).

#program boards.
1 { board_size(N) : sizes(N) } 1.
{ on_board(Object) } :- candidate(Object).
:- board_size(N), N != #count { Object : on_board(Object) }.
:- twin(Earlier, Later), on_board(Later), not on_board(Earlier).
#show on_board/1.

% These could change what other objects are, or the mana that they make, which takes the rules several steps.
#program disturbing.
disturbs(Object) :- is(Object, static(_, Static)), @mentions(Static, (affect, defining, mana, unmodelled)) = 1.
disturbs(game) :- lasting(_, _, _).
#show disturbs/1.

% On a board with none of them, the game's own rules for 106.7 run inside this search, both steps at once.
% Each fact of a candidate holds only if it is on the board. Every other board is left to the real question.
#program mana.
do(game, (could_produce; suppose)).
source(Object, C, Effect, How) :- given(_, source(Object, C, Effect, How)).
left_open :- add(bound(_, _, _)).    % mana that depends on a cost or a choice
left_open :- on_board(Object), disturbs(Object).
left_open :- sought(Permanent), add(unsure_mana(Permanent, _)).
:- wanted(Permanent, Type), not add(could(Permanent, Type)), not left_open.
:- sought(Permanent), add(could(Permanent, Type)), not wanted(Permanent, Type), not left_open.
