"""A faction's own picture as its emblem."""

import pytest

from akeras.engine.viewers import Viewer
from akeras.table.campaigns import create_campaign, discrepancies, export_campaign
from tests.campaigns import png, seat_of

from .tables import empire, harad, jis, stored
from .uploads import upload


def visit(client, seat, page=""):
    client.cookies["seat"] = seat.token
    return client.get(seat.home + page)


@pytest.mark.parametrize(
    ("make", "own", "rival"), [(jis, "fox", "owl"), (harad, "sun", "moon"), (empire, "blue", "red")]
)
def test_a_picture_stands_for_its_faction_on_the_map_and_on_its_card(bench, orga, client, make, own, rival):
    editor = bench(campaign := make())
    editor.post("emblem", faction=own, picture=upload(png()))
    key = stored(campaign).factions[own].picture
    assert f'<img src="pictures/{key}"' in editor.page("factions")
    assert f'<image class="sign" href="pictures/{key}"' in visit(client, seat_of(campaign, rival)).text
    assert visit(client, seat_of(campaign, rival), f"pictures/{key}").status_code == 200
    assert "data:image/webp" in orga(campaign, "cards").text
    assert stored(create_campaign(export_campaign(campaign, Viewer("orga")))).factions[own].picture == key
    editor.post("emblem", faction=own, picture=upload("not a picture"))
    assert "not a PNG" in editor.page("factions") and stored(campaign).factions[own].picture == key
    editor.post("emblem", faction=own, remove="")
    assert stored(campaign).factions[own].picture is None and discrepancies(campaign) == []


def test_the_picture_of_a_hidden_force_is_a_secret(bench, client):
    bench(campaign := jis()).post("emblem", faction="ghouls", picture=upload(png()))
    key = stored(campaign).factions["ghouls"].picture
    assert key not in visit(client, seat_of(campaign, "fox")).text
    assert visit(client, seat_of(campaign, "fox"), f"pictures/{key}").status_code == 404
