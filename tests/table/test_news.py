"""Each line of the log says what it is about, and no more than its readers may know."""

import pytest

from akeras.engine.news import News, NewsKind
from akeras.engine.viewers import ORGA, PLAYER, Viewer
from akeras.table.queue.rewind import plan_rewind, rewind
from akeras.table.ui.recent_history import events_for
from akeras.table.writer import lock_campaign

from ..workshop.tables import harad, jis, play, stored

pytestmark = pytest.mark.django_db


def news_for(campaign, faction):
    lines = events_for(campaign, Viewer(PLAYER, faction)).filter(undone=False).order_by("id")
    return [line.news for line in lines if line.news]


def test_every_kind_has_its_own_headline():
    assert len({str(kind.headline) for kind in NewsKind}) == len(NewsKind)
    assert NewsKind.FALL.rank < NewsKind.WAR.rank < NewsKind.TURN.rank


def test_a_war_names_who_declared_it_first():
    campaign = harad()
    one, other = sorted(stored(campaign).factions)[:2]
    for relation in ("allied", "neutral", "war", "neutral"):
        play(campaign, ORGA, "set_relation", faction=other, relation=relation, **{"with": one})
    kinds = (NewsKind.ALLIANCE, NewsKind.BREACH, NewsKind.WAR, NewsKind.PEACE)
    assert news_for(campaign, one) == [News(kind, factions=(other, one)) for kind in kinds]


def test_the_orgas_words_are_found_again_after_a_take_back():
    campaign = jis()
    tax = play(campaign, "fox", "tax")
    play(campaign, ORGA, "announce", text="The plague is in the valley.")
    play(campaign, ORGA, "announce", text="Your heir has it.", to="owl")
    plan = plan_rewind(campaign, tax)
    with lock_campaign(campaign.pk) as writer:
        rewind(writer, plan, "Iseult")
    messages = stored(campaign).messages
    assert [(each.kind, messages[each.scene].text) for each in news_for(campaign, "owl")] == [
        (NewsKind.ANNOUNCEMENT, "The plague is in the valley."),
        (NewsKind.WORD, "Your heir has it."),
    ]
    assert [each.kind for each in news_for(campaign, "fox")] == [NewsKind.ANNOUNCEMENT]
