"""A turn's gazette: what it tells, to whom, and what becomes of an ORGA's edit."""

import re
from html import unescape
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import translation

from akeras.engine.viewers import ORGA, PLAYER, Viewer
from akeras.table.models import Campaign, Event
from akeras.workshop.boards import THE_PUBLIC
from akeras.workshop.copies import clone, set_archived
from akeras.workshop.history.gazette import gazettes
from akeras.workshop.history.gazette_text import as_text
from tests.campaigns import seat_of

from ..api import Script
from .tables import MOVING, empire, harad, jis, play, stored, take_back

pytestmark = pytest.mark.django_db
PLAGUE = {
    "name": "The plague",
    "text": "The wells are foul.",
    "effects": [{"to": "all", "goods": {"florin": -2}}],
}
RULES = {"house_rules": {"events": {"plague": PLAGUE}}}
EDITOR = "edit-gazette?turn=1"


def told(campaign, viewer=THE_PUBLIC):
    campaign.refresh_from_db()
    return "\n\n".join(as_text([*each.public, *each.private]) for each in gazettes(campaign, viewer))


def end_the_turn(campaign):
    turn = stored(campaign).turn
    while stored(campaign).turn == turn:
        if stored(campaign).table.phase == "resolution" and stored(campaign).battles:
            play(
                campaign, ORGA, "settle_battle", at="b", winner="moon", losses={"sun": {"light_infantry": 1}}
            )
        play(campaign, ORGA, "next_phase")


def a_war():
    campaign = harad(borders=[["a", "b"], ["b", "c"]])
    play(campaign, ORGA, "announce", text="A comet hangs over the dunes.")
    play(campaign, "sun", "set_tax", rate=40)
    play(campaign, "moon", "declare_war", against="sun")
    play(campaign, ORGA, "correct", changes={"factions.moon.units.c.light_infantry": 3}, reason="A levy")
    play(campaign, "moon", "march", path=["b"], units={"light_infantry": 3}, then="annex", **{"from": "c"})
    end_the_turn(campaign)
    return campaign


def test_a_turn_is_told_headlines_first_in_both_languages():
    campaign = a_war()
    assert re.sub(r" \(.*\)", "", told(campaign)) == (
        "! War between Lune and Soleil\n! Victory for Lune at Brûlé\n! Lune gains ground\n\n"
        "# Hear ye!\nA comet hangs over the dunes.\n\n"
        "# War and peace\nLune declares war on Soleil.\n\n"
        "# On the battlefield\n"
        "Lune attacks Soleil at Brûlé. The day goes to Lune. Soleil loses 1 unit.\n\n"
        "# Conquests and raids\nLune annexes Brûlé."
    )
    with translation.override("fr"):
        assert told(campaign).startswith("! La guerre éclate entre Lune et Soleil\n")


def test_lines_without_news_are_told_by_their_sentences():
    campaign = a_war()
    Event.objects.update(about=None)
    text = told(campaign)
    assert text.startswith("! War is declared\n! Victory!\n! New lands are won\n\n# Hear ye!\nA comet hangs")
    assert all(each in text for each in ("Lune declares war", "Lune wins at Brûlé.", "Lune annexes Brûlé."))
    assert "Step" not in text and "reaches the tent" not in text


def test_the_orgas_words_are_its_own_even_in_a_copy_and_routine_is_summed_up():
    campaign = jis(**RULES)
    play(campaign, "fox", "tax")
    play(campaign, "fox", "tax")
    play(campaign, ORGA, "fire_event", event="plague")
    play(campaign, ORGA, "announce", text="Said too soon.")
    play(campaign, ORGA, "undo")
    words = "! The plague\n\n# The plague\nThe wells are foul."
    assert told(campaign) == f"{words}\n\n# Meanwhile\nTaxes are levied by Renard."
    assert told(clone(campaign, "Copy", "Iseult")) == words


def test_the_rounds_of_a_battle_are_added_up():
    campaign = jis(**MOVING)
    play(campaign, ORGA, "correct", changes={"factions.owl.units.B1.patrol": 3}, reason="Ambush")
    play(campaign, "fox", "move", to="B1", patrols=3, **{"from": "A1"})
    for dice in ([6, 6, 6, 1, 1], [6, 6, 6, 1]):
        play(campaign, "fox", "fight", dice)
    battle = "Renard attacks =Hibou on B1. =Hibou loses 3 patrols. The day goes to Renard."
    routine = "# Meanwhile\nThe patrols of Renard are on the roads."
    assert (
        told(campaign) == f"! Victory for Renard over =Hibou\n\n# On the battlefield\n{battle}\n\n{routine}"
    )


def test_a_busy_turn_leads_with_the_event_and_the_city_and_is_in_good_french():
    campaign = harad(
        borders=[["a", "b"], ["b", "c"]], house_rules={"events": {"plague": {"name": "La peste"}}}
    )
    changes = {"factions.moon.name": "Les Lunes", "factions.moon.units": {"b": {"heavy_cavalry": 3}}}
    play(campaign, ORGA, "correct", changes=changes | {"factions.sun.units.b": None}, reason="A ride")
    play(campaign, "moon", "declare_war", against="sun")
    play(campaign, "moon", "march", path=["a"], then="annex", **{"from": "b"})
    play(campaign, ORGA, "fire_event", event="plague")
    play(campaign, ORGA, "next_phase")
    play(campaign, ORGA, "next_phase")
    play(campaign, ORGA, "settle_battle", at="a", winner="moon", losses={"moon": {"heavy_cavalry": 1}})
    end_the_turn(campaign)
    with translation.override("fr"):
        text = told(campaign)
    assert text.startswith("! La peste\n! La chute d’Aride\n! La guerre éclate")
    assert text.endswith(
        "Les Lunes attaquent Soleil à Aride. Charge à Aride\xa0: Soleil perd 1 inf. légère. "
        "La victoire revient aux Lunes. Les Lunes perdent 1 unité. Les Lunes annexent Aride."
    )
    assert ">The fall of Aride</h2>" in Script(campaign.seat_set.get(role="screen")).page().text


def test_a_battle_on_the_table_ends_with_its_winner():
    campaign = empire()
    play(campaign, "blue", "concede")
    assert told(campaign) == (
        "! Rouges carries the day\n\n# On the battlefield\nBleus gives up the field.\n\n"
        "# In the end\nVictory for Rouges."
    )


def test_two_worlds_that_differ_by_secrets_have_the_same_gazette(orga):
    def world(with_secrets):
        campaign = jis(**RULES, scenes={"omen": {"title": "Omen", "text": "A raven."}})
        play(campaign, ORGA, "announce", text="The fair opens.")
        if with_secrets:
            play(campaign, ORGA, "announce", text="Your heir is ill.", to="owl")
            play(campaign, ORGA, "fire_event", event="plague", factions=["owl"])
            play(campaign, ORGA, "set_mission", text="Burn the mill.", audience=["owl"])
            play(campaign, ORGA, "place_npc", name="Wraiths", at="E2", patrols=2)
            play(
                campaign,
                ORGA,
                "correct",
                changes={"scenes.omen": {"turn": 1, "present": ["owl"]}},
                reason="x",
            )
        play(campaign, "fox", "tax")
        return campaign

    def pages(campaign, faction):
        seats = (seat_of(campaign, faction), campaign.seat_set.get(role="screen"))
        printed = orga(campaign, f"chronicle?as={faction}&turn=all").text
        fragments = [Script(seat).page("gazette?turn=1").text for seat in seats]
        return [*fragments, *re.findall("<article.*?</article>", printed, re.S)]

    plain, secret = world(False), world(True)
    assert pages(plain, "fox") == pages(secret, "fox") and "The fair opens." in pages(secret, "fox")[0]
    for words in ("Your heir is ill.", "The wells are foul.", "Burn the mill.", "A raven."):
        assert words in told(secret, Viewer(PLAYER, "owl")) and words in told(secret, Viewer(ORGA))


def test_under_strict_fog_secret_orders_and_hidden_entries_change_neither_gazette_nor_moments():
    curse = {"name": "The curse", "text": "Ashes.", "hidden": True, "effects": [{"goods": {"crown": 1}}]}

    def screen_after(with_secrets):
        campaign = harad(settings={"fog": "strict"}, house_rules={"events": {"curse": curse}})
        if with_secrets:
            play(campaign, ORGA, "correct", changes={"factions.moon.units.c.scout": 2}, reason="Spies")
            play(campaign, "moon", "set_tax", rate=40)
            play(campaign, "moon", "treaty", relation="allied", **{"with": "sun"})
            play(campaign, "sun", "march", path=["b"], **{"from": "a"})
            play(campaign, ORGA, "fire_event", event="curse")
        play(campaign, "moon", "declare_war", against="sun")
        end_the_turn(campaign)
        screen = Script(campaign.seat_set.get(role="screen"))
        return [
            screen.page("gazette").text,
            *re.findall('id="source-moments">.*?</script>', screen.page().text, re.S),
        ]

    plain = screen_after(False)
    assert re.findall(r'data-kind="(\w+)"', "".join(plain)) == ["war", "turn"]
    assert "Lune" in plain[0] and screen_after(True) == plain


def opened(orga, campaign):
    """The editor's fields, as a browser would send them back."""
    return fields_in(orga(campaign, EDITOR).text)


def fields_in(page):
    fields = dict(re.findall(r'name="(version|covers)" value="([^"]*)"', page))
    return fields | {"text": unescape(re.search("<textarea[^>]*>(.*?)</textarea>", page, re.S)[1])}


def edited(orga, *news):
    campaign = jis()
    entries = [play(campaign, ORGA, "announce", text=text) for text in news]
    form = opened(orga, campaign)
    orga(campaign, EDITOR, form | {"text": f"! <b>Hark</b>\r\n\r\n{form['text']}"}, status=302)
    return campaign, entries


def test_an_edit_is_shown_on_the_screen_set_aside_and_brought_back(orga):
    campaign, _ = edited(orga, "The fair opens.")
    screen = Script(campaign.seat_set.get(role="screen"))
    assert screen.page("gazette").status_code == 404  # its session is not over
    orga(campaign, "chronicle?turn=1", {"action": "show"}, status=302)
    assert Campaign.objects.get(pk=campaign.pk).cue["gazette"] == 1
    assert "<li>&lt;b&gt;Hark&lt;/b&gt;</li>" in screen.page("gazette?turn=1").text
    for action, is_shown in (("generated", False), ("edited", True)):
        version = campaign.gazetteedit_set.get().version
        orga(campaign, "chronicle?turn=1", {"action": action, "version": version}, status=302)
        assert ("Hark" in told(campaign)) == is_shown


def test_the_orga_is_told_when_the_screen_cannot_show_it(orga):
    campaign = jis(stage={"curtain": True}, messages={"fair": {"text": "The fair opens.", "turn": 1}})
    orga(campaign, "chronicle?turn=1", {"action": "show"}, status=302)
    assert not Campaign.objects.get(pk=campaign.pk).cue


def test_the_screen_gets_the_last_finished_turn():
    campaign = a_war()
    play(campaign, ORGA, "announce", text="Too fresh.")
    page = Script(campaign.seat_set.get(role="screen")).page("gazette").text
    assert "A comet" in page and "Too fresh" not in page


def test_an_edit_follows_what_is_played_and_undone_after_it(orga):
    campaign, [first, _] = edited(orga, "A false rumour.", "The fair opens.")
    form = opened(orga, campaign)
    play(campaign, ORGA, "announce", text="Wolves at the gate.")
    orga(campaign, EDITOR, form, status=302)  # typed while the wolves came
    take_back(campaign, first)
    assert (
        told(campaign) == "! <b>Hark</b>\n\n# Hear ye!\nThe fair opens.\n\n# Stop press\nWolves at the gate."
    )
    warning = orga(campaign, "chronicle").text.partition("since-the-edit")[2].partition("</div>")[0]
    assert re.findall("<li>(.*?)</li>", warning) == ["Wolves at the gate.", "A false rumour."]
    orga(campaign, EDITOR, opened(orga, campaign), status=302)
    assert "since-the-edit" not in orga(campaign, "chronicle").text and "Wolves" in told(campaign)


def test_a_second_editor_is_shown_the_first_ones_text_and_keeps_its_own(orga):
    campaign = jis()
    play(campaign, "fox", "tax")
    form = opened(orga, campaign)
    orga(campaign, EDITOR, form | {"text": "First."}, status=302)
    page = orga(campaign, EDITOR, form | {"text": "Second."}, status=409).text
    assert "First." in page and fields_in(page)["text"] == "Second." and told(campaign) == "First."
    orga(campaign, "chronicle?turn=1", {"action": "generated", "version": form["version"]}, status=302)
    assert told(campaign) == "First."
    orga(campaign, EDITOR, fields_in(page), status=302)
    assert told(campaign) == "Second."


def test_a_text_that_cannot_be_saved_comes_back(orga):
    campaign, _ = edited(orga, "The fair opens.")
    form = opened(orga, campaign) | {"text": "Mine."}
    for wrong in ({"text": "x" * 50_001}, {"text": " "}, {"covers": "stale"}):
        page = orga(campaign, EDITOR, form | wrong, status=400).text
        assert fields_in(page)["text"].strip() == (form | wrong)["text"].strip()
    set_archived(campaign, True)
    assert fields_in(orga(campaign, EDITOR, form, status=400).text)["text"] == "Mine."
    for page in ("edit-gazette", "edit-gazette?turn=9", "gazette?turn=9"):
        orga(campaign, page, status=404)


@pytest.mark.django_db(transaction=True)
def test_an_edit_is_in_the_backup(orga, tmp_path):
    campaign, _ = edited(orga, "The fair opens.")
    call_command("backup", str(tmp_path / "saved.zip"), stdout=StringIO())
    orga(campaign, EDITOR, opened(orga, campaign) | {"text": "Later."}, status=302)
    call_command("restore", str(tmp_path / "saved.zip"), stdout=StringIO())
    assert "Hark" in told(campaign)
