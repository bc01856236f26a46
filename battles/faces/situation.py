"""Where the battle stands: what it waits for, and what the viewer can do about it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from akeras.engine.text import Text, say
from akeras.table.faces.arrows import Arrow, Point
from akeras.table.faces.outlook import Offer, Outlook
from akeras.table.faces.queue import Row, queue_of

from ..empire.combat import odds_of
from ..empire.hexes import distance
from ..empire.orders import (
    Activate,
    Advance,
    Concede,
    Defend,
    EmpireOrder,
    EndTurn,
    Move,
    Ready,
    WakeComputer,
)
from ..empire.orders.base import in_command
from ..empire.state import Side
from ..empire.world import EmpireWorld
from .ground import Ground
from .hand import Card, Hand
from .previews import BOOSTS, Blow, blows_of

WAITS = {
    "deployment": say("{who} is deploying"),
    "defence": say("{who} chooses a defence"),
    "example": say("{who} may have a general soften the roll"),
    "retreat": say("{who} chooses where to retreat"),
}
# These are played from an attack's own panel, where their effect on the odds shows.
WITH_AN_ATTACK = ("grenadiers", "carabiniers", "charge", *BOOSTS)


class Clash(NamedTuple):
    key: str
    start: Point
    end: Point
    middle: Point
    is_fire: bool
    wounds: list[tuple[Point, int]]


def side_played(outlook: Outlook[EmpireWorld]) -> str:
    """A player's own. A shared tablet and the ORGA play whichever side the game waits for."""
    world, viewer = outlook.world, outlook.viewer
    if viewer.faction or outlook.face == "screen":
        return viewer.faction
    # A side whose plan closes its turn has had its say.
    done = {key for key, plan in outlook.plans.items() if any(each.order.closes_turn for each in plan)}
    humans = [key for key in world.queue_order() if not world.factions[key].computer]
    deploying = [key for key in humans if key not in done] if world.table.phase == "deployment" else []
    return next(iter(deploying or humans), "")


class Situation:
    def __init__(self, outlook: Outlook[EmpireWorld]) -> None:
        self.outlook, self.world, self.table = outlook, outlook.world, outlook.world.table
        self.by = side_played(outlook)
        self.hand = Hand(outlook, self.by) if self.by else None
        own = self.world.factions.get(outlook.viewer.faction)
        self.ground = Ground(self.world.grid, flipped=own is not None and own.edge == "north")

    @property
    def side(self) -> Side | None:
        return self.world.factions.get(self.by)

    @property
    def is_up(self) -> bool:
        return self.world.is_up(self.by)

    @property
    def in_the_limelight(self) -> Side | None:
        return self.world.factions.get(self.table.winner or next(iter(self.world.awaited()), ""))

    @property
    def headline(self) -> Text:
        world, table = self.world, self.table
        if table.phase == "over":
            return say("Victory for {who}", who=world.who(table.winner)) if table.winner else say("A draw")
        if not (awaited := world.awaited()):
            return say("A battle needs two sides.")
        wait = WAITS.get(table.combat.stage if table.combat else table.phase, say("{who} is playing"))
        return wait(who=world.who(awaited[0]))

    @property
    def hint(self) -> Text | None:
        if not self.hand or self.table.phase == "over" or self.wake:
            return None
        hand, ahead = self.hand, self.hand.world
        if self.table.combat and not self.is_up:
            return self.headline
        if self.table.combat and self.table.combat.stage == "example":
            return say("A general can turn one die into a miss.")
        if self.table.phase == "deployment" and self.ready:
            return say("Tap a unit to place it elsewhere.")
        if not self.end_turn:
            waits = self.outlook.plans.get(self.by)
            return say("The ORGA has your orders.") if waits else None if self.is_up else self.headline
        if not self.is_up:
            return say("You can already plan your turn: tap your units.")
        if in_command(ahead):
            return (
                say("Tap the units to activate.")
                if not hand.moves
                else say("Move, then activate a second group.")
            )
        if hand.moves:
            return say("Tap a unit to move it or to attack.")
        if hand.legal(hand.attacks):
            return say("Tap a unit to attack.")
        return None if any(self.steps) else say("Nothing is left to move or attack.")

    @property
    def stuck(self) -> Row | None:
        """An order planned earlier that the battle has overtaken. It holds back all that follow it."""
        if not self.is_up or self.table.combat or self.outlook.viewer.is_orga:
            return None
        rows = (row for batch in queue_of(self.outlook) if batch.faction == self.by for row in batch.rows)
        return next((row for row in rows if row.planned.step.refusals and not row.later), None)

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
    def steps(self) -> Iterator[Offer[EmpireWorld]]:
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
    def timely_cards(self) -> list[Card]:
        if not self.hand or not self.is_up:
            return []
        return [card for card in self.hand.playable if self.table.combat or card.name not in WITH_AN_ATTACK]

    @property
    def threat(self) -> list[Blow]:
        """The attack that waits for a defence."""
        if not (fight := self.table.combat) or fight.stage != "defence":
            return []
        odds = odds_of(self.world, fight.origin, fight.to, fight.extra_dice)
        return blows_of(self.world, fight.origin, fight.to, odds)

    @property
    def arrows(self) -> Iterator[Arrow]:
        world, centre = self.world, self.ground.centre
        for stride in self.table.trail:
            yield Arrow.between(
                centre(stride.origin), centre(stride.to), world.factions[stride.by].colour, hollow=True
            )
        for key, plan in self.outlook.plans.items():
            for planned in plan:
                places = [centre(place) for place in planned.order.places() if place in world.places]
                if len(places) > 1:
                    hollow = not isinstance(planned.order, Move)
                    yield Arrow.between(
                        places[0], places[1], world.factions[key].colour, planned.row.public_id, hollow
                    )

    @property
    def clash(self) -> Clash | None:
        """The combat under way, or else the latest."""
        attack = self.table.combat or next((roll for roll in self.table.rolls if roll.kind == "attack"), None)
        if not attack:
            return None
        start, end = self.ground.centre(attack.origin), self.ground.centre(attack.to)
        middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
        wounds = [(self.ground.centre(roll.to), roll.lost) for roll in self.table.rolls if roll.lost]
        return Clash(
            f"{attack.origin}-{attack.to}", start, end, middle, distance(attack.origin, attack.to) > 1, wounds
        )

    @property
    def focus(self) -> Point:
        """Where a small screen looks first: across the middle of the side's own army."""
        own = [self.ground.centre(place)[0] for place in self.side.units] if self.side else []
        width, height = self.ground.size
        return sum(own) // len(own) if own else width // 2, height // 2
