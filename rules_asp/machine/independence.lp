% When simultaneous events have too many combinations of results, a few are played to see whether they are independent.
% That shows nothing if some text could respond to one particular combination, as a threshold or a pair of effects can.

hangs_in_balance(Object) :- do(game, weigh_independence), varies(ev(_, _, Object, _, _)), face(Object, _).
sustains(Object) :- hangs_in_balance(Object), is(Object, static(_, Text)), @mentions(Text, (affect, cant)) = 1.
entangled :- sustains(One), sustains(Other), One < Other.

standing_text(Text) :- hangs_in_balance(_), is(Object, static(_, Text)), zone(Object, battlefield).
standing_text(Text) :- hangs_in_balance(_), lasting(_, _, Text).
entangled :- standing_text(Text), @mentions(Text, while) = 1, @mentions(Text, (affect, cant)) = 1,
    @mentions(Text, (compare, some, no)) = 1.

entangled :- do(game, weigh_independence), is(Object, triggered(_, Trigger, Effect)), zone(Object, battlefield),
    @mentions(Trigger, (state, move, damage, counters, lose_life)) = 1, @mentions((Trigger, Effect), (compare, some, no)) = 1.
