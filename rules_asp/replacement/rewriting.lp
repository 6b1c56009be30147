% 616.1f  What each effect that now applies would make of each event. The engine walks this table
% until no effect is left, spending each effect's uses (614.5) in the order of rank (616.1a to 616.1e).

event(Event) :- numbered_event(_, Event).
resting(W) :- idle(J), serves(W, J).
orders(I, Player) :- numbered_event(I, ev(_, _, Subject, _, _)), answers_for(Subject, Player).

% 614.17c  What can't happen is not replaced. 614.17d  A permanent enters without the counters that it can't have.
banned_keys(Event, Keys) :- numbered_event(_, Event), bans(W), matches(W, Event, _), watch(W, Kind), bag_kind(Kind),
    keys(W, Keys).
cancelled(Event) :- numbered_event(_, Event), bans(W), matches(W, Event, _), watch(W, Kind), not bag_kind(Kind).
forced(I, nothing) :- numbered_event(I, Event), cancelled(Event).
first_ban(I, Event, Keys) :- numbered_event(I, Event), banned_keys(Event, Keys), not cancelled(Event);
    Keys <= Other : banned_keys(Event, Other).
trimmed(I, ev(K, A, S, @bag_map(Bag, Keys, set_to, 0), D)) :- first_ban(I, ev(K, A, S, Bag, D), Keys).
forced(I, Event) :- trimmed(I, Event), not empty(Event).
forced(I, nothing) :- trimmed(I, Event), empty(Event).

% applicable(EventNumber, Effect, Way, Event, Keys, Size, Operation)
applicable(I, J, V, Event, Keys, Size, Operation) :- numbered_event(I, Event), matches(W, Event, Size), not forbidden(Event),
    serves(W, J), keys(W, Keys), operation(J, V, Operation).

% becomes(EventNumber, Effect, Way, NewEvent)
becomes(I, J, V, Event) :- applicable(I, J, V, Event, _, _, keep).
becomes(I, J, V, nothing) :- applicable(I, J, V, _, _, _, cancel).
becomes(I, J, V, paused(Event)) :- applicable(I, J, V, Event, _, _, pause).
becomes(I, J, V, ev(K, A, X, N, D)) :- applicable(I, J, V, ev(K, A, _, N, D), _, _, redirect(X)).
becomes(I, J, V, ev(move, A, S, N, path(From, To, How))) :-
    applicable(I, J, V, ev(move, A, S, N, path(From, _, How)), _, _, go_to(To)).
holds_bag(I) :- numbered_event(I, ev(Kind, _, _, _, _)), bag_kind(Kind).
holds_bag(I) :- numbered_event(I, ev(enter, _, _, _, _)).
recount(I, J, V, Event, Operation, By) :- applicable(I, J, V, Event, _, _, calculate(Operation, By)), not holds_bag(I).
reckons(N, Operation, By) :- recount(_, _, _, ev(_, _, _, N, _), Operation, By).
becomes(I, J, V, ev(K, A, S, New, D)) :- recount(I, J, V, ev(K, A, S, N, D), Operation, By), reckoned(N, Operation, By, New).
becomes(I, J, V, ev(K, A, S, @calculate(N, at_most, Room), D)) :- applicable(I, J, V, ev(K, A, S, N, D), _, _, floor(Floor)),
    headroom(Floor, S, Room), N > Room.

% Bags. 614.16  Counters that a replacement effect has touched are put by an effect.
recount_bag(I, J, V, Bag, Keys, Operation, By) :- applicable(I, J, V, ev(_, _, _, Bag, _), Keys, _, calculate(Operation, By)),
    holds_bag(I).
refilled(I, J, V, @bag_map(Bag, Keys, Operation, By)) :- recount_bag(I, J, V, Bag, Keys, Operation, By).
refilled(I, J, V, @bag_add(@bag_map(Bag, Keys, set_to, 0), Key, Size)) :-
    applicable(I, J, V, ev(_, _, _, Bag, _), Keys, Size, become(Key)).
refilled(I, J, V, @bag_add(bag, Type, 1)) :- applicable(I, J, V, _, _, _, just_one(Type)).
refilled(I, J, V, @bag_add(@bag_add(bag, c, Colorless), Type, @calculate(@bag_total(Bag, all), minus, Colorless))) :-
    applicable(I, J, V, ev(_, _, _, Bag, _), _, _, recolor(Type)), Colorless = @bag_total(Bag, bag((c, 1))).
refilled(I, J, V, @bag_add(Bag, Key, N)) :- applicable(I, J, V, ev(_, _, _, Bag, _), _, _, more(Key, N)).
refilled(I, J, V, @bag_add(Bag, Key, Size)) :- applicable(I, J, V, ev(_, _, _, Bag, _), _, Size, as_many_more(Key)).
refilled(I, J, V, @bag_merge(@bag_map(Bag, Keys, set_to, 0), @bag_map(Each, all, times, Size))) :-
    applicable(I, J, V, ev(_, _, _, Bag, _), Keys, Size, one_of_each(Each)).
becomes(I, J, V, ev(K, A, S, Bag, D)) :- refilled(I, J, V, Bag), numbered_event(I, ev(K, A, S, _, D)), K != counters,
    K != lose_mana.
becomes(I, J, V, ev(lose_mana, A, S, Bag, kept(mana(Type, Snow, Restriction)))) :- refilled(I, J, V, Bag),
    numbered_event(I, ev(lose_mana, A, S, _, mana(Type, Snow, Restriction))).
becomes(I, J, V, ev(counters, A, S, Bag, by_effect)) :- refilled(I, J, V, Bag), numbered_event(I, ev(counters, A, S, _, _)).

becomes(I, J, V, ev(enter, A, S, @bag_merge(Bag, More), entry(From, Tapped))) :-
    applicable(I, J, V, ev(enter, A, S, Bag, entry(From, Tapped)), _, _, enter(unchanged, More)).
becomes(I, J, V, ev(enter, A, S, @bag_merge(Bag, More), entry(From, Posture))) :-
    applicable(I, J, V, ev(enter, A, S, Bag, entry(From, _)), _, _, enter(Posture, More)), Posture != unchanged.

% 615.12  A prevention effect applies to damage that can't be prevented, and prevents none of it.
unpreventable(I) :- numbered_event(I, Event), unpreventing(W), matches(W, Event, _).
prevents(I, J, V, N, @calculate(N, Operation, By)) :- applicable(I, J, V, _, _, N, prevent(Operation, By)), not unpreventable(I).
prevents(I, J, V, N, 0..@calculate(N, at_most, Left)) :- applicable(I, J, V, _, _, N, prevent_some(Left)), not unpreventable(I),
    Left < 1000.
prevents(I, J, V, N, 0) :- applicable(I, J, V, _, _, N, (prevent(_, _); prevent_some(_))), unpreventable(I).
too_many("a shield of 1,000 or more, divided among several sources", ()) :- applicable(_, _, _, _, _, _, prevent_some(Left)),
    Left >= 1000.
after_prevention(I, J, V, Some, ev(K, A, S, @calculate(N, minus, Some), D)) :- prevents(I, J, V, N, Some),
    numbered_event(I, ev(K, A, S, N, D)).
lets_by(I, J, V, Some, yes) :- prevents(I, J, V, N, Some), Some < N, not unpreventable(I).
lets_by(I, J, V, Some, no) :- prevents(I, J, V, Some, Some).
lets_by(I, J, V, 0, no) :- prevents(I, J, V, _, 0), unpreventable(I).

% A rider is r(Effect, Way, ev(Kind, Actor, Subject, Size), Prevented, Short): Short says that a shield let some damage by.
comes_to(I, J, V, New, none) :- becomes(I, J, V, New), not tracked(J, V).
comes_to(I, J, V, New, none) :- after_prevention(I, J, V, _, New), not tracked(J, V).
comes_to(I, J, V, New, r(J, V, ev(K, A, S, Size), 0, no)) :- becomes(I, J, V, New), tracked(J, V),
    applicable(I, J, V, ev(K, A, S, _, _), _, Size, _).
comes_to(I, J, V, New, r(J, V, ev(K, A, S, N), Some, Short)) :- after_prevention(I, J, V, Some, New), tracked(J, V),
    lets_by(I, J, V, Some, Short), numbered_event(I, ev(K, A, S, N, _)).

% 614.7a  An event that comes to nothing is gone, and no further effect applies to it.
new_event(Event) :- comes_to(_, _, _, Event, _).
new_event(Event) :- trimmed(_, Event).
empty(ev(K, A, S, bag, D)) :- new_event(ev(K, A, S, bag, D)), K != enter.
empty(ev(K, A, S, N, D)) :- new_event(ev(K, A, S, N, D)), N < 1.
empty(ev(K, A, S, -big(L, Digits), D)) :- new_event(ev(K, A, S, -big(L, Digits), D)).
rewritten(I, J, V, New, Rider) :- comes_to(I, J, V, New, Rider), not empty(New).
rewritten(I, J, V, nothing, Rider) :- comes_to(I, J, V, New, Rider), empty(New).
