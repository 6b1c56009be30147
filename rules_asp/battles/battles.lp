% 310  Battles. Their counters are in replacement/intrinsic.lp and effects/damage.lp, their combat in combat/.

% 310.9a  A battle with no battle type is protected by its controller; 310.12a  a Siege, by an opponent.
could_protect(Battle, Player) :-
    needs_protector(Battle), is(Battle, subtype(battle, "Siege")), in_game(Player), not is(Battle, controller(Player)).
could_protect(Battle, Player) :-
    needs_protector(Battle), not is(Battle, subtype(battle, "Siege")), is(Battle, controller(Player)), in_game(Player).

% 310.9a  Its controller chooses as it enters.
next((11, Battle), do(game, choose_protector(Battle, "310.9a"))) :-
    all_admitted, zone(Battle, entering), is(Battle, type(battle)).
needs_protector(Battle) :- do(game, choose_protector(Battle, _)).
question(Player, Rule, 1, 1) :- do(game, choose_protector(Battle, Rule)), is(Battle, controller(Player)).
offer(Player) :- do(game, choose_protector(Battle, _)), could_protect(Battle, Player).
forget(protector, Battle) :- do(game, choose_protector(Battle, _)).
add(protector(Battle, Player)) :- do(game, choose_protector(Battle, _)), pick(Player).

% 704.5x, 704.5y  It chooses again if the protector is gone and nothing attacks it, or if the protector can't be one.
battle(Battle) :- on_the_field(Battle), is(Battle, type(battle)).
needs_protector(Battle) :- battle(Battle).
under_attack(Battle) :- battle(Battle), attacking(Attacker, Battle), zone(Attacker, battlefield).
protected(Battle) :- battle(Battle), protector(Battle, Player), in_game(Player).
found(protect(Battle)) :- battle(Battle), not protected(Battle), not under_attack(Battle).
found(protect(Battle)) :- protected(Battle), protector(Battle, Player), not could_protect(Battle, Player).
next((10, Battle), do(game, choose_protector(Battle, "310.11"))) :- performing(protect(Battle)).
add(doomed(Battle)) :- do(game, choose_protector(Battle, "310.11")), too_few.

% 506.4  A change of protector removes it from combat.
out_of_combat(Battle) :- do(game, choose_protector(Battle, "310.11")).

% 704.5v, 704.5w  With no defense it goes to the graveyard; a Siege first waits for its triggers.
undefended(Battle) :- battle(Battle), not counters(Battle, "defense", _).
lingers(Battle) :- undefended(Battle), busy(Battle, _), is(Battle, subtype(battle, "Siege")).
lingers(Battle) :- undefended(Battle), busy(Battle, _), older_rule("704.5w").
found(bury(Battle)) :- undefended(Battle), not lingers(Battle).
differs_by_edition("704.5w") :- undefended(Battle), busy(Battle, _), not is(Battle, subtype(battle, "Siege")).

% 310.12b  A Siege that loses its last defense counter is exiled, and may be cast transformed for free.
trigger(of(Siege, siege), whilst(no(and(self, with_counter("defense"))), on(uncounter, anything, self, of_kind("defense"))),
    then(move(self, exile), cast_free(and(those, zone(exile)), transformed))) :- 
    lists_triggers, is(Siege, subtype(battle, "Siege")), not is(Siege, disarmed).

% 613.1f  It loses that ability with its others.
grants(I, Siege, disarmed) :- layer(6), clears(I, ability), affects(I, Siege), is(Siege, subtype(battle, "Siege")).
