"""What happened in a turn, as one audience may hear it."""

from dataclasses import dataclass
from itertools import groupby

from akeras.engine.sight import view_for
from akeras.engine.story.state import Scene
from akeras.engine.text import Text
from akeras.engine.world import AnyWorld, Viewer
from akeras.table.faces.past import events_for
from akeras.table.models import Campaign, Entry, Event

from ..boards import viewer_named
from ..games import game_of
from .replay import turns_of, worlds_at


@dataclass(frozen=True)
class Chapter:
    turn: int
    title: Text
    viewer: Viewer
    world: AnyWorld  # as the turn left it
    paragraphs: list[list[Event]]

    @property
    def scenes(self) -> list[Scene]:
        return [
            scene for scene in view_for(self.world, self.viewer).scenes.values() if scene.turn == self.turn
        ]


def chapters(campaign: Campaign, viewer: Viewer, only: int | None = None) -> list[Chapter]:
    """The lines of one order make a paragraph."""
    turns = {turn: numbers for turn, numbers in turns_of(campaign).items() if only in (None, turn)}
    worlds = dict(worlds_at(campaign, {numbers[-1] for numbers in turns.values()}))
    turn_of = {number: turn for turn, numbers in turns.items() for number in numbers}
    numbers = dict(campaign.entry_set.values_list("pk", "number"))
    told = events_for(campaign, viewer).filter(undone=False, entry__kind=Entry.Kind.ORDER).order_by("id")
    paragraphs: dict[int, list[list[Event]]] = {turn: [] for turn in turns}
    for number, lines in groupby(told, key=lambda event: numbers[event.entry_id]):
        if number in turn_of:
            paragraphs[turn_of[number]].append(list(lines))
    title, found = game_of(campaign).turn_title, []
    for turn, played in turns.items():
        world = worlds[played[-1]]
        witness = viewer_named(world, viewer.faction) if viewer.faction else viewer
        found.append(Chapter(turn, title(turn=turn), witness, world, paragraphs[turn]))
    return found
