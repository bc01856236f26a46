"""Where each token, sign and arrow lies on the board."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil, sqrt

from akeras.engine.heraldry import NPC_COLOUR, NPC_EMBLEM
from akeras.engine.text import say
from akeras.table.ui.arrows import Arrow
from akeras.table.ui.tokens import DISC, FORT, Token, draw_tokens
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.labels import amount, patrols
from ..rules.orders.move import Move, MoveAction
from ..rules.reports import latest_report, unseen_forces
from ..rules.state import Faction
from ..rules.world import JisWorld
from .ground import CELL, HALF, centre, ground_of

LABEL = say("{square}: {who}, {pieces}")
RUMOUR_LABEL = say("{square}: {who}, {pieces} as reported")


class Pieces:
    def __init__(self, viewer_context: ViewerContext[JisWorld]) -> None:
        self.viewer_context, self.world = viewer_context, viewer_context.world
        self.mover = viewer_context.viewer.faction or self.world.table.active

    def layer(self) -> str:
        return draw_tokens(self.tokens(), ground_of(self.world).view_box)

    def tokens(self) -> Iterator[Token]:
        squares: defaultdict[str, list[Token]] = defaultdict(list)
        for token in self._tokens():
            squares[token.place].append(token)
        for square, tokens in sorted(squares.items()):
            x, y = centre(square)
            for token, (dx, dy, scale) in zip(tokens, _spots(tokens), strict=False):
                yield token._replace(centre=(x + dx, y + dy), scale=scale)

    def _tokens(self) -> Iterator[Token]:
        world, own = self.world, self.viewer_context.viewer.faction
        for key, faction in world.factions.items():
            if faction.camp:
                camp = _token("camp", key, faction, faction.camp.at, faction.camp.level)
                yield camp._replace(focus=key == own)
        for key, faction in world.factions.items():
            for at in faction.units:
                patrol = _token("patrol", key, faction, at, faction.patrols_at(at))
                yield patrol._replace(piece=key, own=key == self.mover)
        if not own:
            return
        planned = self.viewer_context.world_for(Move.make_unchecked(own)).factions[own]
        for at in planned.units:
            count = planned.patrols_at(at)
            if count > world.factions[own].patrols_at(at) and not world.factions[own].camps_at(at):
                yield _token("planned", own, world.factions[own], at, count)
        yield from self._rumours(own)

    def _rumours(self, own: str) -> Iterator[Token]:
        world = self.world
        for at in sorted({square for key in world.side_of(own) for square in world.factions[key].reports}):
            for key, force in unseen_forces(world, own, latest_report(world, own, at)).items():
                faction = world.factions.get(key)
                # A participant's camp is on the map already, as it is now.
                if force.fortifications and (not faction or faction.npc):
                    yield _token("rumoured-camp", key, faction, at, force.fortifications)
                if force.patrols:
                    yield _token("rumour", key, faction, at, force.patrols)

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


def _token(kind: str, key: str, faction: Faction | None, square: str, count: int) -> Token:
    """`kind` is camp, patrol, planned, rumour or rumoured-camp."""
    is_camp, is_rumour = kind in ("camp", "rumoured-camp"), kind in ("rumour", "rumoured-camp")
    hidden = bool(faction and faction.hidden)
    states = {kind: True, "ruin": not count, "unseen": hidden, "rumour": is_rumour}
    who, pieces = (
        faction.name if faction else "?",
        amount("fortification", count) if is_camp else patrols(count),
    )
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
    for key, plan in viewer_context.plans.items():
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
