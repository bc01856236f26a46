"""One seat's trouble is its own, and each trouble has its own words."""

import json
import re
import sqlite3

import pytest
from asgiref.sync import async_to_sync
from autobahn.exception import PayloadExceededError
from django.db import OperationalError, connection

from akeras.engine.story.requests import Request
from akeras.table.backups import archives, scheduler
from akeras.table.backups.health import DISK_FULL, diagnose
from akeras.table.campaigns import discrepancies
from akeras.table.files import read_file
from akeras.table.live import render_cache
from akeras.table.live.room import Listener, Room
from akeras.table.queue.rights import Rights
from akeras.table.rulesets import RULESETS
from akeras.table.ui import viewer_context

from ..api import Table
from ..campaigns import valley


class Socket:
    def __init__(self):
        self.frames, self.most = [], 10**9

    async def send(self, frame):
        if len(frame) > self.most:
            raise PayloadExceededError
        self.frames.append(json.loads(frame))


def test_a_screen_that_fails_is_told_so_and_the_others_go_on(transactional_db, monkeypatch, failing_screens):
    table, sockets = Table(valley()), {who: Socket() for who in ("orga", "fox", "owl", "screen")}
    room = Room(table.campaign.pk)
    for who, socket in sockets.items():
        seat = getattr(table, who).seat
        ids = seat.campaign_id, seat.public_id
        room.listeners.add(Listener(socket, *ids, Rights.of(seat), "en", "", seat.public_id))

    def troubles():
        for socket in sockets.values():
            socket.frames.clear()
        for listener in room.listeners:
            listener.beat_due = True
        async_to_sync(room.catch_up)()
        told = {who: socket.frames[-1].get("trouble") for who, socket in sockets.items()}
        return {who: trouble[:19] for who, trouble in told.items() if trouble}

    assert troubles() == {}
    asked = table.fox.give("request", text="A dragon")
    with monkeypatch.context() as patch:
        patch.setattr(Request, "describe", lambda *_: 1 / 0)
        assert troubles() == dict.fromkeys(["orga", "fox"], "Part of this screen")
        # The console keeps what it needs to remove the cause.
        page = table.orga.page().text
        assert "cannot be drawn" in page and "A dragon" in page and f"orders/{asked}/reject" in page
        assert "A dragon" not in table.owl.page().text
        table.orga.post(f"orders/{asked}/reject")
        assert troubles() == {}

        table.orga.give("announce", text="News for all")
        whole = viewer_context.ViewerContext
        patch.setattr(
            render_cache,
            "ViewerContext",
            lambda *given: whole(*given) if given[1].viewer.faction != "owl" else 1 / 0,
        )
        sockets["orga"].most = 200
        assert troubles() == {"owl": "Part of this screen", "orga": "This screen is too "}
        assert "News for all" in str(sockets["fox"].frames)
    sockets["orga"].most = 10**9
    table.orga.give("announce", text="More news")
    assert troubles() == {}
    assert all("News for all" in str(sockets[who].frames) for who in ("orga", "owl"))


def test_an_open_console_says_that_the_disk_is_full_while_orders_fail(transactional_db, monkeypatch):
    table, socket = Table(valley()), Socket()
    room, seat = Room(table.campaign.pk), table.orga.seat
    listener = Listener(socket, seat.campaign_id, seat.public_id, Rights.of(seat), "en", "", seat.public_id)
    room.listeners.add(listener)

    def band():
        listener.beat_due = True
        async_to_sync(room.catch_up)()
        return listener.shown.slots["backups"].strip()

    monkeypatch.setattr(scheduler.BACKUP_SCHEDULER, "failed_write", (None, 0))
    assert not band()
    scheduler.BACKUP_SCHEDULER.note(DISK_FULL)
    assert "disk is full" in band()
    monkeypatch.setattr(scheduler, "FAILURE_LASTS", 0)
    assert not band()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("SQLITE_CORRUPT_INDEX", "is damaged"),
        ("SQLITE_NOTADB", "is damaged"),
        ("SQLITE_FULL", "disk is full"),
        ("SQLITE_IOERR_SHMSIZE", "disk is full"),
        ("SQLITE_READONLY_DIRECTORY", "permissions"),
        ("SQLITE_BUSY", "Another program"),
        ("", "does not answer"),
    ],
)
def test_only_damage_advises_a_restore(name, words):
    error = OperationalError()
    error.__cause__ = sqlite3.OperationalError()
    error.__cause__.sqlite_errorname = name
    message = str(diagnose(error).message)
    assert words in message and ("akeras restore" in message) == (words == "is damaged")


def test_macos_is_made_to_write_through_its_drives_cache(db, monkeypatch, tmp_path):
    fcntl, calls = pytest.importorskip("fcntl"), []
    if connection.vendor == "sqlite":
        assert connection.cursor().execute("PRAGMA fullfsync").fetchone() == (1,)
    monkeypatch.setattr(archives.sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda descriptor, command: calls.append(command))
    with archives.replacing(tmp_path / "backup.zip") as draft:
        draft.write_text("Saved")
    assert calls == [51, 51]  # the file, then its folder


def test_a_long_text_is_shown_by_its_start_and_whole_to_whoever_may_read_it(db):
    table, text = Table(valley()), "The start. " + "'" * 19_980 + " The end."
    asked = [table.fox.give("request", text=text) for _ in range(20)]
    table.approve(asked[0], ruling={"answer": text})
    table.orga.give("note", at="A1", text=text)
    table.orga.give("set_mission", text=text, audience=["fox"])
    table.orga.give("prepare_scene", name="Omen", text=text)
    for seat, count in ((table.orga, 23), (table.fox, 22)):
        page = seat.page().text
        assert "The start." in page and "The end." not in page and len(page) < 400_000
        panels = set(re.findall(r'hx-get="(panel/text[^"]+)"', page))
        assert len(panels) == count
        for panel in (each for each in panels if "order=" not in each or asked[1] in each):
            assert "The end." in seat.page(panel).text
            assert table.owl.page(panel).status_code == 404
    assert "The end." in table.orga.page(f"panel/amend?id={asked[1]}").text.split("<form")[0]
    assert table.fox.get("orders")["orders"][1]["arguments"]["text"] == text


def test_a_treasury_stops_at_its_ceiling_and_the_turn_still_ends(db):
    document = read_file(RULESETS["harad"].demo)
    giver, taker = list(document["factions"])[:2]
    document["factions"][giver]["treasury"]["crown"] = 999_999_999
    table, turn = Table(document), document.get("table", {}).get("turn", 1)
    offer = {"by": giver, "to": taker, "route": "caravan", "ruling": {"cost": 0}}
    table.orga.give("offer", give={"crown": 1_000_000_000}, **offer)
    accepted = getattr(table, taker).give("accept", **{"from": giver})
    for seat in (table.orga, getattr(table, giver), getattr(table, taker)):
        assert seat.page().status_code == 200
    assert table.approve(accepted).json()["code"] == "offerer_cannot"
    for _ in range(4):
        view = table.orga.get("view")
        for place in view.get("battles", ()) if view["table"]["phase"] == "instances" else ():
            table.orga.give("auto_resolve", at=place)
        table.orga.give("next_phase")
    assert table.orga.get("view")["table"]["turn"] == turn + 1
    assert table.faction(giver)["treasury"]["crown"] == 1_000_000_000
    assert discrepancies(table.campaign) == []
