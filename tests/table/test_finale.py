"""The score and the end, as each seat's pages show them."""

import json
import re
from copy import deepcopy

import pytest

from akeras.table.live.render_cache import RenderCache
from akeras.table.queue.rights import Rights
from akeras.workshop.history.charts import timeline_of
from akeras.workshop.history.spreadsheet_export import export_sheets

from ..api import Table
from ..campaigns import SMALL

SHOW_RANKING = {"changes": {"settings.show_ranking": True}, "reason": "Asked for"}


@pytest.fixture
def table(db):
    document = deepcopy(SMALL)
    for key, faction in document["factions"].items():
        faction["name"] = key.title()
    return Table(document)


def slot(script, name):
    html = script.slot(name)
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def award(table, **points):
    for key, count in points.items():
        table.orga.give("award", faction=key, points=count, reason=f"Deeds of the {key}")


def test_a_campaign_with_no_score_shows_none(table):
    table.orga.give("correct", **SHOW_RANKING)
    assert slot(table.fox, "scoreboard") == slot(table.screen, "scoreboard") == ""
    table.orga.give("end_campaign")
    table.orga.give("show_finale", slide=2)
    assert slot(table.fox, "scoreboard") == ""
    assert slot(table.screen, "finale").endswith("Thank you for playing.")
    assert "Score" not in export_sheets(table.campaign)


def test_a_faction_sees_only_its_own_score_until_the_ranking_is_shown(table):
    award(table, fox=3, owl=77)
    table.orga.give("set_mission", text="Find it", audience=["fox"], reward={"points": 5})
    own = slot(table.fox, "scoreboard")
    assert own.startswith("Your score 3 Deeds of the fox 3 Points still to win by your missions: 5")
    assert "77" not in own
    assert "Secret objective" in slot(table.fox, "story")
    assert slot(table.screen, "scoreboard") == ""
    table.orga.give("correct", **SHOW_RANKING)
    assert "1 Owl 77 2 Fox 3" in slot(table.fox, "scoreboard")
    assert "Deeds of the owl" not in table.fox.page().text

    cache, screen = RenderCache(table.campaign.pk), Rights.of(table.screen.seat)
    for total in (77, 78):
        cache.read()
        assert f">{total}<" in cache.page(screen, "en").slots["scoreboard"]
        award(table, owl=1)


def test_charts_paper_and_the_ledger_have_the_score(table):
    table.orga.give("tax", by="fox")
    award(table, fox=-4, owl=7)
    table.campaign.refresh_from_db()
    chart = timeline_of(table.campaign).charts[0]
    assert [curve.at_turn_ends[-1] for curve in chart.curves] == [7, -4]
    assert all(0 <= int(point.split(",")[1]) <= 240 for each in chart.curves for point in each.points.split())
    assert [str(cell) for cell in export_sheets(table.campaign)["Score"][-1]] == [
        "2", "Fox", "-4", "Deeds of the fox", "-4"
    ]  # fmt: skip
    assert "Deeds of the owl" in table.orga.page("paper-state").text
    sheet = table.orga.page("paper-factions?faction=fox").text
    assert "Deeds of the fox" in sheet
    assert "Deeds of the owl" not in sheet


def test_the_end_warns_of_waiting_orders_and_its_undo_brings_them_back(table):
    table.fox.give("tax")
    warning = table.orga.post("orders", {"order": "end_campaign", "may_lapse": 0})
    assert (warning.status_code, warning.json()["lapsing"]) == (409, 1)
    table.orga.give("end_campaign", may_lapse=1)
    assert table.fox.statuses() == ["lapsed"]
    table.orga.give("show_finale", slide=1)
    entry = re.search(r'data-reopen="(\d+)"', table.orga.page("panel/ending").text)[1]
    table.orga.give("undo", entry=int(entry))
    assert table.fox.statuses() == ["pending"]
    assert slot(table.fox, "finale") == slot(table.screen, "finale") == ""


def test_phones_follow_the_screen_and_never_run_ahead(table):
    award(table, fox=3, owl=77)
    table.orga.give("write_epilogue", faction="owl", text="They flew <south>.")
    table.orga.give("end_campaign")
    assert table.fox.page("panel/ending").status_code == 404
    # The title, the time-lapse, two ranks, the epilogue and the last word; then back again.
    for slide in (0, 2, 3, 4, 99, 2):
        table.orga.give("show_finale", slide=slide)
        phone, sheet = slot(table.fox, "scoreboard"), table.orga.page("paper-factions?faction=fox").text
        assert ("2 Fox 3" in phone) == (slide >= 2)
        assert (
            ("1 Owl 77" in phone) == ("Owl 77" in slot(table.screen, "finale") or slide == 4) == (slide >= 3)
        )
        assert ("flew &lt;south&gt;" in phone) == ("flew" in sheet) == (slide >= 4)
        assert (table.fox.page("panel/epilogue?faction=owl").status_code == 200) == (slide >= 4)


def test_a_tie_shares_one_slide(table):
    award(table, fox=3, owl=3)
    table.orga.give("end_campaign")
    table.orga.give("show_finale", slide=2)
    assert slot(table.screen, "finale").startswith("Victory Tied Fox Owl 3 points")


def test_the_replay_tells_the_secrets_but_not_the_notes(table):
    table.orga.give("tax", by="fox")
    table.orga.give("announce", to="owl", text="A whisper")
    table.orga.give("note", faction="fox", text="Cheats at dice")
    table.orga.give("correct", changes={"notes.places.A1": "Cheats at cards"}, reason="Cheats again")
    table.orga.give("prepare_scene", name="Cheats unmasked")
    table.orga.give("end_campaign")
    table.orga.give("lift_fog")
    pages = [table.fox.page(f"replay?at={each.number}") for each in table.campaign.entry_set.all()]
    assert sorted(page.status_code for page in pages) == [200] * 4 + [404] * 4
    told = "".join(page.text for page in [*pages, table.fox.page(), table.fox.page("charts")])
    assert "A whisper" in told
    assert "Cheats" not in told


def test_the_time_lapse_is_public_even_after_the_fog_is_lifted(table):
    def frames():
        text = table.screen.page("time-lapse").text
        return json.loads(re.search('id="frames"[^>]*>(.*?)</script>', text, re.S)[1])

    table.orga.give("tax", by="fox")
    lurker = {"npc": True, "name": "Lurker", "units": {"B1": {"patrol": 2}}}
    table.orga.give("correct", changes={"factions.lurker": lurker}, reason="An ambush")
    table.orga.give("correct", changes={"factions.fox.units.A2.patrol": 1}, reason="A scout")
    table.orga.give("end_campaign")
    before = frames()
    assert len(before) > 1
    assert None in before[-1]["parts"]
    table.orga.give("lift_fog")
    award(table, fox=1)
    assert frames() == before
    assert "lurker" not in str(before).lower()
    assert "lurker" in table.fox.page().text.lower()
