"""War, peace, alliance, and the right to sail through a city."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey
from akeras.engine.text import Text, say

from ..consequences import follow_changes
from ..labels import LABELS
from ..state import Treaty
from ..world import HaradWorld
from .base import CHIEF, ONESELF, OrgaOrder, PlanningOrder, others

Relation = Literal[Treaty, "war"]

SAME_RELATION = Refusal("same_relation", say("This is already how things stand with {who}."))
ALREADY_PROPOSED = Refusal("already_proposed", say("It is for {who} to send the same treaty."))
PASSAGE_UNCHANGED = Refusal("passage_unchanged", say("This is already how things stand with {who}."))

_NEWS: dict[Relation, Text] = {
    "war": say("{who} declares war on {other}."),
    "allied": say("{who} and {other} are now allies."),
    "neutral": say("{who} and {other} are now at peace, and not allied."),
}


def relation_of(world: HaradWorld, one: str, other: str) -> Relation:
    return (
        "war" if world.at_war(one, other) else "allied" if other in world.factions[one].allies else "neutral"
    )


def check_change(world: HaradWorld, one: str, other: str, relation: Relation) -> Iterator[Refusal]:
    if one == other:
        yield ONESELF
    elif relation_of(world, one, other) == relation:
        yield SAME_RELATION(who=world.who(other))


def set_relation(world: HaradWorld, one: str, other: str, relation: Relation, context: OrderContext) -> None:
    before = world.clone()
    for key, partner in ((one, other), (other, one)):
        faction = world.factions[key]
        faction.allies = _with(faction.allies, partner, relation == "allied")
        faction.enemies = _with(faction.enemies, partner, relation == "war")
        faction.proposals.pop(partner, None)
        if relation == "war":
            faction.passage = _with(faction.passage, partner, False)
            faction.toll_free = _with(faction.toll_free, partner, False)
    calm = NewsKind.PEACE if before.at_war(one, other) else NewsKind.BREACH
    kind = {"war": NewsKind.WAR, "allied": NewsKind.ALLIANCE}.get(relation, calm)
    line = _NEWS[relation](who=world.who(one), other=world.who(other))
    context.tell(line, news=News(kind, factions=(one, other)))
    follow_changes(world, before, context)


def _with(keys: list[str], key: str, kept: bool) -> list[str]:
    return sorted({*keys, key} if kept else set(keys) - {key})


class DeclareWar(PlanningOrder):
    kind = "declare_war"
    title = say("Declare war")
    roles = CHIEF

    against: FactionKey

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        return (cls.make(by, against=key) for key in others(world, by) if not world.at_war(by, key))

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        return check_change(world, self.by, self.against, "war")

    def warnings(self, world: HaradWorld) -> Iterator[Text]:
        if self.against in world.factions[self.by].allies:
            yield say("This ends the alliance.")

    def describe(self, world: HaradWorld) -> Text:
        return say("Declare war on {who}", who=world.who(self.against))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        set_relation(world, self.by, self.against, "war", context)


class SignTreaty(PlanningOrder):
    kind = "treaty"
    title = say("Treaty")
    roles = CHIEF
    secret = True

    partner: FactionKey = Field(alias="with")
    relation: Treaty

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for key in others(world, by):
            changes = (each for each in ("allied", "neutral") if each != relation_of(world, by, key))
            yield from (cls.make(by, {"with": key, "relation": relation}) for relation in changes)

    def is_answer(self, world: HaradWorld) -> bool:
        return world.factions[self.partner].proposals.get(self.by) == self.relation

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from check_change(world, self.by, self.partner, self.relation)
        if world.factions[self.by].proposals.get(self.partner) == self.relation:
            yield ALREADY_PROPOSED(who=world.who(self.partner))

    def warnings(self, world: HaradWorld) -> Iterator[Text]:
        if self.relation == "neutral" and self.partner in world.factions[self.by].allies:
            yield say("This ends the alliance.")

    def describe(self, world: HaradWorld) -> Text:
        sentence = (
            say("Sign with {who}: {relation}")
            if self.is_answer(world)
            else say("Propose to {who}: {relation}")
        )
        return sentence(who=world.who(self.partner), relation=LABELS[self.relation])

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        if self.is_answer(world):
            set_relation(world, self.partner, self.by, self.relation, context)
            return
        world.factions[self.by].proposals[self.partner] = self.relation
        line = say("{who} proposes to {other}: {relation}.", relation=LABELS[self.relation])
        context.tell(line(who=world.who(self.by), other=world.who(self.partner)), [self.by, self.partner])


class SetRelation(OrgaOrder):
    kind = "set_relation"
    title = say("Set a relation")

    faction: FactionKey
    partner: FactionKey = Field(alias="with")
    relation: Relation

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        return check_change(world, self.faction, self.partner, self.relation)

    def describe(self, world: HaradWorld) -> Text:
        return _NEWS[self.relation](who=world.who(self.faction), other=world.who(self.partner))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        set_relation(world, self.faction, self.partner, self.relation, context)


class GrantPassage(PlanningOrder):
    """Holds until it is withdrawn, or war breaks out."""

    kind = "grant_passage"
    title = say("Right of passage")
    roles = CHIEF
    secret = True

    to: FactionKey
    revoke: bool = False

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        if any(
            each.through and world.territories[each.through].owner == by
            for each in world.territories.values()
        ):
            granted = world.factions[by].passage
            yield from (cls.make(by, to=key, revoke=key in granted) for key in others(world, by))

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.to == self.by:
            yield ONESELF
        elif (self.to in world.factions[self.by].passage) != self.revoke:
            yield PASSAGE_UNCHANGED(who=world.who(self.to))

    def describe(self, world: HaradWorld) -> Text:
        if self.revoke:
            return say("Close the river to the galleys of {who}", who=world.who(self.to))
        return say("Open the river to the galleys of {who}", who=world.who(self.to))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        faction = world.factions[self.by]
        faction.passage = _with(faction.passage, self.to, not self.revoke)
        line = (
            say("{who} closes the river to the galleys of {other}.")
            if self.revoke
            else say("{who} opens the river to the galleys of {other}.")
        )
        context.tell(line(who=world.who(self.by), other=world.who(self.to)), [self.by, self.to])
