"""The JIS's part of the campaign file."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from akeras.engine import factions, world
from akeras.engine.catalogue.modifiers import Size
from akeras.engine.clock import Instant, Minutes
from akeras.engine.schema import (
    Count,
    Counts,
    FactionKey,
    FactionSet,
    Key,
    Keyed,
    Name,
    Record,
    Ref,
    Square,
)
from akeras.engine.story_state import MissionWithEffects
from akeras.engine.text import say
from akeras.engine.validation_errors import Invalid

from .constants import PATROL, Phase, Stance
from .entries import GoodKey, SpecialisationKey, TraitKey
from .modifiers import Modifier
from .story_entries import Effect, Sessions

NO_BEARER_NAMED = say("A modifier is on a faction, a square, or both.")


def _no_duplicates(items: list[str]) -> list[str]:
    if repeated := [item for item in items if items.count(item) > 1]:
        raise Invalid(say("“{key}” is listed twice.", key=repeated[0]))
    return items


FactionList = Annotated[list[FactionKey], Field(max_length=500), AfterValidator(_no_duplicates)]
Traits = Annotated[list[TraitKey], AfterValidator(lambda traits: sorted(set(traits)))]
Goods = Counts[GoodKey]
Mission = MissionWithEffects[Effect]
BattleStage = Literal["fighting", "choosing", "retreat", "pillage"]
Outcome = Literal["victory", "defeat", "retreat", "truce", "closed"]


class Settings(world.Settings):
    fog: Literal["open", "strict"]
    goods: Literal["ledger", "props"]
    bonus_die: Literal["highest", "best"]
    starting_patrols: Count
    approve_battle_orders: bool = False
    starting_stance: Stance = "patrols"
    secured_is_safe: bool = False
    show_ranking: bool = False

    implied = {"fog": "open", "goods": "ledger", "bonus_die": "highest", "starting_patrols": 0}


class Landmark(Record):
    name: Name


class Camp(Record):
    at: Square
    level: Count
    specialisations: Annotated[list[SpecialisationKey], AfterValidator(_no_duplicates)] = []

    implied = {"level": 3}


class Force(Record):
    patrols: Count = 0
    fortifications: Count = 0


class Report(Record):
    patrols: Count
    fortifications: Count
    turn: Count
    # Plain keys: a report outlives the force that it saw.
    forces: Keyed[Key, Force] = {}

    implied = {"patrols": 0, "fortifications": 0, "turn": 0}


class Pledge(Record):
    origin: Square = Field(alias="from")
    target: Square
    patrols: Count
    leader: FactionKey | None = None


class Faction(factions.Faction):
    group: Name | None = None  # the faction that it belongs to in the story
    notoriety: Count
    bonus: Count = 0
    influence: Count
    defence: Count = 0
    title: bool = True  # false: the ORGA withholds the title of renown
    levies: Count = 0
    camp: Camp | None = None
    treasury: Goods = {}
    units: Keyed[Square, Counts[Literal["patrol"]]] = {}
    traits: Traits = []
    shown: bool = False
    stance: Stance = "patrols"
    pledge: Pledge | None = None
    reports: Keyed[Square, Report] = {}
    alliance_offers: FactionSet = []  # to whom it has proposed one
    # The goods whose PI it has had this session, and no longer holds: passing one around gives no more.
    given_up: list[Annotated[Key, Ref(("goods",), or_removed=True)]] = []

    implied = {"notoriety": 0, "influence": 0}

    @property
    def standing(self) -> int:
        return self.notoriety + self.bonus

    @property
    def patrol_count(self) -> int:
        return sum(map(self.patrols_at, self.units))

    @property
    def hidden(self) -> bool:
        return self.npc and not self.shown

    @property
    def squares_held(self) -> list[str]:
        return [*self.units, *([self.camp.at] if self.camp and self.camp.level else [])]

    def patrols_at(self, square: str) -> int:
        return self.units.get(square, {}).get("patrol", 0)

    def add_patrols(self, square: str, count: int) -> None:
        self.add_units(square, PATROL, count)

    def march(self, origin: str, to: str, patrols: int) -> None:
        self.add_patrols(origin, -patrols)
        self.add_patrols(to, patrols)

    def camps_at(self, square: str) -> bool:
        return bool(self.camp and self.camp.at == square)

    def walls_at(self, square: str) -> int:
        return self.camp.level if self.camp and self.camp.at == square else 0

    def strength_at(self, square: str) -> int:
        return self.patrols_at(square) + self.walls_at(square)


class PlacedModifier(Modifier):
    """On a faction (`of`), on a square (`at`) for whoever fights or camps there, or on a faction there."""

    key: ClassVar[None] = None  # type: ignore[misc]  # a round names it by its key in `modifiers`
    turns: Sessions | None = None  # with the present one. None: until the ORGA ends it
    source: Key = "event"
    name: Name | None = None
    of: FactionKey | None = None
    at: Square | None = None
    public: bool = False


class Clocks(Record):
    """The session's countdown, and that of the turn being played."""

    session_minutes: Minutes = 60
    deadline: Instant | None = None
    seconds_left: Count | None = None
    turn_minutes: Minutes | None = None
    turn_deadline: Instant | None = None
    timed_turn: Name | None = None  # the turn for which `turn_deadline` was set


class Table(Record):
    turn: Count
    phase: Phase
    order: FactionList
    active: FactionKey | None = None
    acted: bool = False  # the active participant can no longer delay
    played: FactionList
    delayed: FactionList = []
    resuming: FactionList = []
    # Of the participants with no camp: who is not in the tent, and who came after the roll call.
    absent: FactionSet = []
    late: FactionSet = []
    clocks: Clocks | None = None

    implied = {"turn": 0, "phase": "closed", "order": [], "played": []}


class Roll(Record):
    """One side's dice in a round, best first."""

    faces: list[Count]
    scores: list[Size]  # penalties can take one below zero
    modifiers: list[Key] = []
    sizes: list[Size] = []  # of the modifiers, unless their names tell them
    losses: Count = 0


class LastRound(Record):
    attack: Roll
    defence: Roll
    # In a joint war, what each partner brought: after a retreat the survivors mingle with other patrols.
    engaged: Counts[Key] = {}


class Battle(Record):
    # Empty only in a view, when the viewer may not know that side.
    attacker: FactionKey = ""
    defender: FactionKey = ""
    partners: FactionList = []
    opponents: FactionSet = []  # every defender met so far
    front: FactionKey | None = None
    origin: Square | None = None
    stage: BattleStage = "fighting"
    rounds: Count = 0
    blooded: bool = False  # a round was fought against the present defenders
    truce: FactionSet = []  # who offers it
    spared: FactionSet = []  # out of the fight, by a truce or an alliance
    retreat_to: Square | None = None
    owed: Count = 0  # losses that the defender has yet to choose
    lost: Counts[FactionKey] = {}
    razed: Count = 0
    uneven: bool = False  # the contingents had different modifiers
    public: bool = False
    last: LastRound | None = None
    outcome: Outcome | None = None

    @property
    def attackers(self) -> list[str]:
        return [self.attacker, *self.partners]

    @property
    def parties(self) -> set[str]:
        return {*self.attackers, self.defender, *self.opponents} - {""}
