"""The order of play, and what a participant can do about its own turn."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from akeras.engine.clock import seconds_left
from akeras.engine.orders import Order
from akeras.engine.text import Text
from akeras.table.ui.offers import Offer
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.constants import PATROL, PLAYED_PHASES, SESSION
from ..rules.orders.turn import Delay, EndTurn, Resume
from ..rules.state import Clocks, Faction
from ..rules.turns import held_ruins
from ..rules.world import JisWorld
from .entries import laid_rows


@dataclass(frozen=True)
class LineupRow:
    key: str
    faction: Faction
    state: str  # playing, played, next, delayed, or blank
    promoted: list[str] | None  # the order of play with this one a place higher


class Lineup:
    phases = SESSION[:-1]

    def __init__(self, viewer_context: ViewerContext[JisWorld]) -> None:
        self.viewer_context = viewer_context
        self.world = viewer_context.world
        self.table = viewer_context.world.table

    def places(self) -> list[LineupRow]:
        order = self.table.order
        return [
            LineupRow(
                key,
                self.world.factions[key],
                self._state(key),
                [*order[: index - 1], key, order[index - 1], *order[index + 1 :]] if index else None,
            )
            for index, key in enumerate(order)
        ]

    def _state(self, key: str) -> str:
        table = self.table
        states: dict[str, Container[str | None]] = {
            "playing": [table.active],
            "played": table.played,
            "next": table.resuming,
            "delayed": table.delayed,
        }
        return next((state for state, keys in states.items() if key in keys), "")

    @property
    def in_play(self) -> bool:
        return self.table.phase in PLAYED_PHASES

    @property
    def clocks(self) -> Clocks:
        return self.table.clocks or Clocks()

    @property
    def seconds(self) -> int:
        return seconds_left(self.clocks, self.clocks.session_minutes)

    @cached_property
    def holdings(self) -> dict[str, list[tuple[str, int]]]:
        """Each participant's patrols, and the goods that it has and that the ledger counts."""
        world, found = self.world, {}
        goods = [good for good in world.catalogue.goods if not world.is_prop(good)]
        for key in world.participants():
            faction = world.factions[key]
            stocks = [(good, faction.treasury[good]) for good in goods if faction.treasury.get(good)]
            found[key] = [(PATROL, sum(map(faction.patrols_at, faction.units))), *stocks]
        return found

    def participants(self) -> list[tuple[str, Faction]]:
        factions = ((key, self.world.factions[key]) for key in self.world.participants())
        return sorted(factions, key=lambda pair: -pair[1].standing)

    def unseated(self) -> list[tuple[str, Faction]]:
        present = self.world.present()
        return [(key, faction) for key, faction in self.participants() if key not in present]

    def newcomers(self) -> list[str]:
        return [key for key in self.world.present() if key not in self.table.order]

    def npcs(self) -> list[tuple[str, Faction]]:
        return [(key, faction) for key, faction in self.world.factions_by_name() if faction.npc]

    def idle(self) -> list[str]:
        """The participants still to play who have no PI and no waiting order."""
        to_play = [self.table.active, *self.world.still_to_play()] if self.in_play else []
        return [
            key
            for key in to_play
            if key and not self.world.factions[key].influence and key not in self.viewer_context.plans
        ]

    def laid(self) -> list[tuple[str, Text]]:
        return laid_rows(self.world)

    def held_ruins(self) -> list[tuple[str, str]]:
        return held_ruins(self.world)


class OwnTurn:
    def __init__(self, viewer_context: ViewerContext[JisWorld]) -> None:
        self.viewer_context = viewer_context
        self.world = viewer_context.world
        self.key = viewer_context.viewer.faction

    @property
    def is_up(self) -> bool:
        return self.world.is_up(self.key)

    @property
    def in_battle(self) -> bool:
        return bool(self.world.battle_of(self.key))

    @property
    def turns_before(self) -> int:
        waiting = self.world.still_to_play()
        return waiting.index(self.key) + 1 if self.world.table.active and self.key in waiting else 0

    @property
    def influence_to_draft(self) -> int:
        """Between sessions: what the drafts leave of the next session's PI."""
        if self.viewer_context.drafts:
            return self.viewer_context.world_after_plan.factions[self.key].influence
        return self.world.allowance(self.key)

    @property
    def is_idle(self) -> bool:
        return self.key in Lineup(self.viewer_context).idle()

    @cached_property
    def end_turn(self) -> EndTurn | None:
        """The order that ends the plan's first open phase. It names the phase, so a second tap is refused."""
        phase = self.viewer_context.world_for(EndTurn.make(self.key)).table.phase
        order = EndTurn.make(self.key, phase=phase)
        return order if self._allowed(order) else None

    @property
    def ends_this_phase(self) -> bool:
        return bool(self.end_turn and self.end_turn.phase == self.world.table.phase)

    @property
    def delay(self) -> Delay | None:
        order = Delay.make(self.key)
        planned = any(isinstance(each.order, Delay) for each in self.viewer_context.own_plan)
        return order if self.ends_this_phase and not planned and self._allowed(order) else None

    @property
    def resume(self) -> Resume | None:
        return order if self._allowed(order := Resume.make(self.key)) else None

    def _allowed(self, order: Order[JisWorld]) -> bool:
        return Offer.on(self.viewer_context.world_for(order), order).allowed_if_paid
