% The sources of each type of mana: supplies(Face, Type, Route), and hinges_on(Face, Type, Route, What) for each thing
% besides {T} and life that this route depends on.

route(Face, Line, Effect) :- mana_line(Face, Line, _, Effect).
mana_part(Face, Line, Mana) :- route(Face, Line, Effect), contains(Effect, add_mana(_, Mana)).
mana_part(Face, Line, Part) :- mana_part(Face, Line, (and(Part, _); and(_, Part); or(Part, _); or(_, Part); restricted(_, Part))).
types_part(Face, Line, Types) :- mana_part(Face, Line, (one_type(Types, _); any_mix(Types, _); each_type(Types))).
types_part(Face, Line, Part) :- types_part(Face, Line, (or(Part, _); or(_, Part))).

% Types that the card itself, or the commander, settles.
settled(Face, Line, Types) :- types_part(Face, Line, Types), mana_word(Types, _).
settled(Face, Line, Types) :- types_part(Face, Line, Types), Types = (any_color; commander_identity; own_land_types).
wants_types(of(Face, Line), Types) :- settled(Face, Line, Types).
settles_on(Face, Line, Type) :- settled(Face, Line, Types), names_type(of(Face, Line), Types, Type).

% Types that the game settles.
left_open(Face, Line, "the color chosen") :- types_part(Face, Line, chosen_color).
left_open(Face, Line, "your devotion") :- mana_part(Face, Line, by_devotion).
left_open(Face, Line, "the colors of other cards") :- types_part(Face, Line, colors_of(_)).
borrowed_from(Face, Line, F) :- types_part(Face, Line, (producible_by(F); colors_producible_by(F))).
left_open(Face, Line, "what an opponent's lands could produce") :- borrowed_from(Face, Line, F), @mentions(F, opponent) = 1.
left_open(Face, Line, "what your other lands could produce") :- borrowed_from(Face, Line, F), @mentions(F, opponent) = 0.
ruled_out(Face, Color) :- printed(Face, static(_, replace(_, as_it_enters(choose(you, color_other_than(Color)))))).
opens_on(Face, Line, Color, What) :- left_open(Face, Line, What), color_word(Color, _), not ruled_out(Face, Color).
opens_on(Face, Line, c, What) :- left_open(Face, Line, What), types_part(Face, Line, producible_by(_)).

supplies(Face, Type, Line) :- settles_on(Face, Line, Type).
supplies(Face, Type, Line) :- opens_on(Face, Line, Type, _).
hinges_on(Face, Type, Line, What) :- opens_on(Face, Line, Type, What), not settles_on(Face, Line, Type).
supplies(Face, Color, typed) :- trait(Face, all_lands_are(Word)), basic_land_type(Word, Color).
supplies(Face, Color, chosen) :- trait(Face, has_chosen_type), color_word(Color, _).
hinges_on(Face, Color, chosen, "the land type chosen") :- supplies(Face, Color, chosen).

% Costs, conditions and restrictions. about(Text, Term) is followed by the types that the term names.
line_cost(Face, Line, Part) :- mana_line(Face, Line, Cost, _), contains(Cost, Part).
hurdle(Face, Line, "other mana to pay for it") :- line_cost(Face, Line, mana(_, _)).
hurdle(Face, Line, "counters to remove") :- line_cost(Face, Line, spend_counters(_, _, _)).
hurdle(Face, Line, "giving it up") :- line_cost(Face, Line, give(_, _, self)).
hurdle(Face, Line, about("something to give up", F)) :- line_cost(Face, Line, give(Deed, _, F)), F != self, Deed != tap.
hurdle(Face, Line, about("something to tap", F)) :- line_cost(Face, Line, give(tap, _, F)).
hurdle(Face, Line, about("what you control", Condition)) :- line_cost(Face, Line, only_if(Condition)).
hurdle(Face, Line, "a cost or rider that is not modelled") :- line_cost(Face, Line, unknown).
hurdle(Face, Line, about("what it is spent on", Spending)) :- mana_part(Face, Line, restricted(Spending, _)),
    @mentions(Spending, any_cost) = 0.
hurdle(Face, Line, "the type chosen") :- mana_part(Face, Line, restricted(Spending, _)), @mentions(Spending, of_chosen_type) = 1.
hurdle(Face, Line, about("how many there are", Amount)) :- mana_part(Face, Line, (one_type(_, Amount); any_mix(_, Amount))),
    Amount > 1048576.
hinges_on(Face, Type, Line, What) :- supplies(Face, Type, Line), hurdle(Face, Line, What).

% 614.15  An ability's own "instead": a type that only one branch names depends on the condition.
branch_names(Face, Line, Branch, Type) :- route(Face, Line, Effect), contains(Effect, (if(_, Branch, _); if(_, _, Branch))),
    settled(Face, Line, Types), names_type(of(Face, Line), Types, Type), @mentions(Branch, Types) = 1.
hinges_on(Face, Type, Line, about("a condition", Condition)) :- route(Face, Line, Effect),
    contains(Effect, if(Condition, Then, Else)),
    settles_on(Face, Line, Type),
    1 = #count { then : branch_names(Face, Line, Then, Type); else : branch_names(Face, Line, Else, Type) }.

% A fetch land is a source of what the lands that it can find always make.
surely_makes(Face, Type) :- settles_on(Face, Line, Type), not hurdle(Face, Line, _).
supplies(Face, Type, fetch) :- line_means(Face, _, fetches(F, _)), fitting(Found, F), surely_makes(Found, Type).
hinges_on(Face, Type, fetch, "the land that it fetches") :- supplies(Face, Type, fetch).
hinges_on(back(Name), Type, Route, "playing it as a land") :- supplies(back(Name), Type, Route), spell_face(card(Name)).
