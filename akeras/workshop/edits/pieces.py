"""Helpers and messages for the edits that affect pieces."""

from collections.abc import Collection

from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say, say_count

from ..base import AnyDraft
from ..importers.job import short_list

OCCUPIED = say("Left as it was, since pieces stand there: {places}.")
WOULD_FALL_OFF = Refusal("would_fall_off", say("Pieces stand at {places}. Move them first."))


def list_places(places: Collection[str]) -> object:
    return short_list(sorted(places))


def painted(what: object, count: int) -> Text:
    return say_count("Painted on {n} place: {what}", "Painted on {n} places: {what}", count, what=what)


def moved(origin: str, to: str) -> Text:
    return say("The pieces at {origin} move to {to}.", origin=origin, to=to)


def set_units(draft: AnyDraft, faction: str, place: str, kind: str, count: int) -> None:
    draft.part("factions")[faction].setdefault("units", {}).setdefault(place, {})[kind] = count
