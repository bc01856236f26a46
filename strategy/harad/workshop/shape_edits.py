"""Edits of the shapes of a map of regions. Borders follow the shapes, and keep what was set by hand."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from typing import Annotated

import shapely
from pydantic import Field, FiniteFloat
from shapely.geometry.base import BaseGeometry

from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.schema import Name, Place, Record
from akeras.engine.text import Text, listed, say, say_count
from akeras.table.removals import IN_BATTLE
from akeras.workshop.base import Draft, Edit
from akeras.workshop.edits.pieces import WOULD_FALL_OFF
from akeras.workshop.edits.references import update_references
from akeras.workshop.geometry.neighbours import Pair, find_borders
from akeras.workshop.geometry.shapes import area_of, as_outline, inner_point, read_outline
from akeras.workshop.importers.regions import check_count, territory_key
from strategy.maps import cutting
from strategy.maps.cutting import Shapes

from ..rules.world import HaradWorld
from ..ui.map_layout import EMPTY_MAP
from .starting_goods import fresh_land

Regions = Draft[HaradWorld]
Coordinate = Annotated[FiniteFloat, Field(ge=-1e6, le=1e6)]
Spot = tuple[Coordinate, Coordinate]
Stroke = Annotated[list[Spot], Field(min_length=2, max_length=5000)]
MARCH_UNDER_WAY = Refusal(
    "march_under_way",
    say("A march goes through {place}. Cancel it on the console, or finish the turn first."),
)


def shapes_of(draft: Regions) -> dict[str, BaseGeometry]:
    return {key: read_outline(outline) for key, outline in draft.workshop.outlines(draft.world).items()}


def frame_of(world: HaradWorld, shapes: Shapes) -> BaseGeometry:
    if world.backdrop:
        return shapely.box(0, 0, world.backdrop.width, world.backdrop.height)
    return shapely.box(*shapely.total_bounds([*shapes.values()]) if shapes else EMPTY_MAP)


def held_places(world: HaradWorld) -> set[str]:
    """Where units stand, or where an escort will come home."""
    homes = {caravan.escort.at for caravan in world.caravans.values() if caravan.escort}
    return homes | {place for faction in world.factions.values() for place in faction.units}


def pair_of(border: list[str]) -> Pair:
    return min(border[:2]), max(border[:2])


def add_territory(draft: Regions, name: str | None, parent: str = "") -> str:
    territories = draft.part("territories")
    check_count(len(territories) + 1)
    names = {each["name"] for each in territories.values()}
    numbered = (str(say("Territory {number}", number=number)) for number in count(len(territories) + 1))
    name = name or next(each for each in numbered if each not in names)
    inherited = (
        {field: territories[parent].get(field) for field in ("kind", "terrain", "owner")} if parent else {}
    )
    fresh = fresh_land(draft.world.catalogue)
    fields = {**fresh, **inherited} if inherited.get("kind") in (None, "farmland", "city") else inherited
    if fields["kind"] == "city":
        fields["kind"] = "farmland"
    territories[key := territory_key(name, set(territories))] = {**fields, "name": name}
    return key


def reshape(draft: Regions, changed: Shapes, kin: Mapping[str, str] = {}) -> None:
    """`kin` gives a new territory's parent, or the heir of one that is gone."""
    before, territories = shapes_of(draft), draft.part("territories")
    # Shapes that were laid out would be laid out anew around the changed ones.
    outlines = {
        **draft.workshop.outlines(draft.world),
        **{key: as_outline(shape) for key, shape in changed.items()},
    }
    for key, outline in outlines.items():
        territories[key]["shape"] = outline
    after = {key: read_outline(outline) for key, outline in outlines.items() if outline}
    was, now = set(find_borders(before, changed)), set(find_borders(after, changed))
    kinds = {pair_of(border): border[2:] for border in draft.document.get("borders", [])}
    borders = {pair: kind for pair, kind in kinds.items() if pair not in was - now}
    for pair in now - was:
        borders.setdefault(pair, kinds.get(pair_of([kin.get(key, key) for key in pair]), []))
    gone = {key: kin.get(key) for key, outline in outlines.items() if not outline}
    for pair, kind in kinds.items():
        if any(gone.get(key) for key in pair):
            replacements = pair_of([gone.get(key) or key for key in pair])
            borders[replacements] = borders.get(replacements) or kind
    draft.document["borders"] = [
        [*pair, *kind] for pair, kind in borders.items() if pair[0] != pair[1] and not gone.keys() & pair
    ]
    remove_territories(draft, gone)


def remove_territories(draft: Regions, replacements: Mapping[str, str | None]) -> None:
    world, held = draft.world, held_places(draft.world)
    for place, replacement in replacements.items():
        del draft.part("territories")[place]
        if place not in world.territories:
            continue
        if place in world.battles:
            raise Refused(IN_BATTLE(place=world.place_name(place)))
        if not replacement and place in held:
            raise Refused(WOULD_FALL_OFF(places=world.place_name(place)))
        for faction in world.factions.values():
            if any(place in (march.origin, *march.path) for march in faction.marches.values()):
                raise Refused(MARCH_UNDER_WAY(place=world.place_name(place)))
    update_references(draft, "place", replacements)


class Pin(Record):
    at: Spot
    name: Name | None = None


class Trace(Edit):
    """Pins share the blank part of the map. Those inside a territory share that territory."""

    name_in_requests = "trace"

    pins: Annotated[list[Pin], Field(min_length=1, max_length=5000)]

    def apply(self, draft: Regions) -> Text:
        shapes = shapes_of(draft)
        keys, tree = list(shapes), shapely.STRtree([*shapes.values()])
        groups: defaultdict[str, dict[str, Spot]] = defaultdict(dict)
        for pin in self.pins:
            host = next((keys[index] for index in tree.query(shapely.Point(pin.at), predicate="within")), "")
            groups[host][add_territory(draft, pin.name, host)] = pin.at
        changed: dict[str, BaseGeometry] = {}
        for host, seeds in groups.items():
            changed |= self._cells(draft, shapes, host, seeds)
        reshape(draft, changed, {key: host for host, seeds in groups.items() for key in seeds if host})
        return say_count("{n} territory traced", "{n} territories traced", len(self.pins))

    def _cells(self, draft: Regions, shapes: Shapes, host: str, seeds: dict[str, Spot]) -> Shapes:
        if host:
            return cutting.voronoi({host: inner_point(shapes[host]), **seeds}, shapes[host])
        blank = area_of(frame_of(draft.world, shapes) - shapely.union_all([*shapes.values()]))
        if not all(blank.intersects(shapely.Point(spot)) for spot in seeds.values()):
            raise Malformed(say("A pin is off the map."))
        # An empty sea at the other end of the map is not what the pins were meant for.
        pinned = shapely.MultiPoint([*seeds.values()])
        return cutting.voronoi(
            seeds, shapely.union_all([part for part in shapely.get_parts(blank) if part.intersects(pinned)])
        )


class Outline(Edit):
    name_in_requests = "outline"

    stroke: Annotated[Stroke, Field(min_length=3)]
    name: Name | None = None

    def apply(self, draft: Regions) -> Text:
        key = add_territory(draft, self.name)
        reshape(draft, cutting.carve(shapes_of(draft), key, shapely.Polygon(self.stroke)))
        return say("Added: {names}", names=draft.part("territories")[key]["name"])


class Split(Edit):
    name_in_requests = "split"

    stroke: Stroke
    name: Name | None = None

    def apply(self, draft: Regions) -> Text:
        parent, changed = cutting.split(shapes_of(draft), self.stroke, new_key="")
        key = add_territory(draft, self.name, parent)
        changed[key] = changed.pop("")
        reshape(draft, changed, {key: parent})
        return say("{place} split in two", place=draft.world.place_name(parent))


class Merge(Edit):
    name_in_requests = "merge"

    places: tuple[Place, Place]  # the first one stays

    def apply(self, draft: Regions) -> Text:
        replacement, other = self.places
        if replacement == other:
            raise Malformed(say("Choose two different territories."))
        reshape(draft, cutting.merge(shapes_of(draft), replacement, other), {other: replacement})
        return say(
            "{other} merged into {heir}",
            other=draft.world.place_name(other),
            heir=draft.world.place_name(replacement),
        )


class Redraw(Edit):
    name_in_requests = "redraw"

    stroke: Stroke

    def apply(self, draft: Regions) -> Text:
        return _reshaped(draft, cutting.redraw(shapes_of(draft), self.stroke))


class MoveCorner(Edit):
    name_in_requests = "corner"

    corner: Spot
    to: Spot

    def apply(self, draft: Regions) -> Text:
        return _reshaped(draft, cutting.move_corner(shapes_of(draft), self.corner, self.to))


def _reshaped(draft: Regions, changed: Shapes) -> Text:
    reshape(draft, changed)
    return say("Reshaped: {names}", names=listed(map(draft.world.place_name, changed)))


class Erase(Edit):
    name_in_requests = "erase"

    at: Place

    def apply(self, draft: Regions) -> Text:
        reshape(draft, {self.at: shapely.Polygon()})
        return say("Removed: {names}", names=draft.world.place_name(self.at))


SHAPE_EDITS = (Trace, Outline, Split, Merge, Redraw, MoveCorner, Erase)
