"""Harad's modifiers: their effects and conditions, and how they read."""

from collections.abc import Iterator
from typing import Annotated, Any, cast

from pydantic import Field, StrictBool, StrictInt, model_validator

from akeras.engine.catalogue import modifiers
from akeras.engine.catalogue.base import Catalogue
from akeras.engine.catalogue.entries import Divisor, Entry
from akeras.engine.catalogue.modifiers import Size, signed
from akeras.engine.schema import Record
from akeras.engine.text import Series, Text, listed, say, say_count

from .constants import BorneEffect, Effect, Kind, Side
from .keys import GoodKey, TerrainKey, UnitOrTag
from .labels import LABELS

# Completes "against …".
TAG_NOUNS = {
    "everyone": say("every unit"),
    "infantry": say("infantry"),
    "mounted": say("mounted troops"),
    "levy": say("light foot"),
    "skirmisher": say("light horse"),
}
_EFFECTS = {
    "production": say("{size} to each good of a harvest"),
    "power": say("{size} power"),
    "pace": say("{size} pace"),
    "upkeep": say("{size} to the army's rations"),
    "income": say("{size} income each turn"),
    "recruits": say("{size} to the recruiting limit"),
    "prisoners": say("{size} to the prisoners held, each turn"),
}


def name_units(catalogue: Catalogue, key_or_tag: str) -> Text | str:
    unit = catalogue.section("units").get(key_or_tag)
    return unit.nouns if unit else TAG_NOUNS.get(key_or_tag, key_or_tag)


class When(modifiers.When):
    against: UnitOrTag | None = None
    side: Side | None = None
    terrain: TerrainKey | None = None
    kind: Kind | None = None
    imported: StrictBool | None = None

    def in_words(self, catalogue: Catalogue) -> Iterator[Text]:
        if self.against:
            yield say("against {foe}", foe=name_units(catalogue, self.against))
        if self.side:
            yield say("in attack") if self.side == "attacker" else say("in defence")
        if self.terrain:
            terrain = catalogue.find(self.terrain, ["terrains"])
            yield say("on “{terrain}”", terrain=terrain.title if terrain else self.terrain)
        if self.kind:
            yield say("in a territory of the kind “{kind}”", kind=LABELS[self.kind])
        if self.imported is not None:
            yield say("if one came from another nation") if self.imported else say("if none is imported")


class BorneModifier(modifiers.Modifier):
    """A modifier of a good, a unit, a terrain or a technology."""

    effect: BorneEffect
    when: When = When()
    good: GoodKey | None = None  # for production; by default each good that is yielded
    per: Divisor = 1  # on a unit: it counts for each full group of so many
    capped: StrictBool = False  # it counts no more often than there are enemy units that `against` names

    @classmethod
    def unused_fields(cls, section: str, effect: object) -> set[str]:
        in_battle = effect in ("power", "charge")
        somewhere = in_battle or effect in ("production", "pace") or section == "terrains"
        used = {
            "good": effect == "production",
            "per": section == "units",
            "capped": section == "units" and in_battle,
            "against": in_battle,
            "side": in_battle,
            "terrain": somewhere,
            "kind": somewhere,
            "imported": section == "goods",
        }
        return {name for name, is_used in used.items() if not is_used}

    def effect_in_words(self, catalogue: Catalogue) -> Text:
        if self.effect == "charge":
            return say_count(
                "a charge that destroys {n} unit before the battle",
                "a charge that destroys {n} units before the battle",
                self.size,
            )
        if self.effect == "production" and (good := catalogue.find(self.good or "")):
            return say("{amount} in each territory's harvest", amount=self._amount_of(good))
        if self.effect == "income" and (money := catalogue.find(cast(Any, catalogue).money)):
            return say("{amount} each turn", amount=self._amount_of(money))
        return _EFFECTS[self.effect](size=signed(self.size))

    def _amount_of(self, good: Entry) -> Series:
        return listed(["−" if self.size < 0 else "+", good.amount(abs(self.size))], "")

    def sentence(self, catalogue: Catalogue) -> Series:
        parts: list[object] = [super().sentence(catalogue)]
        if self.per > 1:
            parts.append(say("for each group of {count}", count=self.per))
        if self.capped:
            parts.append(say("at most once for each such enemy"))
        return listed(parts)


class Modifier(Record):
    """A modifier's effect, size and duration."""

    effect: Effect
    size: Size
    good: GoodKey | None = None  # for production; by default each good that is yielded
    turns: Annotated[StrictInt, Field(ge=1, le=1000)] | None = None  # None: lasting
    when: When = When()

    @model_validator(mode="before")
    @classmethod
    def _closed_needs_no_size(cls, raw: Any) -> Any:
        if isinstance(raw, dict) and raw.get("effect") == "closed" and raw.get("size") is None:
            return raw | {"size": 1}
        return raw
