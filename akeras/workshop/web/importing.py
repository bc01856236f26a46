"""Views that preview an import and then save it. The browser sends the file again for each preview."""

from collections.abc import Callable
from hashlib import blake2s
from secrets import randbelow
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from akeras.engine.refusals import Malformed, Refused
from akeras.engine.text import Text, say
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign
from akeras.table.storage.worlds import State, state_of
from akeras.table.writer import lock_campaign

from ..base import AnyDraft, Draft
from ..boards import board_of
from ..edits.applying import new_draft, save_draft
from ..geometry.shapes import MOST_TERRITORIES
from ..importers.job import LARGEST_UPLOAD, WIDEST_GAP, AnswerNeeded, ImportJob
from ..importers.maps import read_map
from ..registry import workshop_of
from .access import author_of, for_admins
from .files import uploaded
from .import_sketch import sketch_of
from .pages import number_in, workshop_page

ANSWER = "answer:"
LARGEST_SEED = 999_999
# Reads what was sent, which can be slow. What it returns writes on a draft, which is done under the lock.
Reader = Callable[[ImportJob], Callable[[AnyDraft], Text]]
# What the page shows of the world that a draft would give.
Preview = Callable[[Campaign, AnyDraft, AnyWorld], dict[str, Any]]


@for_admins("GET", "POST")
def import_map(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    workshop, world = workshop_of(campaign), state_of(campaign).world
    legend = workshop.grid_legend(world)

    def read(job: ImportJob) -> Callable[[AnyDraft], Text]:
        board = read_map(uploaded(request, LARGEST_UPLOAD), job, legend, workshop.region_legend(world))
        return _map_writer(board, say("Map imported"))

    return import_page(request, campaign, "import_map", "map", read, legend=legend, most=MOST_TERRITORIES)


@for_admins("GET", "POST")
def generate(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    workshop = workshop_of(campaign)
    asked = {"seed": (say("Seed"), randbelow(LARGEST_SEED), 0, LARGEST_SEED), **workshop.sizes}

    def read(job: ImportJob) -> Callable[[AnyDraft], Text]:
        numbers = {name: _number(request, name, *field) for name, field in asked.items()}
        return _map_writer(
            workshop.generate_map(state_of(campaign).world, **numbers),
            say("Map generated from seed {seed}", seed=numbers["seed"]),
        )

    return import_page(request, campaign, "generate", "map", read, asked=asked)


def _map_writer(board: dict[str, Any], summary: Text) -> Callable[[AnyDraft], Text]:
    def write(draft: AnyDraft) -> Text:
        draft.workshop.replace_map(draft, board)
        return summary

    return write


def _number(request: HttpRequest, name: str, label: Text, usual: int, least: int, most: int) -> int:
    if (number := number_in(request.POST, name)) is None or not least <= number <= most:
        problem = say("A whole number from {least} to {most} is expected.", least=least, most=most)
        raise Malformed(problem, str(label))
    return number


def import_page(
    request: HttpRequest,
    campaign: Campaign,
    page: str,
    then: str,
    read: Reader,
    show: Preview | None = None,
    **context: Any,
) -> HttpResponse:
    context |= {"largest": LARGEST_UPLOAD // 2**20, "then": then}
    if request.method == "GET":
        return workshop_page(request, campaign, page, **context)
    # Answers about one file say nothing of the next one that is chosen.
    digest = blake2s(uploaded(request, LARGEST_UPLOAD)).hexdigest() if "file" in request.FILES else ""
    posted = request.POST.dict().items() if request.POST.get("digest") == digest else ()
    job = ImportJob({name.removeprefix(ANSWER): value for name, value in posted if name.startswith(ANSWER)})
    try:
        write = read(job)
        if "keep" in request.POST and (not job.warnings or request.POST["keep"] == "anyway"):
            with lock_campaign(campaign.pk) as writer:
                draft = new_draft(writer)
                save_draft(writer, draft, summary := write(draft), author_of(request))
            messages.success(request, str(summary))
            return redirect(f"workshop:{then}", campaign.slug)
        write(draft := Draft(workshop_of(campaign), state_of(campaign).world))
        result = draft.result()
        context |= {"result": result, "remarks": draft.remarks}
        if not job.candidates:
            context |= (show or _board)(campaign, draft, result)
    except AnswerNeeded:
        context["in_doubt"] = True
    except (Malformed, Refused) as error:
        context["error"] = error
    if job.candidates:
        context |= {"sketch": sketch_of(job), "widest_gap": WIDEST_GAP}
    template = context.get("part", "parts/preview") if request.headers.get("HX-Request") else page
    return workshop_page(request, campaign, template, job=job, digest=digest, **context)


def _board(campaign: Campaign, draft: AnyDraft, result: AnyWorld) -> dict[str, Any]:
    return {"board": board_of(campaign, State(result))}
