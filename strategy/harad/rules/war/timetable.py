"""The running order of the instance battles, and where it asks a nation to be in two places."""

from akeras.engine.text import Text, say

from ..state import Battle, Schedule
from ..world_state import HaradState

DAY = 24 * 60
DUE_TWICE = say("{who}: also due at {time} for the battle of {place}.")


def _start(battle: Battle) -> int | None:
    """In minutes after midnight."""
    time = battle.schedule and battle.schedule.time
    return int(time[:2]) * 60 + int(time[3:]) if time else None


def _starts(world: HaradState) -> dict[str, int]:
    return {at: start for at, battle in world.battles.items() if (start := _start(battle)) is not None}


def schedule_of(battle: Battle) -> Schedule:
    return battle.schedule or Schedule()


def running_order(world: HaradState) -> list[str]:
    """It begins after the longest pause, so that 00:10 follows 23:50. Battles with no time come last."""
    starts = _starts(world)
    times = sorted(set(starts.values()))
    first = min(times, key=lambda first: max((time - first) % DAY for time in times), default=0)
    return sorted(
        world.battles,
        key=lambda at: ((starts[at] - first) % DAY if at in starts else DAY, str(world.place_name(at))),
    )


def next_free_time(world: HaradState) -> str | None:
    """When the last battle that has a time ends."""
    starts = _starts(world)
    if not (timed := [at for at in running_order(world) if at in starts]):
        return None
    end = (starts[timed[-1]] + schedule_of(world.battles[timed[-1]]).minutes) % DAY
    return f"{end // 60:02}:{end % 60:02}"


def clashes(world: HaradState, at: str) -> list[Text]:
    starts, battle = _starts(world), world.battles[at]

    def starts_during(one: str, other: str) -> bool:
        return (starts[one] - starts[other]) % DAY < schedule_of(world.battles[other]).minutes

    return [
        DUE_TWICE(
            who=world.who_all(both),
            time=schedule_of(world.battles[other]).time,
            place=world.place_name(other),
        )
        for other in starts
        if at in starts and other != at and (starts_during(at, other) or starts_during(other, at))
        if (both := [key for key in battle.parties if key in world.battles[other].parties])
    ]
