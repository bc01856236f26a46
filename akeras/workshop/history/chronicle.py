"""The chronicle: each turn's events, as one viewer may know them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from akeras.engine.story_state import Scene
from akeras.engine.text import Text
from akeras.engine.visibility import view_for
from akeras.engine.world import AnyWorld, Viewer
from akeras.table.models import Campaign, Entry
from akeras.table.ui.recent_history import events_for

from ..base import AnyWorkshop
from ..boards import viewer_named
from ..registry import workshop_of
from .replay import active_entries, turns_of, worlds_at


@dataclass(frozen=True)
class Chapter:
    turn: int
    workshop: AnyWorkshop
    viewer: Viewer
    before: AnyWorld
    after: AnyWorld
    # Each with how many times in a row it happened.
    paragraphs: list[tuple[str, int]]

    @property
    def title(self) -> Text:
        return self.workshop.turn_title(turn=self.turn)

    @cached_property
    def view(self) -> AnyWorld:
        return _view_of(self.after, self.viewer)

    @property
    def scenes(self) -> list[Scene]:
        return [scene for scene in self.view.scenes.values() if scene.turn == self.turn]

    @property
    def measure_changes(self) -> list[tuple[str, list[tuple[Text | str, int, int]]]]:
        """For each faction, the measures that changed, as far as the viewer can tell."""
        views, found = (_view_of(self.before, self.viewer), self.view), []
        for key in (key for key in self.view.factions if key in views[0].factions):
            figures = [
                (each.title(self.view), each.of(views[0], key), each.of(views[1], key))
                for each in self.workshop.measures
            ]
            if changed := [(title, old, new) for title, old, new in figures if old != new]:
                found.append((key, changed))
        return found


def _view_of(world: AnyWorld, viewer: Viewer) -> AnyWorld:
    return view_for(world, viewer_named(world, viewer.faction) if viewer.faction else viewer)


def chapters(campaign: Campaign, viewer: Viewer, only: int | None = None) -> list[Chapter]:
    """One chapter for each turn and one paragraph for each order, except those that only pass."""
    turns = {turn: numbers for turn, numbers in turns_of(campaign).items() if only in (None, turn)}
    worlds = dict(
        worlds_at(campaign, {end for played in turns.values() for end in (played[0] - 1, played[-1])})
    )
    found = []
    for turn, played in turns.items():
        orders = active_entries(campaign).filter(number__range=(played[0], played[-1]), kind=Entry.Kind.ORDER)
        notable = {
            pk
            for pk, changes, dice in orders.values_list("pk", "changes", "dice")
            if dice or any(not path.startswith("table.") or path == "table.winner" for path, *_ in changes)
        }
        told = events_for(campaign, viewer).filter(entry__in=orders.values("pk")).order_by("id")
        lines = groupby(told, key=lambda event: event.entry_id)
        texts = (" ".join(map(str, paragraph)) for entry, paragraph in lines if entry in notable)
        paragraphs = [(text, len(list(same))) for text, same in groupby(texts)]
        found.append(
            Chapter(
                turn, workshop_of(campaign), viewer, worlds[played[0] - 1], worlds[played[-1]], paragraphs
            )
        )
    return found
