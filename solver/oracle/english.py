"""Prints a term back, from the vocabulary's templates."""

from solver.oracle.vocabulary import shapes_of
from solver.terms import Term, is_text, show, untext


def english(term: Term, sort: str = "property") -> str:
    """The term in rough English; one that is not of the sort is printed as it is."""
    if is_text(term):
        return untext(str(term))
    if isinstance(term, int):
        return str(term)
    shape = next(shapes_of(term, sort), None)
    if shape is None:
        return show(term)
    arguments = term[1:] if isinstance(term, tuple) else ()
    return shape.english.format(*map(english, arguments, shape.arguments))
