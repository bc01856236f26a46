"""The map as slots."""

from zlib import crc32

from django.utils.safestring import mark_safe

from .faction_context import HaradViewerContext
from .ground import version_of
from .land_layers import realms_of
from .map_layout import Atlas
from .pieces import Pieces
from .tokens import draw_tokens


def standing_layers(viewer_context: HaradViewerContext, atlas: Atlas, pieces: Pieces) -> dict[str, str]:
    """The position alone."""
    world, signs = viewer_context.world, (pieces.frays(), list(pieces.signs()))
    tokens = mark_safe("\n".join(draw_tokens(viewer_context, atlas, pieces.marches_play)))
    return {
        "realms": viewer_context.slot(
            "harad/slots/realms.html",
            world.places.owners,
            atlas=atlas,
            realms=lambda: realms_of(world, atlas),
        ),
        "signs": viewer_context.slot("harad/slots/signs.html", signs, atlas=atlas, pieces=pieces),
        "tokens": viewer_context.slot("harad/slots/tokens.html", tokens, atlas=atlas, tokens=tokens),
    }


def live_layers(viewer_context: HaradViewerContext, atlas: Atlas, pieces: Pieces) -> dict[str, str]:
    """The ground and the yields are only named: the page fetches them when their name changes."""
    world, ground, arrows = viewer_context.world, version_of(atlas), list(pieces.arrows())
    harvest = crc32(repr((ground, world.places.fingerprint, world.modifiers)).encode())
    played = pieces.played, pieces.marches_play
    return {
        "sources": viewer_context.slot(
            "harad/slots/sources.html", harvest, atlas=atlas, ground=ground, harvest=harvest
        ),
        "arrows": viewer_context.slot("harad/slots/arrows.html", arrows, atlas=atlas, arrows=arrows),
        "marchers": viewer_context.slot("harad/slots/marchers.html", played, atlas=atlas, pieces=pieces),
    }
