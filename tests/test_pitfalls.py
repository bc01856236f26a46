"""Faults that similar products shipped. The others need a browser, and are in browser/test_pitfalls.py."""

import asyncio
from copy import deepcopy

from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator

from akeras.asgi import application
from akeras.table.campaigns import discrepancies
from akeras.table.ui.slots import render_page
from akeras.table.web.pages import viewer_context_of
from strategy.jis.rules.orders.tax import Tax

from .api import Table
from .campaigns import exported, valley
from .case_files import BOOKS
from .table.route_rules import GIVER, RULES, SEAT

KIOSK = {"specialisation": "trade_kiosk"}


def socket_of(seat):
    return WebsocketCommunicator(
        application, f"{seat.home}live", [(b"cookie", f"seat={seat.token}".encode())]
    )


def test_a_secret_is_in_no_page_frame_log_line_or_history_that_a_rival_gets(transactional_db):
    """Each secret has a value of its own. Some are in the first state, and some were undone since."""
    secrets = {
        "factions.owl.treasury.florin": 918273,
        "factions.dead.name": "Zzyzx",
        "notes.places.A1": "Qwghlm",
    }
    table = Table(valley(secrets))
    planted = ["918273", "Zzyzx", "Qwghlm", "Xanadu", "645321", "Brobdingnag"]

    def play():
        table.owl.give("request", text="Xanadu")
        for keep in (False, True):
            table.orga.give("correct", changes={"factions.owl.treasury.iron": 645321}, reason="Brobdingnag")
            table.orga.give("tax", by="fox") if keep else table.orga.give("undo")
        table.orga.give("announce", text="The end")

    async def frames(seats):
        sockets, heard = [socket_of(seat) for seat in seats], []
        for socket in sockets:
            await socket.connect(30)
            heard.append(await socket.receive_from(30))
        await sync_to_async(play)()
        for number, socket in enumerate(sockets):
            while "The end" not in heard[number]:
                heard[number] += await socket.receive_from(30)
            await socket.disconnect(timeout=30)
        return heard

    scripts = [table.orga, table.fox, table.screen]
    panels = ["place?at=C1", "place?at=A1", "place?at=D3", "faction?faction=owl", "faction?faction=dead"]
    panels += [
        "correct?faction=owl",
        "form?order=note&at=A1",
        "form?order=give",
        "odds?from=A1&to=C1&patrols=1",
    ]
    routes = [route[4:] for route, rule in RULES.items() if route.startswith("t/*/") and rule != GIVER]
    routes = [route for route in routes if "*" not in route] + [f"panel/{panel}" for panel in panels]
    for script, told in zip(scripts, async_to_sync(frames)([each.seat for each in scripts]), strict=True):
        wanted = [route for route in routes if script is not table.orga or RULES.get(f"t/*/{route}") == SEAT]
        told += "".join(script.page(route).content.decode() for route in wanted)
        assert [secret for secret in planted if secret in told] == (planted if script is table.orga else [])


def test_one_more_hidden_scout_changes_no_choice_refusal_or_odds_of_a_rival(db):
    def told(scouts):
        book = deepcopy(BOOKS["harad-marches"].campaign)
        book["factions"]["red"]["units"] = {"r0": {"light_cavalry": 2}}
        book["factions"]["blue"]["units"] = {"r3": {"light_infantry": 1}, "r2": {"scout": scouts}}
        table = Table(book)
        heard = [table.red.page(f"panel/place?at={at}").text for at in ("r0", "r2", "r3")]
        heard.append(table.red.page("panel/troop?from=r0&by=red&to=r2").text)
        heard.append(render_page(viewer_context_of(table.red.seat)).slots)
        for path in (["r1", "r2"], ["r1", "r2", "r3"], ["r1", "r2", "r3", "r4", "r5"]):
            march = {"order": "march", "from": "r0", "path": path, "units": {"light_cavalry": 1}}
            heard.append(table.red.post("orders", march).json() | {"id": None})
        return heard, table.orga.page("panel/place?at=r2").text

    (without, orga_without), (beside, orga_beside) = told(0), told(1)
    assert without == beside and orga_without != orga_beside
    assert [answer.get("status") for answer in without[-3:]] == ["pending", "pending", None]


def test_declaring_approving_and_undoing_twice_each_act_once(db):
    table = Table(valley())
    table.orga.give("tax", by="fox")
    before = exported(table.campaign)
    key = {"Idempotency-Key": "twice"}
    first, second = (table.fox.post("orders", {"order": "tax"}, **key).json()["id"] for _ in range(2))
    assert first == second
    assert [table.approve(first).status_code for _ in range(2)] == [200, 409]
    assert table.faction("fox")["treasury"] == {"florin": 30}
    undo = {"order": "undo", "entry": table.campaign.entry_set.latest("number").number}
    assert [table.orga.post("orders", {"order": "undo"}, **key).status_code for _ in range(2)] == [201, 200]
    # A second tap has a key of its own, and names the same entry.
    assert table.orga.post("orders", undo).json()["code"] == "nothing_to_undo"
    assert exported(table.campaign) == before


def test_a_socket_still_hears_after_the_layer_has_forgotten_its_groups(transactional_db, settings):
    settings.HEARTBEAT_SECONDS = 3600  # or the heartbeat would bring the news
    layer = {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"group_expiry": 2, "expiry": 2}}
    settings.CHANNEL_LAYERS = {"default": layer}
    table = Table(valley())

    async def after_five_seconds():
        socket = socket_of(table.screen.seat)
        await socket.connect(30)
        await socket.receive_from(30)
        await asyncio.sleep(5)
        await sync_to_async(table.orga.give)("announce", text="Still here")
        frame = await socket.receive_from(30)
        await socket.disconnect(timeout=30)
        return frame

    assert "Still here" in async_to_sync(after_five_seconds)()


def test_an_undone_order_keeps_its_dice_unless_a_new_roll_is_asked_and_logged(db):
    table = Table(valley())
    order, orders = table.fox.give("use", **KIOSK), table.campaign.entry_set.filter(kind="order")
    table.approve(order)
    first = orders.get()
    for _ in range(4):
        table.orga.give("undo", requeue=True)
        table.approve(order)
        again = orders.latest("number")
        assert (again.dice, again.changes, again.dice_source) == (first.dice, first.changes, "kept")
    table.orga.give("undo", requeue=True, reroll=True)
    assert table.campaign.entry_set.latest("number").arguments["reroll"] is True
    table.approve(order)
    assert orders.latest("number").dice_source == "server"


def test_after_a_cost_has_changed_an_old_campaign_opens_replays_and_undoes(db, monkeypatch):
    table = Table(valley())
    before = exported(table.campaign)
    table.orga.give("tax", by="fox")
    played = exported(table.campaign)
    monkeypatch.setattr(Tax, "cost", lambda order, world: {"influence": 99})
    assert table.orga.post("orders", {"order": "tax", "by": "fox"}).json()["code"] == "cannot_pay"
    assert table.orga.page().status_code == 200
    assert discrepancies(table.campaign) == [] and exported(table.campaign) == played
    table.orga.give("undo")
    assert exported(table.campaign) == before
