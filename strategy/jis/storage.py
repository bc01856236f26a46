from collections.abc import Sequence

from akeras.engine.documents import Document, put
from akeras.engine.geometry import position, read_grid, square_name
from akeras.table.models import Campaign
from akeras.table.storage.mappers import CountRows, Edit, Rows, StoredPath, TableMapper
from strategy import models
from strategy.models import Territory

from .rules.world import JisWorld

# For a square whose row is missing or names no terrain. Reading the grid then says which.
UNKNOWN = "\N{REPLACEMENT CHARACTER}"


class Squares:
    """The file's `grid` and `territories`: one row for each square."""

    def stored_paths(self) -> list[StoredPath]:
        return [StoredPath("grid"), StoredPath("territories.*.name")]

    def load(self, campaign: Campaign, document: Document) -> None:
        symbols, terrains = {}, JisWorld.catalogue_of(document).terrains
        for key, terrain, name in campaign.territory_set.values_list("key", "terrain", "name"):
            symbols[position(key)] = terrains[terrain].symbol if terrain in terrains else UNKNOWN
            put(document, f"territories.{key}.name", name or None)
        width, height = (max((place[axis] for place in symbols), default=0) + 1 for axis in (0, 1))
        rows = ("".join(symbols.get((x, y), UNKNOWN) for x in range(width)) for y in range(height))
        document["grid"] = "\n".join(rows)

    def store(self, edit: Edit) -> None:
        if not any(map(edit.touches, ("grid", "territories", "house_rules.terrains"))):
            return
        before, after = _squares(edit.before), _squares(edit.after)
        changed = [
            Territory(campaign=edit.campaign, key=key, terrain=terrain, name=name)
            for key, (terrain, name) in after.items()
            if before.get(key) != (terrain, name)
        ]
        Territory.objects.bulk_create(
            changed,
            update_conflicts=True,
            unique_fields=["campaign", "key"],
            update_fields=["terrain", "name"],
        )

    def prune(self, edit: Edit) -> None:
        if edit.touches("grid") and (gone := _squares(edit.before).keys() - _squares(edit.after).keys()):
            edit.campaign.territory_set.filter(key__in=gone).delete()


def _squares(document: Document) -> dict[str, tuple[str, str]]:
    names = {key: landmark["name"] for key, landmark in document.get("territories", {}).items()}
    cells = ((square_name(x, y), symbol) for x, y, symbol in read_grid(document.get("grid", "")).cells())
    terrains = JisWorld.catalogue_of(document).by_symbol
    return {key: (terrains[symbol].key, names.get(key, "")) for key, symbol in cells}


_BATTLE = """attacker defender partners opponents front origin public stage rounds blooded truce spared
    retreat_to owed lost razed uneven last outcome"""

MAPPERS: Sequence[TableMapper] = (
    Squares(),
    Rows(
        models.JisRules,
        "settings",
        """fog goods bonus_die starting_patrols approve_battle_orders starting_stance secured_is_safe
        show_ranking odds standing_approval""",
    ),
    Rows(models.Session, "table", "turn phase order active acted played delayed resuming absent late clocks"),
    Rows(
        models.Participant,
        "factions.{faction}",
        """group notoriety bonus influence defence title levies stance traits shown alliance_offers
        given_up""",
    ),
    CountRows(models.Treasury, "factions.{faction}.treasury.{good}"),
    Rows(models.Fortification, "factions.{faction}.camp", "territory=at level specialisations"),
    Rows(models.Patrol, "factions.{faction}.units.{territory}", "count=patrol"),
    Rows(models.Report, "factions.{faction}.reports.{territory}", "patrols fortifications turn forces"),
    Rows(models.Pledge, "factions.{faction}.pledge", "origin=from target patrols leader"),
    Rows(models.JisModifier, "modifiers.{key}", "source name of at effect size when turns public"),
    Rows(models.Battle, "battles.{territory}", _BATTLE),
    Rows(models.EndedBattle, "aftermath.{territory}", _BATTLE),
)
