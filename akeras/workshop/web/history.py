"""The pages on the past. They are the ORGA's but for a seat's own replay, and the end opens some more."""

from itertools import pairwise

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.text import slugify
from django.views.decorators.clickjacking import xframe_options_sameorigin

from akeras.engine.documents import differences
from akeras.engine.spelling import plain
from akeras.engine.text import say
from akeras.engine.viewers import ORGA, Viewer
from akeras.engine.visibility import without_fog
from akeras.engine.wording import changes_in_words
from akeras.table.languages import current_language
from akeras.table.models import Entry, Event, Seat
from akeras.table.models.orders import Pause
from akeras.table.queue.lapsing import WouldLapse, lapsing_at_most
from akeras.table.queue.pauses import pausing_broken_plans
from akeras.table.queue.rewind import MOVED_ON, plan_rewind, rewind
from akeras.table.queue.rights import Forbidden
from akeras.table.storage.worlds import State, state_of
from akeras.table.ui.recent_history import events_for
from akeras.table.web.access import require_allowance, seat_required
from akeras.table.web.limits import PAST_MOMENTS
from akeras.table.writer import lock_campaign

from ..boards import board_of, viewer_named
from ..history.charts import timeline_of
from ..history.replay import active_entries, entries_for_players, stops_known_to, turns_of, world_at
from ..history.search import Row, numbers_matching
from ..history.spreadsheet_export import as_csv, as_xlsx, export_sheets
from ..history.time_lapse import frames_of
from .files import attachment
from .pages import number_in, orga_page

ROWS_ON_A_PAGE = 40
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _turns(seat: Seat) -> list[tuple[str, object]]:
    return [(str(turn), seat.campaign.ruleset.world.turn_title(turn)) for turn in turns_of(seat.campaign)]


@seat_required("GET", orga=True)
def history(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign = seat.campaign
    page = Paginator(numbers_matching(campaign, request.GET.dict()), ROWS_ON_A_PAGE).get_page(
        request.GET.get("page")
    )
    entries = campaign.entry_set.filter(number__in=page.object_list).order_by("-number")
    world = state_of(campaign).world
    rows = [Row(entry, world) for entry in entries.select_related("undone_by").prefetch_related("event_set")]
    kinds = sorted(
        (
            (key, str(world.own_title(key) or kind.title))
            for key, kind in campaign.ruleset.kinds.items()
            if key not in world.catalogue.idle_orders()
        ),
        key=lambda pair: plain(pair[1]),
    )
    return orga_page(request, seat, "history/history", page=page, rows=rows, kinds=kinds, turns=_turns(seat))


def _require_lifted_fog(seat: Seat) -> None:
    if not seat.viewer.is_orga and not state_of(seat.campaign).world.fog_lifted:
        raise Forbidden(say("This opens when the campaign has ended and the ORGA has lifted the fog."))


def _stops(seat: Seat) -> list[int]:
    """The entries that stand, and one for a run of edits."""
    if not seat.viewer.is_orga:
        return entries_for_players(seat.campaign)
    entries = [*active_entries(seat.campaign).values_list("number", "kind"), (0, Entry.Kind.ORDER)]
    return [number for (number, kind), (_, then) in pairwise(entries) if Entry.Kind.ORDER in (kind, then)]


@seat_required("GET")
def replay(request: HttpRequest, seat: Seat) -> HttpResponse:
    """`at` is any entry for the ORGA, and one of the slider's stops for a player."""
    _require_lifted_fog(seat)
    if not (is_orga := seat.viewer.is_orga):
        require_allowance(PAST_MOMENTS, seat.token)
    campaign, stops = seat.campaign, _stops(seat)
    number = number_in(request.GET, "at") or stops[-1 if is_orga else 0]
    if not (entry := campaign.entry_set.filter(number=number).first()) or not (is_orga or number in stops):
        raise Http404
    world = world_at(campaign, entry.number)
    state = State(world if is_orga else without_fog(world))
    viewer = viewer_named(state.world, request.GET.get("as", ORGA))
    lines = events_for(campaign, viewer).filter(entry=entry)
    stops = sorted({*stops, number})
    return _replay_page(request, seat, state, viewer, lines=lines, stops=stops, at=number, entry=entry)


@seat_required("GET")
def own_replay(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The past as this seat knew it. `at` counts its own stops, since the journal's numbers count all."""
    require_allowance(PAST_MOMENTS, seat.token)
    campaign, stops = seat.campaign, stops_known_to(seat.campaign, seat.viewer)
    rank = min(number_in(request.GET, "at") or 1, len(stops))
    since, number = stops[max(rank - 2, 0)], stops[rank - 1]
    world = world_at(campaign, number)
    world.finale.fog_lifted = False
    viewer = viewer_named(world, seat.viewer.faction) if seat.viewer.faction else seat.viewer
    entries = active_entries(campaign).filter(number__gt=since, number__lte=number)
    lines = events_for(campaign, seat.viewer).filter(entry__in=entries.values("pk"))
    ranks = list(range(1, len(stops) + 1))
    return _replay_page(request, seat, State(world), viewer, lines=lines, stops=ranks, at=rank, own=True)


def _replay_page(
    request: HttpRequest, seat: Seat, state: State, viewer: Viewer, lines: QuerySet[Event], **more: object
) -> HttpResponse:
    campaign = seat.campaign
    context = {
        **more,
        "viewer": viewer,
        "then": state.view(viewer),
        "moment": state.world.turn_title(state.world.turn),
        "board": board_of(campaign, state, viewer),
        "lines": lines.order_by("id"),
    }
    if "moment" in request.GET:
        caption = render_to_string("workshop/history/caption.html", context)
        return JsonResponse({"board": context["board"], "caption": caption})
    return orga_page(request, seat, "history/replay", **context)


@xframe_options_sameorigin
@seat_required("GET")
def time_lapse(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.viewer.is_orga and not state_of(seat.campaign).world.ending:
        raise Forbidden(say("The campaign has not ended yet."))
    return orga_page(request, seat, "history/time_lapse", frames=frames_of(seat.campaign))


@seat_required("GET", "POST", orga=True)
def take_back(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign, number = seat.campaign, number_in(request.GET, "entry") or 0
    plan, lapsing = plan_rewind(campaign, number), None
    if request.method == "POST":
        most = number_in(request.POST, "may_lapse")
        try:
            with lock_campaign(campaign.pk) as writer:
                if current := request.POST.get("stamp") == plan.stamp == writer.campaign.stamp:
                    with lapsing_at_most(writer, most), pausing_broken_plans(writer, Pause.UNDONE):
                        rewind(writer, plan, str(seat), requeue="requeue" in request.POST)
        except WouldLapse as warning:
            lapsing = warning
        else:
            if current:
                messages.info(request, str(say("Undone: {what}", what=plan.target)))
                return redirect(f"{seat.home}history")
            messages.error(request, str(MOVED_ON.message))
    state = state_of(campaign)
    changes = differences(state.document, plan.world.document())
    context = {
        "board": board_of(campaign, State(plan.world)),
        "lapsing": lapsing,
        "changes": changes_in_words(state.world, changes, most=40),
    }
    return orga_page(request, seat, "history/take_back", plan=plan, stamp=plan.stamp, **context)


@seat_required("GET")
def charts(request: HttpRequest, seat: Seat) -> HttpResponse:
    _require_lifted_fog(seat)
    return orga_page(request, seat, "history/charts", timeline=timeline_of(seat.campaign))


@seat_required("GET", orga=True)
def ledger(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The whole workbook, or with `csv`, one of its sheets by its rank."""
    sheets, rank = export_sheets(seat.campaign), number_in(request.GET, "csv")
    if rank is None:
        return attachment(as_xlsx(sheets), f"{seat.campaign.slug}.xlsx", XLSX)
    if rank >= len(sheets):
        raise Http404
    title, rows = list(sheets.items())[rank]
    # A French spreadsheet splits on semicolons.
    sheet = as_csv(rows, ";" if current_language() == "fr" else ",")
    return attachment(sheet, f"{seat.campaign.slug}-{slugify(title)}.csv", "text/csv; charset=utf-8")
