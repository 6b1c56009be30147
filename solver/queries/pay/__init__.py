"""Whether a player can pay a cost, and how.

`table` has the rules say what each ability does, `program` has clingo search that table for a plan, and
`replay` plays the plan through. Where the table cannot be trusted, `exploring` tries real positions.
"""

from solver.queries.pay.payer import Payer
from solver.queries.pay.payment import Paid, Payment, Settled, Step

__all__ = ["Paid", "Payer", "Payment", "Settled", "Step"]
