"""The map as slots. Each is small, so that an order sends only the layer that it changed."""

from akeras.table.faces.outlook import Outlook

from ...rules.harad.world import HaradWorld
from .atlas import Atlas
from .pieces import Pieces
from .realms import realms_of

# The factions' tokens are shared out among these, since a page's slots cannot grow with the campaign.
TOKEN_SLOTS = tuple(f"tokens-{number}" for number in range(8))


def standing_layers(outlook: Outlook[HaradWorld], atlas: Atlas, pieces: Pieces) -> dict[str, str]:
    """The position alone, with nothing of what is planned."""
    slots = {
        "realms": outlook.render(
            "harad/slots/realms.html", atlas=atlas, realms=realms_of(outlook.world, atlas)
        ),
        "signs": outlook.render("harad/slots/signs.html", atlas=atlas, pieces=pieces),
    }
    keys = list(outlook.world.factions)
    for number, name in enumerate(TOKEN_SLOTS):
        tokens = [token for key in keys[number :: len(TOKEN_SLOTS)] for token in pieces.tokens.get(key, [])]
        slots[name] = outlook.render("harad/slots/tokens.html", atlas=atlas, tokens=tokens)
    return slots
