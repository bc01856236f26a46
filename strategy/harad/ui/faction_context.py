"""What templates get about one nation, for its own players or for the ORGA acting on their behalf."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from akeras.engine.orders import Order
from akeras.engine.spelling import plain
from akeras.engine.text import Text
from akeras.table.ui.offers import Offer
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.board import Territory
from ..rules.constants import HIGHEST_TOLL
from ..rules.counts import only
from ..rules.economy.offers import describe_fees
from ..rules.economy.production import production, recruiting_limit, recruits_left
from ..rules.economy.routes import toll_of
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
from .entry_cards import EntryCard, card_of
from .standings import forecast_inputs

Proposal = Offer[HaradWorld]
HaradViewerContext = ViewerContext[HaradWorld]


@dataclass(frozen=True)
class Stock:
    good: str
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
        return self.viewer_context.world_for(
            Convert.make(self.key, good=self.viewer_context.world.catalogue.money)
        )

    @property
    def may(self) -> dict[str, bool]:
        """For panels. A slot is shared by the nation's seats, and marks its elements with `data-needs`."""
        return self.viewer_context.may_give

    def offers(self, orders: Iterable[Order[HaradWorld]]) -> list[Proposal]:
        return [Offer.on(self.world, order) for order in orders if self.may[order.kind]]

    def choices(self, *kinds: type[Order[HaradWorld]]) -> list[Proposal]:
        allowed = (kind for kind in kinds if self.may[kind.kind])
        return self.offers(order for kind in allowed for order in kind.choices(self.world, self.key))

    def under_attack(self) -> list[str]:
        """Where an enemy holds its troops or galleys before planning has closed."""
        world = self.viewer_context.world
        if not self.is_planning:
            return []
        assailed = {each.at for each in world.assaults if each.against == self.key}
        return [
            place
            for place, units in self.faction.units.items()
            if place in assailed
            or (only(units, world.catalogue.combat_units) and world.is_pinned(place, self.key))
        ]

    @cached_property
    def _stocks(self) -> dict[str, Stock]:
        # Orders that wait for the next turn would show that turn's harvest as already in.
        forecast = self.viewer_context.forecasts.get(self.key) if self.is_planning else None
        after = forecast.world.factions[self.key] if forecast else self.faction
        counts = self.faction.treasury, after.treasury, self.faction.imported
        return {
            good: Stock(good, *(each.get(good, 0) for each in counts))
            for good in self.viewer_context.world.catalogue.goods
        }

    @property
    def purse(self) -> list[Stock]:
        catalogue = self.viewer_context.world.catalogue
        return [self._stocks[good] for good in dict.fromkeys([catalogue.money, catalogue.rations])]

    @cached_property
    def stocks(self) -> list[Stock]:
        """The goods that are not items. A luxury shows only while it is held."""
        catalogue = self.viewer_context.world.catalogue
        return [
            stock
            for good, stock in self._stocks.items()
            if good not in catalogue.items and (stock.now or stock.after or good not in catalogue.luxuries)
        ]

    @cached_property
    def held_items(self) -> list[tuple[Stock, EntryCard]]:
        catalogue = self.viewer_context.world.catalogue
        stocks = (self._stocks[good] for good in catalogue.items)
        return [(each, card_of(catalogue, each.good)) for each in stocks if each.now or each.after]

    def useful_goods(self) -> list[EntryCard]:
        """The goods held, items aside, that do more than pay."""
        catalogue = self.viewer_context.world.catalogue
        cards = (card_of(catalogue, stock.good) for stock in self.stocks if stock.now)
        return [card for card in cards if card.facts]

    def technologies(self) -> list[EntryCard]:
        world = self.viewer_context.world
        return [card_of(world.catalogue, key) for key in world.technologies_of(self.key)]

    def subjects(self) -> list[str]:
        """What it has researched outside the catalogue."""
        subjects = list(self.faction.technologies)
        for key in self.viewer_context.world.technologies_of(self.key):
            subjects.remove(key)
        return subjects

    @cached_property
    def forecast(self) -> Accounts:
        world = self.world if self.is_planning else self.viewer_context.world
        inputs = forecast_inputs(world, self.key) if self.is_planning else vars(world)
        return self.viewer_context.memoize(
            f"accounts {self.key}", inputs, lambda: forecast_of(world, forecast_turn(world), self.key)
        )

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

    @property
    def tax_range(self) -> tuple[int, int]:
        numbers = self.viewer_context.world.catalogue.numbers
        return numbers.lowest_tax.value, numbers.highest_tax.value

    def prices(self) -> dict[str, Text]:
        """Its tax and its toll, in words."""
        world = self.viewer_context.world
        counts = {"tax": self.faction.tax_rate or 0, "toll": self.toll}
        return {name: world.amount(world.catalogue.money, count) for name, count in counts.items()}

    def conversions(self) -> list[Proposal]:
        return self.choices(Convert)

    def lands(self) -> list[tuple[str, Territory, dict[str, int]]]:
        """The nation's territories with their production, the unexploited first."""
        world = self.world
        lands = sorted(
            world.places.lands.get(self.key, {}).items(),
            key=lambda pair: (bool(pair[1].exploited) or not pair[1].is_productive, plain(pair[1].name)),
        )
        return [(place, land, world.in_reading_order(production(world, place))) for place, land in lands]

    def forces(self) -> list[tuple[str, dict[str, int]]]:
        world, units = self.world, self.world.factions[self.key].units
        return [(place, world.in_reading_order(units[place])) for place in world.places_by_name(units)]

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
        others = sorted(
            world.factions.keys() - {self.key}, key=lambda key: (plain(world.factions[key].name), key)
        )
        return [
            Neighbour(key, relation_of(world, self.key, key), world.factions[key].proposals.get(self.key))
            for key in others
        ]
