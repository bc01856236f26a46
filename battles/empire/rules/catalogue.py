"""The sections of Tactique's catalogue, and the tables that the rules derive from them."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, cast

from akeras.engine.catalogue.base import Address, Catalogue, Section
from akeras.engine.catalogue.house_rules import FIRST_EDITION, Edition
from akeras.engine.catalogue.overlay import KEY_RESERVED
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key, add
from akeras.engine.text import Text, listed, say

from .constants import INFANTRY, ORDERS_WITH_A_BONUS, POINTS, TYPES
from .entries import Good, Numbers, OrderEntry, Terrain, UnitKind
from .labels import LABELS

# A section, a key, a field and its value.
Override = tuple[str, str, str, int]


class EmpireCatalogue(Catalogue):
    units: Annotated[dict[Key, UnitKind], Section(say("Units"), unique=True)]
    terrains: Annotated[dict[Key, Terrain], Section(say("Terrains"))]
    goods: Annotated[dict[Key, Good], Section(say("Goods"), unique=True)]
    orders: Annotated[dict[Key, OrderEntry], Section(say("Orders"), closed=True)]
    numbers: Annotated[Numbers, Section(say("Other figures"), closed=True)]

    @cached_property
    def by_symbol(self) -> Mapping[str, Terrain]:
        return {terrain.symbol: terrain for terrain in self.terrains.values()}

    @cached_property
    def impassable(self) -> str:
        """The symbols of the terrains that no unit can enter."""
        return "".join(symbol for symbol, terrain in self.by_symbol.items() if terrain.impassable)

    @cached_property
    def plain_ground(self) -> Terrain:
        """The terrain that fills a new map."""
        return min(
            self.terrains.values(), key=lambda each: (each.impassable, each.hidden, each.look != "open")
        )

    @cached_property
    def type_tags(self) -> Mapping[str, str]:
        """The tag of each of the die's three types of unit."""
        return {name: getattr(self.numbers, f"{name}_tag").value for name in TYPES}

    @cached_property
    def type_of(self) -> Mapping[str, str]:
        return {key: next(iter(self._types(unit)), INFANTRY) for key, unit in self.units.items()}

    @cached_property
    def names_of(self) -> Mapping[str, set[str]]:
        """For each kind of unit, the key and the tags by which a rule can name it."""
        return {key: {*unit.key_and_tags, self.type_of[key]} for key, unit in self.units.items()}

    def admits(self, terrain: Terrain, kind: str) -> bool:
        closed = terrain.closed_to and not self.names_of[kind].isdisjoint(terrain.closed_to)
        return not (closed or terrain.impassable)

    def price(self, *orders: str) -> dict[str, int]:
        """What these orders cost together."""
        price: dict[str, int] = {}
        for order in orders:
            for resource, count in self.orders[order].cost.items():
                add(price, resource, count)
        return self.in_order(price)

    def card_title(self, name: str) -> Text:
        """The name of an order or of an intervention."""
        return self.orders[name].title if name in self.orders else LABELS[name]

    def points(self, order: str) -> int:
        """The part of an order's cost that is paid in command points."""
        return self.orders[order].cost.get(POINTS, 0)

    def bonus(self, order: str | None) -> int:
        return self.orders[order].bonus if order in ORDERS_WITH_A_BONUS else 0

    def stand_in(self, kind: str) -> str:
        """A kind of the rulebook, or the nearest that is left when the house rules remove or hide it."""
        wanted = rulebook().type_of.get(kind)
        return min(
            self.units,
            key=lambda key: (self.units[key].hidden, key != kind, self.type_of[key] != wanted, key),
        )

    def redrawn(self, grid: str) -> str:
        """A grid in the rulebook's symbols, in this catalogue's. A removed terrain becomes plain ground."""
        printed = rulebook().terrains.items()
        return grid.translate(
            {ord(each.symbol): self.terrains.get(key, self.plain_ground).symbol for key, each in printed}
        )

    def overridden(self, overrides: tuple[Override, ...]) -> "EmpireCatalogue":
        """With these values from a file's `figures` and `settings`."""
        if not overrides:
            return self
        if overrides not in self._overridden:
            sections: dict[str, Any] = {name: dict(self.section(name)) for name in self.sections()}
            for name, key, field, value in overrides:
                if entry := sections[name].get(key):
                    new = self._cost_with(key, value) if field == "cost" else value
                    sections[name][key] = entry.model_copy(update={field: new})
            numbers = self.numbers.model_copy(update=sections.pop("numbers"))
            changed = type(self).model_construct(numbers=numbers, **sections)
            changed._removed = self._removed
            self._overridden[overrides] = changed
        return self._overridden[overrides]

    @cached_property
    def _overridden(self) -> dict[tuple[Override, ...], "EmpireCatalogue"]:
        return {}

    def _cost_with(self, order: str, points: int) -> dict[str, int]:
        return {key: count for key, count in (self.orders[order].cost | {POINTS: points}).items() if count}

    def _types(self, unit: UnitKind) -> list[str]:
        return [name for name, tag in self.type_tags.items() if tag in unit.tags]

    def check(self) -> None:
        if not self.units:
            raise Malformed(say("A battle needs at least one kind of unit."), "units")
        if all(terrain.impassable for terrain in self.terrains.values()):
            raise Malformed(say("A battle needs at least one terrain that units can enter."), "terrains")
        if len(set(self.type_tags.values())) < len(TYPES):
            raise Malformed(say("Each type of unit needs a tag of its own."), "numbers")
        for name in ("units", "goods"):
            if POINTS in self.section(name):
                raise Malformed(KEY_RESERVED(key=POINTS), f"{name}.{POINTS}")
        for key, unit in self.units.items():
            if len(types := self._types(unit)) > 1:
                problem = say("A unit has one type only, and this one has: {types}.")
                raise Malformed(problem(types=listed(map(self.type_tags.get, types))), f"units.{key}.tags")
        for key, order in self.orders.items():
            if order.bonus and key not in ORDERS_WITH_A_BONUS:
                raise Malformed(say("This order adds neither hexes nor dice."), f"orders.{key}.bonus")

    def warnings(self) -> Iterator[tuple[Address, Text]]:
        for key, unit in self.units.items():
            if not self._types(unit):
                yield ("units", key), say("This unit has no type among its tags, so it fights as infantry.")
        longest = max(max(unit.move, unit.march) for unit in self.units.values())
        for key, terrain in self.terrains.items():
            if terrain.extra_cost and terrain.extra_cost >= longest:
                yield ("terrains", key), say("No unit moves far enough to enter this terrain.")
        drawn_as: dict[object, Terrain] = {}
        for key, terrain in self.terrains.items():
            drawing = terrain.look, terrain.colour, terrain.look == "plain" and terrain.icon
            if (twin := drawn_as.setdefault(drawing, terrain)) is not terrain:
                doubt = say("On the map it looks like: {terrain}. Give it another look or a colour.")
                yield ("terrains", key), doubt(terrain=twin.title)
        for key in ("activate", "move", "attack"):
            if self.orders[key].cost:
                yield ("orders", key), say("A side that cannot pay for this order may be unable to fight.")


EDITIONS = {FIRST_EDITION: Edition(EmpireCatalogue, Path(__file__).parent.parent / "catalogue.yaml")}


@cache
def rulebook() -> EmpireCatalogue:
    """The first edition as printed. A file's `figures` and `settings` win where they differ from it."""
    return cast(EmpireCatalogue, EDITIONS[FIRST_EDITION].catalogue)
