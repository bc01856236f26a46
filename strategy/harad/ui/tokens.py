"""Armies, fleets, scouts and spies on the map. A crowd is drawn once for all who see it alike."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string

from akeras.engine.text import listed, say
from akeras.table.languages import current_language

from ..rules.constants import COMBAT_UNITS, SHIPS, UNSEEN, Unit
from ..rules.counts import only, size
from ..rules.labels import amount, in_reading_order
from ..rules.state import Faction
from .faction_context import HaradViewerContext
from .map_layout import MapLayout
from .pieces import station

TOKEN_WIDTH, ROW_WIDTH = 46, 132
SECRET_SCALE, BELOW_CROWD = 0.7, 36
LABEL = say("{who} at {place}: {units}")


class Stack(NamedTuple):
    """One faction's units in one territory."""

    key: str
    name: str
    colour: str
    emblem: str
    units: tuple[tuple[Unit, int], ...]
    own: bool
    arriving: bool


class Token(NamedTuple):
    key: str
    name: str
    colour: str
    own: bool
    sort: str  # army, fleet, or an unseen unit
    picture: str
    units: dict[Unit, int]
    arriving: bool = False


def draw_tokens(viewer_context: HaradViewerContext, layout: MapLayout, marches_play: bool) -> list[str]:
    world, language = viewer_context.world, current_language()
    crowds: dict[str, list[Stack]] = {}
    for key, faction in world.factions.items():
        bearer, own = (key, faction.name, faction.colour, faction.sign), key == viewer_context.viewer.faction
        for place, there in faction.units.items():
            arriving = marches_play and _all_just_came(faction, place)
            crowds.setdefault(place, []).append(Stack(*bearer, tuple(there.items()), own, arriving))
    return [
        _crowd(layout, place, world.place_name(place), tuple(crowds[place]), language)
        for place in sorted(crowds)
    ]


def _all_just_came(faction: Faction, place: str) -> bool:
    came = (only(troop.units, COMBAT_UNITS) for troop in faction.troops if troop.at == place and troop.trail)
    return sum(map(size, came)) == size(only(faction.at(place), COMBAT_UNITS))


@lru_cache(maxsize=4096)
def _crowd(layout: MapLayout, place: str, name: str, stacks: tuple[Stack, ...], language: str) -> str:
    drawn = []
    for token, x, y, scale in _arranged(
        layout, place, [token for stack in stacks for token in _tokens(stack)]
    ):
        units = listed(amount(unit, count) for unit, count in in_reading_order(token.units).items())
        context = {
            "token": token,
            "place": place,
            "heart": layout.centres[place],
            "secret": token.sort in UNSEEN,
            "count": size(token.units),
            "label": LABEL(who=token.name, place=name, units=units),
            "transform": f"translate({x:.0f} {y:.0f})" + (f"scale({scale:.2f})" if scale < 1 else ""),
        }
        drawn.append(render_to_string("harad/parts/stack.html", context).replace("\n", ""))
    return "\n".join(drawn)


def _arranged(
    layout: MapLayout, place: str, crowd: list[Token]
) -> Iterator[tuple[Token, float, float, float]]:
    """Secret tokens stand in a row below, so that masking them leaves no telling gap."""
    (x, y), shown = station(layout, place), [token for token in crowd if token.sort not in UNSEEN]
    scale = min(1, ROW_WIDTH / TOKEN_WIDTH / (len(shown) or 1))
    left = x - len(shown) * TOKEN_WIDTH * scale / 2
    for rank, token in enumerate(shown):
        yield token, left + (rank + 0.5) * TOKEN_WIDTH * scale, y, scale
    unseen, width = [token for token in crowd if token.sort in UNSEEN], TOKEN_WIDTH * SECRET_SCALE
    for rank, token in enumerate(unseen):
        yield token, x + (rank - (len(unseen) - 1) / 2) * width, y + BELOW_CROWD * bool(shown), SECRET_SCALE


def _tokens(stack: Stack) -> Iterator[Token]:
    there, bearer = dict(stack.units), (stack.key, stack.name, stack.colour, stack.own)
    if ships := only(there, SHIPS):
        yield Token(*bearer, "fleet", next(ship for ship in reversed(SHIPS) if ship in ships), ships)
    if army := only(there, COMBAT_UNITS):
        yield Token(*bearer, "army", stack.emblem, army, stack.arriving)
    for unit, count in only(there, UNSEEN).items():
        yield Token(*bearer, unit, unit, {unit: count})
