"""A player saves their faction's dossier, and the ORGA any faction's."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.text import slugify

from akeras.engine.text import say
from akeras.table.models import Seat
from akeras.table.queue.rights import Forbidden
from akeras.table.storage.worlds import state_of
from akeras.table.web.access import require_allowance, seat_required
from akeras.table.web.limits import DOSSIERS

from ..dossier import dossier_of
from .files import attachment
from .pages import orga_page


@seat_required("GET", orga=True)
def choose(request: HttpRequest, seat: Seat) -> HttpResponse:
    world = state_of(seat.campaign).world
    players = [key for key, faction in world.factions_by_name() if not faction.npc]
    return orga_page(request, seat, "paper/dossiers", players=players)


@seat_required("GET")
def download(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not (seat.viewer.is_orga or seat.viewer.faction):
        raise Forbidden(say("Only a faction has a dossier."))
    key = seat.viewer.faction or request.GET.get("faction", "")
    world = state_of(seat.campaign).view(seat.viewer)
    if key not in world.factions:
        raise Http404
    require_allowance(DOSSIERS, (seat.token, key))
    moment = world.turn_title(world.turn)
    name = slugify(f"{world.name} {world.who(key)} {moment}")
    return attachment(dossier_of(seat.campaign, key).encode(), f"{name}.html", "text/html; charset=utf-8")
