"""A memoising template parser over words. Any module may add wordings to any nonterminal.

    @rule("effect", "destroy <things>")
    def _destroy(things: Term) -> Term:
        return ("destroy", things)

    table("duration", {"this turn": "end_of_turn", "until end of turn": "end_of_turn"})
    parse("effect", "Destroy each artifact")

A template is lower case. `<name>` is a nonterminal, whose value is passed to the function; `[a b]` is
optional; `(a b | c)` and `a|b` are alternatives; `draw*` is `draw|draws`; `<@>` is the position in the
text. A nonterminal in a part that was not taken is passed as None. The function returns None to reject
a match. Of several readings the earliest rule's comes first, and then the one whose earlier parts are
longest. Rules may not be left recursive.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeAlias, TypeVar

from solver.oracle.normalise import split_words

Build = TypeVar("Build", bound=Callable[..., Any])
Match: TypeAlias = tuple[int, Any]
Scanner: TypeAlias = Callable[[Sequence[str], int], Iterable[Match]]
_Path: TypeAlias = tuple[str | tuple[str, int], ...]

_TEMPLATE_TOKEN = re.compile(r"<[\w@]+>|[\[\]()]|(?<= )\|(?= )|[^\s\[\]()<]+")
_MOST_READINGS = 6  # of one nonterminal over one span


@dataclass(slots=True)
class _Node:
    """A trie of templates, so that a shared beginning is matched once."""

    words: dict[str, "_Node"] = field(default_factory=dict)
    slots: dict[str, "_Node"] = field(default_factory=dict)
    ends: list[tuple[int, Callable[..., Any], int, tuple[int, ...]]] = field(default_factory=list)


_rules: dict[str, list[tuple[str, Callable[..., Any]]]] = {}
_scanners: dict[str, Scanner] = {"@": lambda words, at: [(at, at)]}
_tries: dict[str, _Node] = {}


def rule(nonterminal: str, *templates: str) -> Callable[[Build], Build]:
    """Adds wordings to a nonterminal. The decorated function builds their value."""

    def register(build: Build) -> Build:
        _rules.setdefault(nonterminal, []).extend((template, build) for template in templates)
        _tries.pop(nonterminal, None)
        return build

    return register


def table(nonterminal: str, values: Mapping[str, Any]) -> None:
    """Adds wordings that each have a fixed value."""
    for template, value in values.items():
        rule(nonterminal, template)(lambda *_, value=value: value)


def alias(nonterminal: str, *templates: str) -> None:
    """Adds wordings whose value is that of the first nonterminal that they match."""
    rule(nonterminal, *templates)(lambda *values: next(v for v in values if v is not None))


def series(nonterminal: str, item: str, conjunction: str) -> None:
    """Defines "A and B" or "A, B, and C", for the given conjunction. Its value is a tuple of two or more."""
    tail = f"{nonterminal}_tail"
    rule(nonterminal, f"<{item}> {conjunction} <{item}>")(lambda first, last: (first, last))
    for name in (nonterminal, tail):
        rule(name, f"<{item}> , <{tail}>")(lambda first, rest: (first, *rest))
    rule(tail, f"<{item}> , {conjunction} <{item}>")(lambda first, last: (first, last))


def scanner(nonterminal: str) -> Callable[[Scanner], Scanner]:
    """Defines a nonterminal by a function from (words as printed, position) to pairs (end, value)."""

    def register(scan: Scanner) -> Scanner:
        _scanners[nonterminal] = scan
        return scan

    return register


def word(nonterminal: str) -> Callable[[Callable[[str], Any]], Callable[[str], Any]]:
    """Defines a nonterminal by a function from one word, as printed, to its value or None."""

    def register(read: Callable[[str], Any]) -> Callable[[str], Any]:
        def scan(words: Sequence[str], at: int) -> list[Match]:
            value = read(words[at]) if at < len(words) else None
            return [] if value is None else [(at + 1, value)]

        _scanners[nonterminal] = scan
        return read

    return register


class Parser:
    """The readings of the parts of one normalised text."""

    def __init__(self, text: str) -> None:
        self.printed = split_words(text)
        self.words = [printed.lower() for printed in self.printed]
        self._memo: dict[tuple[str, int], list[Match]] = {}

    def readings(self, nonterminal: str, start: int = 0, end: int | None = None) -> list[Any]:
        """The values of the nonterminal over exactly this span; by default the whole text."""
        end = len(self.words) if end is None else end
        return [value for stop, value in self.matches(nonterminal, start) if stop == end]

    def matches(self, nonterminal: str, start: int) -> list[Match]:
        """Every (end, value) of the nonterminal from this position."""
        found = self._memo.get((nonterminal, start))
        if found is None:
            found = self._memo[nonterminal, start] = self._match(nonterminal, start)
        return found

    def _match(self, nonterminal: str, start: int) -> list[Match]:
        if nonterminal in _scanners:
            return list(_scanners[nonterminal](self.printed, start))
        ranked: list[tuple[int, int, Any]] = []
        self._walk(_tries.get(nonterminal) or _build_trie(nonterminal), start, (), ranked)
        if len(ranked) < 2:
            return [(end, value) for _, end, value in ranked]
        by_end: dict[int, list[Any]] = {}
        for _, end, value in sorted(ranked, key=lambda match: match[0]):
            kept = by_end.setdefault(end, [])
            if len(kept) < _MOST_READINGS and value not in kept:
                kept.append(value)
        return [(end, value) for end in sorted(by_end, reverse=True) for value in by_end[end]]

    def _walk(self, node: _Node, at: int, values: tuple[Any, ...], out: list[tuple[int, int, Any]]) -> None:
        for rank, build, arity, places in node.ends:
            arguments: Sequence[Any] = values
            if len(places) < arity:
                given = dict(zip(places, values, strict=True))
                arguments = [given.get(place) for place in range(arity)]
            value = build(*arguments)
            if value is not None:
                out.append((rank, at, value))
        if at < len(self.words) and (following := node.words.get(self.words[at])):
            self._walk(following, at + 1, values, out)
        for nonterminal, following in node.slots.items():
            for end, value in self.matches(nonterminal, at):
                self._walk(following, end, (*values, value), out)


def readings(nonterminal: str, text: str) -> list[Any]:
    """Every value of the nonterminal over the whole of a normalised text, best first."""
    return Parser(text).readings(nonterminal)


def parse(nonterminal: str, text: str) -> Any:
    """The best value of the nonterminal over the whole of a normalised text, or None."""
    return next(iter(readings(nonterminal, text)), None)


def _build_trie(nonterminal: str) -> _Node:
    root = _tries[nonterminal] = _Node()
    for rank, (template, build) in enumerate(_rules.get(nonterminal, ())):
        places = count()
        paths = _expand(iter(_TEMPLATE_TOKEN.findall(template)), places)
        arity = next(places)
        for path in paths:
            node = root
            for step in path:
                edges, key = (node.words, step) if isinstance(step, str) else (node.slots, step[0])
                node = edges.get(key) or edges.setdefault(key, _Node())
            node.ends.append((rank, build, arity, tuple(s[1] for s in path if not isinstance(s, str))))
    return root


def _expand(tokens: Iterator[str], places: Iterator[int]) -> list[_Path]:
    """Every sequence of words and slots that a template allows, up to its next closing bracket."""
    done: list[_Path] = []
    paths: list[_Path] = [()]
    for token in tokens:
        options: list[_Path]
        if token in (")", "]"):
            break
        if token == "|":
            done, paths = done + paths, [()]
            continue
        if token in ("(", "["):
            options = _expand(tokens, places) + ([()] if token == "[" else [])
        elif token[0] == "<":
            options = [((token[1:-1], next(places)),)]
        else:
            spellings = re.sub(r"([\w-]+)\*", r"\1|\1s", token) if "*" in token else token
            options = [(s,) if s.isalpha() else tuple(split_words(s)) for s in spellings.split("|")]
        paths = [path + option for path in paths for option in options]
    return done + paths
