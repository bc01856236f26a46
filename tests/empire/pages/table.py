"""A game of Tactique, as its seats' pages reach it."""

import json
import re
from html import unescape

from django.test import Client

from akeras.engine.documents import put
from akeras.table.campaigns import create_campaign
from akeras.table.files import read_file
from battles.empire.game import EMPIRE


class Table:
    def __init__(self, campaign):
        self.campaign, self.client = campaign, Client(headers={"Accept-Language": "en"})

    @classmethod
    def of_the_demo(cls, changes=None):
        document = read_file(EMPIRE.demo)
        for path, value in (changes or {}).items():
            put(document, path, value)
        return cls(create_campaign(document, demo=True))

    def home(self, who):
        """`who` is a faction's key or a role."""
        seats = self.campaign.seat_set
        seat = seats.filter(faction__key=who).first() or seats.get(role=who)
        return self.client.get(seat.link).url

    def get(self, who, route=""):
        return self.client.get(self.home(who) + route)

    def post(self, who, body, route="orders"):
        return self.client.post(self.home(who) + route, body, content_type="application/json")

    def give(self, who, order, **arguments):
        response = self.post(
            who, {"order": order, **{name.rstrip("_"): value for name, value in arguments.items()}}
        )
        assert response.status_code == 201, response.json()
        return response.json()

    def view(self):
        return self.get("orga", "view").json()

    def slot(self, who, name):
        return self.get(who).context["rendering"].slots[name]

    def picks(self, who):
        return json.loads(unescape(re.search('<div id="picks" hidden>(.*?)</div>', self.get(who).text)[1]))
