"""The pages, at moments of random games."""

from random import Random

import pytest

from akeras.table.campaigns import create_campaign
from akeras.table.queue.rights import Rights
from akeras.table.ui.panels import render_panel
from akeras.table.ui.slots import render_page
from akeras.table.ui.viewer_context import Snapshot, ViewerContext

from .games import SEEDS, moments_of
from .player import seats
from .test_secrets import SECRETS

pytestmark = pytest.mark.django_db


def faces(world, square):
    """For each seat: its live fragments, and the panels that a tap on the square can open."""
    snapshot, shown = Snapshot(create_campaign(world.document())), {}
    for viewer in seats(world):
        viewer_context = ViewerContext(snapshot, Rights(viewer))
        path = f"{world.places.around(square)[0]},{square}"
        query = {
            "at": square,
            "key": "fox",
            "by": viewer.faction or "fox",
            "path": path,
            "from": square,
            "patrols": "2",
        }
        panels = [
            render_panel(viewer_context, name, query)
            for name in ("place", "faction", "odds", "routes", "correct", "welcome", "legend")
        ]
        shown[viewer] = render_page(viewer_context), panels
    return shown


@pytest.mark.parametrize("seed", SEEDS)
def test_every_face_is_drawn_and_a_secret_changes_no_byte_for_those_who_may_not_know_it(seed):
    random, kept = Random(seed), 0
    for world in random.sample(moments_of(seed, 12), 4):
        square, other = random.choice([*world.battles, *world.places.squares(".=")[:3]]), world.clone()
        may_know = random.choice(SECRETS)(other, "owl", square)
        one, two = faces(world, square), faces(other, square)
        for viewer in (each for each in one if not each.among(may_know)):
            assert one[viewer] == two[viewer], (viewer, square)
            kept += 1
    assert kept
