"""The big moments that the tent's screen stages. They come from the public log and the public view alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple, Self

from django.db.models import Count, F, Max

from akeras.engine.news import News, NewsKind
from akeras.engine.story.events import events_of
from akeras.engine.text import say, shortened
from akeras.engine.world import AnyWorld

from ..models import Event
from .game_ui import ui_of
from .queries import Query
from .recent_history import events_for
from .viewer_context import AnyViewerContext

MOMENTS_KEPT = 16
LONGEST_TEXT = 700  # characters
MOST_SECONDS = 30
LETTERS_A_SECOND = 20


class Staging(NamedTuple):
    icon: str
    sound: str
    look: str = ""  # classes of `css/theatre.css`
    bond: str = ""  # the line drawn on the map between the two sides
    gathers: bool = False  # those that one order brings make a single moment


# When too many wait, the screen drops those that come last here.
STAGINGS = {
    NewsKind.TRIUMPH: Staging("laurels", "fanfare", "decided"),
    NewsKind.END: Staging("scales", "knell", "told"),
    NewsKind.EVENT: Staging("star", "knell", "told"),
    NewsKind.ANNOUNCEMENT: Staging("quill", "horn", "told"),
    NewsKind.TURN: Staging("sun", "bell", "new-turn"),
    NewsKind.FALL: Staging("flame", "knell", "martial decided"),
    NewsKind.WAR: Staging("swords", "drums", "martial", "hostile"),
    NewsKind.ALLIANCE: Staging("link", "accord", "peaceful", "friendly"),
    NewsKind.VICTORY: Staging("laurels", "fanfare", "decided"),
    NewsKind.CALL: Staging("horn", "horn", "martial", gathers=True),
    NewsKind.BREACH: Staging("scissors", "knell", "martial", "hostile"),
    NewsKind.PEACE: Staging("scales", "accord", "peaceful", "friendly"),
    NewsKind.CONQUEST: Staging("flag", "fanfare", gathers=True),
    NewsKind.BATTLE: Staging("swords", "drums", "martial", gathers=True),
    NewsKind.RAID: Staging("flame", "drums", "martial", gathers=True),
    NewsKind.RETREAT: Staging("flag", "horn"),
    NewsKind.TRUCE: Staging("scales", "bell", "peaceful"),
}


class Arms(NamedTuple):
    """What a faction's standard shows."""

    name: str
    colour: str
    sign: str

    @classmethod
    def of(cls, world: AnyWorld, keys: Iterable[str]) -> list[Self]:
        factions = (world.factions[key] for key in dict.fromkeys(keys) if key in world.factions)
        return [cls(each.name, each.colour, each.sign) for each in factions]

    @property
    def longest_word(self) -> int:
        return max(map(len, self.name.split()), default=1)


class Happening(NamedTuple):
    """The lines of the log that make one moment."""

    id: str
    position: int  # among all the public ones
    lines: list[tuple[Event, News]]


@dataclass(frozen=True)
class Moment:
    id: str
    position: int
    kind: NewsKind
    title: str
    caption: str
    sentences: Sequence[str]
    icon: str
    picture: str | None
    left: Sequence[Arms]
    right: Sequence[Arms]
    spots: Sequence[tuple[int, int]]  # in the map's units

    @property
    def staging(self) -> Staging:
        return STAGINGS[self.kind]

    @property
    def rank(self) -> int:
        return list(STAGINGS).index(self.kind)

    @property
    def seconds(self) -> int:
        letters = sum(map(len, self.sentences))
        return min(MOST_SECONDS, (8 if self.picture else 5) + letters // LETTERS_A_SECOND)


def moments_of(public: AnyViewerContext) -> list[Moment]:
    """The oldest first. There is none once the campaign has ended, when the finale has the screen."""
    if public.world.ending or not public.log:
        return []
    lines = events_for(public.campaign, public.viewer).filter(
        undone=False, about__kind__in=[kind.value for kind in STAGINGS], id__lte=public.log[0].pk
    )
    happenings = public.memoize(
        "happenings",
        lines.aggregate(Count("id"), Max("id")),
        lambda: _happenings(lines.annotate(told_in=F("entry__turn")).order_by("id")),
    )
    return [_moment(public, each) for each in happenings]


def _happenings(events: Iterable[Event]) -> list[Happening]:
    """An id is made from what was told. A row's number would count the secret lines before it, and would
    change when a take-back plays the order again."""
    groups: dict[object, list[tuple[Event, News]]] = {}
    for event in events:
        if news := event.news:
            key = (event.entry_id, news.kind) if STAGINGS[news.kind].gathers else event.pk
            groups.setdefault(key, []).append((event, news))
    told, happenings = Counter[str](), []
    for position, lines in enumerate(groups.values()):
        words = repr([(vars(event)["told_in"], sorted(event.text.items())) for event, _ in lines])
        told[words] += 1
        digest = sha256(f"{words}{told[words]}".encode()).hexdigest()
        happenings.append(Happening(digest[:12], position, lines))
    return happenings[-MOMENTS_KEPT:]


def _moment(public: AnyViewerContext, happening: Happening) -> Moment:
    world, items = public.world, [news for _, news in happening.lines]
    news, ui = items[0], ui_of(public.campaign)
    places = [place for place in dict.fromkeys(each.at for each in items) if place in world.places]
    title, sentences = str(news.kind.headline), [str(event) for event, _ in happening.lines]
    caption = world.place_name(places[0]) if len(places) == 1 else ""
    icon, picture = STAGINGS[news.kind].icon, None
    if news.kind == NewsKind.TURN:
        title, sentences = sentences[0].rstrip("."), []
    elif news.kind == NewsKind.FALL and caption and world.named_places():
        title, caption = str(say("The fall of {place}", place=caption)), title
    elif news.kind == NewsKind.EVENT and (event := events_of(world).get(news.scene)):
        title, caption, icon, picture = str(event.title), title, event.shown_icon, event.picture
        sentences = [str(event.description)] if event.description else []
    elif news.kind == NewsKind.ANNOUNCEMENT and (message := world.messages.get(news.scene)):
        sentences = [message.text or ""]
    homes = (ui.home_of(world, key) for key in news.factions if key in world.factions)
    spots = (ui.centre_of(world, place) for place in places or filter(None, homes))
    return Moment(
        happening.id,
        happening.position,
        news.kind,
        title,
        caption,
        [str(shortened(sentence, LONGEST_TEXT)) for sentence in sentences],
        icon,
        picture,
        *_standards(world, items),
        [(round(x), round(y)) for x, y in spots],
    )


def _standards(world: AnyWorld, items: Sequence[News]) -> tuple[list[Arms], list[Arms]]:
    """Those on the left and those on the right."""
    if items[0].kind == NewsKind.TURN:
        return Arms.of(world, world.played_factions()), []
    left = Arms.of(world, (key for news in items for key in news.actors))
    right = Arms.of(world, (key for news in items for key in news.others))
    right = [arms for arms in right if arms not in left]
    if right or "decided" in STAGINGS[items[0].kind].look:
        return left, right
    return (left[::2], left[1::2]) if len(left) > 1 else (left, left)


def remote_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """The ORGA's buttons to skip a moment or to play one again."""
    if not viewer_context.viewer.is_orga:
        return None
    return viewer_context.render("table/screen/remote.html", moments=moments_of(viewer_context.public)[::-1])
