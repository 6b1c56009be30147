"""Effects inside a replacement effect."""

from solver.terms import Term


def nested_effect(sentences: str, event: Term | None) -> Term | None:
    """The effect of sentences that lack their last period, with pronouns meaning the event's roles."""
    from solver.oracle.abilities import compile_nested  # abilities nest, so the two modules need each other

    return compile_nested(f"{sentences[:1].upper()}{sentences[1:]}.", event)
