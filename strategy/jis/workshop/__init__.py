"""The JIS in the workshop."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from math import dist

from akeras.engine.documents import Document
from akeras.engine.geometry import LARGEST_GRID, position
from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.table.ui.forms import Field
from akeras.workshop.base import Draft
from akeras.workshop.edits.backdrops import RemoveBackdrop
from akeras.workshop.edits.common import COMMON_EDITS
from akeras.workshop.edits.grids import GRID_EDITS, NO_ROOM
from akeras.workshop.geometry.spacing import islands, spread
from akeras.workshop.grid import GridWorkshop
from akeras.workshop.importers.painted_grid import Legend
from akeras.workshop.importers.roster_columns import RosterFormat
from akeras.workshop.reports import NEEDS_FACTIONS, Balance, Block, Finding, Measure
from akeras.workshop.tools import Tool

from ..rules.constants import INFLUENCE
from ..rules.labels import LABELS
from ..rules.orders.founding import free_sites
from ..rules.reports import describe_report, reports_known_to
from ..rules.world import JisWorld
from ..ui import ground
from ..ui.ground import CELL
from .edits import PlaceCamp, PlacePatrols, SetNextSession, move_camp
from .generator import WILD, countryside, in_catalogue
from .importing import JisRosterUpdate, legend_of, roster_of
from .tools import camp_tools


def _distance(one: str, other: str) -> float:
    return dist(position(one), position(other))


def _give_stances(factions: Iterable[Document], stance: str) -> None:
    for faction in factions:
        if not faction.get("npc"):
            faction.setdefault("stance", stance)


def _squares_held(world: JisWorld, key: str) -> int:
    camp = world.factions[key].camp
    return len({at for at, mark in world.marks.items() if mark.of == key} | ({camp.at} if camp else set()))


def _cannot_march(world: JisWorld, key: str) -> bool:
    lacking = {
        good for good, count in world.catalogue.cost_of("train").items() if world.stock(key, good) < count
    }
    counted = [good for good in lacking - {INFLUENCE} if not world.is_prop(good)]
    return bool(counted) and not world.factions[key].patrol_count


class JisWorkshop(GridWorkshop[JisWorld]):
    description = say("One player to a camp, on a grid of squares. A session lasts about an hour.")
    edits = (*COMMON_EDITS, *GRID_EDITS, PlaceCamp, PlacePatrols, RemoveBackdrop, SetNextSession)
    blank = {"grid": (WILD * 12 + "\n") * 9}
    starting_settings = {"bonus_die": "best", "starting_stance": "ask", "secured_is_safe": True}
    takes_backdrop = True
    faction_records = {"modifiers": "of"}
    placing_tool = "camp"
    roster_update = JisRosterUpdate
    parts_by_place = ("battles",)
    faction_field_names = (
        "group",
        "notoriety",
        "bonus",
        "defence",
        "title",
        "camp",
        "treasury",
        "allies",
        "traits",
        "shown",
    )
    sizes = {"columns": (say("Columns"), 14, 6, LARGEST_GRID), "rows": (say("Rows"), 10, 6, LARGEST_GRID)}
    next_turn_label = say("Number of the next session")
    opens_its_turn = True
    routine_sentences = {
        "tax": say("Taxes are levied by {who}."),
        "fortify": say("Walls rise for {who}."),
        "train": say("Fresh troops join {who}."),
        "give": say("Gifts are sent by {who}."),
        **dict.fromkeys(("move", "sail", "probe"), say("The patrols of {who} are on the roads.")),
    }
    measures = (
        Measure.titled(say("Squares held"), _squares_held),
        Measure.titled(
            LABELS["fortifications"], lambda world, key: getattr(world.factions[key].camp, "level", 0)
        ),
        Measure.titled(LABELS["patrols"], lambda world, key: world.factions[key].patrol_count),
        Measure.of_stock(lambda world: world.catalogue.numbers.tax_good.value),
    )
    slip_orders = ("tax", "use", "train", "fortify", "move", "sail", "probe", "give")

    def with_starting_settings(self, document: Document) -> Document:
        document = deepcopy(super().with_starting_settings(document))
        _give_stances(document.get("factions", {}).values(), document["settings"]["starting_stance"])
        return document

    def new_faction(self, world: JisWorld) -> Document:
        return {"notoriety": world.catalogue.numbers.title_notoriety.value}

    def roster_format(self, world: JisWorld) -> RosterFormat:
        return roster_of(world.catalogue)

    def grid_legend(self, world: JisWorld) -> Legend:
        return legend_of(world.catalogue)

    def occupied(self, world: JisWorld) -> set[str]:
        camps = {faction.camp.at for faction in world.factions.values() if faction.camp}
        return super().occupied(world) | camps | set(world.battles)

    def cell_outline(self, world: JisWorld, square: str) -> str:
        column, row = position(square)
        return f"M{column * CELL} {row * CELL}h{CELL}v{CELL}h-{CELL}z"

    def can_stay(self, world: JisWorld, square: str, symbol: str) -> bool:
        return not world.catalogue.by_symbol[symbol].impassable

    def swatch(self, look: str | None, colour: str | None) -> str:
        return ground.swatch(look, colour)

    def swatches(self, world: JisWorld) -> dict[str, str]:
        return {**ground.swatches(world)}

    def tools(self, world: JisWorld) -> list[Tool]:
        return [*super().tools(world), *camp_tools(world)]

    def generate_map(self, world: JisWorld, seed: int, **sizes: int) -> Document:
        plain_ground = next(iter(legend_of(world.catalogue).symbols.values()))
        return {"grid": in_catalogue(countryside(seed, **sizes), world.catalogue, plain_ground, seed)}

    def replace_map(self, draft: Draft[JisWorld], board: Document) -> None:
        super().replace_map(draft, board)
        draft.document["territories"] = board.get("territories", {})

    def unplaced_factions(self, world: JisWorld) -> list[str]:
        return [key for key in world.participants() if not world.factions[key].camp]

    def place_factions(self, draft: Draft[JisWorld], factions: Sequence[str]) -> None:
        camps = [
            each["camp"]["at"] for each in draft.part("factions").values() if each.get("camp", {}).get("at")
        ]
        grid = draft.world.places
        # A camp in a corner has few ways out, so the squares off the edge are tried first.
        free = free_sites(draft.world)
        inland = [square for square in free if len(grid.around(square)) == 8]
        sites = spread(len(factions), inland if len(inland) > 4 * len(factions) else free, camps, _distance)
        if len(sites) < len(factions):
            raise Malformed(NO_ROOM)
        for key, square in zip(factions, sites, strict=True):
            move_camp(draft, key, square)

    def fill_dependent_fields(self, draft: Draft[JisWorld]) -> None:
        """Removes a camp whose square was cleared, and places a new camp that has no square."""
        draft.world.follow_edits(draft.document)
        newcomers = (each for key, each in draft.part("factions").items() if key not in draft.world.factions)
        _give_stances(newcomers, draft.world.settings.starting_stance)
        unplaced = []
        for key, faction in draft.part("factions").items():
            camp, before = faction.get("camp"), getattr(draft.world.factions.get(key), "camp", None)
            if not isinstance(camp, dict):
                continue
            if isinstance(camp.get("at"), str):
                camp["at"] = camp["at"].upper()
            elif before or not any(camp.values()):
                del faction["camp"]
            else:
                unplaced.append(key)
        if unplaced:
            self.place_factions(draft, unplaced)
            draft.remarks.append(say("Camps with no square were spread over the map. Move them as you like."))

    def place_fields(self, world: JisWorld, place: str) -> list[Field]:
        name = world.territories[place].name if place in world.territories else None
        return [Field(f"now.territories.{place}.name", LABELS["name"], "text", name)]

    def findings(self, world: JisWorld) -> Iterator[Finding]:
        grid, ports = world.places, world.ports()
        open_land = [square for square in grid.squares() if not world.terrain_at(square).impassable]

        def reachable_from(at: str) -> list[str]:
            return [*grid.around(at), *ports] if world.terrain_at(at).harbour else grid.around(at)

        for cut_off in islands(open_land, reachable_from)[1:]:
            yield Finding(say("This land cannot be reached from the rest of the map."), cut_off)
        if len(ports) == 1:
            yield Finding(say("A lone port: a boat has nowhere to go from it."), ports)
        if not world.participants():
            yield Finding(NEEDS_FACTIONS)
        yield from self._camp_findings(world)
        if poor := [key for key in world.participants() if not world.allowance(key)]:
            yield Finding(say("No notoriety, so no PI to play with: {names}.", names=world.who_all(poor)))
        if idle := [key for key in world.participants() if _cannot_march(world, key)]:
            sentence = say(
                "No patrol, and not the goods to train one: {names}. Give them some under Factions.",
                names=world.who_all(idle),
            )
            yield Finding(sentence, serious=False)

    def _camp_findings(self, world: JisWorld) -> Iterator[Finding]:
        camps = {each.camp.at: key for key, each in world.factions.items() if each.camp and not each.npc}
        if unplaced := self.unplaced_factions(world):
            names = world.who_all(unplaced)
            yield Finding(
                say("No camp yet, so no turn until they found one: {names}.", names=names), serious=False
            )
            if len(free_sites(world)) < len(unplaced):
                sentence = say("There are too few free wild squares for the camps still to be founded.")
                yield Finding(sentence, tab="map")
        if tame := [square for square in camps if not world.terrain_at(square).camp_site]:
            yield Finding(say("The rules found a camp on a wild square only."), tame, serious=False)
        crowded = [
            square
            for square, key in camps.items()
            if any(camps.get(other, key) not in world.side_of(key) for other in world.places.around(square))
        ]
        if crowded:
            yield Finding(say("These rival camps are one step from each other."), crowded, serious=False)

    def report_blocks(self, world: JisWorld, faction: str) -> Iterator[Block]:
        rows = [
            (world.place_name(at), describe_report(world, report), world.turn_title(report.turn))
            for at, report in reports_known_to(world, faction)
        ]
        yield Block(say("Squares probed"), rows)

    def balance(self, world: JisWorld) -> Balance:
        price = world.catalogue.cost_of("train").get(INFLUENCE, 0)
        amounts = {
            key: (world.allowance(key), price * max(0, world.patrol_limit(key) - each.patrol_count))
            for key, each in world.factions.items()
            if not each.npc
        }
        return Balance(say("PI each session"), say("PI to bring its patrols up to their limit"), amounts)
