"""What the properties of play are checked with."""

import json
import random

import solver
from solver.scenario import ZONES, write_action, write_position

PERMANENTS = [
    *("Grizzly Bears", "Serra Angel", "Boggart Brute", "Juggernaut", "Fencing Ace", "War Mammoth"),
    *(
        "Prodigal Pyromancer",
        "Llanowar Elves",
        "Mogg Fanatic",
        "Soul Warden",
        "Kitchen Finks",
        "Wall of Wood",
    ),
    *("Jace Beleren", "Sol Ring", "Bonesplitter", "Glorious Anthem", "Crucible of Worlds", "Rule of Law"),
    *("Forest", "Adarkar Wastes", "Exotic Orchard", "Reflecting Pool", "Mana Reflection", "Blood Moon"),
]
CARDS = [
    *("Shock", "Giant Growth", "Murder", "Counterspell", "Act of Treason", "Pacifism", "Raise the Alarm"),
    *("Think Twice", "Burst Lightning", "Fire // Ice", "Beanstalk Giant", "Bala Ged Recovery", "Island"),
    *("Exalted Angel", "Flickerwisp", "Invasion of Kamigawa", "Village Rites", "Secluded Steppe"),
]


def random_position(seed):
    """Two or three players, with an id and a timestamp on every card."""
    chance = random.Random(seed)
    numbers = iter(range(1, 100))

    def some(names, most):
        picked = chance.sample(names, chance.randint(1, most))
        return [{"card": name, "id": f"c{(number := next(numbers))}", "timestamp": number} for name in picked]

    players = {}
    for name in ("Alice", "Bob", "Cara")[: chance.randint(2, 3)]:
        field = some(PERMANENTS, 4)
        for permanent in field:
            permanent["tapped"], permanent["summoning_sick"] = chance.random() < 0.15, chance.random() < 0.15
        if chance.random() < 0.4:
            field.append({"token": "1/1 red Goblin creature", "id": f"c{next(numbers)}", "count": 3})
        pool = "".join(chance.choices("WUBRG", k=chance.randint(0, 3)))
        players[name] = {
            "battlefield": field,
            "hand": some(CARDS, 3),
            "graveyard": some(CARDS, 1),
            "pool": pool,
        }
    return {"players": players, "turn": {"step": chance.choice(["main1", "main1", "begin_combat", "end"])}}


def random_game(seed, length):
    """A random position, and actions that follow one of its lines of play."""
    chance = random.Random(seed)
    game = random_position(seed)
    state, actions = game, []
    while len(actions) < length:
        board = solver.from_mapping(state)
        options = [write_action(action) for action in board.legal(chance.choice(list(state["players"])))]
        fights = [option for option in options if "attack" in option or "block" in option]
        onward = {"advance": chance.choice(["end_combat", "end", "main1"])}
        action = chance.choice(chance.choice([options, options, fights, []]) or [onward])
        if "cast" in action and chance.random() < 0.4:
            action["hold"] = True
        outcomes = solver.from_mapping(state | {"actions": [action]}).outcomes()
        state = min((saved(outcome.state) for outcome in outcomes), key=unordered)
        actions.append(action)
    return game | {"actions": actions}


def saved(position):
    return json.loads(json.dumps(write_position(position)))


def unordered(state):
    """A saved state as text, without the order of any zone but a library."""
    players = {
        name: player | {zone: sorted(player[zone], key=str) for zone in ZONES if zone != "library"}
        for name, player in state["players"].items()
    }
    return json.dumps(state | {"players": players}, sort_keys=True)


def states(scenario):
    return {unordered(saved(outcome.state)) for outcome in solver.from_mapping(scenario).outcomes()}


def resumed_states(scenario, cut):
    """The outcomes of saving the state after `cut` actions, and playing the rest on it."""
    found = set()
    first, rest = scenario["actions"][:cut], scenario["actions"][cut:]
    for outcome in solver.from_mapping(scenario | {"actions": first}).outcomes():
        state = saved(outcome.state)
        remaining = sum(not player.lost for player in outcome.state.players.values())
        if outcome.stopped or outcome.loop or remaining < 2:
            found.add(unordered(state))
            continue
        try:
            found |= states(state | {"actions": rest})
        except (solver.IllegalAction, solver.InputError):
            continue  # played in one go, this line is dropped
    return found
