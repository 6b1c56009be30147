% 603  The triggered abilities in the game: trigger(Context, Trigger, Effect).

lists_triggers :- do(game, (listen; collect)).
trigger(of(Object, Line), Trigger, Effect) :- lists_triggers, is(Object, triggered(Line, Trigger, Effect)).
trigger(Id, Trigger, Effect) :- lists_triggers, delayed(Id, _, Trigger, Effect).

% 725.2  The monarch draws in their end step, and loses the crown to combat damage.
trigger(by(Player), on(step, anything, you, during(end)), draw(you, 1)) :- lists_triggers, mark(Player, monarch).
trigger(by(Player), on(damage, type(creature), you, combat), become_monarch(controller_of(actor))) :- lists_triggers,
    mark(Player, monarch).

% 728.1  Rad counters mill in the first main phase, and each nonland card costs a life and a counter.
irradiated(Player) :- lists_triggers, counters(Player, "rad", _), in_game(Player).
trigger(by(Player), provided(compare(counters_on("rad", you), ge, 1), on(step, anything, you, during(main1))),
    then(mill(you, counters_on("rad", you)), then(lose_life(you, count(and(those, non(type(land))))),
    remove_counters(you, "rad", count(and(those, non(type(land)))))))) :- irradiated(Player).

% A permanent whose abilities are in doubt could have any trigger.
unmodelled(Line, abilities) :- do(game, listen), unsure(Object, Line, abilities), zone(Object, battlefield).

add(listener(C, Trigger)) :- do(game, listen), trigger(C, Trigger, _), Trigger != never.
unwraps(Trigger) :- do(game, listen), trigger(_, Trigger, _).
listens_for(Trigger, Trigger) :- unwraps(Trigger).
listens_for(Trigger, Part) :-
    listens_for(Trigger, (batched(Part); each_unit(Part); per(_, Part); provided(_, Part); whilst(_, Part); once_a_turn(Part))).
listens_for(Trigger, Part) :-
    listens_for(Trigger, (in_zone(_, Part); first_each_turn(_, Part); either(Part, _); either(_, Part))).

% 714.2b  A chapter ability triggers as lore counters reach its number.
listens_for(Trigger, on(counters, anything, self, of_kind("lore"))) :- listens_for(Trigger, chapter(_)).

% 603.10a  Abilities that trigger on leaving the battlefield or a graveyard, or on a sacrifice, look back in time.
looking_back(on(move, Actor, Subject, Qualifier)) :- listens_for(_, on(move, Actor, Subject, Qualifier)),
    @mentions((Subject, Qualifier), (battlefield, sacrificed)) = 1, @mentions(Qualifier, not_from) = 0.
looking_back(on(move, Actor, Subject, from(graveyard))) :- listens_for(_, on(move, Actor, Subject, from(graveyard))).
looking_back(on(move, Actor, Subject, and(from(graveyard), More))) :-
    listens_for(_, on(move, Actor, Subject, and(from(graveyard), More))).

add(heard(Kind)) :- do(game, listen), listens_for(_, on(Kind, Actor, Subject, Qualifier)),
    not looking_back(on(Kind, Actor, Subject, Qualifier)).
add(heard(leaving)) :- do(game, listen), looking_back(_).

% A trigger that refers to the objects in its event needs alike tokens one by one.
add(heard(singly(Kind))) :- do(game, listen), trigger(_, Trigger, Effect), listens_for(Trigger, on(Kind, Actor, Subject, _)),
    Subject != self, Actor != self, @mentions((Trigger, Effect), (subject, actor)) = 1, @mentions(Trigger, batched) = 0.
