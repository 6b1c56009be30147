"""A face's characteristics, from its name, mana cost, type line and numbers."""

import re
from dataclasses import dataclass

from solver.oracle.lexicon import CARD_TYPES, SUPERTYPES, read_mana_cost
from solver.oracle.subtypes import BASIC_LAND_TYPES, SUBTYPES
from solver.terms import Term, subterms, text

COLORS = "wubrg"
PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "land", "planeswalker")

_NUMBERS = ("power", "toughness", "loyalty", "defense")
_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")
_VARIABLE_NUMBER = re.compile(r"([0-9]+[+-])?[*X](\+[0-9]+)?")


@dataclass(frozen=True)
class PrintedFace:
    """One face, in Scryfall's field names."""

    name: str = ""
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    color_indicator: str = ""

    @property
    def type_words(self) -> list[str]:
        """Supertypes and card types."""
        return self._type_line_parts()[0].lower().replace("tribal", "kindred").split()

    @property
    def subtypes(self) -> list[str]:
        return re.findall(r"Time Lord|\S+", self._type_line_parts()[1].replace("’", "'"))

    @property
    def is_permanent(self) -> bool:
        return any(word in PERMANENT_TYPES for word in self.type_words)

    def variable_numbers(self) -> list[str]:
        """Which of power, toughness, loyalty and defense are printed with a * or an X."""
        return [key for key in _NUMBERS if _VARIABLE_NUMBER.fullmatch(getattr(self, key) or "")]

    def _type_line_parts(self) -> list[str]:
        return [*re.split(r"[—–]| -+ ", self.type_line, maxsplit=1), ""]


def characteristics(face: PrintedFace) -> list[Term]:
    symbols = read_mana_cost(face.mana_cost) or []
    in_cost = {part for symbol, _ in symbols for part in subterms(symbol)}
    words = face.type_words
    own_type = "creature" if {"creature", "kindred"} & set(words) else _last_card_type(words)
    terms: list[Term] = [("name", text(face.name))]
    terms += [("symbol", symbol, count) for symbol, count in symbols]
    terms.append(("mana_value", sum(_worth(symbol) * count for symbol, count in symbols)))
    terms += [("color", color) for color in COLORS if color in in_cost or color in face.color_indicator]
    terms += [("supertype", word) for word in words if word in SUPERTYPES]
    terms += [("type", word) for word in words if word in CARD_TYPES]
    terms += [("subtype", SUBTYPES.get(word, own_type), text(word)) for word in face.subtypes]
    for key in _NUMBERS:
        if (printed := getattr(face, key)) is not None:
            terms.append((key, int(printed) if _NUMBER.fullmatch(printed) else 0))
    return terms


def color_identity(face: PrintedFace) -> str:
    """For a record that does not list it."""
    rules = re.sub(r"\([^()]*\)", "", face.oracle_text)
    symbols = "".join(re.findall(r"\{.*?\}", face.mana_cost + rules)).lower()
    lands = (color for color, word in zip(COLORS, BASIC_LAND_TYPES, strict=True) if word in face.subtypes)
    return "".join(color for color in COLORS if color in symbols) + face.color_indicator + "".join(lands)


def fault_in(face: PrintedFace) -> str | None:
    """What keeps this from being the face of an ordinary card."""
    if read_mana_cost(face.mana_cost) is None or re.search("[0-9]{7}", face.mana_cost):
        return f"the mana_cost {face.mana_cost!r}, which is not like {{2}}{{G}}"
    for word in face.type_words:
        if word not in CARD_TYPES and word not in SUPERTYPES:
            return f"the unknown type {word!r} in its type_line (subtypes follow a dash)"
    if not any(word in CARD_TYPES for word in face.type_words):
        return "no card type in its type_line"
    for key in _NUMBERS:
        printed = getattr(face, key)
        if printed is not None and not (_NUMBER.fullmatch(printed) or _VARIABLE_NUMBER.fullmatch(printed)):
            return f"the {key} {printed!r}, which is not a whole number of up to six digits"
    return None


def _worth(symbol: Term) -> int:
    return 0 if symbol == "x" else 2 if "two" in subterms(symbol) else 1


def _last_card_type(words: list[str]) -> str:
    """The card type to which a subtype that the rules do not list is taken to belong."""
    last = next((word for word in reversed(words) if word in CARD_TYPES), "creature")
    return "instant" if last == "sorcery" else last
