"""Grounds and solves a slice of the rules on some facts."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import clingo

from solver.allowance import keep_to_allowance
from solver.engine import functions
from solver.engine.facts import Group
from solver.engine.slicing import Slice
from solver.engine.syntax import Key, Rule
from solver.errors import LimitExceeded

Answer = list[str]
"""The output atoms of one answer set."""

_LINE = "Line__"


class RuleError(Exception):
    """clingo had something to say about the rules, which is a fault in them."""


def grounded(program: str, options: Sequence[str]) -> clingo.Control:
    messages: list[str] = []
    control = clingo.Control(
        ["--warn=no-atom-undefined", *options], logger=lambda _, message: messages.append(message)
    )
    try:
        control.add(program)
        control.ground(context=functions)
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        raise RuleError(_quoted(messages, program))
    return control


def solve(program: str, most: int, options: Sequence[str] = ()) -> list[Answer]:
    """The answer sets of a program; more than `most` of them is a refusal."""
    keep_to_allowance()
    control = grounded(program, [f"--models={most + 1}", "--single-shot", *options])
    answers: list[Answer] = []

    def keep(model: clingo.Model) -> None:
        keep_to_allowance()
        answers.append([str(atom) for atom in model.symbols(shown=True)])

    control.solve(on_model=keep)
    if len(answers) > most:
        raise LimitExceeded(f"one choice has more than {most:,} options")
    return answers


def _quoted(messages: list[str], program: str) -> str:
    place = messages[0].split(":")
    line = program.split("\n")[int(place[1]) - 1][:400] if place[0] == "<block>" else ""
    return "".join(messages) + line


def _statements(facts: Iterable[str]) -> str:
    return "".join([fact + "." for fact in sorted(facts)])


_group_text = lru_cache(maxsize=1 << 11)(_statements)


def _shows(rules: Slice, per_line: frozenset[str] = frozenset()) -> str:
    shown = {
        (head.predicate, head.arity + (head.predicate in per_line))
        for rule in rules.rules
        for head in rule.heads
        if head.predicate in rules.outputs
    }
    return "#show." + "".join(f"#show {name}/{arity}." for name, arity in sorted(shown))


@lru_cache(maxsize=1 << 11)
def program_text(rules: Slice) -> str:
    return "\n".join([*(rule.text for rule in rules.rules), _shows(rules), ""])


def solve_one(rules: Slice, groups: Iterable[Group], most: int) -> list[Answer]:
    program = program_text(rules) + "".join(map(_group_text, groups))
    return solve(program, most, ["--project=show"] if rules.searches else ())


def solve_together(rules: Slice, keys: Sequence[Key], lines: Sequence[Sequence[Group]]) -> list[Answer]:
    """The one answer for each of several lists of groups, in one grounding of rules that do not search.

    Each predicate that depends on a fact in which the lines differ gets the line as a first argument.
    """
    columns = [set(column) for column in zip(*lines, strict=True)]
    predicates = [predicate for predicate, _ in keys]
    varying = frozenset(name for name, column in zip(predicates, columns, strict=True) if len(column) > 1)
    text, per_line = _per_line_program(rules, varying)
    parts = [text, f"line__(0..{len(lines) - 1})."]
    for index, (name, column) in enumerate(zip(predicates, columns, strict=True)):
        if name not in per_line:
            parts.append(_group_text(lines[0][index]))
            continue
        common = frozenset.intersection(*column)
        parts += [f"{_with_line(fact, len(name), _LINE)}:-line__({_LINE})." for fact in common]
        for number, groups in enumerate(lines):
            parts += [_with_line(fact, len(name), str(number)) + "." for fact in groups[index] - common]
    shared: Answer = []
    answers: list[Answer] = [[] for _ in lines]
    for atom in solve("".join(parts), 1)[0]:
        name, _, rest = atom.partition("(")
        if name in per_line:
            line, comma, others = rest.partition(",")
            answers[int(line.rstrip(")"))].append(f"{name}({others}" if comma else name)
        else:
            shared.append(atom)
    return [answer + shared for answer in answers]


def _with_line(text: str, end: int, line: str) -> str:
    """Gives a first argument to the atom whose predicate ends at `end`."""
    if text[end : end + 1] == "(":
        return f"{text[:end]}({line},{text[end + 1 :]}"
    return f"{text[:end]}({line}){text[end:]}"


@lru_cache(maxsize=1 << 9)
def _per_line_program(rules: Slice, varying: frozenset[str]) -> tuple[str, frozenset[str]]:
    per_line, pending = set(varying), list(varying)
    while pending:
        for rule in rules.readers.get(pending.pop(), ()):
            fresh = {head.predicate for head in rule.heads} - per_line
            per_line |= fresh
            pending += fresh
    texts = [_per_line_rule(rule, per_line) for rule in rules.rules]
    return "\n".join([*texts, _shows(rules, frozenset(per_line)), ""]), frozenset(per_line)


def _per_line_rule(rule: Rule, per_line: set[str]) -> str:
    text = rule.text
    for end, predicate in reversed(rule.anatomy.ends):
        if predicate in per_line:
            text = _with_line(text, end, _LINE)
    if text == rule.text:
        return text
    return f"{text[:-1]}{';' if rule.anatomy.has_body else ':-'} line__({_LINE})."
