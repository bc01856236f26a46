"""The form of a battle's result: from the fighters who fell, or from the dice, to the units lost."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from akeras.engine.text import Text, say
from akeras.table.faces.forms import Form, order_form

from ...rules.harad.figures import Side, Unit
from ...rules.harad.glossary import in_reading_order
from ...rules.harad.orders.battle import SettleBattle
from ...rules.harad.state import other_side
from ...rules.harad.tidying import tidy
from ...rules.harad.war.fielding import losses_for
from ...rules.harad.war.flight import flights
from ...rules.harad.war.onset import strike
from ...rules.harad.war.sides import forces_of
from ...rules.harad.war.verdicts import usual_spoils
from .battles import BattleCard, card_asked
from .counts import number_in
from .desk import HaradOutlook, Query

FALLS_BACK = say("{who} falls back on {place}.")
CORNERED = say("{who} has troops with nowhere to go: they are captured.")


@dataclass(frozen=True)
class Toll:
    side: Side
    leader: str
    fielded: int
    fallen: int


class Result:
    def __init__(self, card: BattleCard, query: Query) -> None:
        self.world, self.at, self.battle, self.query = card.world, card.at, card.battle, query
        self.tolls = [
            Toll(
                host.side,
                card.battle.side(host.side)[0],
                number_in(query, f"fielded_{host.side}", host.fighters),
                number_in(query, f"fallen_{host.side}"),
            )
            for host in card.hosts
        ]
        self.was_played = any(toll.fallen for toll in self.tolls)
        self.proposal = None if self.was_played else card.battle.proposal

    @property
    def lacks_fielded(self) -> bool:
        return any(toll.fallen > toll.fielded for toll in self.tolls)

    @cached_property
    def winner(self) -> str | None:
        """The ORGA's choice; else the proposal's, or the only side left standing."""
        if self.query.get("winner") in self.battle.parties:
            return self.query["winner"]
        if self.proposal:
            return self.proposal.winner if self.proposal.winner in self.battle.parties else None
        standing = [toll.leader for toll in self.tolls if not 0 < toll.fielded <= toll.fallen]
        return standing[0] if len(standing) == 1 else None

    @cached_property
    def losses(self) -> dict[str, dict[Unit, int]]:
        losses = dict(self.proposal.losses) if self.proposal else {}
        for toll in self.tolls:
            losses |= losses_for(self.world, self.at, toll.side, toll.fallen, toll.fielded)
        return losses

    def casualties(self) -> list[tuple[str, list[tuple[Unit, int, int]]]]:
        """For each nation with units there: each kind, how many it loses, and out of how many."""
        found = []
        for key in self.battle.parties:
            lost = self.losses.get(key, {})
            if engaged := in_reading_order(forces_of(self.world, self.at, self.battle, key)):
                found.append((key, [(unit, lost.get(unit, 0), most) for unit, most in engaged.items()]))
        return found

    def spoils(self) -> dict[Any, int]:
        goods, prisoners = usual_spoils(self.world, self.battle, self.winner or "", self.losses)
        return {**goods, "prisoners": prisoners}

    def retreats(self) -> list[Text]:
        """Of the beaten who survive the losses proposed."""
        world, battle, told = self.world.clone(), self.battle, []
        for key, units in self.losses.items():
            strike(world, self.at, key, units)
        tidy(world)
        for key in battle.side(other_side(battle.side_of(self.winner or ""))):
            ways = dict.fromkeys(each.to for each in flights(world, self.at, battle, key) if each.fights)
            if places := [to for to in ways if to]:
                told.append(FALLS_BACK(who=world.who(key), place=world.place_names(places)))
            if None in ways:
                told.append(CORNERED(who=world.who(key)))
        return told

    def form(self) -> Form:
        """Its fields replace the usual spoils."""
        values = {"at": self.at, "winner": self.winner}
        return order_form(self.world, SettleBattle, values, fixed=["winner", "losses"])


def result_panel(outlook: HaradOutlook, query: Query) -> str | None:
    if not outlook.viewer.is_orga or not (card := card_asked(outlook, query)):
        return None
    return outlook.render("harad/panels/result.html", card=card, result=Result(card, query))
