"""Who fights in a battle, with what, and how strong each side is."""

from akeras.engine.schema import cap_counts

from .constants import (
    CAVALRY_PER_CHARGE,
    FIGHTERS,
    HARMS,
    INFANTRY_PER_BONUS,
    PROFILES,
    SIDES,
    Opening,
    PowerPart,
    Side,
    Unit,
)
from .counts import minus, only, summed
from .state import Battle, Faction, PlacedModifier, other_side
from .world_state import HaradState

ENGAGED: tuple[Unit, ...] = (*FIGHTERS, "scout")


def present_at(world: HaradState, place: str) -> list[str]:
    """The factions present in a place. A city's owner always is, through its garrison."""
    territory = world.territories[place]
    keeper = territory.owner if territory.kind == "city" else None
    return [key for key in world.factions if key == keeper or world.army(key, place)]


def sites_of(place: str, battle: Battle, key: str) -> list[str]:
    return [place, *battle.banks_of(key)]


def forces_of(world: HaradState, place: str, battle: Battle, key: str) -> dict[Unit, int]:
    return summed(only(world.factions[key].at(site), ENGAGED) for site in sites_of(place, battle, key))


def forces(world: HaradState, place: str, battle: Battle, side: Side) -> dict[Unit, int]:
    return summed(forces_of(world, place, battle, key) for key in battle.side(side))


def rested_units(world: HaradState, place: str, battle: Battle, side: Side) -> dict[Unit, int]:
    """The units that keep their bonus, having made no forced march."""
    tired = (_tired(world.factions[key], sites_of(place, battle, key)) for key in battle.side(side))
    return minus(forces(world, place, battle, side), summed(tired))


def _tired(faction: Faction, places: list[str]) -> dict[Unit, int]:
    return summed(troop.units for troop in faction.troops if troop.forced and troop.at in places)


def has_garrison(world: HaradState, place: str, battle: Battle, side: Side) -> bool:
    territory = world.territories[place]
    return side == "defender" and territory.kind == "city" and territory.owner in battle.side(side)


def can_fight(world: HaradState, place: str, battle: Battle, side: Side) -> bool:
    return bool(only(forces(world, place, battle, side), FIGHTERS)) or has_garrison(
        world, place, battle, side
    )


def allied_side(world: HaradState, battle: Battle, key: str) -> Side | None:
    """The side that a faction joins. An ally of both leaders joins none."""
    sides = [side for side in SIDES if battle.side(side)[0] in world.factions[key].allies]
    return sides[0] if len(sides) == 1 and key not in battle.parties else None


def _has_scout(world: HaradState, place: str, battle: Battle, side: Side) -> bool:
    """An ally's scouts serve too, even when it has sent no army."""
    friends = (each for key, each in world.factions.items() if allied_side(world, battle, key) == side)
    return "scout" in rested_units(world, place, battle, side) or any(
        "scout" in minus(friend.at(place), _tired(friend, [place])) for friend in friends
    )


def opening_of(world: HaradState, place: str, battle: Battle) -> Opening:
    warned = [side for side in SIDES if _has_scout(world, place, battle, side)]
    if len(warned) != 1:
        return "frontal"
    prey = other_side(warned[0])
    riders = only(rested_units(world, place, battle, prey), ["light_cavalry"])
    if riders and riders == only(forces(world, place, battle, prey), FIGHTERS):
        return "frontal"
    return "surprise" if prey == "defender" else "ambush"


def caught_side(battle: Battle) -> Side | None:
    return "defender" if battle.opening == "surprise" else "attacker" if battle.opening == "ambush" else None


def charge_losses(world: HaradState, place: str, battle: Battle, side: Side) -> int:
    """The light infantry that this side stands to lose to the other's heavy cavalry."""
    charges = (
        rested_units(world, place, battle, other_side(side)).get("heavy_cavalry", 0) // CAVALRY_PER_CHARGE
    )
    return min(charges, forces(world, place, battle, side).get("light_infantry", 0))


def power_modifiers(world: HaradState, place: str, battle: Battle, side: Side) -> list[PlacedModifier]:
    """A troop on a bank has its modifiers there, not on the water."""
    found = {
        id(modifier): modifier
        for key in battle.side(side)
        for post in sites_of(place, battle, key)
        for modifier in world.modifiers_on(key, "power", post)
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


def troop_power(
    world: HaradState, units: dict[Unit, int], rested: dict[Unit, int], foes: dict[Unit, int]
) -> dict[PowerPart, int]:
    """The units' power without modifiers. Only the `rested` have their bonus."""
    settings, pikes, riders = world.settings, rested.get("heavy_infantry", 0), foes.get("light_cavalry", 0)
    return {
        "units": sum(
            count * (settings.galley_power if unit == "galley" else PROFILES[unit].power)
            for unit, count in units.items()
        ),
        "massed": rested.get("light_infantry", 0) // INFANTRY_PER_BONUS,
        "pikes": pikes if riders and settings.pikes == "all" else min(pikes, riders),
    }


def power_breakdown(world: HaradState, place: str, battle: Battle, side: Side) -> dict[PowerPart, int]:
    ours, theirs = (forces(world, place, battle, each) for each in (side, other_side(side)))
    parts: dict[PowerPart, int] = {
        **troop_power(world, ours, rested_units(world, place, battle, side), theirs),
        "garrison": (world.territories[place].garrison or 0)
        if has_garrison(world, place, battle, side)
        else 0,
        "modifiers": sum(modifier.size for modifier in power_modifiers(world, place, battle, side)),
    }
    return summed([parts])


def enlist_allies(world: HaradState, place: str, battle: Battle) -> None:
    for key in present_at(world, place):
        if side := allied_side(world, battle, key):
            battle.allies[key] = side


def update_battle(world: HaradState, place: str, battle: Battle) -> None:
    enlist_allies(world, place, battle)
    battle.breakdown = {side: cap_counts(power_breakdown(world, place, battle, side)) for side in SIDES}
    battle.power = {side: cap_counts(max(0, sum(battle.breakdown[side].values()))) for side in SIDES}
