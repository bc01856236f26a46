"""Harad's part of the campaign file, apart from the map.

A faction's `units` say what stands where. Marches, troops, ferries, galleys and agents only say more
about some of those units, and `cleanup.clean_up` trims them to fit.
"""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field, StrictInt

from akeras.engine import factions
from akeras.engine.clock import Instant
from akeras.engine.schema import (
    LARGEST_COUNT,
    Count,
    Counts,
    FactionKey,
    FactionSet,
    Key,
    Keyed,
    Name,
    Place,
    Record,
    Remark,
    Widget,
)
from akeras.engine.story_state import MissionWithEffects
from akeras.engine.text import say
from akeras.engine.validation_errors import Invalid

from .constants import LONGEST_PATH, Cause, ClosingCause, Deed, Opening, Phase, Route, Side, Source
from .keys import GoodKey, ItemKey, PastGoodKey, PastItemKey, PastUnitKey, UnitKey, WareKey
from .modifiers import Modifier
from .story_entries import Effect


def _check_time_of_day(text: str) -> str:
    if not re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9]", text):
        raise Invalid(say("A time of day is expected, such as 14:30."))
    return text


TimeOfDay = Annotated[str, AfterValidator(_check_time_of_day)]
Signed = Annotated[StrictInt, Field(ge=-LARGEST_COUNT, le=LARGEST_COUNT)]
Goods = Annotated[Counts[GoodKey], Widget("goods")]
Wares = Annotated[Counts[WareKey], Widget("goods")]
Units = Annotated[Counts[UnitKey], Widget("units")]
Path = Annotated[list[Place], Field(max_length=LONGEST_PATH)]
Mission = MissionWithEffects[Effect]
Treaty = Literal["allied", "neutral"]


class March(Record):
    """An approved march, which is played when planning closes."""

    origin: Place = Field(alias="from")
    path: Path = []
    units: Units
    scorch: Place | None = None
    then: Literal["pillage", "annex", "waylay"] | None = None
    rank: Count = 0  # among every faction's, in the order approved

    @property
    def end(self) -> str:
        return self.path[-1] if self.path else self.origin


class Troop(Record):
    """Units that have marched, landed or fled this turn."""

    at: Place
    units: Units
    trail: Path = []  # the territories left, in order
    arrived: Count = 0  # the later, the higher; 0 when it has not moved
    rank: Count = 0
    forced: bool = False
    landed: bool = False  # came by galley, and has played no march


class Ferry(Record):
    """Units that stopped at a river, and may cross it in that turn."""

    at: Place
    to: Place
    units: Units
    turn: Count


class Galley(Record):
    at: Place
    spent: Count = 0
    aboard: Units = {}
    unit: UnitKey | None = None  # only where the faction has warships of several kinds


class Agent(Record):
    """A spy network that has acted this turn."""

    at: Place
    spent: Count = 0


class CounterOrder(Record):
    at: Place
    against: FactionKey


class Line(Record):
    model_config = ConfigDict(frozen=True)  # so that copies of a world share it

    cause: Cause
    at: Place | None = None
    other: FactionKey | None = None
    counts: Keyed[PastItemKey, Signed] = {}
    amended: bool = False


class Statement(Record):
    """A turn's accounts: the opening treasury and the lines add up to the closing one."""

    turn: Count
    opening: Counts[PastGoodKey] = {}
    lines: list[Line] = []
    closing: Counts[PastGoodKey] = {}


class Faction(factions.Faction):
    enemies: FactionSet = []
    seafaring: bool = False
    tax_rate: Count | None = None  # None only in a rival's view
    tax_was: Count | None = None  # until the ORGA has decided what the change brings
    wealth: Count = 0
    treasury: Goods = {}
    imported: Counts[GoodKey] = {}  # the part of the treasury that came from other factions
    units: Keyed[Place, Units] = {}
    prisoners: Counts[FactionKey] = {}
    technologies: list[Name] = []  # keys of the catalogue, and free subjects
    subjects: list[Name] = []  # those of its technologies that are free subjects, however they are spelt
    proposals: Keyed[FactionKey, Treaty] = {}
    passage: FactionSet = []  # who may sail through its cities
    toll: Count | None = None  # None: the campaign's usual one
    toll_free: FactionSet = []  # whose caravans pay none
    recruited: Count = 0
    shipments: list[FactionSet] = []  # the parties of each exchange that its ships carried this turn
    marches: Keyed[Key, March] = {}
    troops: list[Troop] = []
    ferries: list[Ferry] = []
    galleys: list[Galley] = []
    agents: list[Agent] = []
    counter_orders: list[CounterOrder] = []
    ledger: Statement | None = None
    statement: Statement | None = None  # last turn's

    def at(self, place: str) -> dict[str, int]:
        return self.units.get(place, {})

    def count(self, *kinds: str) -> int:
        return sum(there.get(unit, 0) for there in self.units.values() for unit in kinds)

    def place(self, at: str, units: dict[str, int]) -> None:
        for unit, count in units.items():
            self.add_units(at, unit, count)

    def remove(self, at: str, units: dict[str, int]) -> None:
        for unit, count in list(units.items()):
            self.add_units(at, unit, -count)


class Escort(Record):
    at: Place
    units: Units


class Caravan(Record):
    sender: FactionKey = Field(alias="from")
    to: FactionKey
    route: Route
    give: Wares = {}
    get: Wares = {}
    escort: Escort | None = None

    @property
    def parties(self) -> list[str]:
        return [self.sender, self.to]


class Offer(Caravan):
    carrier: FactionKey | None = None
    carried: bool = False  # the carrier has consented
    cost: Count = 0
    tolls: Counts[FactionKey] = {}
    rank: Count = 0  # among those between the same two


class Claim(Record):
    at: Place
    by: FactionKey
    deed: Deed
    # For a troop that waylays: its units, and the caravans whose fate is settled.
    units: Units = {}
    met: list[Key] = []


class Assault(Record):
    """An attack on galleys, which becomes a battle when planning closes."""

    at: Place
    by: FactionKey
    against: FactionKey
    bank: Place | None = None


class PlacedModifier(Modifier):
    """On a faction (`of`), on a territory (`at`), or on a troop (both), which it then follows."""

    source: Source
    name: Name | None = None
    of: FactionKey | None = None
    at: Place | None = None


class Headcount(Record):
    """How many people are present to play a battle."""

    attacker: Count = 0
    defender: Count = 0
    npcs: Count = 0


class BattleResult(Record):
    winner: FactionKey
    losses: Keyed[FactionKey, Units] = {}
    faces: list[Count] = []
    # When it comes from the field: who sent it, and the fighters that they counted.
    referee: Name | None = None
    fielded: Counts[Side] = {}
    fallen: Counts[Side] = {}


class Schedule(Record):
    """When and where the players meet. The time is that of their watches, in no zone."""

    time: TimeOfDay | None = None
    minutes: Annotated[StrictInt, Field(ge=1, le=600)] = 20
    meeting_place: Name | None = None
    briefing: Remark = ""


class Battle(Record):
    attacker: FactionKey
    defender: FactionKey
    allies: Keyed[FactionKey, Side] = {}
    opening: Opening | None = None  # None only until the file is normalised
    power: Keyed[Side, Count] = {}
    breakdown: Keyed[Side, Keyed[Key, Signed]] = {}
    bank: Place | None = None  # where the attacker of a galley stands
    other_banks: Keyed[FactionKey, list[Place]] = {}  # of the troops that joined in afterwards
    charged: Counts[Side] = {}  # units that each side lost to the charge
    schedule: Schedule | None = None
    called: bool = False
    reminders: Count = 0  # the calls after the first
    coming: Keyed[FactionKey, Count] = {}  # each nation's answer to the call
    muster: Headcount | None = None
    proposal: BattleResult | None = None

    def side(self, side: Side) -> list[str]:
        """The factions of one side, its leader first."""
        leader = self.attacker if side == "attacker" else self.defender
        return [leader, *sorted(key for key, joined in self.allies.items() if joined == side)]

    def banks_of(self, faction: str) -> list[str]:
        first = [self.bank] if self.bank and faction == self.attacker else []
        return list(dict.fromkeys([*first, *self.other_banks.get(faction, [])]))

    def side_of(self, faction: str) -> Side:
        return "attacker" if faction in self.side("attacker") else "defender"

    @property
    def parties(self) -> list[str]:
        return [*self.side("attacker"), *self.side("defender")]


class Outcome(Record):
    """A battle that was fought."""

    at: Place
    turn: Count
    winners: list[FactionKey]
    losers: list[FactionKey]
    losses: Keyed[FactionKey, Counts[PastUnitKey]] = {}


class Amendment(Record):
    """The ORGA's figures for one line of the end of the turn."""

    faction: FactionKey
    cause: ClosingCause
    at: Place | None = None
    other: FactionKey | None = None
    counts: Counts[ItemKey] = {}

    @property
    def line(self) -> tuple[str, str, str | None, str | None]:
        return self.faction, self.cause, self.at, self.other


class Table(Record):
    turn: Count
    phase: Phase
    finished: FactionSet = []
    # The clock runs while there is a deadline, and is paused while there are seconds left.
    deadline: Instant | None = None
    seconds_left: Count | None = None

    implied = {"turn": 1, "phase": "planning"}


def other_side(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"
