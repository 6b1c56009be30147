% Which static abilities and lasting effects there are: says(Context, Condition, Timestamp, Static).

gathering :- do(game, (layers; stats; statics; more_layers(_))).

% 113.6  An ability works on the battlefield, unless it says otherwise. 604.3  A defining one works anywhere.
elsewhere(Object, Line, in_zone(Zone, Static)) :- gathering, is(Object, static(Line, in_zone(Zone, Static))).
elsewhere(Object, Line, anywhere(Static)) :- gathering, is(Object, static(Line, anywhere(Static))).
elsewhere(Object, Line, defining(Definition)) :- gathering, is(Object, static(Line, defining(Definition))).
works(Object, Line, Static) :- gathering, is(Object, static(Line, Static)), zone(Object, (battlefield; entering)),
    not elsewhere(Object, Line, Static).
works(Object, Line, Static) :- elsewhere(Object, Line, in_zone(Zone, Static)), zone(Object, Zone).
works(Object, Line, Static) :- elsewhere(Object, Line, anywhere(Static)), zone(Object, _).
works(Object, Line, defining(Definition)) :- elsewhere(Object, Line, defining(Definition)), zone(Object, _).

% 114.4  An emblem's abilities work in the command zone.
works(Object, Line, Static) :- gathering, is(Object, static(Line, Static)), mark(Object, emblem).

% 613.7a  A granted ability is as late as the effect that granted it, or as its object.
ability_time(Object, Line, Time) :- works(Object, Line, _),
    Time = #max { n(0); Since : is(Object, since(Since)); Granted : works(Object, via(Granted, By, N), _),
    Line = via(Granted, By, N) }.

says(of(Object, Line), true, Time, Static) :- works(Object, Line, Static), ability_time(Object, Line, Time).
says(Effect, true, Effect, Static) :- gathering, lasting(Effect, _, Static).
says(C, Condition, Time, Part) :- says(C, Condition, Time, (and(Part, _); and(_, Part))).
says(C, Condition, Time, Static) :- says(C, true, Time, while(Condition, Static)).
says(C, and(Outer, Condition), Time, Static) :- says(C, Outer, Time, while(Condition, Static)), Outer != true.
