"""Paper and history, as the ORGA's pages give them."""

import re
from typing import Literal, get_args, get_origin

import pytest

from akeras.engine.field_labels import LABELS, UNSPOKEN
from akeras.engine.schema import Record, unwrap
from akeras.engine.viewers import ORGA
from akeras.table.rulesets import RULESETS
from akeras.workshop.history.charts import round_levels, timeline_of
from akeras.workshop.registry import workshops_by_key
from tests.campaigns import seat_of

from .tables import declare, empire, harad, jis, play, stored

pytestmark = pytest.mark.django_db
PAGES = (
    "paper paper-map paper-map?across=2 paper-factions paper-slips paper-state history history?undone=on "
    "replay replay?as=* chronicle chronicle?turn=all&as=orga charts eyes"
)


def played(make):
    campaign = make()
    if campaign.rules == "jis":
        play(campaign, "fox", "tax")
    elif campaign.rules == "harad":
        for _ in range(2):
            turn = stored(campaign).turn
            while stored(campaign).turn == turn:
                play(campaign, ORGA, "next_phase")
    else:
        play(campaign, "blue", "end_turn")
    return campaign


@pytest.mark.parametrize("make", [jis, harad, empire])
def test_every_page_opens_before_and_after_play(orga, make):
    for campaign in (make(), played(make)):
        for page in PAGES.split():
            assert campaign.name in orga(campaign, page).text
        assert orga(campaign, "ledger").content.startswith(b"PK")
    for page in ("replay?at=99", "ledger?csv=3", "eyes/nobody/"):
        orga(campaign, page, status=404)
    assert "Nothing matches" in orga(campaign, "history?turn=x&by=%00&page=-1").text


def test_the_chronicle_tells_a_repeated_deed_once_and_skips_a_turn_with_nothing_to_tell(orga):
    campaign = jis()
    for _ in range(3):
        play(campaign, "fox", "tax")
    told = orga(campaign, "chronicle?as=orga").text
    assert told.count("Taxes are levied by Renard.") == 1 and "Renard levies" not in told
    campaign = played(harad)
    play(campaign, "sun", "declare_war", against="moon")
    while stored(campaign).turn == 3:
        play(campaign, ORGA, "next_phase")
    play(campaign, "sun", "set_tax", rate=40)
    assert "<h2>Turn 3</h2>" in orga(campaign, "chronicle").text


def body_of(response):
    return response.text.partition("<main")[2]


def test_a_faction_gets_only_what_it_knows_on_paper_and_in_the_past(orga):
    campaign = jis(notes={"places": {"B2": "Trésor enfoui"}})
    play(campaign, "fox", "tax")
    declare(campaign, "owl", "give", to="fox", goods={"rope": 913})
    secrets = ("4217", "Goules", "Trésor enfoui", "913")

    def told(page):
        return [
            secret
            for secret in secrets
            if re.search(rf"(?<![\w.-]){secret}\b", body_of(orga(campaign, page)))
        ]

    for page in (
        "paper-factions?faction=fox",
        "paper-map",
        "replay?as=fox",
        "replay?as=*&at=1",
        "chronicle?as=fox",
    ):
        assert told(page) == [], page
    assert told("paper-factions?faction=owl") == ["4217", "913"]
    assert told("replay?as=owl&at=1") == ["4217"]
    assert told("paper-state") == list(secrets)


def test_the_state_sheet_holds_what_is_under_way(orga):
    campaign = harad()
    play(campaign, "sun", "march", path=["a"], units={"light_infantry": 1}, **{"from": "b"})
    sheet = orga(campaign, "paper-state").text
    for fact in ("From: Brûlé · Path: Aride", "Calme (River)", "7351", "Rules in force"):
        assert fact in sheet


@pytest.mark.parametrize("rules", workshops_by_key())
def test_every_field_of_a_campaign_file_has_words_for_paper(rules):
    world = RULESETS[rules].world

    def keys(annotation):
        bare, _ = unwrap(annotation)
        if isinstance(bare, type) and issubclass(bare, Record):
            for name, inner in bare.annotations().items():
                yield from () if name in UNSPOKEN else (name, *keys(inner))
        elif get_origin(bare) is Literal:
            yield from get_args(bare)
        else:
            yield from (key for inner in get_args(bare) for key in keys(inner))

    assert set(keys(world)) - world.labels.keys() - world.field_labels.keys() - LABELS.keys() == set()


def test_the_history_is_filtered(orga):
    campaign = jis()
    play(campaign, "fox", "tax")
    play(campaign, "owl", "give", to="fox", goods={"rope": 2})
    play(campaign, "fox", "tax")
    play(campaign, ORGA, "undo")

    def found(query):
        return [
            int(number) for number in re.findall(r'id="entry-(\d+)"', orga(campaign, f"history?{query}").text)
        ]

    assert found("") == [3, 2, 1] and found("undone=on") == [5, 4, 3, 2, 1]
    assert found("by=owl") == found("kind=give") == found("words=ROPES+hibou") == [3]
    assert found("turn=1") == [3, 2] and found("turn=2") == []


def test_taking_back_does_what_was_previewed_or_shows_it_again(orga):
    campaign = jis()
    first = play(campaign, "fox", "tax")
    page = f"take-back?entry={first}"
    stamp = orga(campaign, page).context["stamp"]
    play(campaign, "fox", "tax")
    again = orga(campaign, page, post={"stamp": stamp})
    assert "has moved on" in again.text and "Applied again" in again.text
    orga(campaign, page, post={"stamp": again.context["stamp"]}, status=302)
    orga(campaign, page, post={"stamp": again.context["stamp"]}, status=409)
    assert stored(campaign).factions["fox"].levies == 1


def test_the_orga_looks_through_a_seat_and_cannot_act_there(orga, client):
    campaign, stranger = jis(), seat_of(jis(), "fox")
    owl, fox = (seat_of(campaign, key) for key in ("owl", "fox"))
    page = orga(campaign, f"eyes/{fox.public_id}/")
    assert "Renard" in page.text and "Goules" not in page.text and "seat" not in page.cookies
    assert orga(campaign, f"eyes/{owl.public_id}/view").json()["factions"]["owl"]["treasury"] == {
        "rope": 4217
    }
    orga(campaign, f"eyes/{fox.public_id}/orders", post={}, status=403)
    orga(campaign, f"eyes/{stranger.public_id}/", status=404)
    client.cookies["seat"] = fox.token
    assert client.get(f"{fox.home}eyes/{owl.public_id}/view").status_code == 403


def test_the_end_of_a_harad_turn_is_told_and_charted_in_that_turn(orga):
    campaign = played(harad)
    timeline = timeline_of(campaign)
    assert list(map(str, timeline.turns)) == ["Turn 1", "Turn 2"]
    crowns = {curve.faction.name: curve.at_turn_ends for curve in timeline.charts[2].curves}
    assert crowns == {"Soleil": [0, 60, 120], "Lune": [7351, 7381, 7411]}
    told = orga(campaign, "chronicle?as=sun").text
    assert "Turn 2</h2>" in told and "Crowns 60&nbsp;→&nbsp;120" in told and "7411" not in told


def test_a_chart_has_round_levels_that_hold_its_highest_value():
    assert [list(round_levels(most)) for most in (0, 3, 7411)] == [
        [0, 1],
        [0, 1, 2, 3],
        [0, 2000, 4000, 6000, 8000],
    ]
