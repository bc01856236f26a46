"""The terrains of an imported battlefield."""

from akeras.workshop.importers.job import vocabulary
from akeras.workshop.importers.painted_grid import Legend

from ..rules.constants import TERRAINS
from ..rules.labels import LABELS

LEGEND = Legend(
    symbols={terrain: symbol for symbol, terrain in TERRAINS.items()},
    titles=LABELS,
    words=vocabulary(
        open="open, open ground, clear, plain, plaine, field, champ, dégagé, terrain dégagé, découvert",
        wood="wood, woodland, forest, bois, forêt",
        village="village, town, ville, hamlet, hameau, farm, ferme",
        hill="hill, colline, ridge, crête",
        water="water, eau, river, rivière, stream, ruisseau, lake, lac",
        bridge="bridge, pont, ford, gué",
    ),
)
