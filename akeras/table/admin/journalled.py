"""Base admin classes. They lock the campaign, save, validate the world, and journal the change."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, ClassVar, TypeVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.options import BaseModelAdmin, InlineModelAdmin
from django.contrib.admin.utils import unquote
from django.db import IntegrityError, models
from django.db.models.fields import BLANK_CHOICE_DASH
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.template.response import TemplateResponse
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from akeras.engine.dice import Dice
from akeras.engine.documents import differences
from akeras.engine.order_context import ONLY_THE_ORGA, Line, OrderContext
from akeras.engine.orders import UNKNOWN_FACTION
from akeras.engine.refusals import Malformed, Refused
from akeras.engine.story.corrections import BAD_CORRECTION, admin_summary
from akeras.engine.text import listed, say
from akeras.engine.wording import path_in_words, problem_in_words
from akeras.engine.world import AnyWorld

from ..models import Campaign, Entry
from ..models.fields import CatalogueKey, KeyCheckboxesField, KeyList
from ..pictures import pictures_in
from ..queue.approval import run_standing_approvals
from ..storage.mappers import Edit, campaign_lookup, rows_of
from ..storage.worlds import load_world, state_of, write_rows
from ..writer import lock_campaign, write_transaction
from .forms import RowForm

Inline = TypeVar("Inline", bound="type[CampaignScopedAdmin]")
# Search fields for a row that belongs to a faction.
BY_FACTION = ["faction__name", "faction__key"]
OBSTACLES = (Malformed, Refused, IntegrityError)
STILL_NAMED = say(
    "Nothing was deleted: “{place}” still names {who}. Take it out there first, or remove the faction in the "
    "workshop, which clears every mention of it."
)
_inlines: defaultdict[type[models.Model], list[Any]] = defaultdict(list)


@dataclass
class EditState:
    """What the admin's hooks share during one request."""

    campaign: Campaign | None = None
    obstacle: str = ""
    journal: Callable[[], None] = field(init=False)


def edit_state(request: HttpRequest) -> EditState:
    found: EditState = vars(request).setdefault("akeras_edit", EditState())
    return found


def campaign_of(row: models.Model) -> Campaign:
    if isinstance(row, Campaign):
        return row
    campaign: Campaign = attrgetter(campaign_lookup(type(row)).replace("__", "."))(row)
    return campaign


@contextmanager
def editing(campaign: Campaign, author: str) -> Iterator[Callable[[], None]]:
    """Save rows in the block, then call what it gives. That raises unless they load as a sound world."""
    with lock_campaign(campaign.pk) as writer:
        before = writer.state

        def journal() -> None:
            world = load_world(writer.campaign)
            if missing := pictures_in(world) - set(campaign.picture_set.values_list("key", flat=True)):
                raise Malformed(say("There is no picture “{key}”.", key=min(missing)), "pictures")
            world.check_edit(before.world)
            if changes := differences(before.document, world.document()):
                summary = admin_summary(world, changes)
                lines = [Line(summary, ONLY_THE_ORGA), *_follow_up(writer.campaign, before.world, world)]
                writer.record(world, summary, lines, kind=Entry.Kind.ADMIN, author=author)
                run_standing_approvals(writer)

        yield journal


def _follow_up(campaign: Campaign, before: AnyWorld, world: AnyWorld) -> list[Line]:
    """Written at once, since it may put back a value that the form has just saved."""
    saved, context = world.document(), OrderContext(Dice())
    world.follow_correction(before, context)
    world.follow_up(context)
    followed = world.document()
    write_rows(Edit(campaign, saved, followed, differences(saved, followed)))
    return context.lines


def _explained(obstacle: Exception, campaign: Campaign | None, deleting: bool = False) -> str:
    """Explains, after the rollback, what prevents the edit and how to fix it."""
    if isinstance(obstacle, IntegrityError):
        return str(say("Nothing was saved: such a row already exists, or a value is missing."))
    if not isinstance(obstacle, Malformed) or not campaign:
        return str(BAD_CORRECTION(problem=obstacle).message)
    world = state_of(campaign).world
    if not deleting:
        sentence = say(
            "Nothing was saved. {problem} Mend that value, here or on its own page, and save again."
        )
        return str(sentence(problem=problem_in_words(world, obstacle)))
    # The rank in a list is of no help in finding what is named there.
    place = path_in_words(world, re.sub(r"\.\d+$", "", obstacle.place))
    if obstacle.code == UNKNOWN_FACTION.code:
        who = world.who(str(obstacle.problem.values["key"]))
        return str(STILL_NAMED(who=who, place=place))
    return str(say("Nothing was deleted: “{place}” still needs it. Change that first.", place=place))


def _name_column(column: CatalogueKey) -> Callable[[models.Model], str]:
    """Lists a key by the name that its campaign's catalogue gives it."""

    @admin.display(description=column.verbose_name, ordering=column.name)
    def name(row: models.Model) -> str:
        key = getattr(row, column.name)
        entry = state_of(campaign_of(row)).world.catalogue.section(column.section).get(key)
        return str(entry.title if entry else key)

    return name


class CampaignScopedAdmin(BaseModelAdmin[Any]):
    """Offers only the rows of the campaign being edited. Keys are typed once."""

    form: Any = RowForm
    games: ClassVar[Collection[str]] = ()  # empty: every game

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        campaign = edit_state(request).campaign
        section = db_field.section if isinstance(db_field, CatalogueKey | KeyList) else ""
        if campaign and section and (entries := state_of(campaign).world.catalogue.section(section)):
            named = [(key, entry.title) for key, entry in entries.items()]
            label = capfirst(db_field.verbose_name)
            if isinstance(db_field, KeyList):
                return KeyCheckboxesField(choices=named, label=label, required=False)
            return forms.ChoiceField(
                choices=[*BLANK_CHOICE_DASH, *named], label=label, required=not db_field.blank
            )
        if campaign and db_field.is_relation:
            kwargs["queryset"] = rows_of(db_field.related_model, campaign)
            if db_field.name == "campaign":
                kwargs |= {"initial": campaign, "empty_label": None}
            # Without the buttons that open other rows, which would be saved apart from this form.
            return db_field.formfield(**kwargs)
        return super().formfield_for_dbfield(db_field, request, **kwargs)


class Tabular(CampaignScopedAdmin, admin.TabularInline[Any, Any]):
    extra = 0


class Stacked(CampaignScopedAdmin, admin.StackedInline[Any, Any]):
    extra = 0


def inline_of(parent: type[models.Model]) -> Callable[[Inline], Inline]:
    """Shows a game's rows on the page of a row that every game has."""

    def register(inline: Inline) -> Inline:
        _inlines[parent].append(inline)
        return inline

    return register


class JournalledAdmin(CampaignScopedAdmin, admin.ModelAdmin[Any]):
    """The admin of any model that has a `campaign` or a `faction` field."""

    save_on_top = True

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Any]:
        shown = [column.name for column in self.opts.fields if column.is_relation]
        owner = [] if self.model is Campaign else [campaign_lookup(self.model)]
        return super().get_queryset(request).select_related(*shown, *owner)

    def get_list_filter(self, request: HttpRequest) -> Any:
        if self.model is Campaign:
            return self.list_filter
        by_campaign = (campaign_lookup(self.model), admin.RelatedOnlyFieldListFilter)
        return [by_campaign, *self.list_filter]

    def get_list_display(self, request: HttpRequest) -> Any:
        if self.model is Campaign:
            return self.list_display
        named = {each.name: _name_column(each) for each in self.opts.fields if isinstance(each, CatalogueKey)}
        return [*(named.get(str(column), column) for column in self.list_display), "campaign_name"]

    @admin.display(description=_("campaign"))
    def campaign_name(self, row: models.Model) -> Campaign:
        return campaign_of(row)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        names = {column.name for column in self.opts.fields}
        fixed = [name for name in ("campaign", "faction", "key") if obj and name in names]
        return [*fixed, *self.readonly_fields]

    def get_inlines(self, request: HttpRequest, obj: Any) -> list[type[InlineModelAdmin[Any, Any]]]:
        campaign = edit_state(request).campaign
        every = [*self.inlines, *_inlines[self.model]]
        return [each for each in every if campaign and campaign.rules in (each.games or [campaign.rules])]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, *args, **kwargs)
        form.obstacle = edit_state(request).obstacle
        return form

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and campaign_of(obj).archived)

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row = self.get_object(request, unquote(object_id)) if object_id else None
        campaign = edit_state(request).campaign = campaign_of(row) if row else self._chosen_campaign(request)
        if not object_id and not campaign and self.has_add_permission(request):
            return self._ask_for_a_campaign(request)
        if request.method == "POST" and campaign:
            try:
                with editing(campaign, request.user.get_username()) as edit_state(request).journal:
                    return super().changeform_view(request, object_id, *args, **kwargs)
            except OBSTACLES as obstacle:
                edit_state(request).obstacle = _explained(obstacle, campaign)
        return super().changeform_view(request, object_id, *args, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        edit_state(request).journal()
        saved = [form, *(each for formset in formsets for each in formset.forms)]
        if kept := [label for each in saved for label in each.kept]:
            notice = say("Changed while the form was open, and left as it now is: {fields}.")
            messages.warning(request, str(notice(fields=listed(kept))))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        inlines = context["inline_admin_formsets"]
        if any("id" in form.errors for inline in inlines for form in inline.formset.forms):
            gone = say("A row was removed while the form was open. Nothing was saved: open the page again.")
            messages.error(request, str(gone))
        return super().render_change_form(request, context, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._deleting(super().delete_view, request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._deleting(super().changelist_view, request, *args, **kwargs)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: models.QuerySet[Any]) -> None:
        for campaign in sorted(set(map(campaign_of, queryset)), key=lambda campaign: campaign.pk):
            edit_state(request).campaign = campaign
            with editing(campaign, request.user.get_username()) as journal:
                self.delete_rows(
                    campaign, rows_of(self.model, campaign).filter(pk__in=[row.pk for row in queryset])
                )
                journal()

    def delete_rows(self, campaign: Campaign, rows: models.QuerySet[Any]) -> None:
        rows.delete()

    def _deleting(
        self, view: Callable[..., HttpResponse], request: HttpRequest, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        try:
            with write_transaction():
                return view(request, *args, **kwargs)
        except OBSTACLES as obstacle:
            messages.error(request, _explained(obstacle, edit_state(request).campaign, deleting=True))
            return HttpResponseRedirect(request.get_full_path())

    def _campaigns(self) -> models.QuerySet[Campaign]:
        open_ones = Campaign.objects.filter(archived=False)
        return open_ones.filter(rules__in=self.games) if self.games else open_ones

    def _chosen_campaign(self, request: HttpRequest) -> Campaign | None:
        """The campaign named in the address or in the list's filter, or else the only one."""
        filters = QueryDict(request.GET.get("_changelist_filters", ""))
        named = request.GET.get("campaign") or filters.get(f"{campaign_lookup(self.model)}__id__exact")
        fitting = [campaign for campaign in self._campaigns() if named in (None, str(campaign.pk))]
        return fitting[0] if len(fitting) == 1 else None

    def _ask_for_a_campaign(self, request: HttpRequest) -> HttpResponse:
        context = {"title": say("In which campaign?"), "opts": self.opts, "campaigns": self._campaigns()}
        return TemplateResponse(
            request, "admin/choose_campaign.html", self.admin_site.each_context(request) | context
        )
