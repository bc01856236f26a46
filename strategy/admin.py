from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from akeras.table.admin import JournalledAdmin
from akeras.table.admin.journalled import edit_state
from akeras.workshop.registry import workshop_of

from .harad import admin as harad_admin  # noqa: F401
from .jis import admin as jis_admin  # noqa: F401
from .models import Territory

SQUARE = ["campaign", "key", "name", "terrain"]


def on_a_grid(request: HttpRequest) -> bool:
    campaign = edit_state(request).campaign
    return bool(campaign and not workshop_of(campaign).on_regions)


@admin.register(Territory)
class TerritoryAdmin(JournalledAdmin):
    """Territories are added and removed in the map editor, which also updates the grid and borders."""

    list_display = ["key", "name", "terrain", "kind", "owner"]
    list_filter = ["terrain", "kind"]
    search_fields = ["key", "name", "owner__name"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        region = ["kind", "owner", "exploited", "garrison", "stud", "draught", "burnt"]
        return SQUARE if on_a_grid(request) else [*SQUARE, *region]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
