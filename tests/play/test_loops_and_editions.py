import pytest

import solver


def test_a_loop_that_repeats_its_position_is_an_outcome():
    text = """
    players:
      Alice:
        battlefield: [{card: Oblivion Ring, id: a}]
        exile: [{card: Oblivion Ring, id: b, exiled_with: a}]
      Bob: {}
    actions: [{cast: Oblivion Ring}]
    """
    assert [outcome.loop for outcome in solver.loads(text).outcomes()] == [True]


def test_a_loop_that_keeps_growing_is_refused_within_few_states():
    board = solver.loads(
        "{players: {Alice: {battlefield: [Aether Flash]}, Bob: {}}, actions: [{cast: Polyraptor}]}"
    )
    with pytest.raises(solver.LimitExceeded, match="loop that never repeats"):
        board.using(limit=200).outcomes()


def test_six_alike_triggers_are_few_states():
    board = solver.loads(
        "{players: {Alice: {battlefield: [6 Soul Warden]}}, actions: [{cast: Grizzly Bears}]}"
    )
    assert [outcome.orderings for outcome in board.using(limit=40).outcomes()] == [720]


@pytest.mark.parametrize(("edition", "faces", "noted"), [(2026, 2, True), (2023, 1, False)])
def test_a_note_says_when_the_edition_decides(edition, faces, noted):
    copy = {
        "card": "Halvar, God of Battle",
        "id": "copy",
        "copy_of": "Invasion of Belenon",
        "counters": {"defense": 1},
    }
    players = {"Alice": {"battlefield": [copy]}, "Bob": {}}
    actions = [{"cast": "Shock", "targets": ["copy"]}]
    outcomes = solver.from_mapping({"edition": edition, "players": players, "actions": actions}).outcomes()
    assert (len(outcomes), any("edition: 2023" in note for note in outcomes.notes)) == (faces, noted)
