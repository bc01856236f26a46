"""The timetable, and what a referee's seat sees and may send."""

import re
from copy import deepcopy

import pytest
from django.core.exceptions import ValidationError

from akeras.engine.documents import put
from akeras.table.campaigns import create_campaign
from akeras.table.models import Seat
from strategy.harad.game import HARAD
from strategy.harad.ui.panels import PANELS

from ...api import Script, Table
from ...campaigns import SMALL
from .samples import COAST

pytestmark = pytest.mark.django_db
RESULT = {"order": "propose_result", "at": "heath", "winner": "north"}


def at_war(given=None):
    """Two battles, once the instances have begun."""
    document = deepcopy(COAST) | {"settings": {"fog": "strict"}}
    for nation in ("north", "south"):
        document["factions"][nation]["units"] |= {at: {"light_infantry": 2} for at in ("heath", "wood")}
    for path, value in (given or {}).items():
        put(document, path, value)
    table = Table(document)
    for _ in range(2):
        table.orga.give("next_phase")
    table.referee = referee_of(table, "Ana")
    return table


def referee_of(table, name):
    return Script(
        Seat.objects.get(token=table.orga.post("seats", {"role": "referee", "name": name}).json()["token"])
    )


@pytest.mark.parametrize(
    ("heath", "wood", "first", "clash"),
    [
        ("14:20", "14:00", "wood", False),
        ("14:19", "14:00", "wood", True),
        ("23:50", "00:05", "heath", True),
        (None, "09:00", "wood", False),
    ],
)
def test_the_running_order_warns_of_a_nation_due_in_two_places(heath, wood, first, clash):
    table = at_war()
    table.orga.give("schedule_battle", at="heath", time=heath)
    table.orga.give("schedule_battle", at="wood", time=wood)
    assert re.search(r'id="battle-(\w+)"', table.screen.page().text)[1] == first
    assert ("also due at" in table.orga.page().text) == clash


def test_a_time_that_no_watch_shows_is_refused():
    answer = at_war().orga.post("orders", {"order": "schedule_battle", "at": "heath", "time": "25:00"})
    assert answer.status_code == 400
    assert "such as 14:30" in answer.json()["message"]


def test_an_answer_to_the_call_needs_no_approval():
    table = at_war()
    table.north.give("answer_call", at="heath", count=6)
    assert table.north.statuses() == ["applied"]
    assert table.referee.get("view")["battles"]["heath"]["coming"] == {"north": 6}


def test_a_referee_gives_no_other_order():
    table = at_war()
    for kind in {*HARAD.kinds, "undo"} - {"propose_result"}:
        assert table.referee.post("orders", {"order": kind, "by": "north"}).status_code == 403, kind
    assert table.referee.post("orders", RESULT | {"force": True}).status_code == 403
    assert table.referee.post("plans", {"orders": [RESULT | {"order": "settle_battle"}]}).status_code == 403
    assert table.north.post("orders", RESULT).status_code == 403
    assert table.referee.get("orders") == {"orders": []}


def test_two_results_apply_once_and_the_second_is_told_who_was_first():
    table = at_war()
    second = referee_of(table, "Bo")
    sent = [
        table.referee.post("orders", RESULT | {"referee": "Bo"}, **{"Idempotency-Key": "k"}) for _ in "12"
    ]
    assert [each.status_code for each in sent] == [201, 200]
    late = second.post("orders", RESULT | {"winner": "south"}).json()
    assert (late["code"], "Ana" in late["message"]) == ("already_reported", True)
    assert table.orga.get("view")["battles"]["heath"]["proposal"]["winner"] == "north"

    Script(table.campaign.seat_set.create(role="orga", name="Cleo")).give(
        "settle_battle", at="heath", winner="north"
    )
    for seat, kind in ((second, "propose_result"), (table.orga, "settle_battle")):
        assert "Cleo" in seat.post("orders", RESULT | {"order": kind}).json()["message"]
    assert len(table.orga.get("view")["outcomes"]) == 1


def test_the_orga_can_undo_a_referees_result():
    table = at_war()
    table.referee.post("orders", RESULT)
    table.orga.give("undo")
    assert not table.orga.get("view")["battles"]["heath"].get("proposal")
    assert table.orga.get("orders?status=pending") == {"orders": []}
    assert table.referee.post("orders", RESULT).status_code == 201


def test_two_worlds_that_differ_by_secrets_look_alike_to_a_referee():
    secrets = {
        "factions.north.treasury.crown": 7,
        "factions.south.units.oasis.light_infantry": 9,
    }
    plain, other = at_war(), at_war(secrets)
    # Added late, since a scout who is there from the start changes the battle's public opening.
    other.orga.give("correct", changes={"factions.south.units.heath.scout": 1}, reason="Forgotten")
    other.orga.give("note", faction="north", text="A traitor")
    other.orga.give("auto_resolve", at="wood", propose=True)
    other.north.give("set_tax", rate=30)

    def seen(table):
        referee = table.referee
        panels = [referee.page(f"panel/{name}?at=heath&by=south") for name in PANELS]
        return (
            referee.get("view"),
            referee.get("orders"),
            re.findall(r'id="source-.*?</script>', referee.page().text, re.S),
            [page.text if page.status_code == 200 else page.status_code for page in panels],
            referee.post("orders", RESULT | {"losses": {"south": {"scout": 1}}}).json(),
        )

    assert seen(plain) == seen(other)
    assert plain.referee.get("view")["factions"]["south"]["units"] == {
        at: {"light_infantry": 2} for at in ("heath", "wood")
    }


def test_only_a_game_with_battles_on_a_field_has_referees():
    Seat(campaign=create_campaign(COAST), role="referee").clean()
    with pytest.raises(ValidationError, match=r"role|rôle"):
        Seat(campaign=create_campaign(SMALL), role="referee").clean()
