"""An instance battle: its card, its sheet to print, and the form of its result."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from akeras.table.faces.forms import Field, Form, order_form
from akeras.table.faces.outlook import Offer

from ...rules.harad.figures import FIGHTERS, SIDES, Side, Unit
from ...rules.harad.glossary import GLOSSARY, in_reading_order
from ...rules.harad.orders.battle import CountFighters, SettleBattle
from ...rules.harad.orders.decline import Decline
from ...rules.harad.state import Battle
from ...rules.harad.tallies import only
from ...rules.harad.war.fielding import losses_for, npcs_needed, to_field
from ...rules.harad.war.sides import caught_side, forces_of, ridden_down
from ...rules.harad.war.verdicts import attacker_chance, usual_spoils
from ...rules.harad.world import HaradWorld
from .atlas import atlas_of
from .counts import number_in
from .desk import HaradOutlook, Proposal, Query

POWER_PARTS = ("units", "massed", "pikes", "garrison", "modifiers")


@dataclass(frozen=True)
class Host:
    """One side."""

    side: Side
    forces: list[tuple[str, dict[Any, int]]]
    power: int
    breakdown: list[tuple[str, int]]
    caught: bool
    ridden_down: int
    fighters: int
    npcs: int

    @property
    def players(self) -> int:
        return self.fighters - self.npcs


@dataclass(frozen=True)
class BattleCard:
    world: HaradWorld
    at: str

    @property
    def battle(self) -> Battle:
        return self.world.battles[self.at]

    @property
    def has_begun(self) -> bool:
        return self.world.table.phase in ("instances", "resolution")

    @property
    def chance(self) -> float:
        return attacker_chance(self.world, self.battle)

    @cached_property
    def hosts(self) -> list[Host]:
        return list(map(self._host, SIDES))

    def _host(self, side: Side) -> Host:
        world, at, battle = self.world, self.at, self.battle
        fighters = to_field(battle, battle.muster).get(side, 0) if battle.muster else 0
        parts: dict[Any, int] = battle.breakdown.get(side, {})
        return Host(
            side,
            [
                (key, in_reading_order(only(forces_of(world, at, battle, key), FIGHTERS)))
                for key in battle.side(side)
            ],
            battle.power[side],
            [(part, parts[part]) for part in POWER_PARTS if part in parts],
            caught_side(battle) == side,
            battle.charged.get(side, 0) if self.has_begun else self._to_be_ridden_down(side),
            fighters,
            npcs_needed(battle.muster, side, fighters) if battle.muster else 0,
        )

    def _to_be_ridden_down(self, side: Side) -> int:
        """Only the ORGA knows which of the other side's riders are still fresh."""
        return 0 if self.world.partial else ridden_down(self.world, self.at, self.battle, side)


def cards_of(world: HaradWorld) -> list[BattleCard]:
    return [BattleCard(world, at) for at in sorted(world.battles, key=world.place_name)]


def _card(outlook: HaradOutlook, query: Query) -> BattleCard | None:
    return BattleCard(outlook.world, query["at"]) if query.get("at") in outlook.world.battles else None


def battle_panel(outlook: HaradOutlook, query: Query) -> str | None:
    if not (card := _card(outlook, query)):
        return None
    world, atlas, muster = outlook.world, atlas_of(outlook.world), card.battle.muster
    counted = {"at": card.at, **(muster.model_dump() if muster else {})}
    return outlook.render(
        "harad/panels/battle.html",
        card=card,
        ways_out=_ways_out(outlook, card),
        form=outlook.viewer.is_orga and order_form(world, CountFighters, counted),
        atlas=atlas,
        lights=[("", atlas.numbers[card.at], "picked")],
    )


def _ways_out(outlook: HaradOutlook, card: BattleCard) -> list[tuple[str, list[Proposal]]]:
    world = outlook.world
    if world.table.phase != "setup" or not outlook.rights.may_give(Decline):
        return []
    return [
        (key, [Offer.on(world, order) for order in Decline.choices(world, key) if order.at == card.at])
        for key in card.battle.parties
        if outlook.viewer.among([key])
    ]


def sheets_panel(outlook: HaradOutlook, query: Query) -> str | None:
    """One battle's, or with none named, every one's."""
    if not outlook.viewer.is_orga:
        return None
    cards = [card for card in cards_of(outlook.world) if query.get("at") in (None, card.at)]
    return outlook.render("harad/panels/sheets.html", cards=cards)


def result_panel(outlook: HaradOutlook, query: Query) -> str | None:
    if not outlook.viewer.is_orga or not (card := _card(outlook, query)):
        return None
    world, battle = outlook.world, card.battle
    tolls = [
        (
            host.side,
            number_in(query, f"fielded_{host.side}", host.fighters),
            number_in(query, f"fallen_{host.side}"),
        )
        for host in card.hosts
    ]
    proposal = None if any(fallen for _, _, fallen in tolls) else battle.proposal
    losses = dict(proposal.losses) if proposal else {}
    for side, fielded, fallen in tolls:
        losses |= losses_for(world, card.at, side, fallen, fielded)
    winner = next(
        (
            key
            for key in (query.get("winner"), proposal.winner if proposal else None)
            if key in battle.parties
        ),
        None,
    )
    spoils, prisoners = usual_spoils(world, battle, winner, losses) if winner else ({}, 0)
    return outlook.render(
        "harad/panels/result.html",
        card=card,
        at=card.at,
        battle=battle,
        tolls=tolls,
        proposal=proposal,
        winner=winner,
        usual={**spoils, "prisoners": prisoners},
        form=_result_form(card, winner, losses),
    )


def _result_form(card: BattleCard, winner: str | None, losses: dict[str, dict[Unit, int]]) -> Form:
    world, groups = card.world, []
    for key in card.battle.parties:
        engaged = in_reading_order(forces_of(world, card.at, card.battle, key))
        parts = [
            Field(
                f"losses.{key}.{unit}",
                f"{GLOSSARY[unit]} ({most})",
                "number",
                losses.get(key, {}).get(unit, 0),
                icon=unit,
            )
            for unit, most in engaged.items()
        ]
        groups += [
            Field(key, f"{GLOSSARY['losses']} · {world.who(key)}", "group", required=True, parts=parts)
        ] * bool(parts)
    chosen = order_form(world, SettleBattle, {"at": card.at, "winner": winner}, fixed=["winner", "losses"])
    rewards = Field("rewards", GLOSSARY["other_spoils"], "folder", parts=chosen.fields)
    return Form(SettleBattle.title, [*groups, rewards], chosen.body)
