"""Triggers about alike tokens are followed as one, and still count every order."""

from math import factorial

import solver


def test_each_order_is_counted() -> None:
    board = solver.from_mapping(
        {
            "players": {"Alice": {"battlefield": ["Good-Fortune Unicorn"]}, "Bob": {}},
            "actions": [{"effect": "Create ten 1/1 white Soldier creature tokens."}],
        }
    )
    assert [outcome.orderings for outcome in board.outcomes()] == [factorial(10)]
