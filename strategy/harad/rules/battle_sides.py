"""Who fights in a battle, with what, and how strong each side is."""

from akeras.engine.schema import cap_counts

from .bonuses import Bonus, facts_in_battle, laid, of_holdings, of_terrain, of_units, targets
from .constants import HARMS, SIDES, Effect, Opening, Side
from .counts import first, minus, only, summed
from .entries import Terrain
from .modifiers import BorneModifier
from .state import Battle, Faction, PlacedModifier, other_side
from .world_state import NAMED_PARTS, HaradState


def present_at(world: HaradState, place: str) -> list[str]:
    """The factions present in a place. A city's owner always is, through its garrison."""
    territory = world.territories[place]
    keeper = territory.owner if territory.kind == "city" else None
    return [key for key in world.factions if key == keeper or world.army(key, place)]


def sites_of(place: str, battle: Battle, key: str) -> list[str]:
    return [place, *battle.banks_of(key)]


def forces_of(world: HaradState, place: str, battle: Battle, key: str) -> dict[str, int]:
    return summed(
        only(world.factions[key].at(site), world.catalogue.engaged) for site in sites_of(place, battle, key)
    )


def forces(world: HaradState, place: str, battle: Battle, side: Side) -> dict[str, int]:
    return summed(forces_of(world, place, battle, key) for key in battle.side(side))


def rested_units(world: HaradState, place: str, battle: Battle, side: Side) -> dict[str, int]:
    """The units that keep their bonus, having made no forced march."""
    tired = (_tired(world.factions[key], sites_of(place, battle, key)) for key in battle.side(side))
    return minus(forces(world, place, battle, side), summed(tired))


def _tired(faction: Faction, places: list[str]) -> dict[str, int]:
    return summed(troop.units for troop in faction.troops if troop.forced and troop.at in places)


def has_garrison(world: HaradState, place: str, battle: Battle, side: Side) -> bool:
    territory = world.territories[place]
    return side == "defender" and territory.kind == "city" and territory.owner in battle.side(side)


def can_fight(world: HaradState, place: str, battle: Battle, side: Side) -> bool:
    return bool(only(forces(world, place, battle, side), world.catalogue.fighters)) or has_garrison(
        world, place, battle, side
    )


def allied_side(world: HaradState, battle: Battle, key: str) -> Side | None:
    """The side that a faction joins. An ally of both leaders joins none."""
    sides = [side for side in SIDES if battle.side(side)[0] in world.factions[key].allies]
    return sides[0] if len(sides) == 1 and key not in battle.parties else None


def _has_scout(world: HaradState, place: str, battle: Battle, side: Side) -> bool:
    """An ally's scouts serve too, even when it has sent no army."""
    friends = (each for key, each in world.factions.items() if allied_side(world, battle, key) == side)
    rested = [minus(friend.at(place), _tired(friend, [place])) for friend in friends]
    return bool(only(summed([rested_units(world, place, battle, side), *rested]), world.catalogue.scouts))


def opening_of(world: HaradState, place: str, battle: Battle) -> Opening:
    warned = [side for side in SIDES if _has_scout(world, place, battle, side)]
    if len(warned) != 1:
        return "frontal"
    prey = other_side(warned[0])
    elusive = [key for key in world.catalogue.fighters if world.catalogue.units[key].never_caught]
    riders = only(rested_units(world, place, battle, prey), elusive)
    if riders and riders == only(forces(world, place, battle, prey), world.catalogue.fighters):
        return "frontal"
    return "surprise" if prey == "defender" else "ambush"


def caught_side(battle: Battle) -> Side | None:
    return "defender" if battle.opening == "surprise" else "attacker" if battle.opening == "ambush" else None


def charge_losses(world: HaradState, place: str, battle: Battle, side: Side) -> dict[str, int]:
    """The units that this side stands to lose to the other's charge."""
    charges = power_bonuses(world, place, battle, other_side(side), "charge")
    blows = summed({each.modifier.when.against or "": each.size} for each in charges)
    standing = left = forces(world, place, battle, side)
    # The choosy charges strike first, so that the others do not take their targets.
    for against, count in sorted(blows.items(), key=lambda blow: not blow[0]):
        left = minus(left, first(targets(world, left, against), count, world.catalogue.by_rank))
    return minus(standing, left)


def power_modifiers(
    world: HaradState, place: str, battle: Battle, side: Side, effect: Effect = "power"
) -> list[PlacedModifier]:
    """A troop on a bank has its modifiers there, not on the water."""
    found = {
        id(modifier): modifier
        for key in battle.side(side)
        for post in sites_of(place, battle, key)
        for modifier in world.modifiers_on(key, effect, post)
        if not modifier.at or post == place or world.army(key, post)
    }
    return without_repeated_harms(list(found.values()))


def without_repeated_harms(modifiers: list[PlacedModifier]) -> list[PlacedModifier]:
    """Counts once a spy's harm that lies on both a city and the army in it."""
    counted = list(modifiers)
    for modifier in modifiers:
        twin = modifier.model_copy(update={"of": None})
        if modifier.of and modifier.source in HARMS and twin in counted:
            counted.remove(twin)
    return counted


def bare_power(world: HaradState, units: dict[str, int]) -> int:
    return sum(count * world.catalogue.units[unit].power for unit, count in units.items())


def power_bonuses(
    world: HaradState, place: str, battle: Battle, side: Side, effect: Effect = "power"
) -> list[Bonus]:
    ours, theirs = (forces(world, place, battle, each) for each in (side, other_side(side)))
    facts = facts_in_battle(world, place, side, theirs)
    return [
        *of_units(world, ours, effect, facts, rested_units(world, place, battle, side), theirs),
        *of_terrain(world, place, effect, facts),
        *(bonus for key in battle.side(side) for bonus in of_holdings(world, key, effect, facts)),
        *laid(power_modifiers(world, place, battle, side, effect), facts),
    ]


def part_of(world: HaradState, bonus: Bonus) -> str:
    """The line of the public breakdown that counts a bonus. It names no technology, scout or plain good."""
    bearer, catalogue = bonus.bearer, world.catalogue
    if not bearer or not isinstance(bonus.modifier, BorneModifier):
        return "modifiers"
    if not (isinstance(bearer, Terrain) or bearer.key in catalogue.items or bearer.key in catalogue.fighters):
        return "modifiers"
    name = bonus.modifier.key
    # A hidden bearer goes by its key, which a view can then take out.
    return name if name and (name in NAMED_PARTS or not bearer.hidden) else bearer.key


def power_breakdown(world: HaradState, place: str, battle: Battle, side: Side) -> dict[str, int]:
    garrison = world.territories[place].garrison if has_garrison(world, place, battle, side) else 0
    base = {"units": bare_power(world, forces(world, place, battle, side)), "garrison": garrison or 0}
    bonuses = power_bonuses(world, place, battle, side)
    return summed([base, *({part_of(world, bonus): bonus.size} for bonus in bonuses)])


def enlist_allies(world: HaradState, place: str, battle: Battle) -> None:
    for key in present_at(world, place):
        if side := allied_side(world, battle, key):
            battle.allies[key] = side


def update_battle(world: HaradState, place: str, battle: Battle) -> None:
    enlist_allies(world, place, battle)
    battle.breakdown = {side: cap_counts(power_breakdown(world, place, battle, side)) for side in SIDES}
    battle.power = {side: cap_counts(max(0, sum(battle.breakdown[side].values()))) for side in SIDES}
