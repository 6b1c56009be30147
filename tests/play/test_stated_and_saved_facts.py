import pytest
from playing import saved

import solver

TABLE = """
players:
  Alice:
    battlefield:
      - {card: "Isamaru, Hound of Konda", id: dog, commander: true, times_cast: 2}
      - {card: Wizard Class, level: 2}
    emblems: ["Creatures you control get +1/+1."]
  Bob: {life: 40, monarch: true, commander_damage: {dog: 5}}
actions: [{attack: {dog: Bob}}, {advance: main2}]
"""


def test_a_commander_table_is_stated_and_read_back_in_plain_keys():
    (outcome,) = solver.loads(TABLE).outcomes()
    state = saved(outcome.state)
    alice, bob = state["players"].values()
    assert (alice["monarch"], bob["commander_damage"], alice["command"]) == (True, {"dog": 8}, [])
    assert [(thing.get("times_cast"), thing.get("level")) for thing in alice["battlefield"]] == [
        (2, None),
        (None, 2),
    ]
    assert len(alice["emblems"]) == 1
    assert "effects" not in state
    assert solver.from_mapping(state).position.effects == outcome.state.effects


@pytest.mark.parametrize(
    ("alice", "cause"),
    [
        ("{battlefield: [{card: Outpost Siege, chosen: Kahns}]}", 'did you mean "Khans"'),
        ("{monarch: true}", "only one player"),
        ("{commander_damage: {Forest: 3}, battlefield: [Forest]}", "unknown commander"),
        ("{battlefield: [{card: Forest, times_cast: 1}]}", "not a commander"),
        ("{hand: [{card: Wizard Class, level: 2}]}", "not on the battlefield"),
        ("{emblems: [Elspeth Suns Champ]}", "unknown card"),
        (
            "{battlefield: [{token: Treasure, count: 2}, {card: Confiscate, attached_to: Treasure}]}",
            "2 tokens",
        ),
    ],
)
def test_what_cannot_be_so_is_an_input_error(alice, cause):
    with pytest.raises(solver.InputError, match=cause):
        solver.loads(f"players: {{Alice: {alice}, Bob: {{monarch: true}}}}")


@pytest.mark.parametrize(
    "fact",
    [
        'record(p("Alice"),casts_of("x"),"two")',
        "lasting(n(1),end_of_trun,affect(affected,boost(1,1)))",
        'lasting(n(1),forever,affect(affected,boost("a",1)))',
        "delayed(n(1),forever,never,damage(self,3))",
        "bound(n(1),x,self)",
        "bound(n(1),you,3)",
        'shield(n("a"),1)',
        "mark(o(1,2),level(2))",
        'count(o("x",1),-4)',
    ],
)
def test_a_malformed_saved_fact_is_an_input_error(fact):
    with pytest.raises(solver.InputError, match="effects"):
        solver.from_mapping({"players": {"Alice": {}}, "effects": [fact]})


def test_a_copy_of_a_face_down_creature_reads_back():
    text = """
    players: {Alice: {battlefield: [{card: Shock, face_down: true}]}}
    actions: [{cast: Clone, choices: [accept]}]
    """
    (outcome,) = solver.loads(text).outcomes()
    assert [again.state for again in solver.from_mapping(saved(outcome.state)).outcomes()] == [outcome.state]


@pytest.mark.parametrize(
    "action",
    ["{advance: end, hold: true}", "{activate: Drudge Skeletons}", "{cast: Door to Nothingness, hold: true}"],
)
def test_the_rules_own_terms_read_back(action):
    players = "{Alice: {monarch: true, pool: B, battlefield: [Drudge Skeletons]}, Bob: {}}"
    (outcome,) = solver.loads(f"{{players: {players}, actions: [{action}]}}").outcomes()
    read = solver.from_mapping(saved(outcome.state)).position
    assert read.saved_facts() == outcome.state.saved_facts() != []
