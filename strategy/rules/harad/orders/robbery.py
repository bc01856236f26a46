"""The ORGA has a caravan robbed."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from akeras.engine.acts import Act
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey, Key, Widget
from akeras.engine.text import Text, say

from ..state import Caravan, Units, Wares
from ..tallies import minus, summed, times
from ..world import HaradWorld
from .base import OrgaOrder

NO_CARAVAN = Refusal("no_caravan", say("There is no such caravan on the road."))
NOT_CARRIED = Refusal("not_carried", say("The caravan has only {load}."))


class RobCaravan(OrgaOrder):
    kind = "rob_caravan"
    title = say("Rob the caravan")

    caravan: Annotated[Key, Widget("hidden")] | None = None  # needless when there is only one
    # With neither, everything is taken.
    outward: Wares | None = None
    homeward: Wares | None = None
    escort_losses: Units = {}
    robber: FactionKey | None = Field(default=None, alias="for")

    def target(self, world: HaradWorld) -> Caravan | None:
        found = [caravan for key, caravan in world.caravans.items() if self.caravan in (None, key)]
        return found[0] if len(found) == 1 else None

    def loot(self, caravan: Caravan) -> tuple[Wares, Wares]:
        if self.outward is None and self.homeward is None:
            return caravan.give, caravan.get
        return self.outward or {}, self.homeward or {}

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not (caravan := self.target(world)):
            yield NO_CARAVAN
            return
        for taken, load in zip(self.loot(caravan), (caravan.give, caravan.get), strict=True):
            if minus(taken, load):
                yield NOT_CARRIED(load=world.amounts(load))
        if minus(self.escort_losses, guards := caravan.escort.units if caravan.escort else {}):
            yield NOT_CARRIED(load=world.amounts(guards))

    def describe(self, world: HaradWorld) -> Text:
        return self.title

    def perform(self, world: HaradWorld, act: Act) -> None:
        if not (caravan := self.target(world)):
            return
        outward, homeward = self.loot(caravan)
        caravan.give, caravan.get = minus(caravan.give, outward), minus(caravan.get, homeward)
        loot = summed([outward, homeward])
        line = say("The caravan between {who} and {other} is robbed of {goods}.", goods=world.amounts(loot))
        act.tell(line(who=world.who(caravan.sender), other=world.who(caravan.to)), caravan.parties)
        if (escort := caravan.escort) and self.escort_losses:
            escort.units = minus(escort.units, self.escort_losses)
            caravan.escort = escort if escort.units else None
            world.book(caravan.sender, "robbery", times(self.escort_losses, -1), at=escort.at)
            act.tell(
                say("The escort loses {units}.", units=world.amounts(self.escort_losses)), [caravan.sender]
            )
        if self.robber:
            world.book(self.robber, "robbery", loot)
            line = say("{who} takes {goods} from a caravan.", who=world.who(self.robber))
            act.tell(line(goods=world.amounts(loot)), [self.robber])
