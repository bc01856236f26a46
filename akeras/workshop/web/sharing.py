"""Downloads a campaign's house rules, and takes them from a file or from another campaign."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

from akeras.engine.catalogue_wording import differences_in_words
from akeras.engine.refusals import Malformed
from akeras.engine.text import Text, say
from akeras.engine.world import AnyWorld
from akeras.table.files import as_yaml, parse
from akeras.table.models import Campaign, Status
from akeras.table.rule_changes import affected_orders
from akeras.table.storage.worlds import State, state_of

from ..base import AnyDraft
from ..catalogue.changing import change_rules
from ..catalogue.options import option_changes, take_options
from ..catalogue.sharing import (
    combined,
    event_pictures_in,
    house_rules_in,
    with_pictures_among,
)
from ..catalogue.tables import tabs_of
from ..copies import rules_file_from, rules_file_of, shipped_house_rules, with_house_rules
from ..importers.job import LARGEST_UPLOAD, TOO_LARGE, ImportJob
from .access import for_admins
from .files import attachment, uploaded
from .importing import import_page


@for_admins("GET")
def download(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    text = as_yaml(rules_file_of(campaign))
    return attachment(text.encode(), f"{campaign.slug}-house-rules.yaml", "application/yaml")


@for_admins("GET", "POST")
def share(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = state_of(campaign).world

    def read(job: ImportJob) -> Callable[[AnyDraft], Text]:
        if source := request.POST.get("source"):
            file = rules_file_from(source, campaign.rules)
        elif len(raw := uploaded(request, LARGEST_UPLOAD)) > LARGEST_UPLOAD:
            raise Malformed(TOO_LARGE)
        else:
            file = parse(raw)
        incoming = house_rules_in(file, world)
        for key, data in event_pictures_in(file).items():
            campaign.picture_set.get_or_create(key=key, defaults={"data": data})
        incoming = with_pictures_among(incoming, set(campaign.picture_set.values_list("key", flat=True)))
        replacing = request.POST.get("mode") == "replace"

        def write(draft: AnyDraft) -> Text:
            take_options(draft, file, replacing)
            return change_rules(draft, incoming if replacing else combined(draft.world, incoming))

        return write

    context: dict[str, Any] = {
        "part": "catalogue/incoming",
        "tabs": tabs_of(world),
        "shipped": shipped_house_rules(campaign.rules),
        "sources": with_house_rules().filter(rules=campaign.rules).exclude(pk=campaign.pk),
    }
    return import_page(request, campaign, "catalogue/share", "catalogue", read, _preview, **context)


def _preview(campaign: Campaign, draft: AnyDraft, result: AnyWorld) -> dict[str, Any]:
    sections, waiting = result.catalogue.sections(), campaign.declaration_set.filter(status=Status.PENDING)
    differences = differences_in_words(result, draft.world.catalogue, result.catalogue)
    options = [{"section": say("Options"), "words": words} for words in option_changes(draft.world, result)]
    entries = [{"section": sections[name].title, "words": words} for (name, _), words in differences]
    return {
        "differences": options + entries,
        "affected": list(affected_orders(campaign.ruleset, State(draft.world), State(result), list(waiting))),
    }
