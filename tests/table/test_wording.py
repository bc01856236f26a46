"""Lists and sentences that every game shares follow the reader's alphabet and the game's own words."""

import pytest

from ..api import Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("route", ["cards", "dossiers", "panel/form?order=announce"])
def test_a_name_with_an_accent_is_listed_under_its_letter(route):
    page = Table(valley({"factions.fox.name": "Gaspard", "factions.owl.name": "Éloi"})).orga.page(route).text
    assert page.index("Éloi") < page.index("Gaspard")


def test_the_jis_dates_an_event_by_its_session_and_has_no_session_zero():
    events = {"plague": {"name": "Plague", "turn": 3}}
    table = Table(valley({"table": {}, "house_rules.events": events}))
    table.orga.give("announce", text="Welcome")
    assert "Session 3" in table.orga.page().text
    chronicle = table.orga.page("chronicle").text
    assert "Preparations" in chronicle and "Session 0" not in chronicle


def test_a_newcomer_who_answered_the_roll_call_is_told_that_she_lacks_a_camp_and_not_a_seat():
    given = {"table": {}, "factions.hare": {"name": "Hare", "notoriety": 5}, "house_rules.actions.pray": {}}
    table = Table(valley(given))
    table.orga.give("open_session")
    page = table.hare.page().text
    assert "Hare has no camp yet." in page and "is not seated" not in page
