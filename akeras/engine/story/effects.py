"""Plays effects on a world. Each game subclasses `EffectRunner` for its units, modifiers and reports."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal

from ..catalogue.effects import REVEALABLE, E, Effect, points_in_words
from ..knowledge import hidden_under, reveal
from ..news import News, NewsKind
from ..order_context import ONLY_THE_ORGA, OrderContext
from ..schema import NO_FACTION, NO_PLACE
from ..text import Series, Text, say
from ..world import W
from .messages import send_message

Cause = Literal["action", "event", "reward", "answer"]
NO_PLACE_NAMED = say("No place was named.")


@dataclass
class EffectRunner(ABC, Generic[W, E]):
    """An effect that cannot apply does what it can. Only those it reaches, and the ORGA, read of it."""

    world: W
    context: OrderContext
    cause: Cause
    # Who `self` is. The first is the actor. With none, as for an event, effects go to all by default.
    actors: Sequence[str] = ()
    at: str | None = None
    against: str | None = None
    among: Sequence[str] = ()  # narrows `all`
    secret: bool = False  # nobody learns who the actor is
    # What the modifiers are called that it lays on a faction, and on a place.
    name: str | None = None
    name_on_places: str | None = None
    # A forecast assumes only what happens to the actor.
    forecast: bool = False
    reached: set[str] = field(default_factory=set)

    def play(self, effects: Iterable[E]) -> None:
        for effect in effects:
            if effect.modifier and (place := self.place_of(effect)) is not None:
                self._lay_on_place(effect, place)
            elif effect.take is not None:
                for victim in () if self.forecast else self._known(self.recipients(effect), effect):
                    self._take(victim, effect.take)
            else:
                for key in self._known(self.recipients(effect), effect):
                    if not self.forecast or key in self.actors:
                        self.reached.add(key)
                        self.apply(effect, key)
        self.follow_changes()

    def recipients(self, effect: Effect) -> Sequence[str]:
        if effect.needs_a_target:
            target = self.against or (self.at and self.owner_at(self.at))
            return [target] if target else []
        if isinstance(effect.to, list):
            return list(dict.fromkeys(effect.to))
        if effect.to == "all" or not self.actors:
            return self.everyone
        return self.actors

    @property
    def everyone(self) -> list[str]:
        return [key for key in self.world.played_factions() if not self.among or key in self.among]

    def _known(self, keys: Sequence[str], effect: Effect) -> list[str]:
        if not keys:
            self.tell_the_orga(
                say("Nobody is there for: {effect}.", effect=effect.sentence(self.world.catalogue))
            )
        for key in keys:
            if key not in self.world.factions:
                self.tell_the_orga(NO_FACTION(key=key))
        return [key for key in keys if key in self.world.factions]

    def apply(self, effect: E, key: str) -> None:
        if effect.goods:
            self.tell_changes(key, self._change_goods(key, effect.goods))
        elif effect.units:
            self._change_units(key, effect.units)
        elif effect.modifier:
            self.lay(effect.modifier, key, None, self.name)
        elif effect.points:
            self.world.add_points(key, effect.points)
            self._tell_change(key, effect.points > 0, points_in_words(abs(effect.points)))
        elif effect.news:
            news = send_message(self.world, effect.news, key)
            self.context.tell(say("A private word reaches {who}.", who=self.world.who(key)), [key], news=news)
        elif effect.report and not self.at:
            self.tell_the_orga(NO_PLACE_NAMED)
        elif effect.report and self.at and not self.forecast:
            square, forces = self.world.place_name(self.at), self.report(key, self.at)
            self.context.tell(say("Report on {square}: {forces}.", square=square, forces=forces), [key])
        elif effect.reveal:
            self._reveal(key, effect.reveal)

    def _change_goods(self, key: str, wanted: Mapping[str, int]) -> dict[str, int]:
        """Returns what really changed hands."""
        world = self.world
        tokens = {good: count for good, count in wanted.items() if world.is_prop(good)}
        done = {good: max(count, -world.stock(key, good)) for good, count in wanted.items()} | tokens
        self.book(key, {good: count for good, count in done.items() if count})
        if lacking := {good: done[good] - count for good, count in wanted.items() if done[good] != count}:
            self.tell_the_orga(say("{who} lacked {goods}.", who=world.who(key), goods=world.amounts(lacking)))
        if tokens:
            self.tell_the_orga(say("Hand over or collect the tokens of {who}.", who=world.who(key)))
        return done

    def _take(self, victim: str, wanted: Mapping[str, int]) -> None:
        world, actor = self.world, self.actors[0]
        if victim == actor:
            return
        self.reached.add(victim)
        if tokens := {good: count for good, count in wanted.items() if world.is_prop(good)}:
            line = say("Move by hand, from {victim} to {who}: up to {goods}.", goods=world.amounts(tokens))
            self.tell_the_orga(line(victim=world.who(victim), who=world.who(actor)))
        lost = self._change_goods(victim, {good: -n for good, n in wanted.items() if good not in tokens})
        taken = {good: -count for good, count in lost.items() if count}
        self.book(actor, taken, source=victim)
        self.tell_changes(victim, lost)
        self.tell_changes(actor, taken)

    def _change_units(self, key: str, wanted: Mapping[str, int]) -> None:
        world = self.world
        if not (place := self.at or self.home_of(key)):
            self.tell_the_orga(say("{who} has no camp or city for its units.", who=world.who(key)))
            return
        done = self.change_units(key, place, wanted)
        self.tell_changes(key, done, place)
        short = {unit: count - done.get(unit, 0) for unit, count in wanted.items()}
        for sign, line in (
            (1, say("{place} cannot hold {units} of {who}.")),
            (-1, say("{who} lacked {units} at {place}.")),
        ):
            if units := {unit: count * sign for unit, count in short.items() if count * sign > 0}:
                self.tell_the_orga(
                    line(who=world.who(key), place=world.place_name(place), units=world.amounts(units))
                )

    def place_of(self, effect: E) -> str | None:
        """Where its modifier is laid. None when it goes on factions, and empty when no place was named."""
        at: str | None = effect.modifier.at
        return (self.at or "") if effect.needs_a_place and at not in self.world.places else at

    def _lay_on_place(self, effect: E, place: str) -> None:
        if place not in self.world.places:
            self.tell_the_orga(NO_PLACE(key=place) if place else NO_PLACE_NAMED)
            return
        self.reached.update(filter(None, [self.owner_at(place)]))
        self.lay(effect.modifier, None, place, self.name_on_places)

    def _reveal(self, key: str, secret: str) -> None:
        if hidden_under(self.world, secret) and (entry := self.world.catalogue.find(secret, REVEALABLE)):
            reveal(self.world, secret, [key])
            line = say("A secret is revealed: {what}. See the rules in force.", what=entry.title)
            self.context.tell(line, [key])

    def tell_changes(self, key: str, counts: Mapping[str, int], place: str | None = None) -> None:
        for sign in (1, -1):
            if part := {item: count * sign for item, count in counts.items() if count * sign > 0}:
                what: Text | Series = self.world.amounts(part)
                if place:
                    what = say("{what} at {place}", what=what, place=self.world.place_name(place))
                self._tell_change(key, sign > 0, what, place)

    def _tell_change(self, key: str, is_gain: bool, what: Text | Series, place: str | None = None) -> None:
        line = say("{who} gains {pieces}.") if is_gain else say("{who} loses {pieces}.")
        news = None if is_gain else News(NewsKind.LOSS, place or "", (key,))
        self.context.tell(line(who=self.world.who(key), pieces=what), [key], news=news)

    def tell_the_orga(self, problem: Text) -> None:
        self.context.tell(say("For the ORGA: {problem}", problem=problem), ONLY_THE_ORGA)

    def book(self, key: str, counts: Mapping[str, int], source: str | None = None) -> None:
        """Changes a treasury. `source` is the faction that the goods are taken from."""
        self.world.give(key, counts)

    @abstractmethod
    def owner_at(self, place: str) -> str | None: ...

    @abstractmethod
    def home_of(self, key: str) -> str | None:
        """Where its units come and go when no place is named."""

    @abstractmethod
    def change_units(self, key: str, place: str, wanted: Mapping[str, int]) -> dict[str, int]:
        """Adds and removes as many as the rules allow, and returns the changes."""

    @abstractmethod
    def lay(self, modifier: Any, key: str | None, place: str | None, name: str | None) -> None:
        """Lays it on a faction or on a place, and tells those who may know."""

    @abstractmethod
    def report(self, key: str, place: str) -> Text | Series:
        """What the faction learns of the place."""

    @abstractmethod
    def follow_changes(self) -> None:
        """Brings battles and other records in step with what has changed."""


AnyRunner = EffectRunner[Any, Any]
