"""A campaign as outside scripts meet it: seats' tokens and JSON."""

import re

from django.test import Client

from akeras.table.campaigns import create_campaign


class Script:
    def __init__(self, seat, language="en"):
        self.seat = seat
        self.client = Client(headers={"Authorization": f"Bearer {seat.token}", "Accept-Language": language})

    def get(self, route):
        return self.client.get(f"/api/v1/{route}").json()

    def post(self, route, body=None, **headers):
        return self.client.post(f"/api/v1/{route}", body or {}, "application/json", headers=headers)

    def give(self, order, **arguments):
        """The id of an order that was accepted."""
        response = self.post("orders", {"order": order, **arguments})
        assert response.status_code == 201, response.json()
        return response.json()["id"]

    def statuses(self):
        return [order["status"] for order in self.get("orders")["orders"]]

    def page(self, route=""):
        self.client.get(self.seat.link)
        return self.client.get(self.seat.home + route)

    def slot(self, name):
        return re.search(f'id="source-{name}">(.*?)</script>', self.page().text, re.S)[1]


class Table:
    """`table.orga`, `table.screen`, and a script for each faction under its key."""

    def __init__(self, document):
        self.campaign = create_campaign(document)
        for seat in self.campaign.seat_set.select_related("faction"):
            setattr(self, seat.viewer.faction or seat.role, Script(seat))

    def approve(self, order_id, **decision):
        return self.orga.post(f"orders/{order_id}/approve", decision)

    def faction(self, key):
        return self.orga.get("view")["factions"][key]
