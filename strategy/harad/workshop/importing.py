"""The kinds of territory of an imported map, and the columns of an imported roster."""

from typing import get_args

from akeras.workshop.importers.regions import RegionLegend
from akeras.workshop.importers.roster_columns import (
    COMMON_COLUMNS,
    Column,
    RosterFormat,
    treasury_columns,
    whole_number,
    yes_or_no,
)

from ..rules.constants import Kind, Terrain

LEGEND = RegionLegend(
    choices={"kind": get_args(Kind), "terrain": get_args(Terrain)},
    province={"kind": "farmland", "yields": {"food": 2}},
    wilderness={"kind": "wild"},
    sea={"kind": "sea"},
    # Azgaar's numbers: hot and cold desert; the two rainforests and the taiga; glacier.
    biomes={1: "desert", 2: "desert", 7: "forest", 8: "forest", 9: "forest", 11: "mountain"},
    other_biomes="normal",
)
ROSTER = RosterFormat(
    (
        *COMMON_COLUMNS,
        Column("wealth", "richesse, wealth", whole_number),
        Column("tax_rate", "impôt, taux d'imposition, taxe, tax, tax rate", whole_number),
        Column(
            "seafaring", "maritime, marin, nation maritime, tradition de navigation, seafaring", yes_or_no
        ),
        *treasury_columns(
            crown="couronne, crown",
            food="nourriture, vivres, food",
            iron="fer, iron",
            gold="or, gold",
            horse="cheval, chevaux, horse",
        ),
    ),
    one_each=False,
)
