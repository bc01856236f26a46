"""The ORGA's “getting connected” page."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from segno.helpers import make_wifi_data

from ..addresses import own_addresses
from ..faces.cards import network_trouble, qr_code, reachable_address
from ..live.presence import is_online, last_seen
from ..models import Seat
from .access import seated


class Wifi(forms.Form):
    network = forms.CharField(label=_("Name of the Wi-Fi"), max_length=32, strip=False)
    password = forms.CharField(label=_("Its password"), max_length=64, strip=False, required=False)

    def text(self) -> str:
        network, password = self.cleaned_data["network"], self.cleaned_data["password"]
        return make_wifi_data(network, password or None, "WPA" if password else "nopass")


@seated("GET", "POST", orga=True)
def connect(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The Wi-Fi's password is drawn, and not stored."""
    wifi, address = Wifi(request.POST or None, label_suffix=""), reachable_address(request)
    hosts = [] if settings.BEHIND_PROXY else own_addresses()
    context = {
        "address": address,
        "address_code": qr_code(address),
        "others": [url for host in hosts if (url := f"http://{host}:{request.get_port()}") != address],
        "trouble": network_trouble(),
        "wifi": wifi,
        "wifi_code": wifi.is_valid() and qr_code(wifi.text()),
    }
    return render(request, "table/connect.html", context | _roll(seat))


@seated("GET", orga=True)
def online(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "table/parts/online.html", _roll(seat))


def _roll(seat: Seat) -> dict[str, object]:
    seats = seat.campaign.seat_set.filter(revoked=False).select_related("faction")
    seen = last_seen(each.public_id for each in seats)
    roll = [(each, seen.get(each.public_id), is_online(seen.get(each.public_id))) for each in seats]
    return {"seat": seat, "roll": roll}
