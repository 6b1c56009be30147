"""A question's link between positions and the facts that the rules work on."""

from collections.abc import Collection, Iterable
from itertools import chain

from solver.cards import CardPool
from solver.engine.changes import Task
from solver.engine.decode import PLAYER_TALLIES, decode, with_tallies
from solver.engine.encode import encode
from solver.engine.facts import NO_FACTS, Facts, Group
from solver.engine.rulebook import Rulebook
from solver.engine.stepper import Stepper
from solver.engine.syntax import arguments, name_bits
from solver.engine.views import PARTS
from solver.engine.wording import Wording
from solver.limits import MAX_STATES
from solver.scenario import Position
from solver.terms import parse, subterms, text

_NOT_IN_A_POSITION = frozenset(("is", "layout", "identity", "now", "action", "prefer"))
_SHOWN = tuple(("is", tag) for tag in ("name", "supertype", "type", "subtype", "power", "toughness"))
_TALLIED = frozenset(start.partition("(")[0] for start in PLAYER_TALLIES)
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
        self._decoded: dict[tuple[frozenset[Group], int], tuple[Position, Position]] = {}
        self._blank = tuple(f"printed({face}({text(name)})," for name in blank for face in ("card", "back"))

    def load(self, position: Position, more: Iterable[str] = (), before: Facts | None = None) -> Facts:
        """The facts of a position. `before` is where it was decoded from, which has its cards printed."""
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
        view = self.stepper.viewed(facts, PARTS[:2]).groups
        stored: list[Group] = []
        tallies: list[str] = []
        for key, group in facts.groups.items():
            if key[0] in _TALLIED:
                tallies += [fact for fact in group if fact.startswith(PLAYER_TALLIES)]
                group = frozenset([fact for fact in group if not fact.startswith(PLAYER_TALLIES)])
            if key[0] not in _NOT_IN_A_POSITION:
                stored.append(group)
        shown = [view.get(key, NO_FACTS) for key in _SHOWN]
        doubts = [group for key, group in view.items() if key[0] == "unsure_stats"]
        question = (frozenset([*stored, *shown, *doubts]), id(like))
        if question not in self._decoded:
            unsure = [f"is({arguments(fact)[0]},unsure(stats))" for fact in chain(*doubts)]
            self._decoded[question] = like, decode(chain(*stored), chain(*shown, unsure), like)
        return with_tallies(self._decoded[question][1], tallies)


def _carried_over(before: Facts) -> tuple[set[str], list[str]]:
    """The objects that keep their term from one action to the next, and what is printed on them."""
    live = {thing for thing, _ in map(arguments, before.under("zone")) if thing.endswith('",0)')}
    live -= {arguments(fact)[0] for fact in before.groups.get(("is", "since"), ())}
    live -= {arguments(fact)[0] for fact in before.under("token")}
    starts = tuple(f"is({thing}," for thing in live)
    return live, [fact for fact in before.under("is") if fact.startswith(starts)]
