"""The chronicle: each turn's gazette, with the figures and the map that the turn left."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from akeras.engine.text import Text
from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign
from akeras.table.storage.worlds import State

from ..boards import board_of, viewer_named
from ..registry import workshop_of
from .gazette import Gazette
from .replay import turns_of, worlds_at


@dataclass(frozen=True)
class Aftermath:
    campaign: Campaign
    viewer: Viewer
    before: AnyWorld
    after: AnyWorld

    @cached_property
    def view(self) -> AnyWorld:
        return view_for(self.after, self._viewer_in(self.after))

    @property
    def board(self) -> str:
        return board_of(self.campaign, State(self.after), self._viewer_in(self.after))

    @property
    def measure_changes(self) -> list[tuple[str, list[tuple[Text | str, int, int]]]]:
        """For each faction, the measures that changed, as far as the viewer can tell."""
        views, found = (view_for(self.before, self._viewer_in(self.before)), self.view), []
        for key in (key for key in self.view.factions if key in views[0].factions):
            figures = [
                (each.title(self.view), each.of(views[0], key), each.of(views[1], key))
                for each in workshop_of(self.campaign).measures
            ]
            if changed := [(title, old, new) for title, old, new in figures if old != new]:
                found.append((key, changed))
        return found

    def _viewer_in(self, world: AnyWorld) -> Viewer:
        return viewer_named(world, self.viewer.faction) if self.viewer.faction else self.viewer


def chapters(campaign: Campaign, gazettes: Sequence[Gazette]) -> list[tuple[Gazette, Aftermath | None]]:
    """A turn in which nothing was played has no aftermath."""
    wanted = {gazette.turn for gazette in gazettes}
    ends = {turn: (each[0] - 1, each[-1]) for turn, each in turns_of(campaign).items() if turn in wanted}
    worlds = dict(worlds_at(campaign, {number for pair in ends.values() for number in pair}))
    pairs = {turn: (worlds[first], worlds[last]) for turn, (first, last) in ends.items()}
    return [
        (each, Aftermath(campaign, each.viewer, *pairs[each.turn]) if each.turn in pairs else None)
        for each in gazettes
    ]
