"""An entry that is being edited, as the players' pages show it."""

from akeras.engine.catalogue.entries import Entry
from akeras.engine.documents import Document

from ..rules.entries import JisBearer, Terrain
from ..rules.world import JisWorld
from . import ground
from .entries import entry_row


def preview_of(world: JisWorld, entry: Entry) -> Document | None:
    if not isinstance(entry, JisBearer):
        return None
    swatch = ground.swatches(world)[entry.key] if isinstance(entry, Terrain) else None
    return {"row": entry_row(world, entry), "swatch": swatch}
