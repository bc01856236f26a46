"""Which frames reach which page, and in what order."""

import json

import pytest
from asgiref.sync import async_to_sync
from django.utils import translation

from akeras.table.live import room as rooms
from akeras.table.live.room import Listener, Room
from akeras.table.queue.rights import Rights
from akeras.table.ui.slots import render_page
from akeras.table.web.pages import viewer_context_of

from ..api import Table
from ..campaigns import valley
from ..remote import patched
from .secret_orders import (
    harad,
    harad_secrets,
    jis_secrets,
    recruit,
)

pytestmark = pytest.mark.django_db(transaction=True)
TABS = {
    "plan",
    "decided_orders",
    "story",
    "log",
    "camp",
    "lineup",
    "treasury",
    "forecast",
    "deals",
    "economy",
}


class Page:
    def __init__(self, room, seat, closed=(), language="fr"):
        self.seat, self.frames, self.slots = seat, [], {}
        ids, rights = (seat.campaign_id, seat.public_id), Rights.of(seat)
        self.listener = Listener(self, *ids, rights, language, "", seat.public_id, frozenset(closed))
        room.listeners.add(self.listener)

    async def send(self, text):
        self.frames.append(frame := json.loads(text))
        changes = frame["slots"].items()
        self.slots |= {name: patched(self.slots.get(name, ""), change) for name, change in changes}

    def take(self):
        frames, self.frames = self.frames, []
        return frames

    def stale_slots(self):
        self.seat.campaign.refresh_from_db()
        with translation.override(self.listener.language):
            fresh = render_page(viewer_context_of(self.seat)).slots
        return {name for name, html in fresh.items() if self.slots[name] != html}


def push(room):
    async_to_sync(room.catch_up)()


def watched(document, *names, closed=()):
    table = Table(document)
    room = Room(table.campaign.pk)
    pages = [Page(room, getattr(table, name).seat, closed) for name in names]
    push(room)
    for page in pages:
        assert len(page.take()) == 1
    return table, room, *pages


@pytest.mark.parametrize(
    ("document", "secrets", "keeper", "rival"),
    [
        (harad, harad_secrets, "gondor", "serpent"),
        (lambda: harad("strict"), harad_secrets, "gondor", "serpent"),
        (valley, jis_secrets, "fox", "owl"),
    ],
    ids=["harad", "strict fog", "jis"],
)
def test_a_rival_gets_the_same_frames_in_a_world_with_secrets_as_in_one_without(
    document, secrets, keeper, rival
):
    def frames(with_secrets):
        table, room, own, *others = watched(document(), keeper, rival, "screen")
        others.append(Page(room, getattr(table, rival).seat, TABS, "en"))
        push(room)
        for _ in secrets(table) if with_secrets else ():
            push(room)
        table.orga.give("curtain", down=True)
        push(room)
        assert not own.stale_slots()
        return len(own.frames), [page.frames for page in others]

    (own_without, without), (own_beside, beside) = frames(False), frames(True)
    assert without == beside and all(without)
    assert own_beside > own_without


def test_the_public_board_comes_first_and_a_scout_only_in_its_owners_overlay():
    table, room, gondor, serpent = watched(harad(), "gondor", "serpent")
    table.approve(recruit(table, "gondor"))
    push(room)
    (own_board, _), (board, *_) = gondor.take(), serpent.take()
    assert own_board["slots"] == board["slots"] and set(board["slots"]) == {"tokens"}
    overlay = gondor.slots["overlay"]
    table.approve(recruit(table, "gondor", "scout"))
    push(room)
    assert gondor.slots["overlay"] != overlay and "scout.gondor" in gondor.slots["overlay"]
    assert "scout" not in gondor.slots["tokens"] and not serpent.frames


def test_under_strict_fog_every_unit_is_in_the_overlay():
    _, _, gondor, screen = watched(harad("strict"), "gondor", "screen")
    assert "army.gondor" in gondor.slots["overlay"]
    assert gondor.slots["tokens"] == screen.slots["tokens"] == screen.slots["overlay"] == ""


def test_a_closed_tab_waits_until_it_opens_or_the_heartbeat_but_its_notice_does_not():
    table, room, fox = watched(valley(), "fox", closed=TABS)
    table.orga.post(f"orders/{table.fox.give('tax')}/reject", {"reason": "Not today"})
    table.orga.give("announce", text="Hear ye")
    push(room)
    assert "Not today" in fox.slots["notices"] and "Hear ye" in fox.slots["notices"]
    assert {"decided_orders", "story"} <= fox.stale_slots() <= TABS
    fox.listener.closed -= {"story"}
    push(room)
    assert "decided_orders" in fox.stale_slots() and "story" not in fox.stale_slots()
    fox.listener.beat_due = True
    push(room)
    assert not fox.stale_slots()


def test_an_open_panel_is_refreshed_when_only_a_closed_tab_would_change():
    table, room, fox, owl = watched(valley(), "fox", "owl", closed=TABS)
    table.orga.give("correct", changes={"factions.fox.treasury.iron": 9}, reason="Found")
    fox.listener.closed |= {"outcome"}
    push(room)
    assert [(frame["slots"], frame["refresh"]) for frame in fox.take()] == [({}, True)]
    push(room)
    assert not fox.frames and not owl.frames


def test_a_factions_roles_share_one_rendering():
    table = Table(harad())
    room, player = Room(table.campaign.pk), table.gondor.seat
    seats = [
        table.campaign.seat_set.create(faction=player.faction, role=role) for role in ("general", "guild")
    ]
    first, *others = (Page(room, seat) for seat in (player, *seats))
    push(room)
    for page in others:
        assert all(
            html is first.listener.shown.slots[name] for name, html in page.listener.shown.slots.items()
        )
        assert not page.stale_slots()


def test_every_page_gets_its_turn_while_changes_keep_interrupting(monkeypatch):
    table, room, *pages = watched(valley(), "fox", "owl", "screen")
    monkeypatch.setattr(rooms, "SHORTEST_STINT_SECONDS", -1)
    room.stale = True
    for number in range(len(pages)):
        table.orga.give("announce", text=f"News {number}")
        async_to_sync(room._update)(list(room.listeners))
        assert sum(bool(page.frames) for page in pages) == number + 1
    push(room)
    assert not any(page.stale_slots() for page in pages)
