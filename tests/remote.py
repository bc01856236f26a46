"""A seat's device on a real server, without a browser: its requests, and its socket."""

import json
import re
import subprocess
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from socket import SHUT_RDWR

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

PATIENCE = 60
UNREACHABLE = (OSError, HTTPException, WebSocketException, EOFError)


def command(server, *arguments):
    """Runs `akeras ...` on that server's data."""
    done = subprocess.run(
        [*server.program, *arguments], env=server.variables, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def patched(old, change):
    """As static/js/live.js applies a patch."""
    if isinstance(change, str):
        return change
    pieces = re.findall(r"[<{][^<{]*|[^<{]+", old)
    return "".join(step if isinstance(step, str) else "".join(pieces[step[0] : sum(step)]) for step in change)


class Remote:
    def __init__(self, server, token):
        self.server, self.token = server, token

    def send(self, method, path, body=None, **headers):
        """The response and its body."""
        link = HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        try:
            link.request(method, path, body, {"Authorization": f"Bearer {self.token}", **headers})
            response = link.getresponse()
            return response, response.read()
        finally:
            link.close()

    def ask(self, route, body=None, key=""):
        """The status and the JSON. A POST when there is a body."""
        method, encoded = ("GET", None) if body is None else ("POST", json.dumps(body))
        headers = {"Idempotency-Key": key, "Content-Type": "application/json", "Accept-Language": "en"}
        response, answer = self.send(method, f"/api/v1/{route}", encoded, **headers)
        return response.status, json.loads(answer)

    def insist(self, route, body=None, key=""):
        """As a page's outbox does: again and again, until the server has answered."""
        deadline = time.monotonic() + 5 * PATIENCE
        while time.monotonic() < deadline:
            # A reply that a kill cut short may still look whole to http.client.
            with suppress(*UNREACHABLE, json.JSONDecodeError):
                status, answer = self.ask(route, body, key)
                if status != 429 and status < 500:
                    return status, answer
            time.sleep(0.2)
        raise AssertionError(f"The server never answered {route}")


class Screen:
    """Keeps the slots that the frames describe, and comes back when it is cut, as static/js/live.js does."""

    def __init__(self, server, token):
        self.server, self.token = server, token
        self.home = Remote(server, token).send("GET", f"/s/{token}")[0].headers["Location"]
        assert self.home, server.log.read_text()
        self.slots, self.version, self.connections, self.closed_with = {}, "", 0, None
        self.socket, self.off, self.trouble = None, False, ""
        threading.Thread(target=self._listen, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.off = True
        self.cut()

    def shows(self, text):
        return any(text in html for html in list(self.slots.values()))

    def cut(self):
        """With no goodbye, like a phone that walks out of range."""
        with suppress(OSError, AttributeError):
            self.socket.socket.shutdown(SHUT_RDWR)

    def open_socket(self, version=""):
        address = f"ws://127.0.0.1:{self.server.port}{self.home}live?language=en&version={version}"
        options = {"proxy": None, "open_timeout": PATIENCE, "ping_interval": None, "max_size": None}
        return connect(address, additional_headers={"Cookie": f"seat={self.token}"}, **options)

    def is_current(self):
        """Whether it shows what a page opened just now would."""
        with self.open_socket() as fresh:
            return json.loads(fresh.recv(PATIENCE))["slots"] == self.slots

    def _listen(self):
        while not self.off and self.closed_with is None:
            try:
                with self.open_socket(self.version) as self.socket:
                    self.connections += 1
                    while not self.off and self._take(json.loads(self.socket.recv())):
                        pass
            except UNREACHABLE as error:
                if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code >= 4000:
                    self.closed_with = error.rcvd.code
                time.sleep(0.2)

    def _take(self, frame):
        if frame["since"] and frame["since"] != self.version:
            return False
        changed = {name: patched(self.slots.get(name, ""), change) for name, change in frame["slots"].items()}
        self.slots, self.version = self.slots | changed, frame["version"]
        self.trouble = frame.get("trouble", "")
        return True
