"""Renders the map's layers as slots."""

from zlib import crc32

from akeras.table.ui.arrows import draw_arrows
from akeras.table.ui.tokens import draw_tokens

from .faction_context import HaradViewerContext
from .ground import version_of
from .land_layers import owned_areas, yield_inputs
from .map_layout import MapLayout
from .pieces import Pieces
from .tokens import tokens_of


def position_layers(viewer_context: HaradViewerContext, layout: MapLayout, pieces: Pieces) -> dict[str, str]:
    """The layers that show the position: owners, signs and tokens."""
    world, signs = viewer_context.world, (pieces.frays(), pieces.closed(), list(pieces.signs()))
    tokens = tokens_of(viewer_context, layout, pieces.marches_play)
    return {
        "realms": viewer_context.slot(
            "harad/slots/realms.html",
            world.places.owners,
            layout=layout,
            realms=lambda: owned_areas(world, layout),
        ),
        "signs": viewer_context.slot("harad/slots/signs.html", signs, layout=layout, pieces=pieces),
        "tokens": viewer_context.memoize("tokens", tokens, lambda: draw_tokens(tokens, layout.view_box)),
    }


def live_layers(viewer_context: HaradViewerContext, layout: MapLayout, pieces: Pieces) -> dict[str, str]:
    """Arrows, marches, and the versions of the ground and the yields, which the page fetches itself."""
    world, ground, arrows = viewer_context.world, version_of(layout), list(pieces.arrows())
    harvest = crc32(repr((ground, world.places.fingerprint, yield_inputs(world))).encode())
    played = pieces.played, pieces.marches_play
    return {
        "sources": viewer_context.slot(
            "harad/slots/sources.html", harvest, layout=layout, ground=ground, harvest=harvest
        ),
        "arrows": viewer_context.memoize("arrows", arrows, lambda: draw_arrows(arrows, layout.view_box)),
        "marchers": viewer_context.slot("harad/slots/marchers.html", played, layout=layout, pieces=pieces),
    }
