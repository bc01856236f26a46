"""Small campaigns, and the shortest ways to play and read them."""

from base64 import b64encode
from copy import deepcopy
from io import BytesIO

from PIL import Image

from akeras.engine.documents import put
from akeras.engine.viewers import ORGA, Viewer
from akeras.table.campaigns import export_campaign
from akeras.table.queue.declaring import receive
from akeras.table.writer import lock_campaign


def png():
    picture = BytesIO()
    Image.new("RGB", (4, 4), "red").save(picture, "PNG")
    return picture.getvalue()


SMALL = {
    "akeras": 1,
    "name": "Small",
    "rules": "jis",
    "grid": "..~\n.#.",
    "factions": {
        "fox": {
            "camp": {"at": "A1"},
            "influence": 8,
            "treasury": {"iron": 2},
            "units": {"B1": {"patrol": 2}},
        },
        "owl": {"camp": {"at": "C2"}, "influence": 8},
    },
    "scenes": {"omen": {"title": "Omen", "text": "One line.\nAnother."}},
    "table": {"turn": 1, "phase": "upkeep", "order": ["fox", "owl"], "active": "fox"},
}
ILLUSTRATED = SMALL | {
    "scenes": {"omen": {"title": "Présage", "pictures": ["raven"], "turn": 1}},
    "stage": {"scene": "omen"},
    "pictures": {"raven": b64encode(png()).decode()},
}


VALLEY = {
    "akeras": 1,
    "name": "Vallée",
    "rules": "jis",
    "grid": "....\n====\n....\n",
    "factions": {
        "fox": {
            "notoriety": 8,
            "influence": 8,
            "camp": {"at": "A1", "level": 3, "specialisations": ["trade_kiosk"]},
            "units": {"A1": {"patrol": 3}},
        },
        "owl": {
            "notoriety": 6,
            "influence": 6,
            "camp": {"at": "D3", "level": 4, "specialisations": ["mine"]},
            "treasury": {"florin": 777},
        },
        "dead": {"npc": True, "name": "Barrow wights", "units": {"C1": {"patrol": 2}}},
    },
    "table": {"turn": 1, "phase": "upkeep", "active": "fox"},
}


def valley(given=None):
    document = deepcopy(VALLEY)
    for path, value in (given or {}).items():
        put(document, path, value)
    return document


def seat_of(campaign, who):
    """`who` is a role with no faction, or a faction's key."""
    seats = campaign.seat_set.filter(revoked=False)
    return seats.filter(role=who).first() or seats.filter(faction__key=who, role="player")[0]


def order(campaign, who=ORGA, /, **body):
    with lock_campaign(campaign.pk) as writer:
        return receive(writer, seat_of(campaign, who), body)[0]


def correct(campaign, changes):
    return order(campaign, order="correct", changes=changes, reason="Meanwhile")


def exported(campaign):
    campaign.refresh_from_db()
    return export_campaign(campaign, Viewer(ORGA))
