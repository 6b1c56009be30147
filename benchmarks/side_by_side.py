"""Times and checks mtgsolve beside phase-python: `python benchmarks/side_by_side.py ORACLE_CARDS`.

ORACLE_CARDS is Scryfall's oracle cards as `.jsonl.gz`, from which the peer's cards are built.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import boards
import peer
from timing import command, once, process, row, shown, warm

import solver


def compared(work, ours, theirs):
    row(work, shown(ours), shown(theirs), f"{theirs / ours:.1f}×")


def starting(cards_file):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "cards.json"
        path.write_text(peer.database(cards_file))
        theirs, their_memory = process(
            [sys.executable, "-c", f"import phase; phase.Engine.from_path({str(path)!r})"], 3
        )
    ours, our_memory = command("mana", [boards.repeating(boards.PEER_BOARD, 40)])
    compared("a whole `mana` process, against its start", ours, theirs)
    row(
        "the memory of those",
        f"{our_memory:.0f} MB",
        f"{their_memory:.0f} MB",
        f"{their_memory / our_memory:.1f}×",
    )


def mana(engine):
    board = boards.repeating(boards.PEER_BOARD, 40)
    ours = solver.from_mapping(board).mana()
    assert (ours["Taiga"], ours["Exotic Orchard"], ours["Sol Ring"]) == ("RG", "WUBRG", "C")
    assert len(peer.mana(engine, board)) == len(ours) == 40
    theirs = warm(partial(peer.mana, engine, board), 15)
    compared("one fresh 40-permanent board", warm(lambda: solver.from_mapping(board).mana(), 15), theirs)

    many = [boards.random_board(40, seed) for seed in range(1000)]
    seconds, _ = command("mana", many, "--batch", repeats=0)
    theirs = once(lambda: [peer.mana(engine, board) for board in many[:100]]) / 100
    compared("each of 1,000 different boards, `--batch`", seconds / len(many), theirs)


def damage(engine, size):
    board = boards.bolt([*boards.DAMAGE_EFFECTS[:size], "Mountain"])
    totals = set()
    theirs = min(
        once(lambda: totals.update(peer.life_totals(engine, board))) for _ in range(3 if size < 7 else 1)
    )
    assert totals == {outcome.state.players["Bob"].life for outcome in solver.from_mapping(board).outcomes()}
    compared(
        f"all outcomes of {size} damage effects", warm(lambda: solver.from_mapping(board).outcomes()), theirs
    )


def payment(engine):
    board, spell = boards.paying_board(20), boards.SIX_MANA_SPELL
    assert solver.from_mapping(board).pay(spell).payable and peer.can_cast(engine, board, spell)
    theirs = warm(partial(peer.can_cast, engine, board, spell), 9)
    compared(
        "a six-mana payment from a fresh board, 20 sources",
        warm(lambda: solver.from_mapping(board).pay(spell), 9),
        theirs,
    )


def main(cards_file):
    names = (*boards.PEER_BOARD, *boards.OTHER_SOURCES, *boards.DAMAGE_EFFECTS[:7], *boards.PAYING_SOURCES)
    engine = peer.engine(cards_file, [*names, "Lightning Bolt", boards.SIX_MANA_SPELL])
    row("work", "mtgsolve", "phase-python", "ratio")
    row(*["---"] * 4)
    mana(engine)
    for size in (3, 5, 7):
        damage(engine, size)
    payment(engine)
    starting(cards_file)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 2 else sys.exit(__doc__)
