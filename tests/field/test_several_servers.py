"""Two processes on a PostgreSQL and a Redis that the test starts, stops and starts again."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import yaml
from django.core.management import call_command, load_command_class

from akeras.table.campaigns import create_campaign

from ..campaigns import ILLUSTRATED, exported, seat_of
from ..remote import Remote, Screen, command
from ..servers import ROOT, Server
from ..services import Postgres, Redis, eventually, program


@pytest.mark.skipif(
    not (program("initdb") and program("redis-server")), reason="it needs PostgreSQL and Redis installed"
)
def test_a_laptops_campaign_moves_to_two_processes_outlives_their_services_and_moves_back(
    transactional_db, tmp_path
):
    campaign = create_campaign(ILLUSTRATED)
    call_command("backup", tmp_path / "laptop.zip")
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        shared = {"AKERAS_DATA": str(tmp_path / "host"), "DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        first, second = (Server(tmp_path / f"{name}.log", **shared) for name in ("first", "second"))
        # Together, on an empty database: only one may migrate it.
        with ThreadPoolExecutor() as threads:
            for starting in [threads.submit(server.start) for server in (first, second)]:
                stack.callback(starting.result().stop)
        command(first, "restore", tmp_path / "laptop.zip")
        orga, fox = (
            Remote(first, seat_of(campaign, "orga").token),
            Remote(second, seat_of(campaign, "fox").token),
        )
        assert orga.ask("view")[1] | {"pictures": exported(campaign)["pictures"]} == exported(campaign)
        desk, phone = (stack.enter_context(Screen(each.server, each.token)) for each in (orga, fox))

        def play(words):
            """Declared on the second process, approved on the first, and seen on the second."""
            order = fox.insist("orders", {"order": "request", "text": words}, words)[1]["id"]
            eventually(lambda: desk.shows(words))
            assert orga.insist(f"orders/{order}/approve", {"ruling": {"answer": words.upper()}})[0] == 200
            eventually(lambda: phone.shows(words.upper()))

        eventually(lambda: redis.listeners() == 2)
        play("At first")
        roll = orga.send("GET", f"{desk.home}online", Cookie=f"seat={orga.token}")[1]
        assert roll.count(b'data-online="yes"') == 2

        redis.stop()
        assert orga.ask("orders", {"order": "announce", "text": "Without Redis"})[0] == 201
        eventually(lambda: phone.shows("Without Redis"))
        redis.start()
        eventually(lambda: redis.listeners() == 2)
        play("Redis is back")

        postgres.stop()
        assert orga.send("GET", "/healthz")[0].status == 503
        assert fox.ask("orders", {"order": "tax"})[1]["code"] == "no_database"
        postgres.start()
        play("PostgreSQL is back")
        assert desk.is_current() and phone.is_current()
        assert desk.connections == phone.connections == 1
        hosted = orga.insist("view")[1]
        command(first, "backup", tmp_path / "host.zip")

    laptop = Server(
        tmp_path / "laptop.log", AKERAS_DATA=str(tmp_path / "laptop"), DATABASE_URL="", REDIS_URL=""
    )
    command(laptop, "restore", tmp_path / "host.zip")
    assert json.loads(command(laptop, "export_campaign", "small", "--json")) == hosted | {
        "pictures": exported(campaign)["pictures"]
    }


def test_the_compose_file_has_health_checks_no_default_secret_and_commands_that_exist():
    text, dockerfile = (ROOT / "docker-compose.yml").read_text(), (ROOT / "Dockerfile").read_text()
    services = yaml.safe_load(text)["services"]
    assert set(re.findall(r"\$\{\w+(..)", text)) == {":?"}
    assert "HEALTHCHECK" in dockerfile and re.search("^USER akeras$", dockerfile, re.MULTILINE)
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    for service in services.values():
        for name, value in service.get("environment", {}).items():
            assert "PASSWORD" not in name or value.startswith("${")
        if "build" in service:
            _, name, *arguments = service["command"]
            load_command_class("akeras.table", name).create_parser("akeras", name).parse_args(arguments)
        else:
            assert service["healthcheck"]["test"]
