"""The kinds of territory of an imported map, and the columns of an imported roster."""

from typing import get_args

from akeras.workshop.importers.regions import RegionLegend
from akeras.workshop.importers.roster_columns import (
    COMMON_COLUMNS,
    Column,
    RosterFormat,
    names_of,
    treasury_columns,
    whole_number,
    yes_or_no,
)
from akeras.workshop.importers.roster_headers import ROLES

from ..rules.catalogue import HaradCatalogue
from ..rules.constants import OPEN_GROUND, Kind
from ..rules.entries import Look
from .starting_goods import fresh_land, rulebook, terrain_for

# The looks that suit each of Azgaar's biomes, the best first: hot and cold desert; the two rainforests
# and the taiga; tundra, glacier and wetland.
BIOME_LOOKS: dict[int, tuple[Look, ...]] = {
    1: ("desert",), 2: ("desert",), 7: ("jungle", "forest"), 8: ("forest",), 9: ("forest",),
    10: ("snow",), 11: ("snow", "mountain"), 12: ("swamp",),
}  # fmt: skip
NATION_COLUMNS = (
    *COMMON_COLUMNS,
    Column("wealth", "richesse, wealth", whole_number),
    Column("tax_rate", "impôt, taux d'imposition, taxe, tax, tax rate", whole_number),
    Column("seafaring", "maritime, marin, nation maritime, tradition de navigation, seafaring", yes_or_no),
)


def legend_of(catalogue: HaradCatalogue) -> RegionLegend:
    terrains = {word: key for key, terrain in catalogue.terrains.items() for word in names_of(terrain)}
    return RegionLegend(
        choices={"kind": {kind: kind for kind in get_args(Kind)}, "terrain": terrains},
        province=fresh_land(catalogue),
        wilderness={"kind": "wild"},
        sea={"kind": "sea"},
        biomes={biome: terrain_for(catalogue, *looks) for biome, looks in BIOME_LOOKS.items()},
        other_biomes=OPEN_GROUND,
    )


def roster_of(catalogue: HaradCatalogue) -> RosterFormat:
    headers = {key: names_of(good) for key, good in catalogue.goods.items()}
    headers[catalogue.rations].append("vivres")
    taken = {*ROLES, *(column.role for column in NATION_COLUMNS)}
    goods = {key: ", ".join(words) for key, words in headers.items() if words and key not in taken}
    return RosterFormat((*NATION_COLUMNS, *treasury_columns(**goods)), one_each=False)


# For the commands, which read a file outside any campaign.
LEGEND, ROSTER = legend_of(rulebook()), roster_of(rulebook())
