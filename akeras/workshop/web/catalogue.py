"""The editor of house rules: the table of a section, and the form of an entry."""

import json
from typing import Annotated, Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from pydantic import Field

from akeras.engine.catalogue_wording import facts_of
from akeras.engine.documents import Document
from akeras.engine.schema import Key, Record
from akeras.engine.text import say
from akeras.engine.world import AnyWorld
from akeras.icons import search_icons
from akeras.table.models import Campaign
from akeras.table.rulesets import RULESETS
from akeras.table.storage.worlds import state_of
from akeras.table.web.api import body_of
from akeras.table.writer import CampaignWriter

from ..base import AnyDraft, Draft
from ..catalogue.changing import summary_of
from ..catalogue.entry_form import EntryForm
from ..catalogue.reading import Action, FormReader
from ..catalogue.tables import SectionTable, TypedFigure, set_figures, status_of, tabs_of
from ..edits.applying import new_draft, save_draft
from ..registry import workshop_of
from .access import author_of, for_admins
from .editing import editing
from .pages import workshop_page

ICONS_SHOWN = 17
MOST_FIELDS = 2000


class TypedEntry(Record):
    section: Key
    key: Key | None = None
    like: Key | None = None
    opened: Document = {}
    typed: Annotated[dict[str, list[str]], Field(max_length=MOST_FIELDS)]
    action: Action = Action()


class TypedFigures(Record):
    section: Key
    figures: Annotated[dict[str, TypedFigure], Field(max_length=MOST_FIELDS)]


def _require_section(world: AnyWorld, section: str, key: str | None = None) -> None:
    """With a key, even a blank one, also refuses an entry that a closed section cannot have."""
    found = world.catalogue.sections().get(section)
    if not found or (found.closed and key is not None and key not in world.catalogue.section(section)):
        raise Http404


def _draft(campaign: Campaign) -> AnyDraft:
    return Draft(workshop_of(campaign), state_of(campaign).world)


@for_admins("GET")
def table(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = state_of(campaign).world
    _require_section(world, section := request.GET.get("section", next(iter(world.catalogue.sections()))))
    context = {"table": SectionTable(workshop_of(campaign), world, section), "tabs": tabs_of(world)}
    return workshop_page(request, campaign, "catalogue/section", section=section, **context)


@for_admins("POST")
def save_figures(request: HttpRequest, campaign: Campaign) -> JsonResponse:
    with editing(request, campaign) as (writer, body):
        typed, draft = TypedFigures.read(body), new_draft(writer)
        _require_section(draft.world, typed.section)
        result, errors = set_figures(draft, typed.section, typed.figures)
        if result:
            _save(request, writer, draft, result)
    if result:
        _confirm(request, draft)
    return JsonResponse({"errors": errors}, json_dumps_params={"default": str})


@for_admins("GET", "POST")
def entry(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """A POST draws the form again from what was typed, and writes nothing."""
    draft = _draft(campaign)
    if request.method == "POST":
        form, search = _typed_form(draft, body_of(request))
        return JsonResponse({"form": _rendered(form, form.apply(saving=False), search)})
    section, key, like = (request.GET.get(name, "") for name in ("section", "key", "like"))
    _require_section(draft.world, section, key)
    form = EntryForm.open(draft, section, key, like)
    result = form.apply(saving=False)
    form.errors.clear()
    context = {"tabs": tabs_of(draft.world), "section": section, **_context(form, result, "")}
    return workshop_page(request, campaign, "catalogue/entry", **context)


@for_admins("POST")
def save_entry(request: HttpRequest, campaign: Campaign) -> JsonResponse:
    with editing(request, campaign) as (writer, body):
        form, search = _typed_form(new_draft(writer), body)
        if (key := form.values.get("picture")) and not campaign.picture_set.filter(
            key=key if key.isprintable() else ""
        ).exists():
            form.errors["picture"] = say("There is no picture “{key}”.", key=key)
        if not (result := form.apply(saving=True)):
            return JsonResponse({"form": _rendered(form, None, search)})
        _save(request, writer, form.draft, result)
    _confirm(request, form.draft)
    query = urlencode({"section": form.section})
    return JsonResponse({"location": f"catalogue?{query}#entry-{form.saved_key}"})


def _save(request: HttpRequest, writer: CampaignWriter, draft: AnyDraft, result: AnyWorld) -> None:
    save_draft(writer, draft, summary_of(draft.world, result), author_of(request))


def _confirm(request: HttpRequest, draft: AnyDraft) -> None:
    messages.success(request, str(say("Saved.")))
    for remark in dict.fromkeys(map(str, draft.remarks)):
        messages.warning(request, remark)


def _typed_form(draft: AnyDraft, body: Document) -> tuple[EntryForm, str]:
    """Also returns what was typed in the search for an icon."""
    sent = TypedEntry.read(body)
    _require_section(draft.world, sent.section, sent.key or "")
    form = EntryForm(draft, sent.section, sent.key or "", sent.like, sent.opened, {})
    form.read(FormReader(draft.world, sent.typed, sent.action))
    return form, "".join(sent.typed.get("icon.search", []))[:100]


def _rendered(form: EntryForm, result: AnyWorld | None, search: str) -> str:
    return render_to_string("workshop/catalogue/entry_form.html", _context(form, result, search))


def _context(form: EntryForm, result: AnyWorld | None, search: str) -> dict[str, Any]:
    identity = {"section": form.section, "key": form.key or None, "like": form.like, "opened": form.opened}
    return {
        "form": form,
        "layout": form.layout(),
        "identity": json.dumps(identity),
        "search": search,
        "icons": _icons(form, search),
        "status": form.current and status_of(form.world, (form.section, form.key), form.current),
        "preview": result and _preview(form, result),
    }


def _icons(form: EntryForm, search: str) -> list[str]:
    """The chosen one first. Until a search is typed, the entry's name stands for one."""
    searches = [search] if search.strip() else [*form.values["name"].values(), ""]
    found = [name for typed in searches for name in search_icons(typed, ICONS_SHOWN)]
    chosen = form.values.get("icon")
    shown = list(dict.fromkeys(found))[:ICONS_SHOWN]
    return [chosen, *shown[: ICONS_SHOWN - 1]] if chosen and chosen not in shown else shown


def _preview(form: EntryForm, world: AnyWorld) -> Document:
    address = (form.section, form.saved_key)
    entry = world.catalogue.section(form.section)[form.saved_key]
    if not (form.key or form.name):
        entry = entry.model_copy(update={"name": {"en": "…"}})
    own = RULESETS[world.rules].entry_preview(world, entry)
    context = {
        "entry": entry,
        "world": world,
        "section": form.section,
        "heading": world.catalogue.sections()[form.section].title,
        "facts": facts_of(world, entry),
        **(own | {"own_template": f"{world.rules}/entry_preview.html"} if own else {}),
    }
    return {
        "phone": render_to_string("workshop/catalogue/preview.html", context),
        "warnings": [text for where, text in world.catalogue.warnings() if where == address],
    }
