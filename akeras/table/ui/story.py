"""Scenes, events, missions, messages and notes, sorted for pages."""

from dataclasses import dataclass
from functools import cached_property

from akeras.engine.story_state import Message, Mission, Scene
from akeras.engine.world import AnyWorld

from .events import EventCard, deck_of


@dataclass(frozen=True)
class Story:
    world: AnyWorld

    @property
    def messages(self) -> list[tuple[str, Message]]:
        return sorted(
            self.world.messages.items(), key=lambda pair: (pair[1].turn, pair[1].sent), reverse=True
        )

    @property
    def fresh_message(self) -> tuple[str, Message] | None:
        return next(
            (pair for pair in self.messages if pair[1].text and pair[1].turn == self.world.turn), None
        )

    @property
    def missions(self) -> list[tuple[str, Mission]]:
        return sorted(self.world.missions.items(), key=lambda pair: (pair[1].done, pair[1].text))

    @property
    def claimed(self) -> list[tuple[str, Mission]]:
        return [(key, mission) for key, mission in self.missions if mission.claims and not mission.done]

    @property
    def scenes(self) -> list[tuple[str, Scene]]:
        """Those not yet shown, then the latest."""
        scenes = self.world.scenes.items()
        return sorted(
            scenes, key=lambda pair: (pair[1].turn is not None, -(pair[1].turn or 0), pair[1].title)
        )

    @cached_property
    def deck(self) -> list[EventCard]:
        return deck_of(self.world)

    @property
    def due_events(self) -> list[EventCard]:
        return [card for card in self.deck if card.is_due]

    @property
    def fresh_events(self) -> list[EventCard]:
        return [card for card in self.deck if card.is_fresh]

    @property
    def can_draw(self) -> bool:
        return any(card.can_be_drawn for card in self.deck)

    @property
    def on_stage(self) -> Scene | None:
        return self.world.scenes.get(self.world.stage.scene)

    @property
    def curtain_is_up(self) -> bool:
        return not self.world.stage.curtain

    @property
    def place_notes(self) -> list[tuple[str, str]]:
        return list(self.world.notes.places.items())

    @property
    def faction_notes(self) -> list[tuple[str, str]]:
        return list(self.world.notes.factions.items())
