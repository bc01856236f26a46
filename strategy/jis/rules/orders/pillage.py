"""After the fighting: the loot, and the partners' shares of the losses."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Self

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import ONLY_THE_ORGA, OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Counts, FactionKey, add
from akeras.engine.text import Text, listed, say

from ..labels import patrols
from ..state import Goods
from ..war.battle_context import BattleContext
from ..war.resolution import close_battle
from ..world import JisWorld
from .fight import BattleOrder, step_of

NOT_LOOT = Refusal("not_loot", say("Pillage does not give this: {good}."), waivable=True)
TOO_MUCH_LOOT = Refusal("too_much_loot", say("At most {due} in all of: {goods}."), waivable=True)
NOT_A_PARTNER = Refusal("not_a_partner", say("{who} did not attack in this battle."))
NOT_JOINT = Refusal("not_joint", say("Only the partners of a joint war share their losses."))
UNEVEN = Refusal(
    "uneven_contingents",
    say("The contingents had different modifiers: losses stay where they fell."),
    waivable=True,
)
WRONG_TOTAL = Refusal("wrong_total", say("The shares must add up to the {patrols} lost."))
MORE_THAN_ENGAGED = Refusal("more_than_engaged", say("{who} engaged only {patrols}."))


def loot_due(battle_context: BattleContext) -> list[tuple[list[str], int]]:
    """Each group of goods, and how many of them may be taken in all."""
    numbers = battle_context.world.catalogue.numbers
    lots = [
        (numbers.wall_loot.value, numbers.loot_per_wall.value * battle_context.battle.razed),
        (numbers.patrol_loot.value, numbers.loot_per_patrol.value * battle_context.patrols_destroyed),
    ]
    return [(goods, due) for goods, due in lots if goods]


def default_loot(battle_context: BattleContext) -> Counter[str]:
    return sum((Counter({goods[0]: due}) for goods, due in loot_due(battle_context)), Counter[str]())


def _limits(lots: Sequence[tuple[list[str], int]]) -> list[tuple[list[str], int]]:
    """The most that may be taken of each set of goods. A good of both lots may come from either."""
    every = list(dict.fromkeys(good for goods, _ in lots for good in goods))
    shared = [good for good in every if sum(good in goods for goods, _ in lots) > 1]
    own = [([good for good in goods if good not in shared], due) for goods, due in lots]
    return [*own, (every, sum(due for _, due in lots))] if shared else own


def _check_partners(battle_context: BattleContext, factions: Iterable[str]) -> Iterator[Refusal]:
    return (
        NOT_A_PARTNER(who=battle_context.world.who(key))
        for key in factions
        if key not in battle_context.battle.attackers
    )


def _ended_battle_led_by(world: JisWorld, faction: str) -> BattleContext | None:
    ended = () if world.battles else world.aftermath.items()
    return next(
        (BattleContext(world, at, battle) for at, battle in ended if battle.attacker == faction), None
    )


def survivors_at(battle_context: BattleContext) -> str:
    battle = battle_context.battle
    return battle.retreat_to if battle.retreat_to and battle.outcome == "retreat" else battle_context.at


class Pillage(BattleOrder):
    kind = "pillage"
    title = say("Pillage")
    side = "attacker"
    stages = ("pillage",)

    take: Goods = {}
    shares: dict[FactionKey, Goods] = {}

    @classmethod
    def options(cls, battle_context: BattleContext, by: str) -> Iterator[dict[str, object]]:
        yield {"take": dict(default_loot(battle_context))}

    def check_battle(self, battle_context: BattleContext) -> Iterator[Refusal]:
        yield from _check_partners(battle_context, self.shares)
        total = sum(self._shares().values(), Counter[str]())
        world, lots = battle_context.world, loot_due(battle_context)
        loot = {good for goods, _ in lots for good in goods}
        yield from (NOT_LOOT(good=world.label(good)) for good in total if good not in loot)
        for goods, due in _limits(lots):
            if sum(total[good] for good in goods) > due:
                yield TOO_MUCH_LOOT(due=due, goods=listed(map(world.label, goods)))

    def describe(self, world: JisWorld) -> Text:
        total = sum(self._shares().values(), Counter[str]())
        return say("Pillage: {goods}", goods=world.amounts(total)) if total else say("Pillage nothing")

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        world = battle_context.world
        raid = News.between(NewsKind.RAID, battle_context.at, [self.by], battle_context.battle.opponents)
        context.tell(
            say("{who} pillages the field.", who=world.who(self.by)), battle_context.witnesses, news=raid
        )
        for key, goods in self._shares().items():
            for good, count in goods.items():
                world.adjust(key, good, count)
            words = {"who": world.who(key), "goods": world.amounts(goods)}
            context.tell(say("{who} takes {goods}.", **words), {key, self.by})
            # It skips the queue, where the ORGA reads what to hand over.
            if any(map(world.is_prop, goods)):
                context.tell(say("Hand over to {who}: {goods}.", **words), ONLY_THE_ORGA)
        close_battle(battle_context, "victory", context)

    def _shares(self) -> Mapping[str, Counter[str]]:
        shares = {key: Counter(goods) for key, goods in self.shares.items()}
        shares[self.by] = shares.get(self.by, Counter()) + Counter(self.take)
        return {key: goods for key, goods in shares.items() if goods}


class ShareLosses(BattleOrder):
    """Shares a joint attack's losses. It stays possible after the battle, until the next action."""

    kind = "share_losses"
    title = say("Share the losses")
    side = "attacker"
    stages = ("pillage", "retreat")

    losses: Counts[FactionKey]

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        if ended := _ended_battle_led_by(world, by):
            return (cls.make(by, arguments) for arguments in cls.options(ended, by))
        return super().choices(world, by)

    @classmethod
    def current_step(cls, world: JisWorld, by: str) -> str:
        ended = _ended_battle_led_by(world, by)
        return step_of(ended) if ended else super().current_step(world, by)

    def battle_context(self, world: JisWorld) -> BattleContext:
        return _ended_battle_led_by(world, self.by) or super().battle_context(world)

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        return iter(()) if _ended_battle_led_by(world, self.by) else super().check_turn(world)

    @classmethod
    def options(cls, battle_context: BattleContext, by: str) -> Iterator[dict[str, object]]:
        lost = {key: battle_context.battle.lost.get(key, 0) for key in battle_context.battle.attackers}
        if battle_context.battle.partners and any(lost.values()):
            yield {"losses": lost}

    def check_battle(self, battle_context: BattleContext) -> Iterator[Refusal]:
        world, battle = battle_context.world, battle_context.battle
        if not battle.partners:
            yield NOT_JOINT
            return
        if battle.uneven:
            yield UNEVEN
        yield from _check_partners(battle_context, self.losses)
        total = sum(battle.lost.get(key, 0) for key in battle.attackers)
        if sum(self.losses.values()) != total:
            yield WRONG_TOTAL(patrols=patrols(total))
        for key in battle.attackers:
            engaged = battle.lost.get(key, 0) + world.factions[key].patrols_at(survivors_at(battle_context))
            if battle.outcome and battle.last:
                engaged = min(engaged, battle.last.engaged.get(key, engaged))
            if self.losses.get(key, 0) > engaged:
                yield MORE_THAN_ENGAGED(who=world.who(key), patrols=patrols(engaged))

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        world, battle = battle_context.world, battle_context.battle
        for key in battle.attackers:
            more = self.losses.get(key, 0) - battle.lost.get(key, 0)
            world.factions[key].add_patrols(survivors_at(battle_context), -more)
            add(battle.lost, key, more)
        context.tell(say("The partners share out their losses."), battle_context.witnesses)
