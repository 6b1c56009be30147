"""Cards by name: the shipped index, and a scenario's own cards."""

from solver.cards.card import Card
from solver.cards.pool import CardPool, default_pool

__all__ = ["Card", "CardPool", "default_pool"]
