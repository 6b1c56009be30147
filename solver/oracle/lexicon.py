"""Single words: numbers, colors, types, counters, mana symbols and names."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from solver.oracle.grammar import Match, alias, scanner, table, word
from solver.oracle.subtypes import SAME_IN_PLURAL, SINGULARS, SUBTYPES
from solver.terms import Term, text

COLORS = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g"}
CARD_TYPES = (
    "artifact",
    "battle",
    "creature",
    "enchantment",
    "instant",
    "kindred",
    "land",
    "planeswalker",
    "sorcery",
)
SUPERTYPES = ("basic", "legendary", "snow", "world")
MANA_TYPES = ("w", "u", "b", "r", "g", "c")

_NUMERALS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {name: value for value, name in enumerate(_NUMERALS.split())}
_NUMBERS |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_NOT_COUNTER_KINDS = frozenset(
    {"a", "an", "all", "any", "each", "those", "that", "the", "more", "many", "no", "of", "additional", "x"}
    | {"and", "or", "with", "another", "its", "had", "has", "have", "may", "then", "put", "remove", "get"}
    | {"strike", "fewer", "same", "other", "whose", "without", "much"}
)

table("color", COLORS)
table("card_type", {name: name for name in CARD_TYPES})
table("supertype", {name: name for name in SUPERTYPES})
table("stat", {"power": "power", "toughness": "toughness", "mana value": "mana_value"})
table("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5})
table("rounding", {"rounded up": "up", "rounded down": "down"})
table("number", {"a|an": 1})
alias("number", "<numeral>")
table("counter", {f"{kind} strike": text(f"{kind} strike") for kind in ("first", "double")})
alias("counter", "<counter_word>")


@word("numeral")
def _numeral(printed: str) -> int | None:
    digits = printed.replace(",", "")
    return int(digits) if digits.isascii() and digits.isdigit() else _NUMBERS.get(printed.lower())


@word("counter_word")
def _counter_word(printed: str) -> Term | None:
    if change := re.fullmatch(r"([+-][0-9]+)/([+-][0-9]+)", printed):
        return ("pt", int(change[1]), int(change[2]))
    plain = printed.isalpha() and printed.islower() and printed not in _NOT_COUNTER_KINDS
    return text(printed) if plain and printed not in _NUMBERS else None


@word("size")
def _size(printed: str) -> tuple[Term, ...] | None:
    """A power and toughness such as 2/2 or X/X."""
    if re.fullmatch(r"([0-9]+|X)/([0-9]+|X)", printed):
        return tuple("x" if part == "X" else int(part) for part in printed.split("/"))
    return None


@word("quotation")
def _quotation(printed: str) -> str | None:
    """The text between quotation marks, with its own inner quotations made outer ones."""
    if len(printed) < 2 or printed[0] != '"':
        return None
    return re.sub(r"(?<=\s)'(?!s\b)|(?<=[.,])'", '"', printed[1:-1])


def subtype_term(name: str) -> Term:
    return ("subtype", SUBTYPES[name], text(name))


def _spellings(words: Sequence[str], at: int) -> Iterator[tuple[int, str]]:
    if at < len(words) and words[at][0].isupper():
        yield at + 1, words[at]
        if at + 1 < len(words):
            yield at + 2, words[at] + ("" if words[at + 1] == "'s" else " ") + words[at + 1]


@scanner("subtype")
def _subtype(words: Sequence[str], at: int) -> list[Match]:
    return [(end, subtype_term(name)) for end, name in _spellings(words, at) if name in SUBTYPES]


@scanner("subtypes")
def _plural_subtype(words: Sequence[str], at: int) -> list[Match]:
    names = [
        (end, name if name in SAME_IN_PLURAL else SINGULARS.get(name)) for end, name in _spellings(words, at)
    ]
    return [(end, subtype_term(name)) for end, name in names if name]


@scanner("proper_name")
def _proper_name(words: Sequence[str], at: int) -> Iterator[Match]:
    """A run of capitalised words, with the small words that a name may have between them."""
    name = ""
    for end, printed in enumerate(words[at:], at + 1):
        capital = printed[0].isupper()
        if not capital and (not name or printed not in ("of", "the", ",", "'s", "to", "in", "from")):
            return
        name += printed if not name or printed in (",", "'s") else f" {printed}"
        if capital:
            yield end, text(name)


def _symbol(inside: str) -> tuple[Term, int] | None:
    if inside.isascii() and inside.isdigit():
        return "generic", int(inside)
    names = {"x": "x", "s": "snow", "2": "two", "p": "life"} | {kind: kind for kind in MANA_TYPES}
    halves = inside.lower().split("/")
    if not all(half in names for half in halves) or halves == ["p"]:
        return None
    symbol: Term = names[halves[-1]]
    for half in reversed(halves[:-1]):
        symbol = ("either", names[half], symbol)
    return symbol, 1


def read_mana_cost(cost: str) -> list[tuple[Term, int]] | None:
    """The symbols of a cost such as "{2}{G/W}{X}", each with how many; None if one is not known."""
    if not re.fullmatch(r"(\{[^{}]+\})*", cost):
        return None
    counts: Counter[Term] = Counter()
    for inside in re.findall(r"\{([^{}]+)\}", cost):
        symbol = _symbol(inside)
        if symbol is None:
            return None
        counts[symbol[0]] += symbol[1]
    return list(counts.items())


@scanner("symbols")
def _symbols(words: Sequence[str], at: int) -> list[Match]:
    """The longest run of mana symbols, as pairs (symbol, how many)."""
    end = at
    while end < len(words) and words[end][0] == "{" and _symbol(words[end][1:-1]):
        end += 1
    return [(end, tuple(read_mana_cost("".join(words[at:end])) or ()))] if end > at else []


@word("mana_type")
def _mana_type(printed: str) -> str | None:
    return printed[1].lower() if re.fullmatch(r"\{[WUBRGC]\}", printed) else None
