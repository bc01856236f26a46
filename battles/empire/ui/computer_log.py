"""The orders that the computer has just played, for an opponent who could not watch them."""

from itertools import dropwhile, takewhile
from typing import NamedTuple

from akeras.engine.text import Text
from akeras.table.models import Entry
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.descriptions import intervention_effects, order_effects
from ..rules.orders import Intervene
from ..rules.world import EmpireWorld


class PlayedOrder(NamedTuple):
    entry: Entry
    effects: list[Text]  # of the cards that it spent


def latest_computer_orders(viewer_context: ViewerContext[EmpireWorld]) -> list[PlayedOrder]:
    """The computer's latest orders, earliest first. On its turn, the opponent's later answers are skipped."""
    world = viewer_context.world
    if not (sides := [key for key, side in world.factions.items() if side.computer]):
        return []
    log = [event for event in viewer_context.log if not event.undone]
    if world.table.active in sides:
        log = list(dropwhile(lambda event: event.by not in sides, log))
    events = takewhile(lambda event: event.by in sides, log)
    entries = Entry.objects.filter(pk__in={event.entry_id for event in events}).defer("changes")
    return [PlayedOrder(entry, _effects(world, entry)) for entry in entries.order_by("number")]


def _effects(world: EmpireWorld, entry: Entry) -> list[Text]:
    given = entry.arguments
    effects = intervention_effects(world) if given.get("order") == Intervene.kind else order_effects(world)
    return [effects[name] for name in [given.get("name"), *given.get("tactic", ())] if name in effects]
