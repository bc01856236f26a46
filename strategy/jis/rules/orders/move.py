"""The orders that move patrols, by land or by boat."""

from collections.abc import Iterator, Mapping
from typing import Self, TypeVar

from pydantic import Field

from akeras.engine.geometry import adjacent, diagonal
from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, Square
from akeras.engine.story.missions import note_goal
from akeras.engine.text import Text, say

from ..constants import INFLUENCE
from ..encounters import EncounterDie, chance_of_no_loss, encounter_die
from ..labels import LOSING_PATROLS, patrols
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
PARTNER_CANNOT_PAY = Refusal(
    "partner_cannot_pay", say("{who} needs {cost} to join the attack."), waivable=True
)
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
    elif world.terrain_at(to).impassable:
        yield CLOSED_SQUARE(square=to)
    elif not (adjacent(origin, to) or (diagonals and diagonal(origin, to))):
        yield TOO_FAR(origin=origin, to=to)


def check_partner_can_pay(world: JisWorld, key: str) -> Iterator[Refusal]:
    partner, cost = world.factions[key], world.catalogue.numbers.partner_cost.value
    if not partner.npc and partner.influence < cost:
        yield PARTNER_CANNOT_PAY(who=world.who(key), cost=world.amount(INFLUENCE, cost))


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

    def die(self, world: JisWorld) -> EncounterDie:
        """The encounter die that it rolls, if any."""
        return () if world.factions[self.by].npc else encounter_die(world, self.to)

    def warnings(self, world: JisWorld) -> Iterator[Text]:
        report = latest_report(world, self.by, self.to)
        if hostiles := world.hostiles(self.to, self.by, self.contingents(world)):
            yield say("Opens a battle against {who}.", who=world.who_all(hostiles))
        elif report and unseen_forces(world, self.by, report):
            yield say("A force was reported here in session {turn}.", turn=report.turn)
        elif risk := 1 - chance_of_no_loss(self.die(world)):
            terrain = world.terrain_at(self.to).title
            yield say("{terrain}: {risk}.", terrain=terrain, risk=LOSING_PATROLS(world.odds_shown, risk))

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        leader, *partners = self.contingents(world)
        hostile, faces = world.hostiles(self.to, leader, partners), self.die(world)
        self.move_patrols(world, context)
        update_reports_on(world, [self.by], self.to)
        if hostile:
            open_battle(
                world, self.to, Battle(attacker=leader, partners=partners, origin=self.origin), context
            )
            return
        if faces:
            self._roll_encounter(world, faces, context)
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

    def _roll_encounter(self, world: JisWorld, faces: EncounterDie, context: OrderContext) -> None:
        die = context.roll(
            len(faces), say("Encounter at {place}: {who}", place=self.to, who=world.who(self.by))
        )
        lost = min(self.patrols, faces[die.face - 1])
        world.factions[self.by].add_patrols(self.to, -lost)
        context.surprise = lost > 0
        if not lost:
            line = say("No encounter.")
        elif faces[die.face - 1] == 1:
            line = say("A dangerous encounter costs {patrols}.", patrols=patrols(lost))
        else:
            line = say("A deadly encounter costs {patrols}.", patrols=patrols(lost))
        news = News(NewsKind.LOSS, self.to, (self.by,), piece="patrol", count=lost) if lost else None
        context.tell(line, world.witnesses([self.by]), [die], news)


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
                if not world.terrain_at(to).impassable:
                    yield cls.make(by, alone)
                if partners := [key for key in world.factions if _pledged(world, key, to, by)]:
                    yield cls.make(by, {**alone, "with": partners})

    def extra_cost(self, world: JisWorld) -> Mapping[str, int]:
        slant = world.catalogue.numbers.diagonal_cost.value if diagonal(self.origin, self.to) else 0
        return {INFLUENCE: slant + world.terrain_at(self.to).extra_cost}

    def contingents(self, world: JisWorld) -> dict[str, int]:
        pledges = {key: world.factions[key].pledge for key in self.partners}
        return {self.by: self.patrols} | {key: pledge.patrols for key, pledge in pledges.items() if pledge}

    def die(self, world: JisWorld) -> EncounterDie:
        return () if self.partners else super().die(world)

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
        yield from check_partner_can_pay(world, key)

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
                world.adjust(key, INFLUENCE, -world.catalogue.numbers.partner_cost.value)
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
            for to in world.ports() if world.terrain_at(origin).harbour else ():
                if to != origin:
                    yield cls.make(by, {"from": origin, "to": to, "patrols": faction.patrols_at(origin)})

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        yield from check_patrols(world, self.by, self.origin, self.patrols)
        if self.origin == self.to:
            yield SAME_SQUARE
        elif world.terrain_at(self.to).harbour and world.terrain_at(self.to).impassable:
            yield CLOSED_SQUARE(square=self.to)
        yield from (
            NOT_A_PORT(square=square) for square in self.places() if not world.terrain_at(square).harbour
        )

    def describe(self, world: JisWorld) -> Text:
        return say("Ship {patrols} from {origin} to {to}", **self._words(world))
