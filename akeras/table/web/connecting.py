"""The ORGA's “getting connected” page."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from segno.helpers import make_wifi_data

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ..addresses import choose_address, own_addresses
from ..models import Seat
from ..presence import is_online, last_seen
from ..ui.cards import address_choices, network_trouble, qr_code, reachable_address
from .access import seat_required


class Wifi(forms.Form):
    network = forms.CharField(label=_("Name of the Wi-Fi"), max_length=32, strip=False)
    password = forms.CharField(label=_("Its password"), max_length=64, strip=False, required=False)
    wpa3 = forms.BooleanField(label=_("The router accepts WPA3 only"), required=False)

    def text(self) -> str:
        network, password = self.cleaned_data["network"], self.cleaned_data["password"]
        security = "SAE" if self.cleaned_data["wpa3"] else "WPA"
        return make_wifi_data(network, password or None, security if password else "nopass")


@seat_required("GET", "POST", orga=True)
def connect(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The page. The Wi-Fi password goes into a QR code, and is not stored."""
    wifi, address = Wifi(request.POST or None, label_suffix=""), reachable_address(request)
    context = {
        "address": address,
        "address_code": qr_code(address),
        "addresses": address_choices(),
        "trouble": network_trouble(),
        "wifi": wifi,
        "wifi_code": wifi.is_valid() and qr_code(wifi.text()),
    }
    return render(request, "table/connect.html", context | _seat_statuses(seat))


@seat_required("POST", orga=True)
def address(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Chooses the address that cards carry."""
    if (host := request.POST.get("host", "")) not in own_addresses():
        raise Malformed(say("The laptop no longer has this address. Reload the page, and choose again."))
    choose_address(host)
    return redirect(seat.home + ("cards" if request.POST.get("back") == "cards" else "connect"))


@seat_required("GET", orga=True)
def online(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "table/parts/online.html", _seat_statuses(seat))


def _seat_statuses(seat: Seat) -> dict[str, object]:
    seats = seat.campaign.seat_set.filter(revoked=False).select_related("faction")
    seen = last_seen(each.public_id for each in seats)
    roll = [(each, seen.get(each.public_id), is_online(seen.get(each.public_id))) for each in seats]
    return {"seat": seat, "roll": roll}
