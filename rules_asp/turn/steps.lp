% 500  Steps and turns. advance(Step, Player) passes to the next such step of that player, or of anyone.

step_number(untap, 1). step_number(upkeep, 2). step_number(draw, 3). step_number(main1, 4).
step_number(begin_combat, 5). step_number(attackers, 6). step_number(blockers, 7). step_number(combat_damage, 8).
step_number(end_combat, 9). step_number(main2, 10). step_number(end, 11). step_number(cleanup, 12).

destination(Step, Player) :- do(game, advance(Step, Player)).
illegal("800.4a", "{} has left the game", (Player,)) :- destination(_, Player), lost(Player).

% 117.4  A step ends only once the stack is empty.
next(10, do(game, settle(all))) :- destination(_, _), stacked(_, _).
next(11, do(game, advance(Step, Player))) :- destination(Step, Player), stacked(_, _).
leaving(Step, N) :- destination(_, _), not stacked(_, _), step(Step), step_number(Step, N).

% Steps in which nothing would happen are passed over. 508.8  With no attackers there is no blocking or damage.
in_combat :- leaving(_, _), attacking(Attacker, _), zone(Attacker, battlefield).
unwraps(Trigger) :- leaving(_, _), listener(_, Trigger).
eventful(Step) :- leaving(_, _), listens_for(_, on(step, _, _, Qualifier)), step_number(Step, _), @mentions(Qualifier, Step) = 1.
eventful(Step) :- leaving(_, _), listens_for(_, on(step, _, _, Qualifier)), step_number(Step, _), @mentions(Qualifier, during) = 0.
eventful((draw; cleanup)) :- leaving(_, _).
eventful(main1) :- leaving(_, _), listens_for(_, chapter(_)).
eventful((blockers; combat_damage; end_combat)) :- in_combat.
eventful(Step) :- leaving(_, _), destination(Step, Player), active(Player).
eventful(Step) :- leaving(_, _), destination(Step, anyone).
skipped(Step) :- leaving(_, _), not in_combat, Step = (blockers; combat_damage), not destination(Step, _).
ahead_in_turn(Step, N) :- leaving(_, Now), eventful(Step), not skipped(Step), step_number(Step, N), N > Now.

% 510.4  After first-strike damage there is a second combat damage step.
strikes_again :- leaving(combat_damage, _), mark(_, first_strike_step).
entering_step(combat_damage) :- strikes_again.
entering_step(Step) :- ahead_in_turn(Step, N), not strikes_again; N <= Other : ahead_in_turn(_, Other).
entering_step(untap) :- leaving(cleanup, _).

% The next player in turn order who is still in the game.
after_active(Player, Index) :- leaving(cleanup, _), in_game(Player), turn_index(Player, Index), Index > 0.
turn_of(Player) :- after_active(Player, Index); Index <= Other : after_active(_, Other).
turn_of(Player) :- leaving(_, _), active(Player), not after_active(_, _).

next(10, do(game, empty_pools)) :- leaving(_, _), pool(_, _, _).
next(11, do(game, end_combat)) :- leaving(_, From), entering_step(Step), step_number(Step, To), From <= 9, To > 9.
next(12, do(game, begin_turn(Player))) :- entering_step(untap), turn_of(Player).
next(13, do(game, begin_step(Step))) :- entering_step(Step).
arrived :- entering_step(Step), turn_of(Player), destination(Step, (Player; anyone)).
given(13, at_destination) :- arrived.

% 502.4  Nobody gets priority in the untap step, so its triggers wait for the upkeep.
next(14, do(game, settle(all))) :- entering_step(Step), Step != untap, not arrived.
next(15, do(game, advance(Step, Player))) :- entering_step(_), destination(Step, Player), not arrived.
eventful(upkeep) :- leaving(untap, _), waiting(_, _, _, _).

% 302.6  A player's permanents are no longer summoning sick once their turn begins.
new_turn(Player) :- do(game, begin_turn(Player)).
del(active(Old)) :- new_turn(_), active(Old).
add(active(Player)) :- new_turn(Player).
del((sick(Object); mark(Object, older))) :- new_turn(Player), sick(Object), controller(Object, Player).
add(mark(Object, older)) :- new_turn(Player), sick(Object), zone(Object, battlefield), not controller(Object, Player).
del(this_turn(X, What, N)) :- new_turn(_), this_turn(X, What, N).
del(lands_played(Player, N)) :- new_turn(_), lands_played(Player, N).

% 611.2a  Durations. 800.4m  One that waits for a departed player's turn ends when that would have begun.
duration(Effect, Duration) :- tracks_durations, lasting(Effect, Duration, _).
duration(Effect, Duration) :- tracks_durations, delayed(Effect, Duration, _, _).
duration(Effect, Duration) :- duration(Effect, once(Duration)).
tracks_durations :- do(game, (begin_turn(_); end_combat; after_untap; end_of_turn)).
turn_comes(Player) :- new_turn(Player).
turn_comes(Gone) :- new_turn(Player), lost(Gone), turn_index(Gone, Skipped), turn_index(Player, Index), Skipped < Index, Skipped > 0.
ends(Effect) :- duration(Effect, your_next_turn), turn_comes(Player), bound(Effect, you, Player).
add(mark(Effect, last_turn)) :- duration(Effect, end_of_your_next_turn), turn_comes(Player), bound(Effect, you, Player).
ends(Effect) :- do(game, end_combat), duration(Effect, end_of_combat).
wants(Effect, F) :- do(game, after_untap), duration(Effect, next_untap_of(F)).
ends(Effect) :- do(game, after_untap), duration(Effect, next_untap_of(F)), member(Effect, F, Player), active(Player).

new_step(Step) :- do(game, begin_step(Step)).
del(step(Old)) :- new_step(_), step(Old).
add(step(Step)) :- new_step(Step).
next(20, do(game, step_begun)) :- new_step(_), heard(step).
occurs(0, ev(step, none, Player, 1, by_rule), 1) :- do(game, step_begun), active(Player), in_game(Player).

% 502.3  The active player untaps their permanents.
next(10, do(game, untap_all)) :- new_step(untap).
next(11, do(game, after_untap)) :- new_step(untap).
proposed(0, ev(untap, none, Object, 1, by_rule)) :- do(game, untap_all), tapped(Object), zone(Object, battlefield), active(Player), is(Object, controller(Player)).

% An unmodelled line could skip a step, or change what is done in it.
checks(step) :- do(game, begin_step(_)).
event(ev(step, none, Player, 1, by_rule)) :- do(game, begin_step(_)), active(Player).

% 504.1  They draw a card.
next(10, do(by(Player), draw(you, 1))) :- new_step(draw), active(Player), in_game(Player).

% 505.4, 714.3c  Their Sagas get a lore counter.
next(10, do(game, add_lore)) :- new_step(main1), listener(_, chapter(_)).
proposed(0, ev(counters, Player, Saga, bag(("lore", 1)), by_rule)) :- do(game, add_lore), active(Player), listener(of(Saga, _), chapter(_)),
    zone(Saga, battlefield), is(Saga, controller(Player)).

% 514.1  They discard down to seven cards.
next(10, do(game, hand_size)) :- new_step(cleanup).
wants(C, Players) :- do(game, hand_size), in_force(C, no_maximum_hand(Players)).
unlimited_hand :- do(game, hand_size), active(Player), in_force(C, no_maximum_hand(Players)), member(C, Players, Player).
wants_amount(by(Player), count(and(zone(hand), owned_by(you)))) :- do(game, hand_size), active(Player).
next(10, do(by(Player), then(pick(1, you, exactly(@calculate(N, minus, 7)), and(zone(hand), owned_by(you))), discard(picked(1))))) :-
    do(game, hand_size), amount(by(Player), count(_), N), N > 7, not unlimited_hand.

% 514.2  Damage wears off, and effects for this turn end.
next(11, do(game, end_of_turn)) :- new_step(cleanup).
del(damage(Object, N)) :- do(game, end_of_turn), damage(Object, N).
ends(Effect) :- do(game, end_of_turn), duration(Effect, (end_of_turn; end_of_combat)).
ends(Effect) :- do(game, end_of_turn), mark(Effect, last_turn).
