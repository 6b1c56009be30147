import pytest

import solver.oracle.abilities  # noqa: F401  (registers every wording)
from solver.oracle.conditions import negate
from solver.oracle.grammar import parse
from solver.terms import parse as term

OTTER = 'subtype(creature,"Otter")'
HERE = "zone(battlefield)"


@pytest.mark.parametrize(
    ("nonterminal", "words", "meaning"),
    [
        (
            "filter",
            "nontoken Otters you control",
            f"and({HERE},and({OTTER},and(non(token),controlled_by(you))))",
        ),
        ("filter", "Otter cards in your hand", f"and(card,and({OTTER},and(zone(hand),owned_by(you))))"),
        (
            "filter",
            "green land or battle",
            f"and({HERE},or(and(type(land),color(g)),and(type(battle),color(g))))",
        ),
        (
            "filter",
            "battle or creature with flying",
            f"and({HERE},or(type(battle),and(type(creature),keyword(flying))))",
        ),
        (
            "filter",
            "basic Island or Cave card",
            'and(card,or(and(subtype(land,"Island"),supertype(basic)),subtype(land,"Cave")))',
        ),
        ("any", "~ or another Otter", f"or(self,and({HERE},{OTTER}))"),
        ("things", "each battle and each opponent", f"or(and({HERE},type(battle)),opponent)"),
        ("amount", "twice the number of tea counters on ~", 'product(2,counters_on("tea",self))'),
        (
            "condition",
            "there are nine or more Otters on the battlefield",
            f"compare(count(and({HERE},{OTTER})),ge,9)",
        ),
        ("condition", "~ isn't attacking", "no(and(self,attacking))"),
    ],
)
def test_meaning(nonterminal: str, words: str, meaning: str) -> None:
    assert parse(nonterminal, words) == term(meaning)


@pytest.mark.parametrize("words", ["yodeling Otter", "Otter in your hand", "Otter instant or sorcery spell"])
def test_unknown_or_ambiguous_descriptions(words: str) -> None:
    assert parse("filter", words) is None


def test_negation() -> None:
    assert negate(term("and(some(self),compare(x,ge,3))")) == term("or(no(self),compare(x,lt,3))")
    assert negate(term("step_is(upkeep)")) is None
