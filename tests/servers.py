"""A real Akeras server, in a process of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection

ROOT = Path(__file__).parent.parent
AKERAS = [sys.executable, str(ROOT / "manage.py")]


def own_database() -> dict[str, str]:
    """The variables that make another process use this test run's database."""
    variables = {"AKERAS_DATA": str(settings.DATA_FOLDER)}
    if url := os.environ.get("DATABASE_URL"):
        variables["DATABASE_URL"] = urlsplit(url)._replace(path=connection.settings_dict["NAME"]).geturl()
    return variables


class Server:
    def __init__(
        self, log: Path, command: str = "serve", backups: bool = False, root: Path = ROOT, **variables: str
    ) -> None:
        self.program = [sys.executable, str(root / "manage.py")]
        self.log, self.command, self.backups, self.port = log, command, backups, 0
        self.variables = {**os.environ, "LC_ALL": "C.UTF-8", **variables}

    def start(self) -> "Server":
        """On the same port as before, when it is started again."""
        arguments = [*self.program, self.command, "--host", "127.0.0.1", "--port", str(self.port)]
        arguments += [] if self.backups else ["--no-backups"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                arguments, env=self.variables, stdout=subprocess.PIPE, stderr=log, encoding="utf-8"
            )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if ready := re.match(r"Akeras is ready at http://[^/]+:(\d+)/", line):
                self.port = int(ready[1])
                return self
        self.stop()
        raise AssertionError(f"The server did not start:\n{self.greeting}{self.log.read_text()}")

    def stop(self) -> None:
        if not self.process.stdout.closed:
            self.process.kill()
            self.process.communicate()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"
