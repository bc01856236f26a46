"""Finds the squares that a group can reach with its PI, by the cheapest route and then the safest."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from akeras.engine.geometry import diagonal

from .constants import INFLUENCE
from .encounters import chance_of_no_loss
from .orders.move import Move, MoveAction, Sail
from .reports import latest_report, unseen_forces
from .world import JisWorld

Goods = tuple[tuple[str, int], ...]


class Route(NamedTuple):
    cost: int
    risk: float  # the chance of losing patrols on the way
    steps: int
    to: str
    after: str  # the square before
    kind: str  # the order that makes the last step
    goods: Goods = ()  # what it costs besides PI


class RouteFinder:
    """Finds one faction's routes. It caches, so the world must not change meanwhile."""

    def __init__(self, world: JisWorld, by: str) -> None:
        self.world, self.by = world, by
        self._ports = world.ports()
        self._prices: dict[tuple[str, str, bool], int] = {}
        self._exits = cache(lambda square: list(self._steps_from(square)))
        self._add_goods = cache(self._with_goods_of)
        self.is_hostile = cache(self._is_hostile)
        self._safety = cache(lambda square: chance_of_no_loss(Move.make_unchecked(by, to=square).die(world)))

    def within(self, origin: str, budget: int) -> dict[str, Route]:
        """The best route to each square within the budget. A route stops at a square known to be hostile."""
        found: dict[str, Route] = {}
        frontier = [Route(0, 0, 0, origin, "", "")]
        while frontier:
            route = heappop(frontier)
            if route.to in found:
                continue
            found[route.to] = route
            if route.after and self.is_hostile(route.to):
                continue
            for kind, to, price in self._exits(route.to):
                if to not in found and route.cost + price <= budget:
                    safety = 1.0 if self.is_hostile(to) else self._safety(to)
                    risk = round(1 - (1 - route.risk) * safety, 12)
                    goods = self._add_goods(route.goods, kind)
                    heappush(
                        frontier, Route(route.cost + price, risk, route.steps + 1, to, route.to, kind, goods)
                    )
        del found[origin]
        return found

    def _with_goods_of(self, paid: Goods, kind: str) -> Goods:
        total = Counter(dict(paid)) + Counter(self.world.catalogue.cost_of(kind))
        return tuple((good, count) for good, count in total.items() if good != INFLUENCE)

    def _steps_from(self, square: str) -> Iterator[tuple[str, str, int]]:
        world, grid = self.world, self.world.places
        ways: list[tuple[type[MoveAction], str]] = [
            (Move, to) for to in grid.around(square) if not world.terrain_at(to).impassable
        ]
        ways += [
            (Sail, to) for to in (self._ports if world.terrain_at(square).harbour else ()) if to != square
        ]
        for kind, to in ways:
            if (step := (kind.kind, grid[to], diagonal(square, to))) not in self._prices:
                order = kind.make_unchecked(self.by, origin=square, to=to)
                self._prices[step] = order.cost(world).get(INFLUENCE, 0)
            yield kind.kind, to, self._prices[step]

    def _is_hostile(self, square: str) -> bool:
        world = self.world
        rumoured = unseen_forces(world, self.by, latest_report(world, self.by, square))
        return bool(rumoured or world.hostiles(square, self.by))
