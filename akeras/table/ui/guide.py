"""What a game tells a new player: the goal, the first steps, its help, its terms and its map's legend."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, ClassVar, Generic, NamedTuple, cast
from urllib.parse import urlencode

from akeras.engine.catalogue.entries import Entry
from akeras.engine.catalogue.story_entries import ScoreRule
from akeras.engine.catalogue_wording import facts_of
from akeras.engine.heraldry import NPC_COLOUR, NPC_EMBLEM
from akeras.engine.orders import Order
from akeras.engine.story.requests import Request
from akeras.engine.story_state import POINTS
from akeras.engine.text import Series, Text, listed, say
from akeras.engine.world import W

from .arrows import Point
from .house_actions import action_offers
from .offers import Offer
from .tokens import Token
from .viewer_context import ViewerContext

MOST_STEPS = 3
MISSION_SIGN = say("The goal of a mission")
SECURED_SIGN = say("Secured by the ORGA’s word")
BATTLE_SIGN = say("A battle is being fought here")


@dataclass(frozen=True)
class Step:
    """Something to do now. A tap on it gives no order: it leads to where the order is given."""

    icon: str
    title: object
    note: object = ""
    price: Mapping[str, int] = field(default_factory=dict)
    gain: Mapping[str, int] = field(default_factory=dict)
    # One of the three: a place that is tapped, a panel's address, or the selector of a button to show.
    place: str = ""
    panel: str = ""
    button: str = ""


class Topic(NamedTuple):
    icon: str
    title: Text
    text: Text


@dataclass(frozen=True)
class Term:
    """A word explained, or a line of the legend. Its picture is an icon, a token or a terrain's swatch."""

    title: object
    lines: Sequence[object] = ()
    icon: str = ""
    token: Token | None = None
    swatch: str = ""
    description: Text | None = None


def panel_address(name: str, query: Mapping[str, str]) -> str:
    return f"panel/{name}?{urlencode(query)}"


def button_of(kind: str) -> str:
    return f"""[data-body*='"order":"{kind}"']"""


class Guide(ABC, Generic[W]):
    """Reads the viewer's view only. `by` is blank for a viewer who plays no side."""

    stylesheet: ClassVar[str]  # for the legend's pictures, on a page without the map
    mark_radius: ClassVar[int] = 34
    # The kinds of order that concern every side, though their lines name none.
    orders_about_all: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, viewer_context: ViewerContext[W]) -> None:
        self.viewer_context, self.world = viewer_context, viewer_context.world
        self.by = viewer_context.viewer.faction

    @abstractmethod
    def introduction(self) -> Text:
        """Who the player is."""

    @abstractmethod
    def figures(self) -> Iterable[tuple[str, object]]:
        """What the player has: a term's key, and its count in words."""

    @abstractmethod
    def goal(self) -> Text:
        """The game's own, for a campaign that keeps no score."""

    @abstractmethod
    def situation(self) -> Text:
        """Whether it is time to play."""

    @abstractmethod
    def game_steps(self) -> Iterator[Step]:
        """The most useful first. Each rests on an order that the rules allow now, to this seat."""

    @abstractmethod
    def topics(self) -> Iterable[Topic]: ...

    @abstractmethod
    def words(self) -> dict[str, Term]:
        """The game's terms that are no entries of its catalogue."""

    @abstractmethod
    def legend(self) -> Mapping[str, Sequence[Term]]:
        """Under "pieces", "signs", "terrains" and "units"."""

    @property
    @abstractmethod
    def view_box(self) -> str: ...

    @abstractmethod
    def centre(self, place: str) -> Point: ...

    def world_for(self, kind: type[Order[W]]) -> W:
        return self.viewer_context.world_for(kind.make_unchecked(self.by))

    def allowed(self, kind: type[Order[W]], among: Iterable[Order[W]] | None = None) -> Offer[W] | None:
        """The first of its choices that this seat may give, and that the rules accept after its plan."""
        if not self.viewer_context.rights.may_give(kind):
            return None
        world = self.world_for(kind)
        orders = kind.choices(world, self.by) if among is None else among
        return next((Offer.on(world, order) for order in orders if not order.refusals(world)), None)

    def steps(self) -> list[Step]:
        """The game's, with a place kept for an action of the house rules."""
        if not self.by or self.world.ending:
            return []
        house = list(islice(self._house_steps(), MOST_STEPS)) if self.viewer_context.viewer.faction else []
        own = list(islice(self.game_steps(), MOST_STEPS - bool(house)))
        return [*own, *house, *self._request()][:MOST_STEPS]

    def _house_steps(self) -> Iterator[Step]:
        for action in action_offers(self.viewer_context, self.by):
            entry, offer = action.entry, action.offer
            if not offer.refusals and self.viewer_context.rights.may_give_this(offer.order, self.world):
                note = entry.description or entry.sentence(self.world.catalogue)
                button = f'[id="action-{self.by}-{entry.key}"]'
                aim = panel_address("action", {"by": self.by, "key": entry.key}) if entry.target else ""
                yield Step(entry.shown_icon, entry.title, note, offer.price, panel=aim, button=button)

    def _request(self) -> Iterator[Step]:
        kind = self.viewer_context.ruleset.kinds.get(Request.kind)
        if kind and self.allowed(kind, [kind.make(self.by, text="?")]):
            note = say("For anything that the buttons do not offer, in your own words.")
            yield Step("quill", kind.title, note, panel=panel_address("form", {"order": kind.kind}))

    @property
    def colours(self) -> tuple[str, str]:
        """The colour and the emblem of the legend's pieces: the player's own."""
        faction = self.world.factions.get(self.by) or next(iter(self.world.factions.values()), None)
        return (faction.colour, faction.sign) if faction else (NPC_COLOUR, NPC_EMBLEM)

    @property
    def score_rules(self) -> list[ScoreRule]:
        return cast(list[ScoreRule], list(self.world.catalogue.section("score").values()))

    @property
    def scoring(self) -> Series:
        return listed((rule.sentence(self.world.catalogue) for rule in self.score_rules), " · ")

    def term(self, key: str) -> Term | None:
        """None for an entry that the viewer does not know, as for a word that does not exist."""
        catalogue = self.world.catalogue
        points = Term(say("Points"), [say("They count toward the campaign’s final ranking.")], "trophy")
        if term := ({POINTS: points} | self.words()).get(key):
            return term
        entry = catalogue.find(key)
        in_force = any(each is entry for _, each in catalogue.entries())
        return self.entry_term(entry) if entry and in_force else None

    def entry_term(self, entry: Entry) -> Term:
        lines = [*self.explain(entry), *self._uses(entry.key)]
        if not lines and not entry.description:
            lines = [say("No rule spends it. The ORGA and the other players say what it is worth.")]
        return Term(entry.title, lines, entry.shown_icon, description=entry.description)

    def explain(self, entry: Entry) -> Iterable[object]:
        """What an entry does. A game has better words than these for its own sections."""
        for fact in facts_of(self.world, entry):
            named = say("{name}: {goods}", name=fact.label, goods=fact.words)
            yield from fact.sentences or [fact.label if fact.is_a_yes else named]

    def _uses(self, key: str) -> Iterator[object]:
        catalogue = self.world.catalogue
        if bought := [each.title for _, each in catalogue.entries() if key in getattr(each, "cost", ())]:
            yield say("It pays for: {things}.", things=listed(bought))
        yield from (rule.sentence(catalogue) for rule in self.score_rules if rule.per == key)

    def glossary(self) -> list[Term]:
        goods = self.world.catalogue.section("goods").values()
        return [*self.words().values(), *map(self.entry_term, goods)]

    def holdings(self, world: W) -> dict[str, int]:
        """What the player has in this view, to compare with another moment's."""
        held = Counter({key: world.stock(self.by, key) for key in world.resources})
        for there in world.factions[self.by].units.values():
            held.update(there)
        return held

    def presence(self, world: W) -> set[tuple[str, str, object]]:
        """What the map shows in this view: each a place, a faction, and what it has there."""
        return {
            (place, key, unit)
            for key, faction in world.factions.items()
            for place, there in faction.units.items()
            for unit in there.items()
        }


AnyGuide = Guide[Any]
