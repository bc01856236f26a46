"""The end of a battle: losses, spoils, prisoners, and the result that the dice propose."""

from collections.abc import Mapping

from akeras.engine.dice import DiceGroup
from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.schema import add
from akeras.engine.story.missions import note_goal
from akeras.engine.text import joined, say, say_count

from ..battle_sides import caught_side, forces, forces_of
from ..cleanup import clean_up
from ..constants import SIDES, Side
from ..counts import divide_up, first, only, size, summed, times
from ..state import Battle, BattleResult, Outcome, other_side
from ..world_state import HaradState
from .retreat import flee, plan_retreats
from .start import open_battles, remove_losses

Losses = Mapping[str, dict[str, int]]


def roll_bonus(world: HaradState, battle: Battle, side: Side) -> int:
    """What a side adds to its die when nobody plays the battle."""
    has_surprise = caught_side(battle) == other_side(side)
    return battle.power[side] + (world.settings.opening_bonus if has_surprise else 0)


def attacker_chance(world: HaradState, battle: Battle) -> float:
    lead = roll_bonus(world, battle, "attacker") - roll_bonus(world, battle, "defender")
    die = world.catalogue.numbers.battle_die.value
    return sum(max(0, min(die, lead + face)) for face in range(die)) / die**2


def roll_result(world: HaradState, place: str, context: OrderContext) -> BattleResult:
    battle, settings = world.battles[place], world.settings
    label = say("Battle of {place}: {who}", place=world.place_name(place))
    faces = world.catalogue.numbers.battle_die.value
    groups = [DiceGroup(label(who=world.who_all(battle.side(side))), 1, faces) for side in SIDES]
    dice = {side: die for side, [die] in zip(SIDES, context.dice.roll_groups(*groups), strict=True)}
    scores = {side: roll_bonus(world, battle, side) + die.face for side, die in dice.items()}
    won: Side = "attacker" if scores["attacker"] > scores["defender"] else "defender"
    losses: dict[str, dict[str, int]] = {}
    for side in SIDES:
        strength = size(only(forces(world, place, battle, side), world.catalogue.fighters))
        if side == won:
            fallen = strength * settings.winner_loses // 100
        else:
            fallen = divide_up(strength * settings.loser_loses, 100)
        losses |= weakest_units(world, place, side, fallen)
    return BattleResult(winner=battle.side(won)[0], losses=losses, faces=[die.face for die in dice.values()])


def weakest_units(world: HaradState, place: str, side: Side, number: int) -> dict[str, dict[str, int]]:
    """That many of a side's units, by rank."""
    battle = world.battles[place]
    losses: dict[str, dict[str, int]] = {}
    for unit, count in first(forces(world, place, battle, side), number, world.catalogue.fighters).items():
        held = {key: forces_of(world, place, battle, key).get(unit, 0) for key in battle.side(side)}
        for key, share in first(held, count, held).items():
            losses.setdefault(key, {})[unit] = share
    return losses


def usual_spoils(
    world: HaradState, battle: Battle, winner: str, losses: Losses
) -> tuple[dict[str, int], int]:
    """The default spoils: the goods, and the number of prisoners."""
    fallen = sum(size(losses.get(key, {})) for key in battle.side(other_side(battle.side_of(winner))))
    each = {world.catalogue.numbers.spoils_good.value: world.settings.iron_per_loss}
    return times(each, fallen), fallen // world.settings.losses_per_prisoner


def end_battle(
    world: HaradState,
    place: str,
    result: BattleResult,
    context: OrderContext,
    spoils: dict[str, int] | None = None,
    prisoners: int | None = None,
) -> None:
    battle, winner = world.battles[place], result.winner
    winners, losers = battle.side(battle.side_of(winner)), battle.side(other_side(battle.side_of(winner)))
    usual_goods, usual_prisoners = usual_spoils(world, battle, winner, result.losses)
    wins = say_count("{who} wins at {place}.", "{who} win at {place}.", len(winners))
    line = wins(who=joined(map(world.who, winners)), place=world.place_name(place))
    context.tell(line, news=News.between(NewsKind.VICTORY, place, winners, losers))
    fallen = {key: remove_losses(world, place, key, units) for key, units in result.losses.items()}
    clean_up(world)
    taken = _share(usual_prisoners if prisoners is None else prisoners, losers, result.losses)
    for key in losers:
        cornered = flee(world, place, key, plan_retreats(world, place, battle, key))
        world.book(key, "losses", times(cornered, -1), at=place)
        fallen[key] = summed([fallen.get(key, {}), cornered])
        add(taken, key, size(only(cornered, world.catalogue.fighters)))
    seen = {
        key: only(units, world.catalogue.fighters)
        for key, units in fallen.items()
        if only(units, world.catalogue.fighters)
    }
    for key, units in seen.items():
        line = say("{who} loses {units}.", who=world.who(key), units=world.amounts(units))
        context.tell(line, news=News(NewsKind.LOSS, place, (key,), count=size(units)))
    _reward(world, place, winner, usual_goods if spoils is None else spoils, taken, context)
    world.outcomes.append(Outcome(at=place, turn=world.turn, winners=winners, losers=losers, losses=seen))
    for key in winners:
        note_goal(world, key, "clear", place)
    del world.battles[place]
    open_battles(world, context)


def _share(prisoners: int, losers: list[str], losses: Losses) -> dict[str, int]:
    """Splits prisoners between the losers in proportion to their losses. The remainder comes from whoever
    lost most."""
    fallen = {key: size(losses.get(key, {})) for key in losers}
    shares = {key: prisoners * count // (sum(fallen.values()) or 1) for key, count in fallen.items()}
    shares[max(losers, key=fallen.__getitem__)] += prisoners - sum(shares.values())
    return summed([shares])


def _reward(
    world: HaradState,
    place: str,
    winner: str,
    spoils: dict[str, int],
    taken: dict[str, int],
    context: OrderContext,
) -> None:
    world.book(winner, "spoils", spoils, at=place)
    if spoils:
        line = say("Spoils for {who}: {goods}.", who=world.who(winner), goods=world.amounts(spoils))
        context.tell(line, [winner])
    for key, count in taken.items():
        add(world.factions[winner].prisoners, key, count)
        world.book(winner, "spoils", {"prisoners": count}, at=place, other=key)
        line = say("{who} takes {prisoners} from {other}.", who=world.who(winner), other=world.who(key))
        context.tell(line(prisoners=world.amount("prisoners", count)), [winner, key])
