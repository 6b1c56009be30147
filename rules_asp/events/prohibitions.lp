% 101.2  "Can't" wins. A task that checks(Kind) learns which of its events are forbidden(Event).

concerns(Kind) :- checks(Kind).
watches(ban(C), C, Pattern) :- checks(_), in_force(C, cant(Pattern)).
bans(W) :- belongs(W, ban(_)).
forbidden(Event) :- bans(W), matches(W, Event, _).

% An unmodelled line could forbid or replace any such event that involves the things it names.
watches(unknown_rule(C), C, (on(Kind, F, anything, always); on(Kind, anything, F, always))) :- checks(_), in_force(C, unmodelled(Kind, F)).
clouds_event(W, C, Kind) :- belongs(W, unknown_rule(C)), watch(W, Kind).
unmodelled(C, Kind) :- clouds_event(W, C, Kind), matches(W, _, _), not only_supposed.
