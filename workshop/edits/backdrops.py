"""The ORGA's own picture, under a map of regions."""

from io import BytesIO

import shapely
from PIL import Image

from akeras.engine.text import say
from akeras.table.ledger import writing
from akeras.table.models import Campaign
from akeras.table.pictures import LONGEST_BACKDROP, cleaned
from strategy.maps.shapes import MAP_SIZE

from .applying import draft_of, keep
from .regions import shapes_of


def lay_backdrop(campaign: Campaign, raw: bytes, author: str) -> None:
    """It is scaled to take the old picture's place, or to cover the shapes that are already drawn."""
    data = cleaned(raw, LONGEST_BACKDROP)
    width, height = Image.open(BytesIO(data)).size
    with writing(campaign.pk) as ledger:
        draft = draft_of(ledger)
        scale = MAP_SIZE / max(width, height)
        if old := ledger.world.backdrop:
            scale = old.width / width
        elif shapes := shapes_of(draft):
            _, _, right, bottom = shapely.total_bounds([*shapes.values()])
            scale = max(right / width, bottom / height)
        draft.document["backdrop"] = {
            "picture": campaign.picture_set.create(data=data).key,
            "width": max(1, round(width * scale)),
            "height": max(1, round(height * scale)),
        }
        keep(ledger, draft, say("Picture laid under the map"), author)
