import pytest

from akeras.table.campaigns import discrepancies
from tests.campaigns import seat_of

from .tables import stored


class Bench:
    """The workshop's routes for one campaign, as its pages use them."""

    def __init__(self, client, campaign):
        self.client, self.campaign, self.home = client, campaign, f"/workshop/{campaign.slug}/"

    def send(self, route, **body):
        return self.client.post(f"{self.home}{route}?sheet", body, content_type="application/json")

    def edit(self, name, /, **arguments):
        response = self.send("edits", edit=name, **arguments)
        assert response.status_code == 200, response.json()
        self.remarks = " ".join(response.json()["remarks"])
        assert discrepancies(self.campaign) == []
        return stored(self.campaign)

    def refusal(self, name, /, **arguments):
        before = stored(self.campaign).document()
        response = self.send("edits", edit=name, **arguments)
        assert response.status_code in (400, 409) and stored(self.campaign).document() == before
        return response.json()["message"]

    def page(self, name="", **query):
        response = self.client.get(self.home + name, query)
        assert response.status_code == 200
        return response.text

    def post(self, name, /, **fields):
        return self.client.post(self.home + name, fields)


@pytest.fixture
def bench(admin_client):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return lambda campaign: Bench(admin_client, campaign)


@pytest.fixture
def orga(client):
    """Gets one of the pages of a campaign's ORGA, or posts to it."""
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"

    def visit(campaign, page, post=None, status=200):
        seat = seat_of(campaign, "orga")
        client.cookies["seat"] = seat.token
        response = client.get(seat.home + page) if post is None else client.post(seat.home + page, post)
        assert response.status_code == status
        return response

    return visit
