% 707.10  A copy of a spell has its choices, and is not cast. 707.10f  That of a permanent spell becomes a token.
wants_copy(C, F, Exceptions) :- do(C, copy_spell(F, Exceptions)).
wants_copy(C, F, none) :- do(C, copy_spell_retarget(F)).
copied_spell(Spell, o(new("Copy", I), Now), Player, Face) :-
    do(C, (copy_spell(F, _); copy_spell_retarget(F))), copy_face(C, F, _, Spell, Face),
    ref(C, you, Player), now(Now), I = #count { Other : copy_face(C, F, _, Other, _), Other < Spell }.
add((zone(Copy, stack); face(Copy, Face); token(Copy); owner(Copy, Player); controller(Copy, Player); stacked(Copy, Now);
    bound(Copy, self, Copy); bound(Copy, you, Player))) :- copied_spell(_, Copy, Player, Face), now(Now).
add(bound(Copy, Name, Value)) :- copied_spell(Spell, Copy, _, _), bound(Spell, Name, Value), Name != self, Name != you.
add(mark(Copy, x(X))) :- copied_spell(Spell, Copy, _, _), mark(Spell, x(X)).
add(mark(Copy, kicked)) :- copied_spell(Spell, Copy, _, _), mark(Spell, kicked).
renew(Copy) :- copied_spell(_, Copy, _, _).

% 707.10c  Each target of the copy may be changed to another legal one.
next((10, Copy, N, X), do(Copy, retarget(N, X))) :-
    do(_, copy_spell_retarget(_)), copied_spell(Spell, Copy, _, _), bound(Spell, target(N), X).
target_of(C, N, F) :- do(C, retarget(N, _)), bound(C, aim(N), F).
question(Player, "707.10c", 1, 1) :- do(C, retarget(_, _)), bound(C, you, Player).
offer(Old) :- do(_, retarget(_, Old)).
offer(X) :- do(C, retarget(N, _)), legal(N, X), not bound(C, target(N), X).
del(bound(C, target(N), Old)) :- do(C, retarget(N, Old)).
add(bound(C, target(N), X)) :- do(C, retarget(N, _)), taken(X).
add(bound(C, share(X), Share)) :- do(C, retarget(_, Old)), taken(X), bound(C, share(Old), Share).
next((11, Copy), do(Copy, copy_made)) :- copied_spell(_, Copy, _, _).
on_stack_now(Copy) :- do(Copy, copy_made).
