"""Tactique in the workshop."""

from collections.abc import Iterator, Sequence
from typing import cast

from akeras.engine.documents import Document
from akeras.engine.geometry import LARGEST_GRID
from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.workshop.base import Draft
from akeras.workshop.edits.common import COMMON_EDITS
from akeras.workshop.edits.grids import GRID_EDITS, NO_ROOM
from akeras.workshop.edits.pieces import set_units
from akeras.workshop.geometry.spacing import islands
from akeras.workshop.grid import GridWorkshop
from akeras.workshop.importers.painted_grid import Legend
from akeras.workshop.reports import Balance, Finding, Measure
from akeras.workshop.tools import Tool

from ..rules.battle_line import line_of_battle, post_generals
from ..rules.catalogue import rulebook
from ..rules.constants import CHIEF, POINTS
from ..rules.entries import Look
from ..rules.labels import LABELS
from ..rules.orders.deploy import NO_ARMY, deployment_zone
from ..rules.world import EDGES, EmpireWorld
from ..scenarios import SCENARIOS
from ..ui.ground import HEIGHT, ROW, WIDTH, Ground, swatch
from .edits import PlaceGeneral, PlaceUnits
from .generator import battlefield
from .importing import legend_of
from .rule_changes import follow_rule_changes
from .tools import army_tools

# File by file from the middle of the line outward: the front rank, then the second.
USUAL_ARMY: tuple[str, ...] = (
    "heavy_infantry", "elite_infantry", "heavy_infantry", "heavy_infantry",
    "artillery", "heavy_infantry", "artillery", "heavy_infantry",
    "light_infantry", "heavy_cavalry", "light_infantry", "heavy_cavalry",
    "light_cavalry", "elite_cavalry", "light_cavalry",
)  # fmt: skip


def _elements(world: EmpireWorld, key: str) -> int:
    return sum(sum(unit.values()) for unit in world.factions[key].units.values())


def _advance(world: EmpireWorld, key: str) -> int:
    side = world.factions[key]
    return max((world.places.rows_from(side.edge, place) + 1 for place in side.units), default=0)


class EmpireWorkshop(GridWorkshop[EmpireWorld]):
    description = say("One battle between two armies, on a board of hexes.")
    edits = (*COMMON_EDITS, *GRID_EDITS, PlaceUnits, PlaceGeneral)
    blank = {"grid": (rulebook().terrains["open"].symbol * 12 + "\n") * 9, "table": {"phase": "deployment"}}
    examples = tuple(SCENARIOS.values())
    faction_field_names = (
        "edge",
        "command_level",
        "command_points",
        "breaks_at",
        "computer",
        "computer_level",
    )
    sizes = {"columns": (say("Columns"), 12, 6, LARGEST_GRID), "rows": (say("Rows"), 9, 6, LARGEST_GRID)}
    staggered = True
    placing_tool = "infantry"
    measures = (
        Measure.titled(say("Rows held from its edge"), _advance),
        Measure.titled(LABELS["elements"], _elements),
        Measure.titled(LABELS[POINTS], lambda world, key: world.factions[key].command_points),
    )
    slip_orders = ("manoeuvre", "activate", "move", "attack", "defend", "end_turn")

    def grid_legend(self, world: EmpireWorld) -> Legend:
        return legend_of(world.catalogue)

    def can_stay(self, world: EmpireWorld, square: str, symbol: str) -> bool:
        unit, catalogue = world.field.units.get(square), world.catalogue
        return not unit or catalogue.admits(catalogue.by_symbol[symbol], unit.kind)

    def cell_outline(self, world: EmpireWorld, square: str) -> str:
        (x, y), half, slope = Ground.of(world).centre(square), WIDTH // 2, HEIGHT - ROW
        side = HEIGHT - 2 * slope
        return f"M{x} {y - HEIGHT // 2}l{half} {slope}v{side}l-{half} {slope}l-{half} -{slope}v-{side}z"

    def swatch(self, look: str | None, colour: str | None) -> str:
        return swatch(cast(Look, look or "plain"), colour)

    def tools(self, world: EmpireWorld) -> list[Tool]:
        return [*super().tools(world), *army_tools(world)]

    def generate_map(self, world: EmpireWorld, seed: int, **sizes: int) -> Document:
        return {"grid": battlefield(world.catalogue, seed, **sizes)}

    def unplaced_factions(self, world: EmpireWorld) -> list[str]:
        return [key for key, side in world.factions.items() if not side.units]

    def place_factions(self, draft: Draft[EmpireWorld], factions: Sequence[str]) -> None:
        world, taken = draft.world, set[str]()
        catalogue, field = world.catalogue, world.field
        for key in factions:
            zone = (place for place in deployment_zone(world, key) if place not in taken)
            if not (line := line_of_battle(world.places, world.factions[key].edge, zone)[: len(USUAL_ARMY)]):
                raise Malformed(NO_ROOM)
            for place, kind in zip(list(line), map(catalogue.stand_in, USUAL_ARMY), strict=False):
                if catalogue.admits(field.terrain(place), kind):
                    set_units(draft, key, place, kind, catalogue.units[kind].elements)
                else:
                    line.remove(place)
            taken.update(line)
            draft.part("factions")[key]["generals"] = post_generals(line)

    def fill_dependent_fields(self, draft: Draft[EmpireWorld]) -> None:
        world = draft.world
        follow_rule_changes(draft)
        world.follow_edits(draft.document)
        # Until the battle begins, the points follow the level, unless they were set apart from it.
        for key, side in draft.part("factions").items():
            before = world.factions.get(key) if world.table.phase == "deployment" else None
            if before and side.get("command_points") == before.command_points == before.command_level:
                side["command_points"] = side.get("command_level")

    def findings(self, world: EmpireWorld) -> Iterator[Finding]:
        board = world.places
        if len(world.factions) < len(EDGES):
            yield Finding(say("A battle has two sides, not {count}.", count=len(world.factions)))
        armies = {place for side in world.factions.values() for place in side.units}
        dry = (place for place in board.terrain if place in board.passable)
        for cut_off in islands(dry, board.beside)[1:]:
            text = say("This land cannot be reached from the rest of the map.")
            yield Finding(text, cut_off, serious=bool(armies.intersection(cut_off)))
        for key, side in world.factions.items():
            who = world.who(key)
            if not side.units:
                yield Finding(NO_ARMY.message(who=who), tab="map")
            elif world.breaking_point(side) > len(side.units) + side.losses:
                yield Finding(say("{who} has too few units ever to break.", who=who))
            elif CHIEF not in side.generals:
                yield Finding(say("{who} has no general-in-chief.", who=who), serious=False, tab="map")

    def balance(self, world: EmpireWorld) -> Balance:
        amounts = {
            key: (len(side.units), max(0, world.breaking_point(side) - side.losses))
            for key, side in world.factions.items()
        }
        return Balance(say("Units on the board"), say("Losses that would break it"), amounts)
