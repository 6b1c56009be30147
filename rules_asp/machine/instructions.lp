% The parts of an instruction or cost that a task looks into: inside(Whole, Part), all the way down.
% A delayed or reflexive trigger is another ability, and is not looked into.

instruction(Part) :- inside(_, Part).
inside(and(A, B), (A; B)) :- instruction(and(A, B)).
inside(then(A, B), (A; B)) :- instruction(then(A, B)).
inside(if(Condition, A, B), (A; B)) :- instruction(if(Condition, A, B)).
inside(targeting(N, Quantity, F, A), A) :- instruction(targeting(N, Quantity, F, A)).
inside(modal(Quantity, Modes), Modes) :- instruction(modal(Quantity, Modes)).
inside(or(A, B), (A; B)) :- instruction(or(A, B)).
inside(mode(N, A), A) :- instruction(mode(N, A)).
inside(may(F, A), A) :- instruction(may(F, A)).
inside(attempt(A, B, Else), (A; B; Else)) :- instruction(attempt(A, B, Else)).
inside(may_pay(F, Cost, A, B), (Cost; A; B)) :- instruction(may_pay(F, Cost, A, B)).
inside(either(F, A, B), (A; B)) :- instruction(either(F, A, B)).
inside(for_each(F, A), A) :- instruction(for_each(F, A)).
inside(flip_coin(A, B), (A; B)) :- instruction(flip_coin(A, B)).
inside(roll_die(Sides, A), A) :- instruction(roll_die(Sides, A)).
