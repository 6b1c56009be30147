"""The rules of Magic, as answer-set programs."""
