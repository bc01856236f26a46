"""A fair start for each nation that has no land: a capital, farms around it, a treasury and an army."""

from collections.abc import Iterable, Sequence
from math import dist

from akeras.engine.documents import Document
from akeras.engine.text import say
from akeras.workshop.geometry.spacing import islands, spread

from ..rules.constants import LUXURIES
from ..rules.counts import minus, summed
from ..rules.world import HaradWorld
from ..ui.map_layout import layout_of
from .nations import FARMS, FIRST_TREASURY, SHARE_OF_FOOD_EATEN, army_fed_by
from .shape_edits import FRESH_LAND, Regions, held_places

SHARE_OF_LAND_DEALT = 0.7
NEEDS = ("food", "iron")


def place_factions(draft: Regions, factions: Sequence[str]) -> None:
    world, lands = draft.world, draft.part("territories")
    realms = _share_land(world, factions)
    if len(realms) < len(factions):
        draft.remarks.append(say("There is not enough free land for everyone."))
    for key, (capital, *farms) in realms.items():
        _assign_yields(lands[place] for place in farms)
        for place in (capital, *farms):
            lands[place]["owner"] = key
    grown = [_total_yields(lands[place] for place in farms) for _, *farms in realms.values()]
    best = {good: max((each.get(good, 0) for each in grown), default=0) for good in NEEDS}
    for rank, (key, realm) in enumerate(realms.items()):
        capital = lands[realm[0]]
        if capital["kind"] != "city":
            # A new city makes up for poor farms, so that no nation starts hungrier than another.
            luxury = LUXURIES[(len(world.factions) + rank) % len(LUXURIES)]
            capital.update(kind="city", yields=summed([{luxury: 2, "food": 2}, minus(best, grown[rank])]))
        food = _total_yields(lands[place] for place in realm).get("food", 0)
        faction = draft.part("factions")[key]
        faction.setdefault("units", {realm[0]: army_fed_by(food * SHARE_OF_FOOD_EATEN)})
        faction.setdefault("treasury", dict(FIRST_TREASURY))


def _assign_yields(farms: Iterable[Document]) -> None:
    """Gives default yields to the territories for which the ORGA chose none."""
    for rank, farm in enumerate(farms):
        if farm.get("yields") in (None, FRESH_LAND["yields"]) and farm["terrain"] == "normal":
            farm.update(kind="farmland", yields=dict(FARMS[rank % len(FARMS)]))


def _total_yields(lands: Iterable[Document]) -> dict[str, int]:
    return summed(land.get("yields", {}) for land in lands if land["kind"] != "wild")


def _share_land(world: HaradWorld, factions: Sequence[str]) -> dict[str, list[str]]:
    """Each from its capital outwards, land that can be farmed first."""
    free = {key for key, land in world.places.items() if land.is_passable and not land.owner}
    free -= held_places(world)
    centres, capitals = layout_of(world).centres, _capitals(world, factions, free)
    realms = {key: [capital] for key, capital in capitals.items()}
    rounds = int(len(free) * SHARE_OF_LAND_DEALT) // max(1, len(factions)) - 1
    free -= set(capitals.values())

    def appeal(capital: str, place: str) -> tuple[bool, float]:
        land = world.places[place]
        return land.terrain != "normal" and not land.is_productive, dist(centres[capital], centres[place])

    for realm in list(realms.values()) * min(rounds, 2 * len(FARMS)):
        if frontier := sorted({other for place in realm for other in world.around(place)} & free):
            realm.append(min(frontier, key=lambda place: appeal(realm[0], place)))
            free.remove(realm[-1])
    return realms


def _capitals(world: HaradWorld, factions: Sequence[str], free: set[str]) -> dict[str, str]:
    """Far from each other, on the best kind of site of which there are enough. Seafarers get the coast."""
    places, centres = world.places, layout_of(world).centres
    mainland = next(iter(islands(sorted(free), world.around)), [])
    cities = [place for place in sorted(free) if places[place].kind == "city"]
    roomy = [place for place in mainland if len(free.intersection(world.around(place))) > 2]
    fertile = [place for place in roomy if places[place].is_productive and places[place].terrain != "forest"]
    enough = min(len(factions), len(free))
    sites = next(each for each in (cities, fertile, roomy, mainland, sorted(free)) if len(each) >= enough)
    taken = [key for key, land in places.items() if land.owner and land.kind == "city"]
    capitals: dict[str, str] = {}
    for key in sorted(factions, key=lambda key: not world.factions[key].seafaring)[:enough]:
        left = [place for place in sites if place not in taken]
        ports = [place for place in left if any(places[each].kind == "sea" for each in world.around(place))]
        choice = ports if ports and world.factions[key].seafaring else left
        [capitals[key]] = spread(1, choice, taken, lambda one, other: dist(centres[one], centres[other]))
        taken.append(capitals[key])
    return capitals
