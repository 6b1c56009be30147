"""A rulebook with users' own rules in it, and without those that they repeal."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from clingo.ast import ASTType

from solver.engine.rulebook import RULES_FOLDER, Rulebook, rule_files, rules_in
from solver.engine.syntax import Rule, read_rules
from solver.engine.user_programs import Signature, Statement, check_reads, declared, hint, statements
from solver.errors import InputError
from solver.scenario.programs import Program
from solver.scenario.spelling import Names, quoted

_REPEAL = re.compile(r'repealed\("([^"\\]*)"\)\.')
_NUMBER = r"[0-9]{3}(?:\.[0-9]+[a-z]?)?"
_HEADING = re.compile(rf"% ({_NUMBER}(?:(?:, | to ){_NUMBER})*)  ")


@lru_cache(maxsize=8)
def rulebook_with(programs: tuple[Program, ...]) -> Rulebook:
    ours = [rule for path in rule_files() for rule in rules_in(path)]
    theirs = {program: statements(program) for program in programs}
    _check_predicates(theirs, ours)
    repealed: set[str] = set()
    added: list[Rule] = []
    for program, found in theirs.items():
        for statement in found:
            if "repealed/1" in statement.derives:
                repealed |= _repealed_by(program, statement, ours)
            elif statement.node.ast_type != ASTType.Defined:
                added.append(_as_ours(program, statement))
    return Rulebook([*(rule for rule in ours if rule.place not in repealed), *added])


def blame(programs: Sequence[Program], fault: str) -> InputError:
    """The mistake in users' rules that a failure of the solver under them points to."""
    for program in programs:
        for statement in statements(program):
            if statement.node.ast_type == ASTType.Rule and _text(statement)[:300] in fault:
                cause = re.search(r"(?:info|error): ([^\n]*(?:\n .*)?)", fault)
                return program.error(
                    statement.line, quoted(" ".join((cause[1] if cause else fault).split()))[1:-1]
                )
    return InputError(
        f"{', '.join(program.name for program in programs)}: the solver failed under these rules; "
        "a constraint, a choice or an output must depend on a task, "
        f"and an @function needs numbers or bags ({quoted(fault)})"
    )


def _check_predicates(theirs: dict[Program, list[Statement]], ours: list[Rule]) -> None:
    """A misspelt predicate would silently do nothing."""
    known: set[Signature] = declared("machine.lp", "position.lp") | {"repealed/1"}
    known |= {f"{atom.predicate}/{atom.arity}" for rule in ours for atom in (*rule.heads, *rule.reads)}
    every = [statement for found in theirs.values() for statement in found]
    read = known.union(*(statement.reads for statement in every))
    for program, found in theirs.items():
        check_reads(program, found, known.union(*(statement.derives for statement in every)))
        for statement in found:
            for signature in set(statement.derives) - read:
                raise program.error(statement.line, f"no rule reads {signature}{hint(signature, read)}")


def _text(statement: Statement) -> str:
    return str(statement.node).removeprefix("#false ")


def _as_ours(program: Program, statement: Statement) -> Rule:
    """Our own reader must find in it just the atoms that clingo's does, or slicing could drop it."""
    node = statement.node
    if node.ast_type == ASTType.Rule and node.head.ast_type in (ASTType.Literal, ASTType.Aggregate):
        for rule in read_rules(_text(statement), program.name):
            heads, reads = ([f"{a.predicate}/{a.arity}" for a in atoms] for atoms in (rule.heads, rule.reads))
            if (sorted(heads), sorted(reads)) == (sorted(statement.derives), sorted(statement.reads)):
                return rule
    raise program.error(
        statement.line,
        "rules of the game are facts, normal rules, choice rules and constraints, with plain predicate names "
        "and terms at most 14 deep; no directive, disjunction or classical negation",
    )


def _repealed_by(program: Program, statement: Statement, ours: list[Rule]) -> set[str]:
    """The places of the rules that `repealed("704.5j")` or `repealed("state/checks.lp:34")` names."""
    named = _REPEAL.fullmatch(str(statement.node))
    if not named:
        raise program.error(statement.line, 'a repeal is a fact with a string, such as repealed("704.5j")')
    places = {rule.place for rule in ours}
    headed = [(heading, place) for heading, place in _headed_lines() if place in places]
    if found := {place for heading, place in headed if named[1] == heading} | ({named[1]} & places):
        return found
    shared = sorted({heading for heading, _ in headed if named[1] in re.split(", | to ", heading)})
    advice = f"; it shares the heading {' and '.join(map(quoted, shared))}" if shared else ""
    advice = advice or Names(heading for heading, _ in headed).hint(named[1])
    raise program.error(
        statement.line, f"no rule is headed {quoted(named[1])}, or begins at that place{advice}"
    )


def _headed_lines() -> Iterator[tuple[str, str]]:
    """Each line under a rule's number, as far as the next blank line or number."""
    for path in rule_files():
        heading = None
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1):
            if found := _HEADING.match(line):
                heading = found[1]
            elif not line.strip():
                heading = None
            elif heading:
                yield heading, f"{path.relative_to(RULES_FOLDER).as_posix()}:{number}"
