"""The interface through which the table asks a game for its HTML."""

from collections.abc import Mapping
from typing import Protocol

from ..models import Campaign
from .viewer_context import AnyViewerContext


class GameUI(Protocol):
    """A game's part of the pages. Its templates are `<key>/player.html`, `console.html` and `screen.html`."""

    def slots(self, viewer_context: AnyViewerContext) -> Mapping[str, str]:
        """The live fragments of the viewer's page, by name."""

    def board(self, viewer_context: AnyViewerContext) -> str:
        """The ground and the pieces alone, styled by `<key>/board.css`: for paper, replays and the editor."""

    def panel(self, viewer_context: AnyViewerContext, name: str, query: Mapping[str, str]) -> str | None:
        """A fragment that a page asks for, such as the details of a place. None when there is no such one."""


GAME_UIS: dict[str, GameUI] = {}


def ui_of(campaign: Campaign) -> GameUI:
    return GAME_UIS[campaign.rules]
