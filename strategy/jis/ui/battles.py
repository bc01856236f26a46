"""The battle screen: the sides, the last dice, the odds, and the choices open to the viewer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product, zip_longest
from math import atan2, degrees

from akeras.engine.geometry import position
from akeras.engine.orders import Order
from akeras.engine.text import Text, say
from akeras.table.models import Declaration
from akeras.table.ui.offers import Offer
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.modifiers import Applied
from ..rules.orders import BATTLE_ORDERS
from ..rules.orders.fight import STAGES, BattleOrder, Fight
from ..rules.orders.losses import SetStance
from ..rules.orders.pillage import default_loot, loot_due, survivors_at
from ..rules.state import Roll
from ..rules.war.battle_context import BattleContext, strength
from ..rules.war.modifiers import HIDDEN, stored_modifiers
from ..rules.war.odds import Estimate, estimate_battle
from ..rules.war.resolution import outcome_text
from ..rules.world import JisWorld
from .entries import modifier_labels

Share = tuple[str, dict[str, int]]


@dataclass(frozen=True)
class Contingent:
    key: str
    patrols: int | None  # unknown once a hidden force has left the viewer's sight
    walls: int
    lost: int


@dataclass(frozen=True)
class Side:
    name: str
    contingents: Sequence[Contingent]
    modifiers: Sequence[str]
    just_lost: int


@dataclass(frozen=True)
class DieDisplay:
    face: int
    shift: int
    result: str  # won, beaten or spare


@dataclass(frozen=True)
class Choices:
    """What one faction may decide now, by kind of order."""

    by: str
    offers: dict[str, list[Offer[JisWorld]]]
    at: str
    sent: Declaration | None  # a choice already made, which waits for the ORGA or for real dice

    @property
    def ways_out(self) -> list[tuple[Offer[JisWorld], int]]:
        """The retreat or withdrawal offers, each with its bearing in degrees: the card may cover the map."""
        offers = self.offers.get("retreat") or self.offers.get("withdraw", [])
        return [(offer, _bearing(self.at, offer.order.places()[0])) for offer in offers]


def _bearing(origin: str, to: str) -> int:
    (x, y), (to_x, to_y) = position(origin), position(to)
    return round(degrees(atan2(to_x - x, y - to_y)))


class BattleCard:
    def __init__(self, viewer_context: ViewerContext[JisWorld], battle_context: BattleContext) -> None:
        self.viewer_context = viewer_context
        self.battle_context = battle_context
        self.battle = battle_context.battle
        self.at = battle_context.at
        self.world = viewer_context.world

    @property
    def concerns_viewer(self) -> bool:
        return (
            not self.viewer_context.viewer.faction
            or self.viewer_context.viewer.faction in self.battle.parties
        )

    @property
    def is_private(self) -> bool:
        return not self.battle.public

    @property
    def can_be_hidden(self) -> bool:
        return not all(map(self.world.in_plain_sight, self.battle.parties))

    @property
    def state(self) -> Text:
        if self.battle.outcome or self.battle.stage == "pillage":
            return outcome_text(self.battle_context, self.battle.outcome or "victory")
        return STAGES[self.battle.stage]

    @cached_property
    def estimate(self) -> Estimate | None:
        return (
            None
            if self.battle.outcome or self.battle.stage != "fighting"
            else estimate_battle(self.battle_context)
        )

    @property
    def dice_to_type(self) -> Text:
        attack, defence = self.battle_context.dice_for(
            strength(self.battle_context.attack_stacks()), strength(self.battle_context.defence_stacks())
        )
        sentence = say("With real dice, type {attack} for the attack, then {defence} for the defence.")
        return sentence(attack=attack, defence=defence)

    def sides(self) -> list[Side]:
        battle, estimate = self.battle, self.estimate
        rolls = (battle.last.attack, battle.last.defence) if battle.last else (None, None)
        coming = (estimate.attack_modifiers, estimate.defence_modifiers) if estimate else ([], [])
        attackers = sorted(battle.attackers, key=lambda key: key not in self.battle_context.contingents[:1])
        defenders = [key for key in battle.opponents if key not in battle.spared] or battle.opponents
        sides = zip(("attack", "defence"), (attackers, defenders), rolls, coming, strict=True)
        return [
            Side(
                name,
                [self._contingent(key) for key in keys],
                modifier_labels(self.world, self._modifiers(roll, expected)),
                roll.losses if roll else 0,
            )
            for name, keys, roll, expected in sides
        ]

    def _modifiers(self, roll: Roll | None, expected: list[Applied]) -> list[Applied]:
        """Those of the next round, with those of the last one that the viewer could not foresee."""
        stored = stored_modifiers(self.world.catalogue, roll) if roll else []
        if not self.estimate:
            return stored
        surprises = [
            each for each in stored if each.name == HIDDEN or each.name in self.world.catalogue.goods
        ]
        return [*expected, *(each for each in surprises if each not in expected)]

    def _contingent(self, key: str) -> Contingent:
        faction = self.world.factions[key]
        at = survivors_at(self.battle_context) if key in self.battle.attackers else self.at
        patrols = faction.patrols_at(at) if self._is_known(key, at) else None
        return Contingent(key, patrols, faction.walls_at(self.at), self.battle.lost.get(key, 0))

    def _is_known(self, key: str, at: str) -> bool:
        """Whether the viewer knows this force's size: it is in sight, or was seen to be defeated."""
        world, battle, viewer = self.world, self.battle, self.viewer_context.viewer.faction
        is_defeated = battle.outcome == ("defeat" if key in battle.attackers else "victory")
        return (
            not world.partial
            or world.in_plain_sight(key)
            or key in world.side_of(viewer)
            or at in world.squares_in_sight(viewer)
            or (is_defeated and key not in battle.spared)
        )

    def pairs(self) -> list[tuple[DieDisplay | None, DieDisplay | None]]:
        if not (last := self.battle.last):
            return []
        won = [mine > theirs for mine, theirs in zip(last.attack.scores, last.defence.scores, strict=False)]
        return list(
            zip_longest(
                _dice_display(last.attack, won), _dice_display(last.defence, [not each for each in won])
            )
        )

    @cached_property
    def choices(self) -> list[Choices]:
        parties = dict.fromkeys([*self.battle.attackers, *self.battle.opponents])
        found = (
            Choices(key, self._offers(key), self.at, self._sent(key))
            for key in parties
            if self.viewer_context.viewer.among([key])
        )
        return [choices for choices in found if choices.offers]

    def _sent(self, by: str) -> Declaration | None:
        kinds = {kind.kind for kind in BATTLE_ORDERS}
        rows = self.viewer_context.waiting_rows.get(by, [])
        return next((row for row in rows if row.kind in kinds and not row.held), None)

    def _offers(self, by: str) -> dict[str, list[Offer[JisWorld]]]:
        offers = {}
        faction = self.world.factions[by]
        has_both = faction.walls_at(self.at) and faction.patrols_at(self.at)
        if has_both and by in self.battle.opponents and self.estimate:
            offers[SetStance.kind] = [
                Offer.on(self.world, each) for each in SetStance.choices(self.world, by)
            ]
        for kind in BATTLE_ORDERS:
            made = [Offer.on(self.world, order) for order in self._orders(kind, by)]
            if legal := [offer for offer in made if offer.allowed_if_paid]:
                offers[kind.kind] = legal
        return offers

    def _orders(self, kind: type[BattleOrder], by: str) -> Iterator[Order[JisWorld]]:
        for order in kind.choices(self.world, by):
            fronts = (
                self.battle_context.contingents
                if kind is Fight and len(self.battle_context.contingents) > 1
                else []
            )
            yield from [kind.make(by, order.arguments(), front=front) for front in fronts] or [order]

    @property
    def truce_awaits(self) -> list[str]:
        truce = self.battle.truce
        return [key for key in self.battle_context.combatants if key not in truce] if truce else []

    @property
    def waits_for_viewer(self) -> bool:
        decider = (
            self.battle.attacker if self.battle.stage in ("fighting", "pillage") else self.battle.defender
        )
        return not self.battle.outcome and self.viewer_context.viewer.faction in [decider, *self.truce_awaits]

    @property
    def most_to_keep(self) -> int:
        return strength(self.battle_context.attack_stacks()) - 1

    def loot(self) -> list[tuple[int, list[Share]]]:
        """Each amount of loot with a proposed split, even between partners and goods."""
        partners, lots = self.battle.attackers, []
        due_lots = loot_due(self.battle_context)
        # A form has one field for each good, so lots that have a good in common are shown as one.
        if len(every := dict.fromkeys(good for goods, _ in due_lots for good in goods)) < sum(
            len(goods) for goods, _ in due_lots
        ):
            taken = default_loot(self.battle_context)
            return [
                (
                    sum(taken.values()),
                    [
                        (key, {good: taken[good] if key == partners[0] else 0 for good in every})
                        for key in partners
                    ],
                )
            ]
        for goods, due in due_lots:
            slots = list(product(goods, partners))
            dealt = {slot: (due - index - 1) // len(slots) + 1 for index, slot in enumerate(slots)}
            lots.append((due, [(key, {good: dealt[good, key] for good in goods}) for key in partners]))
        return [(due, shares) for due, shares in lots if due]


def _dice_display(roll: Roll, won: Sequence[bool]) -> list[DieDisplay]:
    results = ["won" if each else "beaten" for each in won] + ["spare"] * len(roll.faces)
    return [
        DieDisplay(face, score - face, result)
        for face, score, result in zip(roll.faces, roll.scores, results, strict=False)
    ]


def battle_cards(viewer_context: ViewerContext[JisWorld]) -> list[BattleCard]:
    """A card for each battle whose defenders the viewer knows."""
    world = viewer_context.world
    battles = world.battles or world.aftermath
    cards = (
        BattleCard(viewer_context, BattleContext(world, at, each))
        for at, each in battles.items()
        if each.opponents
    )
    # The console's card is above the queue, and gives way to it as soon as nothing is left to decide.
    return [
        card for card in cards if not (viewer_context.viewer.is_orga and card.battle.outcome) or card.choices
    ]
