from collections.abc import Sequence

from akeras.engine.documents import Document
from akeras.table.models import Campaign
from akeras.table.storage.mappers import CountRows, Edit, Rows, StoredPath, TableMapper
from strategy.models import Territory
from strategy.models import harad as models

from .rules.settings import Settings


class Borders:
    def stored_paths(self) -> list[StoredPath]:
        return [StoredPath("borders", nested=True)]

    def load(self, campaign: Campaign, document: Document) -> None:
        rows = campaign.border_set.values_list("territory__key", "neighbour__key", "kind")
        document["borders"] = list(map(list, rows))

    def store(self, edit: Edit) -> None:
        """Compared with the rows themselves, since an admin may have saved the same border twice."""
        if not edit.touches("borders"):
            return
        rows = edit.campaign.border_set
        wanted = {(*border, "land")[:3] for border in edit.after.get("borders", [])}
        stored = {
            row[1:]: row[0] for row in rows.values_list("pk", "territory__key", "neighbour__key", "kind")
        }
        rows.filter(pk__in=[pk for border, pk in stored.items() if border not in wanted]).delete()
        ids = dict(edit.campaign.territory_set.values_list("key", "pk"))
        models.Border.objects.bulk_create(
            models.Border(campaign=edit.campaign, territory_id=ids[one], neighbour_id=ids[other], kind=kind)
            for one, other, kind in sorted(wanted - stored.keys())
        )

    def prune(self, edit: Edit) -> None:
        """`store` has done it."""


_NATION = """seafaring tax_rate tax_was wealth recruited passage enemies technologies imported proposals
    subjects toll toll_free shipments troops ferries galleys agents counter_orders ledger statement"""
_DEAL = "sender=from to route give get escort"
_BATTLE = """attacker defender opening called bank other_banks allies power breakdown charged muster proposal
    schedule reminders coming"""

MAPPERS: Sequence[TableMapper] = (
    Rows(
        Territory, "territories.{key}", "name kind terrain owner exploited garrison stud draught burnt shape"
    ),
    CountRows(models.Yield, "territories.{territory}.yields.{good}"),
    Rows(models.RiverCity, "territories.{territory}.through", "city="),
    Borders(),
    Rows(models.HaradRules, "settings", " ".join(Settings.model_fields)),
    Rows(models.Turn, "table", "turn phase finished deadline seconds_left"),
    Rows(models.TurnLists, "", "claims assaults outcomes amendments"),
    Rows(models.Nation, "factions.{faction}", _NATION),
    CountRows(models.NationTreasury, "factions.{faction}.treasury.{good}"),
    CountRows(models.Troop, "factions.{faction}.units.{territory}.{unit}"),
    Rows(models.Prisoners, "factions.{faction}.prisoners.{home}", "count="),
    Rows(models.March, "factions.{faction}.marches.{key}", "origin=from path units scorch then rank"),
    Rows(models.Offer, "offers.{key}", f"{_DEAL} carrier carried cost tolls rank"),
    Rows(models.Caravan, "caravans.{key}", _DEAL),
    Rows(models.Modifier, "modifiers.{key}", "source name of at effect good size turns when"),
    Rows(models.InstanceBattle, "battles.{territory}", _BATTLE),
)
