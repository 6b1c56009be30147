% What cards may ask about the turn so far.

add(this_turn(p(Name), was_damaged, 1)) :- happens(_, ev(damage, _, p(Name), _, _), _).
add(this_turn(Player, made_tokens, 1)) :- happens(_, ev(tokens, _, Player, _, _), _).
add(this_turn(Player, lost_permanent, 1)) :- happens(_, ev(move, _, Object, _, path(battlefield, _, _)), _),
    is(Object, controller(Player)).

% Only a source whose text asks remembers what it has damaged.
intrinsic(of(Source, damage), remembers_damage) :- present(Source),
    is(Source, (static(_, Text); triggered(_, Text, _); activated(_, _, Text))), @mentions(Text, damaged_by_self) = 1.
add(this_turn(X, damaged_by(Source), 1)) :- happens(_, ev(damage, Source, X, _, _), _), in_force(of(Source, _), remembers_damage).
