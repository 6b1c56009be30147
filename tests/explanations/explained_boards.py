"""Small boards for the tests of reasons and pictures."""

import solver

TORBRAN = "Torbran, Thane of Red Fell"
BOLT = {"cast": "Lightning Bolt", "targets": ["Bob"]}
HOSTILE = '</title></script><img src=x onerror="window.hacked=1">&amp; \\N {0} {{7*7}}'


def board(alice=(), bob=(), *actions, **more):
    players = {"Alice": {"battlefield": list(alice)}, "Bob": {"life": 400, "battlefield": list(bob)}}
    return solver.from_mapping({"players": players, "actions": list(actions), **more})


def hostile_board():
    """A player and a permanent whose names would break out of any markup."""
    alice = [TORBRAN, {"card": "Furnace of Rath", "id": HOSTILE + " rath"}, "Exotic Orchard"]
    players = {"Alice": {"battlefield": alice}, HOSTILE: {"battlefield": ["Forest"]}}
    return solver.from_mapping({"players": players, "actions": [{**BOLT, "targets": [HOSTILE]}]})


def told(reasons):
    return list(map(str, reasons))
