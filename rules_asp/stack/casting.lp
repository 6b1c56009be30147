% 601  Casting a spell.

% 608.2g  An effect can let a player cast a card as it resolves.
aims(C, F) :- do(C, (cast_free(F, _); cast_now(F))).
castable_now(Card) :- do(C, (cast_free(F, _); cast_now(F))), aimed(C, F, Card), not token(Card), not zone(Card, battlefield),
    not zone(Card, stack).
tries(Player, "608.2g") :- castable_now(_), do(C, _), ref(C, you, Player).
falls_short :- do(_, (cast_free(_, _); cast_now(_))), not pick(word("accept")).
next(10, do(C, cast_one(for_free, Side))) :- do(C, cast_free(_, Side)), pick(word("accept")).
next(10, do(C, cast_one(paying, front))) :- do(C, cast_now(_)), pick(word("accept")).
given(10, offer(Card)) :- castable_now(Card), pick(word("accept")).
question(Player, "608.2g", 1, 1) :- do(C, cast_one(_, _)), ref(C, you, Player).
next(10, do(C, cast_this(Card, Way, Side))) :- do(C, cast_one(Way, Side)), taken(Card).
question(Player, "601.2a", 1, 1) :- do(C, cast_this(_, _, _)), ref(C, you, Player).
offer(casting(front, Way)) :- do(_, cast_this(_, Way, front)).
offer(casting(back, Way)) :- do(_, cast_this(Card, Way, front)), face(Card, Face), layout(Face, (split; modal; adventure)).

% 712.11a  Only a double-faced card can be cast transformed.
offer(casting(back, Way)) :- do(_, cast_this(Card, Way, transformed)), face(Card, Face), layout(Face, transform).
offer(casting(back, Way)) :- modal_back(_, Way), not older_rule("712.11a").
modal_back(Card, Way) :- do(_, cast_this(Card, Way, transformed)), face(Card, Face), layout(Face, modal).
differs_by_edition("712.11a") :- modal_back(_, _).
illegal("712.11a", "{} has no back face to be cast as", (Card,)) :- do(_, cast_this(Card, _, _)), too_few.
casts(Card, Player, Side, during_effect(Way)) :- do(C, cast_this(Card, _, _)), ref(C, you, Player), pick(casting(Side, Way)).

% 601.2a  It goes to the stack first.
becomes_spell(o(Id, Old), o(Id, after(Now, Old))) :- casts(o(Id, Old), _, _, _), now(Now).
inherits(Card, Spell) :- becomes_spell(Card, Spell).
retires(Card) :- becomes_spell(Card, _).
new_spell(Spell, Player, Side, Way, From) :- casts(Card, Player, Side, Way), becomes_spell(Card, Spell), zone(Card, From).
add((zone(Spell, stack); controller(Spell, Player); mark(Spell, cast_from(From)); timestamp(Spell, Now);
    bound(Spell, self, Spell); bound(Spell, you, Player); bound(Spell, line, 1))) :-
    new_spell(Spell, Player, _, _, From), now(Now).
add(mark(Card, became(Spell))) :- becomes_spell(Card, Spell).
add(transformed(Spell)) :- new_spell(Spell, _, back, _, _).
add(mark(Spell, flashed_back)) :- new_spell(Spell, _, _, (flashback; aftermath), _).
add(bound(Spell, directed, yes)) :- new_spell(Spell, _, _, _, _), to_cast(_, _).
add(mark(Spell, kicked)) :- new_spell(Spell, _, _, _, _), to_cast(_, _), action(kicked).
next(10, do(Spell, check_cast(Way))) :- new_spell(Spell, _, _, Way, _).

% 702.37c  With morph, it can be cast face down.
add(face_down(Spell)) :- new_spell(Spell, _, _, _, _), to_cast(_, _), action(face_down).
refuses("702.37c", "{} has no morph", (Card,)) :- to_cast(Card, _), action(face_down), not is(Card, keyword(morph(_))).

% 601.2e  Whether it can be cast.
being_cast(Spell, Player, Way) :- do(Spell, check_cast(Way)), controller(Spell, Player).
asks_leave(Player, Spell) :- being_cast(Spell, Player, _).
illegal("305.9", "{} is a land, and can't be cast", (Spell,)) :- being_cast(Spell, _, _), is(Spell, type(land)).
unmodelled(of(Spell, 1), cast) :- being_cast(Spell, _, _), face(Spell, unknown).
illegal("702.127a", "that half of {} can be cast only from a graveyard", (Spell,)) :- being_cast(Spell, _, _),
    is(Spell, keyword(aftermath)), not mark(Spell, cast_from(graveyard)).
illegal("702.127a", "only the aftermath half of {} can be cast from a graveyard", (Spell,)) :-
    being_cast(Spell, _, aftermath), not is(Spell, keyword(aftermath)).
illegal("702.61a", "a spell with split second is on the stack", ()) :- being_cast(_, _, _), split_second.

% 205.4e  A legendary instant or sorcery needs a legendary creature or planeswalker.
needs_legend(Spell, Player) :- being_cast(Spell, Player, _), is(Spell, supertype(legendary)), is(Spell, type((instant; sorcery))).
has_legend :- needs_legend(_, Player), is(X, supertype(legendary)), is(X, type((creature; planeswalker))), zone(X, battlefield),
    is(X, controller(Player)).
illegal("205.4e", "{} controls no legendary creature or planeswalker", (Player,)) :- needs_legend(_, Player), not has_legend.

% 117.1a, 702.8a  Timing.
wants(C, (Players; F)) :- do(_, check_cast(_)), in_force(C, as_though_flash(Players, F)).
timely(Spell) :- being_cast(Spell, _, _), is(Spell, (type(instant); keyword(flash))).
timely(Spell) :- being_cast(Spell, Player, _), sorcery_timing(Player).
timely(Spell) :- being_cast(Spell, _, during_effect(_)).
timely(Spell) :-
    being_cast(Spell, Player, _), in_force(C, as_though_flash(Players, F)), member(C, Players, Player), member(C, F, Spell).
refuses("117.1a", "{} can be cast only in {}'s main phase, with the stack empty", (Spell, Player)) :-
    being_cast(Spell, Player, _), not timely(Spell).

% 601.3  Prohibitions.
checks(cast) :- do(_, check_cast(_)).
cast_event(ev(cast, Player, Spell, 1, played(From, Nth))) :- do(Spell, (check_cast(_); finish_cast)), controller(Spell, Player),
    mark(Spell, cast_from(From)), Before = #max { 0; N : this_turn(Player, spells_cast, N) }, Nth = @calculate(Before, plus, 1).
event(Event) :- do(_, check_cast(_)), cast_event(Event).
illegal("601.3", "an effect forbids casting {}", (Spell,)) :- being_cast(Spell, _, _), forbidden(_).

% 107.3b  X is 0 if the spell is cast without paying a cost that holds it.
has_x(Spell) :- being_cast(Spell, _, _), is(Spell, (symbol(x, _); loyalty(x))).
has_x(Spell) :- being_cast(Spell, _, _), is(Spell, static(_, anywhere(additional_cost(Cost)))), @mentions(Cost, x) = 1.
unpaid(Spell) :- being_cast(Spell, _, (for_free; during_effect(for_free))).
unpaid(Spell) :- being_cast(Spell, _, _), directed(Spell), action(free).
illegal("107.3b", "X must be 0 when {} is cast without paying its mana cost", (Spell,)) :-
    unpaid(Spell), directed(Spell), is(Spell, symbol(x, _)), action(x(X)), X > 0.
x_unbounded(Spell) :- has_x(Spell), directed(Spell), not action(x(_)), not action(pay), not unpaid(Spell).
note("no `x` is given for {}, so X is 0", (Spell,)) :- x_unbounded(Spell).
next(10, do(Spell, choose_x(Player, give(pay_life)))) :-
    has_x(Spell), being_cast(Spell, Player, _), not unpaid(Spell), not x_unbounded(Spell), not is(Spell, symbol(x, _)).
next(10, do(Spell, choose_x(Player, mana))) :-
    being_cast(Spell, Player, _), is(Spell, symbol(x, _)), not unpaid(Spell), not x_unbounded(Spell).

% 303.4a  An Aura spell targets what it will enchant.
next(11, do(Spell, announce(Effect))) :-
    being_cast(Spell, _, _), is(Spell, spell(_, Effect)), @mentions(Effect, (targeting, modal)) = 1.
next(11, do(Spell, choose_targets(enchant, exactly(1), F))) :- being_cast(Spell, _, _), is(Spell, keyword(enchant(F))).
unmodelled(of(Spell, 1), cast) :- being_cast(Spell, _, _), is(Spell, subtype(_, "Aura")), not is(Spell, keyword(enchant(_))).
unmodelled(of(Spell, Line), effect) :- being_cast(Spell, _, _), is(Spell, spell(Line, unknown)).
next(12, do(Spell, total_cost(Way))) :- being_cast(Spell, _, Way).
next(13, do(Spell, announced)) :- being_cast(Spell, _, _), directed(Spell).
on_trial(Spell) :- being_cast(Spell, _, _), directed(Spell), action(trial).
next(14, do(Spell, finish_cast)) :- being_cast(Spell, _, _), not on_trial(Spell).

% 601.2i  It has been cast. 903.8  A commander's casts from the command zone are counted.
add(stacked(Spell, Now)) :- do(Spell, finish_cast), now(Now).
adjust(0, this_turn(Player, spells_cast, tally), 1) :- do(Spell, finish_cast), controller(Spell, Player).
adjust(0, record(Owner, casts_of(Id), tally), 1) :-
    do(o(Id, I), finish_cast), mark(o(Id, I), cast_from(command)), owner(o(Id, I), Owner).
occurs(0, Event, 1) :- do(_, finish_cast), cast_event(Event).
on_stack_now(Item) :- do(Item, finish_cast).
occurs(0, ev(targeted, Source, X, 1, Item), 1) :- on_stack_now(Item), bound(Item, target(N), X), bound(Item, aim(N), _),
    bound(Item, self, Source).
