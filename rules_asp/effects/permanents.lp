% Changes of status.

% 701.26  Only an untapped permanent can be tapped, and only a tapped one untapped.
acts_on(C, F) :- do(C, (tap(F); untap(F))).
proposed(0, ev(tap, none, X, 1, by_effect)) :- do(C, tap(F)), aimed(C, F, X), zone(X, battlefield), not tapped(X).
proposed(0, ev(untap, none, X, 1, by_effect)) :- do(C, untap(F)), aimed(C, F, X), zone(X, battlefield), tapped(X).
falls_short :- do(C, tap(F)), aimed(C, F, X), tapped(X).
falls_short :- do(C, untap(F)), aimed(C, F, X), not tapped(X).
add(tapped(X)) :- do(C, tap(F)), aimed(C, F, X), zone(X, entering).
del(tapped(X)) :- do(C, untap(F)), aimed(C, F, X), zone(X, entering).
add(tapped(X)) :- happens(_, ev(tap, _, X, _, _), _).
del(tapped(X)) :- happens(_, ev(untap, _, X, _, _), _).

% 701.27  Only a double-faced permanent transforms.
acts_on(C, F) :- do(C, transform(F)).
two_faced(X) :- aimed(_, _, X), face(X, Face), layout(Face, (transform; modal)).
two_faced(X) :- aimed(_, _, X), face(X, predefined("Incubator")).
proposed(0, ev(transform, none, X, 1, by_effect)) :- do(C, transform(F)), aimed(C, F, X), zone(X, battlefield), two_faced(X),
    not face_down(X).
add(transformed(X)) :- happens(_, ev(transform, _, X, _, _), _), not transformed(X).
del(transformed(X)) :- happens(_, ev(transform, _, X, _, _), _), transformed(X).

% 708.8  Turning face up.
acts_on(C, F) :- do(C, turn_face_up(F)).
proposed(0, ev(face_up, none, X, 1, by_effect)) :- do(C, turn_face_up(F)), aimed(C, F, X), zone(X, battlefield), face_down(X).
del((face_down(X); mark(X, manifested))) :- happens(_, ev(face_up, _, X, _, _), _).

% 613.7e to 613.7g  Each of these gives a new timestamp.
restamped(X) :- happens(_, (ev(transform, _, X, _, _); ev(face_up, _, X, _, _)), _).
restamped(X) :- attaches(X, _).
renew(X) :- restamped(X).
forget(timestamp, X) :- restamped(X).
add(timestamp(X, Now)) :- restamped(X), now(Now).

% 701.3  Attaching does nothing if it can't be attached there.
aims(C, (F; To)) :- do(C, attach(F, To)).
weighs_attachments :- do(_, attach(_, _)).
could_attach(X, Host) :- do(C, attach(F, To)), aimed(C, F, X), aimed(C, To, Host), may_hold(X, Host).
falls_short :- do(_, attach(_, _)), not could_attach(_, _).
attaches(X, Host) :- could_attach(X, Host), not attached(X, Host), not several_hosts.

% 301.5c, 303.4d  If it would be attached to several, its controller chooses one.
several_hosts :- could_attach(X, One), could_attach(X, Other), One < Other.
several_hosts :- could_attach(_, Host), count(Host, _).
next((10, X), do(with(C, each, X), then(pick(host, controller_of(each), exactly(1), To), attach(each, picked(host))))) :-
    several_hosts, do(C, attach(_, To)), could_attach(X, _).
forget(attached, X) :- attaches(X, _).
add(attached(X, Host)) :- attaches(X, Host).
