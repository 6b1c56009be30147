% An action's `leaving` keeps only the lines in which its player's pool is then exactly that.

add(action(pool_of(Player))) :- action(leaving), acting(Player).
action_is_over :- action(leaving), quiet(hold).
action_is_over :- action(leaving), quiet(all), not stacked(_, _).
left_to(Player) :- action_is_over, action(pool_of(Player)).
left_to(Player) :- action_is_over, active(Player), not action(pool_of(_)).
leaves_other_mana(Player) :- left_to(Player), pool(Player, Type, N), not action(leaving(Type, N)).
leaves_other_mana(Player) :- left_to(Player), action(leaving(Type, N)), not pool(Player, Type, N).
illegal("106.4", "that does not leave {} with the mana that `leaving` names", (Player,)) :- leaves_other_mana(Player).
