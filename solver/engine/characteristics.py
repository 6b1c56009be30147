"""What each object is now, from is(Object, Property) atoms."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from solver.scenario import Characteristics
from solver.terms import Term, parse, untext


def read_characteristics(atoms: Iterable[str]) -> dict[Term, Characteristics]:
    properties: dict[Term, list[Term]] = defaultdict(list)
    for atom in atoms:
        term = parse(atom)
        if isinstance(term, tuple):
            properties[term[1]].append(term[2])
    return {subject: _summary(frozenset(found)) for subject, found in properties.items()}


@lru_cache(maxsize=4096)
def _summary(properties: frozenset[Term]) -> Characteristics:
    names: list[str] = []
    types: set[tuple[int, str]] = set()
    numbers: dict[str, int] = {}
    for found in properties:
        match found:
            case ("name", str(name)):
                names.append(untext(name))
            case ("supertype", str(word)):
                types.add((0, word.capitalize()))
            case ("type", str(word)):
                types.add((1, word.capitalize()))
            case ("subtype", _, str(word)):
                types.add((2, untext(word)))
            case (("power" | "toughness") as which, int(number)) if ("unsure", "stats") not in properties:
                numbers[which] = number
    words = tuple(word for _, word in sorted(types))
    return Characteristics(" // ".join(sorted(names)), words, numbers.get("power"), numbers.get("toughness"))
