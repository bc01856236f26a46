from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ..backups.folders import back_up
from ..campaigns import create_campaign
from ..files import LARGEST_FILE, parse
from ..models import Campaign, Faction, FactionNote, Seat
from ..removals import require_removable
from ..removed_seats import detach_seats
from ..storage.worlds import state_of
from ..writer import lock_campaign
from .forms import RowForm
from .journalled import JournalledAdmin, Stacked, Tabular

NEW_CARD = "_new_card"
CARD_FIELDS = ["code", "opening", "new_card"]


class CampaignFile(forms.Form):
    file = forms.FileField(label=_("Campaign file"), help_text=_("YAML or JSON."))


class SeatInline(Tabular):
    model = Seat
    fields = ["role", "faction", "revoked", "code"]
    readonly_fields = ["code"]
    show_change_link = True

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Any]:
        return super().get_queryset(request).filter(former_faction="")


@admin.register(Campaign)
class CampaignAdmin(JournalledAdmin):
    list_display = ["name", "slug", "rules", "demo", "archived", "console"]
    list_filter = ["rules", "demo", "archived"]
    search_fields = ["name", "slug"]
    fields = ["name", "slug", "rules", "console", "shown_scene", "curtain"]
    readonly_fields = ["slug", "rules", "console"]
    inlines = [SeatInline]

    @admin.display(description=_("console"))
    def console(self, campaign: Campaign) -> str:
        address = reverse("console", args=[campaign.slug])
        return format_html('<a href="{}">{}</a>', address, _("Open the console"))

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = CampaignFile(request.POST, request.FILES) if request.method == "POST" else CampaignFile()
        if form.is_valid():
            try:
                document = parse(form.cleaned_data["file"].read(LARGEST_FILE + 1))
                campaign = create_campaign(document, author=request.user.get_username())
            except Malformed as problem:
                form.add_error("file", str(problem))
            else:
                messages.success(request, str(say("“{name}” is imported.", name=campaign.name)))
                return redirect("admin:table_campaign_change", campaign.pk)
        context = {"title": _("Import a campaign file"), "opts": self.opts, "form": form}
        return TemplateResponse(
            request, "admin/import_campaign.html", self.admin_site.each_context(request) | context
        )

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Lets a campaign's journal and map be deleted with it, though never on their own."""
        whole = say("{name}, with its map, its seats and its whole journal")
        return [str(whole(name=each.name)) for each in objs], {}, set(), []

    def delete_queryset(self, request: HttpRequest, queryset: models.QuerySet[Any]) -> None:
        back_up("deletion")
        Campaign.objects.filter(pk__in=[campaign.pk for campaign in queryset]).delete()


class FactionForm(RowForm):
    class Meta:
        widgets = {"colour": forms.ColorInput, "allies": forms.CheckboxSelectMultiple}


class NoteInline(Stacked):
    model = FactionNote


@admin.register(Faction)
class FactionAdmin(JournalledAdmin):
    form = FactionForm
    list_display = ["name", "key", "swatch", "npc"]
    list_filter = ["npc"]
    search_fields = ["name", "key"]
    fields = ["campaign", "key", "name", "colour", "emblem", "picture", "npc", "allies"]
    inlines = [NoteInline]

    def delete_rows(self, campaign: Campaign, rows: models.QuerySet[Any]) -> None:
        for faction in rows:
            require_removable(state_of(campaign).world, faction.key)
            detach_seats(campaign, faction.key)
        super().delete_rows(campaign, rows)

    @admin.display(description=_("emblem"))
    def swatch(self, faction: Faction) -> str:
        return format_html(
            '<span style="color: {}">⬤</span> {}', faction.colour, faction.get_emblem_display()
        )


@admin.register(Seat)
class SeatAdmin(JournalledAdmin):
    list_display = ["__str__", "role", "code", "revoked"]
    list_filter = ["role", "revoked"]
    search_fields = ["faction__name", "faction__key", "code"]
    actions = ["give_new_cards"]

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Any]:
        return super().get_queryset(request).filter(former_faction="")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["campaign", "role", "name", "faction", "grants", "revoked", *(CARD_FIELDS if obj else [])]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*super().get_readonly_fields(request, obj), *CARD_FIELDS]

    @admin.display(description=_("secret link"))
    def opening(self, seat: Seat) -> str:
        if seat.revoked:
            return str(say("This card opens nothing any more."))
        return format_html('<a href="{}" target="_blank">{}</a>', seat.link, _("Open this seat"))

    @admin.display(description=_("card"))
    def new_card(self, seat: Seat) -> str:
        button = '<input type="submit" name="{}" value="{}">'
        return "–" if seat.campaign.archived else format_html(button, NEW_CARD, _("Give it a new card"))

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        if NEW_CARD not in request.POST:
            return super().response_change(request, obj)
        self._give_new_card(request, obj)
        return redirect("admin:table_seat_change", obj.pk)

    @admin.action(description=_("Give the selected seats a new card"), permissions=["change"])
    def give_new_cards(self, request: HttpRequest, seats: models.QuerySet[Seat]) -> None:
        for seat in seats:
            with lock_campaign(seat.campaign_id):
                self._give_new_card(request, seat)

    def _give_new_card(self, request: HttpRequest, seat: Seat) -> None:
        seat.renew()
        cards = f"{reverse('console', args=[seat.campaign.slug])}?page=cards"
        done = say("{seat} has a new card, with the code {code}. The old one opens nothing.")
        link = format_html('<a href="{}">{}</a>', cards, _("Seat cards"))
        messages.success(request, format_html("{} {}", done(seat=seat, code=seat.spaced_code), link))
