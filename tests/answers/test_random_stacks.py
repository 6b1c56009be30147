"""Random stacks of effects of each kind, against the naive reference: the outcomes and their counts."""

import os
import random
from collections import Counter

import pytest
from every_order import Effect, combined, every_draw, every_order, minimax

import solver

SEEDS = range(int(os.environ.get("MTGSOLVE_SEEDS", 3)))
ANCIENTS = {"card": "Indomitable Ancients", "id": "it"}
OWN_CARDS = [
    {"name": name, "type_line": "Enchantment", "oracle_text": text}
    for name, text in {
        "Twin Mill": "If an opponent would mill one or more cards, they mill twice that many cards instead.",
        "Sink": "If an opponent would mill one or more cards, they mill that many cards plus two instead.",
    }.items()
]


def stack(seed, effects, most=6):
    rng = random.Random(seed)
    return rng, tuple(rng.sample([e for e in effects for _ in range(e.most)], rng.randint(2, most)))


def play(effects, action, alice=(), bob=(), library=40):
    boards = {"Alice": list(alice), "Bob": list(bob)}
    for effect in effects:
        boards[effect.controller].append(effect.card)
    unknown = [{"card": "Unknown", "count": library}]
    players = {
        name: {"life": 10**6, "battlefield": cards, "library": unknown} for name, cards in boards.items()
    }
    return solver.from_mapping({"cards": OWN_CARDS, "players": players, "actions": [action]}).outcomes()


def tally(outcomes, *expressions):
    rows = outcomes.watch(*expressions)
    assert sum(row.orderings for row in rows) == sum(outcome.orderings for outcome in outcomes)
    found = {tuple(row.values.values()): row.orderings for row in rows}
    return {values if len(values) > 1 else values[0]: count for values, count in found.items()}


def mapped(counts, function):
    found = Counter()
    for event, count in counts.items():
        found[function(event)] += count
    return found


DAMAGE = [
    Effect("Torbran, Thane of Red Fell", lambda n: n + 2, most=1),
    Effect("Embermaw Hellion", lambda n: n + 1),
    Effect("Furnace of Rath", lambda n: n * 2),
    Effect("Fiery Emancipation", lambda n: n * 3),
    Effect("Ghosts of the Innocent", lambda n: n // 2, "Bob"),
    Effect("Benevolent Unicorn", lambda n: n - 1, "Bob"),
    Effect("Urza's Armor", lambda n: n - 1, "Bob"),
    Effect("Forethought Amulet", lambda n: 2 if n >= 3 else None, "Bob"),
    Effect("Divine Presence", lambda n: 3 if n >= 4 else None, "Bob"),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_damage(seed):
    rng, effects = stack(seed, DAMAGE, 7)
    spell, amount = rng.choice([("Shock", 2), ("Lightning Bolt", 3), ("Lava Axe", 5)])
    outcomes = play(effects, {"cast": spell, "targets": ["Bob"]})
    assert tally(outcomes, "Bob.life") == mapped(every_order(amount, effects), lambda n: 10**6 - n)


@pytest.mark.parametrize("seed", SEEDS)
def test_effects_said_to_commute_can_be_swapped(seed):
    _, effects = stack(seed, [effect._replace(most=1) for effect in DAMAGE], 5)
    (pairs,) = play(effects, {"cast": "Lava Axe", "targets": ["Bob"]}).commuting

    def results(event, left, *first):
        for effect in first:
            if event and (new := effect.rewrite(event)) is not None:
                event, left = new, tuple(other for other in left if other != effect)
        return set(every_order(event, left))

    def check(event, left):
        ready = [effect for effect in left if event and effect.rewrite(event) is not None]
        for one in ready:
            for other in (other for other in ready if one.card < other.card):
                assert (one.card, other.card) in pairs.commute + pairs.conflict
                if (one.card, other.card) in pairs.commute:
                    assert results(event, left, one, other) == results(event, left, other, one)
            check(one.rewrite(event), tuple(other for other in left if other != one))

    check(5, effects)


@pytest.mark.parametrize("seed", SEEDS)
def test_what_can_be_forced_when_the_chooser_changes(seed):
    """Bob's Pariah sends the damage to Alice's creature, and then Alice orders what is left."""

    def anywhere(rewrite):
        return lambda event: None if (n := rewrite(event[1])) is None else (event[0], n) if n else ()

    either = [e._replace(rewrite=anywhere(e.rewrite)) for e in DAMAGE[1:6] + DAMAGE[8:]]
    pariah = Effect({"card": "Pariah", "attached_to": "it"}, lambda event: ("Alice", event[1]), "Bob")
    effects = (*stack(seed, either, 4)[1], pariah)
    wall = ANCIENTS | {"counters": {"+1/+1": 1000}}
    outcomes = play(effects, {"cast": "Lava Axe", "targets": ["Bob"]}, [wall])

    def score(event):
        return event[1] if event else 0

    for player in ("Alice", "Bob"):
        best = outcomes.maximize("it.damage", player)
        assert best.possible_value == max(map(score, every_order(("Bob", 5), effects)))
        assert best.forced_value == minimax(
            ("Bob", 5), effects, score, lambda event, me=player: event[0] == me
        )
        assert best.forced.orders[0].result == (
            f"{best.forced_value} damage to it" if best.forced_value else "nothing"
        )


def tokens(rewrite):
    """An effect on (Clue, Food, Treasure, Squirrel, Angel)."""
    return lambda event: rewrite(*event)


TOKENS = [
    Effect("Parallel Lives", lambda event: tuple(2 * n for n in event)),
    Effect(
        "Academy Manufactor", tokens(lambda c, f, t, s, a: (c + f + t,) * 3 + (s, a) if c + f + t else None)
    ),
    Effect("Xorn", tokens(lambda c, f, t, s, a: (c, f, t + 1, s, a) if t else None)),
    Effect("Peregrin Took", tokens(lambda c, f, t, s, a: (c, f + 1, t, s, a)), most=1),
    Effect(
        "Chatterfang, Squirrel General",
        tokens(lambda c, f, t, s, a: (c, f, t, c + f + t + 2 * s + a, a)),
        most=1,
    ),
    Effect("Divine Visitation", tokens(lambda c, f, t, s, a: (c, f, t, 0, s + a) if s + a else None), most=2),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_tokens(seed):
    rng, effects = stack(seed, TOKENS, 5)
    sentence, event = rng.choice(
        [
            ("Create two Treasure tokens.", (0, 0, 2, 0, 0)),
            ("Investigate.", (1, 0, 0, 0, 0)),
            ("Create a 1/1 green Squirrel creature token.", (0, 0, 0, 1, 0)),
        ]
    )
    names = ("Clue", "Food", "Treasure", "Squirrel", "Angel")
    wanted = every_order(event, effects)
    found = Counter()
    for outcome in play(effects, {"effect": sentence}):
        board = outcome.state.players["Alice"].battlefield
        found[tuple(sum(t.count for t in board if t.name == name) for name in names)] += outcome.orderings
    assert found == wanted


COUNTERS = [
    Effect("Hardened Scales", lambda n: n + 1),
    Effect("Winding Constrictor", lambda n: n + 1),
    Effect("Doubling Season", lambda n: n * 2),
    Effect("Corpsejack Menace", lambda n: n * 2),
    Effect("Vorinclex, Monstrous Raider", lambda n: n // 2, "Bob", 1),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_counters(seed):
    rng, effects = stack(seed, COUNTERS)
    words, amount = rng.choice([("a +1/+1 counter", 1), ("three +1/+1 counters", 3)])
    outcomes = play(effects, {"effect": f"Put {words} on target creature.", "targets": ["it"]}, [ANCIENTS])
    assert tally(outcomes, "it.counters.+1/+1") == every_order(amount, effects)


LIFE = [
    Effect("Boon Reflection", lambda n: n * 2 if n > 0 else None),
    Effect("Angel of Vitality", lambda n: n + 1 if n > 0 else None),
    Effect("Tainted Remedy", lambda n: -n if n > 0 else None, "Bob", 2),
    Effect("Sulfuric Vortex", lambda n: 0 if n > 0 else None, "Bob", 1),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_life(seed):
    _, effects = stack(seed, LIFE)
    outcomes = play(effects, {"effect": "You gain 3 life."})
    assert tally(outcomes, "Alice.life") == mapped(every_order(3, effects), lambda n: 10**6 + n)


DRAW = [Effect("Thought Reflection", lambda _: 2, most=2), Effect("Hullbreacher", lambda _: 0, "Bob", 2)]


@pytest.mark.parametrize("seed", SEEDS)
def test_draw(seed):
    _, effects = stack(seed, DRAW, 3)
    one = every_draw(effects)
    sentence, wanted = ("Draw a card.", one) if len(effects) > 2 else ("Draw two cards.", combined(one, one))
    assert tally(play(effects, {"effect": sentence}), "Alice.hand", "Bob.tokens") == wanted


MILL = [
    Effect("Bruvac the Grandiloquent", lambda n: n * 2, most=1),
    Effect("Twin Mill", lambda n: n * 2),
    Effect("Sink", lambda n: n + 2),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_mill(seed):
    _, effects = stack(seed, MILL, 5)
    outcomes = play(effects, {"effect": "Each opponent mills three cards."}, library=50)
    assert tally(outcomes, "Bob.graveyard") == mapped(every_order(3, effects), lambda n: min(n, 50))


MANA = [
    Effect("Mana Reflection", lambda mana: mana * 2),
    Effect("Nyxbloom Ancient", lambda mana: mana * 3, most=2),
    Effect("Damping Sphere", lambda mana: "C" if len(mana) > 1 else None, "Bob", 2),
    Effect("Contamination", lambda _: "B", "Bob", 1),
    Effect("Infernal Darkness", lambda mana: "B" * len(mana), "Bob", 1),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_mana(seed):
    _, effects = stack(seed, MANA, 5)
    outcomes = play(effects, {"tap_for_mana": "Forest"}, ["Forest"])
    wanted = mapped(every_order("G", effects), lambda mana: tuple(map(mana.count, "GBC")))
    assert tally(outcomes, "Alice.pool.G", "Alice.pool.B", "Alice.pool.C") == wanted


def with_counters(rewrite):
    return lambda event: (rewrite(event[0]), event[1]) if event[0] else None


ENTERING = [
    *(
        effect._replace(rewrite=with_counters(effect.rewrite), most=min(2, effect.most))
        for effect in COUNTERS
    ),
    Effect("Grumgully, the Generous", lambda event: (event[0] + 1, event[1]), most=1),
    Effect("Kismet", lambda event: (event[0], True), "Bob", 2),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_entering(seed):
    _, effects = stack(seed, ENTERING, 5)
    outcomes = play(effects, {"cast": "Spike Feeder"})
    own = Effect("Spike Feeder", lambda event: (event[0] + 2, event[1]))
    # Without counters it is 0/0, and dies.
    wanted = mapped(every_order((0, False), (*effects, own)), lambda event: event if event[0] else (0, False))
    assert tally(outcomes, "Spike Feeder.counters", "Spike Feeder.tapped") == wanted


def instead_of_graveyard(zone):
    return lambda destination: zone if destination == "graveyard" else None


MOVES = [
    Effect("Rest in Peace", instead_of_graveyard("exile"), most=2),
    Effect("Leyline of the Void", instead_of_graveyard("exile"), most=2),
    Effect({"card": "Wheel of Sun and Moon", "attached_to": "Bob"}, instead_of_graveyard("library"), most=2),
    Effect("Parallel Lives", lambda _: None, most=1),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_zone_changes(seed):
    _, effects = stack(seed, MOVES, 5)
    outcomes = play(effects, {"effect": "Destroy target creature.", "targets": ["it"]}, bob=[ANCIENTS])
    assert tally(outcomes, "it.zone") == every_order("graveyard", effects)
