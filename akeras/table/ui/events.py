"""The deck of events as pages list it, and the panel that previews one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from akeras.engine.catalogue.story_entries import Event
from akeras.engine.story.events import FireEvent, Preview, events_of
from akeras.engine.story_state import Firing
from akeras.engine.viewers import ORGA
from akeras.engine.world import AnyWorld

from .queries import Query
from .viewer_context import AnyViewerContext


@dataclass(frozen=True)
class EventCard:
    event: Event[Any]
    firing: Firing | None
    turn: int  # the present one

    @property
    def is_due(self) -> bool:
        return not self.firing and self.event.turn == self.turn

    @property
    def is_late(self) -> bool:
        return not self.firing and self.event.turn is not None and self.event.turn < self.turn

    @property
    def is_fresh(self) -> bool:
        return self.firing is not None and self.firing.turn == self.turn

    @property
    def can_be_drawn(self) -> bool:
        """One that has a turn waits for it."""
        return not self.firing and self.event.turn is None

    @property
    def needs_a_place(self) -> bool:
        return any(effect.needs_a_place for _, effect in self.event.every_effect())

    @property
    def takes_a_place(self) -> bool:
        return self.needs_a_place or any(effect.units for _, effect in self.event.every_effect())

    @property
    def rank(self) -> tuple[int, int]:
        """Those whose turn has come, those with none, those to come, then the fired from the latest."""
        if self.firing:
            return 3, -self.firing.turn
        return (1, 0) if self.event.turn is None else (2 * (self.event.turn > self.turn), self.event.turn)


def deck_of(world: AnyWorld) -> list[EventCard]:
    cards = (EventCard(event, world.fired.get(key), world.turn) for key, event in events_of(world).items())
    return sorted(cards, key=lambda card: card.rank)


@dataclass(frozen=True)
class Choice:
    """A faction's button, which adds it to those that the event is narrowed to, or takes it out."""

    faction: str
    is_chosen: bool
    toggled: str


def event_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    world = viewer_context.world
    card = next((card for card in deck_of(world) if card.event.key == query.get("key")), None)
    if not viewer_context.viewer.is_orga or not card:
        return None
    played = world.played_factions()
    chosen = set(query.get("factions", "").split(",")).intersection(played)
    typed = query.get("at", "").strip()
    at = next((place for place in (typed, typed.upper()) if place and place in world.places), None)
    kind = cast(type[FireEvent], viewer_context.ruleset.kind(FireEvent.kind))
    order = kind.make(ORGA, event=card.event.key, factions=sorted(chosen), at=at, once=not card.is_fresh)
    return viewer_context.render(
        "table/events.html#panel",
        card=card,
        offer=viewer_context.offer(order),
        choices=[Choice(key, key in chosen, ",".join(sorted(chosen ^ {key}))) for key in played],
        typed=typed,
        previews=[(preview, _lines(preview)) for preview in order.previews(world)],
    )


def _lines(preview: Preview) -> Sequence[tuple[object, bool]]:
    """Each with whether it is a remark for the ORGA alone."""
    return [(line.text, line.audience is not None and not line.audience) for line in preview.lines]
