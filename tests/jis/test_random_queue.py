"""Random games through the real queue and database."""

import pytest

from akeras.table.campaigns import create_campaign, discrepancies

from ..journals import assert_journal_and_undo_hold
from .games import SEEDS, game_of
from .player import opening

pytestmark = pytest.mark.django_db
STRETCH = 20


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_restores_each_export_and_the_journal_replays_to_the_rows(seed):
    assert_journal_and_undo_hold(game_of(seed)[seed % 3 * STRETCH :][:STRETCH])


def test_a_story_written_by_hand_is_stored_as_it_is():
    story = {"messages": {"news": {"text": "War"}}, "scenes": {"omen": {"title": "The omen", "turn": 0}}}
    assert discrepancies(create_campaign(opening(0) | story)) == []
