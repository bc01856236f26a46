"""What the tent's screen is given to stage, and the ORGA's cues."""

import json
import re

import pytest

from akeras.table.ui.bulletin import fewest_rows

from ..campaigns import valley
from .secret_orders import harad
from .test_frames import push, watched

pytestmark = pytest.mark.django_db(transaction=True)


def kinds(screen):
    return re.findall(r'data-kind="(\w+)"', screen.slots["moments"])


def ids(screen):
    return re.findall(r'data-moment="(\w+)"', screen.slots["moments"])


def relate(table, relation, faction="gondor", partner="serpent"):
    table.orga.give("set_relation", faction=faction, relation=relation, **{"with": partner})


def test_a_moment_has_both_standards_and_their_lands_and_leaves_with_its_undo():
    table, room, screen = watched(harad(), "screen")
    relate(table, "allied", "rohan")
    push(room)
    assert kinds(screen) == ["alliance"]
    assert re.findall("<b>(.*?)</b>", screen.slots["moments"]) == ["Rohan", table.faction("serpent")["name"]]
    assert len(json.loads(re.search(r'data-spots="(.*?)"', screen.slots["moments"])[1])) == 2
    assert 'class="big"' in screen.slots["headlines"] and not screen.stale_slots()
    table.orga.give("undo")
    push(room)
    assert kinds(screen) == [] and 'class="big"' not in screen.slots["headlines"]


def test_the_same_words_twice_are_two_moments_in_the_orgas_own_words():
    table, room, screen = watched(valley(), "screen")
    for _ in range(2):
        table.orga.give("announce", text="The <king> is dead")
    push(room)
    assert len(set(ids(screen))) == 2
    assert screen.slots["moments"].count("The &lt;king&gt; is dead") == 2
    assert screen.slots["headlines"].partition("<ol")[2].count("The &lt;king&gt; is dead") == 2


def test_the_finale_has_the_screen_to_itself():
    table, room, screen = watched(valley(), "screen")
    table.orga.give("announce", text="Hear ye")
    table.orga.give("end_campaign")
    push(room)
    assert kinds(screen) == []


def test_secrets_change_nothing_in_the_moments_nor_in_any_frame_of_the_screen():
    plague = {"name": "Plague", "effects": [{"goods": {"florin": 5}}]}

    def frames(with_secrets):
        document = valley({"house_rules.events.plague": plague, "factions.owl.units.D2.patrol": 1})
        table, room, screen = watched(document, "screen")
        if with_secrets:
            table.orga.give("announce", text="For you alone", to="fox")
            table.orga.give("fire_event", event="plague", factions=["owl"])
            table.orga.give("correct", changes={"factions.dead.units.C1.patrol": 7}, reason="More")
            push(room)
        table.orga.give("fire_event", event="plague")
        push(room)
        table.orga.give("next_phase")
        push(room)
        assert kinds(screen) == ["event"]
        return screen.frames

    assert frames(False) == frames(True)


def test_a_cue_reaches_the_screen_alone_and_leaves_nothing_to_undo():
    table, room, screen, fox = watched(valley(), "screen", "fox")
    table.orga.give("announce", text="Hear ye")
    push(room)
    (moment,), entries = ids(screen), table.campaign.entry_set.count()
    assert f"replay-{moment}" in table.orga.page("panel/screen").text
    assert table.fox.page("panel/screen").status_code == 404
    fox.take()

    def cue(**body):
        return table.orga.client.post(f"{table.orga.seat.home}cue", body, "application/json").status_code

    for number in (1, 2):
        assert cue(replay=moment) == 200
        push(room)
        assert f'data-number="{number}" data-skip="" data-replay="{moment}"' in screen.slots["cue"]
    assert {cue(), cue(skip="one", gazette=1), cue(replay="<b>")} == {400}
    assert not fox.frames and table.campaign.entry_set.count() == entries


def test_nations_are_ranked_by_their_lands():
    table, _, screen = watched(harad(), "screen")
    owners = [land.get("owner") for land in table.screen.get("view")["territories"].values()]
    rows = re.findall(r'id="standing-(\w+)".*?data-rank="(\d+)"', screen.slots["standings"], re.S)
    counts = [owners.count(key) for key, _ in rows]
    assert len(rows) == 8 and counts == sorted(counts, reverse=True)
    assert [int(rank) for _, rank in rows] == [counts.index(count) + 1 for count in counts]


def test_each_war_is_listed_once_under_the_nation_with_the_most_enemies():
    wars = {"a": ["c"], "b": ["c", "unseen"], "c": ["a", "b"], "d": ["e"], "e": ["d"], "f": []}
    assert fewest_rows(wars) == [("c", ["a", "b"]), ("d", ["e"])]
