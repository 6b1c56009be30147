"""A face's characteristics, from its name, mana cost, type line and numbers."""

import re
from collections import Counter
from dataclasses import dataclass

from solver.terms import Term, subterms, text

COLORS = "wubrg"
SUPERTYPES = ("basic", "legendary", "snow", "world")
PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "land", "planeswalker")
CARD_TYPES = (*PERMANENT_TYPES, "instant", "kindred", "sorcery")
BASIC_LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")  # in the order of COLORS

# 205.3  Any other subtype is a creature type, or on a planeswalker a planeswalker type.
_SUBTYPES_OF = {
    "artifact": "Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold "
    "Incubator Infinity Junk Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle Vibranium",
    "enchantment": "Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine",
    "land": "Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere "
    "Swamp Tower Town Urza's",
    "instant": "Adventure Arcane Lesson Omen Trap",
    "battle": "Siege",
}
SUBTYPES = {word: card_type for card_type, words in _SUBTYPES_OF.items() for word in words.split()}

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


def subtype(word: str, otherwise: str = "creature") -> Term:
    return ("subtype", SUBTYPES.get(word, otherwise), text(word))


def cost_symbols(cost: str) -> list[tuple[Term, int]] | None:
    """Each symbol of a mana cost with how many there are, or None if it is not one."""
    if not re.fullmatch(r"(\{[^{}]+\})*", cost):
        return None
    counts: Counter[Term] = Counter()
    for inside in re.findall(r"\{(.*?)\}", cost.lower()):
        if re.fullmatch("[0-9]{1,6}", inside):
            counts["generic"] += int(inside)
        elif inside in ("x", "s"):
            counts["x" if inside == "x" else "snow"] += 1
        elif re.fullmatch(r"[wubrgc]|[wubrgc2]/[wubrg](/p)?|[wubrgc]/p", inside):
            *others, symbol = ({"2": "two", "p": "life"}.get(part, part) for part in inside.split("/"))
            hybrid: Term = symbol
            for other in reversed(others):
                hybrid = ("either", other, hybrid)
            counts[hybrid] += 1
        else:
            return None
    return list(counts.items())


def characteristics(face: PrintedFace) -> list[Term]:
    symbols = cost_symbols(face.mana_cost) or []
    in_cost = {part for symbol, _ in symbols for part in subterms(symbol)}
    words = face.type_words
    own_type = "planeswalker" if "planeswalker" in words and "creature" not in words else "creature"
    own_type = "battle" if words[-1:] == ["battle"] else own_type
    terms: list[Term] = [("name", text(face.name))]
    terms += [("symbol", symbol, count) for symbol, count in symbols]
    terms.append(("mana_value", sum(_worth(symbol) * count for symbol, count in symbols)))
    terms += [("color", color) for color in COLORS if color in in_cost or color in face.color_indicator]
    terms += [("supertype", word) for word in words if word in SUPERTYPES]
    terms += [("type", word) for word in words if word in CARD_TYPES]
    terms += [subtype(word, own_type) for word in face.subtypes]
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
    if cost_symbols(face.mana_cost) is None:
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
