"""Seat cards: a QR code, and a short code to type beside it."""

from collections.abc import Iterable
from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

from akeras.engine.text import Text, say

from ..addresses import Address, base_url, is_loopback, laptop_addresses, own_addresses
from ..models import Seat


@dataclass(frozen=True)
class Card:
    seat: Seat
    address: str

    @property
    def link(self) -> str:
        return self.address + self.seat.link

    @property
    def qr_code(self) -> SafeString:
        return qr_code(self.link)


def qr_code(text: str) -> SafeString:
    code = segno.make_qr(text, error="m", encoding="utf-8")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr"))


def cards_for(request: HttpRequest, seats: Iterable[Seat]) -> list[Card]:
    address = reachable_address(request)
    return [Card(seat, address) for seat in seats]


def reachable_address(request: HttpRequest) -> str:
    """The address for the cards: the laptop's, unless the ORGA uses a host name or a proxy."""
    host, port = split_domain_port(request.get_host())
    direct = host == "0.0.0.0" or (not settings.BEHIND_PROXY and host in own_addresses())
    if settings.PUBLIC_URL or is_loopback(host) or direct:
        return base_url(port=int(port or 80))
    return f"{request.scheme}://{request.get_host()}"


def address_choices() -> list[Address]:
    """Empty when there is nothing to choose."""
    addresses = [] if settings.PUBLIC_URL or settings.BEHIND_PROXY else laptop_addresses()
    return addresses if len(addresses) > 1 else []


def network_trouble() -> Text | None:
    """Why no phone could open a card that is printed now."""
    if settings.PUBLIC_URL or settings.BEHIND_PROXY:
        return None
    if not own_addresses():
        return say("This laptop is on no network. Connect it to the router, then reload this page.")
    if is_loopback(settings.LISTENING_ON):
        return say("Akeras answers this laptop only. Start it again without --host.")
    return None
