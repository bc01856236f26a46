"""A combat before it is rolled: the dice, the exact odds, and the orders that would change them."""

from collections.abc import Iterator
from dataclasses import dataclass

from akeras.engine.catalogue.modifiers import signed
from akeras.engine.text import Text, say, say_count
from akeras.table.ui.offers import Offer

from ..rules.constants import ATTACK_TACTICS, DEFENCE_TACTICS
from ..rules.odds import HarmOdds, Odds
from ..rules.orders import Attack, Defend, EmpireOrder, Intervene
from ..rules.orders.base import activation_given_up, in_command
from ..rules.volleys import Volley, aim, dice_bonuses
from ..rules.world import EmpireWorld
from .cards import Card, Hand, card_for
from .pieces import Block, block_at
from .tap_targets import preview_address

BOOSTS = ("lead", "defence_order")


@dataclass(frozen=True)
class RollPreview:
    """One of a combat's two rolls."""

    kind: str
    roller: Block
    target: Block
    volley: Volley
    harm_odds: HarmOdds
    notes: list[Text]

    @property
    def losses(self) -> list[tuple[int, float]]:
        """Each number of elements that the unit may lose and survive, from 0, with its chance."""
        return [(count, self.harm_odds.losing(count)) for count in range(self.harm_odds.elements)]


def roll_previews(
    world: EmpireWorld, origin: str, to: str, odds: Odds, ambush: bool = False
) -> list[RollPreview]:
    rolls = [_roll_preview(world, "attack", origin, to, odds.attack, odds.defender)]
    if odds.riposte:
        rolls.append(
            _roll_preview(world, "ambush" if ambush else "riposte", to, origin, odds.riposte, odds.attacker)
        )
    return rolls[::-1] if ambush else rolls


def _roll_preview(
    world: EmpireWorld, kind: str, origin: str, to: str, volley: Volley, harm_odds: HarmOdds
) -> RollPreview:
    roller, target = block_at(world, origin), block_at(world, to)
    bonuses = dice_bonuses(world.field, roller.unit, target.unit, riposte=kind != "attack")
    notes = [
        say("{size}: {cause}", size=signed(each.modifier.size), cause=each.bearer.title) for each in bonuses
    ]
    if (added := volley.dice - aim(world.field, roller.unit, target.unit, riposte=kind != "attack").dice) > 0:
        notes.append(say("+{dice}: orders", dice=added))
    if volley.hits_per_element > 1:
        notes.append(say("{count} hits are needed", count=volley.hits_per_element))
    if "sacrificed" in target.unit.status:
        notes.append(say("The target ignores flags"))
    elif ignored := volley.flags_ignored:
        notes.append(say_count("The target ignores {n} flag", "The target ignores {n} flags", ignored))
    return RollPreview(kind, roller, target, volley, harm_odds, notes)


@dataclass(frozen=True)
class Switch:
    """A card that can be added to the order, or taken off it."""

    card: Card
    on: bool
    address: str
    obstacle: Text | None


class Preview:
    def __init__(self, hand: Hand, order: Attack | Defend) -> None:
        self.hand, self.order, self.world = hand, order, hand.world

    @property
    def offer(self) -> Offer[EmpireWorld]:
        return Offer.on(self.world, self.order)

    @property
    def rolls(self) -> list[RollPreview]:
        order, world = self.order, self.world
        if not (odds := order.odds(world)):
            return []
        if isinstance(order, Attack):
            return roll_previews(*order.about_to_roll(world), order.to, odds)
        assert world.table.combat
        current_combat = world.table.combat
        return roll_previews(
            order.prepared(world), current_combat.origin, current_combat.to, odds, "ambush" in order.tactic
        )

    @property
    def units_without_target(self) -> list[str]:
        """The activated units that have no target, and can no longer move after this attack."""
        if not isinstance(self.order, Attack):
            return []
        fighting = {attack.origin for attack in self.hand.attacks}
        return sorted({move.origin for move in self.hand.moves} - fighting)

    @property
    def warnings(self) -> Iterator[Text]:
        if waste_warning := self.order.waste_warning(self.world):
            yield waste_warning
        if isinstance(self.order, Attack) and in_command(self.world):
            yield activation_given_up(self.world)

    @property
    def latest_card(self) -> Card | None:
        """The card added last. The panel shows its effect, since a touch screen has no tooltips."""
        return next((each.card for each in self.switches if [each.card.name] == self.order.tactic[-1:]), None)

    @property
    def switches(self) -> Iterator[Switch]:
        attacking, given = isinstance(self.order, Attack), self.order.tactic
        for name in ATTACK_TACTICS if attacking else DEFENCE_TACTICS:
            tactic = [each for each in given if each != name] if name in given else [*given, name]
            other = self.order.model_copy(update={"tactic": tactic})
            refusals = other.refusals(self.world)
            # One that is merely too dear still shows, and says so.
            if name in given or all(refusal.waivable for refusal in refusals):
                card = card_for(self.world, "attack" if attacking else "defence", name)
                obstacle = refusals[0].message if refusals and name not in given else None
                yield Switch(card, name in given, preview_address(other), obstacle)

    @property
    def boosts(self) -> Iterator[tuple[Card, EmpireOrder, Text]]:
        """The interventions that would help the unit before the roll. The chief is the last choice."""
        table = self.world.table
        unit = self.order.origin if isinstance(self.order, Attack) else table.combat and table.combat.to
        unit = table.opening.unit if table.opening and unit == table.opening.to else unit
        prepared = self.order.prepared(self.world) if isinstance(self.order, Defend) else self.world
        for name in BOOSTS:
            near = self.world.generals_near(self.hand.by, unit) if unit else []
            for order in self.hand.legal(
                Intervene.make(self.hand.by, general=each, name=name, unit=unit) for each in near[:1]
            ):
                if not any(order.warnings(prepared)):
                    yield card_for(self.world, "general", name), order, order.describe(self.world)
