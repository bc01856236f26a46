"""What Akeras is compared with, each timed by the same clients."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from akeras.engine.documents import Document

from .clients import Client, Link, close_all, open_all, settle

BOARDGAME = "boardgame.io@0.50.2"
WARM_UP = 10


@contextmanager
def started(*command: object, **variables: str) -> Iterator[int]:
    """The server prints its port."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | variables) as server:
        try:
            yield int(server.stdout.readline())
        finally:
            server.kill()


async def _rounds(clients: list[Client], rounds: int, play) -> list[float]:
    """`play(number)` makes a move, and returns what each client's frame must hold."""
    times = []
    for number in range(1, rounds + WARM_UP + 1):
        start = perf_counter()
        mark = await play(number)
        await settle(clients, clients)
        frames = [client.take()[-1] for client in clients]
        assert all(mark in text for _, text in frames)
        times.append(max(heard for heard, _ in frames) - start)
    return times[WARM_UP:]


async def time_bare(path: str, clients: int, rounds: int, size: int) -> list[float]:
    with started(sys.executable, "-m", "benchmarks.speed.bare", path) as port:
        crowd, link = [Client("", f"ws://127.0.0.1:{port}/") for _ in range(clients)], Link(port)
        await open_all(crowd)

        async def play(number: int) -> str:
            await link.request("POST", "/", f"<{number}>".ljust(size - 2, "x"))
            return f"<{number}>"

        times = await _rounds(crowd, rounds, play)
        await close_all(crowd)
        return times


class Player(Client):
    """As much of socket.io as boardgame.io needs."""

    async def hear(self, message: str) -> None:
        if message == "2":
            await self.socket.send("3")
        elif message.startswith("0"):
            await self.socket.send("40/harad,")
        elif message.startswith("40"):
            await self.emit("sync", "match", self.name, None, 8)
        elif not message.startswith('42/harad,["matchData"'):
            await super().hear(message)

    async def emit(self, *event: object) -> None:
        await self.socket.send(f"42/harad,{json.dumps(event)}")


def install_boardgame(folder: Path) -> bool:
    if not (shutil.which("node") and (npm := shutil.which("npm"))):
        return False
    return not subprocess.call([npm, "install", "--silent", "--prefix", folder, BOARDGAME])


async def time_boardgame(folder: Path, state: Document, sends: str, clients: int, rounds: int) -> list[float]:
    (folder / "state.json").write_text(json.dumps(state))
    command = "node", Path(__file__).with_name("boardgame.js"), folder / "state.json", sends
    with started(*command, NODE_PATH=str(folder / "node_modules"), NODE_ENV="production") as port:
        address = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        crowd = [Player(str(number % 8), address) for number in range(clients)]
        await open_all(crowd)
        await settle(crowd, crowd)
        for player in crowd:
            player.take()

        async def play(number: int) -> str:
            mover, move = crowd[number % 8], 1_000_000 + number
            payload = {"type": "recruit", "args": [move], "playerID": mover.name}
            await mover.emit(
                "update", {"type": "MAKE_MOVE", "payload": payload}, number - 1, "match", mover.name
            )
            return str(move)

        times = await _rounds(crowd, rounds, play)
        await close_all(crowd)
        return times
