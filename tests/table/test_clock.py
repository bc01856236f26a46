"""A laptop's clock may go back. What came later is still shown as later."""

from datetime import timedelta

from django.db.models import F

from akeras.engine.story import messages
from akeras.engine.viewers import ORGA
from akeras.table.queue.approval import Approval, Rejection, approve, reject
from akeras.table.queue.rights import Rights
from akeras.table.ui.recent_history import DECIDED_SHOWN, RecentHistory
from akeras.table.ui.story import Story
from akeras.table.writer import lock_campaign
from tests.campaigns import seat_of

from ..workshop.tables import declare, jis, play, stored


def test_a_phone_gets_the_decisions_made_after_the_clock_went_back(db):
    campaign = jis()
    for _ in range(DECIDED_SHOWN):
        play(campaign, "owl", "give", to="fox", goods={"rope": 1})
    campaign.declaration_set.update(decided=F("decided") + timedelta(hours=1))
    first, second = (declare(campaign, "owl", "give", to="fox", goods={"rope": 2}) for _ in range(2))
    with lock_campaign(campaign.pk) as writer:
        reject(second, Rejection())
        approve(writer, first, Approval(), "ORGA")
    assert RecentHistory(campaign, [], None).decided_orders(Rights.of(seat_of(campaign, "owl")))[:2] == [
        first,
        second,
    ]


def test_messages_keep_their_sequence(db, monkeypatch):
    campaign = jis()
    play(campaign, ORGA, "announce", text="Un", to="fox")
    monkeypatch.setattr(messages, "timestamp", lambda: "2001-01-01T00:00:00.000+00:00")
    play(campaign, ORGA, "announce", text="Deux")
    play(campaign, ORGA, "announce", text="Trois", to="fox")
    assert [message.text for _, message in Story(stored(campaign)).messages] == ["Trois", "Deux", "Un"]
