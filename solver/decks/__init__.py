"""Decklists as players export them."""

from solver.decks.decklist import Decklist, read_decklist

__all__ = ["Decklist", "read_decklist"]
