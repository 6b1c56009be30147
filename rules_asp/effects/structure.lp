% 608.2c  Instructions are followed in the order written.

% A sequence is put on the agenda whole.
sequence(C, 10, Effect) :- do(C, then(A, B)), Effect = then(A, B).
sequence(C, I + 1, Rest) :- sequence(C, I, then(_, Rest)).
in_sequence(C, I, First) :- sequence(C, I, then(First, _)).
in_sequence(C, I, Last) :- sequence(C, I, Last), not sequence(C, I + 1, _).
next(I, do(C, Effect)) :- in_sequence(C, I, Effect), Effect != nothing.

do(C, Part) :- do(C, (together(Part, _); together(_, Part))).
next(10, do(C, Effect)) :- do(C, targeting(_, _, _, Effect)).
measures(C, Amount) :- do(C, repeatedly(Amount, _)).
next(10, do(C, repeat(N, Effect))) :- do(C, repeatedly(Amount, Effect)), measure(C, Amount, N).
next((10, I), do(C, Effect)) :- do(C, repeat(N, Effect)), N <= 1000, I = 1..N.
too_many("one effect repeated more than 1,000 times", ()) :- do(_, repeat(N, _)), N > 1000.
unmodelled(of(Source, Line), effect) :- do(C, unknown), ref(C, self, Source), ref(C, line, Line).

% 700.2  The modes that were chosen.
next((10, N), do(C, Effect)) :- do(C, modal(_, _)), top_mode(N, Effect), ref(C, mode, N).
mode_list(Modes) :- do(_, (modal(_, Modes); choose_modes(_, Modes))).
mode_list(Part) :- mode_list((or(Part, _); or(_, Part))).
top_mode(N, Effect) :- mode_list(mode(N, Effect)).

% 614.15  A self-replacement is a condition on the instruction. 603.4  So is an intervening "if".
wants_condition(C, Condition) :- do(C, (if(Condition, _, _); provided(Condition, _))).
next(10, do(C, Then)) :- do(C, (if(Condition, Then, _); provided(Condition, Then))), holds(C, Condition).
next(10, do(C, Else)) :- do(C, if(Condition, _, Else)), not holds(C, Condition).

% "If you do" and "if you can't" ask whether anything in between fell short.
del(bound(Root, short, yes)) :- do(C, (attempt(_, _, _); attempted(_, _))), root(C, Root).
next(10, do(C, Effect)) :- do(C, attempt(Effect, _, _)).
next(11, do(C, attempted(Then, Else))) :- do(C, attempt(_, Then, Else)).
add(bound(Root, short, yes)) :- falls_short, root(_, Root).
next(10, do(C, Then)) :- do(C, attempted(Then, _)), not ref(C, short, yes).
next(10, do(C, Else)) :- do(C, attempted(_, Else)), ref(C, short, yes).
falls_short :- do(C, _), acts_on(C, F), not aimed(C, F, _).
aims(C, F) :- acts_on(C, F).

% 400.7  What is done to a permanent where it stands is not done to the card that it has become.
out_of_reach(X) :- acts_on(C, F), aimed(C, F, X), not member(C, F, X), zone(X, (graveyard; hand; library; command)).

% 601.2d  What is to be divided is divided as the ability is announced, even if it is optional.
to_announce(C, I + 1, Part) :-
    to_announce(C, I, (may(_, Part); may_pay(_, _, Part, _); attempt(_, Part, _); attempt(Part, _, _); if(_, Part, _))),
    @mentions(Part, (divide_damage, divide_counters)) = 1.

% One after another, players in APNAP order (101.4).
aims(C, F) :- do(C, for_each(F, _)).
next((10, Index), do(with(C, each, Player), Effect)) :- do(C, for_each(F, Effect)), aimed(C, F, Player),
    turn_index(Player, Index), not in_stages, not at_once.

% 608.2e  Every player takes the first of several steps before any takes the second.
in_stages :- do(_, for_each(F, then(_, _))), F = (player; opponent).
next(10, do(C, for_each(F, First))) :- in_stages, do(C, for_each(F, then(First, _))).
next(11, do(C, for_each(F, Rest))) :- in_stages, do(C, for_each(F, then(_, Rest))).

in_turn(Object) :- do(C, for_each(F, _)), aimed(C, F, Object), zone(Object, _), @mentions(F, formerly) = 0.
in_turn(Object) :- do(C, for_each(F, _)), member(C, F, Object), @mentions(F, formerly) = 1.
scatter(Group) :- in_turn(Group), count(Group, _).
each_object(Object) :- in_turn(Object), not count(Object, _).
each_object(Object) :- do(_, for_each(_, _)), single(_, Object).
next((11, Object), do(with(C, each, Object), Effect)) :- do(C, for_each(_, Effect)), each_object(Object), not at_once.

% 608.2f  The tokens for all of them are created in one event.
at_once :- do(_, for_each(_, create(_, _, _, Arrival))), @mentions(Arrival, each) = 0.
next(10, do(C, create_for_all(Effect))) :- do(C, for_each(_, Effect)), at_once.
given(10, one_of_all(Object)) :- at_once, each_object(Object).
given(10, one_of_all(Player)) :- at_once, do(C, for_each(F, _)), aimed(C, F, Player), turn_index(Player, _).

% Tokens that each arrive in their own way are created in turn, which an effect that adds to an event would notice.
created_in_turn(X) :- do(C, for_each(F, create(_, _, _, _))), aimed(C, F, X), not at_once.
unmodelled(of(Source, Line), tokens) :- created_in_turn(X), created_in_turn(Y), X < Y, do(C, _), ref(C, self, Source),
    ref(C, line, Line), in_force(_, replace(_, Change)), @mentions(Change, tokens_plus) = 1.

wants_amount(C, Amount) :- do(C, note(_, Amount)).
bind(C, noted(N), Value) :- do(C, note(N, Amount)), amount(C, Amount, Value).

% 705  A coin. 706  A die.
question(chance, "705.1", 1, 1) :- do(_, flip_coin(_, _)).
offer(word(("won the flip"; "lost the flip"))) :- do(_, flip_coin(_, _)).
next(10, do(C, Win)) :- do(C, flip_coin(Win, _)), pick(word("won the flip")).
next(10, do(C, Loss)) :- do(C, flip_coin(_, Loss)), pick(word("lost the flip")).
question(chance, "706.1", 1, 1) :- do(_, roll_die(_, _)).
offer(rolled(1..Sides)) :- do(_, roll_die(Sides, _)).
next(10, do(with(C, that_much, N), Effect)) :- do(C, roll_die(_, Effect)), pick(rolled(N)).
