% 613.11  Static abilities that change one rule of the game.

% 603.2d  Every trigger of some objects triggers an additional time.
wants(C, F) :- noticing, in_force(C, always_trigger_again(F)).
echo(sub(of(Source, Line), Tag), C) :- occasion(sub(of(Source, Line), Tag), _, _, _, _), in_force(C, always_trigger_again(F)),
    member(C, F, Source).

% 502.3  Some permanents also untap in the other players' untap steps.
wants(C, F) :- do(game, untap_all), in_force(C, untaps_every_turn(F)).
proposed(0, ev(untap, none, Object, 1, by_rule)) :- do(game, untap_all), in_force(C, untaps_every_turn(F)), member(C, F, Object),
    tapped(Object), ref(C, you, You), not active(You).

% 101.2  A player who can't be made to sacrifice does not, and can't choose to pay that way.
wants_context(C) :- do(_, (sacrifice(_); may_pay(_, _, _, _))), in_force(C, no_forced_sacrifice).
sheltered(Player, Guard) :- do(C, (sacrifice(_); may_pay(_, _, _, _))), in_force(Guard, no_forced_sacrifice),
    ref(Guard, you, Player),
    ref(C, you, Other), Other != Player.
not_theirs(Object) :- told_to_sacrifice(Object), is(Object, controller(Player)), sheltered(Player, _).
unmodelled(Guard, cost) :- do(_, may_pay(_, Cost, _, _)), @mentions(Cost, sacrifice) = 1, decider(Player),
    sheltered(Player, Guard).
