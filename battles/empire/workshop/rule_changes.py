"""What follows in the rest of the file when the workshop changes a rule."""

from typing import cast

from akeras.engine.documents import put, value_at
from akeras.workshop.base import Draft

from ..rules.catalogue import EmpireCatalogue
from ..rules.figures import PRINTED_UNITS, overrides, path_of, size_in
from ..rules.world import EmpireWorld


def follow_rule_changes(draft: Draft[EmpireWorld]) -> None:
    written = cast(EmpireCatalogue, EmpireWorld.house_rules_of(draft.document).catalogue)
    _drop_older_figures(draft, written)
    _resize_units(draft, written)
    _follow_symbols(draft, written)


def _drop_older_figures(draft: Draft[EmpireWorld], written: EmpireCatalogue) -> None:
    """A value in `figures` or `settings` would win over the house rule that has just been written."""
    world = draft.world
    for override in overrides(world.settings, world.figures):
        section, key, field, _ = override
        entries = (each.section(section).get(key) for each in (world.house_rules.catalogue, written))
        was, now = (getattr(entry, field, None) for entry in entries)
        if was != now or (section, key) in draft.edited_entries:
            put(draft.document, path_of(override), None)
    for kind in world.figures.units.keys() - written.units.keys() - PRINTED_UNITS.keys():
        put(draft.document, f"figures.units.{kind}", None)


def _resize_units(draft: Draft[EmpireWorld], written: EmpireCatalogue) -> None:
    """Fits each unit to its kind's size. It keeps its losses, and at least one element."""
    for unit in draft.world.field.units.values():
        path = f"factions.{unit.side}.units.{unit.at}.{unit.kind}"
        if unit.kind in written.units and value_at(draft.document, path) == unit.elements:
            size = size_in(draft.document, written.units[unit.kind])
            put(draft.document, path, max(1, size - unit.missing))


def _follow_symbols(draft: Draft[EmpireWorld], written: EmpireCatalogue) -> None:
    """The hexes of a terrain keep it when it gets another symbol."""
    world = draft.world
    if draft.document.get("grid") == world.grid:
        kept = (each for each in world.catalogue.terrains.values() if each.key in written.terrains)
        draft.document["grid"] = world.grid.translate(
            {ord(each.symbol): written.terrains[each.key].symbol for each in kept}
        )
