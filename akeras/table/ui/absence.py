"""What happened to a faction while its player was not looking.

The page says how long it was away, and not which entry it saw last: entries' numbers would count the rivals'
secret orders. Everything here comes from the lines that the viewer may read, and from two of its views.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from itertools import groupby

from django.db.models import Min, Q
from django.utils import timezone

from akeras.engine.documents import Change, changed
from akeras.engine.news import News, NewsKind
from akeras.engine.refusals import Malformed
from akeras.engine.score import scores
from akeras.engine.story.events import events_of
from akeras.engine.story.messages import Announce
from akeras.engine.story_state import POINTS
from akeras.engine.text import listed, say
from akeras.engine.visibility import view_for
from akeras.engine.world import AnyWorld

from ..models import Declaration, Entry, Event, Status
from ..storage.worlds import state_of
from .arrows import Point
from .guide_panels import guide_of
from .own_log import concerns
from .queries import Query
from .recent_history import FROM_THE_ENTRY, events_for
from .viewer_context import AnyViewerContext

MOST_LINES, MOST_ELSEWHERE = 400, 4
FOR_EVERYONE = (NewsKind.TRIUMPH, NewsKind.END, NewsKind.EVENT, NewsKind.ANNOUNCEMENT, NewsKind.MISSION)
OPENINGS = (NewsKind.BATTLE, NewsKind.CALL)
ENDINGS = (NewsKind.VICTORY, NewsKind.TRUCE, NewsKind.RETREAT)
# Among the kinds of news: a setback comes right after a loss, and a routine line after all of them.
SETBACK, ROUTINE = NewsKind.LOSS.rank, len(NewsKind)


@dataclass(frozen=True)
class Item:
    rank: int
    headline: object
    lines: list[object]
    quote: object = ""  # the ORGA's own words
    at: str = ""
    number: int = 0  # that of its mark on the map


@dataclass(frozen=True)
class Mark:
    at: str
    centre: Point
    number: int
    is_own: bool


class Absence:
    def __init__(self, viewer_context: AnyViewerContext, length: timedelta) -> None:
        self.campaign, self.rights = viewer_context.campaign, viewer_context.rights
        self.world: AnyWorld = viewer_context.world
        self.viewer = viewer_context.viewer
        self.guide, self.start = guide_of(viewer_context), timezone.now() - length
        entries = self.campaign.entry_set.exclude(kind=Entry.Kind.START)
        first = entries.filter(created__gt=self.start).aggregate(first=Min("number"))["first"]
        self._missed = entries.filter(number__gte=first) if first else entries.none()

    @cached_property
    def before(self) -> AnyWorld:
        """The view that the player left. An order and its undo cancel out in it."""
        journal = list(self._missed.order_by("-number").values_list("changes", flat=True))
        if not journal:
            return self.world
        changes = (Change(*each).reversed() for entry in journal for each in reversed(entry))
        try:
            world = self.world.from_document(changed(state_of(self.campaign).document, changes))
        except Malformed:  # an entry from an older release
            return self.world
        return view_for(world, self.viewer) if self.viewer.faction in world.factions else self.world

    @cached_property
    def _lines(self) -> list[Event]:
        """The latest first."""
        events = events_for(self.campaign, self.viewer).annotate(**FROM_THE_ENTRY).order_by("-id")
        taken_back = Q(entry__undone_by__in=self._missed) & ~Q(entry__in=self._missed)
        # Routine lines are many, and must not crowd out the news of a long absence.
        told = Q(entry__in=self._missed, undone=False)
        routine = events.filter(told, about__isnull=True)[:MOST_LINES]
        lines = [*events.filter(taken_back | told & Q(about__isnull=False))[:MOST_LINES], *routine]
        # A take-back plays the later orders again, which is no news.
        gone, new = (Counter(str(line) for line in lines if line.undone is side) for side in (True, False))
        same, kept = {True: gone & new, False: gone & new}, []
        for line in sorted(lines, key=lambda line: line.pk):
            if same[line.undone][str(line)]:
                same[line.undone][str(line)] -= 1
            else:
                kept.append(line)
        return kept[::-1]

    def _is_own(self, line: Event) -> bool:
        for_all = line.news and line.news.kind in FOR_EVERYONE and not line.news.factions
        return bool(for_all) or concerns(line, self.guide)

    def _quote(self, news: News) -> object:
        if news.kind == NewsKind.EVENT:
            return (event := events_of(self.world).get(news.scene)) and event.description
        told = self.world.messages.get(news.scene) or self.world.missions.get(news.scene)
        return told and told.text

    def _item(self, line: Event, news: News) -> Item:
        lost = news.kind == NewsKind.VICTORY and self.viewer.faction in news.others
        headline = say("Defeat") if lost else news.kind.headline
        quote = self._quote(news) or ""
        if quote and line.order == Announce.kind:  # its line only says that there are words
            return Item(news.kind.rank, headline, [], quote)
        at = news.at if news.at in self.world.places else ""
        return Item(news.kind.rank, headline, [line], "" if str(quote) in str(line) else quote, at)

    def _summed(self, losses: list[tuple[Event, News]]) -> Iterator[object]:
        counted: dict[str, Counter[str]] = {}
        for line, news in reversed(losses):
            if news.count:
                counted.setdefault(news.factions[0], Counter())[news.piece] += news.count
            else:
                yield line
        # The view may have lost sight of a force that it fought.
        for key in (key for key in counted if key in self.world.factions):
            pieces = listed(self.world.amount(*each) for each in sorted(counted[key].items()))
            yield say("{who} loses {pieces}.", who=self.world.who(key), pieces=pieces)

    def _news(self, own: bool) -> list[Item]:
        """The most important first. A battle is told once: by its end if it has one, with its losses."""
        items: list[Item] = []
        ended: set[str] = set()
        losses: dict[str, list[tuple[Event, News]]] = {}
        for line in self._lines:
            news = line.news
            if not news or news.kind == NewsKind.TURN or line.undone or self._is_own(line) is not own:
                continue
            if news.kind == NewsKind.LOSS and news.at in self.world.places:
                losses.setdefault(news.at, []).append((line, news))
            elif not (news.kind in OPENINGS and news.at in ended):
                items.append(self._item(line, news))
            if news.kind in ENDINGS and news.at:
                ended.add(news.at)
        items.sort(key=lambda item: item.rank)
        for at, there in losses.items():
            lines = [*self._summed(there)]
            if story := next((item for item in items if item.at == at), None):
                story.lines.extend(lines)
            elif lines:
                items.append(Item(NewsKind.LOSS.rank, NewsKind.LOSS.headline, lines, at=at))
        return sorted(items, key=lambda item: item.rank)

    def _other_lines(self) -> Iterator[Item]:
        """What was undone since the player saw it, and the small things that others did to the faction."""
        with_news = {line.entry_id for line in self._lines if line.news and self._is_own(line)}
        for entry, group in groupby(filter(self._is_own, self._lines), key=lambda line: line.entry_id):
            lines = [*group][::-1]
            if lines[0].undone:
                yield Item(SETBACK, say("Undone by the ORGA: this no longer holds"), [*lines])
            elif lines[0].by != self.viewer.faction and entry not in with_news:
                yield Item(ROUTINE, "", [*lines])

    @cached_property
    def _decided(self) -> list[Declaration]:
        decided = self.campaign.declaration_set.filter(decided__gt=self.start).order_by("-decided")
        return list(self.rights.readable(decided))

    def _setbacks(self) -> Iterator[Item]:
        for row in self._decided:
            if row.status in (Status.REJECTED, Status.LAPSED):
                headline = say("Order rejected") if row.status == Status.REJECTED else say("Order lapsed")
                yield Item(SETBACK, headline, [row], row.reason)
            elif row.status == Status.APPLIED and row.amended:
                yield Item(SETBACK, say("Amended by the ORGA"), [row])

    @property
    def approved(self) -> list[Declaration]:
        return [row for row in reversed(self._decided) if row.status == Status.APPLIED]

    @cached_property
    def items(self) -> tuple[list[Item], list[Item]]:
        """The faction's own, and those from elsewhere. Each list has the most important first."""
        own = sorted([*self._news(True), *self._setbacks(), *self._other_lines()], key=lambda item: item.rank)
        # What a rival lost in the faction's own battle is no news from elsewhere.
        here = {(NewsKind.LOSS.rank, item.at) for item in own if item.at}
        elsewhere = [item for item in self._news(False) if (item.rank, item.at) not in here][:MOST_ELSEWHERE]
        places = list(dict.fromkeys(item.at for item in [*own, *elsewhere] if item.at))
        own, elsewhere = (
            [replace(item, number=places.index(item.at) + 1) if item.at else item for item in items]
            for items in (own, elsewhere)
        )
        return own, elsewhere

    @cached_property
    def balance(self) -> dict[str, int]:
        """What the faction has gained and lost, all told."""
        then, now = (
            {**self.guide.holdings(view), POINTS: scores(view).get(self.viewer.faction, 0)}
            for view in (self.before, self.world)
        )
        return {key: gain for key in {**now, **then} if (gain := now.get(key, 0) - then.get(key, 0))}

    @cached_property
    def marks(self) -> list[Mark]:
        """Where the card's news happened, and wherever else the map has changed."""
        own, elsewhere = self.items
        numbers = {item.at: item.number for item in [*own, *elsewhere] if item.at}
        moved = self.guide.presence(self.before) ^ self.guide.presence(self.world)
        ours = {item.at for item in own} | {at for at, key, _ in moved if key == self.viewer.faction}
        places = {*numbers, *(at for at, _, _ in moved if at in self.world.places)}
        return [Mark(at, self.guide.centre(at), numbers.get(at, 0), at in ours) for at in sorted(places)]

    @property
    def new_turn(self) -> object:
        return self.before.turn != self.world.turn and self.world.turn_title(self.world.turn)

    @property
    def has_news(self) -> bool:
        return any([*self.items, self.balance, self.approved, self.new_turn])


def absence_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """`away` is the length of the break, in milliseconds. With no news there is no card, only the marks."""
    away = query.get("away", "")
    if not viewer_context.viewer.faction or not away.isdecimal() or len(away) > 12:
        return None
    absence = Absence(viewer_context, timedelta(milliseconds=int(away)))
    return viewer_context.render("table/guide/absence.html", absence=absence, guide=absence.guide)
