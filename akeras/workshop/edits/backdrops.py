"""The ORGA's own picture, under the map."""

from io import BytesIO

from PIL import Image

from akeras.engine.text import Text, say

from ..base import AnyDraft, Edit
from ..geometry.shapes import MAP_SIZE


def set_backdrop(draft: AnyDraft, key: str, data: bytes) -> Text:
    """Sets the picture, scaled to the old picture's width or else to cover the territories."""
    width, height = Image.open(BytesIO(data)).size
    scale = MAP_SIZE / max(width, height)
    if old := draft.world.backdrop:
        scale = old.width / width
    elif extent := draft.workshop.extent(draft):
        right, bottom = extent
        scale = max(right / width, bottom / height)
    draft.document["backdrop"] = {
        "picture": key,
        "width": max(1, round(width * scale)),
        "height": max(1, round(height * scale)),
    }
    return say("Picture laid under the map")


class RemoveBackdrop(Edit):
    name_in_requests = "remove_backdrop"

    def apply(self, draft: AnyDraft) -> Text:
        draft.document.pop("backdrop", None)
        return say("Picture removed")
