import sys
from collections import Counter

import click

from solver.cli.asking import json_option, print_json, refusals, rules_option, time_limit_option
from solver.cli.batches import jobs_option
from solver.queries.settings import Settings
from solver.render.words import page
from solver.research.cases import check, load_cases
from solver.scenario.programs import load_program

FAILED = 1


@click.command("check")
@click.argument("cases", nargs=-1, required=True)
@click.option("--only", default="", metavar="TEXT", help="Run the cases with this in their name.")
@click.option("--edition", type=click.Choice([2023, 2026]), help="Run every case under this edition.")
@rules_option
@time_limit_option
@jobs_option
@json_option
def command(
    cases: tuple[str, ...],
    only: str,
    edition: int | None,
    rules: tuple[str, ...],
    seconds: float,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Run the files and folders of CASES. Exits 1 if a case is wrong or refused."""
    verdicts = []
    with refusals(as_json):
        settings = Settings(rules=tuple(map(load_program, rules)), seconds=seconds)
        chosen = load_cases(*cases, settings=settings, only=only)
        for verdict in check(chosen, jobs=jobs or 1, edition=edition):
            verdicts.append(verdict)
            if verdict.reasons and not as_json:
                heading = f"{verdict.result}: {verdict.name} ({verdict.place})"
                click.echo(page([heading, *(f"  {reason}" for reason in verdict.reasons)]))
    tally = Counter(verdict.result for verdict in verdicts)
    counts = {result: tally[result] for result in ("passed", "wrong", "refused")}
    if as_json:
        print_json({**counts, "cases": [verdict._asdict() for verdict in verdicts]})
    else:
        click.echo(", ".join(f"{count} {result}" for result, count in counts.items()))
    sys.exit(0 if counts["passed"] == len(verdicts) else FAILED)
