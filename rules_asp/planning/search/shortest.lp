% What a "no" lacks: as little of the bills as can be is left short, rather of a later bill, and rather generic mana.

otherwise(Way, Want, short) :- settles(Way, _), asks(Way, Want, N), N > 0, symbol(Want).
#minimize { 1@3, Way, Want, I : uses(Way, _, Want, short, I) }.
#minimize { 1@2, Way, Want, I : uses(Way, _, Want, short, I), settles(Way, Bill), due(Later, _), Bill < Later }.
#minimize { 1@1, Way, Want, I : uses(Way, _, Want, short, I), Want != generic }.
