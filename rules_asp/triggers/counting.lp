% Abilities that keep count.

% 603.2  "For the first time each turn" counts occurrences, whether or not the ability triggered on them.
counted_for(sub(C, on(Trigger, Key)), Thing) :- fired(sub(C, on(Trigger, Key)), _),
    listens_for(Trigger, first_each_turn(Role, _)), ref(sub(C, on(Trigger, Key)), Role, Thing).
not_the_first(sub(of(Source, Line), Tag)) :- counted_for(sub(of(Source, Line), Tag), Thing),
    this_turn(Thing, first_time(Source, Line), _).
not_the_first(sub(C, Tag)) :- counted_for(sub(C, Tag), Thing), counted_for(sub(C, Earlier), Thing), Earlier < Tag.
stifled(Occasion) :- not_the_first(Occasion).
add(this_turn(Thing, first_time(Source, Line), 1)) :- counted_for(sub(of(Source, Line), _), Thing).

% A permanent that entered this turn has not seen all of the turn, unless the turn's tally shows that this was the first.
shown_first(Occasion) :- counted_for(Occasion, _), ref(Occasion, cause, Kind), tallied_as(Kind, Role, Tally),
    ref(Occasion, Role, Player), ref(Occasion, that_much, N), this_turn(Player, Tally, N).
tallied_as(gain_life, subject, life_gained). tallied_as(lose_life, subject, life_lost). tallied_as(cast, actor, spells_cast).
unmodelled(of(Source, Line), triggers) :- triggers(sub(of(Source, Line), on(Trigger, Key)), _),
    counted_for(sub(of(Source, Line), on(Trigger, Key)), _), sick(Source), not mark(Source, older),
    not listens_for(Trigger, on(_, _, self, _)), not shown_first(sub(of(Source, Line), on(Trigger, Key))).

% 603.2h  "Do this only once each turn". 608.2  "The second time this ability has resolved this turn".
adjust(0, this_turn(Self, uses(Line), tally), 1) :- do(C, count_use(self)), ref(C, self, Self), ref(C, line, Line).
amount(C, uses(self), N) :- wants_amount(C, uses(self)), ref(C, self, Self), ref(C, line, Line),
    N = #max { 0; Some : this_turn(Self, uses(Line), Some) }.

% 700.2  "Choose one that hasn't been chosen".
range(C, unused_mode(Duration), 1, 1) :- wants_range(C, unused_mode(Duration)).
spends_mode(Self, mode_chosen(Line, N), Duration) :- do(C, choose_modes(unused_mode(Duration), _)), in_mode(N),
    ref(C, self, Self), ref(C, line, Line).
add(this_turn(Self, Mode, 1)) :- spends_mode(Self, Mode, end_of_turn).
add(record(Self, Mode, 1)) :- spends_mode(Self, Mode, forever).
illegal("700.2", "that mode has already been chosen", ()) :- spends_mode(Self, Mode, _), this_turn(Self, Mode, _).
illegal("700.2", "that mode has already been chosen", ()) :- spends_mode(Self, Mode, _), record(Self, Mode, _).

% 700.2  A condition may allow more modes.
wants_condition(C, Condition) :- wants_range(C, more_if(Condition, _, _)).
range(C, more_if(Condition, Least, Most), Least, Most) :- wants_range(C, more_if(Condition, Least, Most)), holds(C, Condition).
range(C, more_if(Condition, Least, Most), 1, 1) :- wants_range(C, more_if(Condition, Least, Most)), not holds(C, Condition).
