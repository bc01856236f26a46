"""The defender's orders: defence tactics, accepting a roll, and choosing a retreat."""

from collections.abc import Iterator, Sequence
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Square
from akeras.engine.text import Text, listed, say

from .. import combat
from ..constants import DEFENCE_TACTICS, Status
from ..odds import Odds
from ..state import Combat
from ..turns import move_unit
from ..world import EmpireWorld
from .base import ALREADY_IN_EFFECT, ALREADY_SUPPORTED, Answer, Tactics, check_repeats, titles

NOT_A_DEFENCE_ORDER = Refusal("not_a_defence_order", say("“{order}” is an attack order, never a riposte's."))
DICE_ROLLED = Refusal("dice_rolled", say("The dice are rolled: it is too late for a defence order."))
NO_RIPOSTE = Refusal("no_riposte", say("Only a supported unit next to its attacker can riposte."))
AMBUSH_IN_RETREAT = Refusal("ambush_in_retreat", say("A unit that falls back lays no ambush."))
NOWHERE_TO_GO = Refusal("nowhere_to_go", say("The unit has no free hex toward its table edge."))
WRONG_REFUGE = Refusal("wrong_refuge", say("The unit must end on one of these hexes: {places}."))
TACTIC_STATUS: dict[str, Status] = {"sacrifice": "sacrificed", "hold": "holding"}


def combat_under_way(world: EmpireWorld) -> Combat:
    assert world.table.combat
    return world.table.combat


class Defend(Answer):
    """With no tactic, the defender accepts the attack, or the roll just made."""

    kind = "defend"
    title = say("Answer the attack")
    stages = ("defence", "example")

    tactic: Tactics = []
    to: Square | None = None

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        current_combat = world.table.combat
        if not current_combat or current_combat.stage not in cls.stages or not world.is_up(by):
            return
        yield cls.make(by)
        if current_combat.stage == "defence":
            field = world.field
            yield from (cls.make(by, tactic=name) for name in DEFENCE_TACTICS if name != "fall_back")
            hexes = [{"to": place} for place in field.fall_backs(field.units[current_combat.to])]
            yield from (cls.make(by, destination, tactic="fall_back") for destination in hexes or [{}])

    def cards(self, world: EmpireWorld) -> Sequence[str]:
        return self.tactic

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        current_combat, field = combat_under_way(world), world.field
        if self.tactic and current_combat.stage != "defence":
            yield DICE_ROLLED
            return
        defender = field.units[current_combat.to]
        yield from check_repeats(world, self.tactic)
        for name in self.tactic:
            if name not in DEFENCE_TACTICS:
                yield NOT_A_DEFENCE_ORDER(order=world.catalogue.card_title(name))
            elif TACTIC_STATUS.get(name) in defender.status:
                yield ALREADY_IN_EFFECT(order=world.catalogue.card_title(name))
        if "fall_back" in self.tactic and self.to not in (hexes := field.fall_backs(defender)):
            yield WRONG_REFUGE(places=listed(sorted(hexes))) if hexes else NOWHERE_TO_GO
        if "ambush" in self.tactic:
            prepared = defender.with_status("holding") if "hold" in self.tactic else defender
            if "fall_back" in self.tactic:
                yield AMBUSH_IN_RETREAT
            elif not field.may_riposte(prepared, field.units[current_combat.origin]):
                yield NO_RIPOSTE

    def describe(self, world: EmpireWorld) -> Text:
        current_combat = world.table.combat
        if self.tactic:
            return say("Defend: {orders}", orders=titles(world, self.tactic))
        return (
            say("Take the roll")
            if current_combat and current_combat.stage == "example"
            else say("Receive the attack")
        )

    def waste_warning(self, world: EmpireWorld) -> Text | None:
        current_combat, field = world.table.combat, world.field
        wasted = (
            "hold" in self.tactic
            and current_combat
            and field.is_supported(
                field.units[current_combat.to], field.units[current_combat.origin], defending=True
            )
        )
        return ALREADY_SUPPORTED(order=world.catalogue.card_title("hold")) if wasted else None

    def warnings(self, world: EmpireWorld) -> Iterator[Text]:
        if waste_warning := self.waste_warning(world):
            yield waste_warning

    def odds(self, world: EmpireWorld) -> Odds | None:
        """The odds with these tactics, or None when there will be no roll."""
        current_combat = world.table.combat
        if not current_combat or current_combat.stage != "defence" or "fall_back" in self.tactic:
            return None
        ambush = "ambush" in self.tactic
        return combat.odds_of(
            self.prepared(world), current_combat.origin, current_combat.to, current_combat.extra_dice, ambush
        )

    def prepared(self, world: EmpireWorld) -> EmpireWorld:
        """A copy of the world in which these orders are in effect."""
        ahead = world.clone()
        self._set_statuses(ahead, combat_under_way(ahead))
        return ahead

    def _set_statuses(self, world: EmpireWorld, current_combat: Combat) -> None:
        if statuses := [TACTIC_STATUS[name] for name in self.tactic if name in TACTIC_STATUS]:
            world.factions[self.by].mark(current_combat.to, *statuses)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        current_combat = combat_under_way(world)
        if current_combat.stage == "example":
            combat.apply_roll(world, current_combat, context)
            return
        if self.tactic:
            context.tell(
                say(
                    "{who} gives the order “{order}”.",
                    who=world.who(self.by),
                    order=titles(world, self.tactic),
                )
            )
        self._set_statuses(world, current_combat)
        if "fall_back" in self.tactic and self.to:
            context.tell(
                say("{unit} falls back to {place}.", unit=world.unit_name(current_combat.to), place=self.to)
            )
            move_unit(world, self.by, current_combat.to, self.to)
            world.factions[world.enemy_of(self.by)].mark(current_combat.origin, "finished")
            world.table.combat = None
        else:
            combat.roll(world, current_combat, "ambush" if "ambush" in self.tactic else "attack", context)


class Retreat(Answer):
    """Chooses where a unit that is driven back goes, when there is more than one hex."""

    kind = "retreat"
    title = say("Choose the retreat")
    stages = ("retreat",)

    to: Square

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        current_combat = world.table.combat
        if current_combat and current_combat.stage in cls.stages and world.is_up(by):
            yield from (cls.make(by, to=place) for place in combat.retreat_hexes(world, current_combat))

    def places(self) -> tuple[str, ...]:
        return (self.to,)

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if self.to not in (hexes := combat.retreat_hexes(world, combat_under_way(world))):
            yield WRONG_REFUGE(places=listed(hexes))

    def describe(self, world: EmpireWorld) -> Text:
        return say("Retreat to {place}", place=self.to)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        combat.retreat(world, combat_under_way(world), self.to, context)
