"""A question's link between positions and the facts that the rules work on."""

from collections.abc import Collection, Iterable

from solver.cards import CardPool
from solver.engine.changes import Task
from solver.engine.decode import decode
from solver.engine.encode import encode
from solver.engine.facts import Facts
from solver.engine.rulebook import Rulebook
from solver.engine.stepper import PARTS, Stepper
from solver.engine.syntax import arguments, name_bits
from solver.engine.wording import Wording
from solver.limits import MAX_STATES
from solver.scenario import Position
from solver.terms import parse, subterms, text

_NOT_IN_A_POSITION = frozenset(("is", "layout", "identity", "now", "action", "prefer"))
_SHOWN = tuple(("is", tag) for tag in ("name", "supertype", "type", "subtype", "power", "toughness"))
_UNMODELLED = name_bits("unmodelled unknown")
_SET_DEFAULTS = Task("do(game,set_defaults)")


class Game:
    def __init__(
        self, rulebook: Rulebook, pool: CardPool, blank: Collection[str] = (), max_states: int = MAX_STATES
    ) -> None:
        """`blank` names the cards whose unmodelled lines are to be passed over."""
        self.pool = pool
        self.wording = Wording()
        self.stepper = Stepper(rulebook, self.wording, max_states)
        self._blank = tuple(f"printed({face}({text(name)})," for name in blank for face in ("card", "back"))

    def load(self, position: Position, more: Iterable[str] = (), before: Facts | None = None) -> Facts:
        """The facts of a position. `before` is where it was decoded from, which saves printing its cards again."""
        self.wording.learn(position)
        facts = [fact for fact in encode(position, self.pool) if not self._is_blanked(fact)]
        moments = [
            part[1]
            for fact in (*position.saved_facts(), *(fact for fact in facts if fact.startswith("timestamp(")))
            for part in subterms(parse(fact))
            if isinstance(part, tuple) and part[0] == "n"
        ]
        now = max(moments, default=0) + len(moments) + 1
        unchanged, printed = _carried_over(before) if before else ([], [])
        loaded = self.stepper.start([*facts, *more, *printed, f"now(n({now}))"])
        refresh = Task("do(game,refresh_all)", [f"unchanged({thing})" for thing in unchanged])
        return self.stepper.run(loaded, [refresh] if before else [refresh, _SET_DEFAULTS])

    def _is_blanked(self, fact: str) -> bool:
        return fact.startswith(self._blank) and bool(name_bits(fact) & _UNMODELLED)

    def position(self, facts: Facts, like: Position) -> Position:
        view = self.stepper.viewed(facts, PARTS[:2])
        stored = [
            fact for key, group in facts.groups.items() if key[0] not in _NOT_IN_A_POSITION for fact in group
        ]
        shown = [fact for key in _SHOWN for fact in view.groups.get(key, ())]
        shown += [f"is({arguments(fact)[0]},unsure(stats))" for fact in view.under("unsure_stats")]
        return decode(stored, shown, like)


def _carried_over(before: Facts) -> tuple[set[str], list[str]]:
    """The objects that keep their term from one action to the next, and what is printed on them."""
    live = {thing for thing, _ in map(arguments, before.under("zone")) if thing.endswith('",0)')}
    live -= {arguments(fact)[0] for fact in before.groups.get(("is", "since"), ())}
    live -= {arguments(fact)[0] for fact in before.under("token")}
    starts = tuple(f"is({thing}," for thing in live)
    return live, [fact for fact in before.under("is") if fact.startswith(starts)]
