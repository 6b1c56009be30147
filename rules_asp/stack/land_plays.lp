% 305.1, 305.2  A land is played in its player's main phase, once a turn unless an effect says otherwise.
land_play(Card, Player) :- do(game, seek_leave(Player, play, Card)).
may_play_land :- land_play(_, _), own_card_in(hand).
may_play_land :- land_play(_, _), permit((play; play_free)).
refuses("305.1", "nothing allows {} to play {} from where it is", (Player, Card)) :- land_play(Card, Player), not may_play_land.
refuses("305.1", "a land can be played only in {}'s main phase, with the stack empty", (Player,)) :-
    land_play(_, Player), not sorcery_timing(Player).
wants(C, Players) :- land_play(_, _), in_force(C, extra_lands(Players, _)).
refuses("305.2", "{} has no land play left this turn", (Player,)) :- land_play(_, Player), lands_played(Player, Played),
    Played > #sum { N, C : in_force(C, extra_lands(Players, N)), member(C, Players, Player) }.

illegal("305.1", "{} is not a land", (Card,)) :- land_play(Card, _), not is(Card, type(land)).
checks(land_play) :- land_play(_, _).
event(ev(land_play, Player, Card, 1, played(From, 1))) :- land_play(Card, Player), zone(Card, From).
illegal("101.2", "an effect forbids playing {}", (Card,)) :- land_play(Card, _), forbidden(_).
next(10, do(game, play_land(Card, Player))) :- land_play(Card, Player), not action(trial).

% 712.12  It enters with the chosen face up.
sets_out(Card, Player, plainly) :- do(game, play_land(Card, Player)), not transformed(Card).
sets_out(Card, Player, transformed) :- do(game, play_land(Card, Player)), transformed(Card).
del(transformed(Card)) :- do(game, play_land(Card, _)).
renew(Card) :- do(game, play_land(Card, _)), transformed(Card).
adjust(0, lands_played(Player, tally), 1) :- do(game, play_land(_, Player)).
next(10, do(game, land_played(New, Player, From))) :-
    do(game, play_land(Card, Player)), newcomer(New, Card, _, _), zone(Card, From).
occurs(0, ev(land_play, Player, New, 1, played(From, 1)), 1) :- do(game, land_played(New, Player, From)).
