% 702.131  Ascend, on a permanent at any time, and on a spell as it resolves.
asks_blessing :- do(game, check_permanents).
next(9, do(game, ascend(Player))) :- resolving(Spell, _), is(Spell, keyword(ascend)), is(Spell, controller(Player)),
    is(Spell, type((instant; sorcery))).
ascends(Player) :- do(game, ascend(Player)).
add(mark(Player, blessed)) :- do(game, (check_permanents; ascend(_))), earns_blessing(Player).

% 702.179a  Start your engines! gives a speed of 1.
add(record(Player, speed, 1)) :- do(game, check_permanents), is(Object, keyword(start_your_engines)), zone(Object, battlefield),
    is(Object, controller(Player)), not record(Player, speed, _).

% 702.179d  Once in each of a player's turns, an opponent's loss of life raises it, up to 4.
trigger(by(Player), batched(on(lose_life, anything, opponent, always)), gain_speed) :- lists_triggers, record(Player, speed, N),
    N < 4,
    active(Player), not this_turn(Player, sped_up, _).
speeds_up(Player) :- do(C, gain_speed), ref(C, you, Player), not this_turn(Player, sped_up, _).
adjust(0, (record(Player, speed, tally); this_turn(Player, sped_up, tally)), 1) :- speeds_up(Player).
