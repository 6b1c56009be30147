"""An argument of the wrong type is the caller's mistake, and no fault of the solver."""

from types import UnionType

from solver.errors import InputError


def expect(description: str, kind: type | UnionType, *values: object) -> None:
    for value in values:
        if not isinstance(value, kind):
            raise InputError(f"expected {description}, but was given a value of type {type(value).__name__}")
