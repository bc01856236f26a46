"""A side's 16 orders and 6 interventions as a hand of cards. The rules say which can be played."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.constants import POINTS
from ..rules.descriptions import SUITS, intervention_effects, order_effects
from ..rules.orders import Attack, Defend, EmpireOrder, EndTurn, Intervene, Manoeuvre, Move, Ride
from ..rules.orders.attack import NO_OPENING
from ..rules.world import EmpireWorld

Kind = TypeVar("Kind", bound=EmpireOrder)
UNPLAYABLE_REASONS = {
    "manoeuvre": say("No unit is on the board."),
    "attack": say("No activated unit has a target."),
    "defence": say("No attack waits for your defence."),
    "general": say("No general is left."),
}


@dataclass(frozen=True)
class Card:
    suit: str
    name: str
    title: Text
    icon: str
    price: Mapping[str, int] | None  # None for a rally, which is priced by the element
    effect: Text
    plays: Sequence[EmpireOrder] = ()
    obstacle: Text | None = None

    @property
    def key(self) -> str:
        return f"{self.suit}-{self.name}"

    @property
    def cost(self) -> int | None:
        return None if self.price is None else self.price.get(POINTS, 0)

    @property
    def other_costs(self) -> dict[str, int]:
        """What its round badge does not show."""
        shown = None if self.suit == "general" else POINTS
        return {key: count for key, count in (self.price or {}).items() if key != shown}


@dataclass(frozen=True)
class Suit:
    title: Text
    note: Text
    cards: Sequence[Card]

    @property
    def obstacle(self) -> Text | None:
        """The reason why no card of the suit can be played, if they all have the same one."""
        return self.cards[0].obstacle if len({str(card.obstacle) for card in self.cards}) == 1 else None


def card_for(world: EmpireWorld, suit: str, name: str) -> Card:
    """A card's name, cost and effect, without the orders that would play it."""
    catalogue, entry = world.catalogue, world.catalogue.orders.get(name)
    title, icon = catalogue.card_title(name), (entry and entry.icon) or name
    if suit == "general":
        return Card(
            suit, name, title, icon, catalogue.price(Intervene.kind), intervention_effects(world)[name]
        )
    price = catalogue.price(name, *([Manoeuvre.kind] if suit == "manoeuvre" else [])) if entry else None
    return Card(suit, name, title, icon, price, order_effects(world)[name])


class Hand:
    def __init__(self, viewer_context: ViewerContext[EmpireWorld], by: str) -> None:
        self.viewer_context, self.by = viewer_context, by

    @cached_property
    def world(self) -> EmpireWorld:
        """The world that the side's next order applies to: the open combat, or the end of its plan."""
        now = self.viewer_context.world
        if now.table.combat and not now.is_up(self.by):
            return now
        if now.table.combat:
            return self.viewer_context.world_for(Defend.make(self.by))
        if now.table.phase == "deployment":
            forecast = self.viewer_context.forecasts.get(self.by)
            return forecast.world if forecast and not self.viewer_context.viewer.is_orga else now
        return self.viewer_context.world_for(EndTurn.make(self.by))

    def legal(self, orders: Iterable[Kind]) -> list[Kind]:
        return [order for order in orders if not order.refusals(self.world)]

    @cached_property
    def suits(self) -> list[Suit]:
        """The suits, those with a playable card first."""
        suits = [
            Suit(title, note, [self._card(suit, name) for name in names])
            for suit, (title, note, names) in SUITS.items()
        ]
        return sorted(suits, key=lambda suit: not any(card.plays for card in suit.cards))

    @property
    def playable(self) -> list[Card]:
        return [card for suit in self.suits for card in suit.cards if card.plays]

    def _card(self, suit: str, name: str) -> Card:
        face = card_for(self.world, suit, name)
        judged = [(order, order.refusals(self.world)) for order in self._candidates(suit, name)]
        plays = [order for order, refusals in judged if not refusals]
        obstacle = None if plays else self._obstacle(suit, name, [refusals for _, refusals in judged])
        return replace(face, plays=plays, obstacle=obstacle)

    def _obstacle(self, suit: str, name: str, found: list[list[Refusal]]) -> Text:
        """Why the card cannot be played: the refusal of its order that is nearest to being allowed."""
        if not found:
            return NO_OPENING.message if name == "breakthrough" else UNPLAYABLE_REASONS[suit]
        nearest = min(
            found, key=lambda refusals: (not all(each.waivable for each in refusals), len(refusals))
        )
        return nearest[0].message

    def _candidates(self, suit: str, name: str) -> Iterator[EmpireOrder]:
        if suit == "manoeuvre":
            yield from (order for order in self._manoeuvres if order.name == name)
        elif suit == "general":
            yield from (order for order in self._interventions if order.name == name)
        elif suit == "defence":
            yield from (order for order in Defend.choices(self.world, self.by) if name in order.tactic)
        else:
            for attack in self.attacks:
                yield attack.model_copy(update={"tactic": list(dict.fromkeys([*attack.tactic, name]))})

    @cached_property
    def attacks(self) -> list[Attack]:
        return list(Attack.choices(self.world, self.by))

    @cached_property
    def moves(self) -> list[Move]:
        moves = list(Move.choices(self.world, self.by))
        return [] if moves and any(moves[0].check_turn(self.world)) else moves

    @cached_property
    def rides(self) -> dict[str, list[Ride]]:
        """The legal changes of unit, by general."""
        rides: dict[str, list[Ride]] = {}
        for ride in self.legal(Ride.choices(self.world, self.by)):
            rides.setdefault(ride.general, []).append(ride)
        return rides

    @cached_property
    def _manoeuvres(self) -> list[Manoeuvre]:
        return list(Manoeuvre.choices(self.world, self.by))

    @cached_property
    def _interventions(self) -> list[Intervene]:
        return list(Intervene.choices(self.world, self.by))
