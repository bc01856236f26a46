from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from akeras.table.admin import BY_FACTION, JournalledAdmin, Stacked, Tabular, inline_of
from akeras.table.models import Campaign, Faction
from strategy.models import Territory
from strategy.models import harad as models

HARAD = ["harad"]
BY_TERRITORY = ["territory__name", "territory__key"]


@inline_of(Campaign)
class HouseRulesInline(Stacked):
    model, games, can_delete = models.HaradRules, HARAD, False


@inline_of(Campaign)
class TurnInline(Stacked):
    model, games, can_delete = models.Turn, HARAD, False


@inline_of(Faction)
class NationInline(Stacked):
    model, games, can_delete = models.Nation, HARAD, False


@inline_of(Faction)
class NationTreasuryInline(Tabular):
    model, games = models.NationTreasury, HARAD


@inline_of(Territory)
class YieldsInline(Tabular):
    model, games = models.Yield, HARAD
    fields = ["good", "count"]


@inline_of(Territory)
class RiverCityInline(Tabular):
    model, games, fk_name = models.RiverCity, HARAD, "territory"
    fields = ["city"]
    classes = ["collapse"]


@inline_of(Faction)
@inline_of(Territory)
class TroopsInline(Tabular):
    model, games = models.Troop, HARAD


@inline_of(Faction)
class PrisonersInline(Tabular):
    model, games, fk_name = models.Prisoners, HARAD, "faction"


@admin.register(models.Border)
class BorderAdmin(JournalledAdmin):
    games = HARAD
    list_display = ["territory", "neighbour", "kind"]
    list_filter = ["kind"]
    search_fields = [*BY_TERRITORY, "neighbour__name", "neighbour__key"]


@admin.register(models.Troop, models.Fleet)
class UnitsAdmin(JournalledAdmin):
    games = HARAD
    list_display = ["faction", "territory", "unit", "count"]
    search_fields = [*BY_FACTION, *BY_TERRITORY, "unit"]


@admin.register(models.NationTreasury)
class NationTreasuryAdmin(JournalledAdmin):
    games = HARAD
    list_display = ["faction", "good", "count"]
    search_fields = [*BY_FACTION, "good"]


@admin.register(models.Modifier)
class ModifierAdmin(JournalledAdmin):
    games = HARAD
    list_display = ["key", "name", "source", "of", "at", "effect", "size", "turns"]
    list_filter = ["source", "effect"]
    search_fields = ["name", "of__name", "at__name"]


@admin.register(models.InstanceBattle)
class InstanceBattleAdmin(JournalledAdmin):
    games = HARAD
    list_display = ["territory", "attacker", "defender", "opening", "called"]
    list_filter = ["opening", "called"]
    search_fields = [*BY_TERRITORY, "attacker__name", "defender__name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*super().get_readonly_fields(request, obj), *(["territory"] if obj else [])]
