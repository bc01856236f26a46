"""Renders a game's board outside a seat's page: in the editor, in replays and on paper."""

from django.utils.safestring import SafeString, mark_safe

from akeras.engine.viewers import ORGA, PLAYER, SCREEN, Viewer
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign
from akeras.table.queue.rights import Rights
from akeras.table.storage.worlds import State
from akeras.table.ui.game_ui import ui_of
from akeras.table.ui.viewer_context import AnyViewerContext, Snapshot, ViewerContext

THE_ORGA, THE_PUBLIC = Viewer(ORGA), Viewer(SCREEN)
PUBLIC = "*"  # no faction can have this key


def viewer_named(world: AnyWorld, name: str) -> Viewer:
    """The viewer for a faction's key. An unknown faction gets the public view."""
    if name in ("", ORGA):
        return THE_ORGA
    return Viewer(PLAYER, name) if name in world.factions else THE_PUBLIC


def viewer_context_on(campaign: Campaign, state: State, viewer: Viewer = THE_ORGA) -> AnyViewerContext:
    return ViewerContext(Snapshot(campaign, state), Rights(viewer))


def board_of(campaign: Campaign, state: State, viewer: Viewer = THE_ORGA) -> SafeString:
    return mark_safe(ui_of(campaign).board(viewer_context_on(campaign, state, viewer)))
