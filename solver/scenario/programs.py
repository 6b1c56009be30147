"""A user's own ASP source, made fit for clingo to read."""

import os
import re
from typing import NamedTuple

from solver.errors import InputError
from solver.scenario.files import as_text, read_bytes, source_name
from solver.terms import STRING

_COMMENT = re.compile(rf"({STRING})|%\*.*?(?:\*%|\Z)|%[^\n]*", re.DOTALL)
_FAULTS = (
    (r"[^\t\n -~]", "only a string may hold this character; is a quotation mark missing, or curly?"),
    (r"\b(?:[0-9]{10,}|0[xob]\w+)", "write a number in decimal, with at most nine digits"),
)


class Program(NamedTuple):
    name: str
    code: str
    """Without its comments, and with every line where it was."""

    def error(self, line: int | None, cause: str) -> InputError:
        return InputError(f"{self.name}, line {line}: {cause}" if line else f"{self.name}: {cause}")


ProgramOrPath = Program | str | os.PathLike[str]


def load_program(path: ProgramOrPath) -> Program:
    return path if isinstance(path, Program) else read_program(read_bytes(path), source_name(path))


def read_program(content: str | bytes, name: str) -> Program:
    code = _COMMENT.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), as_text(content, name))
    program, outline = Program(name, code), re.sub(STRING, '""', code)
    # Strings are searched too, so that this does not rest on reading them exactly as clingo does.
    if found := re.search("#(?:include|script)", code):
        raise program.error(code.count("\n", 0, found.start()) + 1, f"{found[0]} is not allowed")
    for pattern, cause in _FAULTS:
        if found := re.search(pattern, outline):
            raise program.error(outline.count("\n", 0, found.start()) + 1, cause)
    return program


def is_program(content: bytes, name: str) -> bool:
    """Whether a position is given as facts. No YAML begins with a comment of ASP."""
    return name.lower().endswith(".lp") or content.startswith(b"% ")
