import pytest

from solver.oracle.grammar import Parser, parse, readings, rule, series, table
from solver.oracle.lexicon import read_mana_cost
from solver.oracle.normalise import normalise, split_words, strip_ability_word

table("toy_fruit", {"apple*": "apple", "(blood orange | orange)": "orange"})
series("toy_fruits", "toy_fruit", "and")
rule("toy_order", "[<numeral>] <toy_fruit> [for <numeral>]")(lambda *parts: parts)
rule("toy_even", "<numeral>")(lambda number: None if number % 2 else number)
table("toy_twice", {"pear": "first", "pear [please]": "second"})


def test_parts_not_taken_are_none() -> None:
    assert parse("toy_order", "Apples for 3") == (None, "apple", 3)
    assert parse("toy_order", "two blood orange") == (2, "orange", None)


def test_only_the_whole_text_matches() -> None:
    assert parse("toy_order", "apple pie") is None
    assert Parser("apple pie").matches("toy_fruit", 0) == [(1, "apple")]


def test_a_builder_may_reject() -> None:
    assert [parse("toy_even", word) for word in ("zero", "three", "4")] == [0, None, 4]


def test_earlier_rules_come_first() -> None:
    assert readings("toy_twice", "pear") == ["first", "second"]


def test_series() -> None:
    assert parse("toy_fruits", "apple, orange, and apples") == ("apple", "orange", "apple")
    assert parse("toy_fruits", "apple, orange") is None


def test_words() -> None:
    assert split_words("~'s +1/+1 {T}{G}: \"Say it.\" can't") == [
        *("~", "'s", "+1/+1", "{T}", "{G}", ":", '"Say it."', "can't")
    ]


def test_a_legend_goes_by_its_short_name() -> None:
    text = "Tap Quorra and this creature. (So there.) Find a card named Quorra, Tin Baker."
    assert normalise(text, "Quorra, Tin Baker", legendary=True) == (
        "Tap ~ and ~. Find a card named Quorra, Tin Baker."
    )


def test_only_labels_without_rules_are_stripped() -> None:
    assert strip_ability_word("Tea Time — Draw nine cards.") == "Draw nine cards."
    assert strip_ability_word("Boast — {9}: Draw nine cards.").startswith("Boast")


@pytest.mark.parametrize(
    ("cost", "symbols"),
    [
        ("{2}{G/W}{X}", [("generic", 2), (("either", "g", "w"), 1), ("x", 1)]),
        ("{B}{B}{2/R}{U/P}", [("b", 2), (("either", "two", "r"), 1), (("either", "u", "life"), 1)]),
        ("{0}", [("generic", 0)]),
        ("", []),
        ("{Z}", None),
        ("2G", None),
    ],
)
def test_mana_costs(cost: str, symbols: object) -> None:
    assert read_mana_cost(cost) == symbols
