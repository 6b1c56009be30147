% 106.7  Why a permanent could produce a type. These rules run once more over the finished answer.
%
% The key step(Claim, Premise, Asides) says that Claim follows from Premise, or from the `board`. Each aside is the
% key of reasons that come first, if there are any; changed(Event, NewEvent) stands for an order that does that.
% An empty text is a link that needs no telling. The shortest chain from the board is the one told.

tells_mana :- explaining, supposing.
batch_of(Object, C, Effect, How, Bag) :- tells_mana, source(Object, C, Effect, How), would_add(C, Effect, Bag).
in_batch(Object, C, Effect, adds(Object, How, Bag, Type), Bag, Type) :-
    batch_of(Object, C, Effect, How, Bag), (Type, _) = @bag_parts(Bag).
owned_name(Object, say("{}'s {}", (Player, Object))) :- tells_mana, zone(Object, battlefield), is(Object, controller(Player)).

% The phrases of an ability that name types, and the types that each contributes.
mana_piece(C, Effect, Mana) :- tells_mana, follows(C, Effect, add_mana(_, Mana)).
mana_piece(C, Effect, Part) :- mana_piece(C, Effect, (and(Part, _); and(_, Part); or(Part, _); or(_, Part); restricted(_, Part))).
types_piece(C, Effect, one_type(Types, N), Types) :- mana_piece(C, Effect, one_type(Types, N)).
types_piece(C, Effect, any_mix(Types, N), Types) :- mana_piece(C, Effect, any_mix(Types, N)).
types_piece(C, Effect, each_type(Types), Types) :- mana_piece(C, Effect, each_type(Types)).
types_piece(C, Effect, Mana, Part) :- types_piece(C, Effect, Mana, (or(Part, _); or(_, Part))).
piece_yields(C, Effect, Types, Bag) :-
    types_piece(C, Effect, Mana, Types), not types_piece(C, Effect, Mana, or(_, _)), yields(C, Mana, Bag).
piece_yields(C, Effect, Types, Bag) :- types_piece(C, Effect, Mana, (or(Types, _); or(_, Types))), yields(C, Mana, Bag),
    Types != or(A, B) : types_piece(C, Effect, Mana, or(A, B)).
contributes(C, Effect, Types, Type) :-
    piece_yields(C, Effect, Types, Bag), (Type, _) = @bag_parts(Bag), names_type(C, Types, Type).

% Borrowed from another permanent.
looks_over(Object, C, F) :- tells_mana, source(Object, C, Effect, _), types_piece(C, Effect, _, Types), borrows(C, Types, F, _).
too_many("more than 5,000 pairs of permanents look at each other's mana, which is too many to explain", ()) :- crowd_of_lenders.
crowd_of_lenders :- tells_mana, N = #count { Object : looks_over(Object, _, _) },
    M = #count { X : looks_over(_, C, F), member(C, F, X) }, N * M > 5000.
peers_at(Object, C, F, X) :- looks_over(Object, C, F), member(C, F, X), not crowd_of_lenders.
because(looks(Object, X), "", "", ()) :- peers_at(Object, _, _, X).
because(borrower(Object), "", "", ()) :- looks_over(Object, _, _).
because(step(Claim, could(X, Type), (origin(Object), granted(Object, Effect))), "106.7",
    "{} can add what {} could produce, so it would make {}", (Name, Lender, mana(Bag))) :-
    in_batch(Object, C, Effect, Claim, Bag, Type), contributes(C, Effect, Types, Type), borrows(C, Types, F, Type),
    peers_at(Object, C, F, X), could(X, Type), owned_name(Object, Name), owned_name(X, Lender).

% Or its own.
own_type(C, Effect, Types, Type) :- contributes(C, Effect, Types, Type), not borrows(C, Types, _, _).
own_type(C, Effect, plainly, Type) :- in_batch(_, C, Effect, _, _, Type), not contributes(C, Effect, _, Type).
from_land_type(Object, Claim, Bag, Word) :- in_batch(Object, C, Effect, Claim, Bag, Type),
    own_type(C, Effect, own_land_types, Type), basic_land_type(Word, Type).
land_words(Object, Word, "") :- from_land_type(Object, _, _, Word), is(Object, name(Word)).
land_words(Object, Word, say(", as it has the land type {}", (Word,))) :-
    from_land_type(Object, _, _, Word), not is(Object, name(Word)).
because(step(Claim, board, (origin(Object), land_type(Object, Word))), "305.6", "{} would make {}{}", (Name, mana(Bag), Words)) :-
    from_land_type(Object, Claim, Bag, Word), land_words(Object, Word, Words), owned_name(Object, Name).
types_words(row(chosen_color, "607.2d", ", the chosen color"; commander_identity, "903.4", ", a color of the commander")) :-
    tells_mana.
types_words(row(colors_of(F), "106.7", ", by the colors that it counts")) :- own_type(_, _, colors_of(F), _).
own_words_for(Types, Rule, Words) :- types_words(row(Types, Rule, Words)).
own_words_for(Types, "106.7", "") :- own_type(_, _, Types, _), Types != own_land_types, not types_words(row(Types, _, _)).
because(step(Claim, board, (origin(Object), granted(Object, Effect))), Rule, "An ability of {} would make {}{}",
    (Name, mana(Bag), Words)) :-
    in_batch(Object, C, Effect, Claim, Bag, Type), own_type(C, Effect, Types, Type), own_words_for(Types, Rule, Words),
    owned_name(Object, Name).

% 106.12b  The batch is made as it is, or as the replacement effects leave it.
because(step(could(Object, Type), Claim, ()), "", "", ()) :- in_batch(Object, _, _, Claim, _, Type), unreplaced.
replaced_batch(Object, How, Bag, changed(ev(mana, Object, P, Bag, made(How, R)), Final)) :-
    explaining, do(game, produced), outcome(_, ev(mana, Object, P, Bag, made(How, R)), _, Final).
went_in(Bag, Type) :- replaced_batch(_, _, Bag, _), (Type, _) = @bag_parts(Bag).
final_batch(Object, How, Bag, changed(Event, ev(mana, A, S, New, D)), New) :-
    replaced_batch(Object, How, Bag, changed(Event, ev(mana, A, S, New, D))).
came_out(Object, How, Bag, Change, Type) :- final_batch(Object, How, Bag, Change, New), (Type, _) = @bag_parts(New).

% An order is worth telling only if it brings in the type, or another order would lose it.
at_stake(Object, How, Bag, Type) :- replaced_batch(Object, How, Bag, Change), went_in(Bag, Type),
    not came_out(Object, How, Bag, Change, Type).
because(step(could(Object, Type), adds(Object, How, Bag, Type), ()), "", "", ()) :-
    came_out(Object, How, Bag, _, Type), went_in(Bag, Type), not at_stake(Object, How, Bag, Type).
because(step(could(Object, Type), adds(Object, How, Bag, Type), (Change,)), "", "", ()) :-
    came_out(Object, How, Bag, Change, Type), at_stake(Object, How, Bag, Type).
because(step(could(Object, Type), adds(Object, How, Bag, Old), (Change,)), "", "", ()) :-
    came_out(Object, How, Bag, Change, Type), not went_in(Bag, Type), went_in(Bag, Old).
