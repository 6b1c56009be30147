"""Deletes each rule of rules_asp in turn, and lists those that no case in tests/cases misses.

    python tools/unmissed_rules.py [--sample N --seed S] [--only TEXT]

Such a rule is dead, or is tested only by pytest, or is untested. Only the cases that load a rule are tried
without it, quickest first. The folders that the step machine does not run for a case are left out.
"""

import argparse
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

import solver
from solver.allowance import allowing
from solver.engine import rulebook
from solver.engine.slicing import Slice
from solver.engine.syntax import Rule
from solver.errors import refusing_faults
from solver.research.cases import Case, load_cases

CASES = Path(__file__).parents[1] / "tests" / "cases"
NOT_RUN_FOR_CASES = ("reasons", "planning", "decks", "research")
SECONDS_FOR_A_CASE = 10


def passes(case: Case) -> bool:
    try:
        with refusing_faults(), allowing(SECONDS_FOR_A_CASE):
            return not case.differences()
    except solver.Refusal:
        return False


def cases_by_rule(cases: Sequence[Case]) -> dict[Rule, list[Case]]:
    """The passing cases that load each rule. A slice is noted even if its result is remembered."""
    picked: set[Slice] = set()
    timed = []
    with slices_through(lambda rules: picked.add(rules) or rules):
        for case in cases:
            picked.clear()
            start = time.process_time()
            if passes(case):
                timed.append(
                    (time.process_time() - start, case, {rule for rules in picked for rule in rules.rules})
                )
            else:
                print(f"left out, as it fails already: {case.name}", file=sys.stderr)
    loading = defaultdict(list)
    for _, case, rules in sorted(timed, key=lambda entry: entry[0]):
        for rule in rules:
            loading[rule].append(case)
    return loading


@contextmanager
def slices_through(change: Any) -> Iterator[None]:
    """Every step solves `change(slice)` in place of its slice."""

    def changed(pick: Any) -> Any:
        def picking(*arguments: Any) -> Any:
            rules, keys = pick(*arguments)
            return change(rules), keys

        return picking

    def book_with_change(folders: tuple[str, ...] = ()) -> rulebook.Rulebook:
        book = object.__new__(rulebook.Rulebook)
        vars(book).update(vars(rulebook.rulebook(folders)), slice=changed(rulebook.rulebook(folders).slice))
        return book

    with patch("solver.queries.settings.rulebook", book_with_change):
        yield


def is_missed(rule: Rule, cases: Sequence[Case]) -> bool:
    """A slice without the rule is a new one, so no remembered result is reused for it, and all others are."""

    @cache
    def without(rules: Slice) -> Slice:
        kept = [other for other in rules.rules if other is not rule]
        return rules if len(kept) == len(rules.rules) else Slice(kept, rules.outputs, rules.read_tags)

    with slices_through(without):
        return not all(map(passes, cases))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sample", type=int, metavar="N", help="try this many rules, picked at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--only", default="", metavar="TEXT", help="try the rules with this in their file's path"
    )
    parser.add_argument("--cases", type=Path, default=CASES, help="a file or folder of cases")
    options = parser.parse_args()
    files = [path for path in rulebook.rule_files() if path.parent.name not in NOT_RUN_FOR_CASES]
    rules = [rule for path in files for rule in rulebook.rules_in(path) if options.only in rule.place]
    loading = cases_by_rule(load_cases(options.cases))
    print(
        f"{sum(rule in loading for rule in rules):,} of {len(rules):,} rules are loaded by some case",
        flush=True,
    )
    if options.sample is not None:
        rules = random.Random(options.seed).sample(rules, min(options.sample, len(rules)))
    tally: Counter[str] = Counter()
    for rule in rules:
        verdict = (
            "never loaded"
            if rule not in loading
            else "missed"
            if is_missed(rule, loading[rule])
            else "not missed"
        )
        tally[verdict] += 1
        if verdict != "missed":
            print(f"{rule.place}: {verdict}: {' '.join(rule.text.split()):.100}", flush=True)
    print(f"of {len(rules):,} rules: {', '.join(f'{count:,} {verdict}' for verdict, count in tally.items())}")


if __name__ == "__main__":
    main()
