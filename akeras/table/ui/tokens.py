"""The tokens that stand on any game's map. `css/tokens.css` styles them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from akeras.engine.world import W

from ..languages import current_language
from .arrows import Point
from .viewer_context import ViewerContext


class Icon(NamedTuple):
    name: str  # an icon's name, or a picture's address
    x: float
    y: float
    size: float
    classes: str = ""


class Badge(NamedTuple):
    """A small plate on a token's edge, with a number or an icon. It is round unless `corner` is given."""

    x: int
    y: int
    width: int
    height: int
    text: str = ""
    icon: str = ""
    icon_size: int = 13
    corner: int = 0
    classes: str = ""

    @property
    def box(self) -> tuple[str, str, str]:
        """Its left, its top and the radius of its corners, written for SVG in any language."""
        left, top = self.x - self.width / 2, self.y - self.height / 2
        return f"{left:g}", f"{top:g}", f"{self.corner or self.height / 2:g}"

    @property
    def picture(self) -> Icon:
        return Icon(self.icon, self.x - self.icon_size / 2, self.y - self.icon_size / 2, self.icon_size)


class Shape(NamedTuple):
    name: str  # also a class of its tokens
    outline: str
    icon_box: tuple[int, int, int]  # left, top, size
    count_badge: Badge


DISC = Shape("disc", "M22 0A22 22 0 1 1-22 0A22 22 0 1 1 22 0z", (-15, -16, 30), Badge(16, 15, 24, 24))
ROUNDEL = Shape("roundel", "M20 0A20 20 0 1 1-20 0A20 20 0 1 1 20 0z", (-14, -15, 28), Badge(15, 15, 22, 22))
SHIELD = ROUNDEL._replace(name="shield", outline="M-19-19h38V0q0 15-19 22-19-7-19-22z")
FORT = Shape(
    "fort", "M-22-24h10v6h7v-6h10v6h7v-6h10v47h-44z", (-15, -12, 30), Badge(-22, 10, 22, 22, corner=3)
)
BLOCK = Shape(
    "block",
    "M-17-20h34a6 6 0 0 1 6 6v28a6 6 0 0 1-6 6h-34a6 6 0 0 1-6-6v-28a6 6 0 0 1 6-6z",
    (-16, -16, 32),
    Badge(20, 16, 18, 18),
)


class Token(NamedTuple):
    """A token with no `place` is only a picture, for a panel or an animation."""

    shape: Shape
    colour: str
    icon: str = ""  # an icon's name, or a picture's address
    number: int | None = None  # shown on a badge
    classes: str = ""
    secret: bool = False  # not every seat may see it

    id: str = ""
    place: str = ""
    label: str = ""
    centre: tuple[float, float] = (0, 0)
    scale: float = 1
    anchor: Point | None = None  # it grows from there when the map is zoomed out
    piece: str = ""  # tokens that share it slide from one place to the next
    faction: str = ""  # it comes first in that faction's list of the map
    focus: bool = False  # that faction's small screens open on it

    figures: tuple[Icon, ...] = ()  # several icons, in place of one
    stripes: str = ""  # a path
    badges: tuple[Badge, ...] = ()
    halo: str = ""  # the id of an outline to draw behind it

    @property
    def transform(self) -> str:
        (x, y), scaled = self.centre, f" scale({self.scale:.2f})" if self.scale != 1 else ""
        return f"translate({x:.0f} {y:.0f}){scaled}"

    @property
    def icons(self) -> tuple[Icon, ...]:
        return self.figures or (Icon(self.icon, *self.shape.icon_box),)

    @property
    def all_badges(self) -> tuple[Badge, ...]:
        if self.number is None:
            return self.badges
        return (self.shape.count_badge._replace(text=str(self.number)), *self.badges)

    @property
    def svg(self) -> SafeString:
        return _draw(self)


@lru_cache(maxsize=8192)
def _draw(token: Token) -> SafeString:
    return render_to_string("table/parts/token.svg", {"token": token})


def draw_tokens(tokens: Iterable[Token], view_box: str) -> SafeString:
    """One layer of the map."""
    return render_to_string("table/parts/tokens.svg", {"tokens": list(tokens), "view_box": view_box})


def public_tokens(
    viewer_context: ViewerContext[W], tokens_of: Callable[[ViewerContext[W]], list[Token]]
) -> dict[Token, None]:
    """Those that every seat sees, in order. They are laid out once for all."""
    public = viewer_context.public
    return public.memoize(
        f"tokens {current_language()}", [public.world], lambda: dict.fromkeys(tokens_of(public))
    )


def overlay_tokens(
    viewer_context: ViewerContext[W], tokens_of: Callable[[ViewerContext[W]], list[Token]]
) -> list[Token]:
    """Those that the public lacks, or sees otherwise. In the page each replaces the public one of its id."""
    shown = public_tokens(viewer_context, tokens_of)
    return [token for token in tokens_of(viewer_context) if token not in shown]
