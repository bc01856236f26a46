"""The journal, the queue and the house rules, which the admin reads and never writes."""

from typing import Any

from django.contrib import admin
from django.db import models
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from akeras.engine.documents import HOUSE_RULES, Change
from akeras.engine.wording import changes_in_words

from ..models import Declaration, Entry, HouseRule
from ..storage.worlds import state_of

MOST_CHANGES_SHOWN = 500


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    list_select_related = ["campaign"]
    ordering = ["-id"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ["number", "__str__", "kind", "turn", "author", "forced", "created", "campaign"]
    list_display_links = ["number", "__str__"]
    list_filter = ["campaign", "kind", "forced", "dice_source"]
    search_fields = ["summary__fr", "summary__en", "author", "by"]
    fields = [
        *["campaign", "number", "kind", "turn", "created", "author", "by", "arguments", "forced"],
        *["faces", "dice_source", "undoes", "difference"],
    ]

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Entry]:
        return super().get_queryset(request).defer("changes")

    @admin.display(description=_("dice"))
    def faces(self, entry: Entry) -> str:
        return ", ".join(f"{face} (d{sides})" for sides, face in entry.dice) or "–"

    @admin.display(description=_("changes"))
    def difference(self, entry: Entry) -> str:
        world, changes = state_of(entry.campaign).world, entry.change_list()
        told = changes_in_words(world, changes, MOST_CHANGES_SHOWN).parts
        return format_html_join("", "<div>{}</div>", ([each] for each in told))


@admin.register(Declaration)
class DeclarationAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "by", "status", "created", "campaign"]
    list_filter = ["campaign", "status"]
    search_fields = ["sentence__fr", "sentence__en", "by", "kind", "reason"]
    fields = ["campaign", "seat", "by", "kind", "arguments", "status", "reason", "amended", "created"]


@admin.register(HouseRule)
class HouseRuleAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "difference", "campaign"]
    list_filter = ["campaign", "section"]
    search_fields = ["key"]
    fields = ["campaign", "section", "key", "difference", "fields", "editor"]

    @admin.display(description=_("changes"))
    def difference(self, rule: HouseRule) -> str:
        change = Change(f"{HOUSE_RULES}.{rule.section}.{rule.key}", None, rule.fields)
        return str(changes_in_words(state_of(rule.campaign).world, [change]))

    @admin.display(description=_("Workshop"))
    def editor(self, rule: HouseRule) -> str:
        address = reverse("workshop:catalogue", args=[rule.campaign.slug])
        return format_html(
            '<a href="{}?section={}">{}</a>', address, rule.section, _("Edit it in the workshop")
        )
