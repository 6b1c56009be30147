"""A report on the mana of a deck."""
