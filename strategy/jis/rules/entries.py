"""The kinds of entry in the JIS's catalogue."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field, StrictBool, StrictInt

from akeras.engine.catalogue.base import Catalogue
from akeras.engine.catalogue.entries import (
    MOST_IN_A_LIST,
    Amounts,
    Counted,
    Divisor,
    Entry,
    Figure,
    Frozen,
    Number,
    OnlyWith,
    Symbol,
)
from akeras.engine.catalogue.modifiers import Bearer
from akeras.engine.heraldry import Emblem
from akeras.engine.schema import Colour, Key, Ref, Widget
from akeras.engine.text import Series, Text, say

from .constants import INFLUENCE
from .modifiers import Modifier

ITEM = "item"
MOST_FACES = 100

GoodKey = Annotated[Key, Ref(("goods",))]
ResourceKey = Annotated[Key, Ref(("goods",), also=(INFLUENCE,))]
SpecialisationKey = Annotated[Key, Ref(("specialisations",))]
TraitKey = Annotated[Key, Ref(("traits",))]
GoodList = Annotated[
    list[GoodKey], Field(max_length=MOST_IN_A_LIST), AfterValidator(lambda keys: list(dict.fromkeys(keys)))
]
Look = Literal[
    "woods", "road", "river", "harbour", "village", "sea_or_peaks", "plain", "forest", "swamp", "hills",
    "mountains", "desert", "snow", "fields", "ruins", "graves", "lake",
]  # fmt: skip


class JisBearer(Bearer[Modifier]):
    def name_of(self, modifier: Modifier) -> str:
        """What a stored round calls it. A copy of an entry goes by its own key."""
        return modifier.key if modifier.key and not self.like else self.key

    def effects(self, catalogue: Catalogue) -> Iterator[Text | Series]:
        """What it does by itself, in a sentence for each thing."""
        return (modifier.sentence(catalogue) for modifier in self.modifiers)


class Holding(JisBearer):
    """What a faction can hold or be."""

    safe_probe: StrictBool = False

    def effects(self, catalogue: Catalogue) -> Iterator[Text | Series]:
        yield from super().effects(catalogue)
        if self.safe_probe:
            yield say("A probe never loses its patrol")


class Good(Counted, Holding):
    known_tags: ClassVar[Mapping[str, Text]] = {
        ITEM: say("An item: shown apart from goods, with what it does.")
    }

    @property
    def is_item(self) -> bool:
        return ITEM in self.tags

    @property
    def has_effects(self) -> bool:
        return bool(self.modifiers) or self.safe_probe


class Specialisation(Holding):
    default_icon = "camp"

    cost: Annotated[Amounts[ResourceKey], OnlyWith(("produce", "per_pip"))] = {INFLUENCE: 1}
    produce: Amounts[GoodKey] = {}
    # A use may roll this die instead, and gain `per_pip` for each pip above the first.
    die: Annotated[StrictInt, Field(ge=1, le=MOST_FACES), OnlyWith(("per_pip",))] = 6
    per_pip: Amounts[GoodKey] = {}

    def takings(self, face: int) -> dict[str, int]:
        return {good: count * (face - 1) for good, count in self.per_pip.items()}


class Trait(Holding):
    default_icon = "flag"

    emblem: Emblem | None = None  # of a new force that has it


class Terrain(JisBearer):
    """Its modifiers hold for whoever fights or camps on it."""

    default_icon = "map"

    symbol: Symbol
    look: Annotated[Look | None, Widget("look")] = None
    colour: Colour | None = None
    extra_cost: Figure = 0
    encounters: Annotated[list[Figure], Field(max_length=MOST_FACES)] | None = None
    camp_site: StrictBool = False
    harbour: StrictBool = False
    impassable: StrictBool = False


class OrderCost(Entry):
    cost: Amounts[ResourceKey] = {}


class Numbers(Frozen):
    title_notoriety: Number[Figure]
    first_camp_level: Number[Figure]
    levels_per_specialisation: Number[Divisor]
    materials: Number[GoodList]
    materials_per_level: Number[Figure]
    tax_good: Number[GoodKey]
    tax_per_level: Number[Figure]
    tax_increase: Number[Figure]
    diagonal_cost: Number[Figure]
    partner_cost: Number[Figure]
    attack_dice: Number[Annotated[StrictInt, Field(ge=1, le=4)]]
    defence_dice: Number[Annotated[StrictInt, Field(ge=1, le=2)]]
    wall_loot: Number[GoodList]
    loot_per_wall: Number[Figure]
    patrol_loot: Number[GoodList]
    loot_per_patrol: Number[Figure]
