"""Reads ASP source into rules that know which atoms they read and derive.

clingo's own syntax tree takes about a millisecond a rule from Python, which is too slow for start-up.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from solver.terms import STRING

Key = tuple[str, str | None]
"""A predicate, and the name of its last argument: "" for a number or string, None for a variable."""


def _parenthesised(depth: int) -> str:
    inner = f"|{_parenthesised(depth - 1)}" if depth else ""
    return rf'\((?:[^()"]++|{STRING}{inner})*+\)'


_PARENTHESISED = _parenthesised(14)
_COMMENT = re.compile(rf"({STRING})|%.*")
_STATEMENT = re.compile(rf'\s*((?:[^."]++|{STRING}|\.\.)++)\.')
_PIECE = re.compile(rf'\s*((?:[^(),;:{{}}"]++|{STRING}|{_PARENTHESISED})*+)(:-|[,;:{{}}]|$)')
_ATOM = re.compile(rf"((?:not\s+)*)([a-z]\w*)({_PARENTHESISED})?\s*")
_NAME = re.compile(rf"{STRING}|[@#]\w+|\b([a-z]\w*)")
_VARIABLE = re.compile(rf"{STRING}|\b([A-Z]\w*)")
_PUNCTUATION = re.compile(rf"{STRING}|[(),;]")
_LEADING_NAME = re.compile(r'\s*(?:["0-9(-]|big\(|([a-z]\w*)\s*(?:\(|$))')
_bits: dict[str, int] = {}


def name_bits(source: str) -> int:
    """The constants and function names in a term, as a set of bits."""
    bits = 0
    for name in _NAME.findall(source):
        if name:
            bits |= _bits.get(name) or _bits.setdefault(name, 1 << len(_bits))
    return bits


def split(inside: str, separator: str = ",") -> list[str]:
    """Splits what stands between a pair of parentheses at its own separators."""
    parts, depth, start = [], 0, 0
    for mark in _PUNCTUATION.finditer(inside):
        sign = mark[0]
        if sign == "(":
            depth += 1
        elif sign == ")":
            depth -= 1
        elif sign == separator and not depth:
            parts.append(inside[start : mark.start()])
            start = mark.end()
    parts.append(inside[start:])
    return parts


def arguments(atom: str) -> list[str]:
    return split(atom[atom.index("(") + 1 : -1])


def key_of(predicate: str, inside: str) -> Key:
    if not inside:
        return predicate, ""
    leading = _LEADING_NAME.match(split(inside)[-1])
    return predicate, (leading[1] or "") if leading else None


def _unpooled(inside: str) -> Iterator[str]:
    """Each way to read the pools, as in `C, (tap(F); untap(F))`, among an atom's arguments."""
    for position, mark in enumerate(inside) if ";" in inside else ():
        group = re.compile(_PARENTHESISED).match(inside, position) if mark == "(" else None
        if group and len(options := split(group[0][1:-1], ";")) > 1:
            named = position > 0 and (inside[position - 1].isalnum() or inside[position - 1] == "_")
            for option in options:
                chosen = f"({option})" if named else option
                yield from _unpooled(inside[:position] + chosen + inside[group.end() :])
            return
    yield inside


@dataclass(slots=True, frozen=True)
class Atom:
    predicate: str
    arity: int
    forms: tuple[tuple[Key, int], ...]
    """For each reading of its pools, the key and the names that a matching fact holds."""
    variables: frozenset[str]


@cache
def _atom(predicate: str, inside: str) -> Atom:
    forms = tuple((key_of(predicate, form), name_bits(form)) for form in _unpooled(inside))
    arity = len(split(inside)) if inside else 0
    return Atom(predicate, arity, forms, frozenset(_VARIABLE.findall(inside)) - {""})


@dataclass(slots=True, eq=False)
class Rule:
    text: str
    place: str
    heads: list[Atom] = field(default_factory=list)
    needs: list[Atom] = field(default_factory=list)
    """The positive body atoms, without which it cannot fire."""
    reads: list[Atom] = field(default_factory=list)
    """Every atom that is not a head."""
    ends: list[tuple[int, str]] = field(default_factory=list)
    """Where each atom's predicate ends in the text."""
    has_body: bool = False
    searches: bool = False
    """A choice rule or a constraint."""


def _rule(text: str, place: str) -> Rule:
    rule = Rule(text + ".", place, searches=text.startswith(":-"))
    in_braces = in_aggregate = in_condition = False
    for piece in _PIECE.finditer(text):
        content, mark = piece.groups()
        found = _ATOM.fullmatch(content)
        if found and (in_condition or not in_aggregate):
            atom = _atom(found[2], (found[3] or "")[1:-1])
            rule.ends.append((piece.start(1) + found.end(2), atom.predicate))
            (rule.reads if rule.has_body or in_condition else rule.heads).append(atom)
            if rule.has_body and not (found[1] or in_braces or in_condition or mark == ":"):
                rule.needs.append(atom)
        if mark == "{":
            in_braces, in_aggregate = True, "#" in content
            rule.searches |= not rule.has_body
        elif mark == "}":
            in_braces = in_aggregate = False
        rule.has_body |= mark == ":-"
        in_condition = mark == ":" or (in_condition and mark == ",")
    return rule


def read_rules(source: str, name: str) -> list[Rule]:
    """The rules of one file; directives such as `#defined` are left out."""
    code = _COMMENT.sub(lambda found: found[1] or "", source)
    rules, line, counted = [], 1, 0
    for statement in _STATEMENT.finditer(code):
        line += code.count("\n", counted, statement.start(1))
        counted = statement.start(1)
        if not statement[1].startswith("#"):
            rules.append(_rule(statement[1], f"{name}:{line}"))
    return rules
