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
from ..catalogue.sharing import (
    combined,
    event_pictures_in,
    house_rules_file,
    house_rules_in,
    with_pictures_among,
)
from ..catalogue.tables import tabs_of
from ..copies import event_pictures_of, house_rules_of, with_house_rules
from ..importers.job import LARGEST_UPLOAD, ImportJob
from .access import for_admins
from .files import attachment, uploaded
from .importing import import_page


@for_admins("GET")
def download(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    text = as_yaml(house_rules_file(state_of(campaign).world, event_pictures_of(campaign.slug)))
    return attachment(text.encode(), f"{campaign.slug}-house-rules.yaml", "application/yaml")


@for_admins("GET", "POST")
def share(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = state_of(campaign).world

    def read(job: ImportJob) -> Callable[[AnyDraft], Text]:
        if source := request.POST.get("source"):
            incoming = house_rules_of(source, campaign.rules)
            pictures = event_pictures_of(source)
        elif len(raw := uploaded(request, LARGEST_UPLOAD)) > LARGEST_UPLOAD:
            raise Malformed(say("The file is larger than {size} MB.", size=LARGEST_UPLOAD // 2**20))
        else:
            incoming = house_rules_in(file := parse(raw), world)
            pictures = event_pictures_in(file)
        for key, data in pictures.items():
            campaign.picture_set.get_or_create(key=key, defaults={"data": data})
        incoming = with_pictures_among(incoming, set(campaign.picture_set.values_list("key", flat=True)))
        replacing = request.POST.get("mode") == "replace"
        return lambda draft: change_rules(draft, incoming if replacing else combined(draft.world, incoming))

    context: dict[str, Any] = {
        "part": "catalogue/incoming",
        "tabs": tabs_of(world),
        "sources": with_house_rules().filter(rules=campaign.rules).exclude(pk=campaign.pk),
    }
    return import_page(request, campaign, "catalogue/share", "catalogue", read, _preview, **context)


def _preview(campaign: Campaign, draft: AnyDraft, result: AnyWorld) -> dict[str, Any]:
    sections, waiting = result.catalogue.sections(), campaign.declaration_set.filter(status=Status.PENDING)
    differences = differences_in_words(result, draft.world.catalogue, result.catalogue)
    return {
        "differences": [
            {"section": sections[name].title, "words": words} for (name, _), words in differences
        ],
        "affected": list(affected_orders(campaign.ruleset, State(draft.world), State(result), list(waiting))),
    }
