% The facts of a position. A player is p("Name"). An object is o("Id", Incarnation): it becomes a new one
% as it changes zones (400.7). Every moment, and every new incarnation, stack item and lasting effect,
% is numbered n(K) by one clock. A tally that is absent is 0.

#defined seat/2.             % seat(Player, I): turn order, from 0
#defined life/2.             % life(Player, N), a tally
#defined pool/3.             % pool(Player, ManaType, N), a tally
#defined lands_played/2.     % lands_played(Player, N), a tally
#defined lost/1.             % lost(Player): no longer in the game
#defined active/1.           % active(Player)
#defined step/1.             % step(Step)
#defined edition/1.          % edition(2023), only if the scenario says so
#defined now/1.              % now(n(K)): later than every moment in the position

#defined zone/2.             % zone(Object, Zone); an object without one is gone, and only remembered
#defined face/2.             % face(Object, Face): card("Name"), unknown, predefined("Treasure") or token(Properties)
#defined token/1.            % token(Object)
#defined count/2.            % count(Object, N): it stands for N > 1 alike tokens or unknown cards
#defined owner/2.            % owner(Object, Player)
#defined controller/2.       % controller(Object, Player): of a permanent or spell, when last checked
#defined place/2.            % place(Object, N): in a library; the lowest is on top
#defined timestamp/2.        % timestamp(Object, n(K))
#defined tapped/1.           % tapped(Object)
#defined sick/1.             % sick(Object): not controlled since its controller's latest turn began
#defined face_down/1.        % face_down(Object)
#defined transformed/1.      % transformed(Object): its second face or half is the one in use
#defined commander/1.        % commander(Object)
#defined counters/3.         % counters(ObjectOrPlayer, Counter, N), a tally
#defined default_counters/1. % default_counters(Object): the file gave this permanent no `counters` key
#defined damage/2.           % damage(Object, N), a tally
#defined attached/2.         % attached(Object, ObjectOrPlayer)
#defined chosen/2.           % chosen(Object, Text): "red", "Island", "Khans", a card's or player's name
#defined copy/2.             % copy(Object, Face): it is, or entered as, a copy
#defined exiled_with/2.      % exiled_with(Card, Permanent)
#defined protector/2.        % protector(Battle, Player)
#defined attacking/2.        % attacking(Creature, PlayerOrPermanent)
#defined blocking/2.         % blocking(Blocker, Attacker)

% Facts that no key of a scenario holds are saved as they are, under the key that saved(Key, Name, Arity)
% gives, or under `stack` when their first argument is on the stack.

saved(stack, stacked, 2).        % stacked(Item, n(K)): a spell or ability; the latest resolves first, ties in their controller's order
saved(stack, ability_on_stack, 4).  % ability_on_stack(Item, Source, Line, Effect)
saved(stack, waiting, 4).        % waiting(Item, Source, Line, Effect): triggered, and not yet on the stack
saved(stack, copies, 2).         % copies(Item, N): it stands for N > 1 alike triggers
saved(effects, lasting, 3).      % lasting(n(K), Duration, Static)
saved(effects, delayed, 4).      % delayed(n(K), Duration, Trigger, Effect)
saved(effects, bound, 3).        % bound(Context, Name, Value): what an item's or effect's references mean
saved(effects, shield, 2).       % shield(Effect, N): prevention that is left, a tally
saved(effects, special_mana, 3). % special_mana(Player, mana(Type, Snow, Restriction), N): a part of the pool
saved(effects, holder, 2).       % holder(Permanent, Player): its controller but for control-changing effects
saved(effects, mark, 2).         % mark(ObjectOrPlayer, Mark): level(N), kicked, x(N), monarch, ...
saved(effects, record, 3).       % record(ObjectOrPlayer, What, N): a tally for the whole game
saved(effects, was, 2).          % was(Object, Property): last known information
saved(history, this_turn, 3).    % this_turn(ObjectOrPlayer, What, N), a tally
