"""The ORGA's deck of events: what one would do, and the order that fires it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, cast

from ..catalogue.story_entries import Event
from ..dice import TypedDice
from ..news import News, NewsKind
from ..order_context import Line, OrderContext
from ..orders import AnyOrder, OrgaOrder
from ..refusals import Refusal
from ..schema import FactionSet, Key, Place, Ref, Widget
from ..story_state import Firing
from ..text import Text, say
from ..world import AnyWorld
from .effects import AnyRunner

ALREADY_FIRED = Refusal("already_fired", say("This event has already been fired {this_turn}."))


def events_of(world: AnyWorld) -> Mapping[str, Event[Any]]:
    """In a seat's view, only those that were fired on it or in public."""
    return cast(Mapping[str, Event[Any]], world.catalogue.section("events"))


@dataclass(frozen=True)
class Preview:
    """What the log would say. Each line names whom it concerns."""

    faces: Sequence[int]  # empty for an event with no die
    chance: float
    public: bool
    factions: Sequence[str]  # those that it is fired on
    lines: Sequence[Line]


class FireEvent(OrgaOrder[AnyWorld]):
    kind = "fire_event"
    title = say("Fire an event")
    runner: ClassVar[type[AnyRunner]]

    event: Annotated[Key, Ref(("events",))]
    factions: FactionSet = []  # narrows `all`
    at: Place | None = None  # for its units and reports
    once: Annotated[bool, Widget("hidden")] = False  # so that two consoles do not both fire it

    def places(self) -> tuple[str, ...]:
        return (self.at,) if self.at else ()

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if self.preempted_by(world):
            yield ALREADY_FIRED(this_turn=world.this_turn)

    def preempted_by(self, world: AnyWorld) -> Collection[str]:
        firing = world.fired.get(self.event)
        return (self.kind,) if self.once and firing and firing.turn == world.turn else ()

    def who_was_first(self, refusal: Text, earlier: AnyOrder, author: str) -> Text | None:
        same = isinstance(earlier, FireEvent) and earlier.event == self.event
        return say("{refusal} {who} fired it first.", refusal=refusal, who=author) if same else None

    def warnings(self, world: AnyWorld) -> Iterator[Text]:
        if firing := world.fired.get(self.event):
            yield say("This event was already fired ({turn}).", turn=world.turn_title(firing.turn))

    def describe(self, world: AnyWorld) -> Text:
        event = events_of(world).get(self.event)
        return say("Event: {name}", name=event.title) if event else self.title

    def previews(self, world: AnyWorld) -> list[Preview]:
        """One for each outcome of its die. The world is not changed."""
        roll = events_of(world)[self.event].roll
        outcomes = [(each.faces, each.chance) for each in roll.chances()] if roll else [([], 1.0)]
        previews = []
        for faces, chance in outcomes:
            ahead, context = world.clone(), OrderContext(TypedDice(faces[:1]))
            self.apply(ahead, context)
            ahead.follow_up(context)
            heading, *lines = context.lines
            reached = world.played_factions() if heading.audience is None else sorted(heading.audience)
            previews.append(Preview(faces, chance, heading.audience is None, reached, lines))
        return previews

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        event = events_of(world)[self.event]
        dice = [context.roll(event.roll.die, event.title)] if event.roll else []
        effects = [*event.effects, *(event.roll.effects_of(dice[0].face) if event.roll else ())]
        # When the die brings nothing, the event still falls on those whom it threatened.
        aimed = effects or [effect for _, effect in event.every_effect()]
        on_all = not aimed or any(not isinstance(effect.to, list) for effect in aimed)
        public = on_all and not self.factions and not event.hidden
        runner = self.runner(
            world,
            OrderContext(context.dice),
            "event",
            at=self.at,
            among=self.factions,
            name=event.plain_title,
            name_on_places=event.plain_title if public else None,
        )
        runner.play(effects)
        told = {key for effect in aimed for key in runner.recipients(effect) if key in world.factions}
        told.update(runner.everyone if on_all else ())
        firing = world.fired.setdefault(self.event, Firing(turn=world.turn))
        firing.turn = world.turn
        if public:
            firing.public = world.turn
        else:
            firing.factions |= dict.fromkeys(told, world.turn)
        # Its place and its other victims are not for all of its readers.
        news = News(NewsKind.EVENT, scene=self.event)
        context.tell(self.describe(world), None if public else told, dice, news)
        context.lines += runner.context.lines
