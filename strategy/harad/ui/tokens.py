"""Armies, fleets, scouts and spies on the map. A crowd is laid out once for all who see it alike."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, cast

from akeras.engine.catalogue.house_rules import HouseRules
from akeras.engine.text import listed, say
from akeras.table.languages import current_language
from akeras.table.ui.tokens import ROUNDEL, SHIELD, Badge, Token

from ..rules.catalogue import HaradCatalogue
from ..rules.counts import only, size
from ..rules.entries import Unit
from ..rules.state import Faction
from .faction_context import HaradViewerContext
from .map_layout import MapLayout, layout_of
from .pieces import Pieces, station

TOKEN_WIDTH, ROW_WIDTH = 46, 132
SECRET_SCALE, BELOW_CROWD = 0.7, 36
LABEL = say("{who} at {place}: {units}")


class Stack(NamedTuple):
    """One faction's units in one territory."""

    key: str
    name: str
    colour: str
    emblem: str
    units: tuple[tuple[str, int], ...]
    arriving: bool


def tokens_of(viewer_context: HaradViewerContext) -> list[Token]:
    world, language, layout = viewer_context.world, current_language(), layout_of(viewer_context.world)
    marches_play = Pieces(viewer_context, layout).marches_play
    crowds: dict[str, list[Stack]] = {}
    for key, faction in world.factions.items():
        bearer = key, faction.name, faction.colour, faction.sign
        for place, there in faction.units.items():
            arriving = marches_play and _all_just_came(world.catalogue, faction, place)
            crowds.setdefault(place, []).append(Stack(*bearer, tuple(there.items()), arriving))
    return [
        token
        for place in sorted(crowds)
        for token in _crowd(
            world.house_rules, layout, place, world.place_name(place), tuple(crowds[place]), language
        )
    ]


def _all_just_came(catalogue: HaradCatalogue, faction: Faction, place: str) -> bool:
    came = (
        only(troop.units, catalogue.combat_units)
        for troop in faction.troops
        if troop.at == place and troop.trail
    )
    return sum(map(size, came)) == size(only(faction.at(place), catalogue.combat_units))


@lru_cache(maxsize=4096)
def _crowd(
    rules: HouseRules, layout: MapLayout, place: str, name: str, stacks: tuple[Stack, ...], language: str
) -> list[Token]:
    """Secret tokens stand in a row below, so that masking them leaves no telling gap."""
    crowd = [token for stack in stacks for token in stack_tokens(rules, stack, place, name)]
    shown, secret = [each for each in crowd if not each.secret], [each for each in crowd if each.secret]
    x, y = station(layout, place)
    rows = [
        (shown, y, min(1, ROW_WIDTH / TOKEN_WIDTH / (len(shown) or 1))),
        (secret, y + BELOW_CROWD if shown else y, SECRET_SCALE),
    ]
    return [
        token._replace(
            centre=(x + (rank - (len(row) - 1) / 2) * TOKEN_WIDTH * scale, row_y),
            scale=scale,
            anchor=layout.centres[place],
        )
        for row, row_y, scale in rows
        for rank, token in enumerate(row)
    ]


def stack_tokens(rules: HouseRules, stack: Stack, place: str, place_name: str) -> Iterator[Token]:
    catalogue = cast(HaradCatalogue, rules.catalogue)

    def token(kind: str, icon: str, units: dict[str, int]) -> Token:
        is_army, secret = kind == "army", kind in catalogue.unseen
        arriving = is_army and stack.arriving
        amounts = listed(
            catalogue.units[unit].amount(count) for unit, count in catalogue.in_order(units).items()
        )
        return Token(
            SHIELD if is_army else ROUNDEL,
            stack.colour,
            icon,
            size(units),
            classes="unseen" if secret else f"{kind} arriving" if arriving else kind,
            secret=secret,
            badges=_badges(rules, catalogue, units) if is_army else (),
            id=f"{kind}.{stack.key}.{place}",
            place=place,
            label=str(LABEL(who=stack.name, place=place_name, units=amounts)),
            piece="" if arriving else f"{kind}.{stack.key}",
            faction=stack.key,
            focus=is_army,
        )

    there = dict(stack.units)
    if ships := only(there, catalogue.ships):
        yield token("fleet", _strongest(catalogue, ships).shown_icon, ships)
    if army := only(there, catalogue.combat_units):
        yield token("army", stack.emblem, army)
    for unit, count in only(there, catalogue.unseen).items():
        yield token(unit, catalogue.units[unit].shown_icon, {unit: count})


def _strongest(catalogue: HaradCatalogue, keys: Iterable[str]) -> Unit:
    return max((catalogue.units[key] for key in keys), key=lambda unit: (unit.power, unit.rank or 0))


def _badges(rules: HouseRules, catalogue: HaradCatalogue, army: dict[str, int]) -> tuple[Badge, ...]:
    """An army shows its emblem, and beside it the strongest of its units that the rulebook does not have."""
    added = [unit for unit in army if unit not in rules.edition.document["units"]]
    icon = _strongest(catalogue, added).shown_icon if added else ""
    return (Badge(-15, 15, 22, 22, icon=icon, icon_size=17),) if icon else ()
