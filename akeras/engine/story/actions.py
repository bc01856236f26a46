"""A faction's order to use an action of the house rules. A game adds its timing and its distances."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import Annotated, Any, ClassVar, Generic, Self, cast

from ..catalogue.effects import effects_in_words
from ..catalogue.story_entries import Action
from ..catalogue_wording import name_of
from ..news import News, NewsKind
from ..order_context import OrderContext
from ..orders import Order
from ..refusals import Refusal
from ..schema import FactionKey, Key, Place, Ref
from ..story_state import Uses
from ..text import Series, Text, listed, say, say_count
from ..viewers import PLAYER, Viewer
from ..visibility import view_for
from ..world import AnyWorld, W
from .effects import AnyRunner

NEEDS_A_TARGET = Refusal("needs_a_target", say("Choose the target of this action."))
NEEDLESS_TARGET = Refusal("needless_target", say("This action takes no such target."))
OWN_TARGET = Refusal("own_target", say("Choose another faction."))
OUT_OF_RANGE = Refusal("out_of_range", say("{place} is too far: the range is {range}."), waivable=True)
REQUIREMENT_MISSING = Refusal("requirement_missing", say("This needs: {missing}."), waivable=True)
TURN_LIMIT = Refusal("turn_limit", say("Already used {times} {this_turn}: that is the limit."), waivable=True)
CAMPAIGN_LIMIT = Refusal(
    "campaign_limit", say("Already used {times} in all: that is the limit."), waivable=True
)


def actions_of(world: AnyWorld) -> Mapping[str, Action[Any]]:
    return cast(Mapping[str, Action[Any]], world.catalogue.section("actions"))


def uses_of(world: AnyWorld, faction: str, action: str) -> Uses:
    """With `this_turn` counted for the present turn."""
    uses = world.factions[faction].uses.get(action) or Uses()
    return Uses(turn=world.turn, this_turn=uses.this_turn if uses.turn == world.turn else 0, total=uses.total)


def _times(count: int) -> Text:
    return say_count("{n} time", "{n} times", count)


class HouseAction(Order[W], Generic[W]):
    kind = "house_action"
    title = say("House action")
    alerts = True
    runner: ClassVar[type[AnyRunner]]

    action: Annotated[Key, Ref(("actions",))]
    at: Place | None = None
    against: FactionKey | None = None

    @classmethod
    @abstractmethod
    def places_within(cls, world: W, by: str, steps: int | None) -> Collection[str]:
        """Those that near to one of the faction's units, its camp or its land. None is any distance."""

    @abstractmethod
    def witnesses(self, world: W) -> Collection[str] | None:
        """Who sees it done, unless it is secret. None is everybody."""

    def entry(self, world: W) -> Action[Any]:
        """A blank one if the house rules have since lost it, so that a waiting order can still be shown."""
        return actions_of(world).get(self.action) or Action(key=self.action)

    @classmethod
    def choices(cls, world: W, by: str) -> Iterator[Self]:
        for key in actions_of(world):
            yield from cls.choices_for(world, by, key)

    @classmethod
    def choices_for(cls, world: W, by: str, action: str) -> Iterator[Self]:
        """One order for each target of this action."""
        entry = actions_of(world)[action]
        if entry.target == "place":
            places = sorted(cls.places_within(world, by, entry.range))
            yield from (cls.make(by, action=action, at=place) for place in places)
        elif entry.target == "faction":
            yield from (cls.make(by, action=action, against=key) for key in world.factions if key != by)
        else:
            yield cls.make(by, action=action)

    def roles_in(self, world: W) -> Collection[str]:
        return self.entry(world).roles or self.roles

    def is_secret_in(self, world: W) -> bool:
        return self.entry(world).secret or self.entry(world).hidden

    def places(self) -> tuple[str, ...]:
        return (self.at,) if self.at else ()

    def price(self, world: W) -> Mapping[str, int]:
        return world.catalogue.in_order(
            Counter(self.entry(world).cost) + Counter(world.catalogue.cost_of(self.kind))
        )

    def check(self, world: W) -> Iterator[Refusal]:
        entry, uses = self.entry(world), uses_of(world, self.by, self.action)
        held = world.keys_held(self.by)
        if missing := [key for key in entry.requires if key not in held and not world.is_prop(key)]:
            titles = (found.title for key in missing if (found := world.catalogue.find(key)))
            yield REQUIREMENT_MISSING(missing=listed(titles))
        if entry.per_campaign and uses.total >= entry.per_campaign:
            yield CAMPAIGN_LIMIT(times=_times(uses.total))
        elif entry.per_turn and uses.this_turn >= entry.per_turn:
            yield TURN_LIMIT(times=_times(uses.this_turn), this_turn=world.this_turn)
        if (self.at and not entry.takes_a_place) or (self.against and entry.target != "faction"):
            yield NEEDLESS_TARGET
        elif entry.target and not (self.at if entry.target == "place" else self.against):
            yield NEEDS_A_TARGET
        elif self.against == self.by:
            yield OWN_TARGET
        elif self.at and self.at not in self.places_within(world, self.by, entry.reach):
            yield OUT_OF_RANGE(place=world.place_name(self.at), range=entry.reach)

    def describe(self, world: W) -> Text:
        what = self.entry(world).title
        if self.against:
            what = say("{what} against {who}", what=what, who=world.who(self.against))
        return say("{what} at {place}", what=what, place=world.place_name(self.at)) if self.at else what

    def apply_in_forecast(self, world: W, context: OrderContext) -> None:
        """Assumes nothing of the die, and nothing of what the target has."""
        entry = self.entry(world)
        self._count_use(world)
        self._runner(world, context, forecast=True).play(entry.effects)
        if entry.roll:
            context.roll(entry.roll.die, self._die_label(world))

    def perform(self, world: W, context: OrderContext) -> None:
        entry, witnesses = self.entry(world), self.witnesses(world)
        self._count_use(world)
        dice = [context.roll(entry.roll.die, self._die_label(world))] if entry.roll else []
        rolled = entry.roll.effects_of(dice[0].face) if entry.roll else []
        foretold = self._outcome_as_known(world, dice[0].face) if dice else None
        runner = self._runner(world, OrderContext(context.dice))
        runner.play([*entry.effects, *rolled])
        line = say("{who}: {effect}", who=world.who(self.by), effect=self.describe(world))
        deed = News.between(NewsKind.DEED, self.at or "", [self.by], [self.against])
        news = deed if self.against or runner.reached - {self.by} else None
        if entry.secret:
            context.tell(line, [self.by], dice, news)
            if victims := runner.reached - {self.by}:
                context.tell(
                    say("By an unknown hand: {what}.", what=entry.title), victims, news=News(NewsKind.DEED)
                )
        else:
            context.tell(
                line, None if witnesses is None else {*witnesses, *runner.reached, self.by}, dice, news
            )
        audiences = (each.audience for each in runner.context.lines)
        if foretold and not any(map(Viewer(PLAYER, self.by).among, audiences)):
            context.tell(say("Outcome of the die — {effects}.", effects=foretold), [self.by])
        context.lines += runner.context.lines
        # The rest of its plan counted on nothing being lost to the die.
        context.surprise |= any(_takes_away(each) and self.by in runner.recipients(each) for each in rolled)

    def _outcome_as_known(self, world: W, face: int) -> Text | Series | None:
        """What the actor's own rules say of this face. It tells nothing of what the target had to lose."""
        view = view_for(world, Viewer(PLAYER, self.by))
        entry = actions_of(view).get(self.action)
        if not entry or not entry.roll:
            return None
        return effects_in_words(entry.roll.effects_of(face), view.catalogue, partial(name_of, view))

    def _count_use(self, world: W) -> None:
        entry, uses = self.entry(world), uses_of(world, self.by, self.action)
        world.factions[self.by].uses[entry.key] = Uses(
            turn=world.turn, this_turn=uses.this_turn + 1, total=uses.total + 1
        )

    def _die_label(self, world: W) -> Text:
        return say("{who}: {effect}", who=world.who(self.by), effect=self.entry(world).title)

    def _runner(self, world: W, context: OrderContext, forecast: bool = False) -> AnyRunner:
        entry = self.entry(world)
        name = None if entry.hidden else entry.plain_title
        return self.runner(
            world,
            context,
            "action",
            [self.by],
            self.at,
            self.against,
            secret=entry.secret,
            name=name,
            name_on_places=None if entry.secret else name,
            forecast=forecast,
        )


def _takes_away(effect: Any) -> bool:
    return any(count < 0 for count in (effect.goods or effect.units or {}).values())
