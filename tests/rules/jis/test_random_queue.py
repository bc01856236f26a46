"""Random games through the real queue and database."""

import pytest

from akeras.engine.world import ORGA, Viewer
from akeras.table.campaigns import create_campaign, discrepancies, export_campaign
from akeras.table.ledger import writing
from akeras.table.queue.approval import Approval, approve
from akeras.table.queue.declaring import receive
from akeras.table.storage.worlds import load_world

from .games import SEEDS, game_of
from .player import opening

pytestmark = pytest.mark.django_db
STRETCH = 20


def give(campaign, played):
    """From the player's own seat when it has one, with the dice that the game rolled."""
    order, faces = played.order, [die.face for die in played.act.dice.rolled]
    body = {"order": order.kind, "by": order.by, **order.arguments()}
    seat = campaign.seat_set.filter(faction__key=order.by).first()
    with writing(campaign.pk) as ledger:
        if seat and not played.forced:
            approve(ledger, receive(ledger, seat, body)[0], Approval(dice=faces), author=ORGA)
        else:
            receive(ledger, campaign.seat_set.get(role=ORGA), body | {"dice": faces, "force": played.forced})


def undo(campaign):
    with writing(campaign.pk) as ledger:
        receive(ledger, campaign.seat_set.get(role=ORGA), {"order": "undo"})


def export(campaign):
    campaign.refresh_from_db()
    return export_campaign(campaign, Viewer(ORGA))


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_restores_each_export_and_the_journal_replays_to_the_rows(seed):
    stretch = game_of(seed)[seed % 3 * STRETCH :][:STRETCH]
    campaign = create_campaign(stretch[0].before.document())
    for number, played in enumerate(stretch):
        give(campaign, played)
        assert export(campaign) == played.after.document(), played.order
        if played.after.battles or number % 5 == 0:
            assert load_world(campaign).document() == played.after.document(), played.order
    assert discrepancies(campaign) == []
    for played in reversed(stretch):
        undo(campaign)
        assert export(campaign) == played.before.document(), played.order
    assert discrepancies(campaign) == []


def test_a_story_written_by_hand_is_stored_as_it_is():
    story = {"messages": {"news": {"text": "War"}}, "scenes": {"omen": {"title": "The omen", "turn": 0}}}
    assert discrepancies(create_campaign(opening(0) | story)) == []
