"""Every route, as every role, as a stranger and as a seat of another campaign."""

import re

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client
from django.urls import get_resolver

from akeras.asgi import application, sockets
from akeras.table.campaigns import create_campaign
from akeras.table.live.room import SEAT_GONE
from akeras.table.models import Campaign
from akeras.table.models.seats import roles
from akeras.table.web.limits import WRONG_LINKS

from ..campaigns import ILLUSTRATED, order, seat_of
from .route_rules import ADMIN, DEMO, ENDED, FOG_LIFTED, GIVER, LAPTOP, ORGA, PUBLIC, RULES, SEAT

PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
PHONE = "192.168.1.77"
WITHOUT_A_FACTION = ("orga", "screen", "tablet", "referee")


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).strip("^$")
        yield from routes(pattern.url_patterns, route) if hasattr(pattern, "url_patterns") else [route]


def rule_of(route):
    name = PARAMETER.sub("*", route)
    prefixes = (rule for key, rule in RULES.items() if key.endswith("**") and name.startswith(key[:-2]))
    return RULES.get(name) or next(prefixes, None)


PAGES = list(routes(get_resolver().url_patterns))
SOCKETS = list(routes(sockets.routes))


def pages(*rules):
    return [route for route in PAGES if rule_of(route) in rules]


class Cast:
    def __init__(self):
        self.campaign, self.other = create_campaign(ILLUSTRATED), create_campaign(ILLUSTRATED)
        fox, create = self.campaign.faction_set.get(key="fox"), self.campaign.seat_set.create
        self.seats = {
            role: create(role=role, faction=None if role in WITHOUT_A_FACTION else fox) for role, _ in roles()
        }
        self.seats["rival"] = seat_of(self.campaign, "owl")
        self.revoked, self.foreign = create(role="orga", revoked=True), seat_of(self.other, "orga")
        self.client = Client()
        self.waiting = order(self.campaign, "fox", order="tax")

    def address(self, route, seat):
        known = {"public_id": seat.public_id, "order_id": self.waiting.public_id, "slug": self.campaign.slug}
        known |= dict.fromkeys(["other_id", "seat_id"], self.seats["rival"].public_id)
        known |= {"key": "raven", "name": "form", "app_label": "table", "object_id": self.campaign.pk}
        known |= {"icon_name": "swamp"}
        return "/" + PARAMETER.sub(lambda found: str(known.get(found[1] or found[2], 1)), route)

    def answers(self, route, token="", at=None, client=None):
        """To a GET and to a POST, neither of which is kept."""
        client, found = client or self.client, []
        for method in ("GET", "POST"):
            client.cookies["seat"] = token
            with transaction.atomic():
                before = list(Campaign.objects.values_list("revision"))
                response = client.generic(
                    method,
                    self.address(route, at or self.seats["orga"]),
                    headers={"Authorization": f"Bearer {token}"},
                    REMOTE_ADDR=PHONE,
                )
                response.wrote = before != list(Campaign.objects.values_list("revision"))
                transaction.set_rollback(True)
            assert response.status_code < 500, route
            found.append(response)
        return found


@pytest.fixture
def cast(db):
    return Cast()


def statuses(responses):
    return {response.status_code for response in responses} - {405}


def turned_away(responses, *allowed):
    return statuses(responses) <= set(allowed) and not any(response.wrote for response in responses)


def sent_to_sign_in(responses):
    ways_out = {response.url.partition("?")[0] for response in responses if response.status_code == 302}
    return turned_away(responses, 302, 403) and ways_out <= {"/admin/login/", "/admin/"}


def test_every_route_states_its_rule():
    assert [route for route in [*PAGES, *filter(None, SOCKETS)] if not rule_of(route)] == []
    names = {PARAMETER.sub("*", route) for route in [*PAGES, *SOCKETS]}
    assert {key for key in RULES if not key.endswith("**")} <= names


@pytest.mark.parametrize("rule", [SEAT, GIVER, ORGA, ENDED, FOG_LIFTED])
def test_the_seats_routes(cast, rule, monkeypatch):
    monkeypatch.setattr(WRONG_LINKS, "burst", 10**6)
    for route in pages(rule):
        try:
            walk(cast, route, rule)
        except AssertionError as fault:
            fault.add_note(f"At {route}")
            raise


def walk(cast, route, rule):
    for token in ("", "f" * 32, cast.seats["orga"].public_id, cast.seats["orga"].code):
        assert turned_away(cast.answers(route, token), 401)
    assert turned_away(cast.answers(route, cast.revoked.token, cast.revoked), 401)
    if route.startswith("t/"):
        for intruder in (cast.foreign, cast.seats["player"]):
            assert turned_away(cast.answers(route, intruder.token, cast.seats["orga"]), 401)
    if re.search("order_id|other_id", route):
        assert turned_away(cast.answers(route, cast.foreign.token, cast.foreign), 404)
    for name, seat in cast.seats.items():
        answers = cast.answers(route, seat.token, seat)
        if rule in (ORGA, ENDED, FOG_LIFTED) and name != "orga":
            assert turned_away(answers, 403), name
        elif rule == GIVER and name not in ("orga", "player", "tablet"):
            assert turned_away(answers, 403, 404), name
        elif name in ("orga", "player"):
            assert statuses(answers) - {401, 403}, name
        else:
            assert 401 not in statuses(answers), name
            assert name not in ("screen", "referee") or not any(each.wrote for each in answers)


def test_the_end_and_the_lifted_fog_open_only_their_own_routes(cast):
    def opened():
        seat = cast.seats["player"]
        answers = {route: cast.answers(route, seat.token, seat) for route in pages(ORGA, ENDED, FOG_LIFTED)}
        return [route for route, each in answers.items() if not turned_away(each, 403)]

    order(cast.campaign, "orga", order="end_campaign")
    assert opened() == pages(ENDED)
    order(cast.campaign, "orga", order="lift_fog")
    assert opened() == pages(ENDED, FOG_LIFTED)
    order(cast.campaign, "orga", order="lift_fog", lifted=False)
    assert opened() == pages(ENDED)


def test_the_admins_routes(cast):
    member, clerk, owner = Client(), Client(), Client()
    member.force_login(User.objects.create_user("member"))
    clerk.force_login(User.objects.create_user("clerk", is_staff=True))
    owner.force_login(User.objects.create_superuser("owner"))
    for route in pages(ADMIN):
        assert sent_to_sign_in(cast.answers(route, cast.seats["orga"].token)), route
        if not route.startswith("admin/"):
            assert sent_to_sign_in(cast.answers(route, client=member)), route
            assert sent_to_sign_in(cast.answers(route, client=clerk)), route
            assert owner.get(cast.address(route, cast.revoked)).status_code not in (401, 403), route
        elif route.endswith("/add/"):
            assert turned_away(cast.answers(route, client=clerk), 403), route


def test_the_open_routes_give_no_seat_and_no_secret(cast):
    secrets = [secret for seat in cast.seats.values() for secret in (seat.token, seat.code, seat.public_id)]
    for route in pages(PUBLIC, DEMO, LAPTOP):
        answers = cast.answers(route)
        closed = {DEMO: [404], LAPTOP: [403]}.get(rule_of(route))
        assert turned_away(answers, *closed or [200, 302, 400, 401]), route
        for response in answers:
            assert "seat" not in response.cookies
            assert not any(secret in response.text for secret in secrets), route


@pytest.mark.parametrize("route", SOCKETS)
def test_the_socket(transactional_db, route):
    cast = Cast()

    async def first_word(seat, token, origin="http://tent.test"):
        headers = {"cookie": f"seat={token}", "host": "tent.test", "origin": origin}
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        socket = WebsocketCommunicator(application, cast.address(route, seat), encoded)
        accepted, _ = await socket.connect(30)
        word = await socket.receive_output(30) if accepted else {}
        await socket.disconnect(timeout=30)
        return "frame" if "text" in word else word.get("code", "refused")

    heard, orga = async_to_sync(first_word), cast.seats["orga"]
    if not route:  # any other path
        assert heard(orga, orga.token) == "refused"
        return
    for seat in cast.seats.values():
        assert heard(seat, seat.token) == ("frame" if rule_of(route) == SEAT or seat == orga else SEAT_GONE)
    for token in ("", "f" * 32, cast.foreign.token, cast.seats["player"].token):
        assert heard(orga, token) == SEAT_GONE
    assert heard(cast.revoked, cast.revoked.token) == SEAT_GONE
    for origin in ("http://elsewhere.test", "http://tent.test:81", "null", "http://["):
        assert heard(orga, orga.token, origin) == "refused"
