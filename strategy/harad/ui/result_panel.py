"""The form of a battle's result: from the fighters who fell, or from the dice, to the units lost."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from akeras.engine.text import Text, say
from akeras.table.ui.forms import Form, order_form
from akeras.table.ui.queries import Query, number_in

from ..rules.battle_sides import forces_of
from ..rules.cleanup import clean_up
from ..rules.constants import Side
from ..rules.counts import only
from ..rules.orders.battle import SettleBattle, reference_of
from ..rules.state import other_side
from ..rules.war.fighters import losses_for
from ..rules.war.results import usual_spoils
from ..rules.war.retreat import plan_retreats
from ..rules.war.start import remove_losses
from .battle_panels import BattleCard, requested_card
from .faction_context import HaradViewerContext

FALLS_BACK = say("{who} falls back on {place}.")
CORNERED = say("{who} has troops with nowhere to go: they are captured.")


@dataclass(frozen=True)
class SideLosses:
    side: Side
    leader: str
    fielded: int
    fallen: int


@dataclass(frozen=True)
class Casualty:
    unit: str
    lost: int
    most: int
    asked: str  # its name in the panel's query


class ResultForm:
    def __init__(self, card: BattleCard, query: Query) -> None:
        self.world, self.at, self.battle, self.query = card.world, card.at, card.battle, query
        self.sides = [
            SideLosses(
                side.key,
                card.battle.side(side.key)[0],
                number_in(query, f"fielded_{side.key}", side.fighters),
                number_in(query, f"fallen_{side.key}"),
            )
            for side in card.sides
        ]
        self.was_played = any(each.fallen for each in self.sides)
        self.proposal = None if self.was_played else card.battle.proposal

    @property
    def lacks_fielded(self) -> bool:
        return any(each.fallen > each.fielded for each in self.sides)

    @cached_property
    def winner(self) -> str | None:
        """The ORGA's choice, else the proposed winner, else the only side with fighters left."""
        if self.query.get("winner") in self.battle.parties:
            return self.query["winner"]
        if self.proposal:
            return self.proposal.winner if self.proposal.winner in self.battle.parties else None
        standing = [each.leader for each in self.sides if not 0 < each.fielded <= each.fallen]
        return standing[0] if len(standing) == 1 else None

    @cached_property
    def proposed(self) -> dict[str, dict[str, int]]:
        losses = dict(self.proposal.losses) if self.proposal else {}
        for each in self.sides:
            losses |= losses_for(self.world, self.at, each.side, each.fallen, each.fielded)
        return losses

    @cached_property
    def casualties(self) -> dict[str, list[Casualty]]:
        """The losses of each nation with units there."""
        found: dict[str, list[Casualty]] = {}
        for key in self.battle.parties:
            for unit, most in self.world.in_reading_order(
                forces_of(self.world, self.at, self.battle, key)
            ).items():
                proposed = min(most, self.proposed.get(key, {}).get(unit, 0))
                # Named after the figure that it replaces, so that an edit lapses with a new proposal.
                asked = f"lost.{key}.{unit}.{proposed}"
                lost = number_in(self.query, asked) if asked in self.query else proposed
                found.setdefault(key, []).append(Casualty(unit, min(lost, most), most, asked))
        return found

    @cached_property
    def losses(self) -> dict[str, dict[str, int]]:
        """The losses as the form shows them."""
        return {
            key: {each.unit: each.lost for each in kinds if each.lost}
            for key, kinds in self.casualties.items()
        }

    def spoils(self) -> dict[Any, int]:
        goods, prisoners = usual_spoils(self.world, self.battle, self.winner or "", self.losses)
        return {**goods, "prisoners": prisoners}

    def retreats(self) -> list[Text]:
        """Where the losers who survive these losses will go."""
        world, battle, told = self.world.clone(), self.battle, []
        for key, units in self.losses.items():
            remove_losses(world, self.at, key, units)
        clean_up(world)
        for key in battle.side(other_side(battle.side_of(self.winner or ""))):
            ways = dict.fromkeys(
                each.to
                for each in plan_retreats(world, self.at, battle, key)
                if only(each.units, world.catalogue.fighters)
            )
            if places := [to for to in ways if to]:
                told.append(FALLS_BACK(who=world.who(key), place=world.place_names(places)))
            if None in ways:
                told.append(CORNERED(who=world.who(key)))
        return told

    def form(self) -> Form:
        """The form, filled in with the default spoils."""
        goods, prisoners = usual_spoils(self.world, self.battle, self.winner or "", self.losses)
        values = {
            "at": self.at,
            "reference": reference_of(self.world, self.at),
            "winner": self.winner,
            "spoils": goods,
            "prisoners": prisoners,
        }
        return order_form(self.world, SettleBattle, values, fixed=["winner", "losses"])


def result_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not viewer_context.viewer.is_orga or not (card := requested_card(viewer_context, query)):
        return None
    return viewer_context.render("harad/panels/result.html", card=card, result=ResultForm(card, query))
