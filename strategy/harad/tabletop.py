"""The page on which the ORGA sends a Harad battle to the Tactique board, and takes its result back."""

from typing import Any, cast
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from akeras.engine.order_context import Line
from akeras.engine.refusals import Refusal, Refused
from akeras.engine.text import say
from akeras.engine.viewers import ORGA
from akeras.table.campaigns import create_campaign, replayed
from akeras.table.models import Campaign, Entry, Seat, Status
from akeras.table.queue.approval import close, run_standing_approvals
from akeras.table.queue.declaring import receive
from akeras.table.storage.worlds import state_of
from akeras.table.ui.cards import cards_for
from akeras.table.web.access import redirect_to_seat, seat_required
from akeras.table.writer import CampaignWriter, lock_campaign
from battles.empire.public import GARRISON, EmpireWorld, Origin, casualties_of, picture_of

from .rules.battle_sides import caught_side
from .rules.constants import SIDES, Side
from .rules.orders.battle import ProposeResult
from .rules.war import tabletop
from .rules.world import HaradWorld

NOT_ON_LAND = Refusal("not_on_land", say("Only a battle on land, with troops on both sides, fits the board."))
STILL_PLAYING = Refusal("still_playing", say("The game on the board is not over."))
SET_UP_AGAIN = say("The board is set up again, with the armies as they now are.")


def _battle(campaign: Campaign, at: str) -> tuple[HaradWorld, Origin | None]:
    world = state_of(campaign).world
    if not isinstance(world, HaradWorld) or at not in world.battles:
        raise Http404
    if not tabletop.fits_the_board(world, at):
        raise Refused(NOT_ON_LAND)
    origins = campaign.boards.filter(battle=tabletop.name_of(world, at))
    origin = origins.select_related("board").first()
    if origin and not origin.troops:
        origin.troops = _first_troops(origin, at) or tabletop.troops(world, at)
    return world, origin


def _first_troops(origin: Origin, at: str) -> tabletop.Troops | None:
    """The troops that a board was set up with, read from the journal: release 1 did not store them."""
    set_up = origin.board.entry_set.earliest("number").created
    document = replayed(origin.parent.entry_set.filter(created__lte=set_up))
    if at not in document.get("battles", {}):
        return None
    return tabletop.troops(HaradWorld.from_document(document), at)


def _is_settled(campaign: Campaign, at: str) -> bool:
    """Whether the battle is over. The board's link and the back button still lead here then."""
    world = state_of(campaign).world
    return isinstance(world, HaradWorld) and at in world.territories and at not in world.battles


def _board(origin: Origin) -> EmpireWorld:
    return cast(EmpireWorld, state_of(origin.board).world)


def _is_outdated(world: HaradWorld, at: str, origin: Origin) -> bool:
    return bool(origin.troops != tabletop.troops(world, at))


def _army(world: HaradWorld, at: str, side: Side) -> dict[str, Any]:
    battle, troops = world.battles[at], tabletop.troops(world, at)[side]
    return {
        "role": side,
        "factions": battle.side(side),
        "garrison": troops.pop(GARRISON, 0),
        "troops": troops,
        "modifiers": tabletop.modifiers_of(world, at, side),
        "points": tabletop.opening_points(world, at, side),
        "caught": side == caught_side(battle),
    }


@seat_required("GET", "POST", orga=True)
def page(request: HttpRequest, seat: Seat, at: str) -> HttpResponse:
    """A POST opens the board's console, after setting the board up if need be, or `again`."""
    if _is_settled(seat.campaign, at):
        return redirect(seat.home)
    if request.method == "POST":
        with lock_campaign(seat.campaign_id) as writer:
            world, origin = _battle(writer.campaign, at)
            if not origin:
                origin = _set_up(writer, at, seat)
            elif "again" in request.POST or (_is_outdated(world, at, origin) and _is_untouched(origin)):
                _set_up_again(world, at, origin, seat)
            origin.way_back = request.path
            origin.save()
            consoles = origin.board.seat_set.filter(role=ORGA, revoked=False)
            return redirect_to_seat(consoles.first() or origin.board.seat_set.create(role=ORGA))
    world, linked = _battle(seat.campaign, at)
    board = _board(linked) if linked else EmpireWorld.from_document(tabletop.board_for(world, at))
    context: dict[str, Any] = {
        "seat": seat,
        "world": world,
        "board": board,
        "picture": picture_of(board),
        "scale": tabletop.scale_of(world, linked.troops if linked else tabletop.troops(world, at)),
        "armies": [_army(world, at, side) for side in SIDES],
        "origin": linked,
    }
    if linked:
        toll = casualties_of(linked)
        context |= {"outdated": _is_outdated(world, at, linked), "edited": toll.edited}
        if board.table.phase == "over":
            context["result"] = tabletop.result_of(world, at, board, toll, linked.troops)
        else:
            seats = linked.board.seat_set.filter(revoked=False).exclude(role=ORGA).select_related("faction")
            context["cards"] = cards_for(request, seats)
    return render(request, "harad/tabletop.html", context)


def _set_up(writer: CampaignWriter, at: str, seat: Seat) -> Origin:
    world = cast(HaradWorld, writer.world)
    board = create_campaign(tabletop.board_for(world, at), author=str(seat))
    Campaign.objects.filter(pk=board.pk).update(rehearsal=writer.campaign.rehearsal)
    battle, troops = tabletop.name_of(world, at), tabletop.troops(world, at)
    return Origin(board=board, parent=writer.campaign, battle=battle, troops=troops)


def _is_untouched(origin: Origin) -> bool:
    return not origin.board.entry_set.filter(number__gt=origin.since).exists()


def _set_up_again(world: HaradWorld, at: str, origin: Origin, seat: Seat) -> None:
    """Resets the board in the same campaign, so that its seat cards and its house rules stay."""
    with lock_campaign(origin.board_id) as writer:
        old = cast(EmpireWorld, writer.world)
        document = tabletop.board_for(world, at, old)
        for key in document["factions"].keys() & old.factions.keys():
            document["factions"][key] |= old.factions[key].model_dump(include={"computer", "computer_level"})
        for waiting in writer.pending():
            close(waiting, Status.LAPSED)
        fresh, lines = EmpireWorld.from_document(document), [Line(SET_UP_AGAIN)]
        entry = writer.record(fresh, SET_UP_AGAIN, lines, kind=Entry.Kind.WORKSHOP, author=str(seat))
        run_standing_approvals(writer)
    origin.troops, origin.since = tabletop.troops(world, at), entry.number


@seat_required("POST", orga=True)
def take_result(request: HttpRequest, seat: Seat, at: str) -> HttpResponse:
    with lock_campaign(seat.campaign_id) as writer:
        world, origin = _battle(writer.campaign, at)
        if not origin or _board(origin).table.phase != "over":
            raise Refused(STILL_PLAYING)
        result = tabletop.result_of(world, at, _board(origin), casualties_of(origin), origin.troops)
        receive(
            writer,
            seat,
            {"order": ProposeResult.kind, "at": at, "winner": result.winner, "losses": result.losses},
        )
    return redirect(f"{seat.home}#panel/result?{urlencode({'at': at})}")
