"""Races, bursts and outsize requests, on a real server."""

import json
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from websockets.exceptions import ConnectionClosed

from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.live.room import SEAT_GONE
from akeras.table.web.limits import LARGEST_BODY, LARGEST_FRAME

from ..campaigns import seat_of, valley
from ..forms import Form
from ..remote import PATIENCE, Remote, Screen
from ..servers import Server, own_database
from ..services import eventually

TAX = {"order": "tax"}


@pytest.fixture(scope="module")
def server(django_db_setup, tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("server") / "errors.log", **own_database()).start()
    yield started
    started.stop()


@pytest.fixture
def campaign(server, transactional_db):
    server.log.write_text("")
    yield (campaign := create_campaign(valley()))
    assert discrepancies(campaign) == []
    assert server.log.read_text() == ""


@pytest.fixture
def fox(server, campaign):
    return Remote(server, seat_of(campaign, "fox").token)


@pytest.fixture
def orga(server, campaign):
    return Remote(server, seat_of(campaign, "orga").token)


def at_once(requests):
    gate = Barrier(len(requests))
    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(lambda request: (gate.wait(), request())[1], requests))


def statuses(answers):
    return Counter(status for status, _ in answers)


def test_forty_copies_of_a_declaration_make_one_order(fox):
    answers = at_once([lambda: fox.ask("orders", TAX, "one key")] * 40)
    assert statuses(answers) == {201: 1, 200: 39}
    assert {order["id"] for _, order in answers} == {order["id"] for order in fox.ask("orders")[1]["orders"]}


def test_two_orgas_deciding_at_once_decide_once(server, campaign, fox, orga):
    second = Remote(server, campaign.seat_set.create(role="orga").token)
    order = fox.ask("orders", TAX)[1]["id"]
    answers = at_once(
        [lambda each=each: each.ask(f"orders/{order}/approve", {}) for each in [orga, second] * 5]
    )
    assert statuses(answers) == {200: 1, 409: 9}
    assert fox.ask("view")[1]["factions"]["fox"]["treasury"] == {"florin": 15}
    order = fox.ask("orders", TAX)[1]["id"]
    rivals = [(orga, "approve"), (second, "reject"), (fox, "withdraw")]
    answers = at_once(
        [lambda who=who, verb=verb: who.ask(f"orders/{order}/{verb}", {}) for who, verb in rivals]
    )
    assert statuses(answers) == {200: 1, 409: 2}


def test_a_burst_from_the_server_and_another_process_locks_nobody_out(campaign, orga, admin_client):
    gift = {"order": "give", "by": "owl", "to": "fox", "goods": {"florin": 1}}
    orga.ask("orders", {"order": "correct", "changes": {"factions.fox.treasury.iron": 1}, "reason": "A row"})
    form = Form(admin_client, campaign.faction_set.get(key="fox").treasury_set.get(good="iron"))
    with ThreadPoolExecutor(1) as aside:
        burst = aside.submit(at_once, [lambda: orga.ask("orders", gift)] * 150)
        eventually(campaign.declaration_set.filter(kind="give").exists)
        assert form.save(count=3).status_code == 302
    assert statuses(burst.result()) == {201: 150}
    assert orga.ask("view")[1]["factions"]["fox"]["treasury"] == {"florin": 150, "iron": 3}


def test_revoking_a_seat_closes_its_sockets_and_no_other(server, campaign, fox, orga, admin_client):
    with (
        Screen(server, fox.token) as one,
        Screen(server, fox.token) as two,
        Screen(server, orga.token) as desk,
    ):
        eventually(lambda: one.slots and two.slots and desk.slots)
        Form(admin_client, seat_of(campaign, "fox")).save(revoked="on")
        assert orga.ask("orders", {"order": "announce", "text": "After the revoking"})[0] == 201
        eventually(lambda: one.closed_with and two.closed_with and desk.shows("After the revoking"))
    assert one.closed_with == two.closed_with == SEAT_GONE
    assert not one.shows("After the revoking") and desk.connections == 1
    assert fox.ask("view")[0] == 401


@pytest.mark.parametrize(
    ("frame", "code"), [("a word", 1000), ("a" * (LARGEST_FRAME + 1), 1009)], ids=["small", "large"]
)
def test_a_socket_that_speaks_is_closed(server, fox, frame, code):
    with (
        Screen(server, fox.token) as screen,
        screen.open_socket() as talker,
        pytest.raises(ConnectionClosed) as end,
    ):
        talker.send(frame)
        while talker.recv(PATIENCE):
            pass
    # Past the limit, the server may hang up without a goodbye.
    assert end.value.rcvd.code == code if end.value.rcvd else code == 1009


def test_an_outsize_body_is_refused_declared_or_not(fox):
    body = b" " * (LARGEST_BODY + 1)
    for sent in (body, iter([body[:10], body[10:]])):
        response, answer = fox.send("POST", "/api/v1/orders", sent)
        assert (response.status, json.loads(answer)["code"]) == (413, "too_large")
    assert fox.send("POST", "/api/v1/orders", iter([b'{"order":', b'"tax"}']))[0].status == 201


def test_an_absurd_body_is_refused_before_it_is_sent(server, campaign):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as link:
        link.sendall(b"POST / HTTP/1.1\r\nHost: tent.test\r\nContent-Length: 10000000000\r\n\r\n")
        assert link.recv(100).startswith(b"HTTP/1.1 413")
