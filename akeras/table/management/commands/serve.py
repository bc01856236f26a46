from argparse import ArgumentParser
from io import StringIO
from typing import Any

import segno
from channels.routing import get_default_application
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from akeras.engine.text import say
from akeras.engine.viewers import ORGA

from ...addresses import DEFAULT_PORT, base_url
from ...backups.locks import join_servers
from ...backups.scheduler import BACKUP_SCHEDULER, DISK_NEARLY_FULL, disk_is_nearly_full
from ...languages import terminal_language
from ...models import Seat
from ...storage.checks import STORAGE_TAG
from ...web.garbage_collection import tune_garbage_collector
from ...web.setup import has_admin, setup_key
from ..base import TableCommand

LARGEST_PORT = 65535
SECOND_SERVER = say(
    "Warning: another Akeras server is already using the data folder {folder}. The screens of one will be"
    " late on what is played through the other. Stop one of the two."
)


class Command(TableCommand):
    help = "Migrates the database, starts the server, and prints the address and the ORGA's link."
    checks_database = True
    requires_system_checks = [STORAGE_TAG]

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="by default, every interface")
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="0 takes any free one")
        parser.add_argument(
            "--no-backups", action="store_true", help="for a further process, when another makes them"
        )

    def handle(self, *args: Any, host: str, port: int, no_backups: bool, **options: Any) -> None:
        # Importing it installs Twisted's reactor, which no other command wants.
        from ...web.server import AkerasServer

        if not 0 <= port <= LARGEST_PORT:
            raise CommandError(say("A port is a number from 0 to {most}.", most=LARGEST_PORT))
        self.prepare()
        greeting = self._greeting()
        warnings = self._warnings()
        connection.close()
        connection.settings_dict.update(CONN_MAX_AGE=None, CONN_HEALTH_CHECKS=True)

        def listening(port: int) -> None:
            if not no_backups:
                BACKUP_SCHEDULER.start(terminal_language())
            self.stdout.write(self._welcome(base_url(host, port), greeting))
            for warning in warnings:
                self.stderr.write(warning)

        settings.LISTENING_ON = host
        server = AkerasServer(get_default_application(), host, port, listening)
        tune_garbage_collector()
        server.run()
        if server.failure:
            problem = say(
                "Akeras cannot listen on {host}, port {port} ({cause}). Choose another with --port."
            )
            raise CommandError(problem(host=host, port=port, cause=server.failure))

    def prepare(self) -> None:
        """A hook for subclasses, called before the server starts."""

    def _warnings(self) -> list[str]:
        warnings = [SECOND_SERVER(folder=settings.DATA_FOLDER)] if join_servers() else []
        if disk_is_nearly_full():
            warnings.append(DISK_NEARLY_FULL)
        return [str(each) for each in warnings]

    def _greeting(self) -> list[tuple[object, str]]:
        """Each link's label and path. Read now, since the database is closed to the server's own thread."""
        consoles = Seat.objects.filter(role=ORGA, revoked=False).order_by(
            "campaign__demo", "-campaign_id", "id"
        )
        first = {seat.campaign_id: seat for seat in reversed(consoles.select_related("campaign"))}
        links: list[tuple[object, str]] = [
            (say("ORGA's console, {name}", name=seat.campaign.name), seat.link)
            for seat in consoles
            if seat in first.values()
        ]
        if has_admin():
            return [*links, (say("Admin"), "/admin/")]
        return [*links, (say("Create the admin account"), f"/setup?key={setup_key()}")]

    def _welcome(self, base: str, links: list[tuple[object, str]]) -> str:
        code = StringIO()
        segno.make(base + links[0][1]).terminal(code, compact=True)
        lines = [say("{label}: {link}", label=label, link=base + path) for label, path in links]
        ready = say("Akeras is ready at {address}/ (Ctrl+C stops it).", address=base)
        return "\n".join(map(str, [code.getvalue(), *lines, "", ready]))
