% 111.10  The predefined tokens.

predefined_token(predefined(Name), and(name(Name),
    and(type(artifact), and(subtype(artifact, Name), activated(1, Cost, Effect))))) :-
    worn(predefined(Name)), artifact_token(Name, Cost, Effect).

artifact_token("Treasure", and(tap_self, give(sacrifice, 1, self)), add_mana(you, one_type(any_color, 1))).
artifact_token("Food", and(mana(generic, 2), and(tap_self, give(sacrifice, 1, self))), gain_life(you, 3)).
artifact_token("Gold", give(sacrifice, 1, self), add_mana(you, one_type(any_color, 1))).
artifact_token("Clue", and(mana(generic, 2), give(sacrifice, 1, self)), draw(you, 1)).
artifact_token("Blood", and(mana(generic, 1), and(tap_self, and(give(discard, 1, zone(hand)), give(sacrifice, 1, self)))),
    draw(you, 1)).
artifact_token("Powerstone", tap_self,
    add_mana(you, restricted(or(spells(type(artifact)), or(abilities(anything), other_costs)), one_type(c, 1)))).
artifact_token("Vibranium", Cost, Effect) :- artifact_token("Powerstone", Cost, Effect).
artifact_token("Incubator", mana(generic, 2), transform(self)).
artifact_token("Map", and(mana(generic, 1), and(tap_self, and(give(sacrifice, 1, self), as_sorcery))), unknown).
artifact_token("Junk", and(tap_self, and(give(sacrifice, 1, self), as_sorcery)),
    then(top_cards(1, you, 1), then(move(picked(1), exile), lasting(end_of_turn, may_play(you, those, play))))).
artifact_token("Lander", and(mana(generic, 2), and(tap_self, give(sacrifice, 1, self))),
    then(search(1, you, up_to(1), and(zone(library), and(owned_by(you), and(supertype(basic), type(land))))),
    then(put_onto_battlefield(picked(1), tapped), shuffle(you)))).
artifact_token("Mutagen", and(mana(generic, 1), and(tap_self, and(give(sacrifice, 1, self), as_sorcery))),
    targeting(1, exactly(1), and(zone(battlefield), type(creature)), put_counters(target(1), pt(1, 1), 1))).
predefined_token(predefined("Vibranium"), keyword(indestructible)) :- worn(predefined("Vibranium")).
predefined_token(back("Incubator"), and(name("Phyrexian Token"), and(type(artifact), and(type(creature),
    and(subtype(creature, "Phyrexian"), and(power(0), toughness(0))))))) :- worn(back("Incubator")).

predefined_token(predefined("Walker"), and(name("Walker"), and(type(creature), and(subtype(creature, "Zombie"),
    and(color(b), and(power(2), toughness(2))))))) :- worn(predefined("Walker")).
predefined_token(predefined("Shard"), and(name("Shard"), and(type(enchantment), and(subtype(enchantment, "Shard"),
    activated(1, and(mana(generic, 2), give(sacrifice, 1, self)), then(scry(you, 1), draw(you, 1))))))) :-
    worn(predefined("Shard")).

predefined_token(predefined(Token), and(name(Name),
    and(type(enchantment), and(subtype(enchantment, "Aura"), and(subtype(enchantment, "Role"),
    and(keyword(enchant(and(zone(battlefield), type(creature)))), static(1, affect(host, Modification)))))))) :-
    worn(predefined(Token)), role(Token, Name, Modification).

role("Cursed Role", "Cursed", and(base(power, 1), base(toughness, 1))).
role("Monster Role", "Monster", and(boost(1, 1), add(keyword(trample)))).
role("Royal Role", "Royal", and(boost(1, 1), add(keyword(ward(mana(generic, 1)))))).
role("Sorcerer Role", "Sorcerer", and(boost(1, 1), add(triggered(1, on(attack, anything, self, always), scry(you, 1))))).
role("Virtuous Role", "Virtuous", boost(N, N)) :- N = count(and(zone(battlefield), and(type(enchantment), controlled_by(you)))).
role("Wicked Role", "Wicked", boost(1, 1)).
role("Young Hero Role", "Young Hero", add(triggered(1,
    provided(compare(own(toughness), le, 3), on(attack, anything, self, always)), put_counters(self, pt(1, 1), 1)))).
predefined_token(predefined("Wicked Role"),
    triggered(2, on(move, anything, self, and(from(battlefield), to(graveyard))), lose_life(opponent, 1))) :-
    worn(predefined("Wicked Role")).
