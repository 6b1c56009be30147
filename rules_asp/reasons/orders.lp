% One order of the effects on an event. The engine gives the event as retold(Event, Times), and then each
% retold_step(I, Effect, Way, NewEvent, Chooser, Options) and retold_ban(I, Event, NewEvent) in turn.
% A reason's key is (I, Part).

retold_as(I, New) :- explaining, retold_step(I, _, _, New, _, _).
retold_as(I, New) :- explaining, retold_ban(I, _, New).
worded(Event) :- explaining, retold(Event, _).
worded(ev(K, A, S, N, D)) :- retold_as(_, ev(K, A, S, N, D)).

because((0, 0), Rule, "{}{}", (Words, times(Times))) :-
    retold(Event, Times), would_be(Event, Words), event_rule(Event, Rule), not only_supposed.

% 616.1  Who picks the next effect. In 106.7 any order will do, so nobody has to.
applied_by(I, J, V, Source) :- explaining, retold_step(I, J, V, _, _, _), cited(J, Source, _).
because((I, 0), Rule, "{} picks {} from the {} effects that could apply", (Chooser, Source, Options)) :-
    explaining, retold_step(I, J, _, _, Chooser, Options), Options > 1, cited(J, Source, Rule), not only_supposed.

% The rule behind the effect: its own, for one that the rules create, else that of its kind.
intrinsic_words(row("shield", "122.1c", "shield counter"; "stun", "122.1d", "stun counter")) :- explaining.
intrinsic_words(row("finality", "122.1h", "finality counter"; "loyalty", "306.5b", "printed loyalty")) :- explaining.
intrinsic_words(row("defense", "310.4b", "printed defense"; "lore", "714.3a", "first lore counter")) :- explaining.
intrinsic_words(row(commander, "903.9b", "commander rule"; protection, "702.16e", "protection")) :- explaining.
intrinsic_words(row(umbra_armor, "702.89a", "umbra armor"; dredge, "702.52a", "dredge"; flashback, "702.34a", "flashback")) :-
    explaining.
from_rules(I, Rule, say("The {} of {}", (What, Source))) :- applied_by(I, J, _, Source), effect_of(J, of(_, Line), _),
    intrinsic_words(row(Line, Rule, What)).
sort_rule(I, "615.1") :- applied_by(I, J, V, _), operation(J, V, (prevent(_, _); prevent_some(_))).
sort_rule(I, "614.9") :- applied_by(I, J, V, _), operation(J, V, redirect(_)), retold(ev(damage, _, _, _, _), _).
sort_rule(I, "614.10") :- applied_by(I, _, _, _), retold(ev(step, _, _, _, _), _), not does_instead(I).
sort_rule(I, "614.12") :- applied_by(I, _, _, _), retold(ev(enter, _, _, _, _), _).
sort_rule(I, "106.12b") :- applied_by(I, J, _, _), effect_of(J, _, Name), @mentions(Name, for_mana) = 1.
sort_rule(I, "701.19a") :- applied_by(I, J, V, _), extra(J, V, Extra), @mentions(Extra, (regenerate, regenerated)) = 1,
    retold(ev(destroy, _, _, _, _), _).
credited(I, Rule, Words) :- from_rules(I, Rule, Words).
credited(I, Rule, Source) :- applied_by(I, _, _, Source), sort_rule(I, Rule), not from_rules(I, _, _).
credited(I, "614.1", Source) :- applied_by(I, _, _, Source), not sort_rule(I, _), not from_rules(I, _, _).

% What it makes of the event.
event_before(1, Event) :- explaining, retold(Event, _).
event_before(I + 1, Event) :- retold_as(I, Event).
left_alone(I) :- applied_by(I, J, V, _), retold_as(I, Event), event_before(I, Event), not extra(J, V, _).
made_into(I, New) :- applied_by(I, _, _, _), retold_as(I, New), not left_alone(I).
effect_words(I, "leaves that as it is") :- left_alone(I).
effect_words(I, say("turns that into {}", (mana(Bag),))) :- made_into(I, ev(mana, _, _, Bag, _)).
effect_words(I, say("applies: {}", (Words,))) :- made_into(I, ev(K, A, S, N, D)), K != mana, would_be(ev(K, A, S, N, D), Words).
effect_words(I, "applies first, and may change how it enters") :- made_into(I, paused(_)).
effect_words(I, "prevents all of it") :- made_into(I, nothing), sort_rule(I, "615.1").
does_instead(I) :- applied_by(I, J, V, _), operation(J, V, cancel), extra(J, V, Extra), Extra != then(nothing, nothing).
effect_words(I, "regenerates it instead") :- made_into(I, nothing), sort_rule(I, "701.19a").
effect_words(I, "has something else happen instead") :- made_into(I, nothing), does_instead(I), not sort_rule(I, "701.19a").
effect_words(I, "has it skipped") :- made_into(I, nothing), sort_rule(I, "614.10").
effect_words(I, "leaves nothing of it") :- made_into(I, nothing), not sort_rule(I, "615.1"), not sort_rule(I, "614.10"),
    not does_instead(I).
because((I, 1), Rule, "{} {}", (Who, Words)) :- credited(I, Rule, Who), effect_words(I, Words).

% 101.2, 614.17  What can't happen.
checks(Kind) :- explaining, retold_ban(_, ev(Kind, _, _, _, _), _).
event(Event) :- explaining, retold_ban(_, Event, _).
ban_behind(I, C) :- explaining, retold_ban(I, Event, _), matches(W, Event, _), belongs(W, ban(C)).
banned_by(I, Source) :- ban_behind(I, C), ref(C, self, Source).
because((I, 0), "702.12b", "{} is indestructible", (Object,)) :-
    ban_behind(I, game), retold_ban(I, ev(destroy, _, Object, _, _), _).
because((I, 0), "614.17", "{} says that it can't happen", (Source,)) :-
    banned_by(I, Source), retold_ban(I, _, nothing).
because((I, 0), "614.17", "{} forbids a part of that: {}", (Source, Words)) :-
    banned_by(I, Source), retold_ban(I, _, New), would_be(New, Words).
