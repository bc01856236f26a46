"""The servers that are measured: this checkout's or an earlier commit's, and the CPU time that they use."""

import asyncio
import io
import subprocess
import tarfile
import time
from contextlib import suppress
from pathlib import Path

from tests.servers import ROOT, Server


def checkout_of(commit: str, folder: Path) -> Path | None:
    """None where git or that commit is missing."""
    try:
        archive = subprocess.run(["git", "-C", ROOT, "archive", commit], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder / commit)
    return folder / commit


def cpu_seconds(server: Server) -> float:
    """Of all its threads. Linux numbers a process's CPU clock this way: see clock_getcpuclockid(3)."""
    return time.clock_gettime(~server.process.pid << 3 | 2)


def _is_working(server: Server) -> bool:
    """Whether a thread runs, or waits for a core or for the disk."""
    for thread in Path(f"/proc/{server.process.pid}/task").iterdir():
        with suppress(OSError):
            if (thread / "stat").read_text().rpartition(")")[2].split()[0] in "RD":
                return True
    return False


async def until_idle(servers: list[Server]) -> None:
    used = -1.0
    while -used + (used := sum(map(cpu_seconds, servers))) > 0.0005 or any(map(_is_working, servers)):
        await asyncio.sleep(0.02)
