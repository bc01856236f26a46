"""The ORGA's orders that place, show and hide NPC forces."""

from collections.abc import Iterator

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import ONLY_THE_ORGA, OrderContext, random_key
from akeras.engine.orders import OrgaOrder
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionKey, Name, Square
from akeras.engine.text import Text, say

from ..state import Camp, Traits
from ..world import JisWorld
from .base import BATTLE_OPEN
from .founding import HAS_A_CAMP, SQUARE_TAKEN
from .move import CLOSED_SQUARE

NOT_AN_NPC = Refusal("not_an_npc", say("{who} is a participant, not an NPC."))
EMPTY_FORCE = Refusal("empty_force", say("A force needs patrols or fortifications."))
NAMELESS_FORCE = Refusal("nameless_force", say("Name the new force, or choose one that exists."))


class NpcOrder(OrgaOrder[JisWorld]):
    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        if world.battles:
            yield BATTLE_OPEN


class PlaceNpc(NpcOrder):
    """Places a new force, or more pieces for the NPC named in `faction`."""

    kind = "place_npc"
    title = say("Drop an NPC force")
    guards = ("faction",)

    at: Square
    faction: FactionKey | None = None
    name: Name | None = None
    patrols: Count = 0
    fortifications: Count = 0
    traits: Traits = []
    shown: bool = False

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        force = world.factions.get(self.faction or "")
        if not force and not self.name:
            yield NAMELESS_FORCE
        elif force and not force.npc:
            yield NOT_AN_NPC(who=force.name)
        elif not self.patrols and not self.fortifications:
            yield EMPTY_FORCE
        elif world.terrain_at(self.at).impassable:
            yield CLOSED_SQUARE(square=self.at)
        elif self.fortifications and world.camp_owner(self.at) not in (None, self.faction):
            yield SQUARE_TAKEN(square=self.at)
        elif self.fortifications and force and force.camp and not force.camps_at(self.at):
            yield HAS_A_CAMP(who=force.name)

    def describe(self, world: JisWorld) -> Text:
        who = world.who(self.faction) if self.faction else self.name
        return say("A force appears at {square}: {who}.", who=who, square=world.place_name(self.at))

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        key = self.faction or random_key()
        if not self.faction:
            emblem = min(
                filter(None, (world.catalogue.traits[each].emblem for each in self.traits)), default=None
            )
            world.add_faction(
                key, name=self.name, npc=True, traits=self.traits, shown=self.shown, emblem=emblem
            )
        force = world.factions[key]
        force.add_patrols(self.at, self.patrols)
        if self.fortifications:
            force.camp = force.camp or Camp(at=self.at, level=0)
            force.camp.level += self.fortifications
        news = News(NewsKind.ARRIVAL, self.at, (key,)) if force.shown else None
        context.tell(self.describe(world), None if force.shown else ONLY_THE_ORGA, news=news)


class ShowNpc(NpcOrder):
    kind = "show_npc"
    title = say("Show or hide an NPC force")

    faction: FactionKey
    shown: bool = True

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if not world.factions[self.faction].npc:
            yield NOT_AN_NPC(who=world.who(self.faction))

    def describe(self, world: JisWorld) -> Text:
        sentence = say("A force comes into sight: {who}.") if self.shown else say("A force is hidden: {who}.")
        return sentence(who=world.who(self.faction))

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        world.factions[self.faction].shown = self.shown
        news = News(NewsKind.ARRIVAL, factions=(self.faction,)) if self.shown else None
        context.tell(self.describe(world), None if self.shown else ONLY_THE_ORGA, news=news)
