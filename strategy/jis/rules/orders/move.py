"""The orders that move patrols, by land or by boat."""

from collections.abc import Iterator, Mapping
from typing import Self, TypeVar

from pydantic import Field

from akeras.engine.geometry import adjacent, diagonal
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, Square
from akeras.engine.story.missions import note_goal
from akeras.engine.text import Text, percent, say

from ..constants import BOAT_COST, CLOSED, INFLUENCE, PORT, RIVER
from ..encounters import ENCOUNTER_DIE, is_dangerous, losses_on, path_odds
from ..labels import patrols
from ..reports import latest_report, unseen_forces, update_reports_on
from ..state import Battle, FactionList
from ..war.resolution import open_battle
from ..world import JisWorld
from ..world_state import JisState
from .base import Action, JisOrder

OrderT = TypeVar("OrderT", bound=JisOrder)
NO_PATROL_SENT = Refusal("no_patrol_sent", say("Send at least one patrol."))
TOO_FEW_PATROLS = Refusal("too_few_patrols", say("{who} has {patrols} at {square}."))
CLOSED_SQUARE = Refusal("closed_square", say("{square} cannot be entered."))
TOO_FAR = Refusal("too_far", say("{to} is not next to {origin}."), waivable=True)
SAME_SQUARE = Refusal("same_square", say("The patrols are already there."))
NOT_A_PORT = Refusal("not_a_port", say("A boat goes from port to port, and {square} is not one."))
NOT_PLEDGED = Refusal("not_pledged", say("{who} has pledged no patrols against {square}."))
PARTNER_CANNOT_PAY = Refusal("partner_cannot_pay", say("{who} needs 1 PI to join the attack."), waivable=True)
AGAINST_A_FRIEND = Refusal("against_a_friend", say("{who} will not attack its own side at {square}."))
NO_ENEMY = Refusal("no_enemy", say("There is no enemy at {square}."))


def check_patrols(world: JisWorld, faction: str, square: str, count: int) -> Iterator[Refusal]:
    there = world.factions[faction].patrols_at(square)
    if not count:
        yield NO_PATROL_SENT
    elif count > there:
        yield TOO_FEW_PATROLS(who=world.who(faction), patrols=patrols(there), square=square)


def check_step(world: JisState, origin: str, to: str, diagonals: bool = False) -> Iterator[Refusal]:
    if origin == to:
        yield SAME_SQUARE
    elif world.places[to] == CLOSED:
        yield CLOSED_SQUARE(square=to)
    elif not (adjacent(origin, to) or (diagonals and diagonal(origin, to))):
        yield TOO_FAR(origin=origin, to=to)


def with_survivors(order: OrderT, world: JisWorld, origin: str, sent: int) -> OrderT | None:
    left = min(sent, world.factions[order.by].patrols_at(origin))
    return order.make(order.by, order.arguments(), patrols=left) if left else None


class FieldAction(Action):
    phases = ("movement",)

    origin: Square = Field(alias="from")
    to: Square

    def places(self) -> tuple[str, ...]:
        return self.origin, self.to

    def after_losses(self, world: JisWorld) -> Self | None:
        return self if world.factions[self.by].patrols_at(self.origin) else None


class MoveAction(FieldAction):
    for_npcs = True

    patrols: Count

    def contingents(self, world: JisWorld) -> dict[str, int]:
        """Who enters the square, with how many patrols; the leader first."""
        return {self.by: self.patrols}

    def after_losses(self, world: JisWorld) -> Self | None:
        return with_survivors(self, world, self.origin, self.patrols)

    def is_risky(self, world: JisWorld) -> bool:
        return is_dangerous(world, self.to) and not world.factions[self.by].npc

    def warnings(self, world: JisWorld) -> Iterator[Text]:
        report = latest_report(world, self.by, self.to)
        if hostiles := world.hostiles(self.to, self.by, self.contingents(world)):
            yield say("Opens a battle against {who}.", who=world.who_all(hostiles))
        elif report and unseen_forces(world, self.by, report):
            yield say("A force was reported here in session {turn}.", turn=report.turn)
        elif self.is_risky(world):
            yield say(
                "Wild land: {chance} to lose patrols.", chance=percent(1 - path_odds(self.patrols, 1)[0])
            )

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        leader, *partners = self.contingents(world)
        hostile, risky = world.hostiles(self.to, leader, partners), self.is_risky(world)
        self.move_patrols(world, context)
        update_reports_on(world, [self.by], self.to)
        if hostile:
            open_battle(
                world, self.to, Battle(attacker=leader, partners=partners, origin=self.origin), context
            )
            return
        if risky:
            self._roll_encounter(world, context)
        if world.factions[self.by].patrols_at(self.to):
            note_goal(world, self.by, "reach", self.to)

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        self.apply(world, context)
        world.battles.pop(self.to, None)
        world.note_approach(self.to)

    def move_patrols(self, world: JisWorld, context: OrderContext) -> None:
        world.factions[self.by].march(self.origin, self.to, self.patrols)
        line = say(
            "{who} moves {patrols} from {origin} to {to}.", who=world.who(self.by), **self._words(world)
        )
        # Whoever waits at the far end sees them arrive, but not where from.
        context.tell(line, world.witnesses([self.by], self.origin))

    def _words(self, world: JisWorld) -> dict[str, object]:
        return {"patrols": patrols(self.patrols), "origin": self.origin, "to": world.place_name(self.to)}

    def _roll_encounter(self, world: JisWorld, context: OrderContext) -> None:
        die = context.roll(
            ENCOUNTER_DIE, say("Encounter at {place}: {who}", place=self.to, who=world.who(self.by))
        )
        lost = losses_on(die.face, self.patrols)
        world.factions[self.by].add_patrols(self.to, -lost)
        context.surprise = lost > 0
        if not lost:
            line = say("No encounter.")
        elif die.face < ENCOUNTER_DIE:
            line = say("A dangerous encounter costs {patrols}.", patrols=patrols(lost))
        else:
            line = say("A deadly encounter costs {patrols}.", patrols=patrols(lost))
        context.tell(line, world.witnesses([self.by]), [die])


class Move(MoveAction):
    kind = "move"
    title = say("Move")

    partners: FactionList = Field(default=[], alias="with")

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        faction = world.factions[by]
        for origin in faction.units:
            for to in world.places.around(origin):
                alone = {"from": origin, "to": to, "patrols": faction.patrols_at(origin)}
                if world.places[to] != CLOSED:
                    yield cls.make(by, alone)
                if partners := [key for key in world.factions if _pledged(world, key, to, by)]:
                    yield cls.make(by, {**alone, "with": partners})

    def cost(self, world: JisWorld) -> Mapping[str, int]:
        cost = 2 if diagonal(self.origin, self.to) else 1
        if world.places[self.to] == RIVER:
            cost += 1
        return {INFLUENCE: cost}

    def contingents(self, world: JisWorld) -> dict[str, int]:
        pledges = {key: world.factions[key].pledge for key in self.partners}
        return {self.by: self.patrols} | {key: pledge.patrols for key, pledge in pledges.items() if pledge}

    def is_risky(self, world: JisWorld) -> bool:
        return not self.partners and super().is_risky(world)

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        yield from check_patrols(world, self.by, self.origin, self.patrols)
        yield from check_step(world, self.origin, self.to, diagonals=True)
        for key in self.partners:
            yield from self._check_partner(world, key)
        if self.partners and not world.partial and not world.hostiles(self.to, self.by, self.partners):
            yield NO_ENEMY(square=self.to)

    def _check_partner(self, world: JisWorld, key: str) -> Iterator[Refusal]:
        partner, who = world.factions[key], world.who(key)
        if self._pledge_may_be_hidden(world, key):
            return
        if not partner.pledge or not _pledged(world, key, self.to, self.by):
            yield NOT_PLEDGED(who=who, square=self.to)
            return
        # A leader who cannot see the patrols takes the partner's word, and the ORGA's approval checks it.
        if not world.partial or world.in_plain_sight(key) or key in world.side_of(self.by):
            yield from check_patrols(world, key, partner.pledge.origin, partner.pledge.patrols)
        if world.side_of(key) & set(world.hostiles(self.to, self.by, self.partners)) or partner.walls_at(
            self.to
        ):
            yield AGAINST_A_FRIEND(who=who, square=self.to)
        if not partner.npc and not partner.influence:
            yield PARTNER_CANNOT_PAY(who=who)

    def _pledge_may_be_hidden(self, world: JisWorld, key: str) -> bool:
        """Whether the pledge may be hidden, because the leader is next to the target only in its plan."""
        is_stranger = key not in world.side_of(self.by) and not world.factions[key].pledge
        return world.partial and is_stranger and world.is_approached(self.origin)

    def able_partners(self, world: JisWorld) -> list[str]:
        """Who has pledged to this attack and can still join it."""
        pledged = [key for key in world.factions if _pledged(world, key, self.to, self.by)]
        joint = self.model_copy(update={"partners": pledged})
        return [key for key in pledged if not any(joint._check_partner(world, key))]

    def describe(self, world: JisWorld) -> Text:
        if self.partners:
            sentence = say("Attack {to} with {patrols} from {origin}, joined by {who}")
            return sentence(who=world.who_all(self.partners), **self._words(world))
        return say("Move {patrols} from {origin} to {to}", **self._words(world))

    def move_patrols(self, world: JisWorld, context: OrderContext) -> None:
        super().move_patrols(world, context)
        for key in self.partners:
            partner = world.factions[key]
            if pledge := partner.pledge:
                world.adjust(key, INFLUENCE, -1)
                partner.march(pledge.origin, self.to, pledge.patrols)
                partner.pledge = None


def _pledged(world: JisWorld, partner: str, target: str, leader: str) -> bool:
    pledge = world.factions[partner].pledge
    return (
        partner != leader
        and pledge is not None
        and pledge.target == target
        and pledge.leader in (None, leader)
    )


class Sail(MoveAction):
    kind = "sail"
    title = say("Take a boat")

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        faction = world.factions[by]
        for origin in faction.units:
            for to in world.places.squares(PORT) if world.places[origin] == PORT else ():
                if to != origin:
                    yield cls.make(by, {"from": origin, "to": to, "patrols": faction.patrols_at(origin)})

    def cost(self, world: JisWorld) -> Mapping[str, int]:
        return {INFLUENCE: BOAT_COST}

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        yield from check_patrols(world, self.by, self.origin, self.patrols)
        if self.origin == self.to:
            yield SAME_SQUARE
        yield from (NOT_A_PORT(square=square) for square in self.places() if world.places[square] != PORT)

    def describe(self, world: JisWorld) -> Text:
        return say("Ship {patrols} from {origin} to {to}", **self._words(world))
