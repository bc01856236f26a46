"""Orders for public news, private messages, the ORGA's notes, and marks on the map."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from ..news import News, NewsKind
from ..order_context import ONLY_THE_ORGA, OrderContext, random_key, timestamp
from ..orders import OrgaOrder
from ..refusals import Refusal
from ..schema import FactionKey, Place, Prose
from ..story_state import Mark, Message
from ..text import Text, say
from ..world import AnyWorld

NOTE_ON_WHAT = Refusal("note_on_what", say("A note is on one place or on one faction."))


def send_message(world: AnyWorld, text: str | None, to: str | None, **more: Any) -> News:
    """Dates the message after its readers' earlier ones, since the clock may go back. Returns the news for
    the line that tells of it."""
    sent = timestamp()
    for earlier in world.messages.values():
        if earlier.sent >= sent and (to is None or earlier.to in (None, to)):
            with suppress(ValueError, OverflowError):  # a file may give any text for a date
                after = datetime.fromisoformat(earlier.sent) + timedelta(milliseconds=1)
                sent = max(sent, after.isoformat(timespec="milliseconds"))
    world.messages[key := random_key()] = Message(text=text, to=to, turn=world.turn, sent=sent, **more)
    return News(NewsKind.WORD, "", (to,), key) if to else News(NewsKind.ANNOUNCEMENT, scene=key)


class Announce(OrgaOrder[AnyWorld]):
    kind = "announce"
    title = say("Send news or a private word")

    text: Prose
    to: FactionKey | None = None

    def describe(self, world: AnyWorld) -> Text:
        # The log never holds the words themselves, so that an undo really takes them back.
        if self.to:
            return say("A private word reaches {who}.", who=world.who(self.to))
        return say("News reaches the tent.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        news = send_message(world, self.text, self.to)
        context.tell(self.describe(world), [self.to] if self.to else None, news=news)


class Note(OrgaOrder[AnyWorld]):
    kind = "note"
    title = say("Private note")
    guards = ("at", "faction")

    at: Place | None = None
    faction: FactionKey | None = None
    text: Prose | None = None  # none removes the note

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if (self.at is None) == (self.faction is None):
            yield NOTE_ON_WHAT

    def describe(self, world: AnyWorld) -> Text:
        subject = world.place_name(self.at) if self.at else world.who(self.faction or "")
        return say("The note on {subject} is changed.", subject=subject)

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        notes = world.notes.places if self.at else world.notes.factions
        subject = self.at or self.faction or ""
        if self.text:
            notes[subject] = self.text
        else:
            notes.pop(subject, None)
        context.tell(self.describe(world), ONLY_THE_ORGA)


class MarkPlace(OrgaOrder[AnyWorld]):
    kind = "mark"
    title = say("Mark the place")

    at: Place
    secured: bool = False
    of: FactionKey | None = None

    def describe(self, world: AnyWorld) -> Text:
        place = world.place_name(self.at)
        if self.of:
            return say("{place} passes to {who}.", place=place, who=world.who(self.of))
        if self.secured:
            return say("{place} is secured.", place=place)
        return say("{place} is no longer marked.", place=place)

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        world.marks[self.at] = Mark(secured=self.secured, of=self.of)
        may_be_hidden = self.of and world.factions[self.of].npc
        news = News(NewsKind.CONQUEST, self.at, (self.of,)) if self.of else None
        context.tell(self.describe(world), ONLY_THE_ORGA if may_be_hidden else None, news=news)
