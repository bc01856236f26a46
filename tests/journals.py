"""A stretch of a random game, played again through the real queue and database."""

from akeras.engine.viewers import ORGA, Viewer
from akeras.table.campaigns import create_campaign, discrepancies, export_campaign
from akeras.table.queue.approval import Approval, approve
from akeras.table.queue.declaring import receive
from akeras.table.storage.worlds import load_world
from akeras.table.writer import lock_campaign

from .playing import seeded_keys


def give(campaign, played, by_the_orga=False):
    """From the player's own seat when it has one, with the dice that the game rolled."""
    order, faces = played.order, [die.face for die in played.context.dice.rolled]
    body = {"order": order.kind, "by": order.by, **order.arguments()}
    ruling = body.pop("ruling", None)
    seat = campaign.seat_set.filter(faction__key=order.by).first()
    with lock_campaign(campaign.pk) as writer:
        if seat and not (played.forced or by_the_orga):
            declaration, _ = receive(writer, seat, body)
            with seeded_keys(played.key_seed):
                approve(writer, declaration, Approval(dice=faces, ruling=ruling), author=ORGA)
        else:
            decision = {"dice": faces, "force": played.forced, "ruling": ruling}
            with seeded_keys(played.key_seed):
                receive(writer, campaign.seat_set.get(role=ORGA), body | decision)


def undo(campaign):
    with lock_campaign(campaign.pk) as writer:
        receive(writer, campaign.seat_set.get(role=ORGA), {"order": "undo"})


def export(campaign):
    campaign.refresh_from_db()
    return export_campaign(campaign, Viewer(ORGA))


def assert_journal_and_undo_hold(stretch):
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
