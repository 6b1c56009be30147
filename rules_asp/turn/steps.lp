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
eventful(Step) :-
    leaving(_, _), listens_for(_, on(step, _, _, Qualifier)), step_number(Step, _), @mentions(Qualifier, during) = 0.
eventful(Step) :- leaving(_, _), in_force(_, replace(on(step, _, _, during(Step)), _)).
eventful((upkeep; draw; cleanup)) :- leaving(_, _).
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

% 514.3a  If anything is done in the cleanup step, players get priority, and then there is another.
add(mark(Player, cleans_again)) :- do(game, (perform_checks; stack_triggers; resolve_top; effect_action(_))), step(cleanup),
    active(Player).
del(mark(Player, cleans_again)) :- leaving(cleanup, _), mark(Player, cleans_again).
entering_step(cleanup) :- leaving(cleanup, _), mark(_, cleans_again).
entering_step(untap) :- leaving(cleanup, _), not mark(_, cleans_again).

% The next player in turn order who is still in the game.
after_active(Player, Index) :- entering_step(untap), in_game(Player), turn_index(Player, Index), Index > 0.
turn_of(Player) :- after_active(Player, Index); Index <= Other : after_active(_, Other).
turn_of(Player) :- leaving(_, _), active(Player), not after_active(_, _).

next(10, do(game, empty_pools)) :- leaving(_, _), pool(_, _, _).
next(11, do(game, end_combat)) :- leaving(_, From), entering_step(Step), step_number(Step, To), From <= 9, To > 9.
next(12, do(game, begin_turn(Player))) :- entering_step(untap), turn_of(Player).
next(13, do(game, reach_step(Step))) :- entering_step(Step).
arrived :- entering_step(Step), turn_of(Player), destination(Step, (Player; anyone)).

% 502.4  Nobody gets priority in the untap step, so its triggers wait for the upkeep.
next(14, do(game, settle(all))) :- entering_step(Step), Step != untap, not arrived.
next(15, do(game, advance(Step, Player))) :- entering_step(_), destination(Step, Player), not arrived.

% 302.6  A player's permanents are no longer summoning sick once their turn begins.
new_turn(Player) :- do(game, begin_turn(Player)).
del(active(Old)) :- new_turn(_), active(Old).
add(active(Player)) :- new_turn(Player).
del((sick(Object); mark(Object, older))) :- new_turn(Player), sick(Object), controller(Object, Player).
add(mark(Object, older)) :- new_turn(Player), sick(Object), zone(Object, battlefield), not controller(Object, Player).
del(this_turn(X, What, N)) :- new_turn(_), this_turn(X, What, N).
del(lands_played(Player, N)) :- new_turn(_), lands_played(Player, N).

% 614.10  The start of a step is an event, so that an effect can skip it. 500.6  Abilities trigger on it.
del(step(Old)) :- do(game, reach_step(_)), step(Old).
add(step(Step)) :- do(game, reach_step(Step)).
next(10, do(game, begin_step)) :- do(game, reach_step(_)).
proposed(0, ev(step, none, Player, 1, by_rule)) :- do(game, begin_step), active(Player).
new_step(Step) :- happens(_, ev(step, _, _, _, _), _), step(Step).
