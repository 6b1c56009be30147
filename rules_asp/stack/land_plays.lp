% 305.1, 305.2  A land is played in its player's main phase, once a turn unless an effect says otherwise.
land_play(Card, Player) :- do(game, play_action(_)), asks_leave(Player, Card).
may_play_land :- land_play(_, _), own_card_in(hand).
may_play_land :- land_play(_, _), permit((play; play_free)).
refuses("305.1", "nothing allows {} to play {} from where it is", (Player, Card)) :- land_play(Card, Player), not may_play_land.
refuses("305.1", "a land can be played only in {}'s main phase, with the stack empty", (Player,)) :- land_play(_, Player), not sorcery_timing(Player).
wants(C, Players) :- do(game, play_action(_)), in_force(C, extra_lands(Players, _)).
refuses("305.2", "{} has no land play left this turn", (Player,)) :- land_play(_, Player), lands_played(Player, Played),
    Played > #sum { N, C : in_force(C, extra_lands(Players, N)), member(C, Players, Player) }.

% 712.12  A modal double-faced card may be played as a land face.
land_side(front) :- land_play(Card, _), is(Card, type(land)), not action(face(back)).
land_side(back) :- land_play(Card, _), face(Card, Face), layout(Face, modal), action(face(back)).
land_side(back) :- land_play(Card, _), face(Card, Face), layout(Face, modal), not action(face(_)).
land_side(back) :- land_play(Card, _), face(Card, Face), layout(Face, modal), not is(Card, type(land)).
illegal("305.1", "{} is not a land", (Card,)) :- land_play(Card, _), not land_side(_).
question(Player, "712.12", 1, 1) :- land_play(_, Player).
offer(face(Side)) :- land_side(Side).
sets_out(Card, Player, plainly) :- land_play(Card, Player), pick(face(front)).
sets_out(Card, Player, transformed) :- land_play(Card, Player), pick(face(back)).
adjust(0, lands_played(Player, tally), 1) :- land_play(_, Player).
next((4, 0, 0), do(game, check_land(New, Player, From))) :- land_play(Card, Player), newcomer(New, Card, _, _), zone(Card, From).
checks(land_play) :- do(game, check_land(_, _, _)).
event(ev(land_play, Player, New, 1, played(From, 1))) :- do(game, check_land(New, Player, From)).
illegal("305.1", "{} is not a land", (New,)) :- do(game, check_land(New, _, _)), not is(New, type(land)).
illegal("101.2", "an effect forbids playing {}", (New,)) :- do(game, check_land(New, _, _)), forbidden(_).
next(10, do(game, land_played(New, Player, From))) :- land_play(Card, Player), newcomer(New, Card, _, _), zone(Card, From).
occurs(0, ev(land_play, Player, New, 1, played(From, 1)), 1) :- do(game, land_played(New, Player, From)).
