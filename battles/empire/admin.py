from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from akeras.table.admin import BY_FACTION, JournalledAdmin, Stacked, Tabular, inline_of
from akeras.table.models import Campaign, Faction
from battles import models

from .rules.figures import SETTINGS

EMPIRE = ["empire"]
FOLLOWS_HOUSE_RULES = _(
    "Change these in the workshop's house rules. A number here counts only if it differs from the rulebook's."
)


@inline_of(Campaign)
class BattlefieldInline(Stacked):
    model, games, can_delete = models.Battlefield, EMPIRE, False
    fieldsets = [
        (None, {"fields": ["grid", "approve_battle_orders", "odds", "standing_approval"]}),
        (_("Numbers"), {"fields": [*SETTINGS], "classes": ["collapse"], "description": FOLLOWS_HOUSE_RULES}),
    ]


@inline_of(Campaign)
class TurnInline(Stacked):
    model, games, can_delete = models.Turn, EMPIRE, False


@inline_of(Faction)
class ArmyInline(Stacked):
    model, games, can_delete = models.Army, EMPIRE, False


@inline_of(Faction)
class UnitInline(Tabular):
    model, games = models.Unit, EMPIRE
    fields = ["hex", "kind", "elements"]


@inline_of(Faction)
class SupplyInline(Tabular):
    model, games = models.Supply, EMPIRE


@inline_of(Faction)
class GeneralInline(Tabular):
    model, games = models.General, EMPIRE


@admin.register(models.Unit)
class UnitAdmin(JournalledAdmin):
    games = EMPIRE
    list_display = ["hex", "kind", "elements", "faction"]
    list_filter = ["kind"]
    search_fields = ["hex", *BY_FACTION]


@admin.register(models.General)
class GeneralAdmin(JournalledAdmin):
    games = EMPIRE
    list_display = ["key", "faction", "unit"]
    search_fields = ["key", *BY_FACTION]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).select_related("unit__faction")


class FiguresAdmin(JournalledAdmin):
    """A file's `figures`. Left off the index, since the workshop shows the values in force."""

    games = EMPIRE
    ordering = ["campaign_id", "id"]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(models.UnitFigures)
class UnitFiguresAdmin(FiguresAdmin):
    list_display = ["kind", "elements", "move", "march", "dice", "range", "close_range", "far_dice"]
    list_filter = ["kind"]
    readonly_fields = ["kind"]


@admin.register(models.OrderFigures)
class OrderFiguresAdmin(FiguresAdmin):
    list_display = ["name", "cost", "bonus"]
    list_filter = ["name"]
    readonly_fields = ["name"]
