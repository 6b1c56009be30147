"""An option of an action, or part of an expression, is never passed over in silence."""

import pytest

import solver

BOLT = {"cast": "Lightning Bolt", "targets": ["Bob"]}
AMPLIFIERS = ["Torbran, Thane of Red Fell", "Furnace of Rath", "Forest"]


def outcomes(action, battlefield=()):
    players = {"Alice": {"battlefield": list(battlefield)}, "Bob": {}}
    return solver.from_mapping({"players": players, "actions": [action]}).outcomes()


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"cast": "Lightning Bolt", "choices": ["Bobb"]}, 'nothing is called "Bobb"; did you mean "Bob"'),
        ({"cast": "Outpost Siege", "choices": ["Kahns"]}, 'did you mean "Khans"'),
        (BOLT | {"order": ["Furnace of Wrath"]}, 'did you mean "Furnace of Rath"'),
        ({"play": "Island", "targets": ["Bob"]}, "a trigger's targets go in `choices`"),
        (BOLT | {"player": "Bob"}, "`by` says who acts"),
        (BOLT | {"count": 2}, "`count` goes with .* and not with cast"),
        ({"advance": "end", "kicked": True}, "`kicked` goes with cast"),
    ],
)
def test_a_mistaken_option_is_an_error(action, message):
    with pytest.raises(solver.InputError, match=f"item 1: .*{message}"):
        outcomes(action, AMPLIFIERS)


@pytest.mark.parametrize(
    ("option", "note"),
    [
        ({"choices": ["green"]}, 'no choice in action 1 offers "green"'),
        ({"order": ["Forest"]}, '"Forest" has no effect to order'),
        ({"using": ["Forest"]}, 'no cost in action 1 has a choice of "Forest"'),
        ({"x": 3}, "no use for `x`"),
        ({"modes": [1]}, "no use for `modes`"),
        ({"divide": [3]}, "no use for `divide`"),
    ],
)
def test_an_option_without_bearing_gets_a_note(option, note):
    found = outcomes(BOLT | option, AMPLIFIERS)
    assert len(found) == 2 and len(found.notes) == 1 and note in found.notes[0]


@pytest.mark.parametrize(
    ("action", "battlefield"),
    [
        (BOLT | {"order": ["Furnace of Rath"]}, AMPLIFIERS),
        (BOLT | {"choices": ["furnace of rath"]}, AMPLIFIERS),
        ({"cast": "Outpost Siege", "choices": ["KHANS"]}, []),
        ({"play": "Cavern of Souls", "choices": ["goblin"]}, []),
        ({"cast": "Meddling Mage", "choices": ["shock"]}, []),
        ({"tap_for_mana": "Birds of Paradise", "choices": ["G"]}, ["Birds of Paradise"]),
        ({"effect": "You may draw a card.", "choices": ["yes"]}, []),
        ({"play": "Steam Vents", "choices": ["decline"]}, []),
        ({"cast": "Blaze", "x": 3, "targets": ["Bob"]}, []),
        ({"cast": "Forked Bolt", "targets": ["Alice", "Bob"], "divide": [1, 1]}, []),
        ({"cast": "Boros Charm", "modes": [1], "targets": ["Bob"]}, []),
        (
            {"activate": "Ashnod's Altar", "using": ["Hill Giant"]},
            ["Ashnod's Altar", "Hill Giant", "Gray Ogre"],
        ),
    ],
)
def test_an_option_with_a_bearing_narrows_however_it_is_spelt(action, battlefield):
    found = outcomes(action, battlefield)
    assert (len(found), found.notes) == (1, ())


def test_a_misspelt_counter_is_not_watched_as_zero():
    found = outcomes({"effect": "Each opponent gets a poison counter."})
    assert found.watch("Bob.counters.Poison")[0].values == {"Bob.counters.poison": 1}
    with pytest.raises(solver.InputError, match='did you mean "poison"'):
        found.watch("Bob.counters.poisn")
