"""Reproduces Frank Karsten's 2022 table of colored sources with `solver.deck_report`.

    python benchmarks/karsten.py [TABLE.csv]

TABLE.csv holds the published figures: a `cost` column, such as 2CC, and a column for each deck size.
"""

import csv
import sys
from functools import cache
from pathlib import Path

from solver.cards import default_pool
from solver.decks import Decklist
from solver.queries.deck.report import DeckReport
from solver.scenario import FrozenMap

LANDS = {40: 17, 60: 25, 80: 35, 99: 41}
COSTS = [
    f"{generic or ''}{'C' * n}" for n, most in ((1, 5), (2, 5), (3, 4), (4, 1)) for generic in range(most + 1)
]
SAMPLES = 10**8  # alike samples are dealt and solved as one


@cache
def chances(size: int, sources: int, costs: tuple[str, ...]) -> dict[str, tuple[int, float]]:
    """For each cost, its turn and its chance given enough lands, with Plains, Wastes and blank spells."""
    spells = [
        {
            "name": cost,
            "type_line": "Sorcery",
            "mana_cost": "".join(f"{{{part}}}" for part in cost.replace("C", "W")),
        }
        for cost in costs
    ]
    cards = dict.fromkeys(costs, 1)
    cards[costs[0]] += size - LANDS[size] - len(costs)
    cards |= {"Plains": sources, "Wastes": LANDS[size] - sources}
    deck = Decklist(FrozenMap({name: copies for name, copies in cards.items() if copies}))
    report = DeckReport(deck, default_pool().with_own(spells), samples=SAMPLES)
    return {spell.name: (spell.turn, spell.given_lands.low) for spell in report.spells if spell.given_lands}


def is_enough(size: int, sources: int, cost: str, costs: tuple[str, ...] = tuple(COSTS)) -> bool:
    """His target is 90% for one mana, and a point more for each further one."""
    turn, chance = chances(size, sources, costs)[cost]
    return chance >= (89 + turn) / 100


def fewest_sources(size: int, cost: str) -> int:
    low, high = 0, LANDS[size]
    while low + 1 < high:
        middle = (low + high) // 2
        low, high = (low, middle) if is_enough(size, middle, cost) else (middle, high)
    return high


def main() -> None:
    published = {}
    for path in sys.argv[1:]:
        published = {row["cost"]: row for row in csv.DictReader(Path(path).read_text().splitlines())}
    gaps = []
    print("cost  " + "".join(f"{size:>10}" for size in LANDS))
    for cost in COSTS:
        cells = []
        for size in LANDS:
            found = fewest_sources(size, cost)
            his = int(published[cost][str(size)]) if published else found
            gaps.append(abs(found - his))
            cells.append(f"{found} ({his})" if found != his else str(found))
        print(f"{cost:<6}" + "".join(f"{cell:>10}" for cell in cells), flush=True)
    if published:
        print(f"{gaps.count(0)} of {len(gaps)} cells are exact, and none is off by more than {max(gaps)}.")
        sys.exit(gaps.count(0) < 70 or max(gaps) > 1)


if __name__ == "__main__":
    main()
