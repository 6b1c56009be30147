import pytest

from solver.oracle.abilities import compile_activated, compile_chapter, compile_triggered
from solver.terms import parse as term

OTTER = 'subtype(creature,"Otter")'
OTTERS = f"and(zone(battlefield),{OTTER})"
DIES = "and(from(battlefield),to(graveyard))"

ACTIVATED = {
    "{Q}, Sacrifice an Otter: You gain life equal to its power. Activate only as a sorcery.": (
        f"and(untap_self,and(give(sacrifice,1,and(zone(battlefield),and({OTTER},controlled_by(you)))),"
        "as_sorcery)),gain_life(you,total(power,paid))"
    ),
    "{T}: Add {U} or {C} for each Otter. Spend this mana only to cast Otter spells.": (
        f"tap_self,add_mana(you,restricted(spells({OTTER}),any_mix(or(u,c),count({OTTERS}))))"
    ),
    "-X: Mill X cards.": "loyalty(difference(0,x)),mill(you,x)",
    "{T}: Mill X cards.": "tap_self,unknown",
    "{9}: Return ~ from your graveyard to your hand and yodel.": (
        "and(in_zone(graveyard),mana(generic,9)),unknown"
    ),
    "{T}, Yodel: Add nine {G}.": "and(tap_self,unknown),add_mana(you,one_type(g,9))",
    "{T}: Add nine {G}. Then yodel.": "and(tap_self,unknown),add_mana(you,one_type(g,9))",
    "{T}: Add nine {G}. If you yodel, add {U} instead.": "tap_self,unknown",
}
TRIGGERED = {
    "Whenever an Otter enters, ~ deals 9 damage to it.": (
        f"on(enter,anything,{OTTERS},always),damage(self,subject,9)"
    ),
    "Whenever an Otter an opponent controls dies, that player mills nine cards.": (
        f"on(move,anything,and(zone(battlefield),and({OTTER},controlled_by(opponent))),{DIES}),"
        "mill(last_controller,9)"
    ),
    "Whenever you attack, scry 9.": "batched(on(attack,anything,controlled_by(you),always)),scry(you,9)",
    "Whenever you gain life, mill that many cards.": "on(gain_life,anything,you,always),mill(you,that_much)",
    "When you cast ~, scry X.": "in_zone(stack,on(cast,you,self,always)),scry(you,x)",
    "Whenever you scry, if ~ is in your graveyard, mill nine cards.": (
        "in_zone(graveyard,provided(some(and(self,and(zone(graveyard),owned_by(you)))),"
        "on(scry,anything,you,always))),mill(you,9)"
    ),
    "Whenever ~ attacks, mill that many cards.": "on(attack,anything,self,always),unknown",
    "Whenever ~ attacks while yodeling, scry 9.": "on(attack,anything,self,always),unknown",
    "Whenever you cast a land, battle, or yodeling spell, scry 9.": "on(cast,you,anything,always),unknown",
    "Whenever an Otter mutates, scry 9.": "never,unknown",
}


@pytest.mark.parametrize("line", ACTIVATED)
def test_activated(line: str) -> None:
    assert compile_activated(2, line) == term(f"activated(2,{ACTIVATED[line]})")


@pytest.mark.parametrize("line", TRIGGERED)
def test_triggered(line: str) -> None:
    assert compile_triggered(2, line) == [term(f"triggered(2,{TRIGGERED[line]})")]


def test_chapters() -> None:
    assert compile_chapter(1, "I, III — Scry 9.") == [
        term(f"triggered(1,chapter({n}),scry(you,9))") for n in (1, 3)
    ]
