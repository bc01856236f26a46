"""Harad in the workshop."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from akeras.engine.documents import Document
from akeras.engine.refusals import Refused
from akeras.engine.text import Text, listed, say
from akeras.table.ui.forms import Field, record_fields
from akeras.workshop.base import Draft, Workshop
from akeras.workshop.edits.backdrops import RemoveBackdrop
from akeras.workshop.edits.common import COMMON_EDITS
from akeras.workshop.edits.turns import TURN_UNDER_WAY, SetTurn
from akeras.workshop.geometry.shapes import as_outline
from akeras.workshop.importers.regions import RegionLegend
from akeras.workshop.importers.roster_columns import RosterFormat
from akeras.workshop.reports import Balance, Block, Finding, Measure
from akeras.workshop.tools import Caption, Link, Tool
from akeras.workshop.words import describe

from ..rules.board import Territory
from ..rules.bonuses import all_units
from ..rules.constants import OPEN_GROUND
from ..rules.economy.production import prisoners_upkeep, production, upkeep, work_of
from ..rules.labels import LABELS
from ..rules.world import HaradWorld
from ..ui.map_layout import layout_of
from ..ui.terrain_looks import TerrainLook
from .check import check_map
from .generator import FEWEST_TERRITORIES, MOST_TERRITORIES, generate
from .homes import place_factions
from .importing import legend_of, roster_of
from .land_edits import LAND_EDITS, fill_territory_fields, replace_regions
from .reports import reports_of
from .shape_edits import SHAPE_EDITS, Regions, shapes_of
from .tools import region_tools

_outline = lru_cache(maxsize=4096)(as_outline)


def _food(world: HaradWorld, key: str) -> tuple[int, int]:
    food = world.catalogue.rations
    farms = (production(world, place) for place in world.lands_of(key) if world.places[place].exploited)
    caught = work_of(world, all_units(world, key)).get(food, 0)
    grown = sum(goods.get(food, 0) for goods in farms) + caught
    return grown, upkeep(world, key).get(food, 0) + prisoners_upkeep(world, key)


class SetPlannedTurn(SetTurn):
    def renumber(self, draft: Draft[HaradWorld]) -> None:
        """Shifts the turn numbers of accounts, river crossings and battle outcomes by the same amount."""
        if draft.world.table.phase != "planning":
            raise Refused(TURN_UNDER_WAY(turn=draft.world.turn_title(draft.world.turn)))
        dated = [draft.part("table"), *draft.document.get("outcomes", [])]
        for faction in draft.part("factions").values():
            dated += [faction.get("ledger"), faction.get("statement"), *faction.get("ferries", [])]
        for record in filter(None, dated):
            record["turn"] = max(0, record["turn"] + self.turn - draft.world.turn)


class HaradWorkshop(Workshop[HaradWorld]):
    description = say("Nations of several players, on a map of regions. A turn lasts half a day.")
    on_regions = True
    edits = (*COMMON_EDITS, *SHAPE_EDITS, *LAND_EDITS, RemoveBackdrop, SetPlannedTurn)
    blank: Document = {}
    starting_settings = {"pikes": "all"}
    takes_backdrop = True
    next_turn_label = say("Number of the turn being planned")
    placing_tool = "flag"
    faction_records = {"modifiers": "of"}
    parts_by_place = ("battles",)
    faction_field_names = ("tax_rate", "wealth", "seafaring", "treasury", "allies", "enemies")
    dossier_field_names = ("technologies", "prisoners")
    sizes = {"territories": (LABELS["territories"], 60, FEWEST_TERRITORIES, MOST_TERRITORIES)}
    routine_sentences = {
        **dict.fromkeys(("recruit", "upgrade"), say("Fresh troops join {who}.")),
        **dict.fromkeys(("exploit", "breed", "harness"), say("The lands of {who} are put to work.")),
        "voyage": say("The ships of {who} put to sea."),
        "set_toll": say("A new toll is set by {who}."),
    }
    measures = (
        Measure.titled(LABELS["territories"], lambda world, key: len(world.lands_of(key))),
        Measure.titled(
            say("Combat units"), lambda world, key: world.factions[key].count(*world.catalogue.combat_units)
        ),
        Measure.of_stock(lambda world: world.catalogue.money),
    )
    slip_orders = ("march", "recruit", "upgrade", "exploit", "offer", "spy", "voyage", "treaty")

    def roster_format(self, world: HaradWorld) -> RosterFormat:
        return roster_of(world.catalogue)

    def region_legend(self, world: HaradWorld) -> RegionLegend:
        return legend_of(world.catalogue)

    def outlines(self, world: HaradWorld) -> Mapping[str, str]:
        layout = layout_of(world)
        shapes: Mapping[str, BaseGeometry] = layout.outlines
        return {
            key: land.shape if land.shape and not layout.is_laid_out(key) else _outline(shapes[key])
            for key, land in world.territories.items()
        }

    def swatch(self, look: str | None, colour: str | None) -> str:
        return TerrainLook(look or "plain", colour or "").swatch

    def tools(self, world: HaradWorld) -> list[Tool]:
        return region_tools(world)

    def extent(self, draft: Draft[HaradWorld]) -> tuple[float, float] | None:
        if not (shapes := shapes_of(draft)):
            return None
        _, _, right, bottom = shapely.total_bounds([*shapes.values()])
        return right, bottom

    def links(self, world: HaradWorld) -> list[Link]:
        layout = layout_of(world)
        spots = {
            key: f"{x / layout.scale:.2f} {y / layout.scale:.2f}" for key, (x, y) in layout.centres.items()
        }
        return [
            Link(one, other, [*kind, "land"][0], f"M{spots[one]}L{spots[other]}")
            for one, other, *kind in world.borders
        ]

    def captions(self, world: HaradWorld) -> Mapping[str, Caption]:
        layout = layout_of(world)
        placed = f"scale({1 / layout.scale:.6g})translate({{}} {{}})"
        return {
            key: Caption(
                land.kind,
                world.terrain(key).look,
                land.yields,
                placed.format(*layout.centres[key]),
                world.terrain(key).colour,
            )
            for key, land in world.territories.items()
        }

    def generate_map(self, world: HaradWorld, seed: int, **sizes: int) -> Document:
        return generate(seed, sizes["territories"], catalogue=world.catalogue)

    def replace_map(self, draft: Regions, board: Document) -> None:
        replace_regions(draft, board)

    def fill_dependent_fields(self, draft: Regions) -> None:
        fill_territory_fields(draft)

    def unplaced_factions(self, world: HaradWorld) -> list[str]:
        owners = {land.owner for land in world.territories.values()}
        return [key for key in world.played_factions() if key not in owners]

    def place_factions(self, draft: Regions, factions: Sequence[str]) -> None:
        place_factions(draft, factions)

    def place_fields(self, world: HaradWorld, place: str) -> list[Field]:
        land = world.territories[place]
        unused = {"shape", "burnt", "through"}
        if land.kind != "city":
            unused.add("garrison")
        if not land.is_productive:
            unused |= {"exploited", "stud", "draught"}
        if land.is_water:
            unused |= {"terrain", "owner", "yields"}
        prefix = f"now.territories.{place}."
        fields = record_fields(world, Territory, land.model_dump(), prefix, unused)
        if land.kind == "river":
            cities = [
                (at, world.place_name(at)) for at in world.around(place) if world.places[at].kind == "city"
            ]
            fields.append(Field(f"{prefix}through", "through", "select", land.through, options=cities))
        return fields

    def findings(self, world: HaradWorld) -> Iterator[Finding]:
        yield from check_map(world)
        if unplaced := self.unplaced_factions(world):
            yield Finding(
                say("No land, so no income and no recruit: {names}.", names=world.who_all(unplaced))
            )
        food = {key: _food(world, key) for key in world.factions}
        if hungry := [key for key, (grown, eaten) in food.items() if eaten > grown]:
            text = say("Their armies eat more than their land grows: {names}.", names=world.who_all(hungry))
            yield Finding(text, serious=False)

    def balance(self, world: HaradWorld) -> Balance:
        amounts = {key: _food(world, key) for key in world.played_factions()}
        return Balance(say("Food grown each turn"), say("Food eaten each turn"), amounts)

    def report_blocks(self, world: HaradWorld, faction: str) -> Iterator[Block]:
        return reports_of(world, faction)

    def territory_blocks(self, world: HaradWorld, faction: str) -> Iterator[Block]:
        places = world.places_by_name(world.lands_of(faction) if faction else world.places)
        owner = [] if faction else [LABELS["owner"]]
        header = (say("Territory"), *owner, say("Details"), say("Borders"))
        yield Block(LABELS["territories"], [_land_row(world, place, not faction) for place in places], header)


def _land_row(world: HaradWorld, place: str, with_owner: bool) -> list[object]:
    land = world.places[place]
    rest = describe(world, land, skip=("name", "kind", "terrain", "owner", "yields"))
    details: list[object] = [LABELS[land.kind]]
    if land.terrain != OPEN_GROUND:
        details.append(world.terrain(place).title)
    if land.yields:
        details.append(world.amounts(land.yields))
    borders: list[Text | str] = [
        world.place_name(other) if kind == "land" else f"{world.place_name(other)} ({LABELS[kind]})"
        for other, kind in world.around(place).items()
    ]
    owner = [world.who(land.owner) if land.owner else ""] if with_owner else []
    return [land.name, *owner, listed(filter(None, [*details, rest]), " · "), listed(borders)]
