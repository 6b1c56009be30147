% Which spells the untapped lands pay for: paid_for(Spell).

% 602.5  An ability can be used if its land is ready and what it demands is there.
wants_condition(C, Condition) :- ours(X), ability_context(X, Ability, C), has(X, demands(Ability, needs(Condition))).
barred(X, Ability) :- ability_context(X, Ability, C), has(X, demands(Ability, needs(Condition))), not holds(C, Condition).
barred(X, Ability) :- has(X, demands(Ability, luck)), not hopeful.
can_add(X, Ability, Bag) :- ready(X), ability_context(X, Ability, C), would_add(C, _, Bag), not barred(X, Ability).

% 107.5  Each land is tapped once. Which single mana it makes for free can be left open; anything else is a choice.
single(X, Ability, bag((Type, 1))) :- mana_ability_of(X, Ability), mana_word(Type, _), not has(X, demands(Ability, input(_, _))).
{ taps_for(X, Ability, Bag) } :- can_add(X, Ability, Bag), not single(X, Ability, Bag).
:- ours(X), #count { Ability, Bag : taps_for(X, Ability, Bag) } > 1.
committed(X) :- taps_for(X, _, _).
may_be(one(X), X, Ability, Type) :- can_add(X, Ability, bag((Type, 1))), single(X, Ability, bag((Type, 1))), not committed(X).
bag_holds(Bag, Type, N) :- taps_for(_, _, Bag), (Type, N) = @bag_parts(Bag).
may_be(nth(X, Type, 1..@calculate(N, at_most, Turn + 5)), X, Ability, Type) :-
    taps_for(X, Ability, Bag), bag_holds(Bag, Type, N), on_turn(Turn).

% 106.6  Restricted mana pays only for the spells that it allows.
restricted_to(X, Ability, C, Spending) :- ours(X), ability_context(X, Ability, C), Ability = ability(_, Effect),
    contains(Effect, add_mana(_, restricted(Spending, _))), @mentions(Spending, any_cost) = 0.
restricted_to(X, Ability, C, Part) :- restricted_to(X, Ability, C, (or(Part, _); or(_, Part))).
wants(C, F) :- restricted_to(_, _, C, (spells(F); uncounterable(F))).
admits(X, Ability, Spell) :- restricted_to(X, Ability, C, (spells(F); uncounterable(F))), spell(Spell, _), member(C, F, Spell).
spender(Spell, Spell) :- spell(Spell, _), restricted_to(_, _, _, _).
spender(Spell, anyone) :- spell(Spell, _), not restricted_to(_, _, _, _).
open_to(Mana, X, anyone, Type) :- may_be(Mana, X, Ability, Type), not restricted_to(X, Ability, _, _).
open_to(Mana, X, Spell, Type) :- may_be(Mana, X, Ability, Type), admits(X, Ability, Spell).

% 107.4  The types that pay for a symbol. 107.4h  Any mana from a snow source pays for {S}.
symbol_asked(Symbol) :- has(_, (price(Symbol, _); demands(_, input(Symbol, _)))).
symbol_half(Symbol, Symbol) :- symbol_asked(Symbol).
symbol_half(Symbol, Half) :- symbol_half(Symbol, (either(Half, _); either(_, Half))).
pays_symbol(Mana, Who, Symbol) :- open_to(Mana, _, Who, Type), symbol_half(Symbol, Type).
pays_symbol(Mana, Who, snow) :- open_to(Mana, X, Who, _), symbol_asked(snow), has(X, is(supertype(snow))).
pays_symbol(Mana, Who, generic) :- open_to(Mana, _, Who, _).

% 602.2b  An ability that costs mana is paid by other lands, which must have been tapped before it.
N { feeds(Mana, X, Symbol) : pays_symbol(Mana, anyone, Symbol) } N :- taps_for(X, Ability, _),
    has(X, demands(Ability, input(Symbol, N))).
fed(Mana) :- feeds(Mana, _, _).
:- fed(Mana), #count { X, Symbol : feeds(Mana, X, Symbol) } > 1.
tapped_before(Y, X) :- feeds(nth(Y, _, _), X, _).
tapped_before(Z, X) :- tapped_before(Z, Y), tapped_before(Y, X).
:- tapped_before(X, X).

% 107.4f  A Phyrexian symbol is paid with life. 107.4e  Some {2/W} symbols may be paid with two generic mana.
specific(Spell, Symbol, N) :- spell(Spell, _), has(Spell, price(Symbol, N)), Symbol != generic, not symbol_half(Symbol, life).
1 { by_symbol(Spell, Symbol, 0..N) } 1 :- specific(Spell, Symbol, N), symbol_half(Symbol, two).
by_symbol(Spell, Symbol, N) :- specific(Spell, Symbol, N), not symbol_half(Symbol, two).

% 601.2f  Reductions come off the generic mana.
measures(with(of(Spell, 0), moment, after), Amount) :- spell(Spell, _), has(Spell, rebate(Amount)).
rebate(Spell, Amount, N) :- spell(Spell, _), has(Spell, rebate(Amount)), measure(with(of(Spell, 0), moment, after), Amount, N).

% The symbols can each be given a mana of their own exactly if every set of them has enough between them (Hall's theorem).
asks(Spell, set(Symbol, none), N) :- by_symbol(Spell, Symbol, N).
asks(Spell, set(Symbol, set(First, Rest)), N + M) :- asks(Spell, set(First, Rest), M), by_symbol(Spell, Symbol, N),
    Symbol < First.
in_set(set(Symbol, Rest), Symbol) :- asks(_, set(Symbol, Rest), _).
in_set(set(First, Rest), Symbol) :- asks(_, set(First, Rest), _), in_set(Rest, Symbol).
audience(Who, (Who; anyone)) :- spender(_, Who).
serves_set(Mana, Who, Set) :- spender(Spell, Who), asks(Spell, Set, _), in_set(Set, Symbol), audience(Who, Any),
    pays_symbol(Mana, Any, Symbol), not fed(Mana).
short(Spell) :- asks(Spell, Set, N), spender(Spell, Who), #count { Mana : serves_set(Mana, Who, Set) } < N.

spare(Mana, Who) :- audience(Who, Any), pays_symbol(Mana, Any, generic), not fed(Mana).
short(Spell) :- spender(Spell, Who), 0 > #sum { 1, Mana : spare(Mana, Who); -N, generic : has(Spell, price(generic, N));
    Some - 2 * N, Symbol : specific(Spell, Symbol, N), by_symbol(Spell, Symbol, Some); N, Amount : rebate(Spell, Amount, N) }.

paid_for(Spell) :- spell(Spell, _), not short(Spell).
paid_for(Spell) :- spell(Spell, _), hopeful, present(X, after), ours(X), has(X, doubt(more_mana)).
:- on_turn(_), not paid_for(_).
