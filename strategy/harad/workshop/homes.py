"""A fair start for each nation that has no land: a capital, farms around it, a treasury and an army."""

from collections.abc import Iterable, Sequence
from math import dist

from akeras.engine.documents import Document
from akeras.engine.text import say
from akeras.workshop.geometry.spacing import islands, spread

from ..rules.catalogue import HaradCatalogue
from ..rules.constants import OPEN_GROUND
from ..rules.counts import minus, summed
from ..rules.world import HaradWorld
from ..ui.map_layout import layout_of
from .shape_edits import Regions, held_places
from .starting_goods import FARMS, FIRST_TREASURY, FRESH_YIELD, SHARE_OF_FOOD_EATEN, army_fed_by, goods_for

SHARE_OF_LAND_DEALT = 0.7


def place_factions(draft: Regions, factions: Sequence[str]) -> None:
    world, lands = draft.world, draft.part("territories")
    catalogue, realms = world.catalogue, _share_land(world, factions)
    luxuries = [key for key in catalogue.luxuries if not catalogue.goods[key].hidden]
    needs = catalogue.rations, catalogue.numbers.spoils_good.value
    if len(realms) < len(factions):
        draft.remarks.append(say("There is not enough free land for everyone."))
    for key, (capital, *farms) in realms.items():
        _assign_yields(catalogue, (lands[place] for place in farms))
        for place in (capital, *farms):
            lands[place]["owner"] = key
    grown = [_total_yields(lands[place] for place in farms) for _, *farms in realms.values()]
    best = {good: max((each.get(good, 0) for each in grown), default=0) for good in needs}
    for rank, (key, realm) in enumerate(realms.items()):
        capital = lands[realm[0]]
        if capital["kind"] != "city":
            # A new city makes up for poor farms, so that no nation starts hungrier than another.
            luxury = {luxuries[(len(world.factions) + rank) % len(luxuries)]: 2} if luxuries else {}
            capital.update(
                kind="city",
                yields=summed([luxury, goods_for(catalogue, FRESH_YIELD), minus(best, grown[rank])]),
            )
        food = _total_yields(lands[place] for place in realm).get(catalogue.rations, 0)
        faction = draft.part("factions")[key]
        faction.setdefault("units", {realm[0]: army_fed_by(catalogue, food * SHARE_OF_FOOD_EATEN)})
        faction.setdefault("treasury", goods_for(catalogue, FIRST_TREASURY))


def _assign_yields(catalogue: HaradCatalogue, farms: Iterable[Document]) -> None:
    """Gives default yields to the territories for which the ORGA chose none."""
    for rank, farm in enumerate(farms):
        if farm.get("yields") in (None, goods_for(catalogue, FRESH_YIELD)) and farm["terrain"] == OPEN_GROUND:
            farm.update(kind="farmland", yields=goods_for(catalogue, FARMS[rank % len(FARMS)]))


def _total_yields(lands: Iterable[Document]) -> dict[str, int]:
    return summed(land.get("yields", {}) for land in lands if land["kind"] != "wild")


def _share_land(world: HaradWorld, factions: Sequence[str]) -> dict[str, list[str]]:
    """Each from its capital outwards, land that can be farmed first."""
    free = {key for key, land in world.places.items() if world.is_passable(key) and not land.owner}
    free -= held_places(world)
    centres, capitals = layout_of(world).centres, _capitals(world, factions, free)
    realms = {key: [capital] for key, capital in capitals.items()}
    rounds = int(len(free) * SHARE_OF_LAND_DEALT) // max(1, len(factions)) - 1
    free -= set(capitals.values())

    def appeal(capital: str, place: str) -> tuple[bool, float]:
        land = world.places[place]
        return land.terrain != OPEN_GROUND and not land.is_productive, dist(centres[capital], centres[place])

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
    fertile = [place for place in roomy if places[place].is_productive and not world.terrain(place).closed_to]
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
