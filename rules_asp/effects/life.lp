% 119  Life, and 104  winning and losing.

aims(C, Players) :- do(C, (gain_life(Players, _); lose_life(Players, _); set_life(Players, _))).
measures(C, Amount) :- do(C, (gain_life(_, Amount); lose_life(_, Amount))).
proposed(0, ev(gain_life, none, Player, N, by_effect)) :- do(C, gain_life(Players, Amount)), aimed(C, Players, Player),
    measure(C, Amount, N).
proposed(0, ev(lose_life, none, Player, N, by_effect)) :- do(C, lose_life(Players, Amount)), aimed(C, Players, Player),
    measure(C, Amount, N).

% 119.5  Setting a life total gains or loses the difference.
wants_amount(C, Amount) :- do(C, set_life(_, Amount)).
life_gap(Player, Life, New) :- do(C, set_life(Players, Amount)), aimed(C, Players, Player), amount(C, Amount, New),
    life_total(Player, Life).
proposed(0, ev(gain_life, none, Player, @calculate(New, minus, Life), by_effect)) :- life_gap(Player, Life, New),
    @compare(New, Life) > 0.
proposed(0, ev(lose_life, none, Player, @calculate(Life, minus, New), by_effect)) :- life_gap(Player, Life, New),
    @compare(New, Life) < 0.

gains((Why, Source, N), Player, @calculate(N, times, Times)) :- happens(Why, ev(gain_life, Source, Player, N, _), Times).
adjust(gain(Why), (life(Player, tally); this_turn(Player, life_gained, tally)), N) :- gains(Why, Player, N).
adjust(loss(Why), life(Player, tally), -N) :- happens(Why, ev(lose_life, _, Player, N, _), _).
adjust(Why, this_turn(Player, life_lost, tally), N) :- happens(Why, ev(lose_life, _, Player, N, _), _).

% 104.2b, 104.3e  An effect may say that a player wins, or loses.
aims(C, Players) :- do(C, (win(Players); lose(Players))).
proposed(0, ev(win_game, none, Player, 1, by_effect)) :- do(C, win(Players)), aimed(C, Players, Player).
proposed(0, ev(lose_game, none, Player, 1, by_effect)) :- do(C, lose(Players)), aimed(C, Players, Player).
leaves_game(Player) :- happens(_, ev(lose_game, _, Player, _, _), _).
leaves_game(Other) :- happens(_, ev(win_game, _, Player, _, _), _), in_game(Other), Other != Player.
add(lost(Player)) :- leaves_game(Player).
next(7, do(game, depart)) :- leaves_game(_).

% 104.1  Once the game is over, nothing more happens.
halt :- do(game, depart), game_over.
next(10, do(game, tidy)) :- do(game, depart), game_over.

% 800.4a  Otherwise, what the player owns leaves the game, and their abilities on the stack cease to exist.
departed(Player) :- do(game, depart), not game_over, lost(Player).
ready(0, ev(move, none, Object, 1, path(Zone, away, plainly)), 1) :- departed(Player), owner(Object, Player), zone(Object, Zone).
forget(Item) :- departed(Player), bound(Item, you, Player), ability_on_stack(Item, _, _, _).

% 725.4  The crown passes to the active player, or the next in turn.
del(mark(Player, monarch)) :- departed(Player), mark(Player, monarch).
add(mark(Heir, monarch)) :- departed(Player), mark(Player, monarch), in_game(Heir), turn_index(Heir, Index);
    Index <= Other : in_game(Any), turn_index(Any, Other).

% 725  The monarch.
aims(C, Players) :- do(C, become_monarch(Players)).
add(mark(Player, monarch)) :- do(C, become_monarch(Players)), aimed(C, Players, Player).
del(mark(Old, monarch)) :- do(C, become_monarch(Players)), aimed(C, Players, _), mark(Old, monarch).

% 114  Emblems.
aims(C, Players) :- do(C, emblem(Players, _)).
new_emblem(o(new("Emblem", Seat), Now), Player, Abilities) :- do(C, emblem(Players, Abilities)), aimed(C, Players, Player),
    seat(Player, Seat), now(Now).
add((zone(Emblem, command); owner(Emblem, Player); mark(Emblem, emblem); token(Emblem); timestamp(Emblem, Now);
    face(Emblem, token(and(name("Emblem"), Abilities))))) :- new_emblem(Emblem, Player, Abilities), now(Now).
renew(Emblem) :- new_emblem(Emblem, _, _).
