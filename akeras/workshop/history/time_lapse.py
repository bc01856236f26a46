"""The map's public history, as the frames of the finale's time-lapse."""

import re
from itertools import zip_longest
from math import ceil
from typing import TypedDict

from akeras.engine.text import say
from akeras.table.models import Campaign
from akeras.table.storage.worlds import State

from ..boards import THE_PUBLIC, board_of
from .replay import active_entries, last_entry_before_play, turns_of, worlds_at

MOST_FRAMES = 40
# A board changes in these.
_ON_THE_MAP = ("factions.", "territories.", "battles.", "marks.", "grid")


class Frame(TypedDict):
    title: str
    parts: list[str | None]  # None where the frame before has the same


def frames_of(campaign: Campaign) -> list[Frame]:
    titles, before, frames = _moments(campaign), list[str](), list[Frame]()
    for number, world in worlds_at(campaign, titles):
        world.finale.fog_lifted = False
        parts = re.split("(?=<svg)", board_of(campaign, State(world), THE_PUBLIC))
        if parts != before or titles[number] != frames[-1]["title"]:
            changed = [None if new == old else new for new, old in zip_longest(parts, before[: len(parts)])]
            frames.append({"title": titles[number], "parts": changed})
        before = parts
    return frames


def _moments(campaign: Campaign) -> dict[int, str]:
    """The entries to draw, with their captions: the start, then a few of each turn, its last included."""
    entries = active_entries(campaign).values_list("number", "changes").iterator()
    moving = {
        number for number, changes in entries if any(path.startswith(_ON_THE_MAP) for path, *_ in changes)
    }
    turns, moments = turns_of(campaign), {last_entry_before_play(campaign): str(say("At first"))}
    for turn, numbers in turns.items():
        played, samples = [each for each in numbers if each in moving], max(1, MOST_FRAMES // len(turns))
        for sample in range(1, samples + 1) if played else ():
            number = played[ceil(len(played) * sample / samples) - 1]
            moments[number] = str(campaign.ruleset.world.turn_title(turn))
    return moments
