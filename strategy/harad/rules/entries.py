"""The kinds of entry in Harad's catalogue, and the tags that the rules read."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, get_args
from zlib import crc32

from pydantic import Field, StrictBool, StrictInt

from akeras.engine.catalogue.entries import (
    MOST_IN_A_LIST,
    Amounts,
    Counted,
    Divisor,
    Entry,
    Figure,
    Frozen,
    Number,
    Suggested,
    Tags,
)
from akeras.engine.catalogue.modifiers import Bearer
from akeras.engine.schema import Colour, Key, Widget
from akeras.engine.text import Text, say
from akeras.icons import icon_for_word
from battles.empire.rules.public import Kind

from .constants import LONGEST_PATH
from .keys import GoodKey, TechnologyKey, UnitKey
from .modifiers import BorneModifier

# In a terrain's `closed_to` or `slows`, it stands for every unit.
EVERYONE = "everyone"

Look = Literal["plain", "forest", "desert", "mountain", "swamp", "hills", "jungle", "snow", "ash", "ruins"]
Role = Literal["combat", "scouting", "spying", "ship"]
Price = Amounts[GoodKey]
Requirements = Annotated[list[TechnologyKey], Field(max_length=MOST_IN_A_LIST)]
Steps = Annotated[StrictInt, Field(ge=0, le=LONGEST_PATH)]
Faces = Annotated[StrictInt, Field(ge=2, le=100)]
USUAL_ICONS = {
    "combat": (
        "broadsword", "battle-axe", "spears", "halberd", "round-shield", "barbute", "visored-helm",
        "flanged-mace", "crossed-axes", "spartan-helmet",
    ),
    "mounted": ("horse-head", "mounted-knight", "cavalry", "chess-knight", "horseshoe"),
    "ship": ("drakkar", "caravel", "trireme", "galleon", "sailboat"),
    "scouting": ("spyglass", "footsteps", "boot-prints"),
    "spying": ("hood", "cloak-dagger", "domino-mask"),
}  # fmt: skip


class Good(Counted, Bearer[BorneModifier]):
    default_icon = "gift"
    known_tags: ClassVar[Mapping[str, Text]] = {
        "luxury": say("A luxury: spies can steal it, and it is known whether it came from another nation."),
        "item": say("An item: it shows apart from goods, spies can steal it, and a battle names it."),
        "bullion": say("The setting “Crowns for 1 gold” applies to it."),
    }

    converts_to: Price = {}


class Unit(Counted, Bearer[BorneModifier]):
    default_icon = "light_infantry"
    known_tags: ClassVar[Mapping[str, Text]] = {
        "infantry": say("A terrain can slow it or be closed to it. The rulebook's forest slows it."),
        "mounted": say("A terrain can slow it or be closed to it. The rulebook's forest is closed to it."),
        "levy": say("A modifier can be aimed at it, as is the charge of the rulebook's heavy cavalry."),
        "skirmisher": say("A modifier can be aimed at it, as is the bonus of the rulebook's heavy infantry."),
        "scouting": say("It marches unseen, holds no ground, and springs surprises and ambushes."),
        "spying": say("It stays unseen, on any land, and carries out the spies' actions."),
        "ship": say("It is built on water, and never moves."),
        "warship": say("A ship that sails, fights and carries troops. The settings for galleys apply to it."),
        "trader": say("A ship that carries one trade by sea each turn."),
        "fishing": say("The setting “Food from a fishing boat” applies to it."),
    }

    cost: Price = {}
    upkeep: Price = {}
    pace: Steps = 1
    forced_pace: Steps = 0  # never less than `pace`
    power: Figure = 1
    rank: Annotated[StrictInt, Field(ge=-1_000_000, le=1_000_000)] | None = None
    upgrades_to: Annotated[list[UnitKey], Field(max_length=MOST_IN_A_LIST)] = []
    requires: Requirements = []
    yields: Price = {}  # each turn
    room: Figure = 0  # for passengers, on a warship
    never_caught: StrictBool = False
    on_board: Annotated[Key, Suggested(get_args(Kind))] | None = None

    @property
    def role(self) -> Role:
        if not {"ship", "warship", "trader"}.isdisjoint(self.tags):
            return "ship"
        return "spying" if "spying" in self.tags else "scouting" if "scouting" in self.tags else "combat"

    @property
    def usual_icon(self) -> str:
        """One for its name, or else one of its family's, so that an ORGA's units are told apart."""
        # French puts the noun first, and English last.
        nouns = self.name.get("fr", "").split()[:1] + self.name.get("en", "").split()[-1:]
        if self.role == "combat" and (named := next(filter(None, map(icon_for_word, nouns)), None)):
            return named
        family = USUAL_ICONS["mounted" if self.role == "combat" and "mounted" in self.tags else self.role]
        return family[crc32(self.key.encode()) % len(family)]

    def has_any(self, tags: list[str]) -> bool:
        return any(tag == EVERYONE or tag in self.tags for tag in tags)


class Terrain(Bearer[BorneModifier]):
    known_tags: ClassVar[Mapping[str, Text]] = {
        "arid": say("The setting for troops lost in a desert applies to it."),
    }

    look: Annotated[Look, Widget("look")] = "plain"
    colour: Colour | None = None  # by default, its look's
    closed_to: Tags = []
    slows: Tags = []
    lost_on: Annotated[StrictInt, Field(ge=0, le=100)] = 0

    @property
    def is_impassable(self) -> bool:
        """Closed to caravans too."""
        return EVERYONE in self.closed_to


class Technology(Bearer[BorneModifier]):
    default_icon = "research"

    cost: Price = {}
    requires: Requirements = []


class PricedOrder(Entry):
    cost: Price = {}


class Numbers(Frozen):
    money: Number[GoodKey]
    rations: Number[GoodKey]
    spoils_good: Number[GoodKey]
    stud_good: Number[GoodKey]
    stud_yield: Number[Figure]
    draught_yield: Number[Figure]
    lowest_tax: Number[Figure]
    usual_tax: Number[Figure]
    highest_tax: Number[Figure]
    territories_per_recruit: Number[Divisor]
    prisoners_per_ration: Number[Divisor]
    harvest_shares: Number[Divisor]
    pillage_shares: Number[Figure]
    scorch_shares: Number[Figure]
    burnt_divisor: Number[Divisor]
    slowed_pace: Number[Annotated[StrictInt, Field(ge=1, le=LONGEST_PATH)]]
    terrain_die: Number[Faces]
    battle_die: Number[Faces]
    ship_actions: Number[Divisor]
    theft_size: Number[Divisor]
