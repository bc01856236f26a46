"""A side retreats instead of fighting."""

from collections.abc import Collection, Iterator
from typing import Self

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Place
from akeras.engine.text import Text, say

from ..battle_sides import caught_side, forces_of, has_garrison
from ..counts import only
from ..war.retreat import Retreat, exits, flee, plan_retreats
from ..war.start import open_battles
from ..world import HaradWorld
from .base import GENERAL, HaradOrder

NO_BATTLE = Refusal("no_battle", say("There is no battle at {place}."))
NOT_IN_BATTLE = Refusal("not_in_battle", say("{who} has no part in this battle."))
NOT_SETUP = Refusal("not_setup", say("A battle can be declined only during the set-up."), waivable=True)
GARRISON_STAYS = Refusal("garrison_stays", say("A garrison always defends its city."))
CAUGHT = Refusal("caught", say("A side caught by surprise or ambush must fight."), waivable=True)
NO_WAY_BACK = Refusal(
    "no_way_back", say("The way back is closed: an enemy's city, a closed territory, or no room aboard.")
)
NO_WAY_OUT = Refusal(
    "no_way_out",
    say("Choose an adjacent territory that the troop can enter, and that no enemy holds."),
)


class Decline(HaradOrder):
    """A side's leader takes its allies along. An ally leaves alone, and the battle goes on."""

    kind = "decline"
    title = say("Decline the battle")
    roles = GENERAL
    urgent = True

    at: Place
    to: Place | None = None

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for place, battle in world.battles.items():
            if by in battle.parties:
                plain = cls.make(by, at=place)
                ways = exits(world, place, by, forces_of(world, place, battle, by))
                owners = {to: world.territories[to].owner for to in ways}
                ways.sort(key=lambda to: (owners[to] != by, owners[to] not in world.side_of(by)))
                if ways and any(refusal.code == NO_WAY_OUT.code for refusal in plain.check(world)):
                    yield from (cls.make(by, at=place, to=to) for to in ways)
                else:
                    yield plain

    def due(self, world: HaradWorld, closed: Collection[int]) -> int | None:
        return world.moment

    @classmethod
    def current_step(cls, world: HaradWorld, by: str) -> str:
        engaged = any(by in battle.parties for battle in world.battles.values())
        return f"{world.turn}/{world.table.phase}" if engaged else ""

    def step(self, world: HaradWorld) -> str:
        battle = world.battles.get(self.at)
        return self.current_step(world, self.by) if battle and self.by in battle.parties else ""

    def places(self) -> tuple[str, ...]:
        return (self.at, self.to) if self.to else (self.at,)

    def leaving(self, world: HaradWorld) -> dict[str, list[Retreat]]:
        battle = world.battles[self.at]
        keys = [self.by] if self.by in battle.allies else battle.side(battle.side_of(self.by))
        return {key: plan_retreats(world, self.at, battle, key, self.to) for key in keys}

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not (battle := world.battles.get(self.at)):
            yield NO_BATTLE(place=world.place_name(self.at))
            return
        if self.by not in battle.parties:
            yield NOT_IN_BATTLE(who=world.who(self.by))
            return
        side, leaving = battle.side_of(self.by), self.leaving(world)
        if world.table.phase != "setup":
            yield NOT_SETUP
        if caught_side(battle) == side and not world.settings.caught_may_decline:
            yield CAUGHT
        # Allies' scouts are unseen, so they hold nobody back.
        stuck = [
            each
            for key in leaving
            for each in leaving[key]
            if not each.to and (key == self.by or only(each.units, world.catalogue.fighters))
        ]
        if has_garrison(world, self.at, battle, side) and world.territories[self.at].owner in leaving:
            yield GARRISON_STAYS
        elif side == "attacker" and any(each.returning for each in stuck):
            yield NO_WAY_BACK
        elif stuck or (side == "defender" and not self.to):
            yield NO_WAY_OUT

    def describe(self, world: HaradWorld) -> Text:
        if self.to:
            return say("Decline the battle: {way}", way=world.place_names(self.places(), " → "))
        return say("Decline the battle at {place}", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        leaving = self.leaving(world)
        for key, parts in leaving.items():
            flee(world, self.at, key, [part for part in parts if part.to])
        context.tell(
            say(
                "{who} declines the battle at {place}.",
                who=world.who_all(leaving),
                place=world.place_name(self.at),
            ),
            news=News.between(NewsKind.RETREAT, self.at, leaving, []),
        )
        if not world.battles[self.at].allies.pop(self.by, None):
            del world.battles[self.at]
        open_battles(world, context)
