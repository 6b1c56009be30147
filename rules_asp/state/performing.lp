% 704.3  The state-based actions that are due happen as one event. Their choices are made first.

performing(Action) :- do(game, perform_checks), due(Action).
del(due(Action)) :- performing(Action).

concerned_in(X) :-
    performing((lose(X); bury(X); destroy(X); sacrifice(X); cancel(X, _); unattach(X); legend_rule(X, _); protect(X))).
concerned_in(X) :- performing(legend_rule(_, Name)), is(X, name(Name)).
wants(C, F) :- do(game, perform_checks), in_force(C, unmodelled(state_checks, F)).
unmodelled(C, state_checks) :- concerned_in(X), in_force(C, unmodelled(state_checks, F)), member(C, F, X).

add(doomed(Object)) :- performing((bury(Object); sacrifice(Object))).
add(mark(Saga, to_sacrifice)) :- performing(sacrifice(Saga)).
forget(attached, Object) :- performing(unattach(Object)).

next((10, Index, Name), do(game, keep_legend(Player, Name))) :- performing(legend_rule(Player, Name)), turn_index(Player, Index).
question(Player, "704.5j", 1, 1) :- do(game, keep_legend(Player, _)).
offer(Object) :- do(game, keep_legend(Player, Name)), is(Object, name(Name)), is(Object, supertype(legendary)),
    is(Object, controller(Player)), zone(Object, battlefield).
add(doomed(Object)) :- do(game, keep_legend(_, _)), offer(Object), not taken(Object).

next((11, Card), do(game, recall(Card))) :- performing(recall(Card)).
del(mark(Card, strayed)) :- performing(recall(Card)).
question(Owner, "903.9a", 1, 1) :- do(game, recall(Card)), owner(Card, Owner).
offer(word(("accept"; "decline"))) :- do(game, recall(_)).
next(10, do(with(game, each, Card), move(each, command))) :- do(game, recall(Card)), pick(word("accept")).
next((12, Object), do(with(game, each, Object), move(each, exile))) :- performing(exile(Object)).

next(13, do(game, propose)) :- performing(destroy(_)).
given(13, proposed(0, ev(destroy, none, Object, 1, by(by_rule, regenerable)))) :-
    performing(destroy(Object)), not due(bury(Object)).
next(14, do(game, take_the_doomed)) :- performing((bury(_); sacrifice(_); legend_rule(_, _); protect(_))).

% 704.8  What left the battlefield is remembered with the counters that it had before they cancelled.
next((15, Object), do(with(game, each, Object), together(remove_counters(each, pt(1, 1), N),
    remove_counters(each, pt(-1, -1), N)))) :- performing(cancel(Object, N)).

next(16, do(game, propose)) :- performing(lose(_)).
given(16, proposed(0, ev(lose_game, none, Player, 1, by_rule))) :- performing(lose(Player)).
