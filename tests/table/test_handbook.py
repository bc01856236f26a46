"""The rules in force are the campaign's own."""

import re

import pytest

from akeras.table.campaigns import create_campaign

from ..campaigns import SMALL, correct, seat_of
from ..harad.pages.samples import COAST

HOUSE_RULES = [
    (COAST, {"crowns_per_gold": 175}, "1 gold converts to 175 crowns"),
    (COAST, {"marches": "at_once"}, "as soon as it is approved"),
    (COAST, {"lost_on": 3}, "a chance of 50%"),
    (COAST, {"standing_approval": ["convert"]}, "These need no approval: Convert."),
    (SMALL, {"goods": "props"}, "Goods are physical tokens"),
    (SMALL, {"starting_patrols": 2}, "with 2 patrols"),
]


@pytest.mark.parametrize(("document", "settings", "sentence"), HOUSE_RULES, ids=lambda value: str(value)[:20])
def test_the_page_follows_the_settings(db, client, document, settings, sentence):
    campaign = create_campaign(document)
    seat = seat_of(campaign, "screen")
    assert 'href="rules"' in client.get(seat.link, follow=True).text

    def page():
        return client.get(f"{seat.home}rules", headers={"Accept-Language": "en"}).text

    assert sentence not in page()
    correct(campaign, {"settings": settings})
    assert sentence in page()


def test_the_catalogue_is_shown_with_what_differs_from_the_rulebook(db, client):
    bonus = {"effect": "attack_die", "size": 1, "when": {"against": "undead"}}
    rules = {
        "goods": {"relic": {"name": "<b>relic</b>", "text": "It glows.", "modifiers": [bonus]}},
        "specialisations": {"garden": {"removed": True}},
        "orders": {"train": {"cost": {"iron": 2}}},
    }

    def page(document):
        seat = seat_of(create_campaign(document), "screen")
        client.get(seat.link)
        return client.get(f"{seat.home}rules", headers={"Accept-Language": "en"}).text

    assert "<mark>" not in page(SMALL)
    text = " ".join(re.sub("<[^>]+>", " ", page(SMALL | {"house_rules": rules})).split())
    assert re.search(r"&lt;b&gt;relic&lt;/b&gt; Added \+1 to an attack die against .* It glows\.", text)
    assert re.search("Changed Cost 2 iron rulebook: [^:]*1 iron", text)
    assert "Not in this campaign: Garden" in text
