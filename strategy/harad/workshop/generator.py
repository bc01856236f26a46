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

from .nations import Nation, settle_nations

FEWEST_TERRITORIES, MOST_TERRITORIES = 20, 2000
TERRITORIES_PER_NATION = 5
SHARE_OF_MOUNTAINS, SHARE_OF_FORESTS, SHARE_OF_DESERTS = 0.08, 0.1, 0.13
SOUTH = 0.45  # where the south begins
FALLOW = ({"food": 3}, {"iron": 2}, {"food": 2, "horse": 1}, {"iron": 1, "gold": 1})


def generate(seed: int | str, territories: int = 100, nations: Sequence[Nation] = ()) -> Document:
    """The `territories`, `borders` and `factions` of a Harad campaign with about that many territories."""
    fewest = max(FEWEST_TERRITORIES, TERRITORIES_PER_NATION * len(nations))
    if not fewest <= territories <= MOST_TERRITORIES:
        problem = say("A generated map has from {fewest} to {most} territories.")
        raise Malformed(problem(fewest=fewest, most=MOST_TERRITORIES), "territories")
    random = Random(seed)
    geography = generate_geography(random, territories)
    regions = _regions(random, geography)
    factions = settle_nations(geography, regions, nations)
    keys = _name(random, geography, regions)
    for stretch in geography.stretches:
        cities = [area for area in geography.around(stretch) if regions[area]["kind"] == "city"]
        if cities and keys[cities[0]] not in (region.get("through") for region in regions):
            regions[stretch]["through"] = keys[cities[0]]
    for faction in factions.values():
        faction["units"] = {keys[area]: units for area, units in faction["units"].items()}
    for (one, other), kind in geography.borders.items():
        if kind == "bridge" and "mountain" in (regions[one]["terrain"], regions[other]["terrain"]):
            geography.borders[one, other] = "river"
    borders = [
        [keys[one], keys[other], *([] if kind == "land" else [kind])]
        for (one, other), kind in geography.borders.items()
    ]
    return {
        "territories": {
            key: {**region, "shape": as_outline(shape)}
            for key, region, shape in zip(keys, regions, geography.shapes, strict=True)
        },
        "borders": borders,
        "factions": factions,
    }


def _regions(random: Random, geography: Geography) -> list[Document]:
    terrains = _terrains(random, geography)
    regions: list[Document] = []
    for area in geography.lands:
        terrain = terrains.get(area, "normal")
        if terrain == "normal" and random.random() < 0.8:
            regions.append({"kind": "farmland", "terrain": terrain, "yields": dict(random.choice(FALLOW))})
        elif terrain == "desert" and random.random() < 0.2:
            regions.append({"kind": "farmland", "terrain": terrain, "yields": {"food": 1, "gold": 1}})
        else:
            regions.append({"kind": "wild", "terrain": terrain})
    regions += [{"kind": "sea", "terrain": "normal"} for _ in geography.seas]
    return regions + [{"kind": "river", "terrain": "normal"} for _ in geography.stretches]


def _terrains(random: Random, geography: Geography) -> dict[int, str]:
    lands = geography.lands
    ridges, rain = Noise(random, CELL * 9), Noise(random, CELL * 4)
    centres = {area: (geography.shapes[area].centroid.x, geography.shapes[area].centroid.y) for area in lands}
    by_the_water = {one for one, other in geography.borders if other not in lands}
    terrains: dict[int, str] = {}
    passable = set(lands)
    for area in sorted(passable - by_the_water, key=lambda area: (abs(ridges(centres[area])), area)):
        if len(terrains) >= len(lands) * SHARE_OF_MOUNTAINS:
            break
        # No range may cut the land in two.
        rest = passable - {area}
        if reached(min(rest), geography.borders, rest) == rest:
            terrains[area], passable = "mountain", rest

    def dryness(area: int) -> float:
        x, y = geography.position(area)
        return x - 2.5 * abs(y - 0.66) - 0.12 * rain(centres[area])

    def wetness(area: int) -> float:
        return 2.5 * abs(geography.position(area)[1] - 0.52) + 0.5 * rain(centres[area])

    for terrain, share, rank in (
        ("desert", SHARE_OF_DESERTS, dryness),
        ("forest", SHARE_OF_FORESTS, wetness),
    ):
        plains = sorted((area for area in lands if area not in terrains), key=rank, reverse=True)
        terrains |= dict.fromkeys(plains[: round(len(lands) * share)], terrain)
    return terrains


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
    sorts = {("wild", "normal"): "heath", ("farmland", "desert"): "oasis", ("sea", "normal"): "sea"}
    if region["terrain"] == "forest" and southern:
        return "jungle"
    terrain: str = region["terrain"]
    return sorts.get((region["kind"], terrain), terrain)
