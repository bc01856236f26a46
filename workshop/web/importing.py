"""Maps and rosters, shown before they are kept. The browser holds the file and sends it for each look."""

from collections.abc import Callable
from hashlib import blake2s
from secrets import randbelow
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from akeras.engine.documents import differences
from akeras.engine.refusals import Malformed, Refused
from akeras.engine.text import Text, say
from akeras.engine.world import AnyWorld
from akeras.table.ledger import writing
from akeras.table.models import Campaign
from akeras.table.storage.worlds import State, state_of
from strategy.maps.importers.maps import read_map
from strategy.maps.importers.painted_grid import JIS_LEGEND
from strategy.maps.importers.reading import LARGEST_UPLOAD, Doubt, Reading
from strategy.maps.importers.roster import read_roster
from strategy.maps.shapes import MOST_TERRITORIES

from ..boards import board_of
from ..edits.applying import draft_of, keep
from ..edits.drafts import AnyDraft, Draft
from ..edits.factions import enrol
from ..games import game_of
from ..words import HERALDRY, changes_in_words, word, worded
from .access import author_of, for_admins
from .files import uploaded
from .pages import number_in, workshop_page

ANSWER = "answer:"
LARGEST_SEED = 999_999
# Reads what was sent, which can be slow. What it returns writes on a draft, which is done under the lock.
Reader = Callable[[Reading], Callable[[AnyDraft], Text]]


@for_admins("GET", "POST")
def import_map(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    legend = getattr(game_of(campaign), "legend", JIS_LEGEND)

    def read(reading: Reading) -> Callable[[AnyDraft], Text]:
        return _laying(read_map(uploaded(request, LARGEST_UPLOAD), reading, legend), say("Map imported"))

    return _bring(request, campaign, "import_map", "map", read, legend=legend, most=MOST_TERRITORIES)


@for_admins("GET", "POST")
def generate(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    game = game_of(campaign)
    asked = {"seed": (say("Seed"), randbelow(LARGEST_SEED), 0, LARGEST_SEED), **game.sizes}

    def read(reading: Reading) -> Callable[[AnyDraft], Text]:
        numbers = {name: _number(request, name, *field) for name, field in asked.items()}
        return _laying(game.generated(**numbers), say("Map generated from seed {seed}", seed=numbers["seed"]))

    return _bring(request, campaign, "generate", "map", read, asked=asked)


@for_admins("GET", "POST")
def import_roster(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = game_of(campaign).roster

    def read(reading: Reading) -> Callable[[AnyDraft], Text]:
        roster = read_roster(uploaded(request, LARGEST_UPLOAD), reading, form)
        return lambda draft: enrol(draft, roster)

    world = state_of(campaign).world
    columns = [word(world, column.path.removesuffix(".at").rpartition(".")[2]) for column in form.columns]
    return _bring(request, campaign, "import_roster", "factions", read, columns=columns)


def _laying(board: dict[str, Any], summary: Text) -> Callable[[AnyDraft], Text]:
    def write(draft: AnyDraft) -> Text:
        draft.game.lay(draft, board)
        return summary

    return write


def _number(request: HttpRequest, name: str, label: Text, usual: int, least: int, most: int) -> int:
    if (number := number_in(request.POST, name)) is None or not least <= number <= most:
        problem = say("A whole number from {least} to {most} is expected.", least=least, most=most)
        raise Malformed(problem, str(label))
    return number


def _bring(
    request: HttpRequest, campaign: Campaign, page: str, then: str, read: Reader, **context: Any
) -> HttpResponse:
    context |= {"largest": LARGEST_UPLOAD // 2**20, "then": then}
    if request.method == "GET":
        return workshop_page(request, campaign, page, **context)
    # Answers about one file say nothing of the next one that is chosen.
    digest = blake2s(uploaded(request, LARGEST_UPLOAD)).hexdigest() if "file" in request.FILES else ""
    posted = request.POST.dict().items() if request.POST.get("digest") == digest else ()
    reading = Reading({name.removeprefix(ANSWER): value for name, value in posted if name.startswith(ANSWER)})
    try:
        write = read(reading)
        if "keep" in request.POST:
            with writing(campaign.pk) as ledger:
                draft = draft_of(ledger)
                keep(ledger, draft, summary := write(draft), author_of(request))
            messages.success(request, str(summary))
            return redirect(f"workshop:{then}", campaign.slug)
        write(draft := Draft(game_of(campaign), state_of(campaign).world))
        context |= _preview(campaign, draft, with_board=then == "map")
    except Doubt:
        context["in_doubt"] = True
    except (Malformed, Refused) as unfit:
        context["error"] = unfit
    template = "parts/preview" if request.headers.get("HX-Request") else page
    return workshop_page(request, campaign, template, reading=reading, digest=digest, **context)


def _preview(campaign: Campaign, draft: AnyDraft, with_board: bool) -> dict[str, Any]:
    result = draft.result()
    shown = (
        {"board": board_of(campaign, State(result))} if with_board else {"rows": _rows(draft.world, result)}
    )
    return {"result": result, "remarks": draft.remarks, **shown}


def _rows(before: AnyWorld, after: AnyWorld) -> list[tuple[Any, bool, object]]:
    """Each faction, whether it is new, and what the roster says of it or changes in it."""
    rows: list[tuple[Any, bool, object]] = []
    old, new = (world.document().get("factions", {}) for world in (before, after))
    for key, faction in after.factions.items():
        if key in old:
            changes = differences(old[key], new[key])
            rows.append((faction, False, changes_in_words(after, changes) if changes else ""))
        else:
            rows.append((faction, True, worded(after, faction, skip=HERALDRY)))
    return rows
