% Effects that would do just the same to these events are twins, and only the first is put in the table.

feature(J, kind(Kind)) :- serving(W, J), watch(W, Kind).
feature(J, keys(Keys)) :- serving(W, J), keys(W, Keys).
feature(J, demands(Qualifier)) :- serving(W, J), demands(W, Qualifier), not always_met(Qualifier).
feature(J, subject(X)) :- serving(W, J), subject_fits(W, X).
feature(J, actor(X)) :- serving(W, J), any_actor(W), pending(_, ev(_, X, _, _, _), _).
feature(J, actor(X)) :- serving(W, J), actor_fits(W, X), pending(_, ev(_, X, _, _, _), _).
feature(J, way(V, Operation)) :- way_number(J, V, Operation, _).
feature(J, only(J)) :- tracked_way(J, _).
feature(J, only(J)) :- serving(One, J), serving(Other, J), One < Other.
always_met(Trait) :- screening, Trait = (combat; noncombat; for_mana; by_effect); trait(Event, Trait) : pending(_, Event, _).
serving(W, J) :- in_play(W), belongs(W, Effect), number(Effect, J).

lacks_feature(J, Other) :- feature(Other, Feature), number(_, J), not feature(J, Feature).
same_as(J, Other) :- number(_, J), number(_, Other), Other < J, not lacks_feature(J, Other), not lacks_feature(Other, J).
given(2, twin(J, First)) :- same_as(J, First), not same_as(First, _).
has_twin(W) :- serving(W, J), same_as(J, _).
