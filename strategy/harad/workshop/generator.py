"""A map of regions from a seed: the same seed always gives the same campaign file."""

from collections.abc import Sequence
from random import Random

from akeras.engine.documents import Document
from akeras.engine.order_context import key_for
from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.workshop.geometry.shapes import as_outline
from strategy.maps.generators.land import CELL, Geography, Noise, generate_geography, reached
from strategy.maps.generators.names import Namer

from ..rules.catalogue import HaradCatalogue
from ..rules.entries import Look
from .nations import Nation, settle_nations
from .starting_goods import Recipe, goods_for, rulebook, terrain_for

FEWEST_TERRITORIES, MOST_TERRITORIES = 20, 2000
TERRITORIES_PER_NATION = 5
SHARE_OF_MOUNTAINS, SHARE_OF_FORESTS, SHARE_OF_DESERTS = 0.08, 0.1, 0.13
SHARE_OF_OWN_TERRAIN = 0.05  # for each of the ORGA's own terrains
SOUTH = 0.45  # where the south begins
FALLOW: tuple[Recipe, ...] = (
    {"rations": 3},
    {"metal": 2},
    {"rations": 2, "mounts": 1},
    {"metal": 1, "bullion": 1},
)
OASIS: Recipe = {"rations": 1, "bullion": 1}
NATURAL_LOOKS: tuple[Look, ...] = ("plain", "forest", "desert", "mountain")


def generate(
    seed: int | str,
    territories: int = 100,
    nations: Sequence[Nation] = (),
    catalogue: HaradCatalogue | None = None,
) -> Document:
    """The `territories`, `borders` and `factions` of a Harad campaign with about that many territories."""
    fewest = max(FEWEST_TERRITORIES, TERRITORIES_PER_NATION * len(nations))
    if not fewest <= territories <= MOST_TERRITORIES:
        problem = say("A generated map has from {fewest} to {most} territories.")
        raise Malformed(problem(fewest=fewest, most=MOST_TERRITORIES), "territories")
    random, catalogue = Random(seed), catalogue or rulebook()
    geography = generate_geography(random, territories)
    regions = _regions(catalogue, random, geography)
    factions = settle_nations(catalogue, geography, regions, nations)
    _choose_terrains(catalogue, Random(seed), geography, regions)
    keys = _name(random, geography, regions)
    for stretch in geography.stretches:
        cities = [area for area in geography.around(stretch) if regions[area]["kind"] == "city"]
        if cities and keys[cities[0]] not in (region.get("through") for region in regions):
            regions[stretch]["through"] = keys[cities[0]]
    for faction in factions.values():
        faction["units"] = {keys[area]: units for area, units in faction["units"].items()}
    for (one, other), kind in geography.borders.items():
        if kind == "bridge" and "mountain" in (regions[one]["look"], regions[other]["look"]):
            geography.borders[one, other] = "river"
    borders = [
        [keys[one], keys[other], *([] if kind == "land" else [kind])]
        for (one, other), kind in geography.borders.items()
    ]
    return {
        "territories": {
            key: {**_without_look(region), "shape": as_outline(shape)}
            for key, region, shape in zip(keys, regions, geography.shapes, strict=True)
        },
        "borders": borders,
        "factions": factions,
    }


def _regions(catalogue: HaradCatalogue, random: Random, geography: Geography) -> list[Document]:
    looks = _looks(random, geography)
    regions: list[Document] = []
    for area in geography.lands:
        look = looks.get(area, "plain")
        if look == "plain" and random.random() < 0.8:
            regions.append(
                {"kind": "farmland", "look": look, "yields": goods_for(catalogue, random.choice(FALLOW))}
            )
        elif look == "desert" and random.random() < 0.2:
            regions.append({"kind": "farmland", "look": look, "yields": goods_for(catalogue, OASIS)})
        else:
            regions.append({"kind": "wild", "look": look})
    regions += [{"kind": "sea", "look": "plain"} for _ in geography.seas]
    return regions + [{"kind": "river", "look": "plain"} for _ in geography.stretches]


def _looks(random: Random, geography: Geography) -> dict[int, str]:
    lands = geography.lands
    ridges, rain = Noise(random, CELL * 9), Noise(random, CELL * 4)
    centres = {area: (geography.shapes[area].centroid.x, geography.shapes[area].centroid.y) for area in lands}
    by_the_water = {one for one, other in geography.borders if other not in lands}
    looks: dict[int, str] = {}
    passable = set(lands)
    for area in sorted(passable - by_the_water, key=lambda area: (abs(ridges(centres[area])), area)):
        if len(looks) >= len(lands) * SHARE_OF_MOUNTAINS:
            break
        # No range may cut the land in two.
        rest = passable - {area}
        if reached(min(rest), geography.borders, rest) == rest:
            looks[area], passable = "mountain", rest

    def dryness(area: int) -> float:
        x, y = geography.position(area)
        return x - 2.5 * abs(y - 0.66) - 0.12 * rain(centres[area])

    def wetness(area: int) -> float:
        return 2.5 * abs(geography.position(area)[1] - 0.52) + 0.5 * rain(centres[area])

    for look, share, rank in (
        ("desert", SHARE_OF_DESERTS, dryness),
        ("forest", SHARE_OF_FORESTS, wetness),
    ):
        plains = sorted((area for area in lands if area not in looks), key=rank, reverse=True)
        looks |= dict.fromkeys(plains[: round(len(lands) * share)], look)
    return looks


def _choose_terrains(
    catalogue: HaradCatalogue, random: Random, geography: Geography, regions: list[Document]
) -> None:
    """Gives each look its terrain, then spreads the catalogue's other terrains over unowned open ground."""
    natural = {look: terrain_for(catalogue, look) for look in NATURAL_LOOKS}
    for region in regions:
        region["terrain"] = natural[region["look"]]
    others = [
        terrain
        for terrain in catalogue.terrains.values()
        if terrain.key not in natural.values() and not terrain.hidden and not terrain.is_impassable
    ]
    free = [regions[area] for area in geography.lands]
    free = [region for region in free if region["look"] == "plain" and "owner" not in region]
    wanted = others * max(1, round(len(geography.lands) * SHARE_OF_OWN_TERRAIN))
    for region, terrain in zip(random.sample(free, len(free) // 3), wanted, strict=False):
        region.pop("yields", None)
        region.update(kind="wild", terrain=terrain.key, look=terrain.look)


def _without_look(region: Document) -> Document:
    return {name: value for name, value in region.items() if name != "look"}


def _name(random: Random, geography: Geography, regions: list[Document]) -> list[str]:
    """Names the regions, and returns their keys."""
    namer = Namer(random)
    for stretch, name in zip(geography.stretches, namer.stretches(len(geography.stretches)), strict=True):
        regions[stretch]["name"] = name
    keys: dict[str, None] = {}
    for area, region in enumerate(regions):
        southern = geography.position(area)[1] > SOUTH
        region.setdefault("name", namer.name(_sort(region, southern), southern))
        keys[key_for(region["name"], keys)] = None
    return list(keys)


def _sort(region: Document, southern: bool) -> str:
    sorts = {("wild", "plain"): "heath", ("farmland", "desert"): "oasis", ("sea", "plain"): "sea"}
    if region["look"] == "forest" and southern:
        return "jungle"
    look: str = region["look"]
    return sorts.get((region["kind"], look), look)
