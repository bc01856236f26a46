"""What keeps a clever neighbour on the same Wi-Fi in their own seat."""

import logging
import os
import subprocess

import pytest
from django.contrib.auth.models import User
from django.db import OperationalError
from django.test import Client

from akeras import environment
from akeras.table.campaigns import create_campaign
from akeras.table.queue.declaring import LONGEST_PLAN
from akeras.table.web import front, limits
from akeras.table.web.setup import setup_key

from ..campaigns import SMALL, order, seat_of
from ..servers import AKERAS

GUESSER, NEIGHBOUR = "192.168.1.66", "192.168.1.7"
ACCOUNT = {"username": "orga", "password1": "a long phrase", "password2": "a long phrase"}


@pytest.fixture
def campaign(db):
    return create_campaign(SMALL)


@pytest.fixture
def fox(campaign):
    return seat_of(campaign, "fox")


@pytest.fixture
def frozen(monkeypatch):
    """No allowance comes back during the test."""
    for buckets in (limits.WRONG_CODES, limits.WRONG_LINKS, limits.WRONG_PASSWORDS, limits.SEAT_REQUESTS):
        monkeypatch.setattr(buckets, "per_second", 0)


def script(seat):
    return Client(headers={"Authorization": f"Bearer {seat.token}", "Accept-Language": "en"})


def test_a_cookie_alone_gives_no_order(fox):
    phone, tax = Client(enforce_csrf_checks=True), ({"order": "tax"}, "application/json")
    phone.get(fox.link, follow=True)
    proof = {"X-CSRFToken": phone.cookies["csrftoken"].value}
    for headers in ({}, {"X-CSRFToken": "x" * 32}, proof | {"Origin": "http://elsewhere.test"}):
        assert phone.post(f"{fox.home}orders", *tax, headers=headers).status_code == 403
    assert phone.post("/api/v1/orders", *tax).status_code == 401
    assert not fox.declaration_set.exists()
    assert phone.post(f"{fox.home}orders", *tax, headers=proof).status_code == 201


def test_a_link_leaves_its_token_in_a_cookie_and_nowhere_else(client, fox):
    opening = client.get(fox.link)
    cookie = opening.cookies["seat"]
    assert (opening.url, cookie["path"], cookie["httponly"]) == (fox.home, fox.home, True)
    page = client.get(opening.url)
    assert fox.token not in page.text
    for response in (opening, page, client.get("/"), client.get("/admin/login/"), client.get("/nothing")):
        assert response["Content-Security-Policy"].startswith("default-src 'self';")
        assert "script-src" not in response["Content-Security-Policy"]
        assert response["Referrer-Policy"] == "same-origin"
        assert "no-store" in response["Cache-Control"]


def test_a_crash_logs_no_token_and_shows_no_trace(fox, monkeypatch, caplog):
    def crash(seat):
        raise ValueError(f"Bearer {seat.token}")

    monkeypatch.setattr(front, "redirect_to_seat", crash)
    response = Client(raise_request_exception=False).get(fox.link)
    assert response.status_code == 500 and "ValueError" not in response.text
    console = next(handler for handler in logging.getLogger().handlers if handler.name == "console")
    (line,) = map(console.format, caplog.records)
    assert "ValueError" in line and fox.token not in line


def test_a_database_that_is_away_asks_for_another_try(fox, monkeypatch):
    def away(seat):
        raise OperationalError("connection refused")

    monkeypatch.setattr(front, "redirect_to_seat", away)
    assert Client().get(fox.link).json()["code"] == "no_database"


def test_guessing_codes_is_slowed_for_the_guesser_alone(client, fox, frozen):
    def tries(code, address):
        return client.post("/", {"code": code}, REMOTE_ADDR=address, HTTP_X_FORWARDED_FOR=code).status_code

    assert [tries(f"WRONG{n}", GUESSER) for n in range(21)] == [400] * 20 + [429]
    assert tries(fox.code, GUESSER) == 429
    assert {tries(fox.spaced_code.lower(), NEIGHBOUR) for _ in range(25)} == {302}


def test_behind_a_proxy_the_guesser_is_the_address_that_the_proxy_saw(client, fox, frozen, settings):
    settings.BEHIND_PROXY = True
    for n in range(21):
        last = client.post("/", {"code": "WRONG"}, HTTP_X_FORWARDED_FOR=f"10.0.0.{n}, {GUESSER}")
    assert last.status_code == 429
    assert client.post("/", {"code": fox.code}, HTTP_X_FORWARDED_FOR=NEIGHBOUR).status_code == 302


def test_guessing_links_is_slowed_and_a_right_one_still_opens(client, fox, frozen):
    assert limits.WRONG_LINKS.take("127.0.0.1", 198)
    assert [client.get(f"/s/{n}").status_code for n in range(3)] == [401, 401, 429]
    assert client.get("/api/v1/view", headers={"Authorization": "Bearer wrong"}).status_code == 429
    assert client.get(fox.link).status_code == 302
    assert script(fox).get("/api/v1/view").status_code == 200


def test_guessing_passwords_is_slowed_for_the_guesser_alone(client, admin_user, frozen):
    def tries(password, address):
        return client.post("/admin/login/", {"username": "admin", "password": password}, REMOTE_ADDR=address)

    assert [tries("wrong", GUESSER).status_code for _ in range(11)] == [200] * 10 + [429]
    assert tries("password", GUESSER).status_code == 429
    assert {tries("password", NEIGHBOUR).status_code for _ in range(12)} == {302}


def test_a_seat_past_its_burst_waits_and_the_others_do_not(campaign, fox, frozen):
    assert limits.SEAT_REQUESTS.take(fox.token, 1999)
    answers = [script(fox).get("/api/v1/view") for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 429] and answers[1]["Retry-After"]
    assert script(seat_of(campaign, "owl")).get("/api/v1/view").status_code == 200


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"order": "tax", "a": "' + "a" * limits.LARGEST_BODY + '"}', 413, "larger than 1 MB"),
        ('{"order": "tax", "a": ' + "[" * 50 + "]" * 50 + "}", 400, "nested more than 40"),
        ("[" * 200_000, 400, "JSON object"),
        ('{"order": "tax", "a": ' + "9" * 5000 + "}", 400, "JSON object"),
    ],
    ids=["large", "deep", "bottomless", "endless number"],
)
def test_an_outsize_request_is_refused_with_its_limit(fox, body, status, cause):
    answer = script(fox).post("/api/v1/orders", body, "application/json")
    assert answer.status_code == status and cause in answer.json()["message"]


def test_a_faction_cannot_bury_the_queue(campaign, fox):
    first = order(campaign, "fox", order="tax")
    fields = {"campaign": campaign, "by": "fox", "kind": "tax", "due": first.due}
    type(first).objects.bulk_create(type(first)(**fields) for _ in range(LONGEST_PLAN - 1))
    answer = script(fox).post("/api/v1/orders", {"order": "tax"}, "application/json")
    assert (answer.status_code, answer.json()["code"]) == (422, "plan_full")


@pytest.mark.parametrize(
    "origin",
    [
        {"REMOTE_ADDR": GUESSER, "HTTP_HOST": "localhost"},
        {"REMOTE_ADDR": GUESSER, "HTTP_HOST": "localhost", "HTTP_X_FORWARDED_FOR": "127.0.0.1"},
        {"REMOTE_ADDR": "127.0.0.1", "HTTP_HOST": "localhost", "HTTP_X_FORWARDED_FOR": GUESSER},
        {"REMOTE_ADDR": "127.0.0.1", "HTTP_HOST": "rebound.test"},
    ],
)
def test_the_first_account_cannot_be_claimed_from_elsewhere(client, db, origin):
    for address in ("/setup", "/setup?key=", "/setup?key=guess"):
        assert client.post(address, ACCOUNT, **origin).status_code == 403
    assert not User.objects.exists()
    assert client.post(f"/setup?key={setup_key()}", ACCOUNT, **origin).status_code == 302
    assert User.objects.get().is_superuser


def test_the_first_account_is_made_on_the_laptop_and_only_once(client, db):
    for name in ("orga", "second"):
        client.post("/setup", ACCOUNT | {"username": name}, HTTP_HOST="localhost:8000")
    assert User.objects.get().username == "orga"


def test_each_install_makes_a_secret_key_of_its_own_and_keeps_it(tmp_path):
    key = environment.secret_key(tmp_path / "one")
    assert len(key) >= 50 and key == environment.secret_key(tmp_path / "one")
    assert key != environment.secret_key(tmp_path / "two")
    if os.name == "posix":  # Windows keeps a user's folder private by other means
        assert (tmp_path / "one" / "secret_key").stat().st_mode & 0o077 == 0


def test_the_deploy_check_is_clean_behind_https_whatever_debug_says(monkeypatch):
    for name, value in {"AKERAS_PUBLIC_URL": "https://table.test", "DEBUG": "1", "DJANGO_DEBUG": "1"}.items():
        monkeypatch.setenv(name, value)
    check = subprocess.run([*AKERAS, "check", "--deploy"], capture_output=True, text=True)
    assert "no issues (0 silenced)" in check.stdout, check.stderr
