from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from akeras.table.admin import BY_FACTION, JournalledAdmin, Stacked, Tabular, inline_of
from akeras.table.models import Campaign, Faction
from strategy import models
from strategy.models import Territory

JIS = ["jis"]
BY_SQUARE = ["territory__key", "territory__name"]


@inline_of(Campaign)
class HouseRulesInline(Stacked):
    model, games, can_delete = models.JisRules, JIS, False


@inline_of(Campaign)
class SessionInline(Stacked):
    model, games, can_delete = models.Session, JIS, False


@inline_of(Faction)
class ParticipantInline(Stacked):
    model, games, can_delete = models.Participant, JIS, False


@inline_of(Faction)
class TreasuryInline(Tabular):
    model, games = models.Treasury, JIS


@inline_of(Faction)
@inline_of(Territory)
class CampInline(Stacked):
    model, games = models.Fortification, JIS


@inline_of(Faction)
@inline_of(Territory)
class PatrolInline(Tabular):
    model, games = models.Patrol, JIS


@inline_of(Faction)
class PledgeInline(Tabular):
    model, games, fk_name = models.Pledge, JIS, "faction"


@inline_of(Faction)
class ReportInline(Tabular):
    model, games = models.Report, JIS
    fields = ["territory", "patrols", "fortifications", "turn"]
    classes = ["collapse"]


@admin.register(models.Fortification)
class FortificationAdmin(JournalledAdmin):
    games = JIS
    list_display = ["faction", "territory", "level"]
    list_filter = ["faction__npc", "level"]
    search_fields = [*BY_FACTION, *BY_SQUARE]


@admin.register(models.Patrol)
class PatrolAdmin(JournalledAdmin):
    games = JIS
    list_display = ["faction", "territory", "count"]
    list_filter = ["faction__npc"]
    search_fields = [*BY_FACTION, *BY_SQUARE]


@admin.register(models.Treasury)
class TreasuryAdmin(JournalledAdmin):
    games = JIS
    list_display = ["faction", "good", "count"]
    list_filter = ["faction__npc"]
    search_fields = BY_FACTION


@admin.register(models.JisModifier)
class ModifierAdmin(JournalledAdmin):
    games = JIS
    list_display = ["key", "name", "of", "at", "effect", "size", "turns"]
    list_filter = ["effect"]
    search_fields = ["name", "of__name", "at__key"]


@admin.register(models.Battle)
class BattleAdmin(JournalledAdmin):
    games = JIS
    list_display = ["territory", "attacker", "defender", "rounds", "public"]
    list_filter = ["public"]
    search_fields = [*BY_SQUARE, "attacker__name", "defender__name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*super().get_readonly_fields(request, obj), *(["territory", "rounds"] if obj else [])]
