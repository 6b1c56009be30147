"""Importing this registers the wordings of noun phrases, amounts and conditions."""

from solver.oracle import amounts, conditions, descriptions, lexicon, postmodifiers, things

__all__ = ["amounts", "conditions", "descriptions", "lexicon", "postmodifiers", "things"]
