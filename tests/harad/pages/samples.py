"""A small campaign with no shapes, and how to read what a page offers."""

import html
import json
import re

import lxml.html
import yaml
from django.http import HttpResponse

COAST = yaml.safe_load("""
akeras: 1
name: Coast
rules: harad
territories:
  keep: {name: "<b>Keep</b>", kind: city, owner: north, yields: {wine: 1}}
  field: {kind: farmland, owner: north, yields: {food: 3}}
  bank: {kind: farmland, yields: {iron: 2}}
  heath: {kind: wild}
  wood: {kind: wild, terrain: forest}
  oasis: {kind: farmland, owner: south, yields: {food: 6}}
  souk: {kind: city, owner: south, yields: {spices: 1}}
  bay: {kind: sea}
  gulf: {kind: sea}
borders: [[keep, field], [field, bank, river], [keep, bank, bridge], [field, heath], [heath, wood],
  [field, oasis], [heath, oasis], [oasis, souk], [keep, bay], [bay, gulf], [gulf, souk]]
factions:
  north:
    enemies: [south]
    seafaring: true
    treasury: {crown: 100, food: 4, iron: 4, horse: 2}
    units: {field: {light_infantry: 3, light_cavalry: 1}, keep: {heavy_infantry: 6}, bay: {galley: 1}}
  south:
    treasury: {food: 9}
    units: {oasis: {light_infantry: 4}, gulf: {galley: 1}}
""")


def offered(response):
    """The body of each order that an enabled button or a form of the page would send."""
    assert response.status_code == 200
    found = re.findall(r'data-post="orders" data-body="([^"]*)"([^>]*)>', response.text)
    return [json.loads(html.unescape(body)) for body, rest in found if "disabled" not in rest]


def as_shown(response):
    """Team-mates get the same fragments, and a style rule hides what the seat's role may not give."""
    page = lxml.html.fromstring(response.text)
    hidden = set(re.findall(r'\[data-needs="(\w+)"\],', response.text))
    for element in page.xpath("//*[@data-needs] | //script"):
        if element.tag == "script" or element.get("data-needs") in hidden:
            element.drop_tree()
    markup = lxml.html.tostring(page, encoding="unicode")
    quoted = re.sub(r"data-body='([^']*)'", lambda found: f'data-body="{html.escape(found[1])}"', markup)
    return HttpResponse(quoted, status=response.status_code)


def lit(response):
    return {
        place: set(look.split())
        for look, place in re.findall(r'class="([^"]*) lit" data-place="(\w+)"', response.text)
    }
