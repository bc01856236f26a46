"""A PostgreSQL and a Redis of the test's own, which it may stop and start."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import redis


def program(name):
    """Debian keeps PostgreSQL's programs off the PATH."""
    hidden = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return shutil.which(name) or (str(hidden[-1]) if hidden else None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition, patience=60):
    """Waits for something that must come. The patience is a safety net, not a measure."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came"
        time.sleep(0.05)
    return result


class Postgres:
    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="akeras-postgres-")), free_port()
        self.url = f"postgresql://akeras@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run(
            "initdb", "--username=akeras", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "--options", options)

    def stop(self):
        """As in a crash: the next start replays its log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def __exit__(self, *exception):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def _run(self, name, *arguments):
        command = [program(name), *arguments, "-D", self.folder / "data"]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


class Redis:
    def __enter__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.start()
        return self

    def start(self):
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=tempfile.gettempdir(), stdout=subprocess.DEVNULL)
        eventually(lambda: self.listeners() is not None)

    def listeners(self):
        """How many server processes hear of changes. None while Redis is away."""
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.pubsub_numsub("asgi__group__tables")[0][1]
        except redis.ConnectionError:
            return None

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __exit__(self, *exception):
        self.stop()
