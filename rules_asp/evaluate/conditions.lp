% Conditions: holds(Context, Condition) if a task wants_condition(Context, Condition) and it is true.

holds(C, true) :- wants_condition(C, true).

wants_condition(C, A) :- wants_condition(C, (and(A, _); and(_, A); or(A, _); or(_, A))).
holds(C, and(A, B)) :- wants_condition(C, and(A, B)), holds(C, A), holds(C, B).
holds(C, or(A, B)) :- wants_condition(C, or(A, B)), holds(C, (A; B)).

wants(C, F) :- wants_condition(C, (some(F); no(F))).
holds(C, some(F)) :- wants_condition(C, some(F)), member(C, F, _).
holds(C, no(F)) :- wants_condition(C, no(F)), not member(C, F, _).

wants_amount(C, A) :- wants_condition(C, (compare(A, _, _); compare(_, _, A))).
holds(C, compare(A, Comparison, B)) :- wants_condition(C, compare(A, Comparison, B)),
    amount(C, A, M), amount(C, B, N), means_sign(Comparison, @compare(M, N)).
means_sign((lt; le; ne), -1).
means_sign((le; eq; ge), 0).
means_sign((ge; gt; ne), 1).

% 614.12c, 607.2m  An anchor word ties an ability to this permanent's own choice.
holds(C, chose(Word)) :- wants_condition(C, chose(Word)), ref(C, self, Self), is(Self, chose(Word)).

% 716.2d  A permanent without a level is level 1.
holds(C, level(1)) :- wants_condition(C, level(1)).
holds(C, level(N)) :- wants_condition(C, level(N)), ref(C, self, Self), mark(Self, level(Level)), Level >= N.

holds(C, step_is(Step)) :- wants_condition(C, step_is(Step)), step(Step).
