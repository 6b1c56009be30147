"""How the lines of a face fit together."""

from solver.oracle.characteristics import PrintedFace
from solver.oracle.face import abilities
from solver.terms import show


def compiled(type_line: str, *lines: str, power: str | None = None) -> list[str]:
    face = PrintedFace("Test Piece", "{1}", type_line, "\n".join(lines), power, power)
    return list(map(show, abilities(face)))


def test_reminders_and_deck_rules_give_nothing_but_keep_their_numbers() -> None:
    lines = ("(A reminder.)", "Partner", "{T}: You gain 17 life. (Another.)")
    assert compiled("Artifact", *lines) == ["activated(3,tap_self,gain_life(you,17))"]


def test_anchor_words_gate_abilities_and_their_reach() -> None:
    lines = ("As Test Piece enters, choose Tea or Jam.", "• Tea — You have shroud.", "• Jam — Sing.")
    assert compiled("Enchantment", *lines)[1:] == [
        'static(2,while(chose("Tea"),affect(self,add(static(2,player_has(you,shroud))))))',
        'static(3,while(chose("Jam"),unmodelled(everything,anything)))',
    ]


def test_class_levels() -> None:
    assert compiled("Enchantment — Class", "{G}: Level 2", "You have shroud.") == [
        "activated(1,and(mana(g,1),and(as_sorcery,only_if(level(1)))),set_level(2))",
        "static(2,while(level(2),affect(self,add(static(2,player_has(you,shroud))))))",
    ]


def test_level_bands() -> None:
    band = 'compare(counters_on("level",self),ge,9)'
    assert compiled("Creature — Crab", "LEVEL 9+", "7/8", "Skulk", power="1") == [
        f"static(2,while({band},affect(self,and(base(power,7),base(toughness,8)))))",
        f"static(3,while({band},affect(self,add(keyword(skulk)))))",
    ]


def test_only_the_last_station_band_makes_a_creature() -> None:
    terms = compiled("Artifact — Spacecraft", "Station", "2+ | Skulk", "19+ | Fear", power="4")
    (animating,) = [term for term in terms if "add(type(creature))" in term]
    assert "ge,19" in animating and "base(power,4)" in animating


def test_chapters() -> None:
    assert compiled("Enchantment — Saga", "I, III — You gain 17 life.") == [
        f"triggered(1,chapter({number}),gain_life(you,17))" for number in (1, 3)
    ]


def test_a_spell_has_one_effect_beside_its_other_abilities() -> None:
    lines = ("Test Piece costs {7} more to cast.", "You gain 17 life.", "Convoke", "You lose 18 life.")
    assert compiled("Sorcery", *lines) == [
        "static(1,anywhere(costs_more(self,generic,7)))",
        "keyword(convoke)",
        "spell(2,then(gain_life(you,17),lose_life(you,18)))",
    ]


def test_a_keyword_that_changes_a_spell_makes_it_unknown() -> None:
    assert compiled("Sorcery", "You gain 17 life.", "Epic") == ["spell(2,unknown)"]


def test_the_granter_is_not_taken_for_the_bearer() -> None:
    (term,) = compiled("Artifact — Equipment", 'Equipped creature has "{7}: Untap Test Piece."')
    assert "untap(self)" not in term and "unknown" in term


def test_a_star_that_nothing_defines_reaches_the_stats() -> None:
    assert compiled("Creature — Crab", power="*") == ["static(1,anywhere(unmodelled(stats,self)))"]
