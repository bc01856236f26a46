"""Actions, events and the score, as seats and files meet them."""

import json
import re
from base64 import b64encode
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from akeras.engine.refusals import Malformed
from akeras.engine.score import breakdown, ranking
from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from akeras.table.models import Seat
from akeras.table.ui.events import deck_of
from akeras.workshop.catalogue.sharing import with_pictures_among
from akeras.workshop.copies import start_campaign
from strategy.harad.rules.world import HaradWorld
from strategy.jis.rules.world import JisWorld

from ..api import Script, Table
from ..journals import export

pytestmark = pytest.mark.django_db
POINT = {"points": 1}


def jis(house_rules, **more):
    factions = {
        "fox": {"name": "Fox", "notoriety": 8, "influence": 8, "camp": {"at": "A1"}},
        "owl": {"name": "Owl", "notoriety": 7, "influence": 7, "camp": {"at": "C1", "level": 4}},
    }
    table = {"turn": 2, "phase": "upkeep"}
    game = {"akeras": 1, "rules": "jis", "grid": "===", "factions": factions, "table": table}
    return game | {"house_rules": house_rules} | more


def harad(house_rules):
    land = {"keep": {"kind": "city", "owner": "north"}}
    return {
        "akeras": 1,
        "rules": "harad",
        "territories": land,
        "factions": {"north": {}},
        "house_rules": house_rules,
    }


def log_of(table, faction=""):
    events = table.campaign.event_set.order_by("pk")
    return [each.text["en"] for each in events if each.public or (faction and f" {faction} " in each.readers)]


def rolled(*faces, die=6):
    return {"roll": {"die": die, "outcomes": [{"faces": each, "effects": [POINT]} for each in faces]}}


@pytest.mark.parametrize(
    ("section", "entry", "path", "cause"),
    [
        ("actions", rolled([1], die=0), "roll.die", "1"),
        ("actions", rolled([]), "roll.outcomes.0.faces", ""),
        ("actions", rolled([1], [2, 1]), "roll", "listed twice"),
        ("actions", rolled([7]), "roll", "not a face"),
        ("actions", {"effects": [POINT | {"news": "Hi"}]}, "effects.0", "one thing"),
        ("actions", {"effects": [{"to": "all"}]}, "effects.0", "does nothing"),
        ("actions", {"effects": [POINT | {"to": "target"}]}, "effects.0", "needs a target"),
        ("actions", {"effects": [POINT | {"to": "owl"}]}, "effects.0.to", "list of factions"),
        ("actions", {"effects": [{"take": {"iron": 1}}]}, "effects.0", "needs a target"),
        ("actions", {"effects": [{"report": True}], "target": "faction"}, "effects.0", "needs a place"),
        ("actions", {"effects": [{"goods": {"mithril": 1}}]}, "effects.goods.mithril", "not one of"),
        ("actions", {"range": 1}, "range", "needs a place"),
        ("actions", {"phases": ["siesta"]}, "phases.0", "not one of"),
        ("actions", {"roles": ["jester"]}, "roles.0", "not one of"),
        ("events", {"effects": [POINT | {"to": "self"}]}, "effects.0", "no actor"),
        ("score", {"per": "glory", "points": 1}, "per", "not one of"),
    ],
)
def test_what_cannot_work_is_refused_with_its_path(section, entry, path, cause):
    for world, game in ((JisWorld, jis), (HaradWorld, harad)):
        with pytest.raises(Malformed, match=cause or None) as refused:
            world.from_document(game({section: {"x": entry}}))
        assert refused.value.place == f"house_rules.{section}.x.{path}"


def test_an_action_reads_as_a_sentence_and_its_printed_form_changes_nothing():
    effects = [{"goods": {"influence": -2}}, {"modifier": {"effect": "attack_die", "size": 1, "turns": 2}}]
    roll = {"outcomes": [{"faces": [5, 6], "effects": [{"fortifications": -1, "to": "target"}]}]}
    catalogue = JisWorld.from_document(
        jis({"actions": {"x": {"target": "place", "effects": effects, "roll": roll}}})
    ).catalogue
    assert str(catalogue.actions["x"].sentence(catalogue)) == (
        "−2 PI ; +1 to an attack die for 2 sessions ; roll a d6 (on 5, 6: the target: −1 fortification)"
    )
    assert JisWorld.from_document(jis(catalogue.document())).catalogue.document() == catalogue.document()


def test_a_secret_action_tells_its_victim_what_but_not_who_and_the_orga_the_rest():
    sap = {
        "target": "place",
        "secret": True,
        "roll": {"outcomes": [{"faces": [6], "effects": [{"fortifications": -5, "to": "target"}]}]},
    }
    table = Table(jis({"actions": {"sap": sap}}))
    before = table.screen.get("view")
    assert table.approve(table.fox.give("house_action", action="sap", at="C1"), dice=[6]).status_code == 200
    assert log_of(table, "fox") == ["Fox: Sap at C1", "Outcome of the die — the target: −5 fortifications."]
    assert log_of(table, "owl") == ["By an unknown hand: Sap.", "Owl loses 4 fortifications."]
    assert 'data-notice="By an unknown hand: Sap. Owl loses 4 fortifications. "' in table.owl.page().text
    assert "unknown hand" not in table.fox.page().text
    assert log_of(table) == []
    assert table.campaign.event_set.latest("pk").text["en"] == "For the ORGA: Owl lacked 1 fortification."
    before["factions"]["owl"]["camp"]["level"] = 0
    assert table.screen.get("view") == before
    table.approve(table.fox.give("house_action", action="sap", at="C1"), dice=[1])
    assert log_of(table, "fox")[-1] == "Outcome of the die — nothing happens."


def test_a_plan_counts_on_a_sure_gain_but_not_on_a_die_or_a_theft():
    iron = {"goods": {"iron": 1}}
    actions = {
        "dig": {"effects": [iron]},
        "bet": {"roll": {"outcomes": [{"faces": [1, 2, 3, 4, 5], "effects": [iron]}]}},
        "rob": {"target": "faction", "effects": [{"take": {"iron": 1}}]},
        "forge": {"cost": {"iron": 1}, "effects": [POINT]},
    }
    fox, forge = Table(jis({"actions": actions})).fox, {"order": "house_action", "action": "forge"}
    fox.give("house_action", action="bet")
    fox.give("house_action", action="rob", against="owl")
    assert fox.post("orders", forge).status_code == 422
    fox.give("house_action", action="dig")
    assert fox.post("orders", forge).status_code == 201


def test_an_action_is_for_its_roles_and_by_default_for_all():
    table = Table(
        harad({"actions": {"any": {"effects": [POINT]}, "war": {"effects": [POINT], "roles": ["general"]}}})
    )
    north = table.campaign.faction_set.get()
    guild, general = (
        Script(Seat.objects.create(campaign=table.campaign, faction=north, role=role))
        for role in ("guild", "general")
    )
    guild.give("house_action", action="any")
    assert guild.post("orders", {"order": "house_action", "action": "war"}).status_code == 403
    waiting = general.give("house_action", action="war")
    assert guild.post(f"orders/{waiting}/withdraw").status_code == 403
    table.north.give("house_action", action="war")


def test_a_seat_gets_no_trace_of_an_event_nor_its_picture_until_it_is_fired():
    picture = BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")
    blight = {"text": "Blighted crops", "picture": "blightpic", "effects": [POINT]}
    table = Table(
        jis({"events": {"blight": blight}}, pictures={"blightpic": b64encode(picture.getvalue()).decode()})
    )
    table.orga.give("correct", changes={"house_rules.events.blight2": {"like": "blight"}}, reason="More")
    table.orga.give("correct", changes={"house_rules.events.blight2": {"removed": True}}, reason="Less")
    table.orga.give("fire_event", event="blight", factions=["owl"])
    for script in (table.fox, table.screen):
        got = json.dumps(script.get("view")) + script.page().text + script.page("rules").text
        assert not re.search("blight", got, re.IGNORECASE)
        assert script.page("pictures/blightpic").status_code == 404
    assert table.owl.page("pictures/blightpic").status_code == 200
    assert "blightpic" in export(table.campaign)["pictures"]
    copy = start_campaign("Next year", "jis", None, "orga", rules_from=table.campaign.slug)
    assert "blightpic" in export(copy)["pictures"]
    assert with_pictures_among({"events": {"blight": blight}}, ()) == {
        "events": {"blight": blight | {"picture": None}}
    }


def test_an_event_is_due_on_its_turn_and_late_afterwards_until_it_is_fired():
    events = {f"turn{turn}": {"turn": turn} for turn in (1, 2, 3)} | {"any": {}, "done": {"turn": 2}}
    world = JisWorld.from_document(jis({"events": events}, fired={"done": {"turn": 2}}))
    assert [card.event.key for card in deck_of(world) if card.is_due] == ["turn2"]
    assert [card.event.key for card in deck_of(world) if card.is_late] == ["turn1"]


def test_a_faction_sees_its_own_score_and_the_ranking_only_by_a_setting():
    table = Table(jis({"score": {"walls": {"per": "camp_level", "points": 2}}}))
    table.orga.give("award", faction="fox", points=2, reason="A song")
    world = JisWorld.from_document(table.orga.get("view"))
    view = view_for(world, Viewer("player", "fox"))
    assert [(str(line.label), line.points) for line in breakdown(view, "fox")] == [
        ("2 points for each level of the camp", 6),
        ("A song", 2),
    ]
    assert ranking(view) == [] and log_of(table, "owl") == []
    world.settings.show_ranking = True
    shown = ranking(view_for(world, Viewer("screen")))
    assert [(each.rank, each.faction, each.score) for each in shown] == [(1, "fox", 8), (1, "owl", 8)]


def test_a_file_of_house_rules_carries_its_events_pictures(admin_client):
    Image.new("RGB", (4, 4)).save(picture := BytesIO(), "PNG")
    pictures = {"rats": b64encode(picture.getvalue()).decode()}
    source = Table(jis({"events": {"plague": {"picture": "rats"}}}, pictures=pictures)).campaign
    file = admin_client.get(f"/workshop/{source.slug}/download-rules").content
    other = Table(jis({})).campaign
    upload = {"file": SimpleUploadedFile("rules.yaml", file), "keep": "anyway"}
    admin_client.post(f"/workshop/{other.slug}/share-rules", upload)
    assert export(other)["house_rules"]["events"]["plague"]["picture"] == "rats"
    assert export(other)["pictures"].keys() == {"rats"}


def test_a_laid_modifier_has_its_events_name_in_each_language():
    for game, effect in ((jis, "attack_die"), (harad, "power")):
        laid = {"modifier": {"effect": effect, "size": -1, "turns": 2}}
        table = Table(game({"events": {"x": {"name": {"fr": "peste", "en": "plague"}, "effects": [laid]}}}))
        table.orga.give("fire_event", event="x")
        text = table.campaign.event_set.order_by("pk").last().text
        assert "−1" in text["en"] and "Plague" in text["en"] and "Peste" in text["fr"]
