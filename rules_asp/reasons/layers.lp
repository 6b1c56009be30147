% What the layers did to a permanent's mana. The keys are the asides that mana.lp refers to.

layer_step :- explaining, do(game, (layer(_); sequence(_))).
changer(I, Source) :- layer_step, applies(I), effect(I, C, _, _, _, _), ref(C, self, Source).
newly_has(Object, Property, Source) :-
    changer(I, Source), grants(I, Object, Property), stands(Object, Property), not is(Object, Property).
no_longer_has(Object, Property, Source) :- changer(I, Source), strips(I, Object, Property), not stands(Object, Property).

because(land_type(Object, Word), "613.1d", "{} gives {} the land type {}", (Source, Object, Word)) :-
    newly_has(Object, subtype(land, Word), Source), basic_land_type(Word, _).
because(granted(Object, Effect), "613.1f", "{} gives {} an ability that adds mana", (Source, Object)) :-
    newly_has(Object, (activated(_, _, Effect); triggered(_, _, Effect)), Source), @mentions(Effect, add_mana) = 1,
    not is(Object, activated(_, _, Effect)).
because(origin(Object), "613.1b", "{} gives {} control of {}", (Source, Player, Object)) :-
    newly_has(Object, controller(Player), Source).
because(origin(Object), "613.1d", "{} makes {} a land", (Source, Object)) :- newly_has(Object, type(land), Source).
because(origin(Object), "707.2", "{} is a copy of {}", (Object, spec(Face))) :-
    explaining, do(game, layers), copy(Object, Face), not face_down(Object).

% What it has lost.
lost_mana_ability(Object, Source) :- no_longer_has(Object, (activated(Line, _, Effect); triggered(Line, _, Effect)), Source),
    @mentions(Effect, add_mana) = 1, (Line, Layer) != (0, 4), layer(Layer).
because(losses(Object), "305.7", "{} sets the land type of {}, which takes away its own mana ability", (Source, Object)) :-
    lost_mana_ability(Object, Source), layer(4).
because(losses(Object), "613.1f", "{} takes away the mana ability of {}", (Source, each(Object))) :-
    lost_mana_ability(Object, Source), layer(6).
because(losses(Object), "613.1d", "{} takes the land type {} from {}", (Source, Word, each(Object))) :-
    no_longer_has(Object, subtype(land, Word), Source), basic_land_type(Word, Type), missing_type(Type).
because(losses(Object), "708.2a", "{} {} face down, with no text", (each(Object), verb("is", "are"))) :-
    explaining, do(game, layers), face_down(Object), zone(Object, battlefield).
