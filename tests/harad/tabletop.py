"""A Harad battle that is ready for the Tactique board."""

from battles.empire.rules.world import EmpireWorld
from strategy.harad.rules.war import tabletop
from strategy.harad.rules.world import HaradWorld


def war(red, blue, kind="farmland", terrain="normal", **battle):
    return {
        "akeras": 1,
        "name": "War",
        "rules": "harad",
        "territories": {
            "field": {"kind": kind, "terrain": terrain, **({} if kind == "sea" else {"owner": "blue"})},
            "camp": {"kind": "farmland", "owner": "red"},
        },
        "borders": [["field", "camp"]],
        "factions": {
            "red": {"enemies": ["blue"], "allies": ["grey"], "units": {"field": red}},
            "blue": {"units": {"field": blue}},
            "grey": {},
        },
        "battles": {"field": {"attacker": "red", "defender": "blue", **battle}},
        "table": {"turn": 1, "phase": "instances"},
    }


def boards(document):
    world = HaradWorld.from_document(document)
    return world, EmpireWorld.from_document(tabletop.board_for(world, "field"))
