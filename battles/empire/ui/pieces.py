"""The units on the board, each a block that shows its kind, its elements and its generals."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe

from akeras.engine.text import Series, listed
from akeras.table.ui.arrows import Point
from akeras.table.ui.tags import icon_url
from akeras.table.ui.tokens import BLOCK, Badge, Icon, Token, draw_tokens

from ..rules.constants import CHIEF, Status
from ..rules.field import Unit
from ..rules.labels import LABELS, elements, general_title
from ..rules.state import Side
from ..rules.world import EmpireWorld
from .ground import Ground

# For so many elements: the size of a figure, and the step from one to the next. More are shown as a number.
RANKS = {1: (32, 0), 2: (23, 19), 3: (26, 13)}
# A block's colours follow its stripes.
GRADES = ("", "light", "heavy", "elite")
# The orders that last, and the icon that each leaves on its unit.
SIGNS: dict[Status, str] = {
    "led": "lead",
    "charging": "charge",
    "holding": "hold",
    "sacrificed": "sacrifice",
    "hastened": "forced_march",
}


@dataclass(frozen=True)
class Block:
    unit: Unit
    side: Side
    centre: Point = (0, 0)
    look: str = ""

    @property
    def grade(self) -> str:
        return GRADES[self.unit.figures.stripes]

    @property
    def stripes(self) -> str:
        count = self.unit.figures.stripes
        return "".join(f"M{9 * index - 9 * (count - 1) // 2} 12m-3 4l3-3.5 3 3.5" for index in range(count))

    @property
    def icon(self) -> str:
        """Its own, or else its type's."""
        own = self.unit.figures.icon
        return own if own and icon_url(own) else self.unit.type

    @property
    def is_crowded(self) -> bool:
        return self.unit.figures.elements not in RANKS

    @property
    def figures(self) -> Iterator[Icon]:
        full = 1 if self.is_crowded else self.unit.figures.elements
        size, step = RANKS[full]
        for index in range(full):
            x = step * index - (step * (full - 1) + size) // 2
            y = -size // 2 - (4 if self.stripes else 0)
            yield Icon(self.icon, x, y, size, "fallen" if index >= self.unit.elements else "")

    @property
    def generals(self) -> list[str]:
        return self.side.generals_at(self.unit.at)

    @property
    def badges(self) -> Iterator[Badge]:
        yield Badge(-22, 17, 15, 15, icon=self.side.sign, icon_size=11, classes="crest")
        if generals := self.generals:
            rank = "chief" if CHIEF in generals else ""
            yield Badge(0, -24, 24, 14, icon="general", icon_size=18, classes=rank)
            if len(generals) > 1:
                yield Badge(17, -26, 0, 0, text=str(len(generals)), classes="text-only")
        if "garrison" in self.unit.status:
            yield Badge(21, -17, 18, 18, icon="city")
        if signs := [icon for status, icon in SIGNS.items() if status in self.unit.status]:
            yield Badge(-21, -17, 18, 18, icon=signs[0])

    @property
    def label(self) -> Series:
        unit = self.unit
        facts = [self.side.name, unit.figures.title, elements(unit.elements)]
        return listed([*facts, *map(general_title, self.generals), *(LABELS[each] for each in unit.status)])

    @property
    def picture(self) -> Token:
        return Token(
            BLOCK,
            self.side.colour,
            number=self.unit.elements if self.is_crowded else None,
            classes=f"{self.grade} {self.look}",
            figures=tuple(self.figures),
            stripes=self.stripes,
            badges=tuple(self.badges),
            halo="hex" if self.look == "active" else "",
        )

    @property
    def token(self) -> Token:
        """Its picture, standing on its hex."""
        at, piece, planned = self.unit.at, f"{self.unit.side}-{self.unit.kind}", self.look == "planned"
        return self.picture._replace(
            id=f"{piece}-{at}-planned" if planned else f"{piece}-{at}",
            place=at,
            label=f"{at}, {self.label}",
            centre=self.centre,
            piece="" if planned else piece,
            secret=planned,
        )


def block_at(world: EmpireWorld, place: str) -> Block:
    """On its own, for a panel."""
    unit = world.field.units[place]
    return Block(unit, world.factions[unit.side])


def _blocks(world: EmpireWorld, ground: Ground, planned: Mapping[str, EmpireWorld]) -> Iterator[Block]:
    for key, side in world.factions.items():
        side_ahead = planned.get(key, world).factions[key]
        ahead = {unit.at: unit for unit in planned.get(key, world).field.of(key)}
        for unit in world.field.of(key):
            if unit.at in ahead and ahead[unit.at].kind == unit.kind:
                unit = unit._replace(status=ahead.pop(unit.at).status)
                look = "active" if "activated" in unit.status else ""
                yield Block(unit, side_ahead, ground.centre(unit.at), look)
            else:
                yield Block(unit, side, ground.centre(unit.at), "leaving")
        for at, unit in ahead.items():
            yield Block(unit, side_ahead, ground.centre(at), "planned")


def draw_pieces(world: EmpireWorld, ground: Ground, planned: Mapping[str, EmpireWorld] | None = None) -> str:
    """A layer to lay over `ground.svg`. `planned` is the world after each side's waiting orders."""
    blocks = sorted(_blocks(world, ground, planned or {}), key=lambda block: block.centre[::-1])
    return draw_tokens((block.token for block in blocks), ground.view_box)


def picture_of(world: EmpireWorld) -> SafeString:
    """The board and its units, seen from the south."""
    ground = Ground.of(world)
    return mark_safe(ground.svg + draw_pieces(world, ground))
