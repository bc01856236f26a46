"""The terrains of a battlefield, as the map editor and the importers name them."""

from akeras.engine.spelling import plain
from akeras.workshop.importers.job import vocabulary
from akeras.workshop.importers.painted_grid import Legend

from ..rules.catalogue import EmpireCatalogue

# Other words for the terrain that has this look.
SYNONYMS = vocabulary(
    open="open, clear, plain, plaine, field, champ, dégagé, découvert",
    wood="wood, forest, bois, forêt",
    village="village, town, ville, hamlet, hameau, farm, ferme",
    hill="hill, colline, ridge, crête",
    water="water, eau, river, rivière, stream, ruisseau, lake, lac",
    bridge="bridge, pont, ford, gué",
    marsh="marsh, swamp, bog, marais, marécage",
    mountain="mountain, montagne",
    road="road, route, chemin",
)


def legend_of(catalogue: EmpireCatalogue) -> Legend:
    """The plainest terrain comes first, as that of an empty cell."""
    terrains = sorted(catalogue.terrains.values(), key=lambda each: each is not catalogue.plain_ground)
    by_look: dict[str, str] = {terrain.look: terrain.key for terrain in reversed(terrains)}
    words = {word: by_look[look] for word, look in SYNONYMS.items() if look in by_look}
    for terrain in terrains:
        words |= {plain(name): terrain.key for name in (terrain.key, *terrain.name.values())}
    return Legend(
        symbols={terrain.key: terrain.symbol for terrain in terrains},
        titles={terrain.key: terrain.title for terrain in terrains},
        words=words,
    )
