"""The sections of the JIS's catalogue, and what it refuses or doubts."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated

from akeras.engine.catalogue.base import Address, Catalogue, Section
from akeras.engine.catalogue.house_rules import FIRST_EDITION, Edition
from akeras.engine.catalogue.overlay import KEY_RESERVED
from akeras.engine.catalogue.story_entries import ACTIONS, EVENTS, SCORE, check_story, story_warnings
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key
from akeras.engine.text import Text, say

from .constants import INFLUENCE, PIECES
from .entries import Good, Holding, JisBearer, Numbers, OrderCost, Specialisation, Terrain, Trait
from .modifiers import DIE_EFFECTS, MOST_ON_DICE, Modifier
from .story_entries import Action, Event, ScoreRule


class JisCatalogue(Catalogue):
    goods: Annotated[dict[Key, Good], Section(say("Goods"), unique=True)]
    specialisations: Annotated[dict[Key, Specialisation], Section(say("Specialisations"), unique=True)]
    terrains: Annotated[dict[Key, Terrain], Section(say("Terrains"))]
    traits: Annotated[dict[Key, Trait], Section(say("Traits"), unique=True)]
    actions: Annotated[dict[Key, Action], ACTIONS]
    events: Annotated[dict[Key, Event], EVENTS]
    score: Annotated[dict[Key, ScoreRule], SCORE]
    orders: Annotated[dict[Key, OrderCost], Section(say("Costs of orders"), closed=True)]
    numbers: Annotated[Numbers, Section(say("Other figures"), closed=True)]

    @cached_property
    def by_symbol(self) -> Mapping[str, Terrain]:
        return {terrain.symbol: terrain for terrain in self.terrains.values()}

    @cached_property
    def holdings(self) -> Mapping[str, Holding]:
        return {**self.goods, **self.specialisations, **self.traits}

    @cached_property
    def offered_specialisations(self) -> list[str]:
        """Those that a player may choose. Only the ORGA gives a hidden one."""
        return [key for key, entry in self.specialisations.items() if not entry.hidden]

    @cached_property
    def die_bearers(self) -> Mapping[str, JisBearer]:
        """By the names of their modifiers in a stored round."""
        return {entry.name_of(modifier): entry for entry, modifier in self._die_modifiers()}

    @cached_property
    def die_sizes(self) -> Mapping[str, int]:
        """The size of each name in a stored round that stands for one size only."""
        sizes: dict[str, set[int]] = {}
        for entry, modifier in self._die_modifiers():
            sizes.setdefault(entry.name_of(modifier), set()).add(modifier.size)
        return {name: found.pop() for name, found in sizes.items() if len(found) == 1}

    def _die_modifiers(self) -> Iterator[tuple[JisBearer, Modifier]]:
        bearers: list[JisBearer] = [*self.terrains.values(), *self.holdings.values()]
        return ((entry, each) for entry in bearers for each in entry.modifiers if each.effect in DIE_EFFECTS)

    def check(self) -> None:
        for name, entry in self.entries():
            if entry.key in PIECES and self.sections()[name].unique:
                raise Malformed(KEY_RESERVED(key=entry.key), f"{name}.{entry.key}")
        if not self.offered_specialisations:
            raise Malformed(say("A new camp needs one specialisation that is not hidden."), "specialisations")
        if all(terrain.impassable for terrain in self.terrains.values()):
            raise Malformed(say("The map needs one terrain that can be entered."), "terrains")
        self._check_encounters()
        check_story(self)

    def _check_encounters(self) -> None:
        for key, terrain in self.terrains.items():
            # An empty list takes away the die of the entry that this one changes or copies.
            inherits = terrain.like or key in EDITIONS[FIRST_EDITION].document["terrains"]
            if terrain.encounters == [] and not inherits:
                problem = say("This die has no faces. For a terrain with no encounter, leave it out.")
                raise Malformed(problem, f"terrains.{key}.encounters")

    def warnings(self) -> Iterator[tuple[Address, Text]]:
        yield from self._supply_warnings()
        yield from story_warnings(self)
        if not self.cost_of("train"):
            yield ("orders", "train"), say("A patrol costs nothing.")
        if not self.cost_of("tax") and not self.numbers.tax_increase.value:
            yield ("orders", "tax"), say("Taxes cost nothing, so they can be levied without end.")
        for key, entry in self.specialisations.items():
            if not (entry.produce or entry.per_pip or any(entry.effects(self)) or entry.description):
                yield ("specialisations", key), say("It produces nothing and gives no bonus.")
        for name, each in self.entries():
            for modifier in each.modifiers if isinstance(each, JisBearer) else ():
                if not modifier.can_apply:
                    sentence = say("This can never apply: {modifier}.", modifier=modifier.sentence(self))
                    yield (name, each.key), sentence
                elif modifier.effect in DIE_EFFECTS and abs(modifier.size) > MOST_ON_DICE:
                    yield (
                        (name, each.key),
                        say("A side counts at most ±{most} on its dice.", most=MOST_ON_DICE),
                    )

    def _supply_warnings(self) -> Iterator[tuple[Address, Text]]:
        numbers = self.numbers
        yielded = {numbers.tax_good.value, *numbers.wall_loot.value, *numbers.patrol_loot.value}
        for entry in self.specialisations.values():
            yielded |= {*entry.produce, *entry.per_pip}
        with_effects: list[Action | Event] = [*self.actions.values(), *self.events.values()]
        for effect in (effect for each in with_effects for _, effect in each.every_effect()):
            yielded |= {good for good, count in (effect.goods or {}).items() if count > 0}
        for key, good in self.goods.items():
            if key not in yielded and not good.is_item:
                yield ("goods", key), say("Nothing yields this good: only the ORGA can give it.")
        for key in self._endless_uses():
            yield ("specialisations", key), say("With no PI spent, its uses make something from nothing.")

    def _endless_uses(self) -> list[str]:
        """The specialisations that cost no PI and, alone or in a circle, give back more than they take."""
        fee = self.cost_of("use")
        trades: list[tuple[str, dict[str, int], str, float]] = []
        for key, entry in self.specialisations.items():
            cost = {each: entry.cost.get(each, 0) + fee.get(each, 0) for each in {*entry.cost, *fee}}
            mean = {good: count / 2 for good, count in entry.takings(entry.die).items()}
            if INFLUENCE not in cost:
                trades += [(key, cost, good, n) for good, n in [*entry.produce.items(), *mean.items()] if n]
        # Each good is repriced at its cheapest recipe. Only in a gainful circle do prices keep falling.
        price = dict.fromkeys(self.goods, 1.0)
        falling: list[str] = []
        for _ in range(len(trades) + 1):
            falling = []
            for key, cost, good, count in trades:
                made_at = sum(price[each] * n for each, n in cost.items()) / count
                if not made_at or made_at < price[good] * (1 - 1e-9):
                    price[good] = made_at
                    falling.append(key)
            if not falling:
                break
        return sorted(set(falling))


EDITIONS = {FIRST_EDITION: Edition(JisCatalogue, Path(__file__).parent.parent / "catalogue.yaml")}
