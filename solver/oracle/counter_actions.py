"""Counters that go from one object to another."""

from solver.oracle.building import sequence
from solver.oracle.chains import label
from solver.oracle.grammar import alias, rule
from solver.oracle.object_actions import Patient
from solver.oracle.things import ONE
from solver.terms import Term, joined

_MOST_TO_DISTRIBUTE = 4
_APART = 1000  # further than any text is long

alias("counters_of", "<of_object> counters")
rule("counters_of", "those counters")(lambda: "?bearer")


@rule("verb", "put* <counters_of> on <patient>")
def _match(bearer: Term, patient: Patient) -> Term:
    kind = "?counter_kind" if bearer == "?bearer" else "any"
    return sequence(patient[0], ("match_counters", bearer, patient[1], kind))


rule("verb", "move* <count> <counter> counter* from <one_object> onto <one_object>")(
    lambda amount, kind, giver, taker: ("move_counters", giver, taker, kind, amount)
)
rule("verb", "move* all [<counter>] counters from <one_object> onto <one_object>")(
    lambda kind, giver, taker: ("move_counters", giver, taker, kind or "any", ("counters_on", "any", giver))
)
rule("verb", "remove* those counters")(lambda: ("remove_all_counters", "?bearer", "?counter_kind"))


@rule("verb", "distribute <@> <numeral> <counter> counters among <quantity> <plural>")
def _distribute(at: int, amount: int, kind: Term, among: Term, things: Term) -> Term | None:
    """Each counter is given a place, and then all are put at once."""
    if among not in ("any_number", ("between", 1, amount)) or amount > _MOST_TO_DISTRIBUTE:
        return None
    places = [label(at + n * _APART) for n in range(amount)]
    puts = [("put_counters", ("picked", place), kind, 1) for place in places]
    return sequence(*(("pick", place, "?who", ONE, things) for place in places), joined("together", puts))
