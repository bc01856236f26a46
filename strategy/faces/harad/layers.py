"""The map as slots. Each is small, so that an order sends only the layer that it changed."""

from collections.abc import Iterator, Sequence
from typing import TypeVar
from zlib import crc32

from .atlas import Atlas
from .desk import HaradOutlook
from .ground import version_of
from .pieces import Pieces
from .realms import realms_of

T = TypeVar("T")
# A page's slots cannot grow with its campaign, so the factions are shared out among this many.
SHARES = 8


def shared_out(name: str, items: Sequence[T]) -> Iterator[tuple[str, Sequence[T]]]:
    each = -(-len(items) // SHARES)
    return ((f"{name}-{number}", items[number * each : (number + 1) * each]) for number in range(SHARES))


def standing_layers(outlook: HaradOutlook, atlas: Atlas, pieces: Pieces) -> dict[str, str]:
    """The position alone."""
    slots = {
        "realms": outlook.render(
            "harad/slots/realms.html", atlas=atlas, realms=realms_of(outlook.world, atlas)
        ),
        "signs": outlook.render("harad/slots/signs.html", atlas=atlas, pieces=pieces),
    }
    for name, keys in shared_out("tokens", list(outlook.world.factions)):
        tokens = [token for key in keys for token in pieces.tokens.get(key, [])]
        slots[name] = outlook.render("harad/slots/tokens.html", atlas=atlas, tokens=tokens)
    return slots


def live_layers(outlook: HaradOutlook, atlas: Atlas, pieces: Pieces) -> dict[str, str]:
    """The ground and the yields are only named: the page fetches them when their name changes."""
    world = outlook.world
    worked = [
        (each.yields, each.exploited, each.stud, each.draught, each.burnt)
        for each in world.territories.values()
    ]
    harvest = crc32(repr((version_of(atlas), worked, world.modifiers)).encode())
    return {
        "sources": outlook.render(
            "harad/slots/sources.html", atlas=atlas, ground=version_of(atlas), harvest=harvest
        ),
        "arrows": outlook.render("harad/slots/arrows.html", atlas=atlas, pieces=pieces),
        "marchers": outlook.render("harad/slots/marchers.html", atlas=atlas, pieces=pieces),
    }
