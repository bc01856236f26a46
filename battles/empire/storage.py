"""Maps each part of a Tactique file to its table."""

from collections.abc import Sequence

from akeras.engine.documents import Document, put, value_at
from akeras.table.models import Campaign
from akeras.table.storage.mappers import CountRows, Edit, Rows, StoredPath, TableMapper
from battles.models import Army, Battlefield, General, OrderFigures, Supply, Turn, Unit, UnitFigures

from .rules.figures import SETTINGS

_PARTS = ("units", "status", "generals")


class Forces:
    """Maps units, their status and their generals. A general's row points to its unit's row."""

    def stored_paths(self) -> list[StoredPath]:
        return [
            StoredPath("factions.*.units.*.*"),
            StoredPath("factions.*.status.*", nested=True),
            StoredPath("factions.*.generals.*"),
        ]

    def load(self, campaign: Campaign, document: Document) -> None:
        units = Unit.objects.filter(faction__campaign=campaign)
        for side, place, kind, elements, status in units.values_list(
            "faction__key", "hex", "kind", "elements", "status"
        ):
            put(document, f"factions.{side}.units.{place}.{kind}", elements)
            put(document, f"factions.{side}.status.{place}", status or None)
        generals = General.objects.filter(faction__campaign=campaign)
        for side, key, place in generals.values_list("faction__key", "key", "unit__hex"):
            put(document, f"factions.{side}.generals.{key}", place)

    def store(self, edit: Edit) -> None:
        for key in edit.after.get("factions", {}):
            if not any(edit.touches(f"factions.{key}.{part}") for part in _PARTS):
                continue
            faction = edit.campaign.faction_set.get(key=key)
            before, after = _units(edit.before, key), _units(edit.after, key)
            Unit.objects.bulk_create(
                [Unit(faction=faction, hex=at, **row) for at, row in after.items() if before.get(at) != row],
                update_conflicts=True,
                unique_fields=["faction", "hex"],
                update_fields=["kind", "elements", "status"],
            )
            if edit.touches(f"factions.{key}.generals"):
                generals = value_at(edit.after, f"factions.{key}.generals") or {}
                ids = dict(faction.unit_set.values_list("hex", "pk"))
                General.objects.bulk_create(
                    [General(faction=faction, key=name, unit_id=ids[at]) for name, at in generals.items()],
                    update_conflicts=True,
                    unique_fields=["faction", "key"],
                    update_fields=["unit"],
                )
                faction.general_set.exclude(key__in=generals).delete()
            if gone := before.keys() - after.keys():
                faction.unit_set.filter(hex__in=gone).delete()

    def prune(self, edit: Edit) -> None:
        """`store` removes what a side lost, and a side that is gone takes its rows along."""


def _units(document: Document, key: str) -> dict[str, Document]:
    side = value_at(document, f"factions.{key}") or {}
    return {
        place: {"kind": kind, "elements": elements, "status": side.get("status", {}).get(place, [])}
        for place, counts in side.get("units", {}).items()
        for kind, elements in counts.items()
    }


_SETTINGS = (*SETTINGS, "approve_battle_orders", "odds", "standing_approval")

MAPPERS: Sequence[TableMapper] = (
    Rows(Battlefield, "", " ".join(["grid", *(f"{name}=settings.{name}" for name in _SETTINGS)])),
    Rows(UnitFigures, "figures.units.{kind}", "elements move march dice range close_range far_dice"),
    Rows(OrderFigures, "figures.orders.{name}", "cost bonus"),
    Rows(
        Army,
        "factions.{faction}",
        "edge command_level command_points losses breaks_at computer computer_level ready",
    ),
    CountRows(Supply, "factions.{faction}.treasury.{good}"),
    Forces(),
    Rows(
        Turn,
        "table",
        "turn phase active first winner manoeuvre activations activation_left ridden "
        "combat opening rolls trail",
    ),
)
