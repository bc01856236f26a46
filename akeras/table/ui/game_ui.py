"""The interface through which the table asks a game for its HTML."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Protocol

from ..models import Campaign
from .guide import AnyGuide
from .lazy_mapping import LazyMapping
from .queries import Query
from .viewer_context import AnyViewerContext

# Draws a fragment that a page asks for, such as the details of a place. None when there is no such one.
Panel = Callable[[AnyViewerContext, Query], str | None]


class GameUI(Protocol):
    """A game's part of the pages. Its templates are `<key>/player.html`, `console.html` and `screen.html`."""

    panels: ClassVar[Mapping[str, Panel]]  # by name

    def slots(self, viewer_context: AnyViewerContext) -> Mapping[str, str]:
        """The live fragments of the viewer's page, by name. See `lazy_slots`."""

    def public_slots(self, public: AnyViewerContext) -> Mapping[str, str]:
        """The layers of the map that every page shows alike. They are drawn once, and sent first."""

    def board(self, viewer_context: AnyViewerContext) -> str:
        """The ground and the pieces alone, styled by `<key>/board.css`: for paper, replays and the editor."""

    def centre_of(self, world: Any, place: str) -> tuple[float, float]:
        """Where the tent's screen draws a place, in the map's units."""

    def home_of(self, world: Any, faction: str) -> str | None:
        """The place that stands for a faction on the map, if the view has one."""

    def guide(self, viewer_context: AnyViewerContext) -> AnyGuide:
        """What the game tells a new player, and what the card after a break needs of its map."""


GAME_UIS: dict[str, GameUI] = {}


def ui_of(campaign: Campaign) -> GameUI:
    return GAME_UIS[campaign.rules]


def lazy_slots(
    viewer_context: AnyViewerContext,
    names: Sequence[str],
    context: Mapping[str, object],
    layers: Mapping[str, Callable[[], str]],
) -> Mapping[str, str]:
    """The templates `<key>/slots/<name>.html` and the `layers`, of which a closed tab's are never drawn."""

    def draw(name: str) -> str:
        if name in layers:
            return layers[name]()
        return viewer_context.render(f"{viewer_context.ruleset.key}/slots/{name}.html", **context)

    return LazyMapping([*names, *layers], draw)
