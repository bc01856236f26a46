"""A turn told as a short gazette. Its public part is the same for all, and an ORGA may rewrite it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from django.conf import settings
from django.db.models import F
from django.utils import translation

from akeras.engine.news import NewsKind
from akeras.engine.text import Text, listed, say
from akeras.engine.viewers import Viewer
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign, Event, GazetteEdit
from akeras.table.storage.worlds import state_of
from akeras.table.ui.recent_history import FROM_THE_ENTRY, events_for

from ..boards import THE_PUBLIC
from ..registry import workshop_of
from .gazette_text import MARKS, Block, body_of, from_text, headlines_of, tidy, without
from .replay import turns_of
from .stories import Story, from_events, from_lines, from_messages, from_routine

# By a story's key: its text and its headline, as its editor read them.
Covers = dict[str, list[str]]


@dataclass(frozen=True)
class Gazette:
    campaign: Campaign
    viewer: Viewer
    turn: int
    entries: Sequence[int]  # the numbers of the turn's entries
    draft: str | None = None  # an edit that is being typed

    @property
    def title(self) -> Text:
        return self.campaign.ruleset.world.turn_title(self.turn)

    @property
    def reader(self) -> object:
        """Whom its private part is for."""
        return self._view(self.viewer).who(self.viewer.faction) if self.viewer.faction else say("the ORGA")

    @property
    def has_news(self) -> bool:
        return bool(self.public or self.private)

    @cached_property
    def edit(self) -> GazetteEdit | None:
        """Even one that is set aside."""
        return self.campaign.gazetteedit_set.filter(turn=self.turn).first()

    @property
    def is_edited(self) -> bool:
        return bool(self.edit and self.edit.in_use)

    @cached_property
    def public(self) -> list[Block]:
        if self.draft is not None:
            return from_text(self.draft)
        if not self.edit or not self.edit.in_use:
            return [*headlines_of(self._stories), *body_of(self._stories)]
        standing = {headline for _, headline in self.covers.values()}
        stale = [MARKS["headline"] + title for _, title in self._gone if title and title not in standing]
        kept = without(self.edit.text, [*self.gone, *stale])
        late = [Block("heading", str(say("Stop press"))), *(Block("paragraph", each) for each in self.late)]
        return [*kept, *late] if self.late else kept

    @property
    def headlines(self) -> list[str]:
        return [block.text for block in self.public if block.kind == "headline"]

    @property
    def body(self) -> list[Block]:
        return [block for block in self.public if block.kind != "headline"]

    @cached_property
    def private(self) -> list[Block]:
        """What the viewer knows and the public does not."""
        if not self.viewer.faction and not self.viewer.is_orga:
            return []
        view = self._view(self.viewer)
        scenes = [
            Story(scene.title, scene.text or NewsKind.SCENE.headline, NewsKind.SCENE)
            for scene in view.scenes.values()
            if scene.turn == self.turn and self.viewer.among(scene.present)
        ]
        lines = [line for line in self._lines(self.viewer) if not line.is_for(THE_PUBLIC)]
        return body_of([*scenes, *self._tell(self.viewer, lines)])

    @property
    def pictures(self) -> list[str]:
        """Those of the public events that it still names."""
        text = " ".join(block.text for block in self.public)
        return [each.picture for each in self._stories if each.picture and str(each.headline) in text]

    @cached_property
    def covers(self) -> Covers:
        """The news that an edit made now would have seen. The routine is no news."""
        return {key: [tidy(str(each.text)), str(each.headline)] for key, each in self._keyed.items()}

    @property
    def late(self) -> list[str]:
        """What has happened since the edit."""
        seen = self.edit.covers if self.edit and self.edit.in_use else self._keyed
        return [
            tidy(str(listed([each.section, each.text], "\n") if each.kind == NewsKind.EVENT else each.text))
            for key, each in self._keyed.items()
            if key not in seen
        ]

    @property
    def gone(self) -> list[str]:
        """What has been undone or overtaken since the edit."""
        return [text for text, _ in self._gone]

    @property
    def _gone(self) -> list[list[str]]:
        seen: Covers = self.edit.covers if self.edit and self.edit.in_use else {}
        return [told for key, told in seen.items() if key not in self._keyed]

    @cached_property
    def _keyed(self) -> dict[str, Story]:
        """By their words, since a take-back writes the same lines again under other numbers."""
        keyed, times = {}, Counter[str]()
        with translation.override(settings.LANGUAGE_CODE):
            for story in (each for each in self._stories if each.kind):
                times[words := str(story.text)] += 1
                keyed[sha256(f"{times[words]} {words}".encode()).hexdigest()[:16]] = story
        return keyed

    @cached_property
    def _stories(self) -> list[Story]:
        return self._tell(THE_PUBLIC, self._lines(THE_PUBLIC))

    def _tell(self, viewer: Viewer, lines: list[Event]) -> list[Story]:
        """The public's stories, or those that are only this viewer's."""
        view, is_public = self._view(viewer), viewer == THE_PUBLIC
        messages = [
            each
            for each in view.messages.values()
            if each.turn == self.turn and viewer.among(each.readers) and is_public == (each.to is None)
        ]
        events = [line.news.scene for line in lines if line.news and line.news.kind == NewsKind.EVENT]
        # A copy of a campaign has no lines from before it was made.
        for key, firing in view.fired.items():
            turns = [turn for each, turn in firing.factions.items() if viewer.among([each])]
            if self.turn in ([firing.public] if is_public else turns):
                events.append(key)
        return [
            *from_events(events, view),
            *from_messages(messages, view),
            *from_lines(lines, view),
            *from_routine(lines, view, workshop_of(self.campaign).routine_sentences),
        ]

    def _view(self, viewer: Viewer) -> AnyWorld:
        return state_of(self.campaign).view(viewer)

    def _lines(self, viewer: Viewer) -> list[Event]:
        if not self.entries:
            return []
        span = (self.entries[0], self.entries[-1])
        lines = events_for(self.campaign, viewer).filter(entry__number__range=span, undone=False)
        numbers = set(self.entries)
        told = lines.annotate(number=F("entry__number"), **FROM_THE_ENTRY).order_by("id")
        return [line for line in told if line.number in numbers]


def every_gazette(campaign: Campaign, viewer: Viewer) -> dict[int, Gazette]:
    """By turn, the oldest first, even those with nothing to tell. Each is read only when it is asked for."""
    world, played = state_of(campaign).world, turns_of(campaign, with_preparation=True)
    turns = {
        *played,
        *(each.turn for each in world.messages.values()),
        *(each.turn for each in world.scenes.values() if each.turn is not None),
        *(turn for each in world.fired.values() for turn in (each.public, *each.factions.values()) if turn),
        *campaign.gazetteedit_set.values_list("turn", flat=True),
    }
    return {turn: Gazette(campaign, viewer, turn, played.get(turn, [])) for turn in sorted(turns)}


def gazettes(campaign: Campaign, viewer: Viewer) -> list[Gazette]:
    """Those that have something to tell this viewer, the oldest first."""
    return [each for each in every_gazette(campaign, viewer).values() if each.has_news]


def last_gazette(campaign: Campaign, viewer: Viewer) -> Gazette | None:
    """The latest finished turn that has something to tell."""
    world = state_of(campaign).world
    under_way = None if world.ending else world.session
    earlier = (each for turn, each in every_gazette(campaign, viewer).items() if turn != under_way)
    return next((each for each in reversed(list(earlier)) if each.turn <= world.turn and each.has_news), None)
