"""An attack with its orders, and the advance that may follow it."""

from collections.abc import Iterator, Sequence
from typing import Self

from pydantic import Field

from akeras.engine.dice import AssumedDice
from akeras.engine.odds import OddsShown, chance_as
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Square
from akeras.engine.text import Text, say, say_count

from .. import combat
from ..constants import ATTACK_TACTICS, CAVALRY, INFANTRY
from ..field import Obstacle, Unit
from ..labels import LABELS
from ..odds import Odds
from ..state import Opening
from ..world import EmpireWorld
from .base import (
    ALREADY_IN_EFFECT,
    ALREADY_SUPPORTED,
    NOT_ACTIVATED,
    Tactics,
    TurnOrder,
    check_repeats,
    foresee_roll,
    titles,
)

ALREADY_ATTACKED = Refusal("already_attacked", say("This unit has already attacked: {unit}."), waivable=True)
MARCHED_TOO_FAR = Refusal("marched_too_far", say("This unit moved too far to attack: {unit}."), waivable=True)
UNIT_FINISHED = Refusal("unit_finished", say("Its target fell back: this unit is finished for the turn."))
NO_ENEMY = Refusal("no_enemy", say("No enemy unit stands at {place}."))
NOT_AN_ATTACK_ORDER = Refusal("not_an_attack_order", say("“{order}” is a defence order."))
WRONG_TYPE = Refusal("wrong_type", say("“{order}” is only for this type of unit: {type}."))
NO_OPENING = Refusal("no_opening", say("This needs infantry or cavalry whose melee has just cleared a hex."))
OBSTACLES: dict[Obstacle, Refusal] = {
    "out_of_range": Refusal("out_of_range", say("The target is out of range."), waivable=True),
    "engaged": Refusal("engaged", say("A unit next to an enemy must aim at an adjacent one."), waivable=True),
    "no_line": Refusal("no_line", say("A unit or the terrain blocks the line."), waivable=True),
}
ONLY_FOR = {"grenadiers": INFANTRY, "carabiniers": CAVALRY}


def may_attack(unit: Unit) -> bool:
    status = unit.status
    if "activated" not in status or "finished" in status:
        return False
    return "may_pursue" in status or "spurred" in status or not ("attacked" in status or "winded" in status)


def has_pursuit(unit: Unit) -> bool:
    """Whether an advance would give the unit one more attack."""
    return unit.type == CAVALRY and "pursued" not in unit.status


def take_ground(world: EmpireWorld, side: str, opening: Opening, context: OrderContext) -> None:
    if not opening.advanced and has_pursuit(world.field.units[opening.origin]):
        world.factions[side].mark(opening.origin, "may_pursue")
    combat.advance(world, side, opening, context)


class Attack(TurnOrder):
    """An attack from a hex that the unit has just cleared includes the advance into that hex."""

    kind = "attack"
    title = say("Attack")
    phases = ("movement", "combat")

    origin: Square = Field(alias="from")
    to: Square
    tactic: Tactics = []

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        field, opening = world.field, world.table.opening
        for unit in filter(may_attack, field.of(by)):
            yield from (cls.make(by, {"from": unit.at, "to": enemy.at}) for enemy in field.targets(unit))
        if opening and (unit := field.units[opening.unit]).side == by and not may_attack(unit):
            tactic = [] if has_pursuit(unit) else ["breakthrough"]
            ahead = field.with_move(unit.at, opening.to)
            for enemy in ahead.targets(ahead.units[opening.to]):
                yield cls.make(by, {"from": opening.to, "to": enemy.at, "tactic": tactic})

    def places(self) -> tuple[str, ...]:
        return self.origin, self.to

    def _opening(self, world: EmpireWorld) -> Opening | None:
        """The cleared hex that this attack is made from, or None."""
        opening = world.table.opening
        if not opening or world.table.active != self.by:
            return None
        named = [opening.to, opening.unit] if "breakthrough" in self.tactic else [opening.to]
        return opening if self.origin in named else None

    def cards(self, world: EmpireWorld) -> Sequence[str]:
        opening = self._opening(world)
        return [*self.tactic, Advance.kind] if opening and not opening.advanced else self.tactic

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        field, opening = world.field, self._opening(world)
        if foreign := self.check_owned(world, opening.unit if opening else self.origin):
            yield from foreign
            return
        if opening:
            field = field.with_move(opening.unit, opening.to)
        unit = field.units[opening.to if opening else self.origin]
        yield from self._check_unit(world, unit, opening)
        if self.to not in field.units or field.units[self.to].side == self.by:
            yield NO_ENEMY(place=self.to)
        elif obstacle := field.obstacle(unit, self.to):
            yield OBSTACLES[obstacle]
        yield from check_repeats(world, self.tactic)
        for name in self.tactic:
            if name not in ATTACK_TACTICS:
                yield NOT_AN_ATTACK_ORDER(order=world.catalogue.card_title(name))
            elif ONLY_FOR.get(name, unit.type) != unit.type:
                yield WRONG_TYPE(order=world.catalogue.card_title(name), type=LABELS[ONLY_FOR[name]])
            elif name == "charge" and "charging" in unit.status:
                yield ALREADY_IN_EFFECT(order=world.catalogue.card_title(name))

    def _check_unit(self, world: EmpireWorld, unit: Unit, opening: Opening | None) -> Iterator[Refusal]:
        name = world.unit_name(opening.unit if opening else unit.at)
        if "activated" not in unit.status:
            yield NOT_ACTIVATED(unit=name)
        elif "finished" in unit.status:
            yield UNIT_FINISHED
        elif "breakthrough" in self.tactic:
            if not opening:
                yield NO_OPENING
        elif not may_attack(unit) and not (opening and has_pursuit(unit)):
            yield (ALREADY_ATTACKED if "attacked" in unit.status else MARCHED_TOO_FAR)(unit=name)

    def describe(self, world: EmpireWorld) -> Text:
        opening = self._opening(world)
        unit, target = world.unit_name(opening.unit if opening else self.origin), world.unit_name(self.to)
        if self.tactic:
            return say(
                "{unit} attacks {target}, with “{orders}”",
                unit=unit,
                target=target,
                orders=titles(world, self.tactic),
            )
        return say("{unit} attacks {target}", unit=unit, target=target)

    def odds(self, world: EmpireWorld) -> Odds | None:
        """The odds if the defender does not react. None when the attack is impossible."""
        if any(not refusal.waivable for refusal in self.check(world)):
            return None
        ahead, origin = self.about_to_roll(world)
        return combat.odds_of(ahead, origin, self.to, self._extra_dice(world))

    def about_to_roll(self, world: EmpireWorld) -> tuple[EmpireWorld, str]:
        """A copy of the world with the unit engaged, and the hex where it then stands."""
        ahead = world.clone()
        return ahead, self._engage(ahead, OrderContext(AssumedDice()))

    def waste_warning(self, world: EmpireWorld) -> Text | None:
        unit = None if self._opening(world) else world.field.units.get(self.origin)
        wasted = (
            "charge" in self.tactic
            and unit
            and world.field.is_supported(unit, world.field.units.get(self.to))
        )
        return ALREADY_SUPPORTED(order=world.catalogue.card_title("charge")) if wasted else None

    def warnings(self, world: EmpireWorld) -> Iterator[Text]:
        if waste_warning := self.waste_warning(world):
            yield waste_warning
        if odds := self.odds(world):
            yield _odds_in_a_sentence(odds, world.odds_shown)
            if odds.riposte:
                yield say_count(
                    "If it stands, the target ripostes with {n} die.",
                    "If it stands, the target ripostes with {n} dice.",
                    odds.riposte.dice,
                )

    def _extra_dice(self, world: EmpireWorld) -> int:
        return sum(world.catalogue.bonus(name) for name in self.tactic if name in ONLY_FOR)

    def _engage(self, world: EmpireWorld, context: OrderContext) -> str:
        """Marks the unit as having attacked, and returns the hex that it attacks from."""
        side, origin = world.factions[self.by], self.origin
        if opening := self._opening(world):
            take_ground(world, self.by, opening, context)
            origin = opening.to
        if (
            side.has(origin, "may_pursue")
            and not side.has(origin, "spurred")
            and "breakthrough" not in self.tactic
        ):
            side.mark(origin, "pursued")
        side.unmark(origin, "may_pursue", "spurred")
        side.mark(origin, "attacked")
        if "charge" in self.tactic:
            side.mark(origin, "charging")
        world.table.phase, world.table.opening = "combat", None
        world.table.activation_left = False
        return origin

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        origin = self._engage(world, context)
        context.tell(say("{sentence}.", sentence=self.model_copy(update={"origin": origin}).describe(world)))
        combat.open_combat(world, origin, self.to, self._extra_dice(world), context)
        context.surprise = True

    def apply_in_forecast(self, world: EmpireWorld, context: OrderContext) -> None:
        dice = self.first_dice(world)
        self._engage(world, context)
        foresee_roll(world, context, dice)


class Advance(TurnOrder):
    kind = "advance"
    title = say("Advance")
    phases = ("combat",)
    urgent = True

    @classmethod
    def current_step(cls, world: EmpireWorld, by: str) -> str:
        opening = world.table.opening
        return f"{world.moment}/{opening.origin}/{opening.to}" if opening and not opening.advanced else ""

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        if (opening := world.table.opening) and not opening.advanced and world.table.active == by:
            yield cls.make(by)

    def in_phase(self, world: EmpireWorld) -> bool:
        return super().in_phase(world) or world.table.opening is not None

    def needs_approval(self, world: EmpireWorld) -> bool:
        return world.settings.approve_battle_orders and super().needs_approval(world)

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if not world.table.opening or world.table.opening.advanced:
            yield NO_OPENING

    def describe(self, world: EmpireWorld) -> Text:
        opening = world.table.opening
        return say("Advance to {place}", place=opening.to) if opening else self.title

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        assert world.table.opening
        take_ground(world, self.by, world.table.opening, context)


def _odds_in_a_sentence(odds: Odds, shown: OddsShown) -> Text:
    dice, harm = odds.attack.dice, odds.defender
    sentence = {
        "exact": say_count(
            "{n} die: {hurt} to cause a loss, {destroyed} to destroy.",
            "{n} dice: {hurt} to cause a loss, {destroyed} to destroy.",
            dice,
        ),
        "words": say_count(
            "{n} die: a loss {hurt}, destruction {destroyed}.",
            "{n} dice: a loss {hurt}, destruction {destroyed}.",
            dice,
        ),
        "withheld": say_count("It rolls {n} die.", "It rolls {n} dice.", dice),
    }[shown]
    return sentence(hurt=chance_as(shown, harm.hurt), destroyed=chance_as(shown, harm.destroyed))
