"""The deployment orders, given before the first turn."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Square
from akeras.engine.text import Text, say

from ..field import Field as Battlefield
from ..labels import LABELS
from ..turns import begin_turn
from ..world import EmpireWorld
from .base import WRONG_PHASE, EmpireOrder
from .move import HEX_TAKEN, TERRAIN_CLOSED

ALREADY_READY = Refusal("already_ready", say("{who} has finished deploying."))
OUTSIDE_ZONE = Refusal(
    "outside_zone", say("An army deploys on the first {rows} rows from its edge."), waivable=True
)
NO_ARMY = Refusal("no_army", say("{who} has no unit on the board."))


def deployment_zone(world: EmpireWorld, by: str) -> list[str]:
    board, edge, rows = world.places, world.factions[by].edge, world.numbers.deployment_rows.value
    free = board.passable - {unit.at for unit in world.field.against(by)}
    return [place for place in board.terrain if place in free and board.rows_from(edge, place) < rows]


def closed_hex(field: Battlefield, origin: str, to: str) -> str | None:
    """The hex, if any, that the unit or the friend that it swaps with cannot enter."""
    for start, end in ((origin, to), (to, origin)):
        if start in field.units and not field.admits(field.units[start], end):
            return end
    return None


class DeploymentOrder(EmpireOrder):
    def check_moment(self, world: EmpireWorld) -> Iterator[Refusal]:
        if world.table.phase != "deployment":
            yield WRONG_PHASE(phases=LABELS["deployment"])
        elif not world.is_up(self.by):
            yield ALREADY_READY(who=world.who(self.by))


class Deploy(DeploymentOrder):
    """Moves a unit within the deployment zone. On a friend's hex, the two units swap."""

    kind = "deploy"
    title = say("Deploy a unit")

    origin: Square = Field(alias="from")
    to: Square

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        if world.table.phase == "deployment":
            zone = deployment_zone(world, by)
            for origin in world.factions[by].units:
                yield from (cls.make(by, {"from": origin, "to": place}) for place in zone if place != origin)

    def places(self) -> tuple[str, ...]:
        return self.origin, self.to

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        yield from self.check_owned(world, self.origin)
        if self.to == self.origin or self.to in world.factions[world.enemy_of(self.by)].units:
            yield HEX_TAKEN(place=self.to)
        elif closed := closed_hex(world.field, self.origin, self.to):
            yield TERRAIN_CLOSED(terrain=world.field.terrain(closed).title)
        elif self.to not in deployment_zone(world, self.by):
            yield OUTSIDE_ZONE(rows=world.numbers.deployment_rows.value)

    def describe(self, world: EmpireWorld) -> Text:
        return say("{unit} deploys at {place}", unit=world.unit_name(self.origin), place=self.to)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        context.tell(say("{sentence}.", sentence=self.describe(world)))
        world.factions[self.by].relocate({self.origin: self.to, self.to: self.origin})


class Ready(DeploymentOrder):
    kind = "ready"
    title = say("Finish deploying")
    closes_turn = True

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        yield cls.make(by)

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if not world.factions[self.by].units:
            yield NO_ARMY(who=world.who(self.by))

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        world.factions[self.by].ready = True
        context.tell(say("{who} is ready.", who=world.who(self.by)))
        if all(side.ready for side in world.factions.values()):
            for side in world.factions.values():
                side.ready, side.breaks_at = False, world.breaking_point(side)
            begin_turn(world, world.table.first or self.by)
            context.tell(
                say("The battle begins."), news=News(NewsKind.BATTLE, factions=tuple(sorted(world.factions)))
            )
