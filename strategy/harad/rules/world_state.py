"""A Harad campaign's fields, and the queries and small changes that all its rules use."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal, Self, cast

from akeras.engine.catalogue.base import Address
from akeras.engine.documents import Document, put, value_at
from akeras.engine.schema import LARGEST_COUNT, Key, Keyed, Place, add
from akeras.engine.text import Series, Text, listed
from akeras.engine.viewers import Viewer
from akeras.engine.world import World

from . import labels
from .board import BorderList, Borders, Territories, Territory, TerritoryMap
from .catalogue import EDITIONS, HaradCatalogue
from .constants import PHASES, Cause, Crossing, Effect
from .counts import only, summed, times, without
from .entries import Terrain
from .field_labels import ENTRY_LABELS, FIELD_LABELS
from .settings import Settings
from .state import (
    Amendment,
    Assault,
    Battle,
    Caravan,
    Claim,
    Faction,
    Line,
    Mission,
    Offer,
    Outcome,
    PlacedModifier,
    Table,
)

# Luxuries gained in these ways came from another faction.
_FROM_ABROAD: tuple[Cause, ...] = ("trade", "caravan", "robbery", "theft", "plunder", "spoils")
NAMED_PARTS = ("units", "garrison", "modifiers", "massed", "pikes")


class HaradState(World[Faction]):
    """The rules that `HaradWorld` calls take this class, so that they need not import it."""

    rules: Literal["harad"]
    settings: Settings
    territories: Territories = TerritoryMap({})
    borders: Borders = BorderList()
    missions: Keyed[Key, Mission] = {}  # type: ignore[assignment]
    table: Table
    offers: Keyed[Key, Offer] = {}
    caravans: Keyed[Key, Caravan] = {}
    claims: list[Claim] = []
    assaults: list[Assault] = []
    battles: Keyed[Place, Battle] = {}
    outcomes: list[Outcome] = []  # of this turn and the last
    modifiers: Keyed[Key, PlacedModifier] = {}
    amendments: list[Amendment] = []

    implied = {**World.implied, "table": {}}
    editions = EDITIONS
    labels = labels.LABELS
    field_labels = FIELD_LABELS
    entry_labels = ENTRY_LABELS

    @classmethod
    def from_document(cls, document: Document) -> Self:
        territories = document.get("territories")
        if isinstance(territories, dict) and not isinstance(territories, TerritoryMap):
            document = {
                **document,
                "territories": {key: _named(key, raw) for key, raw in territories.items()},
            }
        return super().from_document(document)

    @classmethod
    def places_of(cls, document: Document) -> Container[str]:
        territories = document.get("territories")
        if isinstance(territories, TerritoryMap):
            return territories
        return set(map(str, territories)) if isinstance(territories, dict) else ()

    def follow_edits(self, document: Document) -> None:
        """Writes a statement line for a corrected treasury when the statement has no opening yet. Otherwise
        the end of the turn would take the correction for the nation's first treasury."""
        for key, faction in self.factions.items():
            fields, ledger = value_at(document, f"factions.{key}"), faction.ledger
            if not isinstance(fields, dict) or not ledger or ledger.opening or faction.statement:
                continue
            typed = fields.get("treasury") or {}
            if not isinstance(typed, dict) or not all(type(count) is int for count in typed.values()):
                continue
            if gap := summed([only(typed, self.catalogue.goods), times(faction.treasury, -1)]):
                lines = [*ledger.lines, Line(cause="orga", counts=gap)]
                written = [line.model_dump(exclude_defaults=True) for line in lines]
                put(document, f"factions.{key}.ledger.lines", written)

    def copy_for(self, viewer: Viewer) -> Self:
        own = {key: each for key, each in self.factions.items() if key == viewer.faction}
        copy = self.model_copy(update={"factions": own}).clone()
        copy.factions = self.factions | copy.factions
        return copy

    @property
    def catalogue(self) -> HaradCatalogue:
        return cast(HaradCatalogue, self.house_rules.catalogue).under(self.settings)

    @property
    def rare_resources(self) -> tuple[str, ...]:
        return self.catalogue.rare_goods

    @property
    def places(self) -> TerritoryMap:
        return cast(TerritoryMap, self.territories)

    @property
    def static_inputs(self) -> object:
        return super().static_inputs, self.places.geography, self.borders, self.backdrop

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def moment(self) -> int:
        return self.table.turn * len(PHASES) + PHASES.index(self.table.phase)

    @property
    def drafts_from(self) -> int:
        return (self.table.turn + 1) * len(PHASES)

    @property
    def is_at_start(self) -> bool:
        return self.turn <= 1 and self.table.phase == "planning"

    def is_up(self, faction: str) -> bool:
        return self.table.phase == "planning"

    def place_name(self, place: str) -> str:
        return self.territories[place].name

    def named_places(self) -> list[tuple[str, str]]:
        return [(key, self.place_name(key)) for key in self.places_by_name(self.territories)]

    def place_names(self, places: Iterable[str], separator: str = ", ") -> Series:
        return listed(map(self.place_name, places), separator)

    def amount(self, resource: str, count: int) -> Text:
        forms = labels.UNLISTED.get(resource)
        return replace(forms, count=count) if forms else super().amount(resource, count)

    def in_reading_order(self, counts: Mapping[Any, int]) -> dict[Any, int]:
        listed_first = self.catalogue.in_order(without(counts, labels.UNLISTED))
        return listed_first | {item: counts[item] for item in labels.UNLISTED if counts.get(item)}

    def part_name(self, part: str) -> Text | str:
        """For a line of a battle's breakdown."""
        if part in NAMED_PARTS:
            return self.labels[part]
        # A good counts once, however many are held.
        return good.title if (good := self.catalogue.goods.get(part)) else self.label(part)

    def amounts(self, counts: Mapping[Any, int]) -> Series:
        if not any(counts.values()):
            return listed([labels.NOTHING])
        return super().amounts(self.in_reading_order(counts))

    def around(self, place: str) -> Mapping[str, Crossing]:
        return cast(BorderList, self.borders).links.get(place, {})

    def terrain(self, place: str) -> Terrain:
        return self.catalogue.terrains[self.territories[place].terrain]

    def is_passable(self, place: str) -> bool:
        land = self.territories[place]
        return not land.is_water and land.terrain not in self.catalogue.impassable

    def is_closed(self, place: str) -> bool:
        return any(each.effect == "closed" and each.at == place for each in self.modifiers.values())

    def technologies_of(self, faction: str) -> list[str]:
        """The catalogue's technologies that it masters."""
        holder, listed_ones = self.factions[faction], self.catalogue.technologies
        if not holder.technologies or not listed_ones:
            return []
        keys = Counter(holder.technologies) - Counter(holder.subjects)
        return [key for key in listed_ones if key in keys]

    def keys_held(self, faction: str) -> set[str]:
        return {*super().keys_held(faction), *self.technologies_of(faction)}

    def count_held(self, faction: str, key: str) -> int:
        if key in ("territory", "city"):
            return sum(key in ("territory", self.territories[place].kind) for place in self.lands_of(faction))
        away = (
            each.escort.units for each in self.caravans.values() if each.sender == faction and each.escort
        )
        return super().count_held(faction, key) + sum(units.get(key, 0) for units in away)

    def entries_in_sight(self, viewer: Viewer) -> set[Address]:
        mastered = (("technologies", each) for key in self.factions for each in self.technologies_of(key))
        return {*super().entries_in_sight(viewer), *mastered}

    def missing_technologies(self, faction: str, required: Iterable[str]) -> list[str]:
        return [key for key in required if key not in self.technologies_of(faction)]

    def change(self, place: str, **fields: Any) -> None:
        changed = Territory.read(self.places.document[place] | fields, self.names)
        self.territories = self.places.replacing({place: changed})

    def lands_of(self, faction: str) -> list[str]:
        return list(self.places.lands.get(faction, ()))

    def at_war(self, one: str, other: str | None) -> bool:
        return other in self.factions[one].enemies

    def army(self, faction: str, place: str) -> dict[Any, int]:
        """The faction's combat units and galleys in that place."""
        return only(self.factions[faction].at(place), self.catalogue.fighters)

    def enemies_at(self, place: str, faction: str) -> list[str]:
        return [key for key in self.factions[faction].enemies if self.army(key, place)]

    def is_enemy_city(self, place: str, faction: str) -> bool:
        territory = self.territories[place]
        return territory.kind == "city" and self.at_war(faction, territory.owner)

    def is_hostile(self, place: str, faction: str) -> bool:
        """Whether the faction's combat units would have to fight there."""
        return bool(self.enemies_at(place, faction)) or self.is_enemy_city(place, faction)

    def is_pinned(self, place: str, faction: str) -> bool:
        """Whether an enemy has landed or arrived there this turn, so that the faction's army must stay."""
        arrivals = (troop for key in self.factions[faction].enemies for troop in self.factions[key].troops)
        return any(
            troop.at == place and troop.trail and only(troop.units, self.catalogue.fighters)
            for troop in arrivals
        )

    def has_counter_order(self, place: str, faction: str) -> bool:
        orders = (order for each in self.factions.values() for order in each.counter_orders)
        return any((order.at, order.against) == (place, faction) for order in orders)

    def modifiers_on(
        self, faction: str | None, effect: Effect, place: str | None = None
    ) -> list[PlacedModifier]:
        """The faction's modifiers. With a place, also those of its troop there and of the territory."""
        return [
            modifier
            for modifier in self.modifiers.values()
            if modifier.effect == effect
            and modifier.at in (None, place)
            and (modifier.of or self.territories[modifier.at or ""].owner) == faction
        ]

    def sight_of(self, faction: str) -> Container[str]:
        """The places where the faction sees combat units and ships."""
        if self.settings.fog == "open":
            return self.territories
        side, catalogue = self.side_of(faction), self.catalogue
        posts = {key for key, land in self.territories.items() if land.owner in side and not land.is_water}
        for key in side:
            posts |= {
                at for at, there in self.factions[key].units.items() if without(there, catalogue.unseen)
            }
        # Not an ally's scouts: what they see would give them away.
        own = self.factions[faction].units if faction in self.factions else {}
        return posts.union(
            *map(self.around, posts), (at for at, there in own.items() if only(there, catalogue.scouts))
        )

    def witnesses(self, actor: str, *places: str) -> set[str] | None:
        """Who sees combat units or ships act on all of these places. None: everybody."""
        if self.settings.fog == "open":
            return None
        sights = {key: self.sight_of(key) for key in self.factions}
        return {actor, *(key for key, seen in sights.items() if all(place in seen for place in places))}

    def book(
        self,
        faction: str,
        cause: Cause,
        counts: Mapping[Any, int],
        at: str | None = None,
        other: str | None = None,
        amended: bool = False,
    ) -> None:
        """Moves the goods among `counts` in or out of the treasury, and writes the statement's line."""
        holder, catalogue, written = self.factions[faction], self.catalogue, {}
        for item, count in sorted(counts.items()):
            if item in catalogue.goods:
                stock = self.stock(faction, item)
                count = max(-stock, min(count, LARGEST_COUNT - stock))
                self.adjust(faction, item, count)
            if item in catalogue.luxuries and count > 0 and cause in _FROM_ABROAD:
                add(holder.imported, item, count)
            if count:
                written[item] = count
        if holder.ledger and (written or amended):
            holder.ledger.lines.append(Line(cause=cause, at=at, other=other, counts=written, amended=amended))

    def adjust(self, faction: str, resource: str, amount: int) -> None:
        super().adjust(faction, resource, amount)
        # Home-made luxuries leave first, since they are worth less.
        imported: dict[Any, int] = self.factions[faction].imported
        add(imported, resource, min(0, self.stock(faction, resource) - imported.get(resource, 0)))


def _named(key: object, raw: Any) -> Any:
    if raw is None or (isinstance(raw, dict) and raw.get("name") is None):
        return {**(raw or {}), "name": str(key)}
    return raw
