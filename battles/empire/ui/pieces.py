"""The units on the board, each a block that shows its kind, its elements and its generals."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from akeras.engine.text import Series, listed
from akeras.table.ui.arrows import Point

from ..rules.constants import CHIEF, Status
from ..rules.field import Unit
from ..rules.labels import LABELS, elements, general_title
from ..rules.state import Side
from ..rules.world import EmpireWorld
from .ground import Ground

# For so many elements: the size of a figure, and the step from one to the next. More are shown as a number.
RANKS = {1: (32, 0), 2: (23, 19), 3: (26, 13)}
STRIPES = {"light": 1, "heavy": 2, "elite": 3}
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
        return self.unit.kind.partition("_")[0]

    @property
    def stripes(self) -> list[int]:
        count = STRIPES.get(self.grade, 0)
        return [9 * index - 9 * (count - 1) // 2 for index in range(count)]

    @property
    def is_crowded(self) -> bool:
        return self.unit.figures.elements not in RANKS

    @property
    def figures(self) -> Iterator[tuple[int, int, int, bool]]:
        """Where each stands, its size, and whether it has fallen."""
        full = 1 if self.is_crowded else self.unit.figures.elements
        size, step = RANKS[full]
        for index in range(full):
            x = step * index - (step * (full - 1) + size) // 2
            yield x, -size // 2 - 4 * bool(self.stripes), size, index >= self.unit.elements

    @property
    def generals(self) -> list[str]:
        return self.side.generals_at(self.unit.at)

    @property
    def has_chief(self) -> bool:
        return CHIEF in self.generals

    @property
    def is_garrison(self) -> bool:
        return "garrison" in self.unit.status

    @property
    def sign(self) -> str:
        return next((icon for status, icon in SIGNS.items() if status in self.unit.status), "")

    @property
    def label(self) -> Series:
        unit = self.unit
        facts = [self.side.name, LABELS[unit.kind], elements(unit.elements)]
        return listed([*facts, *map(general_title, self.generals), *(LABELS[each] for each in unit.status)])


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
                yield Block(unit, side_ahead, ground.centre(unit.at), "active" * ("activated" in unit.status))
            else:
                yield Block(unit, side, ground.centre(unit.at), "leaving")
        for at, unit in ahead.items():
            yield Block(unit, side_ahead, ground.centre(at), "planned")


def draw_pieces(world: EmpireWorld, ground: Ground, planned: Mapping[str, EmpireWorld] | None = None) -> str:
    """A layer to lay over `ground.svg`. `planned` is the world after each side's waiting orders."""
    blocks = sorted(_blocks(world, ground, planned or {}), key=lambda block: block.centre[::-1])
    return render_to_string("empire/pieces.svg", {"blocks": blocks, "view_box": ground.view_box})


def picture_of(world: EmpireWorld) -> SafeString:
    """The board and its units, seen from the south."""
    ground = Ground(world.grid)
    return mark_safe(ground.svg + draw_pieces(world, ground))
