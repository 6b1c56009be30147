"""Static abilities, in sentences made up for the tests."""

import pytest

from solver.oracle.abilities import compile_effect
from solver.oracle.line import compile_line
from solver.oracle.static_line import compile_static
from solver.terms import show

ENTERS = "on(enter,anything,self,always)"
CRABS = 'and(zone(battlefield),and(subtype(creature,"Crab"),controlled_by(you)))'
A_CAVE = 'and(zone(battlefield),and(subtype(land,"Cave"),controlled_by(you)))'


@pytest.mark.parametrize(
    ("line", "statics"),
    [
        (
            "Crabs you control get +7/-1 and have skulk.",
            f"affect({CRABS},and(boost(7,-1),add(keyword(skulk))))",
        ),
        (
            "Enchanted creature gets -7/-0 and can't block.",
            "affect(host,boost(-7,0)) cant(on(block,anything,host,always))",
        ),
        (
            "As long as ~ is tapped, it has wither.",
            "while(some(and(self,tapped)),affect(self,add(keyword(wither))))",
        ),
        ("Crabs you control are Swamps.", f'affect({CRABS},and(set_land_types,add(subtype(land,"Swamp"))))'),
        (
            "Crabs you control are enchantments in addition to their other types.",
            f"affect({CRABS},add(type(enchantment)))",
        ),
        ("Crabs you control are enchantments.", f"affect({CRABS},and(clear_types,add(type(enchantment))))"),
        (
            "~'s toughness is equal to the number of Crabs you control.",
            f"defining(base(toughness,count({CRABS})))",
        ),
        (
            "~ costs {3} less to cast for each Crab you control.",
            f"anywhere(costs_less(self,generic,product(3,count({CRABS}))))",
        ),
        (
            "~ enters tapped unless you control a Cave.",
            f"while(no({A_CAVE}),replace({ENTERS},enters_tapped))",
        ),
        (
            "As ~ enters, you may pay 7 life. If you don't, it enters tapped.",
            f"replace({ENTERS},as_it_enters(may_pay(you,pay_life(7),nothing,tap(self))))",
        ),
        (
            "If a Crab you control would deal combat damage to an opponent, "
            "it deals triple that damage instead.",
            f"replace(on(damage,{CRABS},opponent,combat),times(3))",
        ),
        (
            "If damage would be dealt to ~, prevent that damage. "
            "Draw a card for each 1 damage prevented this way.",
            "replace(on(damage,anything,self,always),"
            "also(prevent(all),if(compare(prevented,gt,0),draw(you,prevented),nothing)))",
        ),
        (
            "Crabs you control get +1/+0 for each oil counter on them.",
            f'affect({CRABS},boost_each(counters_on("oil",each),0))',
        ),
        (
            "~ has flash as long as you control a Cave.",
            f"anywhere(while(some({A_CAVE}),affect(self,add(keyword(flash)))))",
        ),
        (
            "~ has fear as long as a player has 7 or less life.",
            "while(compare(least_life(player),le,7),affect(self,add(keyword(fear))))",
        ),
        ("Untap all Crabs you control during each other player's untap step.", f"untaps_every_turn({CRABS})"),
        (
            "If one or more oil counters would be put on ~, "
            "that many plus four oil counters are put on it instead.",
            'replace(on(counters,anything,self,of_kind("oil")),plus(4))',
        ),
        (
            "If you would create a Map or Gold token, instead create one of each.",
            'replace(on(tokens,anything,you,token_like(or(subtype(artifact,"Map"),subtype(artifact,"Gold")))),'
            'one_of_each(and(predefined("Map"),predefined("Gold"))))',
        ),
        (
            "If an opponent would gain life, that player mills that many cards instead.",
            "replace(on(gain_life,anything,opponent,always),instead(mill(subject,that_much)))",
        ),
        (
            "If a Cave you control is tapped for mana, it produces {W} instead of any other type.",
            f"replace(on(mana,{A_CAVE},anything,for_mana),retype(w))",
        ),
        (
            "If ~ would be put into a graveyard from anywhere, return it to its owner's hand instead.",
            "anywhere(replace(on(move,anything,self,to(graveyard)),go_to(hand)))",
        ),
        (
            "As long as ~ is in your graveyard, Crabs you control have fear.",
            "in_zone(graveyard,while(some(and(self,and(zone(graveyard),owned_by(you)))),"
            f"affect({CRABS},add(keyword(fear)))))",
        ),
    ],
)
def test_compiles(line: str, statics: str) -> None:
    assert " ".join(map(show, compile_static(line) or ())) == statics


@pytest.mark.parametrize(
    "line",
    [
        "Crabs you control get +1/+1 and hum quietly.",
        "Enchanted creature gets +1/+1 for each other Crab you control.",
        "If you would gain life, it deals double that damage instead.",
        "If a Crab would deal damage to an opponent, it deals double that damage to you instead.",
        "Crabs you control get +X/+X.",
        "If you would create a Map token, draw a card instead.",
    ],
)
def test_what_is_not_wholly_understood_does_not_compile(line: str) -> None:
    assert compile_static(line) is None


def test_a_shield_lasts_and_names_its_target() -> None:
    effect = compile_effect("Prevent the next 17 damage that would be dealt to target opponent this turn.")
    assert show(effect or "") == (
        "targeting(1,exactly(1),opponent,"
        "lasting(end_of_turn,replace(on(damage,anything,target(1),always),prevent(next(17)))))"
    )


@pytest.mark.parametrize(
    "opening", ["If a Crab would die this turn", "The next time a Crab would die this turn"]
)
def test_a_lasting_replacement_does_not_swallow_the_next_sentence(opening: str) -> None:
    shown = show(compile_effect(f"{opening}, exile it instead. You gain 17 life.") or "")
    assert shown.startswith("then(lasting(") and shown.endswith("go_to(exile))),gain_life(you,17))")


def test_a_line_of_keywords_keeps_those_that_it_knows() -> None:
    assert list(map(show, compile_line(2, "Skulk, protection from red and from Crabs, rampage 7"))) == [
        "keyword(skulk)",
        "keyword(protection(color(r)))",
        'keyword(protection(subtype(creature,"Crab")))',
        "triggered(2,on(block,self,anything,always),unknown)",
    ]
