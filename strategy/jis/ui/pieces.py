"""Where each token, sign and arrow lies on the board."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import ceil, sqrt
from typing import NamedTuple

from akeras.engine.heraldry import NPC_COLOUR, NPC_EMBLEM
from akeras.engine.text import say
from akeras.table.ui.arrows import Arrow
from akeras.table.ui.tokens import DISC, FORT, Token, public_tokens
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.labels import amount, patrols
from ..rules.orders.move import Move, MoveAction
from ..rules.reports import latest_report, unseen_forces
from ..rules.state import Faction
from ..rules.world import JisWorld
from .ground import CELL, HALF, centre

LABEL = say("{square}: {who}, {pieces}")
RUMOUR_LABEL = say("{square}: {who}, {pieces} as reported")


class Piece(NamedTuple):
    kind: str  # camp, patrol, planned, rumour or rumoured-camp
    faction: str
    square: str
    number: int


def tokens_of(viewer_context: ViewerContext[JisWorld]) -> list[Token]:
    return list(_laid_out(viewer_context.world, Pieces(viewer_context).by_square()))


def overlay_of(viewer_context: ViewerContext[JisWorld]) -> list[Token]:
    """The tokens that the public lacks, and those that make room for them."""
    public = viewer_context.public
    known = public.memoize("pieces", [public.world], Pieces(public).by_square)
    squares = {
        at: there for at, there in Pieces(viewer_context).by_square().items() if there != known.get(at)
    }
    shown = public_tokens(viewer_context, tokens_of)
    return [token for token in _laid_out(viewer_context.world, squares) if token not in shown]


def _laid_out(world: JisWorld, squares: Mapping[str, list[Piece]]) -> Iterator[Token]:
    for square, pieces in sorted(squares.items()):
        (x, y), tokens = centre(square), [_token(world, *piece) for piece in pieces]
        for token, (dx, dy, scale) in zip(tokens, _spots(tokens), strict=False):
            yield token._replace(centre=(x + dx, y + dy), scale=scale)


class Pieces:
    def __init__(self, viewer_context: ViewerContext[JisWorld]) -> None:
        self.viewer_context, self.world = viewer_context, viewer_context.world

    def by_square(self) -> Mapping[str, list[Piece]]:
        squares: defaultdict[str, list[Piece]] = defaultdict(list)
        for piece in self._pieces():
            squares[piece.square].append(piece)
        return squares

    def _pieces(self) -> Iterator[Piece]:
        world, own = self.world, self.viewer_context.viewer.faction
        for key, faction in world.factions.items():
            if faction.camp:
                yield Piece("camp", key, faction.camp.at, faction.camp.level)
        for key, faction in world.factions.items():
            for at in faction.units:
                yield Piece("patrol", key, at, faction.patrols_at(at))
        if not own:
            return
        planned = self.viewer_context.world_for(Move.make_unchecked(own)).factions[own]
        for at in planned.units:
            count = planned.patrols_at(at)
            if count > world.factions[own].patrols_at(at) and not world.factions[own].camps_at(at):
                yield Piece("planned", own, at, count)
        yield from self._rumours(own)

    def _rumours(self, own: str) -> Iterator[Piece]:
        world = self.world
        for at in sorted({square for key in world.side_of(own) for square in world.factions[key].reports}):
            for key, force in unseen_forces(world, own, latest_report(world, own, at)).items():
                faction = world.factions.get(key)
                # A participant's camp is on the map already, as it is now.
                if force.fortifications and (not faction or faction.npc):
                    yield Piece("rumoured-camp", key, at, force.fortifications)
                if force.patrols:
                    yield Piece("rumour", key, at, force.patrols)

    def claims(self) -> list[tuple[str, int, int]]:
        marks = self.world.marks.items()
        return [(self.world.factions[mark.of].colour, *_corner(at)) for at, mark in marks if mark.of]

    def battle_corners(self) -> list[tuple[int, int]]:
        return [_corner(at) for at in self.world.battles]

    def signs(self) -> Iterator[tuple[str, int, int]]:
        """Small icons in a square's corners."""
        world, edge = self.world, HALF - 9
        goals = {mission.at for mission in world.missions.values() if mission.at and not mission.done}
        corners = [
            ("star", goals, edge, -edge),
            ("shield", {at for at, mark in world.marks.items() if mark.secured}, -edge, -edge),
            ("quill", set(world.notes.places), -edge, edge),
            ("hourglass", {each.at for each in world.modifiers.values() if each.at}, edge, edge),
            ("swords", set(world.battles), 0, -HALF),
        ]
        for name, squares, dx, dy in corners:
            yield from ((name, centre(at)[0] + dx, centre(at)[1] + dy) for at in sorted(squares))


def _token(world: JisWorld, kind: str, key: str, square: str, count: int) -> Token:
    faction = world.factions.get(key)
    is_camp, is_rumour = kind in ("camp", "rumoured-camp"), kind in ("rumour", "rumoured-camp")
    hidden = bool(faction and faction.hidden)
    states = {kind: True, "ruin": not count, "unseen": hidden, "rumour": is_rumour}
    who = faction.name if faction else "?"
    pieces = amount("fortification", count) if is_camp else patrols(count)
    label = RUMOUR_LABEL if is_rumour else LABEL
    return Token(
        FORT if is_camp else DISC,
        faction.colour if faction else NPC_COLOUR,
        faction.sign if faction else NPC_EMBLEM,
        count,
        classes=" ".join(name for name, holds in states.items() if holds),
        secret=hidden or is_rumour or kind == "planned",
        id=f"{kind}-{key}-{square}",
        place=square,
        piece=key if kind == "patrol" else "",
        faction=key if kind in ("camp", "patrol") else "",
        focus=kind == "camp",
        label=str(label(square=square, who=who, pieces=pieces)),
    )


def _corner(square: str) -> tuple[int, int]:
    x, y = centre(square)
    return x - HALF, y - HALF


def _spots(tokens: list[Token]) -> list[tuple[int, int, float]]:
    count = len(tokens)
    if count == 1:
        return [(0, 0, 1)]
    if count == 2:
        # Neither may cover the other's number, which a camp bears on its left and a patrol on its right.
        with_camp = tokens[0].shape == FORT
        return [(-9, -8, 0.82), (12, 10, 0.74)] if with_camp else [(12, -13, 0.74), (-12, 11, 0.74)]
    across = ceil(sqrt(count))
    step = CELL // across
    offsets = [step * index + step // 2 - HALF for index in range(across)]
    return [(dx, dy, 1.25 / across) for dy in offsets for dx in offsets]


def arrows_of(viewer_context: ViewerContext[JisWorld]) -> list[Arrow]:
    world, arrows = viewer_context.world, []
    for key, plan in viewer_context.listed_plans.items():
        for planned in plan:
            if places := [place for place in planned.order.places() if place in world.places]:
                hollow = not isinstance(planned.order, MoveAction)
                arrows.append(
                    _arrow(planned.row.public_id, world.factions[key], places[0], places[-1], hollow)
                )
    for faction in world.factions.values():
        if pledge := faction.pledge:
            arrows.append(_arrow("", faction, pledge.origin, pledge.target, hollow=True))
    return arrows


def _arrow(order_id: str, faction: Faction, origin: str, to: str, hollow: bool) -> Arrow:
    return Arrow.between(centre(origin), centre(to), faction.colour, order_id, secret=True, hollow=hollow)
