"""The map as slots."""

from zlib import crc32

from django.utils.safestring import mark_safe

from .atlas import Atlas
from .desk import HaradOutlook
from .ground import version_of
from .pieces import Pieces
from .realms import realms_of
from .tokens import draw_tokens


def standing_layers(outlook: HaradOutlook, atlas: Atlas, pieces: Pieces) -> dict[str, str]:
    """The position alone."""
    world, signs = outlook.world, (pieces.frays(), list(pieces.signs()))
    tokens = mark_safe("\n".join(draw_tokens(outlook, atlas, pieces.marches_play)))
    return {
        "realms": outlook.slot(
            "harad/slots/realms.html",
            world.places.owners,
            atlas=atlas,
            realms=lambda: realms_of(world, atlas),
        ),
        "signs": outlook.slot("harad/slots/signs.html", signs, atlas=atlas, pieces=pieces),
        "tokens": outlook.slot("harad/slots/tokens.html", tokens, atlas=atlas, tokens=tokens),
    }


def live_layers(outlook: HaradOutlook, atlas: Atlas, pieces: Pieces) -> dict[str, str]:
    """The ground and the yields are only named: the page fetches them when their name changes."""
    world, ground, arrows = outlook.world, version_of(atlas), list(pieces.arrows())
    harvest = crc32(repr((ground, world.places.fingerprint, world.modifiers)).encode())
    played = pieces.played, pieces.marches_play
    return {
        "sources": outlook.slot(
            "harad/slots/sources.html", harvest, atlas=atlas, ground=ground, harvest=harvest
        ),
        "arrows": outlook.slot("harad/slots/arrows.html", arrows, atlas=atlas, arrows=arrows),
        "marchers": outlook.slot("harad/slots/marchers.html", played, atlas=atlas, pieces=pieces),
    }
