"""The whole of a text that a live page shows only the start of."""

from collections.abc import Mapping

from .outlook import AnyOutlook


def text_panel(outlook: AnyOutlook, query: Mapping[str, str]) -> str | None:
    """The query names one order, message, mission, scene or note. Each is read from the seat's own view."""
    text = _text(outlook, *next(iter(query.items()), ("", "")))
    return outlook.render("table/panels/text.html", text=text) if text else None


def _text(outlook: AnyOutlook, kind: str, key: str) -> object:
    world = outlook.world
    if kind == "order" and key.isalnum():
        row = outlook.rights.readable(outlook.campaign.declaration_set.filter(public_id=key)).first()
        return row and row.arguments.get("text")
    notes = {"place": world.notes.places, "faction": world.notes.factions}
    records: dict[str, Mapping[str, object]] = {
        "message": world.messages,
        "mission": world.missions,
        "scene": world.scenes,
    }
    return notes.get(kind, {}).get(key) or getattr(records.get(kind, {}).get(key), "text", None)
