"""History and paper on seeded games, battles included."""

import json
import re

import pytest

from akeras.engine.geometry import position, square_name
from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.queue.rewind import plan_rewind, rewind
from akeras.table.writer import lock_campaign
from akeras.workshop.base import Draft
from akeras.workshop.edits.grids import Resize
from akeras.workshop.history.replay import world_at
from akeras.workshop.registry import workshops_by_key
from tests.empire import games as empire
from tests.harad import games as harad
from tests.jis import games as jis
from tests.journals import give

from .tables import stored

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("games", "seed"), [(jis, 2), (harad, 1), (empire, 1)])
def test_any_order_can_be_taken_back_as_previewed(orga, games, seed):
    stretch = games.game_of(seed)[30:42]
    campaign = create_campaign(stretch[0].before.document())
    for played in stretch:
        give(campaign, played)
    assert world_at(campaign, 12).document() == stretch[10].after.document()
    fates = set()
    for number in (12, 9, 7, 3):
        before = stored(campaign) and campaign.entry_set.count()
        orga(campaign, f"take-back?entry={number}")
        preview = plan_rewind(campaign, number)
        with lock_campaign(campaign.pk) as writer:
            rewind(writer, preview, "ORGA")
        assert stored(campaign).document() == preview.world.document() and discrepancies(campaign) == []
        assert campaign.entry_set.count() > before
        fates |= {bool(redo.again) for redo in preview.redos}
    assert True in fates
    for page in ("", "history?undone=on", "chronicle?as=orga&turn=all", "charts", "ledger", "paper-state"):
        orga(campaign, page)


def test_sheets_are_printed_in_the_middle_of_a_battle(orga):
    worlds = (played.after for seed in jis.SEEDS for played in jis.game_of(seed))
    world = next(
        each
        for each in worlds
        if any(fight.last and fight.attacker in each.participants() for fight in each.battles.values())
    )
    campaign = create_campaign(world.document())
    assert "Rounds fought" in orga(campaign, "paper-state").text
    assert "Attacker" in orga(campaign, "paper-factions").text


@pytest.mark.parametrize(("games", "seed"), [(jis, 1), (empire, 0)])
def test_every_mention_of_a_square_follows_a_grid_that_grows_at_its_top(games, seed):
    def lowered(square):
        column, row = position(square[1])
        return f'"{square_name(column, row + 2)}"'

    for world in (played.after for played in games.game_of(seed)[::3]):
        draft, rows = Draft(workshops_by_key()[world.rules], world), world.grid.split()
        Resize(columns=len(rows[0]), rows=len(rows) + 2, rows_at="top").apply(draft)
        expected = json.loads(re.sub(r'"([A-Z]\d+)"', lowered, json.dumps(world.document())))
        assert draft.result().document() | {"grid": ""} == expected | {"grid": ""}
