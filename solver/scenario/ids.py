"""The ids that objects get when nobody names them."""

from collections.abc import Iterable

from solver.scenario.faces import UNKNOWN_NAME


class FreeIds:
    """Hands out `Forest`, `Forest#2`, ..., passing over the ids that are taken."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._last: dict[str, int] = {}

    def take(self, name: str, family: str | None = None) -> str:
        """The next id for a name. Spellings of one `family` are numbered together."""
        family = family or name
        number = self._last.get(family, 0) + 1
        while (label := name if number == 1 else f"{name}#{number}") in self._taken:
            number += 1
        self._last[family] = number
        self._taken.add(label)
        return label


def library_id(player: str) -> str:
    """The id of the unknown cards in a library that the file does not list."""
    return f"{UNKNOWN_NAME}@{player}"


def generated_number(label: str, name: str) -> int | None:
    """2 for `Forest#2`, 1 for `Forest`, 0 for a whole library; None for an id that a user made up."""
    if label == name:
        return 1
    stem, _, number = label.rpartition("#")
    if stem == name and number.isdecimal() and len(number) < 10:
        return int(number)
    return 0 if name == UNKNOWN_NAME and label.startswith(library_id("")) else None
