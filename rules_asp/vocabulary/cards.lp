% The terms that cards compile to. term(Sort, Shape, English) declares one: Shape names the sort of each
% argument, and English prints it back, with {0} for the first argument. The sorts `number` and `text`
% are integers and strings; also(Sort, Other) lets every term of sort Other stand as a Sort.
%
% The card index gives:
%   printed(Face, Property)   Face is card("Name"), or back("Name") for a second face or half
%   layout(Face, Layout)      on the first face of a card that has two
%   identity(Face, Color)     on the first face: the color identity of the whole card (903.4)

term(layout, transform, "transforming").
term(layout, modal, "modal double-faced").
term(layout, split, "split").
term(layout, adventure, "with a spell as its second part").
term(layout, other, "with a second part that is not modelled").

% Characteristics. A power or toughness of * is 0 here, and a defining ability sets it.
term(property, name(text), "{0}").
term(property, symbol(symbol, number), "{1} × {0}").                      % of the mana cost; {0} is symbol(generic, 0)
term(property, mana_value(number), "mana value {0}").
term(property, color(color), "{0}").
term(property, supertype(supertype), "{0}").
term(property, type(card_type), "{0}").
term(property, subtype(card_type, text), "{1}").                          % instant stands for the spell types
term(property, power(number), "power {0}").
term(property, toughness(number), "toughness {0}").
term(property, loyalty(number), "loyalty {0}").
term(property, defense(number), "defense {0}").
also(property, ability).
term(properties, and(properties, properties), "{0}, {1}").
also(properties, property).

% Abilities. The number is the line of the rules text, from 1; a line may give several terms.
term(ability, keyword(keyword), "{0}").
term(ability, numbered(number, keyword), "{1}").                          % a keyword that is or has an activated or triggered ability
term(ability, static(number, static), "{1}").
term(ability, triggered(number, trigger, effect), "{1}: {2}").
term(ability, activated(number, cost, effect), "{1}: {2}").
term(ability, spell(number, effect), "{1}").                              % one for the whole face

term(color, w, "white"). term(color, u, "blue"). term(color, b, "black").
term(color, r, "red"). term(color, g, "green").
term(mana_type, c, "colorless").
also(mana_type, color).

term(symbol, generic, "generic").
term(symbol, x, "X").
term(symbol, snow, "snow").
term(symbol, two, "two generic").                                         % only inside either
term(symbol, life, "2 life").                                             % only inside either
term(symbol, either(symbol, symbol), "{0} or {1}").
also(symbol, mana_type).

term(supertype, basic, "basic"). term(supertype, legendary, "legendary").
term(supertype, snow, "snow"). term(supertype, world, "world").
term(card_type, artifact, "artifact"). term(card_type, battle, "battle").
term(card_type, creature, "creature"). term(card_type, enchantment, "enchantment").
term(card_type, instant, "instant"). term(card_type, kindred, "kindred"). term(card_type, land, "land").
term(card_type, planeswalker, "planeswalker"). term(card_type, sorcery, "sorcery").

term(zone, battlefield, "the battlefield"). term(zone, hand, "a hand"). term(zone, library, "a library").
term(zone, graveyard, "a graveyard"). term(zone, exile, "exile"). term(zone, command, "the command zone").
term(zone, stack, "the stack").

term(step, untap, "untap step"). term(step, upkeep, "upkeep"). term(step, draw, "draw step").
term(step, main1, "first main phase"). term(step, begin_combat, "beginning of combat").
term(step, attackers, "declare attackers step"). term(step, blockers, "declare blockers step").
term(step, combat_damage, "combat damage step"). term(step, end_combat, "end of combat").
term(step, main2, "second main phase"). term(step, end, "end step"). term(step, cleanup, "cleanup step").

term(counter, pt(number, number), "{0}/{1}").                             % +1/+1 is pt(1, 1)
also(counter, text).                                                      % "charge", "poison", "energy", "first strike"
term(counter_kind, any, "any kind of").
also(counter_kind, counter).

% What a token is made as.
term(token, token(properties), "{0} token").                              % with its name, also when its subtypes give it
term(token, predefined(text), "{0} token").                               % one of those in predefined_tokens.lp
term(token, copy_of(things, exceptions), "token copy of {0}{1}").
term(token, sized(amount, amount, token), "{0}/{1} {2}").                 % the inner token is 0/0
term(exceptions, none, "").
term(exceptions, except(modification), ", except that it {0}").
