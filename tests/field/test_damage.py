"""A database that is damaged, emptied or moved, under real processes."""

import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from akeras.table.files import as_json

from ..campaigns import valley
from ..damage import zero_a_page
from ..remote import Remote, Screen, command
from ..servers import AKERAS, Server
from ..services import eventually
from .test_disk import GIFT, florins


def failure(server, *arguments, **options):
    done = subprocess.run(
        [*AKERAS, *arguments],
        env=server.variables,
        capture_output=True,
        encoding="utf-8",
        timeout=90,
        **options,
    )
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it damages and limits files that are open")
def test_damage_is_named_and_a_restore_under_running_servers_loses_no_later_order(tmp_path):
    import resource

    live = tmp_path / "akeras.sqlite3"
    variables = {"AKERAS_DATA": str(tmp_path), "DATABASE_URL": "", "REDIS_URL": ""}
    first, second = (
        Server(tmp_path / "1.log", backups=True, **variables),
        Server(tmp_path / "2.log", **variables),
    )
    (tmp_path / "valley.json").write_text(as_json(valley()), "utf-8")
    command(first, "import_campaign", tmp_path / "valley.json")
    with closing(sqlite3.connect(live)) as database:
        [token] = database.execute("SELECT token FROM table_seat WHERE role = 'orga'").fetchone()
    with ExitStack() as stack:
        for server in (first, second):
            stack.callback(server.start().stop)
        eventually(lambda: "another Akeras server" in second.log.read_text())
        assert not first.log.read_text()
        orgas = [Remote(server, token) for server in (first, second)]
        threads = stack.enter_context(ThreadPoolExecutor(8))

        def give_twenty():
            """At once, so that many threads of both servers have the file open."""
            return {status for status, _ in threads.map(lambda orga: orga.ask("orders", GIFT), orgas * 10)}

        backup = eventually(lambda: list(tmp_path.glob("backups/*.zip")))[0].name
        assert give_twenty() == {201}
        zero_a_page(live, "table_entry")
        status, answer = orgas[0].ask("orders", GIFT)
        assert (status, answer["code"]) == (503, "damaged_database")
        assert f"akeras restore {backup}" in answer["message"]
        eventually(lambda: "Backups are failing. The database is damaged" in first.log.read_text())
        screen = stack.enter_context(Screen(first, token))
        eventually(lambda: "is damaged" in screen.trouble)
        assert f"akeras restore {backup}" in failure(first, "serve", "--port", "0", "--host", "127.0.0.1")

        assert "damaged-" in command(first, "restore", backup)
        assert give_twenty() == {201}
        eventually(lambda: not screen.trouble and screen.is_current())
        with closing(sqlite3.connect(next(tmp_path.glob("backups/damaged-*/akeras.sqlite3")))) as kept:
            assert kept.execute("SELECT count(*) FROM table_declaration").fetchone() == (20,)
        screen.__exit__()
        second.stop()
        first.stop()
        first.backups = False
        assert florins(Remote(first.start(), token)) == 20

        live.rename(tmp_path / "moved")
        status, answer = orgas[0].ask("orders", GIFT)
        assert status == 503 and "moved or deleted" in answer["message"]
        assert "Stop the server" in failure(first, "restore", backup)
        (tmp_path / "moved").rename(live)
        zero_a_page(live)
        assert "Stop the server" in failure(first, "restore", backup)

    live.write_bytes(b"")
    assert "missing or empty" in failure(first, "serve", "--port", "0", "--host", "127.0.0.1")
    assert live.stat().st_size == 0
    command(first, "restore", backup)
    full = failure(first, "verify", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert "disk is full" in full and "restore" not in full
    assert token in {seat["token"] for seat in json.loads(command(first, "seats", "vallee", "--json"))}
