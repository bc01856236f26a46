"""An order drawn on a map. `table/parts/arrows.html` draws a list of them."""

from dataclasses import dataclass
from math import atan2, degrees, dist

Point = tuple[int, int]
RING = "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0 -52 0"


@dataclass(frozen=True)
class Arrow:
    order_id: str
    colour: str
    hollow: bool
    transform: str
    outline: str

    @classmethod
    def between(
        cls, start: Point, end: Point, colour: str, order_id: str = "", hollow: bool = False
    ) -> "Arrow":
        """The arrow between two points, or a ring when they are the same."""
        (x, y), (to_x, to_y), tip = start, end, round(dist(start, end)) - 10
        shaft = f"M14 -4H{tip - 16}V-12L{tip} 0L{tip - 16} 12V4H14Z"
        transform = f"translate({x} {y}) rotate({round(degrees(atan2(to_y - y, to_x - x)))})"
        return cls(order_id, colour, hollow, transform, RING if start == end else shaft)
