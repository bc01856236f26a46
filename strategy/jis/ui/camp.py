"""One faction's camp, treasury and actions: on its player's phone, or in the ORGA's panel."""

from dataclasses import dataclass
from functools import cached_property

from akeras.engine.orders import Order
from akeras.engine.refusals import Refusal
from akeras.engine.text import Series, Text
from akeras.table.ui.offers import Offer
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.constants import Phase
from ..rules.orders import ORDERS
from ..rules.orders.base import CampAction
from ..rules.orders.fortify import Fortify
from ..rules.orders.losses import SetStance
from ..rules.orders.pledge import Unpledge
from ..rules.orders.tax import Tax
from ..rules.orders.use import Use
from ..rules.reports import describe_report, reports_known_to
from ..rules.state import Faction
from ..rules.world import JisWorld
from .diplomacy import Diplomacy
from .entries import EntryRow, entry_row, holding_rows, laid_rows

Offers = list[Offer[JisWorld]]


@dataclass(frozen=True)
class CampSheet:
    viewer_context: ViewerContext[JisWorld]
    key: str

    @property
    def faction(self) -> Faction:
        return self.viewer_context.world.factions[self.key]

    @cached_property
    def after(self) -> Faction:
        """The faction after its waiting orders."""
        forecast = self.viewer_context.forecasts.get(self.key)
        return forecast.world.factions[self.key] if forecast else self.faction

    @cached_property
    def diplomacy(self) -> Diplomacy:
        return Diplomacy(self.viewer_context, self.key)

    @property
    def world(self) -> JisWorld:
        return self.viewer_context.world

    def _counts(self, good: str) -> tuple[int, int]:
        return self.faction.treasury.get(good, 0), self.after.treasury.get(good, 0)

    @cached_property
    def stocks(self) -> list[tuple[str, int, int]]:
        """Each good but the items: now, and after the waiting orders."""
        goods = (key for key, good in self.world.catalogue.goods.items() if not good.is_item)
        return [(good, *self._counts(good)) for good in goods if not self.world.is_prop(good)]

    def purse(self) -> list[tuple[str, int, int]]:
        return [stock for stock in self.stocks if stock[0] == self.world.catalogue.numbers.tax_good.value]

    @cached_property
    def items(self) -> list[tuple[EntryRow, int, int]]:
        items = (good for good in self.world.catalogue.goods.values() if good.is_item)
        return [
            (entry_row(self.world, item), *counts) for item in items if any(counts := self._counts(item.key))
        ]

    @cached_property
    def other_effects(self) -> list[EntryRow]:
        """Its traits, and the ordinary goods that do something while they are held."""
        goods = (self.world.catalogue.goods[key] for key in self.faction.treasury)
        acting = (good.key for good in goods if good.has_effects and not good.is_item)
        return holding_rows(self.world, [*self.faction.traits, *acting])

    @cached_property
    def laid(self) -> list[tuple[str, Text]]:
        return laid_rows(self.world, self.key, self.faction.camp.at if self.faction.camp else None)

    def specialisations(self) -> list[EntryRow]:
        return holding_rows(self.world, self.faction.camp.specialisations if self.faction.camp else ())

    def new_specialisations(self) -> list[tuple[Offer[JisWorld], EntryRow]]:
        keys = [offer.order.arguments()["specialisation"] for offer in self.fortify]
        return list(zip(self.fortify, holding_rows(self.world, keys), strict=True))

    def patrol_limit(self) -> int:
        return self.world.patrol_limit(self.key)

    def _offers(self, kind: type[Order[JisWorld]]) -> Offers:
        world = self.viewer_context.world_for(kind.make_unchecked(self.key))
        return [Offer.on(world, order) for order in kind.choices(world, self.key)]

    def actions(self) -> list[tuple[Offer[JisWorld], str]]:
        """Every camp action but fortifying, each with its icon."""
        kinds = (kind for kind in ORDERS if issubclass(kind, CampAction) and kind is not Fortify)
        return [(offer, _icon(self.world, offer)) for kind in kinds for offer in self._offers(kind)]

    @cached_property
    def fortify(self) -> Offers:
        return self._offers(Fortify)

    def stances(self) -> Offers:
        return self._offers(SetStance)

    def unpledge(self) -> Offers:
        return self._offers(Unpledge)

    @property
    def planned_for(self) -> Phase | None:
        """The phase that a camp action would wait for, when it is not this one."""
        phase = self.viewer_context.world_for(Tax.make_unchecked(self.key)).table.phase
        return None if phase == self.viewer_context.world.table.phase else phase

    @cached_property
    def obstacle(self) -> Refusal | None:
        """The refusal that applies to every camp action, so that the page shows it once."""
        any_action = Tax.make_unchecked(self.key)
        return next(any_action.check_turn(self.viewer_context.world_for(any_action)), None)

    def reports(self) -> list[tuple[str, int, Text | Series]]:
        world = self.viewer_context.world
        known = reports_known_to(world, self.key)
        return [(at, report.turn, describe_report(world, report)) for at, report in known]


def _icon(world: JisWorld, offer: Offer[JisWorld]) -> str:
    if isinstance(offer.order, Use):
        return world.icon(offer.order.specialisation)
    if isinstance(offer.order, Tax):
        return world.icon(world.catalogue.numbers.tax_good.value)
    return world.catalogue.orders[offer.order.kind].shown_icon
