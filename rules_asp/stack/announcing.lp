% 601.2b to 601.2d  Announcing a spell or ability: X, modes, targets and division.

to_announce(C, 10, Effect) :- do(C, announce(Effect)).
to_announce(C, I + 1, Effect) :- to_announce(C, I, (targeting(_, _, _, Effect); provided(_, Effect); may(_, Effect))).
next(I, do(C, choose_targets(N, Quantity, F))) :- to_announce(C, I, targeting(N, Quantity, F, _)).
next(I, do(C, choose_modes(Quantity, Modes))) :- to_announce(C, I, modal(Quantity, Modes)).
next((I, 1), do(C, announce(A))) :-
    to_announce(C, I, then(A, _)), @mentions(A, (targeting, modal, divide_damage, divide_counters)) = 1.
next((I, 2), do(C, announce(B))) :-
    to_announce(C, I, then(_, B)), @mentions(B, (targeting, modal, divide_damage, divide_counters)) = 1.
next(I, do(C, to_be_divided(N, Amount))) :- to_announce(C, I, (divide_damage(_, N, Amount); divide_counters(N, _, Amount))).

% 700.2  Modes.
wants_range(C, Quantity) :- do(C, choose_modes(Quantity, _)).
told_mode(N) :- do(C, choose_modes(_, _)), directed(C), action(mode(N)).
offer(mode(N)) :- do(_, choose_modes(_, _)), top_mode(N, _), not told_mode(_).
question(Player, "700.2", Least, Most) :-
    do(C, choose_modes(Quantity, _)), ref(C, you, Player), range(C, Quantity, Least, Most), not told_mode(_).
in_mode(N) :- pick(mode(N)).
in_mode(N) :- told_mode(N).
illegal("700.2", "there is no mode {}", (N,)) :- told_mode(N), not top_mode(N, _).
illegal("700.2", "that is not the number of modes that it asks for", ()) :- told_mode(_), do(C, choose_modes(Quantity, _)),
    range(C, Quantity, Least, Most), not Least <= #count { N : told_mode(N) } <= Most.
add(bound(C, mode, N)) :- do(C, choose_modes(_, _)), in_mode(N).
next((10, N), do(C, announce(Effect))) :- do(C, choose_modes(_, _)), in_mode(N), top_mode(N, Effect).

% 115  Targets: target_of(Context, N, Filter) asks which are legal(N, Thing).
target_of(C, N, F) :- do(C, choose_targets(N, _, F)).
wants(C, F) :- target_of(C, _, F).
wants_range(C, Quantity) :- do(C, choose_targets(_, Quantity, _)).
fitting(N, X) :- target_of(C, N, F), member(C, F, X), zone(X, Zone), Zone != entering, X != C.
fitting(N, X) :- target_of(C, N, F), member(C, F, X), in_game(X).
aimer(C, Source, Player) :- target_of(C, _, _), ref(C, self, Source), ref(C, you, Player).
checks(targeted) :- target_of(_, _, _).
considered(X) :- fitting(_, X), not told_targets, not do(_, recheck(_)).
considered(X) :- told_target(_, X).
considered(X) :- do(C, recheck(_)), bound(C, target(_), X).
event(ev(targeted, Source, X, 1, C)) :- aimer(C, Source, _), considered(X).
untargetable(X) :- forbidden(ev(targeted, _, X, _, _)).
unmodelled(Line, keywords) :- considered(X), unsure(X, Line, keywords).

% 702.18  Shroud. 702.11  Hexproof. 702.16b  Protection.
guarded(of(X, guard), X, Player, Keyword) :-
    target_of(_, _, _), is(X, keyword(Keyword)), zone(X, battlefield), is(X, controller(Player)),
    @mentions(Keyword, (shroud, hexproof, hexproof_from, protection)) = 1.
wants(C, Players) :- target_of(_, _, _), in_force(C, player_has(Players, _)).
guarded(C, Player, Player, Keyword) :- target_of(_, _, _), in_force(C, player_has(Players, Keyword)), member(C, Players, Player).
wants(ahead(of(X, guard)), F) :- target_of(_, _, _), is(X, keyword((protection(F); hexproof_from(F)))).
wants(ahead(C), F) :- target_of(_, _, _), in_force(C, player_has(_, (protection(F); hexproof_from(F)))).
untargetable(X) :- guarded(_, X, _, shroud).
untargetable(X) :- guarded(_, X, Keeper, hexproof), aimer(_, _, Player), Player != Keeper.
untargetable(X) :-
    guarded(C, X, Keeper, hexproof_from(F)), aimer(_, Source, Player), Player != Keeper, member(ahead(C), F, Source).
untargetable(X) :- guarded(C, X, _, protection(F)), aimer(_, Source, _), member(ahead(C), F, Source).
legal(N, X) :- fitting(N, X), not untargetable(X).

% The action's `targets` fill each place in turn, for as long as they fit it.
used_targets(N) :- do(C, (choose_targets(_, _, _); announced)), directed(C), N = #max { 0; Used : bound(C, targets_used, Used) }.
names(Id) :- used_targets(_), action(target(_, Id)).
told_target(I - Used, X) :- used_targets(Used), action(target(I, Id)), I > Used, do(_, choose_targets(_, _, _)),
    named(Id, X); X <= Part : named(Id, Part).
told_targets :- told_target(_, _).
place_range(Least, Most) :- do(C, choose_targets(_, Quantity, _)), range(C, Quantity, Least, Most).
filled(0) :- told_targets.
filled(I) :-
    filled(I - 1), told_target(I, X), legal(_, X), place_range(_, Most), I <= Most; Earlier >= I : told_target(Earlier, X).
filled_up(I) :- filled(I), not filled(I + 1).
illegal("115.1", "{} is not a legal target", (X,)) :- filled_up(I), place_range(Least, _), I < Least, told_target(I + 1, X).
illegal("601.2c", "too few targets are given", ()) :- filled_up(I), place_range(Least, _), I < Least, not told_target(I + 1, _).
bind(C, targets_used, Used + I) :- filled_up(I), used_targets(Used), do(C, _).
portion(X, aimed_at, 1) :- filled(I), told_target(I, X), count(X, _).
targeted(X) :- filled(I), told_target(I, X), not count(X, _).
targeted(X) :- apart(_, aimed_at, X).
illegal("115.1", "{} is not a legal target (`targets` are for the action's own text; a trigger's go in `choices`)", (Id,)) :-
    do(_, announced), used_targets(Used), action(target(Used + 1, Id)).

% Any others are open, unless the action has said that there are no more.
no_more_targets :- used_targets(_), action(targets_given), place_range(0, _).
question(Player, "601.2c", Least, Most) :- place_range(Least, Most), aimer(_, _, Player), not told_targets, not no_more_targets.
offer(X) :- place_range(_, _), legal(_, X), not told_targets, not no_more_targets.
illegal("601.2c", "there are not enough legal targets", ()) :- place_range(_, _), too_few.
targeted(X) :- place_range(_, _), taken(X).
add((bound(C, target(N), X); bound(C, aim(N), F))) :- do(C, choose_targets(N, _, F)), targeted(X).

% 601.2d  Each target gets at least one.
scatter(Group) :- do(C, to_be_divided(N, _)), bound(C, target(N), Group), count(Group, _).
next(10, do(C, divide(N, Amount))) :- do(C, to_be_divided(N, Amount)).
unmodelled(of(Source, Line), effect) :- do(C, (divide_damage(_, N, _); divide_counters(N, _, _))), ref(C, target(N), X),
    not ref(C, share(X), _), ref(C, self, Source), ref(C, line, Line).
measures(C, Amount) :- do(C, divide(_, Amount)).
to_divide(C, All) :- do(C, divide(_, Amount)), measure(C, Amount, All).
sharer(X) :- do(C, divide(N, _)), bound(C, target(N), X).
too_many("more than 200 to divide", ()) :- to_divide(_, All), All > 200.
names(Id) :- do(C, divide(_, _)), directed(C), action(target(_, Id)).
told_share(X, N) :- sharer(X), named(Id, X), action(target(I, Id)), action(divide(I, N)).
sharers(N) :- to_divide(_, _), N = #count { X : sharer(X) }.
to_share_out :- to_divide(_, All), All <= 200, sharers(N), 0 < N, N <= All, not told_share(_, _).
1 { share(X, 1..All) } 1 :- sharer(X), to_divide(_, All), to_share_out.
:- to_divide(_, All), to_share_out, All != #sum { N, X : share(X, N) }.
share(X, N) :- told_share(X, N).
illegal("601.2d", "each target must get at least one, and all {} must be divided", (All,)) :-
    to_divide(_, All), sharers(N), N > All.
illegal("601.2d", "each target must get at least one, and all {} must be divided", (All,)) :- to_divide(_, All), told_share(_, _),
    All != #sum { N, X : told_share(X, N) }.
illegal("601.2d", "{} must get at least one", (X,)) :- told_share(_, _), sharer(X), #count { N : told_share(X, N), N > 0 } = 0.
add(bound(C, share(X), N)) :- share(X, N), do(C, divide(_, _)).
chose(Player, "601.2d", share(X, N)) :- share(X, N), to_share_out, sharers(Several), Several > 1, do(C, _), ref(C, you, Player).

% 107.3a  X. Where it is left open, every value that could be paid for is tried.
told_x(X) :- do(C, choose_x(_, _)), directed(C), action(x(X)).
x_ceiling(N) :- do(_, choose_x(Player, _)), N = #sum { Some, Type : pool(Player, Type, Some), Some < 1000 }.
x_ceiling(N) :- do(C, choose_x(Player, Cost)), @mentions(Cost, (spend_counters, loyalty)) = 1, ref(C, self, Self),
    counters((Self; Player), _, N).
x_ceiling(N) :- do(_, choose_x(Player, Cost)), @mentions(Cost, pay_life) = 1, life(Player, N).
x_ceiling(N) :- do(_, choose_x(Player, Cost)), @mentions(Cost, give) = 1,
    N = #sum { 1, X : zone(X, _), is(X, controller(Player)); Many, X : count(X, Many), Many < 1000, zone(X, battlefield) }.
offer(x(0..N)) :- x_ceiling(N), N <= 200, not told_x(_).
mistaken("give `x`: there are too many values to try", ()) :- x_ceiling(N), N > 200, not told_x(_).
question(Player, "107.3a", 1, 1) :- do(_, choose_x(Player, _)), not told_x(_).
x_is(X) :- told_x(X).
x_is(X) :- pick(x(X)).
bind(C, x, X) :- x_is(X), do(C, _).
add(mark(Spell, x(X))) :- x_is(X), do(Spell, _), zone(Spell, stack).
renew(Spell) :- x_is(_), do(Spell, _), zone(Spell, stack).

% 601.2c  Once all is announced, the targets have become targets.
del((bound(C, directed, yes); bound(C, targets_used, N))) :-
    do(C, announced), N = #max { 0; Used : bound(C, targets_used, Used) }.
