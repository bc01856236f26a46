"""The ORGA's switches: how closely the battle is refereed, and whether the computer plays a side."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from akeras.engine.story.corrections import Correct
from akeras.engine.text import Text, say
from akeras.engine.viewers import ORGA

from ..rules.orders import ORDERS
from ..rules.world import EmpireWorld

EVERY_ORDER = sorted(order.kind for order in ORDERS)
REFEREE_MODES: dict[str, tuple[Text, Text, dict[str, Any]]] = {
    "orders": (
        say("Through the queue"),
        say("You approve each plan. Answers inside a combat apply at once, unless they need real dice."),
        {"standing_approval": [], "approve_battle_orders": False},
    ),
    "dice": (
        say("With real dice"),
        say("You also approve each answer, so that you can type the faces of every roll."),
        {"standing_approval": [], "approve_battle_orders": True},
    ),
    "skip": (
        say("On standing approval"),
        say("Every order applies at once. You can still undo."),
        {"standing_approval": EVERY_ORDER, "approve_battle_orders": False},
    ),
}
LEVELS = {
    "easy": say("It moves two units a turn and attacks every other turn, with no order and no general."),
    "normal": say("It plays every order and every general, by the odds."),
}


class Choice(NamedTuple):
    icon: str
    title: Text
    note: Text
    chosen: bool
    order: Correct


def referee_modes(world: EmpireWorld) -> Iterator[Choice]:
    now = {
        "standing_approval": sorted(set(world.settings.standing_approval) & set(EVERY_ORDER)),
        "approve_battle_orders": world.settings.approve_battle_orders,
    }
    others = [kind for kind in world.settings.standing_approval if kind not in EVERY_ORDER]
    for icon, (title, note, settings) in REFEREE_MODES.items():
        wanted = settings | {"standing_approval": [*others, *settings["standing_approval"]]}
        yield Choice(icon, title, note, now == settings, _correction({"settings": wanted}, title))


def computer_switches(world: EmpireWorld) -> dict[str, Correct]:
    """For each side, the correction that toggles the computer. The computer plays one side at most."""
    return {
        key: _correction(
            {f"factions.{each}.computer": each == key and not side.computer for each in world.factions},
            world.labels["computer"],
        )
        for key, side in world.factions.items()
    }


def level_switches(world: EmpireWorld) -> Iterator[Choice]:
    for key, side in world.factions.items():
        for level, note in LEVELS.items() if side.computer else ():
            order = _correction({f"factions.{key}.computer_level": level}, world.labels["computer_level"])
            yield Choice(level, world.labels[level], note, side.computer_level == level, order)


def _correction(changes: dict[str, Any], reason: Text) -> Correct:
    return Correct.make(ORGA, changes=changes, reason=str(reason))
