"""A disk that fills up, and a database that is ruined."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from akeras.table.files import as_json

from ..campaigns import valley
from ..remote import Remote, Screen, command
from ..servers import Server
from ..services import eventually

GIFT = {"order": "give", "by": "owl", "to": "fox", "goods": {"florin": 1}}


def orgas_token(server):
    return json.loads(command(server, "seats", "vallee", "--json"))[0]["token"]


def florins(orga):
    return orga.ask("view")[1]["factions"]["fox"]["treasury"]["florin"]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the file size of a running process")
def test_a_full_disk_loses_nothing_and_a_backup_outlives_a_ruined_database(tmp_path):
    import resource

    data = tmp_path / "data"
    server = Server(
        tmp_path / "errors.log", backups=True, AKERAS_DATA=str(data), DATABASE_URL="", REDIS_URL=""
    )
    (tmp_path / "valley.json").write_text(as_json(valley()), "utf-8")
    # Together, on an empty folder: only one may migrate it.
    with ThreadPoolExecutor() as aside:
        importing = aside.submit(command, server, "import_campaign", tmp_path / "valley.json")
        server.start()
    try:
        importing.result()
        orga = Remote(server, orgas_token(server))
        automatic = eventually(lambda: list(data.glob("backups/*-phase.zip")))[0]
        assert orga.ask("orders", GIFT)[0] == 201
        # No file may grow past this, so the write-ahead log fails in the middle of a later order.
        room = (data / "akeras.sqlite3-wal").stat().st_size + 100_000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        answers = [orga.ask("orders", GIFT, f"gift {number}") for number in range(10)]
        confirmed = [status for status, _ in answers].count(201)
        assert answers[-1][0] == 507 and "disk is full" in answers[-1][1]["message"]
        assert florins(orga) == 1 + confirmed
        with Screen(server, orga.token) as console:
            eventually(lambda: console.shows("disk is full"))
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert {orga.ask("orders", GIFT, f"gift {number}")[0] for number in range(10)} == {200, 201}
        assert florins(orga) == 11
    finally:
        server.stop()
    assert "Traceback" not in server.log.read_text()
    command(server, "verify")

    (data / "akeras.sqlite3").write_bytes(b"ruined" * 1000)
    assert "damaged-" in command(server, "restore", automatic)
    assert orgas_token(server) == orga.token
    assert next(data.glob("backups/damaged-*/akeras.sqlite3")).read_bytes() == b"ruined" * 1000
