"""Opens battles, picks the defender, plays the charge, and closes battles that need no fight."""

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.story.missions import note_goal
from akeras.engine.text import say

from ..battle_sides import (
    allied_side,
    can_fight,
    charge_losses,
    enlist_allies,
    opening_of,
    present_at,
    sites_of,
)
from ..cleanup import clean_up
from ..constants import SIDES
from ..counts import capped, minus, only, size, summed, times
from ..labels import LABELS
from ..movement.raids import destroy_pillaged_networks, has_stormed
from ..state import Assault, Battle, Outcome, other_side
from ..troops import drown
from ..world_state import HaradState


def open_battles(world: HaradState, context: OrderContext) -> None:
    """Opens a battle wherever enemies face each other and none is open yet."""
    clean_up(world)
    _cancel_battle(world, context)
    held = {place for faction in world.factions.values() for place in faction.units}
    for place in sorted(held - set(world.battles)):
        on_water = world.territories[place].is_water
        if battle := _at_sea(world, place) if on_water else _on_land(world, place):
            enlist_allies(world, place, battle)
            battle.opening = opening_of(world, place, battle)
            world.battles[place] = battle
            line = say("Battle at {place}: {attackers} against {defenders} ({opening}).")(
                place=world.place_name(place),
                attackers=world.who_all(battle.side("attacker")),
                defenders=world.who_all(battle.side("defender")),
                opening=LABELS[battle.opening],
            )
            news = News.between(NewsKind.BATTLE, place, battle.side("attacker"), battle.side("defender"))
            context.tell(line, news=news)
            if world.table.phase in ("instances", "resolution"):
                charge(world, place, context)
    close_idle_battles(world, context)
    destroy_pillaged_networks(world, context)


def close_idle_battles(world: HaradState, context: OrderContext) -> None:
    """Closes the battles whose sides are at peace or have no units. Remaining enemies get a new one."""
    if _cancel_battle(world, context) and world.table.phase != "planning":
        open_battles(world, context)


def _cancel_battle(world: HaradState, context: OrderContext) -> bool:
    before = len(world.battles)
    for place, battle in sorted(world.battles.items()):
        spent = [
            key for side in SIDES if not can_fight(world, place, battle, side) for key in battle.side(side)
        ]
        sides = [*battle.side("attacker"), *battle.side("defender")]
        news = News.between(NewsKind.TRUCE, place, battle.side("attacker"), sides)
        if not world.at_war(battle.attacker, battle.defender):
            line = say("The battle of {place} closes: {who} are no longer enemies.")
            named = [battle.attacker, battle.defender]
        elif spent:
            line, named = say("The battle of {place} closes: nothing is left there of {who}."), spent
            if standing := [key for key in sides if key not in spent]:
                news = News.between(NewsKind.VICTORY, place, standing, spent)
        else:
            continue
        context.tell(line(place=world.place_name(place), who=world.who_all(named)), news=news)
        del world.battles[place]
    return len(world.battles) < before


def _at_sea(world: HaradState, place: str) -> Battle | None:
    """Enemy galleys share a sea in peace until one attacks."""
    for assault in [each for each in world.assaults if each.at == place]:
        world.assaults.remove(assault)
        both_there = world.army(assault.by, assault.bank or place) and world.army(assault.against, place)
        if both_there and world.at_war(assault.by, assault.against):
            battle = Battle(attacker=assault.by, defender=assault.against, bank=assault.bank)
            enlist_allies(world, place, battle)
            world.assaults = [
                each for each in world.assaults if each.at != place or not _join(world, battle, each)
            ]
            return battle
    return None


def _join(world: HaradState, battle: Battle, assault: Assault) -> bool:
    """Troops on a bank take their side's part. Any other attack waits for a battle of its own."""
    key, bank = assault.by, assault.bank
    side = battle.side_of(key) if key in battle.parties else allied_side(world, battle, key)
    if (
        not bank
        or not side
        or not world.army(key, bank)
        or assault.against not in battle.side(other_side(side))
    ):
        return False
    if key not in battle.parties:
        battle.allies[key] = side
    battle.other_banks.setdefault(key, []).append(bank)
    return True


def _on_land(world: HaradState, place: str) -> Battle | None:
    present = sorted(present_at(world, place), key=lambda key: _precedence(world, place, key))
    pairs = [(one, other) for one in present for other in present if _must_fight(world, place, one, other)]
    if not pairs:
        return None
    defender, attacker = pairs[0]
    battle = Battle(attacker=attacker, defender=defender)
    enlist_allies(world, place, battle)
    # An ally that was there before both leaders makes its side the defender.
    if next(key for key in present if key in battle.parties) in battle.side("attacker"):
        return Battle(attacker=defender, defender=attacker)
    return battle


def _must_fight(world: HaradState, place: str, one: str, other: str) -> bool:
    def beaten(keeper: str, victor: str) -> bool:
        return not world.army(keeper, place) and has_stormed(world, victor, place)

    return world.at_war(one, other) and not beaten(one, other) and not beaten(other, one)


def _precedence(world: HaradState, place: str, key: str) -> tuple[int, int, int, str]:
    """A sort key whose lowest defends: the first there, the owner's side, the first approved, the key."""
    territory = world.territories[place]
    if territory.kind == "city" and territory.owner == key:
        return -1, 0, 0, key
    moved = [
        troop
        for troop in world.factions[key].troops
        if troop.at == place and troop.arrived and only(troop.units, world.catalogue.combat_units)
    ]
    stayed = minus(world.army(key, place), summed(troop.units for troop in moved))
    arrived, rank = (0, 0) if stayed else min((troop.arrived, troop.rank) for troop in moved)
    right = 0 if territory.owner == key else 1 if territory.owner in world.side_of(key) else 2
    return arrived, right, rank, key


def charge(world: HaradState, place: str, context: OrderContext) -> None:
    battle = world.battles[place]
    losses = {side: charge_losses(world, place, battle, side) for side in SIDES}
    battle.charged = summed({side: size(units)} for side, units in losses.items())
    for side in battle.charged:
        left = losses[side]
        line = say("A charge at {place}: {who} loses {units}.", place=world.place_name(place))
        news = News.between(NewsKind.LOSS, place, battle.side(side), [])
        context.tell(line(who=world.who_all(battle.side(side)), units=world.amounts(left)), news=news)
        for key in battle.side(side):
            left = minus(left, remove_losses(world, place, key, left))
    standing = [side for side in SIDES if can_fight(world, place, battle, side)]
    if battle.charged and len(standing) == 1:
        # The battle will close unplayed, and yet it was fought and won.
        winners, losers = battle.side(standing[0]), battle.side(other_side(standing[0]))
        world.outcomes.append(Outcome(at=place, turn=world.turn, winners=winners, losers=losers))
        for key in winners:
            note_goal(world, key, "clear", place)


def remove_losses(world: HaradState, place: str, key: str, units: dict[str, int]) -> dict[str, int]:
    """Removes up to these units of a faction from the battle, and says which fell."""
    faction, fallen = world.factions[key], []
    for site in sites_of(place, world.battles[place], key):
        fallen.append(capped(units, faction.at(site)))
        faction.remove(site, fallen[-1])
        units = minus(units, fallen[-1])
        fallen.append(drown(world, key, site))
    world.book(key, "losses", times(summed(fallen), -1), at=place)
    return summed(fallen)
