"""The base classes of the JIS's orders, and their timing checks."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import ClassVar

from akeras.engine.order_context import OrderContext
from akeras.engine.orders import Order, OrgaOrder
from akeras.engine.refusals import Refusal
from akeras.engine.text import listed, say

from ..constants import CAMP_PHASES, SESSION, Phase
from ..labels import LABELS
from ..state import Camp
from ..turns import enter_phase, skip_to_next_session
from ..world import JisWorld

BATTLE_OPEN = Refusal("battle_open", say("The battle must end first."), timing=True)
NO_SESSION = Refusal("no_session", say("No session is open."))
WRONG_PHASE = Refusal(
    "wrong_phase", say("This belongs to another phase: {phases}."), waivable=True, timing=True
)
NOT_YOUR_TURN = Refusal("not_your_turn", say("It is not the turn of {who}."), waivable=True, timing=True)
TURN_OVER = Refusal("turn_over", say("{who} has finished this phase."), waivable=True, timing=True)
ABSENT = Refusal("absent", say("{who} is not seated in this session. The ORGA can seat a latecomer."))
NOT_FOR_NPCS = Refusal("not_for_npcs", say("An NPC has no turn and cannot do this."))
NO_CAMP = Refusal("no_camp", say("{who} has no camp yet."))


class JisOrder(Order[JisWorld]):
    """An order that can be given at any time, except by a side of an open battle."""

    def extra_cost(self, world: JisWorld) -> Mapping[str, int]:
        """What this order costs beyond the fixed part that the catalogue gives."""
        return {}

    def cost(self, world: JisWorld) -> Mapping[str, int]:
        total = Counter(world.catalogue.cost_of(self.kind)) + Counter(self.extra_cost(world))
        return world.catalogue.in_order(total)

    def price(self, world: JisWorld) -> Mapping[str, int]:
        return {} if world.factions[self.by].npc else self.cost(world)

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        if world.battle_of(self.by):
            yield BATTLE_OPEN


class PhaseOrder(JisOrder):
    """An order for certain phases. It waits for the next of them in this session, or between two sessions
    in the next."""

    phases: ClassVar[tuple[Phase, ...]]
    on_turn: ClassVar[bool] = False
    for_npcs: ClassVar[bool] = False

    def phases_in(self, world: JisWorld) -> Sequence[Phase]:
        return self.phases

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        table, who = world.table, world.who(self.by)
        if world.factions[self.by].npc:
            if not self.for_npcs:
                yield NOT_FOR_NPCS
            elif world.battles:
                yield BATTLE_OPEN
        elif table.phase == "closed":
            yield NO_SESSION
        elif self.by not in table.order:
            yield (NO_CAMP if self.by in world.present() else ABSENT)(who=who)
        elif world.battle_of(self.by) or (world.battles and self.on_turn):
            yield BATTLE_OPEN
        elif table.phase not in self.phases_in(world):
            yield WRONG_PHASE(phases=listed(LABELS[phase] for phase in self.phases_in(world)))
        elif self.on_turn and table.active != self.by:
            yield (TURN_OVER if self.by in table.played else NOT_YOUR_TURN)(who=who)

    def due(self, world: JisWorld, closed: Collection[int]) -> int | None:
        if world.factions[self.by].npc:
            return None
        over = set(closed) if self.on_turn else set()
        if self.on_turn and self.by in world.table.played:
            over.add(world.moment)
        moments = [world.planned_moment_of(phase) for phase in SESSION if phase in self.phases_in(world)]
        ahead = [moment for moment in moments if moment >= world.moment]
        # With none left, the last one gives the refusal that says why.
        return next((moment for moment in ahead if moment not in over), ahead[-1] if ahead else world.moment)

    def skip_ahead(self, world: JisWorld, due: int) -> None:
        table = world.table
        world.battles = {}
        if world.is_draft(due):
            skip_to_next_session(world)
        if due > world.moment:
            enter_phase(world, world.phase_at(due))
        if (
            self.on_turn
            and table.active != self.by
            and self.by in table.order
            and self.by not in table.played
        ):
            table.active, table.acted = self.by, False


class Action(PhaseOrder):
    """An order for the faction's turn. After it, the turn can no longer be delayed."""

    on_turn = True

    @abstractmethod
    def perform(self, world: JisWorld, context: OrderContext) -> None: ...

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        world.aftermath = {}
        if world.table.active == self.by:
            world.table.acted = True
        self.perform(world, context)


class CampAction(Action):
    phases = CAMP_PHASES

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        faction = world.factions[self.by]
        if not faction.camp and not faction.npc:
            yield NO_CAMP(who=world.who(self.by))
        else:
            yield from super().check_turn(world)

    def camp(self, world: JisWorld) -> Camp:
        """The faction's camp, or an empty one so that a refused order can be described and priced."""
        return world.factions[self.by].camp or Camp(at="A1", level=0)

    def tell_gain(self, world: JisWorld, context: OrderContext, gain: Mapping[str, int]) -> None:
        if gain:
            context.tell(say("Received: {goods}.", goods=world.amounts(gain)), [self.by])


class SessionOrder(OrgaOrder[JisWorld]):
    """An ORGA order that changes the order of play. It waits while a battle is open."""

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        if world.table.phase == "closed":
            yield NO_SESSION
        elif world.battles:
            yield BATTLE_OPEN
