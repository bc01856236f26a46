"""The queue in the rush: a long one against the usual, a plan in one request, and the console's keys."""

import shutil
from dataclasses import replace
from itertools import zip_longest
from statistics import mean

from playwright.async_api import Page, async_playwright

from akeras.engine.plans import Plan, Waiting
from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from tests.browser.tent import DEVICES

from .clients import in_ms
from .live import Tent, tent_of
from .loads import RUSH
from .process import until_idle
from .work import KINDS

APPROVALS = 8
LONG_QUEUE = 1000
KEY_PAUSE = 250  # milliseconds: a steady hand, which does not wait for the players' frames
# Times the next key, until its row is gone and the next one is highlighted and ready for a key.
TIME_A_KEY = """() => {
  const row = document.querySelector(".order.selected").id;
  window.keyTime = new Promise((resolve) => addEventListener("keydown", (event) => {
    const check = () => {
      const next = document.querySelector('.order.selected:not(.sent) [data-key="a"]');
      if (next && !document.getElementById(row)) resolve((performance.now() - event.timeStamp) / 1000);
      else if (performance.now() - event.timeStamp > 5000) resolve(null);
      else requestAnimationFrame(check);
    };
    requestAnimationFrame(check);
  }, { once: true }));
}"""


async def _pending(tent: Tent, who: str = "orga") -> list[dict]:
    return (await tent.ask(who, "orders?status=pending"))[1]["orders"]


def _seat(tent: Tent, faction: str) -> str:
    return f"{faction} {tent.load.roles[0]}"


async def _extend_plan(tent: Tent, faction: str, count: int) -> float | None:
    """Declares so many legal orders in one request, and gives its CPU time with its frames."""
    world, orders = view_for(await tent.world(), Viewer("player", faction)), []
    latest = [(each["order"], each["arguments"]) for each in await _pending(tent, _seat(tent, faction))]
    for _ in range(count):
        world = (
            Plan(world, [Waiting(KINDS[kind].make(faction, given), None) for kind, given in latest])
            .forecast()
            .world
        )
        orders.append(order := tent.work.order(world, faction))
        latest = [(order["order"], {name: value for name, value in order.items() if name != "order"})]
    cost, status, answer = await tent.cpu_of(tent.ask(_seat(tent, faction), "plans", {"orders": orders}))
    assert status == 201, answer
    return cost


async def _fill(tent: Tent, total: int, timed: int) -> float:
    """Brings the queue to `total`. The last request of each plan has `timed` orders: gives their mean CPU."""
    factions, costs = tent.work.factions, []
    for rank, faction in enumerate(factions):
        missing = len(range(rank, total, len(factions))) - len(await _pending(tent, _seat(tent, faction)))
        if missing > timed:
            await _extend_plan(tent, faction, missing - timed)
        costs.append(await _extend_plan(tent, faction, timed))
    pending = await _pending(tent)
    plans = [[(key, each["id"]) for each in pending if each["by"] == key] for key in factions]
    tent.waiting = [each for turn in zip_longest(*plans) for each in turn if each]
    return mean(filter(None, costs))


async def _approval(tent: Tent) -> float:
    approval = mean((await tent.time_approvals(APPROVALS)).approvals)
    orga, home = tent.links["orga"], tent.homes["orga"]
    page = (await orga.request("GET", home))[2]

    async def unfold() -> tuple[int, dict]:
        return (await orga.request("GET", f"{home}panel/plan?faction={tent.work.factions[0]}&most=25"))[0], {}

    unfolding = mean(filter(None, [(await tent.cpu_of(unfold()))[0] for _ in range(4)]))
    print(
        f"  {len(tent.waiting)} waiting: an approval {approval * 1000:.0f} ms, a console's unfolded plan"
        f" {unfolding * 1000:.0f} ms more; the console's page {len(page) / 1000:.0f} KB"
    )
    return approval


async def _time_keys(tent: Tent, console: Page, pause: int | None) -> list[float]:
    """With no pause, each key waits for the server to be idle."""
    times = []
    for _ in range(6):
        await (console.wait_for_timeout(pause) if pause else until_idle(tent.servers))
        await console.evaluate(TIME_A_KEY)
        await console.keyboard.press("a")
        times.append(await console.evaluate("keyTime"))
    return [each for each in times if each]


async def _keys(tent: Tent) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        console = await (await browser.new_context(locale="fr", **DEVICES["laptop"])).new_page()
        await console.goto(f"{tent.servers[0].url}/s/{tent.tokens['orga']}")
        rows = console.locator(".batch:has(.selected) .order")
        await rows.nth(11).wait_for()
        shown = (await rows.evaluate_all("(rows) => rows.map((row) => row.id.slice('order-'.length))"))[:10]
        before = {each["id"] for each in await _pending(tent)}
        await console.keyboard.type("a" * 10)
        await console.locator(".order.sent").first.wait_for(state="detached")
        played = before - {each["id"] for each in await _pending(tent)}
        print(f"  Ten quick keys approved {len(played)} orders, the rows shown: {played == set(shown)}")
        for pause, title in ((None, "on an idle server"), (KEY_PAUSE, f"{KEY_PAUSE} ms after the last")):
            await console.keyboard.press("Shift+ArrowDown")
            await rows.nth(8).wait_for()
            times = await _time_keys(tent, console, pause)
            print(f"  From a key to its row gone, {title}: {in_ms(times)} over {len(times)} keys")


async def queue() -> None:
    print("The queue in the rush. Times are the server's CPU time with all its frames, except the keys'")
    async with tent_of(replace(RUSH, waiting=0)) as tent:
        ten = await _fill(tent, RUSH.waiting, timed=10)
        usual = await _approval(tent)
        await _keys(tent)
        hundred = await _fill(tent, LONG_QUEUE, timed=100)
        long = await _approval(tent)
    print(f"  An approval with {LONG_QUEUE} waiting against {RUSH.waiting}: {long / usual:.1f} ×")
    print(f"  A plan of 100, {hundred * 1000:.0f} ms, against one of 10: {hundred / ten:.1f} ×")
