"""The battle's status: what it waits for, and what the viewer can do."""

from collections.abc import Iterator
from functools import cached_property

from akeras.engine.text import Text, say
from akeras.table.ui.offers import Offer
from akeras.table.ui.queue import QueueRow, rows_of
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.combat import odds_of, volley_of
from ..rules.orders import Activate, Advance, Concede, Defend, EmpireOrder, EndTurn, Ready, WakeComputer
from ..rules.orders.base import in_command
from ..rules.state import Side, Table
from ..rules.turns import ARMY_BREAKS, GIVES_UP, NIGHT_FALLS, broken_side, is_last_turn
from ..rules.volleys import Harm
from ..rules.world import EDGES, EmpireWorld
from .cards import Card, Hand
from .ground import Ground
from .previews import BOOSTS, RollPreview, roll_previews

WAITING_MESSAGES = {
    "deployment": say("{who} is deploying"),
    "defence": say("{who} chooses a defence"),
    "example": say("{who} may have a general soften the roll"),
    "retreat": say("{who} chooses where to retreat"),
}
WITH_THE_ORGA = say("The ORGA has your orders.")
# These are played from an attack's own panel, where their effect on the odds shows.
WITH_AN_ATTACK = ("grenadiers", "carabiniers", "charge", *BOOSTS)


def acting_side(viewer_context: ViewerContext[EmpireWorld]) -> str:
    """The side that the viewer plays. The tablet and the ORGA play the one that the game waits for."""
    world, viewer = viewer_context.world, viewer_context.viewer
    if viewer.faction or viewer_context.page_name == "screen":
        return viewer.faction
    # A side whose plan closes its turn has nothing more to do.
    done = {key for key, plan in viewer_context.plans.items() if any(each.order.closes_turn for each in plan)}
    humans = [key for key in world.queue_order() if not world.factions[key].computer]
    deploying = [key for key in humans if key not in done] if world.table.phase == "deployment" else []
    return next(iter(deploying or humans), "")


def _command_hint(hand: Hand) -> Text:
    world = hand.world
    if world.table.activation_left:
        return say("Move, then make the turn's own activation.")
    if world.table.phase != "command":
        return say("Move, then activate a second group.") if hand.moves else say("Activate a second group.")
    if marching := [unit.at for unit in world.field.of(hand.by) if "hastened" in unit.status]:
        return say("Tap the units to activate, {place} among them.", place=marching[0])
    return say("Tap the units to activate.")


class BattleStatus:
    def __init__(self, viewer_context: ViewerContext[EmpireWorld]) -> None:
        self.viewer_context = viewer_context
        self.world = viewer_context.world
        self.table = viewer_context.world.table
        self.by = acting_side(viewer_context)
        self.hand = Hand(viewer_context, self.by) if self.by else None
        own = self.world.factions.get(viewer_context.viewer.faction)
        self.ground = Ground.of(self.world, flipped=own is not None and own.edge == "north")

    @property
    def side(self) -> Side | None:
        return self.world.factions.get(self.by)

    @property
    def enemy(self) -> Side | None:
        return self.world.factions.get(self.world.enemy_of(self.by))

    @property
    def is_up(self) -> bool:
        return self.world.is_up(self.by)

    @property
    def highlighted_side(self) -> Side | None:
        awaited = self.world.awaited()
        return self.world.factions.get(awaited[0] if len(awaited) == 1 else self.table.winner or "")

    @property
    def is_awaited(self) -> bool:
        """Whether the game waits for this seat, and not for the ORGA to approve its orders."""
        if not (self.hand and self.viewer_context.viewer.faction and self.is_up):
            return False
        return bool(self.hand.world.table.combat if self.table.combat else self.ready or self.end_turn)

    @property
    def waits_for_queue(self) -> bool:
        """Whether the side has orders in the queue, so that the console must not play for it."""
        return self.viewer_context.viewer.is_orga and not all(row.later for row in self._rows)

    @property
    def planned_table(self) -> Table:
        """The turn's state after the player's planned orders."""
        planning = self.is_up and self.latest_row and self.end_turn and not self.table.combat
        return self.hand.world.table if self.hand and planning else self.table

    @property
    def lacks_army(self) -> bool:
        fielded = [side for side in self.world.factions.values() if side.units or side.losses]
        return len(fielded) < len(EDGES)

    @property
    def ending(self) -> Text | None:
        """How the battle was decided."""
        world, table = self.world, self.table
        if table.phase != "over":
            return None
        if broken := broken_side(world):
            return ARMY_BREAKS(who=world.who(broken))
        if table.winner and not is_last_turn(world):
            return GIVES_UP(who=world.who(world.enemy_of(table.winner)))
        return NIGHT_FALLS

    @property
    def against_the_computer(self) -> bool:
        return any(side.computer for side in self.world.factions.values())

    @property
    def headline(self) -> Text:
        world, table = self.world, self.table
        if table.phase == "over":
            return say("Victory for {who}", who=world.who(table.winner)) if table.winner else say("A draw")
        if not (awaited := world.awaited()):
            return say("A battle needs two sides.")
        if len(awaited) > 1:
            return say("The armies are deploying")
        wait = WAITING_MESSAGES.get(
            table.combat.stage if table.combat else table.phase, say("{who} is playing")
        )
        return wait(who=world.who(awaited[0]))

    @property
    def hint(self) -> Text | None:
        if not self.hand or self.table.phase == "over" or self.wake:
            return None
        hand, ahead = self.hand, self.hand.world
        if self.table.combat and not self.is_up:
            return say("Waiting for the answer.")
        if self.table.combat and not ahead.table.combat:
            return WITH_THE_ORGA
        if self.table.combat and self.table.combat.stage == "example":
            return say("A general can turn one die into a miss.")
        if self.table.phase == "deployment" and self.ready:
            return say("Tap a unit to place it elsewhere.")
        if not self.end_turn:
            if self.latest_row:
                return WITH_THE_ORGA
            return None if self.is_up else self.headline
        if not self.is_up:
            return say("You can already plan your turn: tap your units.")
        if in_command(ahead):
            return _command_hint(hand)
        if hand.moves:
            return say("Tap a unit to move it or to attack.")
        if attacks := hand.legal(hand.attacks):
            opening = ahead.table.opening
            if opening and any(each.origin == opening.to and not each.tactic for each in attacks):
                return say("Free pursuit: tap {place}, then a target.", place=opening.unit)
            return say("Tap your unit, then its target.")
        if any(self.one_tap_offers):
            return None
        return WITH_THE_ORGA if self.latest_row else say("Nothing is left to move or attack.")

    @property
    def target_fell_back(self) -> bool:
        """Whether the latest attack's target fell back, so that no die was rolled."""
        table = self.planned_table
        if table.phase != "combat" or table.combat or table.rolls or not self.is_up:
            return False
        return any("finished" in unit.status for unit in self.world.field.of(self.by))

    @cached_property
    def _rows(self) -> list[QueueRow]:
        """The waiting orders of the side played, apart from the story's."""
        rows = rows_of(self.viewer_context, self.viewer_context.plans.get(self.by, []))
        return [row for row in rows if isinstance(row.planned.order, EmpireOrder)]

    @property
    def latest_row(self) -> QueueRow | None:
        """The order that one tap takes back. The ORGA's own apply at once."""
        return self._rows[-1] if self._rows and not self.viewer_context.viewer.is_orga else None

    @property
    def blocked_row(self) -> QueueRow | None:
        """The first planned order that is now refused. It blocks those that follow it."""
        if not self.is_up or self.table.combat or self.viewer_context.viewer.is_orga:
            return None
        return next((row for row in self._rows if row.planned.step.refusals and not row.later), None)

    def _offer(self, order: EmpireOrder) -> Offer[EmpireWorld] | None:
        if not self.hand or order.refusals(self.hand.world):
            return None
        return Offer.on(self.hand.world, order)

    @cached_property
    def end_turn(self) -> Offer[EmpireWorld] | None:
        return self._offer(EndTurn.make(self.by, turn=self.hand.world.turn)) if self.hand else None

    @cached_property
    def ready(self) -> Offer[EmpireWorld] | None:
        return self._offer(Ready.make(self.by)) if self.hand else None

    @property
    def one_tap_offers(self) -> Iterator[Offer[EmpireWorld]]:
        """The orders that take one tap, and have no card."""
        by = self.by
        orders = [Advance.make(by), Activate.make(by, units=[]), Defend.make(by)] if by else []
        return filter(None, map(self._offer, orders))

    @property
    def concede(self) -> Offer[EmpireWorld] | None:
        return self._offer(Concede.make(self.by)) if self.hand else None

    @property
    def wake(self) -> EmpireOrder | None:
        return next(WakeComputer.choices(self.world, self.by), None) if self.by else None

    @property
    def suggested_cards(self) -> list[Card]:
        if not self.hand or not self.is_up:
            return []
        if self.table.combat:
            return self.hand.playable
        # The initiative is worth most once the activated units have acted. The hand always has it.
        early = self.table.phase != "combat" and (in_command(self.hand.world) or bool(self.hand.moves))
        unavailable = (*WITH_AN_ATTACK, "initiative") if early else WITH_AN_ATTACK
        return [card for card in self.hand.playable if card.name not in unavailable]

    @property
    def pending_harm(self) -> Harm | None:
        """The harm of the pending roll, unless a general cancels a die."""
        if not self.table.combat or self.table.combat.stage != "example":
            return None
        roll = self.table.rolls[-1]
        return volley_of(self.world, roll).harm_of(roll.uncancelled_faces())

    @property
    def incoming_rolls(self) -> list[RollPreview]:
        """The previews of the attack that waits for a defence."""
        if not (current_combat := self.table.combat) or current_combat.stage != "defence":
            return []
        odds = odds_of(self.world, current_combat.origin, current_combat.to, current_combat.extra_dice)
        return roll_previews(self.world, current_combat.origin, current_combat.to, odds)
