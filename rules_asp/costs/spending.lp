% 118.3a  Paying mana from the pool, for each price(Symbol, N).

% A pool is mana(Type, Snow, Restriction); what is neither snow nor restricted is the rest of its type.
counts_pool(Player) :- do(_, pay_mana(Player, _)).
counts_pool(Player) :- do(game, empty_pools), pool(Player, _, _).
in_pool(Player, Mana, N) :- counts_pool(Player), special_mana(Player, Mana, N).
summing(special(Player, Type)) :- counts_pool(Player), pool(Player, Type, _).
addend(special(Player, Type), (Snow, Restriction), N) :- counts_pool(Player), special_mana(Player, mana(Type, Snow, Restriction), N).
in_pool(Player, mana(Type, plain, free), @calculate(All, minus, Special)) :- pool(Player, Type, All), total(special(Player, Type), Special), Special < All.

paying(Player, Purpose) :- do(_, pay_mana(Player, Purpose)).

% 106.6  Restricted mana pays only for what it allows.
allows(Restriction, C, Spending) :- paying(Player, _), special_mana(Player, mana(_, _, Restriction), _), Restriction = only(Source, Spending),
    C = with(with(game, self, Source), you, Player).
allows(Restriction, C, Part) :- allows(Restriction, C, (or(Part, _); or(_, Part))).
wants(C, F) :- allows(_, C, (spells(F); uncounterable(F); abilities(F))).
usable(free).
usable(Restriction) :- allows(Restriction, C, (spells(F); uncounterable(F))), paying(_, spell(Spell)), member(C, F, Spell).
usable(Restriction) :- allows(Restriction, C, abilities(F)), paying(_, ability(Source)), member(C, F, Source).
usable(Restriction) :- allows(Restriction, _, other_costs), paying(_, other).
usable_for(Restriction, Need) :- usable(Restriction), need(Need).
usable_for(Restriction, Need) :- allows(Restriction, _, non_generic), need(Need), Need != generic.

% 107.4e, 107.4f  Each hybrid or Phyrexian symbol is paid as one of its halves.
half(Symbol, Symbol) :- price(Symbol, _).
half(Symbol, Part) :- half(Symbol, (either(Part, _); either(_, Part))).
way_to_pay(Symbol, Half) :- half(Symbol, Half), @mentions(Half, either) = 0.
need(Half) :- way_to_pay(_, Half), Half != two, Half != life.
need(generic) :- way_to_pay(_, two).
{ paid_as(Symbol, Half, 1..N) } 1 :- way_to_pay(Symbol, Half), Half != Symbol, price(Symbol, N).
paid_as(Symbol, Symbol, N) :- way_to_pay(Symbol, Symbol), price(Symbol, N).
:- price(Symbol, N), N != #sum { Some, Half : paid_as(Symbol, Half, Some) }.

% 107.4b, 107.4c, 107.4h  Which mana pays for which symbol. 609.4b  Some may be spent as any color.
wants(C, Players) :- paying(_, _), in_force(C, spend_as_any_color(Players)).
any_color_will_do :- paying(Player, _), in_force(C, spend_as_any_color(Players)), member(C, Players, Player).
held(mana(Type, Snow, Restriction), N) :- paying(Player, _), in_pool(Player, mana(Type, Snow, Restriction), N).
serves_as(mana(Type, Snow, Restriction), Need) :- held(mana(Type, Snow, Restriction), _), usable_for(Restriction, Need), Need = (generic; Type).
serves_as(mana(Type, snow, Restriction), snow) :- held(mana(Type, snow, Restriction), _), usable_for(Restriction, snow).
serves_as(mana(Type, Snow, Restriction), Color) :- held(mana(Type, Snow, Restriction), _), usable_for(Restriction, Color), color_word(Color, _), any_color_will_do.

% Either the price is met exactly, or, as a fallback, the payment fails.
price_ceiling(N) :- paying(_, _), N = #sum { 2 * Some, Symbol : price(Symbol, Some) }.
{ short_of_mana } :- paying(_, _).
{ spends(Mana, Need, 1..@calculate(N, at_most, Ceiling)) } 1 :- serves_as(Mana, Need), held(Mana, N), price_ceiling(Ceiling), not short_of_mana.
:- held(Mana, N), #sum { Some, Need : spends(Mana, Need, Some) } > N.
:- need(Need), not short_of_mana, 0 != #sum { Some, Mana : spends(Mana, Need, Some); -Some, Symbol, itself : paid_as(Symbol, Need, Some);
    -2 * Some, Symbol, two : paid_as(Symbol, two, Some), Need = generic }.
spent(Mana, N) :- held(Mana, All), price_ceiling(Ceiling), N = 1..@calculate(All, at_most, Ceiling), N = #sum { Some, Need : spends(Mana, Need, Some) }.
adjust(Mana, pool(Player, Type, tally), -N) :- spent(Mana, N), Mana = mana(Type, _, _), paying(Player, _).
adjust(0, special_mana(Player, Mana, tally), -N) :- spent(Mana, N), special_mana(Player, Mana, _), paying(Player, _).
add((lasting(Now, end_of_turn, cant(on(countered, anything, affected, always))); bound(Now, affected, Spell))) :-
    spent(mana(_, _, Restriction), _), allows(Restriction, _, uncounterable(_)), paying(_, spell(Spell)), now(Now).
life_for_mana(N) :- not short_of_mana, price_ceiling(Ceiling), N = 1..Ceiling, N = #sum { 2 * Some, Symbol : paid_as(Symbol, life, Some) }.
next(10, do(C, pay_life(Player, N))) :- life_for_mana(N), do(C, pay_mana(Player, _)).
chose(Player, "601.2h", spent(Type, N)) :- spent(mana(Type, _, _), N), paying(Player, _).

fallback :- short_of_mana.
illegal("601.2h", "the mana in {}'s pool can't pay that cost", (Player,)) :- short_of_mana, paying(Player, _).
wants(C, F) :- paying(_, _), in_force(C, unmodelled(spending, F)).
unmodelled(C, spending) :- paying(Player, _), in_force(C, unmodelled(spending, F)), member(C, F, Player).
note("a cost paid as an effect resolves is paid from {}'s pool; no lands are tapped for it", (Player,)) :- short_of_mana, paying(Player, _), not directed(_).
