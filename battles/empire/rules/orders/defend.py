"""The answers of the side under attack: its defence orders, a roll taken as it fell, and a retreat."""

from collections.abc import Iterator
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Square
from akeras.engine.text import Text, listed, say

from .. import combat
from ..constants import DEFENCE_TACTICS, Status
from ..labels import LABELS
from ..odds import Odds
from ..state import Combat
from ..turns import displace
from ..world import EmpireWorld
from .base import ALREADY_IN_EFFECT, ALREADY_SUPPORTED, Answer, Tactics, check_repeats, titles

NOT_A_DEFENCE_ORDER = Refusal("not_a_defence_order", say("“{order}” is an attack order, never a riposte's."))
DICE_ROLLED = Refusal("dice_rolled", say("The dice are rolled: it is too late for a defence order."))
NO_RIPOSTE = Refusal("no_riposte", say("Only a supported unit next to its attacker can riposte."))
AMBUSH_IN_RETREAT = Refusal("ambush_in_retreat", say("A unit that falls back lays no ambush."))
NOWHERE_TO_GO = Refusal("nowhere_to_go", say("The unit has no free hex toward its table edge."))
WRONG_REFUGE = Refusal("wrong_refuge", say("The unit must end on one of these hexes: {places}."))
LEAVES: dict[str, Status] = {"sacrifice": "sacrificed", "hold": "holding"}


def combat_under_way(world: EmpireWorld) -> Combat:
    assert world.table.combat
    return world.table.combat


class Defend(Answer):
    """With no tactic it declines to react: before the roll, or to a roll that a general could soften."""

    kind = "defend"
    title = say("Answer the attack")
    stages = ("defence", "example")

    tactic: Tactics = []
    to: Square | None = None

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        fight = world.table.combat
        if not fight or fight.stage not in cls.stages or not world.is_up(by):
            return
        yield cls.make(by)
        if fight.stage == "defence":
            field = world.field
            yield from (cls.make(by, tactic=name) for name in DEFENCE_TACTICS if name != "fall_back")
            refuges = [{"to": place} for place in field.fall_backs(field.units[fight.to])]
            yield from (cls.make(by, refuge, tactic="fall_back") for refuge in refuges or [{}])

    def cost(self, world: EmpireWorld) -> int:
        return sum(world.figures.cost(name) for name in self.tactic)

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        fight, field = combat_under_way(world), world.field
        if self.tactic and fight.stage != "defence":
            yield DICE_ROLLED
            return
        defender = field.units[fight.to]
        yield from check_repeats(self.tactic)
        for name in self.tactic:
            if name not in DEFENCE_TACTICS:
                yield NOT_A_DEFENCE_ORDER(order=LABELS[name])
            elif LEAVES.get(name) in defender.status:
                yield ALREADY_IN_EFFECT(order=LABELS[name])
        if "fall_back" in self.tactic and self.to not in (refuges := field.fall_backs(defender)):
            yield WRONG_REFUGE(places=listed(sorted(refuges))) if refuges else NOWHERE_TO_GO
        if "ambush" in self.tactic:
            braced = defender.given("holding") if "hold" in self.tactic else defender
            if "fall_back" in self.tactic:
                yield AMBUSH_IN_RETREAT
            elif not field.may_riposte(braced, field.units[fight.origin]):
                yield NO_RIPOSTE

    def describe(self, world: EmpireWorld) -> Text:
        fight = world.table.combat
        if self.tactic:
            return say("Defend: {orders}", orders=titles(self.tactic))
        return say("Take the roll") if fight and fight.stage == "example" else say("Receive the attack")

    def waste(self, world: EmpireWorld) -> Text | None:
        fight, field = world.table.combat, world.field
        wasted = "hold" in self.tactic and fight and field.is_supported(field.units[fight.to], defending=True)
        return ALREADY_SUPPORTED(order=LABELS["hold"]) if wasted else None

    def warnings(self, world: EmpireWorld) -> Iterator[Text]:
        if waste := self.waste(world):
            yield waste

    def odds(self, world: EmpireWorld) -> Odds | None:
        """None when these orders leave nothing to roll."""
        fight = world.table.combat
        if not fight or fight.stage != "defence" or "fall_back" in self.tactic:
            return None
        ambush = "ambush" in self.tactic
        return combat.odds_of(self.braced(world), fight.origin, fight.to, fight.extra_dice, ambush)

    def braced(self, world: EmpireWorld) -> EmpireWorld:
        """A copy of the world in which these orders are in effect."""
        ahead = world.clone()
        self._brace(ahead, combat_under_way(ahead))
        return ahead

    def _brace(self, world: EmpireWorld, fight: Combat) -> None:
        if statuses := [LEAVES[name] for name in self.tactic if name in LEAVES]:
            world.factions[self.by].mark(fight.to, *statuses)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        fight = combat_under_way(world)
        if fight.stage == "example":
            combat.take_roll(world, fight, context)
            return
        if self.tactic:
            context.tell(
                say("{who} gives the order “{order}”.", who=world.who(self.by), order=titles(self.tactic))
            )
        self._brace(world, fight)
        if "fall_back" in self.tactic and self.to:
            context.tell(say("{unit} falls back to {place}.", unit=world.unit_name(fight.to), place=self.to))
            displace(world, self.by, fight.to, self.to)
            world.factions[world.enemy_of(self.by)].mark(fight.origin, "finished")
            world.table.combat = None
        else:
            combat.roll(world, fight, "ambush" if "ambush" in self.tactic else "attack", context)


class Retreat(Answer):
    """Where flags drive a unit, when there is more than one hex to choose from."""

    kind = "retreat"
    title = say("Choose the retreat")
    stages = ("retreat",)

    to: Square

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        fight = world.table.combat
        if fight and fight.stage in cls.stages and world.is_up(by):
            yield from (cls.make(by, to=place) for place in combat.refuges_of(world, fight))

    def places(self) -> tuple[str, ...]:
        return (self.to,)

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if self.to not in (refuges := combat.refuges_of(world, combat_under_way(world))):
            yield WRONG_REFUGE(places=listed(refuges))

    def describe(self, world: EmpireWorld) -> Text:
        return say("Retreat to {place}", place=self.to)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        combat.retreat(world, combat_under_way(world), self.to, context)
