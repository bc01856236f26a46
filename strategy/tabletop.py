"""The page on which the ORGA sends a Harad battle to the Tactique board, and takes its result back."""

from typing import Any, cast
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from akeras.engine.refusals import Refusal, Refused
from akeras.engine.text import say
from akeras.engine.world import ORGA
from akeras.table.campaigns import create_campaign
from akeras.table.faces.cards import cards_for
from akeras.table.ledger import Ledger, writing
from akeras.table.models import Campaign, Seat
from akeras.table.queue.declaring import receive
from akeras.table.storage.worlds import state_of
from akeras.table.web.access import seated, sit_down
from battles.empire.world import EmpireWorld
from battles.faces.pieces import picture_of
from battles.models import Origin

from .rules.harad.figures import SIDES, Side
from .rules.harad.orders.battle import ProposeResult
from .rules.harad.war import tabletop
from .rules.harad.war.sides import caught_side
from .rules.harad.world import HaradWorld

NOT_ON_LAND = Refusal("not_on_land", say("Only a battle on land, with troops on both sides, fits the board."))
STILL_PLAYING = Refusal("still_playing", say("The game on the board is not over."))


def _battle(campaign: Campaign, at: str) -> tuple[HaradWorld, Origin | None]:
    world = state_of(campaign).world
    if not isinstance(world, HaradWorld) or at not in world.battles:
        raise Http404
    if not tabletop.fits_the_board(world, at):
        raise Refused(NOT_ON_LAND)
    origins = campaign.boards.filter(battle=tabletop.name_of(world, at))
    return world, origins.select_related("board").first()


def _is_settled(campaign: Campaign, at: str) -> bool:
    """The board's link and the back button still lead here once the battle is over."""
    world = state_of(campaign).world
    return isinstance(world, HaradWorld) and at in world.territories and at not in world.battles


def _board(origin: Origin) -> EmpireWorld:
    return cast(EmpireWorld, state_of(origin.board).world)


def _army(world: HaradWorld, at: str, side: Side) -> dict[str, Any]:
    battle = world.battles[at]
    return {
        "role": side,
        "factions": battle.side(side),
        "troops": tabletop.troops(world, at, side),
        "modifiers": tabletop.modifiers_of(world, at, side),
        "points": tabletop.opening_points(world, at, side),
        "caught": side == caught_side(battle),
    }


@seated("GET", "POST", orga=True)
def page(request: HttpRequest, seat: Seat, at: str) -> HttpResponse:
    """A POST opens the board's console, after setting the board up if need be."""
    if _is_settled(seat.campaign, at):
        return redirect(seat.home)
    if request.method == "POST":
        with writing(seat.campaign_id) as ledger:
            origin = _battle(ledger.campaign, at)[1] or _set_up(ledger, at, seat)
            origin.way_back = request.path
            origin.save()
            consoles = origin.board.seat_set.filter(role=ORGA, revoked=False)
            return sit_down(consoles.first() or origin.board.seat_set.create(role=ORGA))
    world, linked = _battle(seat.campaign, at)
    board = _board(linked) if linked else EmpireWorld.from_document(tabletop.board_for(world, at))
    context: dict[str, Any] = {
        "seat": seat,
        "world": world,
        "board": board,
        "picture": picture_of(board),
        "scale": tabletop.scale_of(world, at),
        "armies": [_army(world, at, side) for side in SIDES],
        "origin": linked,
    }
    if linked and board.table.phase == "over":
        context["verdict"] = tabletop.verdict_of(world, at, board, linked.fielded)
    elif linked:
        seats = linked.board.seat_set.filter(revoked=False).exclude(role=ORGA).select_related("faction")
        context["cards"] = cards_for(request, seats)
    return render(request, "harad/tabletop.html", context)


def _set_up(ledger: Ledger, at: str, seat: Seat) -> Origin:
    world = cast(HaradWorld, ledger.world)
    board = create_campaign(tabletop.board_for(world, at), author=str(seat))
    Campaign.objects.filter(pk=board.pk).update(rehearsal=ledger.campaign.rehearsal)
    origin = Origin(board=board, parent=ledger.campaign, battle=tabletop.name_of(world, at))
    origin.fielded = tabletop.elements_on(_board(origin))
    return origin


@seated("POST", orga=True)
def take_result(request: HttpRequest, seat: Seat, at: str) -> HttpResponse:
    with writing(seat.campaign_id) as ledger:
        world, origin = _battle(ledger.campaign, at)
        if not origin or _board(origin).table.phase != "over":
            raise Refused(STILL_PLAYING)
        verdict = tabletop.verdict_of(world, at, _board(origin), origin.fielded)
        receive(
            ledger,
            seat,
            {"order": ProposeResult.kind, "at": at, "winner": verdict.winner, "losses": verdict.losses},
        )
    return redirect(f"{seat.home}#panel/result?{urlencode({'at': at})}")
