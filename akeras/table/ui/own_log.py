"""A faction's log: by turn, with what concerns it first."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.db.models import Max

from akeras.engine.story.events import FireEvent
from akeras.engine.text import Text

from ..models import Event
from .guide import AnyGuide
from .guide_panels import guide_of
from .queries import Query
from .recent_history import EVENTS_SHOWN, FROM_THE_ENTRY, events_for
from .viewer_context import AnyViewerContext


class LogTurn(NamedTuple):
    number: int
    title: Text
    own: list[Event]
    others: list[Event]


def concerns(event: Event, guide: AnyGuide) -> bool:
    """Whether it is about the guide's viewer. A routine line says whom it is about only in its words."""
    world, faction = guide.world, guide.viewer_context.viewer.faction
    if event.by == faction or not event.public or event.order in guide.orders_about_all:
        return True
    if event.news and faction in event.news.factions:
        return True
    name, line = str(world.who(faction)), str(event)
    return name in line and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", line))


def _by_turn(viewer_context: AnyViewerContext, events: Sequence[Event]) -> list[LogTurn]:
    """The latest first, as the events come. The lines of an order or of a fired event stay together. The end
    of a turn tells of every faction at once, so the ORGA's other lines are sorted one by one."""
    guide = guide_of(viewer_context)
    turns: dict[int, LogTurn] = {}
    for _, group in groupby(events, key=lambda event: event.entry_id):
        lines = list(group)
        own = [line for line in lines if concerns(line, guide)]
        if own and (lines[0].by in guide.world.factions or lines[0].order == FireEvent.kind):
            own = lines
        number = lines[0].turn
        turn = turns.setdefault(number, LogTurn(number, guide.world.turn_title(number), [], []))
        turn.own.extend(own)
        turn.others.extend(line for line in lines if line not in own)
    return list(turns.values())


def log_slot(viewer_context: AnyViewerContext) -> str:
    """The latest lines. When there are more, a panel takes over from the turn that was cut short."""
    log = viewer_context.log
    earlier = log[-1].turn if len(log) == EVENTS_SHOWN else None
    turns = _by_turn(viewer_context, log)
    return viewer_context.render("table/guide/own_log.html#turns", turns=turns, earlier=earlier)


def log_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """The whole of one `turn`."""
    number = query.get("turn", "")
    if not viewer_context.viewer.faction or not number.isdecimal() or len(number) > 4:
        return None
    events = events_for(viewer_context.campaign, viewer_context.viewer).annotate(**FROM_THE_ENTRY)
    return viewer_context.render(
        "table/guide/own_log.html",
        turns=_by_turn(viewer_context, list(events.filter(entry__turn=int(number)).order_by("-id"))),
        earlier=events.filter(entry__turn__lt=int(number)).aggregate(last=Max("entry__turn"))["last"],
    )
