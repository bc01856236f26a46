"""Score, land, troops and wealth over time, as the coordinates of line charts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from akeras.engine.factions import Faction
from akeras.engine.score import score_of
from akeras.engine.text import Text, say
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign
from akeras.table.storage.worlds import state_of
from akeras.table.ui.scoreboard import has_score

from ..registry import workshop_of
from ..reports import Measure
from .replay import last_entry_before_play, turns_of, worlds_at

WIDTH, HEIGHT = 500, 240
MOST_POINTS = 60
MOST_TURNS_NAMED = 6
EMBLEM = 20


@dataclass(frozen=True)
class Curve:
    faction: Faction
    points: str
    # Its emblem, moved aside where another already lies.
    end: tuple[int, int]
    at_turn_ends: Sequence[int | None]


@dataclass(frozen=True)
class Chart:
    title: Text | str
    curves: Sequence[Curve]
    levels: Sequence[tuple[int, int]]  # a value and its height


@dataclass(frozen=True)
class Timeline:
    turns: Sequence[Text]
    # A turn, where it starts, and its middle.
    marks: Sequence[tuple[Text, int, int]]
    charts: Sequence[Chart]


def timeline_of(campaign: Campaign) -> Timeline | None:
    """Each turn is as wide as the others, and is sampled a few times. None before the first order."""
    if not (turns := turns_of(campaign)):
        return None
    step, samples = WIDTH / len(turns), max(1, MOST_POINTS // len(turns))
    x_positions = {last_entry_before_play(campaign): 0.0}
    for rank, numbers in enumerate(turns.values()):
        for sample in range(1, samples + 1):
            done = ceil(len(numbers) * sample / samples)
            x_positions[numbers[done - 1]] = step * (rank + done / len(numbers))
    measures, factions = workshop_of(campaign).measures, dict[str, Faction]()
    if has_score(now := state_of(campaign).world):
        measures = [Measure.titled(say("Score"), score_of), *measures]
    series: list[dict[str, dict[int, int]]] = [{} for _ in measures]
    for number, world in worlds_at(campaign, x_positions):
        factions |= _players(world)
        for measure, values in zip(measures, series, strict=True):
            for key in _players(world):
                values.setdefault(key, {})[number] = measure.of(world, key)
    ends = [min(x_positions), *(numbers[-1] for numbers in turns.values())]
    charts = [
        _chart(measure.title(now), factions, values, x_positions, ends)
        for measure, values in zip(measures, series, strict=True)
    ]
    titles = [campaign.ruleset.world.turn_title(turn) for turn in turns]
    marks = [(title, round(rank * step), round((rank + 0.5) * step)) for rank, title in enumerate(titles)]
    return Timeline(titles, marks[:: ceil(len(turns) / MOST_TURNS_NAMED)], charts)


def _players(world: AnyWorld) -> dict[str, Faction]:
    return {key: faction for key, faction in world.factions.items() if not faction.npc}


def _chart(
    title: Text | str,
    factions: Mapping[str, Faction],
    series: Mapping[str, Mapping[int, int]],
    x_positions: Mapping[int, float],
    ends: Sequence[int],
) -> Chart:
    figures = [0, *(value for values in series.values() for value in values.values())]
    levels = round_levels(max(figures), min(figures))

    def height(value: int) -> int:
        return round(HEIGHT * (levels[-1] - value) / (levels[-1] - levels[0]))

    curves: list[Curve] = []
    for key, values in sorted(series.items(), key=lambda pair: -pair[1][max(pair[1])]):
        points = [(round(x_positions[number]), height(value)) for number, value in values.items()]
        x, y = points[-1][0] + EMBLEM * 3 // 4, points[-1][1]
        inward = EMBLEM if y < HEIGHT / 2 else -EMBLEM
        while any(abs(x - other.end[0]) < EMBLEM and abs(y - other.end[1]) < EMBLEM for other in curves):
            x, y = (x + EMBLEM, y) if x < WIDTH + 3 * EMBLEM else (WIDTH + EMBLEM * 3 // 4, y + inward)
        spelled = " ".join(f"{x},{y}" for x, y in points)
        curves.append(Curve(factions[key], spelled, (x, y), [values.get(number) for number in ends]))
    return Chart(title, curves, [(level, height(level)) for level in levels])


def round_levels(highest: int, lowest: int = 0) -> range:
    """About five round steps, one of which is 0."""
    span = highest - lowest
    magnitude = 10 ** floor(log10(max(1, span / 5)))
    step: int = next(size * magnitude for size in (1, 2, 5, 10) if 5 * size * magnitude >= span)
    return range(lowest // step * step, max(highest, 1) + step, step)
