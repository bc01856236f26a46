"""What templates get about one nation, for its own players or for the ORGA acting on their behalf."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from akeras.engine.orders import Order
from akeras.engine.text import Series, Text, listed
from akeras.table.ui.viewer_context import Offer, ViewerContext

from ..rules.board import Territory
from ..rules.constants import GOODS, HIGHEST_TAX, HIGHEST_TOLL, LOWEST_TAX, LUXURIES, Good
from ..rules.economy.offers import describe_fees
from ..rules.economy.production import production, recruiting_limit, recruits_left
from ..rules.economy.routes import toll_of
from ..rules.labels import in_reading_order
from ..rules.orders.diplomacy import Relation, relation_of
from ..rules.orders.march import CancelMarch, describe_march
from ..rules.orders.modifiers import bearer_of
from ..rules.orders.modifiers import describe_modifier as spelled_modifier
from ..rules.orders.offer_answers import Accept, Carry, TurnDown
from ..rules.orders.treasury import Convert
from ..rules.orders.turn import Finish
from ..rules.state import Caravan, Faction
from ..rules.state import Offer as Deal
from ..rules.turns import forecast_turn
from ..rules.world import HaradWorld
from .accounts import Accounts, forecast_of

Query = Mapping[str, str]
Proposal = Offer[HaradWorld]
HaradViewerContext = ViewerContext[HaradWorld]


@dataclass(frozen=True)
class Stock:
    good: Good
    now: int
    after: int  # the waiting orders
    imported: int


@dataclass(frozen=True)
class OpenDeal:
    key: str
    deal: Deal
    fees: Text | None
    answers: list[Proposal]
    is_answered: bool


@dataclass(frozen=True)
class Neighbour:
    key: str
    relation: Relation
    proposes: str | None


class FactionContext:
    tax_range = LOWEST_TAX, HIGHEST_TAX
    highest_toll = HIGHEST_TOLL

    def __init__(self, viewer_context: HaradViewerContext, key: str) -> None:
        self.viewer_context, self.key = viewer_context, key
        self.faction: Faction = viewer_context.world.factions[key]

    @classmethod
    def at(cls, viewer_context: HaradViewerContext, key: str | None) -> "FactionContext | None":
        """The context of the nation asked for. A player always gets their own."""
        key = key if viewer_context.viewer.is_orga else viewer_context.viewer.faction
        return cls(viewer_context, key) if key and key in viewer_context.world.factions else None

    @property
    def is_planning(self) -> bool:
        return self.viewer_context.world.table.phase == "planning"

    @cached_property
    def world(self) -> HaradWorld:
        """The world that a planning order given now would be checked against."""
        if self.is_planning:
            return self.viewer_context.world_after_plan
        return self.viewer_context.world_for(Convert.make(self.key, good="gold"))

    @cached_property
    def may(self) -> dict[str, bool]:
        return {
            name: self.viewer_context.rights.may_give(kind)
            for name, kind in self.viewer_context.ruleset.kinds.items()
        }

    def granted(self) -> Series:
        kinds = self.viewer_context.ruleset.kinds
        return listed(kinds[name].title for name in kinds if name in self.viewer_context.rights.grants)

    def offers(self, orders: Iterable[Order[HaradWorld]]) -> list[Proposal]:
        return [Offer.on(self.world, order) for order in orders if self.may[order.kind]]

    def choices(self, *kinds: type[Order[HaradWorld]]) -> list[Proposal]:
        allowed = (kind for kind in kinds if self.may[kind.kind])
        return self.offers(order for kind in allowed for order in kind.choices(self.world, self.key))

    @cached_property
    def stocks(self) -> list[Stock]:
        # Orders that wait for the next turn would show that turn's harvest as already in.
        forecast = self.viewer_context.forecasts.get(self.key) if self.is_planning else None
        after = forecast.world.factions[self.key] if forecast else self.faction
        imported: Mapping[Any, int] = self.faction.imported
        stocks = (
            Stock(
                good, self.faction.treasury.get(good, 0), after.treasury.get(good, 0), imported.get(good, 0)
            )
            for good in GOODS
        )
        return [stock for stock in stocks if stock.now or stock.after or stock.good not in LUXURIES]

    @cached_property
    def forecast(self) -> Accounts:
        world = self.world if self.is_planning else self.viewer_context.world
        return forecast_of(world, forecast_turn(world), self.key)

    @property
    def finish(self) -> Finish | None:
        choices = Finish.choices(self.viewer_context.world, self.key)
        return next(choices) if self.is_planning and self.may[Finish.kind] else None

    @property
    def recruits(self) -> tuple[int, int]:
        return recruits_left(self.world, self.key), recruiting_limit(self.world, self.key)

    @property
    def toll(self) -> int:
        return toll_of(self.viewer_context.world, self.key)

    def conversions(self) -> list[Proposal]:
        return self.choices(Convert)

    def lands(self) -> list[tuple[str, Territory, dict[str, int]]]:
        """The nation's territories with their production, the unexploited first."""
        world = self.world
        lands = sorted(
            world.places.lands.get(self.key, {}).items(),
            key=lambda pair: (bool(pair[1].exploited) or not pair[1].is_productive, pair[1].name),
        )
        return [(place, land, in_reading_order(production(world, place))) for place, land in lands]

    def forces(self) -> list[tuple[str, dict[str, int]]]:
        units = self.world.factions[self.key].units
        return [(place, in_reading_order(units[place])) for place in sorted(units, key=self.world.place_name)]

    def marches(self, origin: str | None = None) -> list[tuple[Text, CancelMarch | None]]:
        """The approved marches, each with the order that cancels it."""
        kept = (
            self.world.factions[self.key].marches if self.is_planning and self.may[CancelMarch.kind] else {}
        )
        return [
            (describe_march(self.world, march), self._cancel(key, march.origin) if key in kept else None)
            for key, march in self.faction.marches.items()
            if origin in (None, march.origin)
        ]

    def _cancel(self, key: str, origin: str) -> CancelMarch:
        return CancelMarch.make(self.key, {"from": origin, "march": key})

    def modifiers(self) -> list[tuple[str, Text]]:
        world = self.viewer_context.world
        borne = (pair for pair in world.modifiers.items() if self.key in bearer_of(world, pair[1]))
        return [(key, spelled_modifier(world, modifier)) for key, modifier in borne]

    @cached_property
    def deals(self) -> list[OpenDeal]:
        world = self.viewer_context.world
        ours = {key: deal for key, deal in world.offers.items() if self.key in (*deal.parties, deal.carrier)}
        kinds = (Accept, Carry, TurnDown) if ours else ()
        orders = [order for kind in kinds for order in kind.choices(self.world, self.key)]
        return [
            OpenDeal(
                key,
                deal,
                describe_fees(world, deal) if deal.cost or deal.tolls else None,
                self.offers(order for order in orders if order.offer == key),
                self._has_answered(key, deal),
            )
            for key, deal in sorted(ours.items(), key=lambda pair: (pair[1].parties, pair[1].rank))
        ]

    def _has_answered(self, key: str, deal: Deal) -> bool:
        """Whether one of the nation's waiting orders answers this offer."""
        planned = self.world.offers.get(key)
        return not planned or planned.carried != deal.carried

    def caravans(self) -> list[tuple[str, Caravan]]:
        return [pair for pair in self.viewer_context.world.caravans.items() if self.key in pair[1].parties]

    @cached_property
    def neighbours(self) -> list[Neighbour]:
        world = self.viewer_context.world
        others = sorted(world.factions.keys() - {self.key}, key=lambda key: (world.factions[key].name, key))
        return [
            Neighbour(key, relation_of(world, self.key, key), world.factions[key].proposals.get(self.key))
            for key in others
        ]
