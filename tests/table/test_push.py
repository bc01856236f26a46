"""What is pushed: always what a fresh page would show, and at a cost that does not grow."""

import json
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest
from django.utils import translation
from pydantic import BaseModel

from akeras.engine.plans import Plan, Waiting
from akeras.engine.refusals import Refused
from akeras.table.campaigns import create_campaign
from akeras.table.files import read_file
from akeras.table.live.patches import patch
from akeras.table.live.render_cache import RenderCache
from akeras.table.queue.declaring import receive
from akeras.table.queue.rights import Rights
from akeras.table.ui.slots import render_page
from akeras.table.web.pages import viewer_context_of
from akeras.table.writer import lock_campaign
from benchmarks.speed.scaling import Watched, cost_of
from benchmarks.speed.work import DEMO, generated

from ..empire import games as empire
from ..harad import games as harad
from ..jis import games as jis
from ..journals import give, undo
from ..remote import patched

pytestmark = pytest.mark.django_db
GAMES = {"jis": jis, "harad": harad, "empire": empire}
STINT = 8


def test_a_patch_rebuilds_its_fragment():
    random = Random(0)
    lines = [
        "",
        "</li>",
        '{"routes": {"A1": {}}}',
        *(f"<li>the line number {number} 🦊</li>" for number in range(12)),
    ]
    for _ in range(300):
        old, new = ("\n".join(random.choices(lines, k=random.randrange(20))) for _ in range(2))
        assert patched(old, json.loads(json.dumps(patch(old, new)))) == new
    assert patch("".join(lines[3:]), "".join(["new", *lines[3:-1]])) == ["new", [0, 22]]


@pytest.mark.parametrize(
    ("game", "seed"), [(name, seed) for name, games in GAMES.items() for seed in games.SEEDS[1::4]]
)
def test_what_is_kept_between_pushes_is_what_would_be_drawn_afresh(game, seed):
    """A whole game. To keep it quick, the seats take turns at watching a few orders in a row."""
    random, whole = Random(seed), GAMES[game].game_of(seed)
    campaign = create_campaign(whole[0].before.document())
    seats = list(campaign.seat_set.all())
    orga, players = campaign.seat_set.get(role="orga"), [seat for seat in seats if seat.faction]
    onlookers = [seat for seat in seats if seat != orga and not seat.faction]
    cache = RenderCache(campaign.pk)

    def push(seat, language="fr", closed=()):
        cache.read()
        return cache.page(Rights.of(seat), language, closed).slots

    def check(seat, language="fr"):
        pushed = push(seat, language)
        seat.campaign.refresh_from_db()
        with translation.override(language):
            assert pushed == render_page(viewer_context_of(seat)).slots
        assert not any("</script" in html or "<!--" in html for html in pushed.values())

    for start, watchers in zip(range(0, len(whole), STINT), cycle([[orga], players, onlookers, players])):
        watcher = random.choice(watchers)
        # A stray order stays in the queue, so that forecasts follow the play too.
        own = [each.order for each in whole if each.order.by == watcher.viewer.faction]
        stray = random.choice(own or [each.order for each in whole])
        push(watcher, closed={"plan", "log", "forecast", "camp", "hand"})
        if seat := campaign.seat_set.filter(faction__key=stray.by).first():
            with suppress(Refused), lock_campaign(campaign.pk) as writer:
                receive(writer, seat, {**stray.arguments(), "order": stray.kind, "ruling": None})
            check(watcher)
        for played in whole[start : start + STINT]:
            give(campaign, played, by_the_orga=True)
            check(watcher)
        check(watcher, "en")
    everyone = orga, onlookers[0], players[0]
    for seat in everyone:
        push(seat)
    undo(campaign)
    for seat in everyone:
        check(seat)


def changing_parts(value):
    if isinstance(value, BaseModel) and not value.model_config.get("frozen"):
        return {id(value), *changing_parts(vars(value))}
    if type(value) not in (dict, list, set):
        return set()
    return {id(value)}.union(*map(changing_parts, value.values() if type(value) is dict else value))


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_shares_nothing_that_can_change_and_a_forecast_changes_nothing(game):
    whole = GAMES[game].game_of(1)
    for start in range(0, len(whole), STINT):
        world, by = whole[start].after, whole[start].order.by
        twin = world.clone()
        assert twin == world
        assert changing_parts(twin).isdisjoint(changing_parts(world))
        orders = [each.order for each in whole[start : start + 5 * STINT] if each.order.by == by != "orga"]
        Plan(twin, [Waiting(order, order.due(twin, ())) for order in orders]).forecast()
        assert twin == world


def test_an_ordinary_order_of_the_harad_demo_is_a_frame_under_4_kb():
    table = Watched(read_file(DEMO))
    for faction in table.work.factions:
        table.approval(table.declare(faction))
        assert 100 < max(len(frame.encode()) for frame in table.frames) < 4000


def test_an_approval_makes_the_same_queries_on_any_map_and_after_any_history():
    def costs(territories, entries):
        table = Watched(generated(territories))
        table.age(entries)
        faction = table.work.factions[0]
        capital = next(iter(table.world.factions[faction].units))
        orders = {"recruit": {"at": capital, "unit": "light_infantry"}, "convert": {"good": "gold"}}
        given = (getattr(table, faction).give(kind, **arguments) for kind, arguments in orders.items())
        return [(cost.queries, cost.rows) for cost in map(table.approval, given)]

    assert costs(40, 100) == costs(300, 100) == costs(40, 2000)


def test_the_console_opens_with_the_same_queries_however_many_orders_wait():
    table, counts = Watched(generated(40)), []
    for more in (1, 5):
        for faction in table.work.factions * more:
            getattr(table, faction).give("convert", good="gold")
        table.orga.page()
        counts.append(cost_of(lambda: table.orga.client.get(table.orga.seat.home)).queries)
    assert counts[0] == counts[1]
