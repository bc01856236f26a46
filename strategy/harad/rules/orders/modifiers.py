"""The ORGA's modifiers for artefacts, potions, luxuries and events."""

from collections.abc import Iterator
from typing import Annotated

from akeras.engine.catalogue.modifiers import signed
from akeras.engine.catalogue.story_entries import modifier_title
from akeras.engine.order_context import OrderContext, random_key
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey, Key, Name, Place, Widget, add
from akeras.engine.text import Text, listed, say, say_count

from .. import validation
from ..bonuses import Bonus
from ..constants import Source
from ..counts import minus, times
from ..labels import LABELS
from ..modifiers import Modifier
from ..state import Goods, PlacedModifier
from ..world import HaradWorld
from .base import OrgaOrder

ON_TROOPS = ("power", "pace", "charge")
ON_TERRITORIES = (*ON_TROOPS, "production", "closed")
NO_BEARER = Refusal("no_bearer", say("A modifier is on a faction, a territory or a troop."))
NO_TROOP = Refusal("no_troop", say("{who} has no troop at {place}."))
IDLE_EFFECT = Refusal("idle_effect", say("{effect} would change nothing there: put it on the faction."))
BEARER_CANNOT_PAY = Refusal("bearer_cannot_pay", say("Missing: {missing}."), waivable=True)
NOT_A_TERRITORY = Refusal("not_a_territory", validation.NOT_A_TERRITORY)
UNKNOWN_MODIFIER = Refusal("unknown_modifier", say("This modifier has already ended."))


def describe_modifier(world: HaradWorld, modifier: PlacedModifier) -> Text:
    """A modifier in words, such as "Sabotage: Production −1 (Oasis, 2 turns)"."""
    words = [LABELS[modifier.effect], *([world.label(modifier.good)] if modifier.good else [])]
    scope = [
        *([world.who(modifier.of)] if modifier.of else []),
        *([world.place_name(modifier.at)] if modifier.at else []),
        say_count("{n} turn", "{n} turns", modifier.turns) if modifier.turns else say("lasting"),
    ]
    if modifier.effect == "closed":
        sentence = say("{name}: {effect} ({scope})")
    else:
        sentence = say("{name}: {effect} {size} ({scope})")
    return sentence(
        name=modifier_title(world.catalogue, modifier.name) or LABELS[modifier.source],
        effect=listed(words, " · "),
        size=listed([signed(modifier.size), *modifier.when.in_words(world.catalogue)], " "),
        scope=listed(scope),
    )


def describe_bonus(world: HaradWorld, bonus: Bonus) -> Text:
    if isinstance(bonus.modifier, PlacedModifier):
        return describe_modifier(world, bonus.modifier)
    name = bonus.bearer.title if bonus.bearer else ""
    return say("{name}: {effect}", name=name, effect=bonus.modifier.sentence(world.catalogue))


def _audience(world: HaradWorld, modifier: PlacedModifier) -> list[str] | None:
    return None if modifier.effect == "closed" else bearer_of(world, modifier)


def bearer_of(world: HaradWorld, modifier: PlacedModifier) -> list[str]:
    key = modifier.of or world.territories[modifier.at or ""].owner
    return [key] if key else []


def add_modifier(world: HaradWorld, modifier: PlacedModifier, context: OrderContext) -> None:
    world.modifiers[random_key()] = modifier
    context.tell(describe_modifier(world, modifier), _audience(world, modifier))


class GrantModifier(OrgaOrder, Modifier):
    kind = "grant_modifier"
    title = say("Grant a modifier")

    source: Source = "event"
    name: Name | None = None
    faction: FactionKey | None = None
    at: Place | None = None
    cost: Goods = {}  # paid by whoever bears it, such as the luxuries that it is made from

    def modifier(self) -> PlacedModifier:
        return PlacedModifier(
            **self.model_dump(include={*Modifier.model_fields, "source", "name", "at"}), of=self.faction
        )

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not self.faction and not self.at:
            yield NO_BEARER
            return
        if self.effect == "closed" and self.faction:
            yield NOT_A_TERRITORY
            return
        if self.faction and self.at and not world.army(self.faction, self.at):
            yield NO_TROOP(who=world.who(self.faction), place=world.place_name(self.at))
        if self.at and self.effect not in (ON_TROOPS if self.faction else ON_TERRITORIES):
            yield IDLE_EFFECT(effect=LABELS[self.effect])
        for key in bearer_of(world, self.modifier()):
            if missing := minus(self.cost, world.factions[key].treasury):
                yield BEARER_CANNOT_PAY(missing=world.amounts(missing))

    def describe(self, world: HaradWorld) -> Text:
        return describe_modifier(world, self.modifier())

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        for key in bearer_of(world, self.modifier()):
            # It is the luxuries from abroad that have worth.
            for luxury in world.catalogue.luxuries:
                add(world.factions[key].imported, luxury, -self.cost.get(luxury, 0))
            world.book(key, "modifier", times(self.cost, -1), at=self.at)
        add_modifier(world, self.modifier(), context)


class EndModifier(OrgaOrder):
    kind = "end_modifier"
    title = say("End the modifier")

    modifier: Annotated[Key, Widget("hidden")]

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.modifier not in world.modifiers:
            yield UNKNOWN_MODIFIER

    def describe(self, world: HaradWorld) -> Text:
        return self.title

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        modifier = world.modifiers.pop(self.modifier)
        context.tell(
            say("Ended: {modifier}", modifier=describe_modifier(world, modifier)), _audience(world, modifier)
        )
