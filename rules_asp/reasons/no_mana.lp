% What stands in the way of the missing_type(Type). The key is against(Object, Place, Asides); the obstacles of
% whatever the object looks at follow its own.

wanting(Object) :- explaining, missing_type(Type), zone(Object, battlefield), not could(Object, Type).
missing_symbol(mana(bag((Type, 1)))) :- explaining, missing_type(Type).

because(against(Object, 0, (losses(Object),)), "", "", ()) :- wanting(Object), do(game, could_produce).
because(against(Object, 1, ()), "106.7", "{} {} no ability that adds mana", (each(Object), verb("has", "have"))) :-
    wanting(Object), do(game, could_produce), not adds_mana(Object, _, _, _, _).

% What its abilities would add.
falls_wide(Object) :-
    wanting(Object), tells_mana, source(Object, _, _, _), missing_type(Type), not in_batch(Object, _, _, _, _, Type).
has_range(Object) :- falls_wide(Object).
offers_type(Object, Type) :- falls_wide(Object), in_batch(Object, _, _, _, _, Type).
own_range(Object, Bag) :- falls_wide(Object), type_range(Object, Bag), not only_copies(Object).
because(against(Object, 1, ()), "106.7", "{} would make only {}", (each(Object), any_of(Bag))) :-
    own_range(Object, Bag), unreplaced.
because(against(Object, 1, ()), "106.7", "{} would make only {}, and no effect turns that into {}",
    (each(Object), any_of(Bag), Symbol)) :-
    own_range(Object, Bag), missing_symbol(Symbol), not unreplaced.
because(against(Object, 1, ()), "106.7", "{} would make no mana now", (each(Object),)) :-
    falls_wide(Object), not batch_of(Object, _, _, _, _),
    not only_copies(Object).

has_own_mana(Object) :- falls_wide(Object), source(Object, C, Effect, _), own_type(C, Effect, _, _).
only_copies(Object) :- falls_wide(Object), looks_over(Object, _, _), not has_own_mana(Object).

% Why they add no more than that.
wide_source(Object, C, Effect) :- falls_wide(Object), source(Object, C, Effect, _).
because(against(Object, 2, ()), "106.5", Text, (Object, Player)) :-
    wide_source(Object, C, _), lacks(C, What), gap(What, Text), ref(C, you, Player).
skipped_part(Object, Part) :- wide_source(Object, C, Effect), follows(C, Effect, Outer), passed_over(C, Outer, Part).
because(against(Object, 2, ()), "608.2c", "As things stand, a condition in the ability of {} rules out other mana",
    (each(Object),)) :-
    skipped_part(Object, Part), @mentions(Part, add_mana) = 1.
because(against(Object, 2, ()), "106.7", "The amount that {} would add is 0", (each(Object),)) :- wide_source(Object, C, Effect),
    mana_piece(C, Effect, (one_type(_, Amount); any_mix(_, Amount))), measure(C, Amount, 0).
sees_type(Object, C, F) :- wide_source(Object, C, _), looks_over(Object, C, F), missing_type(Type), borrows(C, _, F, Type).
because(against(Object, 2, ()), "105.4", "{} can add only colors, and colorless is not a color", (each(Object),)) :-
    wide_source(Object, C, _), looks_over(Object, C, F), not sees_type(Object, C, F).
because(against(Object, 3, ()), "106.5", "{} has nothing to look at, so no type is defined", (Object,)) :-
    sees_type(Object, C, F), not member(C, F, _).
looks_in_vain(Object, X) :- sees_type(Object, C, F), peers_at(Object, C, F, X), wanting(X).
because(against(Object, 3, ()), "106.7", "{} looks at {}, which could not produce {}", (Object, each(X), Symbol)) :-
    looks_in_vain(Object, X), missing_symbol(Symbol).
because(blames(Object, X), "", "", ()) :- looks_in_vain(Object, X).
because(circle, "106.7", "A type needs a source: permanents that only look at one another define none", ()) :-
    looks_in_vain(_, _).

% 106.12b  Or they would add it, and every order of the replacement effects takes it away. One order is told.
undone_batch(Object, Bag, Change) :-
    wanting(Object), replaced_batch(Object, _, Bag, Change), missing_type(Type), went_in(Bag, Type).
first_undone(Object, Bag, Change) :- undone_batch(Object, Bag, Change); Change <= Other : undone_batch(Object, _, Other).
undone_as(Object, Bag, Change, New) :- first_undone(Object, Bag, Change), final_batch(Object, _, Bag, Change, New).
undone_as(Object, Bag, changed(Event, nothing), bag) :- first_undone(Object, Bag, changed(Event, nothing)).
because(against(Object, undone(Bag, New, 1), ()), "106.7", "{} would make {}", (each(Object), mana(Bag))) :-
    undone_as(Object, Bag, _, New).
because(against(Object, undone(Bag, New, 2), (Change,)), "", "", ()) :- undone_as(Object, Bag, Change, New).

% For an object that has_range, type_range is a bag of each type that is offers_type.
type_place(row(w, 0; u, 1; b, 2; r, 3; g, 4; c, 5)) :- explaining.
range_below(Object, 0, bag) :- has_range(Object).
range_below(Object, I + 1, @bag_add(Bag, Type, 1)) :-
    range_below(Object, I, Bag), type_place(row(Type, I)), offers_type(Object, Type).
range_below(Object, I + 1, Bag) :- range_below(Object, I, Bag), type_place(row(Type, I)), not offers_type(Object, Type).
type_range(Object, Bag) :- range_below(Object, 6, Bag), Bag != bag.
