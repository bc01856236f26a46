"""A free-text order for what no rule foresees. The ORGA answers with a price and effects."""

from collections.abc import Iterator
from typing import Annotated

from ..news import News, NewsKind
from ..order_context import OrderContext
from ..orders import Order, Ruling
from ..refusals import Refusal
from ..schema import Place, Prose, Widget
from ..text import Text, say, shortened
from ..world import AnyWorld
from .corrections import Edits, apply_edits, check_edits
from .messages import send_message

QUOTED = 200  # characters of a text that a sentence quotes
GRANTED = say("The ORGA grants {who}: “{text}”")
REFUSED = say("The ORGA refuses {who}: “{text}”")


class Answer(Ruling):
    granted: Annotated[bool, Widget("verdict")] = True
    answer: Prose | None = None
    changes: Edits = {}


class Request(Order[AnyWorld]):
    kind = "request"
    title = say("Ask the ORGA")
    needs_ruling = True
    alerts = True

    text: Prose
    at: Place | None = None
    ruling: Answer = Answer()

    @property
    def long_text(self) -> str:
        """The text, when its sentence quotes only the start."""
        return self.text if len(self.text) > QUOTED else ""

    def places(self) -> tuple[str, ...]:
        return (self.at,) if self.at else ()

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if self.ruling.changes:
            yield from check_edits(world, self.ruling.changes)

    def describe(self, world: AnyWorld) -> Text:
        return say("Ask: “{text}”", text=shortened(self.text, QUOTED))

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        ruling, asker = self.ruling, [self.by]
        verdict = GRANTED if ruling.granted else REFUSED
        news = News(NewsKind.WORD, factions=(self.by,))
        if ruling.answer or not ruling.granted:
            news = send_message(world, ruling.answer, self.by, question=self.text, refused=not ruling.granted)
        context.tell(verdict(who=world.who(self.by), text=shortened(self.text, QUOTED)), asker, news=news)
        if ruling.answer:
            context.tell(say("Answer: “{text}”", text=shortened(ruling.answer, QUOTED)), asker)
        if ruling.changes:
            apply_edits(world, ruling.changes, context)
