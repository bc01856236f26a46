"""The terrains of an imported map, and the columns of an imported roster."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from akeras.engine.catalogue.entries import Entry
from akeras.engine.documents import Document, put, value_at
from akeras.engine.spelling import plain
from akeras.engine.text import Text, say
from akeras.workshop.importers.job import ImportJob, vocabulary
from akeras.workshop.importers.painted_grid import Legend
from akeras.workshop.importers.roster_columns import (
    COMMON_COLUMNS,
    Column,
    RosterFormat,
    one_of,
    square,
    treasury_columns,
    whole_number,
)
from akeras.workshop.importers.roster_updates import RosterUpdate, remembered_line

from ..rules.catalogue import JisCatalogue
from ..rules.constants import PATROL
from ..rules.world import JisWorld

# The path of a number of patrols that the sheet gives without their squares.
PATROLS = "patrols"
NO_CAMP = say("With no square for their camp, these were given no patrols: {names}.")

# No R: it is a road or a river, in both languages, so the reader asks.
_TERRAINS = vocabulary(
    wild="wild, wilderness, wild land, sauvage, terre sauvage, terres sauvages, territoire sauvage, "
    "plain, plaine, forest, forêt, woods, bois, field, champ, grass, herbe, prairie",
    road="road, route, chemin, path, bridge, pont",
    river="river, rivière, fleuve, stream, ruisseau, water, eau",
    port="port, harbour, harbor",
    village="village, town, ville, hamlet, hameau",
    impassable="impassable, infranchissable, inaccessible, closed, interdit, mountain, montagne, "
    "sea, mer, ocean, lake, lac, x",
)


def _words(entries: Mapping[str, Entry], synonyms: Mapping[str, str]) -> dict[str, str]:
    """The key that each word stands for. The catalogue's own names win over the rulebook's synonyms."""
    known = {word: key for word, key in synonyms.items() if key in entries}
    for key, entry in entries.items():
        known |= {
            word: key for word in map(plain, [key, *entry.name.values(), *entry.plural.values()]) if word
        }
    return known


def legend_of(catalogue: JisCatalogue) -> Legend:
    # An empty cell, or a new row of the map, gets the first: open ground where one can camp.
    terrains = sorted(catalogue.terrains.values(), key=lambda each: (each.impassable, not each.camp_site))
    return Legend(
        symbols={terrain.key: terrain.symbol for terrain in terrains},
        titles={terrain.key: terrain.title for terrain in terrains},
        words=_words(catalogue.terrains, _TERRAINS),
        landmarks=[terrain.key for terrain in terrains if terrain.harbour or terrain.look == "village"],
    )


_PATROLS_AT = re.compile(
    r"(?i)(?:(\d{1,6}) *(?:patrouilles?|patrols?)? *(?:en|à|a|sur|at|in|on|x|×|@) +)?"
    r"([a-z]{1,2}\d{1,3})(?: *[:=x×( ] *(\d{1,6})\)?)?"
)


def patrols(cell: str, job: ImportJob) -> int | dict[str, int]:
    """A number, or where they stand: "2 en B4, C5" or "B4: 2; C5: 1"."""
    posts = [_PATROLS_AT.fullmatch(part.strip()) for part in re.split(r"[,;/+]| et | and ", cell)]
    if not all(posts):
        return whole_number(cell, job)
    counts: Counter[str] = Counter()
    for post in filter(None, posts):
        counts[square(post[2], job)] += int(post[1] or post[3] or 1)
    return dict(counts)


_SPECIALISATIONS = vocabulary(
    headquarters="quartier général, qg, hq",
    improved_defence="défense améliorée, improved defense",
    holy_place="lieu saint",
    smugglers_den="repère de contrebandier, repaire de contrebandiers, smuggler's den",
    mage_tower="tour de mage, tour du mage",
    farm="ferme",
    garden="jardin",
    sawmill="scierie",
    trade_kiosk="kiosque de commerce, kiosque, kiosk",
)


def specialisations(entries: Mapping[str, Entry], cell: str, job: ImportJob) -> list[str]:
    options, known = {key: entry.title for key, entry in entries.items()}, _words(entries, _SPECIALISATIONS)
    words = filter(plain, map(str.strip, re.split(r"[,;/+&]| et | and ", cell)))
    return list(dict.fromkeys(one_of(word, known, options, job) for word in words))


def _move_patrols_to_units(fields: Document) -> None:
    if isinstance(fields.get(PATROLS), dict):
        fields["units"] = {at: {PATROL: count} for at, count in fields.pop(PATROLS).items()}


def roster_of(catalogue: JisCatalogue) -> RosterFormat:
    goods = _words(catalogue.goods, {})
    headers = {key: ", ".join(word for word in goods if goods[word] == key) for key in catalogue.goods}
    columns = (
        *COMMON_COLUMNS,
        Column("notoriety", "notoriété, notoriety, renown, renommée, sélections de notoriété", whole_number),
        Column("bonus", "bonus, bonus de notoriété, notoriety bonus, objets magiques", whole_number),
        Column(
            "defence",
            "défense, defence, defense, niveau de défense, defence level, "
            "niveau de défense de la faction, faction's defence level",
            whole_number,
        ),
        Column(PATROLS, "patrouille, patrol", patrols),
        Column("camp.at", "camp, case, square, position, emplacement, case du camp", square),
        Column("camp.level", "niveau, level, fortifications, niveau du camp, camp level", whole_number),
        Column(
            "camp.specialisations",
            "spécialisation, specialization, spécialité, speciality, specialty, spécialisation du camp, "
            "spécialisation de camp, camp specialisation",
            partial(specialisations, catalogue.specialisations),
        ),
        *treasury_columns(**headers),
    )
    return RosterFormat(columns, one_each=True, clean_row=_move_patrols_to_units)


# For the commands, which have no campaign.
_RULEBOOK = JisWorld.catalogue_of({})
LEGEND, ROSTER = legend_of(_RULEBOOK), roster_of(_RULEBOOK)


@dataclass
class JisRosterUpdate(RosterUpdate):
    # The patrols that wait for their camp to be given a square.
    patrols: dict[str, int] = field(default_factory=dict)

    def set_value(self, key: str, path: str, value: object, before: set[str]) -> None:
        if path == PATROLS:
            self.patrols[key] = int(str(value))
        else:
            super().set_value(key, path, value, before)

    def place_units(self) -> list[Text]:
        """Patrols away from the camp stay where they are. The rest of the sheet's number go in the camp."""
        unplaced, too_many = [], []
        for key, count in self.patrols.items():
            faction = self.factions[key]
            home = value_at(faction, "camp.at")
            away = sum(there.get(PATROL, 0) for at, there in faction.get("units", {}).items() if at != home)
            if away > count:
                too_many.append(faction["name"])
            if home:
                put(faction, f"units.{home}", {PATROL: count - away} if count > away else None)
            elif count > away:
                unplaced.append(faction["name"])
                if facts := value_at(self.document, f"notes.roster.{key}"):  # the next import tries again
                    facts.remove(remembered_line(PATROLS, count))
        beyond = say(
            "These have more patrols in the field than the sheet gives them, and keep them: {names}."
        )
        return [
            sentence(names=", ".join(names))
            for sentence, names in ((NO_CAMP, unplaced), (beyond, too_many))
            if names
        ]
