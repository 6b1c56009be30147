% 703  What is done as a step begins. Those of combat are in combat/.

% 502.3  The active player untaps their permanents.
next(10, do(game, untap_all)) :- new_step(untap).
next(11, do(game, after_untap)) :- new_step(untap).
proposed(0, ev(untap, none, Object, 1, by_rule)) :-
    do(game, untap_all), tapped(Object), zone(Object, battlefield), active(Player), is(Object, controller(Player)).

% 504.1  They draw a card.
next(10, do(by(Player), draw(you, 1))) :- new_step(draw), active(Player), in_game(Player).

% 505.4, 714.3c  Their Sagas get a lore counter.
next(10, do(game, add_lore)) :- new_step(main1), listener(_, chapter(_)).
proposed(0, ev(counters, Player, Saga, bag(("lore", 1)), by_rule)) :-
    do(game, add_lore), active(Player), listener(of(Saga, _), chapter(_)), zone(Saga, battlefield), is(Saga, controller(Player)).

% 514.1  They discard down to seven cards.
next(10, do(game, hand_size)) :- new_step(cleanup).
wants(C, Players) :- do(game, hand_size), in_force(C, no_maximum_hand(Players)).
unlimited_hand :- do(game, hand_size), active(Player), in_force(C, no_maximum_hand(Players)), member(C, Players, Player).
wants_amount(by(Player), count(and(zone(hand), owned_by(you)))) :- do(game, hand_size), active(Player).
next(10, do(by(Player), then(pick(1, you, exactly(@calculate(N, minus, 7)), and(zone(hand), owned_by(you))),
    discard(picked(1))))) :- do(game, hand_size), amount(by(Player), count(_), N), N > 7, not unlimited_hand, in_game(Player).

% 514.2  Damage wears off, and effects for this turn end.
next(11, do(game, end_of_turn)) :- new_step(cleanup).
del(damage(Object, N)) :- do(game, end_of_turn), damage(Object, N).
ends(Effect) :- do(game, end_of_turn), duration(Effect, (end_of_turn; end_of_combat)).
ends(Effect) :- do(game, end_of_turn), mark(Effect, last_turn).
