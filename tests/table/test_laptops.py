"""What depends on the laptop and the phones: its addresses, the install, caching and credits."""

import gzip
import re

import ifaddr
import pytest
from django.templatetags.static import static

from akeras.table.addresses import own_addresses
from akeras.table.web.connecting import Wifi
from scripts.run import why_pip_failed

from ..api import Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db
WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.8.20")
CABLE = ("Realtek PCIe GbE Family Controller", "192.168.1.5")


@pytest.fixture
def plug(monkeypatch, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path

    def plug(*adapters):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)]) for name, host in adapters]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug


def printed(table, host="localhost:8000"):
    table.orga.client.get(table.orga.seat.link)
    page = table.orga.client.get(f"{table.orga.seat.home}cards", headers={"Host": host}).text
    return set(re.findall(r"http://([\d.]+):8000", page))


@pytest.mark.parametrize(
    "other",
    [
        CABLE,
        ("TAP-Windows Adapter V9", "10.8.0.2"),
        ("WireGuard Tunnel", "10.2.0.2"),
        ("Remote NDIS based Internet Sharing Device", "192.168.3.7"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"),
        ("en7", "172.20.10.2"),
        ("wlan1", "169.254.3.4"),
    ],
)
def test_the_wifi_comes_first(plug, other):
    plug(other, WIFI)
    assert own_addresses() == [WIFI[1], other[1]]


def test_cards_carry_the_address_that_a_phone_used_unless_the_orga_chose(plug, client):
    plug(WIFI, CABLE)
    table = Table(valley())
    link, cable = table.fox.seat.link, {"Host": f"{CABLE[1]}:8000"}
    client.get(link, headers=cable, REMOTE_ADDR=CABLE[1])
    client.get("/s/wrong", headers=cable, REMOTE_ADDR="192.168.1.77")
    assert printed(table) == {WIFI[1]}
    client.get(link, headers=cable, REMOTE_ADDR="192.168.1.77")
    assert printed(table) == printed(table, f"{WIFI[1]}:8000") == {CABLE[1]}
    choose = f"{table.orga.seat.home}address"
    assert table.orga.client.post(choose, {"host": "192.168.9.9"}).status_code == 400
    assert table.orga.client.post(choose, {"host": WIFI[1], "back": "cards"}).url.endswith("/cards")
    assert printed(table) == {WIFI[1]} and 'id="addresses"' in table.orga.page("connect").text
    plug(CABLE)
    assert printed(table) == {CABLE[1]} and 'id="addresses"' not in table.orga.page("cards").text


@pytest.mark.parametrize(("ticked", "security"), [({}, "WPA"), ({"wpa3": "on"}, "SAE")])
def test_the_wifi_code_names_the_security(ticked, security):
    form = Wifi({"network": "Tente", "password": "a;b", **ticked})
    assert form.is_valid() and form.text() == f"WIFI:T:{security};S:Tente;P:a\\;b;;"


def test_a_browser_without_the_cookie_is_told_to_scan_again(client):
    response = client.get(Table(valley()).fox.seat.home, headers={"Accept": "text/html"})
    assert response.status_code == 401
    assert "Scannez à nouveau" in response.text and "valable" not in response.text


def test_static_files_are_kept_for_a_year(client):
    assert "max-age=31536000" in client.head(static("css/base.css"))["Cache-Control"]


def test_a_static_file_is_sent_compressed_and_whole(client, settings):
    response = client.get(static("icons/emblems.svg"), HTTP_ACCEPT_ENCODING="gzip")
    assert gzip.decompress(response.content) == (settings.ASSETS / "static/icons/emblems.svg").read_bytes()


def test_every_static_file_has_its_content_type(client, settings):
    folder = settings.ASSETS / "static"
    names = [file.relative_to(folder).as_posix() for file in folder.rglob("*.*")]
    for name in [*names, "admin/css/base.css"]:
        response = client.get(static(name))
        assert (response.status_code, "octet-stream" in response["Content-Type"]) == (200, False), name
    assert client.get(f"{settings.STATIC_URL}../manage.py").status_code == 404


def test_every_author_of_an_icon_is_credited(client, settings):
    icons = settings.ASSETS / "static" / "icons"
    sprites = "".join(file.read_text(encoding="utf-8") for file in icons.parent.rglob("*.svg"))
    authors = re.findall(r'data-from="[^"]+" data-by="([^"]+)"', sprites)
    assert len(authors) == sprites.count('data-from="') > 80
    assert "/credits" in client.get("/", HTTP_HOST="tent.test").text
    for text in (client.get("/credits").text, (icons / "LICENSE.txt").read_text()):
        assert all(author in text for author in authors)


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        ("ERROR: No matching distribution found for cbor2==6.3.0", "cbor2==6.3.0 has no ready-made build"),
        ("WARNING: Retrying\nERROR: No matching distribution found for attrs==26.1.0", "the connection"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
    ],
)
def test_a_failed_install_names_its_cause(output, advice):
    assert advice in why_pip_failed(output)
