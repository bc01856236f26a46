"""An instance battle: its card, its panel, and its sheet to print."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from akeras.engine.text import Series, Text
from akeras.engine.viewers import ORGA
from akeras.table.ui.forms import Field, Form
from akeras.table.ui.offers import Offer
from akeras.table.ui.queries import Query

from ..rules.battle_sides import caught_side, charge_losses, forces, forces_of, power_bonuses, rested_units
from ..rules.board import Territory
from ..rules.constants import SIDES, Side
from ..rules.counts import only
from ..rules.entries import Terrain, Unit
from ..rules.labels import LABELS
from ..rules.orders.battle import CountFighters, SettleBattle, reference_of
from ..rules.orders.calls import MOST_COMING
from ..rules.orders.decline import Decline
from ..rules.orders.modifiers import describe_bonus
from ..rules.state import Battle, BattleResult, Headcount, Schedule
from ..rules.war.fighters import fighter_counts, npcs_needed
from ..rules.war.results import attacker_chance
from ..rules.war.timetable import clashes, next_free_time, running_order, schedule_of
from ..rules.world import HaradWorld
from .faction_context import HaradViewerContext, Proposal
from .map_layout import layout_of

# Where each part of a power is listed. The bonuses of units, items and terrains stand at 1.
PART_ORDER = {"units": 0, "garrison": 2, "modifiers": 3}


@dataclass(frozen=True)
class BattleSide:
    key: Side
    forces: list[tuple[str, dict[Any, int]]]
    power: int
    breakdown: list[tuple[Text | str, int]]
    caught: bool
    tired: bool  # by a forced march, as far as the viewer knows
    modifiers: list[tuple[str, Text]]  # an icon and a sentence
    charge_losses: Series | int
    fighters: int
    npcs: int

    @property
    def players(self) -> int:
        return self.fighters - self.npcs


@dataclass(frozen=True)
class BattleCard:
    world: HaradWorld
    at: str

    @property
    def battle(self) -> Battle:
        return self.world.battles[self.at]

    @property
    def territory(self) -> Territory:
        return self.world.territories[self.at]

    @property
    def terrain(self) -> Terrain:
        return self.world.terrain(self.at)

    @property
    def has_begun(self) -> bool:
        return self.world.table.phase in ("instances", "resolution")

    @property
    def schedule(self) -> Schedule:
        return schedule_of(self.battle)

    @property
    def clashes(self) -> list[Text]:
        return clashes(self.world, self.at)

    @property
    def reference(self) -> str:
        return reference_of(self.world, self.at)

    @property
    def report(self) -> BattleResult | None:
        """The result that a referee has sent."""
        proposal = self.battle.proposal
        return proposal if proposal and proposal.referee else None

    @property
    def approval(self) -> SettleBattle | None:
        """The order that enters the referee's result as it is shown."""
        if not (report := self.report):
            return None
        return SettleBattle.make(
            ORGA, at=self.at, reference=self.reference, winner=report.winner, losses=report.losses
        )

    @property
    def answers(self) -> list[tuple[str, int | None]]:
        """How many each nation said are coming."""
        return [(key, self.battle.coming.get(key)) for key in self.battle.parties]

    @property
    def chance(self) -> float:
        return attacker_chance(self.world, self.battle)

    @cached_property
    def sides(self) -> list[BattleSide]:
        return list(map(self._side, SIDES))

    def _side(self, side: Side) -> BattleSide:
        world, at, battle = self.world, self.at, self.battle
        fighters = fighter_counts(battle, battle.muster).get(side, 0) if battle.muster else 0
        parts: dict[Any, int] = battle.breakdown.get(side, {})
        return BattleSide(
            side,
            [
                (
                    key,
                    world.in_reading_order(only(forces_of(world, at, battle, key), world.catalogue.fighters)),
                )
                for key in battle.side(side)
            ],
            battle.power[side],
            [
                (world.part_name(part), parts[part])
                for part in sorted(parts, key=lambda part: PART_ORDER.get(part, 1))
            ],
            caught_side(battle) == side,
            rested_units(world, at, battle, side) != forces(world, at, battle, side),
            [
                (each.bearer.shown_icon if each.bearer else "star", describe_bonus(world, each))
                for each in power_bonuses(world, at, battle, side)
                if not isinstance(each.bearer, Unit)
            ],
            battle.charged.get(side, 0) if self.has_begun else self._expected_charge_losses(side),
            fighters,
            npcs_needed(battle.muster, side, fighters) if battle.muster else 0,
        )

    def _expected_charge_losses(self, side: Side) -> Series | int:
        """Only the ORGA knows which of the other side's riders are still fresh."""
        lost = {} if self.world.partial else charge_losses(self.world, self.at, self.battle, side)
        return self.world.amounts(lost) if lost else 0


def cards_of(world: HaradWorld) -> list[BattleCard]:
    return [BattleCard(world, at) for at in running_order(world)]


def requested_card(viewer_context: HaradViewerContext, query: Query) -> BattleCard | None:
    return (
        BattleCard(viewer_context.world, query["at"])
        if query.get("at") in viewer_context.world.battles
        else None
    )


def battle_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not (card := requested_card(viewer_context, query)):
        return None
    layout = layout_of(viewer_context.world)
    return viewer_context.render(
        "harad/panels/battle.html",
        card=card,
        ways_out=_decline_orders(viewer_context, card),
        form=viewer_context.viewer.is_orga and _headcount_form(card),
        most_coming=MOST_COMING,
        layout=layout,
        lights=[("", layout.numbers[card.at], "picked")],
    )


def _headcount_form(card: BattleCard) -> Form:
    battle, counted = card.battle, (card.battle.muster or Headcount()).model_dump()
    labels: dict[str, object] = {side: card.world.who_all(battle.side(side)) for side in SIDES}
    labels["npcs"] = LABELS["npcs"]
    fields = [Field(name, label, "number", counted[name] or None) for name, label in labels.items()]
    return Form(CountFighters.title, fields, {"order": CountFighters.kind, "at": card.at})


def _decline_orders(viewer_context: HaradViewerContext, card: BattleCard) -> list[tuple[str, list[Proposal]]]:
    world = viewer_context.world
    if world.table.phase != "setup" or not viewer_context.rights.may_give(Decline):
        return []
    return [
        (key, [Offer.on(world, order) for order in Decline.choices(world, key) if order.at == card.at])
        for key in card.battle.parties
        if viewer_context.viewer.among([key])
    ]


def sheets_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    """The printable sheet of the battle named in the query, or of every battle."""
    if not viewer_context.viewer.is_orga:
        return None
    cards = [card for card in cards_of(viewer_context.world) if query.get("at") in (None, card.at)]
    return viewer_context.render("harad/panels/sheets.html", cards=cards)


def timetable_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not viewer_context.viewer.is_orga:
        return None
    world = viewer_context.world
    # By name, so that a form does not move away when it is given a time.
    cards = [BattleCard(world, at) for at in world.places_by_name(world.battles)]
    return viewer_context.render("harad/panels/timetable.html", cards=cards, free_time=next_free_time(world))
