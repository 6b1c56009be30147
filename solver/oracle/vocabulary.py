"""The terms that `rules_asp/vocabulary` declares, and whether a term is one of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from solver.terms import STRING, Term, is_text, name_of, parse, untext

_DECLARATION = re.compile(rf'%[^\n]*|\b((?:term|also)\((?:{STRING}|[^".%])*\))\.')


@dataclass(frozen=True)
class Shape:
    """One declared term."""

    sort: str
    name: str
    arguments: tuple[str, ...]
    english: str


@cache
def _declarations() -> list[tuple[Term, ...]]:
    paths = sorted((files("rules_asp") / "vocabulary").iterdir(), key=lambda path: path.name)
    sources = (path.read_text("utf-8") for path in paths if path.name.endswith(".lp"))
    terms = (
        parse(" ".join(found.split()))
        for source in sources
        for found in _DECLARATION.findall(source)
        if found
    )
    return [term for term in terms if isinstance(term, tuple)]


@cache
def shapes() -> tuple[Shape, ...]:
    return tuple(
        Shape(str(sort), name_of(shape), shape[1:] if isinstance(shape, tuple) else (), untext(str(english)))
        for _, sort, shape, english in (term for term in _declarations() if term[0] == "term")
    )


def signature() -> str:
    """The declarations without their English, as text that changes only when they do."""
    return "\n".join(sorted(repr(term[:3]) for term in _declarations()))


@cache
def _sorts_within(sort: str) -> tuple[str, ...]:
    others = (str(term[2]) for term in _declarations() if term[:2] == ("also", sort))
    return (sort, *(inner for other in others for inner in _sorts_within(other)))


@cache
def _shapes_named(sort: str, name: str, arity: int) -> tuple[Shape, ...]:
    sorts = _sorts_within(sort)
    return tuple(s for s in shapes() if s.name == name and len(s.arguments) == arity and s.sort in sorts)


def shapes_of(term: Term, sort: str) -> Iterator[Shape]:
    """The declarations by which this constant or compound has the sort."""
    arguments = term[1:] if isinstance(term, tuple) else ()
    if isinstance(term, tuple) and not arguments:
        return
    for shape in _shapes_named(sort, name_of(term), len(arguments)):
        if all(map(has_sort, arguments, shape.arguments)):
            yield shape


@lru_cache(maxsize=1 << 16)
def has_sort(term: Term, sort: str) -> bool:
    if isinstance(term, int):
        return "number" in _sorts_within(sort)
    if is_text(term):
        return "text" in _sorts_within(sort)
    return any(shapes_of(term, sort))
