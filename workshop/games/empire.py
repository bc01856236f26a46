from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from akeras.engine.documents import Document
from akeras.engine.geometry import LARGEST_GRID, position
from akeras.engine.refusals import Malformed
from akeras.engine.schema import FactionKey, Square
from akeras.engine.text import Text, say
from battles.empire.figures import CHIEF, OPEN, POINTS, TERRAINS, WATER, Kind
from battles.empire.glossary import GLOSSARY, general_title
from battles.empire.orders.deploy import NO_ARMY, deployment_zone
from battles.empire.world import EDGES, EmpireWorld
from battles.faces.ground import HEIGHT, ROW, WIDTH, Ground
from battles.scenarios import SCENARIOS
from strategy.maps.generators.grids import battlefield
from strategy.maps.importers.painted_grid import Legend
from strategy.maps.importers.reading import vocabulary

from ..edits.drafts import Draft, Edit
from ..edits.grids import GRID_EDITS, NO_ROOM, Squares
from ..edits.pieces import set_units, some
from .base import COMMON_EDITS, Balance, Finding, GridGame, Measure
from .spacing import islands
from .tools import Tool, army_tools

LEGEND = Legend(
    symbols={terrain: symbol for symbol, terrain in TERRAINS.items()},
    titles=GLOSSARY,
    words=vocabulary(
        open="open, open ground, clear, plain, plaine, field, champ, dégagé, terrain dégagé, découvert",
        wood="wood, woodland, forest, bois, forêt",
        village="village, town, ville, hamlet, hameau, farm, ferme",
        hill="hill, colline, ridge, crête",
        water="water, eau, river, rivière, stream, ruisseau, lake, lac",
        bridge="bridge, pont, ford, gué",
    ),
)
# From the middle of the line outwards. The general-in-chief rides with the first.
USUAL_ARMY: Counter[Any] = Counter(
    elite_infantry=1, heavy_infantry=5, artillery=2, light_infantry=2,
    heavy_cavalry=2, light_cavalry=2, elite_cavalry=1,
)  # fmt: skip


def _clear(draft: Draft[EmpireWorld], place: str) -> None:
    for side in draft.part("factions").values():
        side.get("units", {}).pop(place, None)


class PlaceUnits(Edit):
    """With no kind, the hexes are emptied."""

    name_in_requests = "units"

    faction: FactionKey
    places: Squares
    kind: Kind | None = None

    def apply(self, draft: Draft[EmpireWorld]) -> Text:
        world = draft.world
        for place in self.places:
            _clear(draft, place)
            if self.kind and world.places.terrain[place] != WATER:
                set_units(draft, self.faction, place, self.kind, world.figures.units[self.kind].elements)
        if not self.kind:
            return say("Emptied: {places}", places=some(self.places))
        who, places = world.who(self.faction), some(self.places)
        return say("{who} at {places}: {pieces}", who=who, places=places, pieces=GLOSSARY[self.kind])


class PlaceGeneral(Edit):
    """A side's first general is its chief. Where one already rides, he leaves."""

    name_in_requests = "general"

    at: Square

    def apply(self, draft: Draft[EmpireWorld]) -> Text:
        key = next((key for key, side in draft.world.factions.items() if self.at in side.units), None)
        if not key:
            raise Malformed(say("A general rides with a unit. Choose a hex that has one."))
        generals = draft.part("factions")[key].setdefault("generals", {})
        if riders := draft.world.factions[key].riders(self.at):
            del generals[riders[0]]
            return say("Removed: {names}", names=general_title(riders[0]))
        name = next(name for name in (CHIEF, *map(str, range(2, len(generals) + 2))) if name not in generals)
        generals[name] = self.at
        return say("{general} at {place}", general=general_title(name), place=self.at)


def _elements(world: EmpireWorld, key: str) -> int:
    return sum(sum(unit.values()) for unit in world.factions[key].units.values())


def _advance(world: EmpireWorld, key: str) -> int:
    side = world.factions[key]
    return max((world.places.rows_from(side.edge, place) + 1 for place in side.units), default=0)


class Empire(GridGame[EmpireWorld]):
    key = "empire"
    pitch = say("One battle between two armies, on a board of hexes.")
    edits = (*COMMON_EDITS, *GRID_EDITS, PlaceUnits, PlaceGeneral)
    blank = {"grid": (OPEN * 12 + "\n") * 9, "table": {"phase": "deployment"}}
    examples = tuple(SCENARIOS.values())
    traits = ("edge", "command_level", "command_points", "breaks_at", "computer")
    rule_parts = ("settings", "figures")
    sizes = {"columns": (say("Columns"), 12, 6, LARGEST_GRID), "rows": (say("Rows"), 9, 6, LARGEST_GRID)}
    legend, ground, closed = LEGEND, OPEN, WATER
    staggered = True
    homing_tool = "infantry"
    measures = (
        Measure(say("Rows held from its edge"), _advance),
        Measure(GLOSSARY["elements"], _elements),
        Measure(GLOSSARY[POINTS], lambda world, key: world.factions[key].command_points),
    )
    slip_orders = ("manoeuvre", "activate", "move", "attack", "defend", "end_turn")

    def cell_outline(self, world: EmpireWorld, square: str) -> str:
        (x, y), half, slope = Ground(world.grid).centre(square), WIDTH // 2, HEIGHT - ROW
        side = HEIGHT - 2 * slope
        return f"M{x} {y - HEIGHT // 2}l{half} {slope}v{side}l-{half} {slope}l-{half} -{slope}v-{side}z"

    def tools(self, world: EmpireWorld) -> list[Tool]:
        return [*super().tools(world), *army_tools(world)]

    def generated(self, seed: int, **sizes: int) -> Document:
        return {"grid": battlefield(seed, **sizes)}

    def homeless(self, world: EmpireWorld) -> list[str]:
        return [key for key, side in world.factions.items() if not side.units]

    def give_homes(self, draft: Draft[EmpireWorld], factions: Sequence[str]) -> None:
        world, board, taken = draft.world, draft.world.places, set[str]()
        for key in factions:
            edge, front = world.factions[key].edge, min(1, world.settings.deployment_rows - 1)
            ranks = {
                place: (
                    abs(board.rows_from(edge, place) - front),
                    abs(position(place)[0] - board.width / 2 + 0.5),
                )
                for place in deployment_zone(world, key)
                if place not in taken
            }
            if not (line := sorted(ranks, key=lambda place: 3 * ranks[place][0] + ranks[place][1])):
                raise Malformed(NO_ROOM)
            for place, kind in zip(line, USUAL_ARMY.elements(), strict=False):
                set_units(draft, key, place, kind, world.figures.units[kind].elements)
                taken.add(place)
            draft.part("factions")[key]["generals"] = {CHIEF: line[0]}

    def mend(self, draft: Draft[EmpireWorld]) -> None:
        """A general leaves with his unit."""
        for side in draft.part("factions").values():
            held = {place for place, unit in side.get("units", {}).items() if any(unit.values())}
            side["generals"] = {name: at for name, at in side.get("generals", {}).items() if at in held}

    def findings(self, world: EmpireWorld) -> Iterator[Finding]:
        board = world.places
        if len(world.factions) < len(EDGES):
            yield Finding(say("A battle has two sides, not {count}.", count=len(world.factions)))
        armies = {place for side in world.factions.values() for place in side.units}
        dry = (place for place, terrain in board.terrain.items() if terrain != WATER)
        for cut_off in islands(dry, board.beside)[1:]:
            text = say("This land cannot be reached from the rest of the map.")
            yield Finding(text, cut_off, grave=bool(armies.intersection(cut_off)))
        for key, side in world.factions.items():
            who = world.who(key)
            if not side.units:
                yield Finding(NO_ARMY.message(who=who))
            elif side.breaking_point > len(side.units) + side.losses:
                yield Finding(say("{who} has too few units ever to break.", who=who))
            elif CHIEF not in side.generals:
                yield Finding(say("{who} has no general-in-chief.", who=who), grave=False)

    def balance(self, world: EmpireWorld) -> Balance:
        amounts = {
            key: (len(side.units), max(0, side.breaking_point - side.losses))
            for key, side in world.factions.items()
        }
        return Balance(say("Units on the board"), say("Losses that would break it"), amounts)
