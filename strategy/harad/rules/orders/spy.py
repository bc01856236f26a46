"""A spy network's five actions. They are blind: no refusal tells what the victim has or plans."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt

from akeras.engine.documents import Document
from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.orders import Ruling
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey, Place
from akeras.engine.text import Text, listed, say

from ..constants import Source
from ..counts import first, only, size
from ..keys import GoodKey
from ..labels import LABELS
from ..state import Agent, CounterOrder, Goods, PlacedModifier
from ..world import HaradWorld
from .base import GENERAL, ONESELF, PlanningOrder, others
from .modifiers import add_modifier

NO_NETWORK = Refusal("no_network", say("You have no spy network at {place}."))
NETWORK_SPENT = Refusal(
    "network_spent", say("The network at {place} can act again next turn."), waivable=True
)
OUT_OF_REACH = Refusal("out_of_reach", say("Choose a target in the network's territory or next to it."))
NO_VICTIM = Refusal("no_victim", say("Name the faction to act against."))
NOBODY_TO_ROB = Refusal(
    "nobody_to_rob", say("A network steals from the owner of its territory, and {place} has no other.")
)
NOT_A_LUXURY = Refusal("not_a_luxury", say("Choose the luxury or the item to steal."))
NOT_NEXT_DOOR = Refusal("not_next_door", say("A network moves to adjacent land."))
NO_SUCH_HARM = Refusal("no_such_harm", say("Only poison reaches prisoners."))
NOT_THEIR_LAND = Refusal(
    "not_their_land", say("{place} does not belong to {who}, so its production is not theirs.")
)

Amount = Annotated[StrictInt, Field(ge=1, le=1000)]


class SpyRuling(Ruling):
    cost: Goods = {}
    # The rest is for sabotage and poison.
    effect: Literal["production", "troops", "prisoners"] | None = None
    size: Amount | None = None
    turns: Amount | None = None
    nationwide: bool = False  # instead of the target alone


class Spy(PlanningOrder):
    kind = "spy"
    title = say("Spies")
    heading = "spying"
    roles = GENERAL
    secret = needs_ruling = True

    at: Place
    action: Literal["counter_order", "steal", "move", "sabotage", "poison"]
    target: Place | None = None
    against: FactionKey | None = None  # for sabotage and poison, by default the target's owner
    good: GoodKey | None = None
    ruling: SpyRuling = SpyRuling()

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for at in (
            place for place, there in world.factions[by].units.items() if only(there, world.catalogue.spies)
        ):
            if world.territories[at].owner not in (None, by):
                yield from (
                    cls.make(by, at=at, action="steal", good=good) for good in world.catalogue.rare_goods
                )
            for target in (
                place for place in (at, *world.around(at)) if not world.territories[place].is_water
            ):
                if target != at:
                    yield cls.make(by, at=at, action="move", target=target)
                for key in others(world, by):
                    if world.territories[target].owner == key or world.army(key, target):
                        for action in ("counter_order", "sabotage", "poison"):
                            yield cls.make(by, at=at, action=action, target=target, against=key)

    @property
    def harms(self) -> bool:
        return self.action in ("sabotage", "poison")

    @property
    def aim(self) -> str:
        return self.at if self.action == "steal" else self.target or self.at

    def victim(self, world: HaradWorld) -> str | None:
        owner = world.territories[self.aim].owner
        return owner if self.action == "steal" else self.against or (owner if self.harms else None)

    def effect(self, world: HaradWorld) -> str:
        on_their_land = world.territories[self.aim].owner == self.victim(world)
        return self.ruling.effect or ("production" if on_their_land else "troops")

    def places(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([self.at, self.aim]))

    def price(self, world: HaradWorld) -> Mapping[str, int]:
        return self.with_fee(world, self.ruling.cost)

    def default_ruling(self, world: HaradWorld) -> Document:
        settings = world.settings
        harm = {"effect": self.effect(world), "size": settings.harm_size, "turns": settings.harm_turns}
        return {"cost": {world.catalogue.money: settings.spy_price}, **(harm if self.harms else {})}

    def unused_ruling_fields(self) -> tuple[str, ...]:
        return () if self.harms else ("effect", "size", "turns", "nationwide")

    def networks(self, world: HaradWorld) -> dict[str, int]:
        return only(world.factions[self.by].at(self.at), world.catalogue.spies)

    def agent(self, world: HaradWorld) -> Agent | None:
        """A network there that can still act."""
        faction = world.factions[self.by]
        busy = [agent for agent in faction.agents if agent.at == self.at]
        if len(busy) < size(self.networks(world)):
            return Agent(at=self.at)
        return next((agent for agent in busy if agent.spent < world.settings.spy_actions), None)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        name, victim = world.place_name(self.at), self.victim(world)
        if not self.networks(world):
            yield NO_NETWORK(place=name)
            return
        if not self.agent(world):
            yield NETWORK_SPENT(place=name)
        if self.action == "move":
            if self.aim not in world.around(self.at) or world.territories[self.aim].is_water:
                yield NOT_NEXT_DOOR
        elif self.action == "steal":
            if victim in (None, self.by):
                yield NOBODY_TO_ROB(place=name)
            elif self.good not in world.catalogue.rare_goods:
                yield NOT_A_LUXURY
        elif self.aim != self.at and self.aim not in world.around(self.at):
            yield OUT_OF_REACH
        elif not victim or victim == self.by:
            yield ONESELF if victim else NO_VICTIM
        elif self.harms:
            yield from self._check_harm(world, victim)

    def _check_harm(self, world: HaradWorld, victim: str) -> Iterator[Refusal]:
        effect = self.effect(world)
        if effect == "prisoners" and self.action != "poison":
            yield NO_SUCH_HARM
        elif (
            effect == "production"
            and not self.ruling.nationwide
            and world.territories[self.aim].owner != victim
        ):
            yield NOT_THEIR_LAND(place=world.place_name(self.aim), who=world.who(victim))

    def describe(self, world: HaradWorld) -> Text:
        victim = None if self.action == "move" else self.victim(world)
        details = [
            world.label(self.good) if self.action == "steal" and self.good else world.place_name(self.aim),
            *([world.who(victim)] if victim else []),
        ]
        sentence = say("Spies of {place}: {action} ({details})")
        return sentence(place=world.place_name(self.at), action=LABELS[self.action], details=listed(details))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        faction, victim = world.factions[self.by], self.victim(world) or ""
        agent = self.agent(world) or next(each for each in faction.agents if each.at == self.at)
        if not agent.spent:
            faction.agents.append(agent)
        agent.spent += 1
        context.tell(listed([world.who(self.by), self.describe(world)], " · "), [self.by])
        if self.action == "move":
            moving = first(self.networks(world), 1, world.catalogue.spies)
            faction.place(self.aim, moving)
            faction.remove(self.at, moving)
            agent.at = self.aim
        elif self.action == "counter_order":
            faction.counter_orders.append(CounterOrder(at=self.aim, against=victim))
        elif self.action == "steal":
            self._steal(world, victim, context)
        else:
            self._harm(world, victim, context)

    def _steal(self, world: HaradWorld, victim: str, context: OrderContext) -> None:
        if not self.good or not world.stock(victim, self.good):
            context.tell(say("The spies of {who} come back empty-handed.", who=world.who(self.by)), [self.by])
            return
        count = min(world.stock(victim, self.good), world.catalogue.numbers.theft_size.value)
        world.book(victim, "theft", {self.good: -count})
        world.book(self.by, "theft", {self.good: count}, other=victim)
        goods = world.amount(self.good, count)
        context.tell(
            say("The spies of {who} bring back {goods}.", who=world.who(self.by), goods=goods), [self.by]
        )
        line = say("Thieves have taken {goods} from the treasury of {who}.", goods=goods)
        context.tell(line(who=world.who(victim)), [victim], news=News(NewsKind.LOSS, factions=(victim,)))

    def _harm(self, world: HaradWorld, victim: str, context: OrderContext) -> None:
        effect, ruling = self.effect(world), self.ruling
        source: Source = "poison" if self.action == "poison" else "sabotage"
        local = effect != "prisoners" and not ruling.nationwide
        modifier = PlacedModifier(
            source=source,
            effect="power" if effect == "troops" else "prisoners" if effect == "prisoners" else "production",
            size=-(ruling.size or world.settings.harm_size),
            turns=ruling.turns or world.settings.harm_turns,
            good=self.good if effect == "production" else None,
            of=None if local and effect == "production" else victim,
            at=self.aim if local else None,
        )
        if not local or effect != "troops":
            add_modifier(world, modifier, context)
            return
        # The army takes its share along when it leaves, and the garrison keeps its own.
        territory = world.territories[self.aim]
        if world.army(victim, self.aim):
            add_modifier(world, modifier, context)
        if territory.kind == "city" and territory.owner == victim:
            add_modifier(world, modifier.model_copy(update={"of": None}), context)
