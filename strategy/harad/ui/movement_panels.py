"""The panel of a tapped troop or fleet: where it can go, and the orders that take it there."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from akeras.engine.orders import Order
from akeras.engine.text import Series, Text, listed, say
from akeras.table.ui.queries import Query, number_in

from ..rules.counts import capped, first, only
from ..rules.movement.paths import best_paths, can_enter, is_forced, paths_to, river_halt, waters_around
from ..rules.movement.raids import may_annex
from ..rules.orders.base import check_leaving
from ..rules.orders.march import OrderMarch
from ..rules.orders.passengers import Disembark, Embark, Transship
from ..rules.orders.robbery import Waylay
from ..rules.orders.sea import AttackAtSea, Voyage
from ..rules.troops import available_units, free_to_march, galleys_at, room_at
from ..rules.world import HaradWorld
from .faction_context import FactionContext, HaradViewerContext, Proposal
from .map_layout import layout_of
from .pieces import draw_route
from .territory_panel import can_be_moved, place_panel

PATHS_OFFERED = 6
SHIP_ICON = "galley"
# The panel's query also has a count under each unit's key.
QUERY_NAMES = ("by", "from", "to", "galley", "way", "scorch")
# How the lit territories differ, in the order of the legend.
LOOKS = {
    "forced": say("forced march"),
    "halted": say("stops at the river"),
    "afloat": say("by galley"),
    "hostile": say("enemy"),
}


@dataclass(frozen=True)
class Action:
    offer: Proposal
    label: Text
    picture: str
    goes_on: bool


class MovePanel:
    def __init__(self, faction_context: FactionContext, origin: str, query: Query) -> None:
        self.faction_context, self.origin, self.query = faction_context, origin, query
        self.world, self.by = faction_context.world, faction_context.key
        self.faction = self.world.factions[self.by]
        self.afloat = self.world.territories[origin].is_water
        self.galleys = galleys_at(self.faction, origin)
        rank = number_in(query, "galley")
        self.galley = rank if 0 < rank <= len(self.galleys) else None
        free = (
            self.galleys[self.galley - 1].aboard
            if self.galley
            else available_units(self.world, self.faction, origin)
        )
        self.free = self.world.in_reading_order(free)
        self.units = capped(
            {unit: number_in(query, query_name(unit), count) for unit, count in self.free.items()}, self.free
        )
        self.to = query["to"] if query.get("to") in self.lit else None

    def steppers(self) -> list[tuple[str, int, str]]:
        """Each kind of unit, how many go, and its name in the query."""
        return [(unit, self.units.get(unit, 0), query_name(unit)) for unit in self.free]

    def fleet(self) -> list[tuple[int, int, dict[str, int]]]:
        """Each galley's rank, actions left and passengers."""
        actions = self.world.catalogue.numbers.ship_actions.value
        return [(rank, actions - each.spent, each.aboard) for rank, each in enumerate(self.galleys, 1)]

    def warships(self) -> dict[str, int]:
        return only(self.faction.at(self.origin), self.world.catalogue.warships)

    @cached_property
    def marchers(self) -> dict[str, int]:
        able = not self.afloat and self.faction_context.may[OrderMarch.kind]
        return capped(self.units, free_to_march(self.world, self.faction, self.origin)) if able else {}

    @cached_property
    def paths(self) -> dict[str, list[str]]:
        # The ORGA can still force a pinned troop out.
        pinned = any(check_leaving(self.world, self.by, self.origin, self.marchers))
        able = self.marchers and (self.faction_context.viewer_context.viewer.is_orga or not pinned)
        return best_paths(self.world, self.by, self.marchers, self.origin) if able else {}

    @cached_property
    def lit(self) -> dict[str, str]:
        """The classes of each territory that it can be sent to."""
        world, found = self.world, {place: self._going(path) for place, path in self.paths.items()}
        for place in world.around(self.origin):
            if any(self.faction_context.may[order.kind] for order in self._by_water(place)):
                found[place] = "afloat" if world.territories[place].is_water else "near"
        for place in found:
            if not world.territories[place].is_water and world.is_hostile(place, self.by):
                found[place] += " hostile"
        return found

    def _going(self, path: list[str]) -> str:
        troop = self.world, self.by, self.marchers, self.origin, path
        return "halted" if river_halt(*troop) else "forced" if is_forced(*troop) else "near"

    def legend(self) -> list[tuple[str, Text]]:
        shown = {name for classes in self.lit.values() for name in classes.split()}
        return [pair for pair in LOOKS.items() if pair[0] in shown]

    @cached_property
    def destinations(self) -> dict[str, Series]:
        """The destinations in words, for people who cannot see the map."""
        name = self.world.place_name
        return {
            place: listed([name(place), *(LOOKS[look] for look in self.lit[place].split() if look in LOOKS)])
            for place in self.world.places_by_name(self.lit)
        }

    def _by_water(self, to: str) -> Iterator[Order[HaradWorld]]:
        world, way = self.world, {"from": self.origin, "to": to}
        ours = galleys_at(self.faction, to)
        if not self.afloat:
            # Unless the player has chosen, as many board as there is room for.
            chosen = any(query_name(unit) in self.query for unit in world.catalogue.marchers)
            units = (
                self.units
                if chosen
                else first(self.units, room_at(world, self.by, to), world.catalogue.marchers)
            )
            if ours and self.units:
                yield Embark.make(self.by, way, units=units or self.units)
        elif not world.territories[to].is_water:
            if self.units and can_enter(world, self.units, to):
                yield Disembark.make(self.by, way, units=self.units, galley=self.galley)
        elif self.galleys:
            if to != self.origin:
                yield Voyage.make(self.by, way, galley=self.galley)
            if self.units and len(ours) > (to == self.origin):
                yield Transship.make(self.by, way, units=self.units, galley=self.galley)

    @cached_property
    def ways(self) -> list[list[str]]:
        return self.ways_to(self.to, PATHS_OFFERED) if self.to and self.to in self.paths else []

    def ways_to(self, to: str, most: int) -> list[list[str]]:
        best = self.paths[to]
        others = paths_to(self.world, self.by, self.marchers, self.origin, to) if most > 1 else []
        return [best, *(path for path in others if path != best)][:most]

    @cached_property
    def path(self) -> list[str]:
        asked = self.query.get("way", "").split(",")
        return asked if asked in self.ways else self.ways[0] if self.ways else []

    def other_ways(self) -> list[tuple[str, object, bool]]:
        return [(",".join(way), self.world.place_names(way, " → "), way == self.path) for way in self.ways]

    @cached_property
    def _marches(self) -> list[OrderMarch]:
        # With no destination, those that have just landed can act too.
        units = self.marchers if self.to else self.units
        if (
            not units
            or self.afloat
            or not self.faction_context.may[OrderMarch.kind]
            or (self.to and not self.path)
        ):
            return []
        plain = OrderMarch.make(self.by, {"from": self.origin}, path=self.path, units=units)
        return list(plain.variants(self.world))

    def burnable(self) -> list[str]:
        return [march.scorch for march in self._marches if march.scorch]

    @cached_property
    def scorch(self) -> str | None:
        return self.query["scorch"] if self.query.get("scorch") in self.burnable() else None

    @cached_property
    def actions(self) -> list[Action]:
        orders = [
            *self._deeds(),
            *self._by_water(self.to or self.origin),
            *([] if self.to else [*self._attacks(), *self._waylays()]),
        ]
        return [
            Action(offer, *button_for(self.world, offer.order), self._goes_on(offer.order))
            for offer in self.faction_context.offers(orders)
        ]

    def _goes_on(self, order: Order[HaradWorld]) -> bool:
        """Whether the panel stays open: for a galley, or for troops that can act where they land."""
        return isinstance(order, Embark | Voyage | Transship) or self._lands_on_a_prize(order)

    def _lands_on_a_prize(self, order: Order[HaradWorld]) -> bool:
        fights = isinstance(order, Disembark) and only(order.units, self.world.catalogue.combat_units)
        return bool(fights) and may_annex(self.world, self.by, order.places()[-1])

    def _deeds(self) -> Iterator[OrderMarch]:
        if not self.scorch:
            yield from usual_deeds(self.world, self._marches)
            return
        # The first is the main button: with a fire chosen, the march that does nothing more.
        for march in reversed(self._marches):
            if march.scorch == self.scorch or march.then == "annex":
                yield march.model_copy(update={"scorch": self.scorch})

    def _attacks(self) -> Iterator[AttackAtSea]:
        near = [self.origin] if self.afloat else waters_around(self.world, self.origin)
        means = {"galley": self.galley} if self.afloat else {"from": self.origin}
        for choice in AttackAtSea.choices(self.world, self.by):
            attack = AttackAtSea.make(self.by, choice.arguments(), **means)
            if attack.at in near and (self.galleys or attack.shore(self.world)):
                yield attack

    def _waylays(self) -> Iterator[Waylay]:
        if not self.afloat and (units := only(self.units, self.world.catalogue.combat_units)):
            yield Waylay.make(self.by, at=self.origin, units=units)

    def notes(self) -> tuple[list[Text], list[Text]]:
        """The refusals and the warnings, each once."""
        offers = [action.offer for action in self.actions]
        refusals = {str(each.message): each.message for offer in offers for each in offer.refusals}
        warnings = {str(each): each for offer in offers for each in offer.warnings}
        return list(refusals.values()), list(warnings.values())

    def hint(self) -> Text | None:
        """Why a deed that the player may expect is not offered."""
        if not self.to:
            return self._why_it_stays()
        if (land := self.world.territories[self.to]).is_water or land.owner == self.by:
            return None
        if land.owner and not self.world.at_war(self.by, land.owner):
            return say(
                "You are not at war with {who}: nothing can be taken here.", who=self.world.who(land.owner)
            )
        return (
            say("Once landed, troops can annex or pillage there, and go no further.") if self.afloat else None
        )

    def _why_it_stays(self) -> Text | None:
        if refusal := next(check_leaving(self.world, self.by, self.origin, self.units), None):
            return refusal.message
        landed = not self.afloat and self.free != free_to_march(self.world, self.faction, self.origin)
        return say("Units that have just landed go no further this turn.") if landed else None


def usual_deeds(world: HaradWorld, variants: Iterable[OrderMarch]) -> Iterator[OrderMarch]:
    """Laying one's own land waste is never one tap away: it takes the list under "Units and path"."""
    for march in variants:
        end = march.places()[-1]
        foreign = world.territories[end].owner != march.by
        if march.scorch in (None, end) and (foreign or not (march.scorch or march.then)):
            yield march


def query_name(unit: str) -> str:
    return f"units.{unit}" if unit in QUERY_NAMES else unit


def button_for(world: HaradWorld, order: Order[HaradWorld]) -> tuple[Text, str]:
    if isinstance(order, AttackAtSea):
        return order.describe(world), "swords"
    if isinstance(order, Waylay):
        return order.title, "caravan"
    if isinstance(order, Embark):
        return say("Embark {units}", units=world.amounts(order.units)), SHIP_ICON
    if not isinstance(order, OrderMarch):
        label = say("Move the troops to another galley") if isinstance(order, Transship) else order.title
        return label, SHIP_ICON
    end = order.places()[-1]
    if order.scorch and (order.then or order.scorch != end):
        # "It" would not say which territory burns.
        label = say("Burn {burnt}, annex {end}") if order.then else say("Burn {burnt} on the way")
        return label(burnt=world.place_name(order.scorch), end=world.place_name(end)), "flame"
    if order.then:
        return (say("Annex it"), "flag") if order.then == "annex" else (say("Pillage it"), "pillage")
    return (say("Burn it"), "flame") if order.scorch else (order.title, "")


def troop_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    """The panel of a token, or of its territory when this seat cannot move it."""
    origin, faction_context = query.get("from", ""), FactionContext.at(viewer_context, query.get("by"))
    if origin not in viewer_context.world.places:
        return None
    units = (
        faction_context.world.factions[faction_context.key].at(origin)
        if faction_context and faction_context.key == query.get("by")
        else {}
    )
    if not faction_context or not can_be_moved(viewer_context, faction_context.key, units):
        return place_panel(viewer_context, {"at": origin, "by": query.get("by", "")})
    move, layout = MovePanel(faction_context, origin, query), layout_of(viewer_context.world)
    lights = [
        (place, layout.numbers[place], f"{look} chosen" if place == move.to else look)
        for place, look in move.lit.items()
    ]
    return viewer_context.render(
        "harad/panels/troop.html",
        move=move,
        faction_context=faction_context,
        marches=faction_context.marches(origin),
        layout=layout,
        lights=[
            *sorted(lights, key=lambda light: "chosen" in light[2]),
            ("", layout.numbers[origin], "picked"),
        ],
        route_layer=draw_route(layout, (origin, *(move.path or [move.to])) if move.to else ()),
    )
