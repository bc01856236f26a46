"""Tables in the middle of a battle."""

from akeras.engine.documents import put
from akeras.table.files import read_file
from battles.empire.game import EMPIRE

from ..api import Table
from ..campaigns import valley

FACING = {"table.phase": "movement", "factions.owl.units": {"B1": {"patrol": 2}}}


def move(origin, to, patrols=3):
    return {"from": origin, "to": to, "patrols": patrols}


def in_battle(changes=None):
    table = Table(valley(FACING | (changes or {})))
    table.orga.give("move", by="fox", **move("A1", "B1"))
    return table


def in_combat(changes=None):
    """Blue's attack waits for red's defence."""
    document = read_file(EMPIRE.demo)
    for path, value in (changes or {}).items():
        put(document, path, value)
    table = Table(document)
    table.orga.give("activate", by="blue", units=["F6"])
    table.orga.give("attack", by="blue", **{"from": "F6", "to": "F5"})
    return table
