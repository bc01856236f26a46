"""The sections of Harad's catalogue, and the groups of entries that the rules ask for."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar, cast

from akeras.engine.catalogue.base import Address, Catalogue, Section
from akeras.engine.catalogue.entries import Entry
from akeras.engine.catalogue.house_rules import FIRST_EDITION, Edition
from akeras.engine.catalogue.modifiers import Bearer
from akeras.engine.catalogue.story_entries import ACTIONS, EVENTS, SCORE, check_story, story_warnings
from akeras.engine.schema import Key, Ref
from akeras.engine.text import Text, say

from . import catalogue_checks
from .counts import summed, times
from .entries import Good, Numbers, PricedOrder, Role, Technology, Terrain, Unit
from .modifiers import BorneModifier
from .settings import Settings
from .story_entries import Action, Event, ScoreRule

E = TypeVar("E", bound=Entry)
Keys = tuple[str, ...]
# The settings that speak of a figure of the catalogue.
_OVERRIDES = ("crowns_per_gold", "food_per_boat", "galley_power", "galley_room", "lost_on", "pikes")
_chosen = itemgetter(*_OVERRIDES)
_MOST_VARIANTS = 32


class HaradCatalogue(Catalogue):
    goods: Annotated[dict[Key, Good], Section(say("Goods"), unique=True)]
    units: Annotated[dict[Key, Unit], Section(say("Units"), unique=True)]
    terrains: Annotated[dict[Key, Terrain], Section(say("Terrains"))]
    technologies: Annotated[dict[Key, Technology], Section(say("Technologies"), unique=True)]
    actions: Annotated[dict[Key, Action], ACTIONS]
    events: Annotated[dict[Key, Event], EVENTS]
    score: Annotated[dict[Key, ScoreRule], SCORE]
    orders: Annotated[dict[Key, PricedOrder], Section(say("Orders"), closed=True)]
    numbers: Annotated[Numbers, Section(say("Figures"), closed=True)]

    def accepts(self, ref: Ref, key: str) -> bool:
        # The rulebook's modifiers must outlive the last unit with the tag that they are against.
        return super().accepts(ref, key) or (ref.or_tag and key in Unit.known_tags)

    def check(self) -> None:
        catalogue_checks.check(self, self.numbers, self.terrains)
        check_story(self)

    def warnings(self) -> Iterator[tuple[Address, Text]]:
        yield from catalogue_checks.warnings(self)
        yield from story_warnings(self)

    @cached_property
    def money(self) -> str:
        """The good of taxes, tolls, income and the ORGA's prices."""
        return self.numbers.money.value

    @cached_property
    def rations(self) -> str:
        """The good that prisoners eat, and that a modifier of upkeep counts."""
        return self.numbers.rations.value

    @cached_property
    def luxuries(self) -> Keys:
        return _tagged(self.goods, "luxury")

    @cached_property
    def items(self) -> Keys:
        return _tagged(self.goods, "item")

    @cached_property
    def rare_goods(self) -> Keys:
        """Luxuries and items: what spies can steal, and forms fold away."""
        return tuple(key for key in self.goods if key in self.luxuries or key in self.items)

    @cached_property
    def by_rank(self) -> Keys:
        """Every unit, from the first to be lost to the last. The groups below keep this order."""
        ranked = sorted(self.units.values(), key=lambda unit: (unit.rank is None, unit.rank or 0, unit.key))
        return tuple(unit.key for unit in ranked)

    def _with_role(self, role: Role, tag: str = "") -> Keys:
        units = (self.units[key] for key in self.by_rank)
        return tuple(unit.key for unit in units if unit.role == role and (not tag or tag in unit.tags))

    @cached_property
    def combat_units(self) -> Keys:
        return self._with_role("combat")

    @cached_property
    def scouts(self) -> Keys:
        return self._with_role("scouting")

    @cached_property
    def spies(self) -> Keys:
        return self._with_role("spying")

    @cached_property
    def ships(self) -> Keys:
        return self._with_role("ship")

    @cached_property
    def warships(self) -> Keys:
        return self._with_role("ship", "warship")

    @cached_property
    def traders(self) -> Keys:
        return self._with_role("ship", "trader")

    @cached_property
    def marchers(self) -> Keys:
        return self.combat_units + self.scouts

    @cached_property
    def fighters(self) -> Keys:
        return tuple(key for key in self.by_rank if key in self.combat_units or key in self.warships)

    @cached_property
    def engaged(self) -> Keys:
        """The units that take part in a battle."""
        return self.fighters + self.scouts

    @cached_property
    def unseen(self) -> Keys:
        return self.scouts + self.spies

    def upgrades_of(self, unit: str) -> list[str]:
        better = self.units[unit].upgrades_to if unit in self.marchers else []
        return [to for to in dict.fromkeys(better) if to in self.marchers and to != unit]

    def upkeep_of(self, units: Mapping[str, int]) -> dict[str, int]:
        return summed(times(self.units[unit].upkeep, count) for unit, count in units.items())

    def chance_lost(self, terrain: str) -> float:
        return min(1.0, self.terrains[terrain].lost_on / self.numbers.terrain_die.value)

    @cached_property
    def bearers(self) -> Mapping[tuple[str, str], list[Bearer[BorneModifier]]]:
        """For a section and an effect, the entries that have such a modifier. Most pairs have none."""
        found: dict[tuple[str, str], list[Bearer[BorneModifier]]] = {}
        for name, entry in self.entries():
            if isinstance(entry, Bearer):
                for effect in {modifier.effect for modifier in entry.modifiers}:
                    found.setdefault((name, effect), []).append(entry)
        return found

    @cached_property
    def effects(self) -> frozenset[str]:
        return frozenset(effect for _, effect in self.bearers)

    @cached_property
    def impassable(self) -> frozenset[str]:
        return frozenset(key for key, terrain in self.terrains.items() if terrain.is_impassable)

    def under(self, settings: Settings) -> Self:
        """With the figures of the settings that differ from the game's own."""
        chosen = _chosen(settings.__dict__)
        if chosen == _USUAL:
            return self
        if chosen not in self._variants:
            if len(self._variants) >= _MOST_VARIANTS:
                self._variants.clear()
            pairs = zip(_OVERRIDES, chosen, _USUAL, strict=True)
            self._variants[chosen] = self._overridden({name: new for name, new, old in pairs if new != old})
        return self._variants[chosen]

    @cached_property
    def _variants(self) -> dict[tuple[Any, ...], Self]:
        return {}

    def idle_settings(self) -> list[str]:
        subjects = {
            "crowns_per_gold": _tagged(self.goods, "bullion"),
            "food_per_boat": _tagged(self.units, "fishing"),
            "galley_power": self.warships,
            "galley_room": self.warships,
            "ship_actions": self.warships,
            **dict.fromkeys(
                ("spy_actions", "spy_price", "theft_size", "harm_size", "harm_turns"), self.spies
            ),
            "lost_on": _tagged(self.terrains, "arid"),
            "pikes": any(each.key == "pikes" for unit in self.units.values() for each in unit.modifiers),
        }
        return [name for name, entries in subjects.items() if not entries]

    def idle_orders(self) -> list[str]:
        needs = {"carry": self.traders, "spy": self.spies}
        needs |= dict.fromkeys(("voyage", "attack_at_sea", "embark", "disembark", "transship"), self.warships)
        return [kind for kind, units in needs.items() if not units]

    def _overridden(self, changed: Mapping[str, Any]) -> Self:
        goods, units, terrains = dict(self.goods), dict(self.units), dict(self.terrains)

        def put(section: dict[str, E], key: str, **fields: Any) -> None:
            section[key] = section[key].model_copy(update=fields)

        for key in _tagged(goods, "bullion") if "crowns_per_gold" in changed else ():
            put(goods, key, converts_to=goods[key].converts_to | {self.money: changed["crowns_per_gold"]})
        for key in _tagged(units, "fishing") if "food_per_boat" in changed else ():
            put(units, key, yields=units[key].yields | {self.rations: changed["food_per_boat"]})
        for key in self.warships:
            put(units, key, power=changed.get("galley_power", units[key].power))
            put(units, key, room=changed.get("galley_room", units[key].room))
        for key in _tagged(terrains, "arid") if "lost_on" in changed else ():
            put(terrains, key, lost_on=changed["lost_on"])
        for key in units if "pikes" in changed else ():
            put(units, key, modifiers=[_uncapped(modifier) for modifier in units[key].modifiers])
        sections: dict[str, Any] = {name: getattr(self, name) for name in self.sections()}
        sections.update(goods=goods, units=units, terrains=terrains)
        variant = cast(Self, self.model_construct(**sections))
        variant._removed, variant._emptied = self._removed, self._emptied
        return variant


def _tagged(entries: Mapping[str, Entry], tag: str) -> Keys:
    return tuple(key for key, entry in entries.items() if tag in entry.tags)


def _uncapped(modifier: BorneModifier) -> BorneModifier:
    return modifier.model_copy(update={"capped": False}) if modifier.key == "pikes" else modifier


_USUAL = tuple(Settings.model_fields[name].default for name in _OVERRIDES)
EDITIONS = {FIRST_EDITION: Edition(HaradCatalogue, Path(__file__).parent.parent / "catalogue.yaml")}
