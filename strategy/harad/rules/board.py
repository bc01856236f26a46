"""The map: territories and borders. Both are replaced and never changed, so copies of a world share them."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Annotated, Any, cast, get_args
from zlib import crc32

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from akeras.engine.documents import Document
from akeras.engine.schema import (
    NO_PLACE,
    Count,
    Counts,
    FactionKey,
    Key,
    Keyed,
    Name,
    Place,
    Record,
    SharedPart,
)
from akeras.engine.text import say
from akeras.engine.validation_errors import Invalid

from .constants import OPEN_GROUND, Crossing, Kind
from .keys import GoodKey, TerrainKey

_POINT = r"-?\d{1,7}(?:\.\d{1,6})?,-?\d{1,7}(?:\.\d{1,6})?"
_OUTLINE = re.compile(rf"(?:M{_POINT}(?: {_POINT}){{2,}}Z)+")
_DRAWN = ("name", "kind", "terrain", "shape")
NOT_A_SHAPE = say("A shape is a list of at least three [x, y] points, or a path such as M0,0 9,0 9,9Z.")


def _as_outline(raw: Any) -> Any:
    """A list of points becomes the SVG path that a shape is kept as."""
    if isinstance(raw, list):
        try:
            raw = "M" + " ".join(f"{round(x, 3)},{round(y, 3)}" for x, y in raw) + "Z"
        except (TypeError, ValueError):
            raise Invalid(NOT_A_SHAPE) from None
    if not isinstance(raw, str) or not _OUTLINE.fullmatch(raw):
        raise Invalid(NOT_A_SHAPE)
    return raw


Shape = Annotated[str, Field(max_length=200_000), BeforeValidator(_as_outline)]


class Territory(Record):
    model_config = ConfigDict(frozen=True)

    name: Name
    kind: Kind
    terrain: TerrainKey
    owner: FactionKey | None = None
    # These two are None only until the file is normalised.
    exploited: bool | None = None
    garrison: Count | None = None
    yields: Counts[GoodKey] = {}
    stud: bool = False
    draught: GoodKey | None = None
    burnt: bool = False  # scorched last turn
    through: Place | None = None  # the city that commands this stretch of river
    shape: Shape | None = None

    implied = {"kind": "wild", "terrain": OPEN_GROUND}

    @property
    def is_water(self) -> bool:
        return self.kind in ("sea", "river")

    @property
    def is_productive(self) -> bool:
        return self.kind in ("farmland", "city")


class Geography:
    """An identity that maps share while they are drawn the same. Caches use it as a key."""


class TerritoryMap(dict[str, Territory], SharedPart):
    def __init__(self, territories: Mapping[str, Territory]) -> None:
        super().__init__(territories)
        # Those read or changed since the world was last normalised.
        self.to_normalise: Collection[str] = self.keys()
        self.geography = Geography()
        # Trade routes already found on a map with these lands and these owners.
        self.roads: dict[object, list[str] | None] = {}

    @cached_property
    def document(self) -> Document:
        return {key: land.model_dump(exclude_defaults=True) for key, land in self.items()}

    @cached_property
    def lands(self) -> Mapping[str | None, Mapping[str, Territory]]:
        """The keys of each owner's territories."""
        lands: dict[str | None, dict[str, Territory]] = {}
        for key, land in self.items():
            if not land.is_water:
                lands.setdefault(land.owner, {})[key] = land
        return lands

    @cached_property
    def owners(self) -> list[str | None]:
        return [land.owner for land in self.values()]

    @cached_property
    def fingerprint(self) -> int:
        """A checksum that changes when a territory's production may have."""
        worked = [
            (each.yields, each.exploited, each.stud, each.draught, each.burnt) for each in self.values()
        ]
        return crc32(repr(worked).encode())

    def replacing(self, changed: Mapping[str, Territory], normalised: bool = False) -> "TerritoryMap":
        after = TerritoryMap(self)
        after.update(changed)
        after.to_normalise = () if normalised else {*self.to_normalise, *changed}
        after.document = self.document | TerritoryMap(changed).document
        if all(getattr(self[key], name) == getattr(changed[key], name) for key in changed for name in _DRAWN):
            after.geography = self.geography
            if all(self[key].owner == land.owner for key, land in changed.items()):
                after.roads = self.roads
        return after


def _unless_already_read(raw: Any, read: ValidatorFunctionWrapHandler) -> Any:
    return raw if isinstance(raw, SharedPart) else read(raw)


def _check_border(border: list[str], info: ValidationInfo) -> list[str]:
    if len(border) not in (2, 3):
        raise Invalid(say("A border is [a, b] or [a, b, kind]."))
    one, other, kind = [*border, "land"][:3]
    for place in (one, other):
        if info.context and place not in info.context.places:
            raise Invalid(NO_PLACE(key=place), "unknown_place")
    if one == other:
        raise Invalid(say("A territory cannot border itself."))
    if kind not in get_args(Crossing):
        expected = ", ".join(get_args(Crossing))
        raise Invalid(say("{value} is not one of: {expected}.", value=kind, expected=expected))
    return [one, other] if kind == "land" else border


class BorderList(list[list[str]], SharedPart):
    @cached_property
    def document(self) -> list[list[str]]:
        return list(self)

    @cached_property
    def links(self) -> Mapping[str, Mapping[str, Crossing]]:
        """Each territory's neighbours, in key order."""
        links: dict[str, dict[str, Crossing]] = {}
        for one, other, *kind in self:
            crossing = cast(Crossing, kind[0] if kind else "land")
            links.setdefault(one, {})[other] = links.setdefault(other, {})[one] = crossing
        return {place: dict(sorted(around.items())) for place, around in links.items()}


def _each_once(borders: list[list[str]]) -> BorderList:
    known: dict[frozenset[str], list[str]] = {}
    for border in borders:
        if known.setdefault(frozenset(border[:2]), border)[2:] != border[2:]:
            problem = say("The border between {one} and {other} is given two kinds.")
            raise Invalid(problem(one=border[0], other=border[1]))
    return BorderList(sorted(known.values()))


Territories = Annotated[
    Keyed[Key, Territory],
    AfterValidator(lambda read: TerritoryMap(read)),
    WrapValidator(_unless_already_read),
]
Borders = Annotated[
    list[Annotated[list[Key], AfterValidator(_check_border)]],
    AfterValidator(_each_once),
    WrapValidator(_unless_already_read),
]
