% 510  Combat damage.

% Alike blockers are each assigned damage of their own.
next(10, do(game, line_up)) :- new_step(combat_damage).
scatter(Group) :- do(game, line_up), blocking(Group, _), count(Group, _), zone(Group, battlefield).
next(10, do(game, assign_damage)) :- do(game, line_up).
given(10, twin(Group, Blocker)) :- do(game, line_up), single(Group, Blocker).

combatant(Creature) :- do(game, assign_damage), attacking(Creature, _), zone(Creature, battlefield).
combatant(Creature) :- do(game, assign_damage), blocking(Creature, _), zone(Creature, battlefield).
unmodelled(Line, keywords) :- combatant(Creature), unsure(Creature, Line, keywords).
unmodelled(Line, Topic) :- combatant(Creature), unsure_stats(Creature, Line, Topic).
wants(C, F) :- do(game, assign_damage), in_force(C, unmodelled(combat_damage, F)).
unmodelled(C, combat_damage) :- combatant(Creature), in_force(C, unmodelled(combat_damage, F)), member(C, F, Creature).

% 510.4  With first or double strike in combat, there are two steps.
second_step :- do(game, assign_damage), mark(_, first_strike_step).
strikes_first(Creature) :- combatant(Creature), is(Creature, keyword((first_strike; double_strike))), not second_step.
add(mark(Player, first_strike_step)) :- strikes_first(_), active(Player).
add(mark(Creature, has_struck)) :- strikes_first(Creature).
del(mark(X, first_strike_step)) :- second_step, mark(X, first_strike_step).
strikes_now(Creature) :- strikes_first(Creature).
strikes_now(Creature) :- combatant(Creature), not strikes_first(_), not mark(Creature, has_struck).
strikes_now(Creature) :- combatant(Creature), second_step, is(Creature, keyword(double_strike)).
assigns(Creature, Power) :- strikes_now(Creature), is(Creature, power(Power)), @compare(Power, 0) > 0.

% 510.1b to 510.1d  Who may be assigned its damage. 702.19b  With trample, what it attacks too.
opposes(Creature, Blocker) :- assigns(Creature, _), blocking(Blocker, Creature), zone(Blocker, battlefield).
opposes(Creature, Attacker) :-
    assigns(Creature, _), blocking(Creature, Attacker), zone(Attacker, battlefield), attacking(Attacker, _).
attacked(Creature, X) :- assigns(Creature, _), attacking(Creature, X), in_game(X).
attacked(Creature, X) :- assigns(Creature, _), attacking(Creature, X), zone(X, battlefield).
gets_through(Creature, X) :- attacked(Creature, X), not blocked(Creature).
gets_through(Creature, X) :- attacked(Creature, X), is(Creature, keyword(trample)).
recipient(Creature, X) :- opposes(Creature, X).
recipient(Creature, X) :- gets_through(Creature, X).
divides(Creature) :- recipient(Creature, One), recipient(Creature, Other), One < Other.
add(assigned(Creature, X, Power)) :- assigns(Creature, Power), recipient(Creature, X), not divides(Creature).

% 702.19b, 702.2c  Lethal damage: the toughness less the damage marked, or any amount with deathtouch.
withstands(Blocker, @calculate(Toughness, minus, Marked)) :- divides(Creature), opposes(Creature, Blocker),
    is(Blocker, toughness(Toughness)), Marked = #max { 0; N : damage(Blocker, N) }.
enough_from(Creature, 1) :- divides(Creature), is(Creature, keyword(deathtouch)).
enough_from(Creature, 501) :- divides(Creature), not is(Creature, keyword(deathtouch)).
needs(Creature, Blocker, @calculate(N, at_most, Most)) :-
    opposes(Creature, Blocker), withstands(Blocker, N), enough_from(Creature, Most).
unmodelled(of(Blocker, block), combat_damage) :- divides(Creature), gets_through(Creature, _), blocking(Blocker, Creature),
    opposes(Other, Blocker), Other != Creature.
next((10, Creature), do(game, divide_damage_of(Creature, Player, Power))) :-
    divides(Creature), assigns(Creature, Power), is(Creature, controller(Player)).
given((10, Creature), lethal(Blocker, N)) :- needs(Creature, Blocker, N).
given((10, Creature), beyond(X)) :- divides(Creature), gets_through(Creature, X).
given((10, Creature), twin(Group, Blocker)) :- needs(Creature, Blocker, _), twin(Group, Blocker).

to_assign(Power) :- do(game, divide_damage_of(_, _, Power)), Power <= 500.
too_many("more than 500 combat damage to divide", ()) :- do(game, divide_damage_of(_, _, Power)), Power > 500.
{ gets(X, 1..Power) } 1 :- to_assign(Power), lethal(X, _).
{ gets(X, 1..Power) } 1 :- to_assign(Power), beyond(X).
:- to_assign(Power), Power != #sum { N, X : gets(X, N) }.
:- beyond(X), gets(X, _), lethal(Blocker, Lethal), #sum { N : gets(Blocker, N) } < Lethal.
:- twin(Group, One), twin(Group, Other), One < Other, gets(Other, N), #sum { M : gets(One, M) } < N.
add(assigned(Creature, X, N)) :- do(game, divide_damage_of(Creature, _, _)), gets(X, N).
chose(Player, "510.1c", share(X, N)) :- do(game, divide_damage_of(_, Player, _)), gets(X, N).

% 510.2  It is all dealt at once.
next(20, do(game, deal_combat_damage)) :- assigns(_, _).
proposed(0, ev(damage, Creature, X, N, combat)) :- do(game, deal_combat_damage), assigned(Creature, X, N).
del(assigned(Creature, X, N)) :- do(game, deal_combat_damage), assigned(Creature, X, N).
