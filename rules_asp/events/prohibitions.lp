% 101.2  "Can't" wins. A task that checks(Kind) learns which of its events are forbidden(Event).

concerns(Kind) :- checks(Kind).
watches(ban(C), C, Pattern) :- checks(_), in_force(C, cant(Pattern)).
bans(W) :- belongs(W, ban(_)).
forbidden(Event) :- bans(W), matches(W, Event, _).

% An unmodelled line could forbid or replace any such event that involves the things it names.
watches(unknown_rule(C), C, (on(Kind, F, anything, always); on(Kind, anything, F, always))) :- checks(_),
    in_force(C, unmodelled(Kind, F)).
clouds_event(W, C, Kind) :- belongs(W, unknown_rule(C)), watch(W, Kind).
unmodelled(C, Kind) :- clouds_event(W, C, Kind), matches(W, _, _), not only_supposed.

% Or it could change how some instruction is followed.
follows_instruction(searching) :- do(_, search(_, _, _, _)).
follows_instruction(proliferating) :- do(_, proliferate).
follows_instruction(copying_spells) :- do(_, (copy_spell(_, _); copy_spell_retarget(_))).
follows_instruction(chance) :- do(_, (flip_coin(_, _); roll_die(_, _))).
follows_instruction(paying_life) :- do(_, pay_life(_, _)).
unmodelled(C, Topic) :- follows_instruction(Topic), in_force(C, unmodelled(Topic, _)).
