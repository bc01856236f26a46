import pytest
from django.test import Client

from akeras.table.campaigns import create_campaign

from ...campaigns import seat_of
from .samples import COAST


@pytest.fixture
def campaign(db):
    return create_campaign(COAST)


@pytest.fixture
def sit(campaign):
    """A browser on a seat: `sit("north")` gives a function that gets or posts an address of that seat."""

    def seated(who, role=None, language="en"):
        seat = campaign.seat_set.get(faction__key=who, role=role) if role else seat_of(campaign, who)
        client = Client(headers={"Accept-Language": language})
        client.get(seat.link)

        def ask(address="", form=None, json=None):
            if json is not None:
                return client.post(seat.home + address, json, content_type="application/json")
            return client.post(seat.home + address, form) if form else client.get(seat.home + address)

        return ask

    return seated
