"""The push under each load: the server's CPU time against the baseline's, and the time to the last client."""

import os
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import mean

from tests.servers import ROOT

from .clients import in_ms, percentile
from .live import Timings, tent_of
from .loads import LOADS
from .peers import install_boardgame, time_bare, time_boardgame
from .process import checkout_of

WARM_UP = 2
CPU_ROUNDS = 16  # twice the mix of orders


async def _cpu_of(name: str, roots: list[Path], folder: Path) -> list[Timings]:
    """The checkouts take turns at each order, so that a busy spell of the machine slows them alike."""
    # A heartbeat or a backup would be counted against whichever order it met.
    (folder / "sitecustomize.py").write_text("from akeras import settings\nsettings.HEARTBEAT_SECONDS = 3600")
    async with AsyncExitStack() as stack:
        timings = {}
        for root in roots:
            served = tent_of(LOADS[name], root=root, backups=False, PYTHONPATH=f"{folder}{os.pathsep}{root}")
            tent = await stack.enter_async_context(served)
            await tent.time_approvals(WARM_UP)
            timings[tent] = Timings()
        for _ in range(CPU_ROUNDS // 4 if LOADS[name].participants else CPU_ROUNDS):
            for tent, so_far in timings.items():
                await tent.time_approvals(1, so_far)
    return list(timings.values())


async def cpu(folder: Path, names: list[str], commit: str | None) -> None:
    baseline, approvals = commit and checkout_of(commit, folder), {}
    if commit and not baseline:
        print(f"No baseline: git cannot give the commit {commit}")
    print("The server's CPU time from a request to all its frames, as a mean")
    for name in names:
        roots = [ROOT, baseline] if baseline and name in ("quiet", "rush", "crowd") else [ROOT]
        now, *before = await _cpu_of(name, roots, folder)
        approvals[name] = mean(now.approvals)
        for what in ("approvals", "declarations"):
            ours, *theirs = (mean(getattr(timings, what)) * 1000 for timings in (now, *before))
            against = "".join(f", {ours / each:.2f} × {commit}'s {each:.0f} ms" for each in theirs)
            print(f"  {name}, {what}: {ours:.0f} ms{against}")
        sizes = (percentile(now.frames, share) for share in (0.5, 0.95, 1))
        print("  {}, bytes to a page: median {}, p95 {}, largest {}".format(name, *sizes))
    if {"crowd", "six"} <= approvals.keys():
        print(f"  A JIS of 30 against one of 6: {approvals['crowd'] / approvals['six']:.1f} ×")


async def latency(folder: Path, names: list[str], clients: int, rounds: int) -> None:
    print(f"From an approval to the last of {clients} clients, over {rounds} orders that change the map")
    ours, size, state = {}, 0, None
    for name in names:
        async with tent_of(LOADS[name], clients) as tent:
            await tent.time_moves(WARM_UP)
            timings = await tent.time_moves(rounds)
            await tent.check()
            print(f"  {name}: the map {in_ms(timings.to_map)}; the last frame {in_ms(timings.to_last)}")
            ours[name] = percentile(timings.to_map, 0.95)
            size = size or int(percentile(timings.map_frames, 0.5))
            if name == "quiet" and clients <= 200:
                state = (await tent.ask("orga", "view"))[1]
                print(f"  all reconnect at once: current in {await tent.time_reconnection():.2f} s")

    def report(peer: str, times: list[float]) -> None:
        ratios = ", ".join(f"{name} {p95 / percentile(times, 0.95):.2f} ×" for name, p95 in ours.items())
        print(f"  {peer}: {in_ms(times)}. The map's p95 against it: {ratios}")

    for path, peer in (("stock", "Stock Channels"), ("floor", "The floor")):
        report(f"{peer}, {size} bytes", await time_bare(path, clients, rounds, size))
    if not state:
        return
    if not install_boardgame(folder):
        return print("  boardgame.io: not run, since npm is missing or failed")
    # Its game would not keep the drawing of the map in its state.
    del state["borders"]
    for territory in state["territories"].values():
        del territory["shape"]
    for sends in ("whole states", "patches"):
        report(f"boardgame.io, {sends}", await time_boardgame(folder, state, sends, clients, rounds))
