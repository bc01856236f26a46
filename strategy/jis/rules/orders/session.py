"""The ORGA opens a session, ends its phases, and keeps the order of play."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Annotated

from akeras.engine.dice import DiceGroup
from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.orders import OrgaOrder
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionKey, FactionSet, Widget
from akeras.engine.text import Text, listed, say
from akeras.engine.world import TurnNumber

from ..constants import PLAYED_PHASES, Phase
from ..labels import LABELS
from ..state import FactionList
from ..turns import arrive, begin_session, mark_played, next_phase, pass_turn, seat_last
from ..world import JisWorld
from .base import BATTLE_OPEN, NO_CAMP, NO_SESSION, NOT_FOR_NPCS, SessionOrder

TIE_DIE = 6
SESSION_OPEN = Refusal("session_open", say("A session is already open."))
PHASE_OVER = Refusal("phase_over", say("This phase is not the present one: {phase}."))
ALREADY_SEATED = Refusal("already_seated", say("{who} is already seated in this session."))
NO_TURN_TO_SKIP = Refusal(
    "no_turn_to_skip", say("Only a turn still to be played in this phase can be skipped.")
)
OTHER_PARTICIPANTS = Refusal(
    "other_participants", say("The new order must list exactly those who are seated.")
)


class OpenSession(OrgaOrder[JisWorld]):
    """Opens a session. The notoriety and bonus given here are applied before PI are handed out."""

    kind = "open_session"
    title = say("Open the session")

    absent: FactionSet = []
    notoriety: dict[FactionKey, Count] = {}
    bonus: dict[FactionKey, Count] = {}
    turn: TurnNumber | None = None  # its number; by default, the next

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if world.table.phase != "closed":
            yield SESSION_OPEN
        elif world.battles:
            yield BATTLE_OPEN

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        """Opens the session without rolling for ties, since a forecast's dice would tie for ever."""
        for key, faction in world.factions.items():
            faction.notoriety = self.notoriety.get(key, faction.notoriety)
            faction.bonus = self.bonus.get(key, faction.bonus)
        begin_session(world, self.turn or world.table.turn + 1, self.absent)

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        self.apply_in_forecast(world, context)
        context.tell(say("Session {turn} opens.", turn=world.table.turn), news=News(NewsKind.TURN))
        world.table.order = _ranked(
            world, {key: world.factions[key].standing for key in world.table.order}, context
        )
        if world.table.order:
            context.tell(say("Order of play: {names}.", names=world.who_all(world.table.order)))


def _ranked(world: JisWorld, scores: Mapping[str, int], context: OrderContext) -> list[str]:
    """Sorts by score, highest first. Each tied group rolls until it is settled."""
    order = []
    for _, group in groupby(sorted(scores, key=lambda key: (-scores[key], key)), key=scores.__getitem__):
        tied = list(group)
        order += tied if len(tied) == 1 else _ranked(world, _roll_off(world, tied, context), context)
    return order


def _roll_off(world: JisWorld, tied: Iterable[str], context: OrderContext) -> dict[str, int]:
    groups = {key: DiceGroup(say("Tie: {who}", who=world.who(key)), 1, TIE_DIE) for key in tied}
    dice = {key: die for key, [die] in zip(groups, context.dice.roll_groups(*groups.values()), strict=True)}
    context.tell(say("Tie: {names}.", names=listed(map(world.who, dice))), dice=list(dice.values()))
    return {key: die.face for key, die in dice.items()}


class NextPhase(SessionOrder):
    kind = "next_phase"
    title = say("Next phase")
    guards = ("phase",)

    phase: Phase | None = None  # the one to end

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if self.phase and self.phase != world.table.phase:
            yield PHASE_OVER(phase=LABELS[self.phase])

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        next_phase(world, context)


class SeatLatecomer(OrgaOrder[JisWorld]):
    kind = "seat"
    title = say("Seat a latecomer")

    faction: FactionKey

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        faction, who = world.factions[self.faction], world.who(self.faction)
        if world.table.phase == "closed":
            yield NO_SESSION
        elif faction.npc:
            yield NOT_FOR_NPCS
        elif not faction.camp and self.faction not in world.table.absent:
            yield NO_CAMP(who=who)
        elif self.faction in world.table.order:
            yield ALREADY_SEATED(who=who)

    def describe(self, world: JisWorld) -> Text:
        if not world.factions[self.faction].camp:
            return say("{who} arrives, with no camp yet.", who=world.who(self.faction))
        return say("{who} arrives, and plays last.", who=world.who(self.faction))

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        if world.factions[self.faction].camp:
            seat_last(world, self.faction)
        else:
            arrive(world, self.faction)
        context.tell(self.describe(world))


class Skip(SessionOrder):
    """Ends these participants' turns in this phase, whether or not they have come."""

    kind = "skip"
    title = say("Skip")
    guards = ("phase",)

    factions: FactionSet
    phase: Phase | None = None

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        table = world.table
        to_play = {table.active, *world.still_to_play()} if table.phase in PLAYED_PHASES else set()
        if self.phase and self.phase != table.phase:
            yield PHASE_OVER(phase=LABELS[self.phase])
        elif not self.factions or not to_play.issuperset(self.factions):
            yield NO_TURN_TO_SKIP

    def describe(self, world: JisWorld) -> Text:
        return say("Passing: {names}.", names=world.who_all(self.factions))

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        context.tell(self.describe(world))
        for key in self.factions:
            mark_played(world, key)
        if world.table.active in self.factions:
            pass_turn(world, context)


class SetOrder(SessionOrder):
    kind = "set_order"
    title = say("Change the order of play")

    factions: Annotated[FactionList, Widget("hidden")]

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if sorted(self.factions) != sorted(world.table.order):
            yield OTHER_PARTICIPANTS

    def describe(self, world: JisWorld) -> Text:
        return say("Order of play: {names}.", names=world.who_all(self.factions))

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        world.table.order = list(self.factions)
        context.tell(self.describe(world))
