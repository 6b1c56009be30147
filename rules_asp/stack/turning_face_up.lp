% 116.2b, 702.37e, 701.40b  Turning a permanent face up, for its morph cost or as a manifested creature card.
names(Id) :- do(game, turn_face_up_action(Id)).
unveiled(Object) :- do(game, turn_face_up_action(Id)), named(Id, Object).
acts_with(Object) :- unveiled(Object).
illegal("708.7", "{} is not a face-down permanent of {}", (Object, Player)) :-
    unveiled(Object), acting(Player), not is(Object, controller(Player)).
illegal("708.7", "{} is not a face-down permanent of {}", (Object, Player)) :-
    unveiled(Object), acting(Player), not face_down(Object).
illegal("708.7", "{} is not on the battlefield", (Object,)) :- unveiled(Object), not zone(Object, battlefield).
next(10, do(game, print)) :- unveiled(_).
given(10, peeks(Object, Player, Face)) :- unveiled(Object), acting(Player), face(Object, Face).
way_up(morph(Cost)) :- peeks(_, _, Face), printed(Face, keyword(morph(Cost))).
way_up(manifest) :- peeks(Object, _, Face), mark(Object, manifested), printed(Face, type(creature)), printed(Face, symbol(_, _)).
question(Player, "708.7", 1, 1) :- peeks(_, Player, _).
offer(Way) :- way_up(Way).
illegal("708.7", "nothing lets {} be turned face up", (Object,)) :- peeks(Object, _, _), too_few.
unmodelled(of(Object, Line), permission) :- peeks(Object, _, Face), printed(Face, static(Line, Static)),
    @mentions(Static, (permission, face_up)) = 1, @mentions(Static, unmodelled) = 1.
add((bound(Now, self, Object); bound(Now, you, Player); bound(Now, directed, yes))) :- peeks(Object, Player, _), now(Now).
next(10, do(Now, pay(Player, Cost, other))) :- peeks(_, Player, _), pick(morph(Cost)), now(Now).
next(10, do(Now, pay_mana(Player, other))) :- peeks(_, Player, _), pick(manifest), now(Now).
given(10, price(Symbol, N)) :- peeks(_, _, Face), pick(manifest), printed(Face, symbol(Symbol, N)), Symbol != x.
next(11, do(Now, turn_face_up(self))) :- peeks(_, _, _), now(Now), not action(trial).
