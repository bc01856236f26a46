"""The whole of a text that a live page shows only the start of."""

from collections.abc import Mapping

from .queries import Query
from .viewer_context import AnyViewerContext


def text_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """The query names one order, message, mission, scene or note. Each is read from the seat's own view."""
    text = _text(viewer_context, *next(iter(query.items()), ("", "")))
    return viewer_context.render("table/panels.html#text", text=text) if text else None


def _text(viewer_context: AnyViewerContext, kind: str, key: str) -> object:
    world = viewer_context.world
    if kind == "order" and key.isalnum():
        row = viewer_context.rights.readable(
            viewer_context.campaign.declaration_set.filter(public_id=key)
        ).first()
        return row and row.arguments.get("text")
    notes = {"place": world.notes.places, "faction": world.notes.factions}
    records: dict[str, Mapping[str, object]] = {
        "message": world.messages,
        "mission": world.missions,
        "scene": world.scenes,
    }
    return notes.get(kind, {}).get(key) or getattr(records.get(kind, {}).get(key), "text", None)
