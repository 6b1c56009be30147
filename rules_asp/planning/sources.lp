% What a player can do toward paying a cost: activate the abilities that add mana or untap a permanent.
% The task survey(Player) is given each exemplar(Object), which stands for all that are like it.
% Like the other tasks of this folder, it changes nothing and only gives a reply(Fact).

next(0, do(game, reply)) :- reply(_).
given(0, Fact) :- reply(Fact).

surveyed(X) :- do(game, survey(Player)), exemplar(X), is(X, controller(Player)).
passes_doubts_on :- do(game, survey(_)).
possessed(X, activated(Line, Cost, Effect)) :- surveyed(X), is(X, activated(Line, Cost, Effect)).
promising(X, Line, Cost, Effect) :- possessed(X, activated(Line, Cost, Effect)), @mentions(Effect, (add_mana, untap)) = 1.
term_part(Whole, Whole) :- promising(_, _, Cost, Effect), Whole = (Cost; Effect).
instruction(Whole) :- term_part(Whole, Whole).
term_part(Whole, Part) :- term_part(Whole, Outer), inside(Outer, Part).

% 113.6  An ability works on the battlefield, unless it says otherwise.
in_place(X, Line, Cost, Effect) :- promising(X, Line, Cost, Effect), zone(X, battlefield), not term_part(Cost, in_zone(_)).
in_place(X, Line, Cost, Effect) :- promising(X, Line, Cost, Effect), zone(X, Zone), term_part(Cost, in_zone(Zone)).
helpful(X, Line, Cost, Effect) :- in_place(X, Line, Cost, Effect), @mentions(Effect, add_mana) = 1.
helpful(X, Line, Cost, Effect) :- in_place(X, Line, Cost, Effect), term_part(Effect, untap(_)).
untaps(Cost, Effect) :- helpful(_, _, Cost, Effect), term_part(Effect, untap(_)).
untaps(Cost, Effect) :- helpful(_, _, Cost, Effect), term_part(Cost, give(untap, _, _)).
untapping :- untaps(_, _).
untapping :- helpful(_, _, Cost, _), term_part(Cost, untap_self).

% 107.5, 302.6  Some can't be activated whatever comes first.
to_be_tapped(X) :- helpful(X, _, Cost, _), term_part(Cost, (tap_self; untap_self)).
out_of_use(X, Cost) :- helpful(X, _, Cost, _), term_part(Cost, (tap_self; untap_self)), unready(X), not unsure(X, _, _).
out_of_use(X, Cost) :- helpful(X, _, Cost, _), term_part(Cost, tap_self), tapped(X), not untapping.
tool(X, N, of(X, Line), Cost, Effect) :- helpful(X, Line, Cost, Effect), not out_of_use(X, Cost),
    N = #count { L, C, E : possessed(X, activated(L, C, E)), (L, C, E) <= (Line, Cost, Effect) }.

judges(activated(Line, Cost, Effect)) :- helpful(_, Line, Cost, Effect).
reply(ability(X, N)) :- tool(X, N, _, _, _).
reply(trait(X, N, mana_ability)) :- tool(X, N, of(X, Line), Cost, Effect), mana_ability(activated(Line, Cost, Effect)).
reply(trait(X, N, taps_for_mana)) :- tool(X, N, of(X, Line), Cost, Effect), taps_for_mana(activated(Line, Cost, Effect)).
reply(trait(X, N, taps)) :- tool(X, N, _, Cost, _), term_part(Cost, tap_self).
reply(trait(X, N, pays_life)) :- tool(X, N, _, Cost, _), term_part(Cost, pay_life(_)).
reply(trait(X, N, one_of_several)) :- tool(X, N, _, _, _), possessed(X, One), possessed(X, Other), One < Other.

% An ability is tried in the machine, with its source and the other permanents as it needs them.
reply(trait(X, N, source(untapped))) :- tool(X, N, _, Cost, _), term_part(Cost, tap_self).
reply(trait(X, N, source(tapped))) :- tool(X, N, _, Cost, _), term_part(Cost, untap_self).
reply(trait(X, N, others(tapped))) :- tool(X, N, _, Cost, Effect), untaps(Cost, Effect), not term_part(Cost, give(tap, _, _)).
reply(trait(X, N, others(untapped))) :- tool(X, N, _, Cost, Effect), untapping, not untaps(Cost, Effect).

% That is not needed where it costs only {T}, mana and its own sacrifice, only adds mana, and nothing watches it.
watch_on(C, Pattern) :- do(game, survey(_)), in_force(C, (replace(Pattern, _); cant(Pattern))).
watch_on(C, Pattern) :- do(game, survey(_)), listener(C, Trigger), listens_for(Trigger, Pattern).
unwraps(Trigger) :- do(game, survey(_)), listener(_, Trigger).
watch_on(C, Part) :- watch_on(C, (either(Part, _); either(_, Part))).
eyes(C, F) :- watch_on(C, (on(mana, F, _, _); on(tap, _, F, _); on(activate, _, F, _))).
eyes(C, F) :- do(game, survey(_)), in_force(C, (unmodelled(mana, F); unmodelled(tap, F); unmodelled(activate, F); unmodelled(cost, F))).
wants(C, F) :- eyes(C, F).
watched(X) :- eyes(C, F), member(C, F, X).
watched(X) :- eyes(C, F), member(C, F, p(_)), surveyed(X).
watched(X) :- eyes(C, F), doubt(C, F, X, _, _).
watched(X) :- surveyed(X), unsure(X, _, _).
eyes_leaving(C, F) :- watch_on(C, on(move, _, F, _)).
eyes_leaving(C, F) :- do(game, survey(_)), in_force(C, unmodelled(move, F)).
sacrifices_itself(X, N) :- tool(X, N, _, Cost, _), term_part(Cost, give(sacrifice, 1, self)).
wants(C, F) :- eyes_leaving(C, F), sacrifices_itself(_, _).
missed(X, N) :- sacrifices_itself(X, N), eyes_leaving(C, F), member(C, F, X).
missed(X, N) :- sacrifices_itself(X, N), eyes_leaving(C, F), member(C, F, p(_)).
missed(X, N) :- sacrifices_itself(X, N), eyes_leaving(C, F), doubt(C, F, X, _, _).
missed(X, N) :- sacrifices_itself(X, N), is(X, (static(_, _); triggered(_, on(mana, _, _, _), _))).
missed(X, N) :- sacrifices_itself(X, N), attached(_, X).
simple_part(Part) :- term_part(_, Part), Part = (tap_self; give(sacrifice, 1, self)).
simple_part(and(A, B)) :- term_part(_, and(A, B)).
simple_part(only_if(Condition)) :- term_part(_, only_if(Condition)).
simple_part(mana(Symbol, N)) :- term_part(_, mana(Symbol, N)), Symbol != x.
plain_looking(X, N, C, Cost, Mana) :- tool(X, N, C, Cost, add_mana(you, Mana)), term_part(Cost, tap_self),
    @mentions(Mana, (restricted, any_mix)) = 0; simple_part(Part) : term_part(Cost, Part).
missed(X, N) :- sacrifices_itself(X, N), plain_looking(X, N, _, _, Mana), @mentions(Mana, (zone, self, by_devotion, devotion)) = 1.
wants_mana(C, Mana) :- plain_looking(_, _, C, _, Mana).
wants_condition(C, Condition) :- plain_looking(_, _, C, Cost, _), term_part(Cost, only_if(Condition)).
plain_tool(X, N, C, Cost, Mana) :- plain_looking(X, N, C, Cost, Mana), not watched(X), not missed(X, N), not doubted(C, _, _).
reply(trait(X, N, plain)) :- plain_tool(X, N, _, _, _).
reply(trait(X, N, snow)) :- plain_tool(X, N, _, _, _), is(X, supertype(snow)).
reply(trait(X, N, sacrifices_itself)) :- sacrifices_itself(X, N).
reply(trait(X, N, reads_board)) :- plain_tool(X, N, _, Cost, Mana), @mentions((Cost, Mana), (zone, by_devotion, devotion, party)) = 1.
reply(costs(X, N, Symbol, Some)) :- plain_tool(X, N, _, Cost, _), term_part(Cost, mana(Symbol, Some)).
reply(makes(X, N, Bag)) :- plain_tool(X, N, C, Cost, Mana), yields(C, Mana, Bag); holds(C, Condition) : term_part(Cost, only_if(Condition)).
reply(unsaid(X, Text)) :- plain_tool(X, _, C, _, _), lacks(C, What), gap(What, Text).

% 704.5f, 704.5g  A creature that shrinks to untap must survive it.
shrinks(X) :- tool(X, _, _, Cost, Effect), untaps(Cost, Effect), term_part(Cost, add_counters(self, pt(_, Less), _)), Less < 0.
reply(spare_toughness(X, Toughness - Damage - 1)) :- shrinks(X), is(X, toughness(Toughness)), Toughness < 1000,
    Damage = #max { 0; N : damage(X, N), N < 1000 }.

% An unmodelled line could give the player more mana.
reply(doubt(Line)) :- surveyed(X), unsure(X, Line, (makes_mana; abilities; types)), zone(X, battlefield), not spent_doubt(X, Line).
reply(doubt(Line)) :- surveyed(X), unsure(X, Line, makes_mana), zone(X, hand), not is(X, spell(_, _)), not permanent_text(X, Line).
reply(doubt(Line)) :- watch_on(of(X, N), on(mana, _, _, _)), unsure(X, Line, makes_mana), Line = of(X, N), zone(X, battlefield).
reply(doubt(Line)) :- do(game, survey(_)), unsure(X, Line, control), zone(X, battlefield).
reply(doubt(of(X, N))) :- surveyed(X), is(X, static(N, unmodelled(untaps, self))), zone(X, battlefield), not spent_line(X, N).
taps_for_unknown(X, N) :- possessed(X, activated(N, Cost, unknown)), @mentions(Cost, tap_self) = 1.
to_be_tapped(X) :- taps_for_unknown(X, _).
spent_line(X, N) :- taps_for_unknown(X, N), tapped(X), not untapping.
spent_line(X, N) :- taps_for_unknown(X, N), unready(X), not unsure(X, _, keywords).
spent_doubt(X, of(X, N)) :- spent_line(X, N).
permanent_text(X, of(X, N)) :- surveyed(X), is(X, (activated(N, Cost, _); triggered(N, Cost, _))), @mentions(Cost, in_zone) = 0.
