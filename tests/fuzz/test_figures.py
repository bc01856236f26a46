"""No legal figure may raise. Random games are replayed with their figures as large as the format allows."""

import re
from contextlib import suppress
from copy import deepcopy
from html import unescape
from random import Random
from urllib.parse import parse_qsl

import pytest

from akeras.engine.dice import Dice
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Malformed, Refused
from akeras.engine.schema import LARGEST_COUNT
from akeras.engine.viewers import ORGA
from akeras.table.campaigns import create_campaign
from akeras.table.models import Declaration
from akeras.table.queue.rights import Rights
from akeras.table.storage.worlds import State
from akeras.table.ui.panels import render_panel
from akeras.table.ui.queue import queue_of
from akeras.table.ui.viewer_context import Snapshot, ViewerContext

from ..empire import games as empire
from ..harad import games as harad
from ..jis import games as jis
from . import ROUNDS

GAMES = {"jis": jis, "harad": harad, "empire": empire}
LARGE = (LARGEST_COUNT, 10_000, 1000, 100, 12)


def figures_in(value, path=()):
    if type(value) is int:
        yield path
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from figures_in(item, (*path, key))


def inflated(document, read, random, share):
    """Some families of figures, such as every treasury, each as large as still reads."""
    families = {}
    for path in figures_in(document):
        name = path[0], *(path[2:3] if len(path) > 2 else path[1:]), "galley" in path
        families.setdefault(name, []).append(path)
    result = read(document)
    for paths in (paths for paths in families.values() if random.random() < share):
        for size in LARGE:
            trial = deepcopy(document)
            for *parents, last in paths:
                holder = trial
                for step in parents:
                    holder = holder[step]
                holder[last] = size - random.randint(0, 1)
            with suppress(Malformed):
                result, document = read(trial), trial
                break
    return result


def draw(campaign, world, order, random):
    """Each kind of screen with the order waiting, and some of the panels that they open."""
    snapshot = Snapshot(campaign, State(world))
    if order and order.by != ORGA and not order.check_references(world):
        row = Declaration(campaign=campaign, due=order.due(world, ()))
        row.set_order(order)
        snapshot.pending, snapshot.plans = [row], {order.by: [row]}
    seats = campaign.seat_set.select_related("faction")
    for seat in (seat for seat in seats if seat.viewer.faction in ("", order and order.by)):
        viewer_context = ViewerContext(snapshot, Rights.of(seat))
        queue_of(viewer_context)
        html = unescape("".join(campaign.ruleset.ui.slots(viewer_context).values()))
        panels = sorted(set(re.findall(r'hx-get="panel/(\w+)\?([^"]*)"', html)))
        for place in order.places() if order else ():
            panels += [(name, f"at={place}") for name in ("place", "hex", "troop")]
        for name, query in {each[0]: each for each in random.sample(panels, len(panels))}.values():
            render_panel(viewer_context, name, dict(parse_qsl(query)))


def play_large(campaign, played, random, drawn):
    kind, share = type(played.before), random.choice([0.15, 0.4, 0.8])
    document = played.before.model_dump(exclude_none=True, exclude={"territories", "borders", "grid"})
    world = inflated(played.before.document() | document, kind.from_document, random, share)
    order = played.order
    order = inflated(order.arguments(), lambda given: order.make(order.by, given), random, share)
    if drawn:
        draw(campaign, world, order, random)
    with suppress(Refused):
        order.carry_out(world, OrderContext(Dice()), force=True)
        world = world.read_again()
        assert kind.from_document(world.document()).document() == world.document()
        if drawn:
            draw(campaign, world, None, random)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_no_legal_figure_raises(db, game, seed):
    random, seeds = Random(seed), list(GAMES[game].SEEDS)
    whole = GAMES[game].game_of(seeds[seed % len(seeds)])
    campaign = create_campaign(whole[-1].before.document())
    one_of_each_kind = list(
        {played.order.kind: played for played in random.sample(whole, len(whole))}.values()
    )
    for number, played in enumerate(one_of_each_kind[:12]):
        play_large(campaign, played, random, drawn=number % 3 == 0)
