"""Parses, checks and solves users' own programs. Call these in a worker first: clingo may never return."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import clingo
from clingo import ast

from solver.engine import functions
from solver.engine.rulebook import RULES_FOLDER
from solver.errors import InputError
from solver.scenario.programs import Program
from solver.scenario.spelling import Names
from solver.terms import STRING

Signature = str
"""Such as `zone/2`."""

_LOCATION = re.compile(r"<\w+>:(\d+):[\d:-]+: (?:error|info|warning|note): ")
_FUNCTIONS = Names(
    name
    for name, function in vars(functions).items()
    if getattr(function, "__module__", None) == functions.__name__ and not name.startswith("_")
)


class Statement(NamedTuple):
    node: ast.AST
    line: int
    derives: list[Signature]
    reads: list[Signature]


class Solved(NamedTuple):
    answers: list[list[str]]
    complete: bool


def declared(*files: str) -> set[Signature]:
    """The predicates that these files of the vocabulary declare."""
    source = "".join((RULES_FOLDER / "vocabulary" / name).read_text("utf-8") for name in files)
    rows = re.findall(r"^(?:#defined|#show|saved\(\w+,) (\w+)(?:/|, )(\d+)", source, re.MULTILINE)
    return {f"{name}/{arity}" for name, arity in rows}


@contextmanager
def _reported(program: Program) -> Iterator[Any]:
    """Gives a logger. Whatever clingo says is a mistake, since it drops a rule that it only warns of."""
    messages: list[str] = []
    try:
        yield lambda _, message: messages.append(message)
    except InputError:
        raise
    except RuntimeError as error:
        messages.append(str(error))
    except (TypeError, KeyError, IndexError, ArithmeticError, ValueError, AttributeError):
        raise program.error(None, "an @function was given arguments that it cannot take") from None
    if messages:
        located = _LOCATION.search(messages[0])
        cause = " ".join(_LOCATION.sub("", messages[0]).replace("[#inc_base];", "").split())[:400]
        last = program.code.rstrip().count("\n") + 1
        raise program.error(located and min(int(located[1]), last), "".join(filter(str.isprintable, cause)))


def _control(program: Program, logger: Any, *options: str) -> clingo.Control:
    for number, line in enumerate(re.sub(STRING, "", program.code).split("\n"), 1):
        for name in re.findall(r"@\s*([a-z_][\w']*)", line):
            if name not in _FUNCTIONS.names:
                raise program.error(number, f"there is no function @{name}{_FUNCTIONS.hint(name)}")
    control = clingo.Control(["--warn=no-atom-undefined", *options], logger=logger)
    control.add(program.code)
    return control


def statements(program: Program) -> list[Statement]:
    """With pools spelt out. Bad syntax and unsafe variables are refused."""
    nodes: list[ast.AST] = []
    with _reported(program) as logger:
        _control(program, logger).ground([])
        ast.parse_string(program.code, nodes.append, logger=logger)
    found = []
    for node in (single for pooled in nodes[1:] for single in pooled.unpool()):
        derives, reads = list(_derived(node)), list(_signatures(node))
        for signature in derives:
            reads.remove(signature)
        found.append(Statement(node, node.location.begin.line, derives, reads))
    return found


def _derived(node: ast.AST) -> Iterator[Signature]:
    if node.ast_type == ast.ASTType.Rule:
        parts = node.head.elements if "elements" in node.head.child_keys else [node.head]
        for part in parts:
            yield from _signatures(part.literal if "literal" in part.child_keys else part)


def _signatures(node: ast.AST) -> Iterator[Signature]:
    if node.ast_type == ast.ASTType.SymbolicAtom:
        atom = node.symbol
        negated = atom.ast_type == ast.ASTType.UnaryOperation
        yield (
            f"-{atom.argument.name}/{len(atom.argument.arguments)}"
            if negated
            else f"{atom.name}/{len(atom.arguments)}"
        )
        return
    for key in node.child_keys:
        child = getattr(node, key)
        for inner in [child] if isinstance(child, ast.AST) else child or ():
            yield from _signatures(inner)


def check_reads(program: Program, found: Iterable[Statement], known: Collection[Signature]) -> None:
    for statement in found:
        for signature in statement.reads:
            if signature not in known:
                raise program.error(statement.line, f"nothing defines {signature}{hint(signature, known)}")


def hint(signature: Signature, known: Iterable[Signature]) -> str:
    return Names(sorted(known)).hint(signature)


def solve_program(program: Program, facts: Sequence[str], most: int, more: str = "") -> Solved:
    """The first answer sets of the program with these facts; the best ones, if it optimises."""
    answers: list[list[str]] = []
    with _reported(program) as logger:
        control = _control(program, logger, "--models=0", "--opt-mode=optN", "--project=show")
        control.add("".join(f"{fact}." for fact in facts) + more)
        control.ground(context=functions)
        with control.solve(yield_=True) as models:
            for model in models:
                if model.optimality_proven or not model.cost:
                    if len(answers) == most:
                        return Solved(answers, complete=False)
                    answers.append(list(map(str, sorted(model.symbols(shown=True)))))
    return Solved(answers, complete=True)
