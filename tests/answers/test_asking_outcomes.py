"""The graph, best play and watched values, through the public API."""

import networkx
import pytest

import solver
from solver.engine.search import Search

TORBRAN = "Torbran, Thane of Red Fell"
BOLT = {"cast": "Lightning Bolt", "targets": ["Bob"]}


def outcomes(alice, *actions, bob=(), **more):
    players = {"Alice": {"battlefield": alice}, "Bob": {"battlefield": list(bob)}}
    return solver.from_mapping({"players": players, "actions": list(actions), **more}).outcomes()


@pytest.fixture(scope="module")
def bolted():
    return outcomes([TORBRAN, "2 Furnace of Rath"], BOLT)


@pytest.mark.parametrize(
    ("alice", "bob", "actions"),
    [
        ([TORBRAN, "2 Furnace of Rath"], [], [BOLT]),
        ([TORBRAN, "Furnace of Rath"], ["Indomitable Ancients"], [{"cast": "Shock"}, BOLT]),
        (
            [TORBRAN, "Furnace of Rath"],
            [{"token": "7/7 blue Whale creature", "count": 3}],
            [{"cast": "Pyroclasm"}],
        ),
        (["2 Furnace of Rath"], [{"token": "9/9 blue Whale creature", "count": 3}], [{"cast": "Pyroclasm"}]),
        (["Birds of Paradise"], [], [{"tap_for_mana": "Birds of Paradise"}]),
        ([], [], []),
    ],
)
def test_the_paths_of_the_graph_are_the_orderings(alice, bob, actions):
    found = outcomes(alice, *actions, bob=bob)
    graph = found.graph
    paths = {graph.graph["start"]: graph.graph["weight"]}
    for node in networkx.topological_sort(graph):
        for _, after, weight in graph.out_edges(node, data="weight"):
            paths[after] = paths.get(after, 0) + paths[node] * weight
    ends = {number: node for node, number in graph.nodes(data="outcome") if number is not None}
    assert {number: paths[node] for number, node in ends.items()} == {
        number: outcome.orderings for number, outcome in enumerate(found)
    }
    for number, outcome in enumerate(found):
        path = found.graph_path(outcome)
        assert networkx.is_path(graph, path)
        assert (path[0], path[-1]) == (graph.graph["start"], ends[number])


def test_the_graph_says_who_chooses_what(bolted):
    graph = bolted.graph
    start = graph.graph["start"]
    assert graph.nodes[start] == {"kind": "event", "label": "3 damage to Bob", "choosers": ("Bob",)}
    assert {(e["label"], e["result"], e["weight"], e["rule"]) for e in graph[start].values()} == {
        ("Furnace of Rath", "6 damage to Bob", 2, "616.1"),
        (TORBRAN, "5 damage to Bob", 1, "616.1"),
    }


def test_which_effects_commute(bolted):
    (pairs,) = bolted.commuting
    assert pairs.commute == (("Furnace of Rath", "Furnace of Rath#2"),)
    assert pairs.conflict == (("Furnace of Rath", TORBRAN), ("Furnace of Rath#2", TORBRAN))


def test_effects_that_never_meet_are_no_pair():
    """The doubler and the adder apply only once the creature's own effect has given it counters."""
    (pairs,) = outcomes(["Doubling Season", "Hardened Scales"], {"cast": "Spike Feeder"}).commuting
    assert (pairs.commute, pairs.conflict) == ((), (("Doubling Season", "Hardened Scales"),))


def test_order_plays_one_order():
    order = ["Furnace of Rath#2", TORBRAN, "Furnace of Rath"]
    (outcome,) = outcomes([TORBRAN, "2 Furnace of Rath"], BOLT | {"order": order})
    assert (outcome.state.players["Bob"].life, outcome.orderings) == (4, 1)
    assert [step.effect for step in outcome.orders[0].steps] == order
    with pytest.raises(solver.InputError, match="did you mean"):
        outcomes([TORBRAN, "Furnace of Rath"], BOLT | {"order": ["Furnace of Wrath"]})


def test_a_player_answers_the_other_s_choice():
    """Alice picks the target, and Bob the order."""
    found = outcomes([TORBRAN, "Furnace of Rath"], {"cast": "Lightning Bolt"})
    best = found.minimize("Bob.life")
    assert (best.player, best.possible_value, best.forced_value) == ("Alice", 10, 12)
    assert [choice.player for choice in best.forced.choices] == ["Alice", "Bob"]
    assert (found.maximize("Bob.life").possible_value, found.maximize("Bob.life").forced_value) == (20, 12)


def test_whoever_may_decides_while_the_other_orders():
    """Bob orders the effects, and Alice may prevent 2 of the damage."""
    text = "If a source would deal damage to an opponent, you may prevent 2 of that damage."
    mercy = {"name": "Mercy", "type_line": "Enchantment", "oracle_text": text}
    found = outcomes(["Furnace of Rath", "Mercy"], BOLT, cards=[mercy])
    assert [outcome.state.players["Bob"].life for outcome in found] == [18, 16, 14]
    lowest, highest = found.minimize("Bob.life"), found.maximize("Bob.life")
    assert (lowest.possible_value, lowest.forced_value) == (14, 14)
    assert (highest.possible_value, highest.forced_value) == (18, 14)
    assert found.maximize("Bob.life", "Alice").forced_value == 16
    assert ("Alice", "Mercy: decline", "614.1") in lowest.forced.choices


def test_nobody_can_force_chance():
    found = outcomes([], {"effect": "Flip a coin. If you win the flip, you gain 5 life."})
    best = found.maximize("Alice.life")
    assert (found.choosers, best.possible_value, best.forced_value) == (("chance",), 25, 20)


@pytest.mark.parametrize(
    ("expression", "complaint"),
    [
        ("life", "no expression"),
        ("Bobb.life", 'did you mean "Bob"'),
        ("Bob.lif", 'did you mean "life"'),
        ("Bob.life.total", "nothing can follow"),
        ("Alice.tokens.Squirrel", "no outcome has any"),
        ("Furnace of Rath.zone", "not a number"),
    ],
)
def test_a_wrong_expression_is_explained(bolted, expression, complaint):
    with pytest.raises(solver.InputError, match=complaint):
        bolted.maximize(expression)


def test_an_id_may_hold_dots():
    found = outcomes(
        [{"card": "Wall of Stone", "id": "Mr. Wall"}], {"cast": "Shock", "targets": ["Mr. Wall"]}
    )
    assert found.watch("mr. wall.Damage")[0].values == {"Mr. Wall.damage": 2}


def test_an_action_after_the_game_is_over_is_noted():
    found = outcomes([], {"concede": "Bob"}, {"effect": "You gain 3 life."})
    assert (found[0].state.players["Alice"].life, found.notes) == (
        20,
        ("no line of play gets as far as action 2",),
    )


def test_a_fault_in_the_solver_is_a_refusal(monkeypatch):
    monkeypatch.setattr(Search, "run", lambda *_: 1 // 0)
    with pytest.raises(solver.Unmodelled, match="ZeroDivisionError"):
        outcomes([], BOLT)


def test_every_public_name_can_be_imported():
    assert all(getattr(solver, name).__name__ == name for name in solver.__all__)
