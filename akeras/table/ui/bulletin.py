"""The side of the tent's screen: the latest news, the ranks, and who is allied or at war."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import groupby

from akeras.engine.news import NewsKind
from akeras.engine.text import shortened
from akeras.engine.world import AnyWorld

from ..models import Event
from .moments import STAGINGS
from .viewer_context import AnyViewerContext

ITEMS_SHOWN = 8
LINES_OF_AN_ITEM = 3
LONGEST_WORD = 80  # characters of an announcement
Bonds = list[tuple[str, list[str]]]


@dataclass(frozen=True)
class NewsItem:
    id: str  # from its words, so that the screen can tell how long it has shown it
    icon: str  # blank for routine
    lines: list[tuple[str, Event]]  # each with the words to show


def news_items(viewer_context: AnyViewerContext) -> list[NewsItem]:
    """One for each entry that still stands, the latest first, with its most important lines."""
    standing = (event for event in viewer_context.log if not event.undone)
    entries = [[*lines][::-1] for _, lines in groupby(standing, key=lambda event: event.entry_id)]
    told, items = Counter[str](), []
    for lines in reversed(entries):
        words = str(lines[-1])
        told[words] += 1
        big = [(line, line.news.kind) for line in lines if line.news and line.news.kind in STAGINGS]
        big.sort(key=lambda pair: pair[1].rank)
        shown = list(dict.fromkeys([*(line for line, _ in big), *lines]))[:LINES_OF_AN_ITEM]
        worded = [(_words(line, viewer_context.world), line) for line in shown]
        key = sha256(f"{words}{told[words]}".encode()).hexdigest()[:8]
        items.append(NewsItem(key, STAGINGS[big[0][1]].icon if big else "", worded))
    return items[::-1][:ITEMS_SHOWN]


def _words(line: Event, world: AnyWorld) -> str:
    """The log only says that the ORGA has spoken."""
    news = line.news
    message = world.messages.get(news.scene) if news and news.kind == NewsKind.ANNOUNCEMENT else None
    return shortened(message.text, LONGEST_WORD) if message and message.text else str(line)


def fewest_rows(bonds: Mapping[str, Iterable[str]]) -> Bonds:
    """Each pair once, under whichever of the two has the most partners."""
    left = {key: [other for other in others if other in bonds] for key, others in bonds.items()}
    rows = []
    while any(left.values()):
        key = max(left, key=lambda each: len(left[each]))
        rows.append((key, left.pop(key)))
        left = {each: [other for other in others if other != key] for each, others in left.items()}
    return rows


def ranked(counts: Mapping[str, int]) -> list[tuple[int, str, int]]:
    """Rank, key and count, from the first. Equal counts share a rank."""
    ordered = sorted(counts.items(), key=lambda pair: -pair[1])
    return [(1 + sum(other > count for other in counts.values()), key, count) for key, count in ordered]
