from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.table.admin import Journalled
from akeras.table.admin.journalled import edit_check, visit

from ..models import Territory
from ..models.territories import region_terrains, square_terrains
from ..rules.harad.board import Territory as Land
from ..rules.harad.world import HaradWorld

SQUARE = ["campaign", "key", "name", "terrain"]


def on_a_grid(request: HttpRequest) -> bool:
    campaign = visit(request).campaign
    return bool(campaign and campaign.rules == "jis")


def _out_of_place(land: Land) -> list[str]:
    """The fields that the map editor does not offer for this kind of territory, and that are filled."""
    fields = [*["owner", "yields"] * land.is_water, *["stud", "draught"] * (not land.is_productive)]
    rough_water = land.is_water and land.terrain != "normal"
    return [name for name in fields if getattr(land, name)] + ["terrain"] * rough_water


@edit_check("harad")
def check_territories(before: HaradWorld, after: HaradWorld) -> None:
    for key, land in after.territories.items():
        old = before.territories.get(key)
        if fields := [name for name in _out_of_place(land) if not old or name not in _out_of_place(old)]:
            problem = (
                say("Water has no owner, yields, terrain or horses: clear them, or choose another kind.")
                if land.is_water
                else say("Only farmland and cities have horses: clear them, or choose another kind.")
            )
            raise Malformed(problem, f"territories.{key}.{fields[0]}")


@admin.register(Territory)
class TerritoryAdmin(Journalled):
    """The map editor adds and removes them, since it also keeps the grid whole and the borders right."""

    list_display = ["key", "name", "terrain", "kind", "owner"]
    list_filter = ["terrain", "kind"]
    search_fields = ["key", "name", "owner__name"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        region = ["kind", "owner", "exploited", "garrison", "stud", "draught", "burnt"]
        return SQUARE if on_a_grid(request) else [*SQUARE, *region]

    def formfield_for_choice_field(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "terrain":
            kwargs["choices"] = square_terrains() if on_a_grid(request) else region_terrains()
        return super().formfield_for_choice_field(db_field, request, **kwargs)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
