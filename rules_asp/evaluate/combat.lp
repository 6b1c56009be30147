% What combat means to a filter.

% 509.1h  An attacker stays blocked even when its blockers are gone.
blocked(Attacker) :- mark(Attacker, blocked), attacking(Attacker, _).

% 508.5, 310.9d  The defending player is the one attacked, the planeswalker's controller, or the battle's protector.
defends_against(p(Name), Attacker) :- attacking(Attacker, p(Name)).
defends_against(Player, Attacker) :- attacking(Attacker, Battle), protector(Battle, Player).
defends_against(Player, Attacker) :- attacking(Attacker, Walker), controller(Walker, Player), not protector(Walker, _).
defends_against(Player, Attacker) :- attacking(Attacker, nothing), mark(Attacker, opposed_by(Player)).
