"""Edits of what a map of regions holds: kinds, owners, yields, borders and pieces."""

from typing import Annotated, Literal

import shapely
from pydantic import Field

from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Count, Counts, FactionKey, Place
from akeras.engine.text import Text, listed, say
from akeras.workshop.base import Edit
from akeras.workshop.edits.pieces import OCCUPIED, list_places, moved, painted, set_units
from akeras.workshop.geometry.shapes import inner_point, read_outline
from akeras.workshop.importers.maps import NOT_A_GRID_GAME

from ..rules.constants import OPEN_GROUND, Crossing, Kind
from ..rules.keys import GoodKey, TerrainKey, UnitKey
from ..rules.labels import LABELS
from .shape_edits import Regions, Spot, held_places, pair_of, remove_territories, shapes_of
from .starting_goods import fresh_land

WATERS = ("sea", "river")
Places = Annotated[list[Place], Field(min_length=1)]


class PaintLand(Edit):
    """One field of each territory. With no owner or no yields given, that field is cleared."""

    name_in_requests = "paint"

    places: Places
    field: Literal["kind", "terrain", "owner", "yields"]
    kind: Kind = "farmland"
    terrain: TerrainKey = OPEN_GROUND
    owner: FactionKey | None = None
    yields: Counts[GoodKey] = {}

    def apply(self, draft: Regions) -> Text:
        world, value = draft.world, getattr(self, self.field)
        held = held_places(world)
        if self.field == "kind":
            spared = {
                at for at in held.intersection(self.places) if world.places[at].is_water != (value in WATERS)
            }
            places = set(self.places) - spared
            if spared:
                draft.remarks.append(OCCUPIED(places=list_places([*map(world.place_name, spared)])))
        else:
            places = {place for place in self.places if not world.places[place].is_water}
        for place in places:
            land = draft.part("territories")[place]
            land[self.field] = value
            if self.field == "yields" and value and not world.places[place].is_productive:
                land["kind"] = "farmland"
        return painted(self._what(draft), len(places))

    def _what(self, draft: Regions) -> object:
        if self.field == "owner":
            return draft.world.who(self.owner) if self.owner else say("Nobody")
        if self.field == "terrain":
            return draft.world.catalogue.terrains[self.terrain].title
        return draft.world.amounts(self.yields) if self.field == "yields" else LABELS[self.kind]


def fill_territory_fields(draft: Regions) -> None:
    """Clears the owner of water, and marks newly owned land as exploited."""
    territories, before = draft.part("territories"), draft.world.territories
    for key, land in territories.items():
        old = before.get(key)
        if old and (land.get("kind"), land.get("owner")) != (old.kind, old.owner):
            if land.get("kind") in WATERS:
                territories[key] = {
                    name: land[name] for name in ("name", "kind", "shape", "through") if name in land
                }
            elif not old.is_productive or not old.owner:
                land.pop("exploited", None)
    for land in territories.values():
        gate = territories.get(land.get("through"), {})
        if gate and (land.get("kind"), gate.get("kind")) != ("river", "city"):
            del land["through"]


class SetBorder(Edit):
    """Between two territories, near or far; or the border nearest to a point. No kind removes it."""

    name_in_requests = "border"

    places: tuple[Place, Place] | None = None
    near: Spot | None = None
    kind: Crossing | None = None

    def apply(self, draft: Regions) -> Text:
        pair = pair_of([*(self.places or self._nearest(draft))])
        others = [border for border in draft.document.get("borders", []) if pair_of(border) != pair]
        draft.document["borders"] = [*others, [*pair, self.kind]] if self.kind else others
        kind = LABELS[self.kind] if self.kind else say("No border")
        return say("{between}: {kind}", between=listed(map(draft.world.place_name, pair), " – "), kind=kind)

    def _nearest(self, draft: Regions) -> list[str]:
        shapes = shapes_of(draft)
        if not self.near or len(shapes) < 2:
            raise Malformed(say("Choose two different territories."))
        spot = shapely.Point(self.near)
        return sorted(shapes, key=lambda key: shapes[key].distance(spot))[:2]


class PlaceUnits(Edit):
    name_in_requests = "units"

    faction: FactionKey
    places: Places
    kind: UnitKey
    count: Count = 0

    def apply(self, draft: Regions) -> Text:
        world = draft.world
        for place in self.places:
            set_units(draft, self.faction, place, self.kind, self.count)
        places = list_places([*map(world.place_name, self.places)])
        pieces = world.amount(self.kind, self.count)
        return say("{who} at {places}: {pieces}", who=world.who(self.faction), places=places, pieces=pieces)


def replace_regions(draft: Regions, board: Document) -> None:
    """A territory that the new map has too keeps all but its shape. Other pieces go to the nearest one."""
    if "grid" in board:
        raise Malformed(NOT_A_GRID_GAME)
    world, old = draft.world, draft.part("territories")
    new = {
        key: {**old[key], "shape": land["shape"]}
        if key in old
        else land
        if "kind" in land
        else {**fresh_land(world.catalogue), **land}
        for key, land in board["territories"].items()
    }
    held, shapes = held_places(world), shapes_of(draft)
    replacements: dict[str, str | None] = dict.fromkeys(old.keys() - new.keys())
    for place in sorted(held & replacements.keys()):
        spot = shapely.Point(inner_point(shapes[place]))
        alike = (key for key, land in new.items() if (land["kind"] in WATERS) == world.places[place].is_water)
        replacements[place] = replacement = min(
            alike, key=lambda key: read_outline(new[key]["shape"]).distance(spot), default=None
        )
        if replacement:
            draft.remarks.append(moved(world.place_name(place), new[replacement]["name"]))
    kinds = {pair_of(border): border for border in draft.document.get("borders", [])}
    draft.document["borders"] = [kinds.get(pair_of(border), border) for border in board["borders"]]
    old.update(new)
    remove_territories(draft, replacements)


LAND_EDITS = (PaintLand, SetBorder, PlaceUnits)
