% 614.9  "The next N damage is dealt to ... instead" makes two events of one. Each carries on from there (614.5).

shield_size(C, Amount) :- do(C, lasting(_, replace(_, divert(next(Amount), _)))).
add(bound(Rider, manner, Combat)) :- follow_up(Key, _, Rider, divert(_), _, _), outcome(Key, ev(_, _, _, _, Combat), _, _).
unmodelled(C, damage) :- follow_up(One, J, _, divert(_), _, _), follow_up(Other, J, _, _, _, _), One < Other, shielded(J, C, _).

aims(C, F) :- do(C, divert(F)).
diverted_to(X) :- do(C, divert(F)), aimed(C, F, X), damageable(X).
diverted(Effect, @calculate(N, at_most, Left)) :- do(C, divert(_)), parent(C, Effect), ref(C, that_much, N), shield(Effect, Left),
    diverted_to(_).
diverted(Effect, N) :- do(C, divert(_)), parent(C, Effect), ref(C, that_much, N), not shield(Effect, _), diverted_to(_).
diverted(Effect, 0) :- do(C, divert(_)), parent(C, Effect), not diverted_to(_).
adjust(0, shield(Effect, tally), @calculate(0, minus, Some)) :- diverted(Effect, Some), shield(Effect, _).
damage_part(away, X, Some) :- diverted(_, Some), diverted_to(X).
damage_part(left, X, @calculate(N, minus, Some)) :- diverted(_, Some), do(C, divert(_)), ref(C, that_much, N), ref(C, subject, X).
proposed(Why, ev(damage, Source, X, N, Combat)) :- damage_part(Why, X, N), do(C, divert(_)), ref(C, actor, Source),
    ref(C, manner, Combat).
