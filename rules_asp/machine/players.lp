% Players, and their order.

in_game(Player) :- seat(Player, _), not lost(Player).

life_total(Player, N) :- life(Player, N).
life_total(Player, 0) :- seat(Player, _), not life(Player, _).

% 101.4  The active player goes first, then the others in turn order.
turn_index(Player, (Seat - First + Seats) \ Seats) :-
    seat(Player, Seat), active(Active), seat(Active, First), Seats = #count { Any : seat(Any, _) }.

% 104.1  The game ends when at most one of several players is left.
game_over :- lost(_), #count { Player : in_game(Player) } <= 1.
