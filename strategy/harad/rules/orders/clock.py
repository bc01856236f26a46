"""The clock of a step."""

from akeras.engine.clock import ClockOrder, Countdown

from ..world import HaradWorld


class Clock(ClockOrder[HaradWorld]):
    def countdown(self, world: HaradWorld) -> Countdown:
        return world.table

    def allowed_minutes(self, world: HaradWorld) -> int:
        return world.settings.minutes_of(world.table.phase)
