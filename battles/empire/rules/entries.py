"""The fields of Tactique's units, terrains, goods, orders and numbers."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, StrictBool, StrictInt

from akeras.engine.catalogue.entries import MOST_IN_A_LIST, Entry, Frozen, Number, Symbol
from akeras.engine.catalogue.modifiers import Bearer
from akeras.engine.schema import Colour, Count, Counts, Key, Ref, Widget
from akeras.engine.text import Text, say

from .constants import ARTILLERY, CAVALRY, INFANTRY, MAX_FIGURE, POINTS
from .modifiers import Modifier, UnitOrTag

UnitKey = Annotated[Key, Ref(("units",))]
GoodKey = Annotated[Key, Ref(("goods",))]
Positive = Annotated[Count, Field(ge=1)]
Figure = Annotated[StrictInt, Field(ge=0, le=MAX_FIGURE)]
PositiveFigure = Annotated[StrictInt, Field(ge=1, le=MAX_FIGURE)]
Look = Literal[
    "open", "wood", "village", "hill", "water", "bridge",
    "marsh", "fields", "sand", "rocks", "mountain", "ruins", "redoubt", "road", "plain",
]  # fmt: skip


def _in_points(cost: Any) -> Any:
    return {POINTS: cost} if type(cost) is int else cost


class Good(Bearer[Modifier]):
    known_tags: ClassVar[Mapping[str, Text]] = {"item": say("A magic item or an artefact.")}


class UnitKind(Bearer[Modifier]):
    default_icon: ClassVar[str] = INFANTRY
    known_tags: ClassVar[Mapping[str, Text]] = {
        INFANTRY: say("Hit on the infantry face. A unit with no type is infantry."),
        CAVALRY: say("Hit on the cavalry face. It pursues, and is driven back further."),
        ARTILLERY: say("Hit on the artillery face, and hard to hit from afar. It never advances or rallies."),
    }

    elements: PositiveFigure = 3
    # `move` still allows an attack and `march` does not.
    move: Figure = 1
    march: Figure = 0
    dice: PositiveFigure = 3
    range: PositiveFigure = 1
    # Beyond `close_range`, it rolls `far_dice`. It keeps all its dice if either is left out.
    close_range: PositiveFigure | None = None
    far_dice: PositiveFigure | None = None
    stripes: Annotated[StrictInt, Field(ge=0, le=3)] = 0

    @property
    def weakens_at_range(self) -> bool:
        return self.dice_at(self.range) != self.dice

    def dice_at(self, distance: int) -> int:
        return self.dice if distance <= (self.close_range or distance) else self.far_dice or self.dice


class Terrain(Bearer[Modifier]):
    symbol: Symbol
    look: Annotated[Look, Widget("look")] = "plain"
    colour: Colour | None = None
    impassable: StrictBool = False
    closed_to: Annotated[list[UnitOrTag], Field(max_length=MOST_IN_A_LIST)] = []
    extra_cost: Figure = 0
    ends_move: StrictBool = False
    blocks_sight: StrictBool = False
    high_ground: StrictBool = False


class OrderEntry(Entry):
    default_icon: ClassVar[str] = "order"

    cost: Annotated[
        Counts[Annotated[Key, Ref(("goods",), also=(POINTS,))]],
        Field(max_length=MOST_IN_A_LIST),
        BeforeValidator(_in_points),
    ] = {}
    # The hexes or the dice that it adds, for the four orders that add any.
    bonus: Figure = 0


class Numbers(Frozen):
    nightfall: Number[Positive]
    activation_size: Number[Positive]
    activation_spread: Number[Count]
    general_reach: Number[Count]
    lead_dice: Number[Figure]
    deployment_rows: Number[Positive]
    starting_level: Number[Figure]
    breaking_share: Number[PositiveFigure]
    scouting_size: Number[PositiveFigure]
    friends_for_support: Number[Figure]
    supported_flags: Number[Figure]
    flag_rows: Number[Figure]
    cavalry_flag_rows: Number[Figure]
    distant_hits: Number[PositiveFigure]
    fewest_dice: Number[PositiveFigure]
    order_face_points: Number[Figure]
    rally_rows: Number[Count]
    rally_clearance: Number[Count]
    infantry_tag: Number[Key]
    cavalry_tag: Number[Key]
    artillery_tag: Number[Key]
