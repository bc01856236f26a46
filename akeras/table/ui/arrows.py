"""The arrows that show orders on any game's map. `css/tokens.css` styles them."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import atan2, degrees, dist

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

Point = tuple[int, int]
RING = "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0 -52 0"


@dataclass(frozen=True)
class Arrow:
    path: str
    colour: str
    order_id: str = ""  # of the waiting order that it shows
    secret: bool = False  # not every seat may see it
    classes: str = ""
    transform: str = ""
    is_route: bool = False  # a line through several places, and not a filled outline

    @classmethod
    def between(
        cls,
        start: Point,
        end: Point,
        colour: str,
        order_id: str = "",
        *,
        secret: bool = False,
        hollow: bool = False,
    ) -> "Arrow":
        """The arrow between two points, or a ring when they are the same."""
        (x, y), (to_x, to_y), tip = start, end, round(dist(start, end)) - 10
        shaft = f"M14 -4H{tip - 16}V-12L{tip} 0L{tip - 16} 12V4H14Z"
        transform = f"translate({x} {y}) rotate({round(degrees(atan2(to_y - y, to_x - x)))})"
        classes = "arrow hollow" if hollow else "arrow"
        return cls(RING if start == end else shaft, colour, order_id, secret, classes, transform)

    @classmethod
    def along(cls, path: str, colour: str, order_id: str = "", *, secret: bool = False) -> "Arrow":
        """A route, dotted while its order waits."""
        return cls(path, colour, order_id, secret, "way waiting" if order_id else "way", is_route=True)


def draw_arrows(arrows: Iterable[Arrow], view_box: str, layer: str = "arrows") -> SafeString:
    """One layer of the map, with `layer` as its class."""
    return render_to_string(
        "table/parts/arrows.svg", {"arrows": arrows, "view_box": view_box, "layer": layer}
    )
