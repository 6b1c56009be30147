% Sums of amounts of any size: total(Sum, N) adds each addend(Sum, Why, N), once summing(Sum) asks for it.

% Given both bounds in one rule, clingo would count through the whole range.
not_too_high(Sum, Why, N) :- addend(Sum, Why, N), N < 100000.
small_addend(Sum, Why, N) :- not_too_high(Sum, Why, N), N > -100000.
large_addend(Sum, Why, N) :- addend(Sum, Why, N), N >= 100000.
large_addend(Sum, Why, N) :- addend(Sum, Why, N), N <= -100000.
running_total(Sum, 0, @calculate(Small, plus, 0)) :- summing(Sum), Small = #sum { N, Why : small_addend(Sum, Why, N) }.
running_total(Sum, I + 1, @calculate(Before, plus, N)) :- running_total(Sum, I, Before), large_addend(Sum, Why, N),
    I = #count { Other : large_addend(Sum, Other, _), Other < Why }.
total(Sum, N) :- running_total(Sum, I, N), I = #count { Why : large_addend(Sum, Why, _) }.

% Bags: collected(Name, Bag) holds each part(Name, Why, Key, N).

part_number(Name, I, Key, N) :- part(Name, Why, Key, N),
    I = #count { OtherWhy, OtherKey : part(Name, OtherWhy, OtherKey, _), (OtherWhy, OtherKey) < (Why, Key) }.
collected_to(Name, 0, bag) :- part(Name, _, _, _).
collected_to(Name, I + 1, @bag_add(Bag, Key, N)) :- collected_to(Name, I, Bag), part_number(Name, I, Key, N).
collected(Name, Bag) :- collected_to(Name, I, Bag), not part_number(Name, I, _, _).
