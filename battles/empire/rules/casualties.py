"""Counts each army's losses in combat, apart from changes made by editing."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from typing import cast

from akeras.engine.documents import Document

from .catalogue import EmpireCatalogue
from .figures import size_in
from .world import EmpireWorld

GARRISON = "garrison"
# In whole units, so that it does not depend on the size of a unit. By side, and by kind or `garrison`.
Strength = defaultdict[tuple[str, str], Fraction]


def strength_in(document: Document) -> Strength:
    """Each army's strength. Reads the document, since building a world for each journal entry is slow."""
    found: Strength = defaultdict(Fraction)
    kinds = cast(EmpireCatalogue, EmpireWorld.house_rules_of(document).catalogue).units
    for key, side in document.get("factions", {}).items():
        for place, unit in side.get("units", {}).items():
            for kind, elements in unit.items():
                name = GARRISON if GARRISON in side.get("status", {}).get(place, ()) else kind
                found[key, name] += Fraction(elements, size_in(document, kinds[kind]))
    return found


@dataclass
class Casualties:
    began: Strength
    lost: Strength = field(default_factory=lambda: defaultdict(Fraction))
    edited: bool = False  # an army changed outside the fight

    def note(self, before: Strength, after: Strength, fought: bool) -> None:
        for key in before.keys() | after.keys():
            if fought:
                self.lost[key] += before[key] - after[key]
            elif before[key] != after[key]:
                self.edited = True
