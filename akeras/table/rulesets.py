"""The rules of each registered game: the part of a `GameConfig` that models and the queue need."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from akeras.engine.documents import Document
from akeras.engine.handbook import Chapter
from akeras.engine.orders import AnyOrder
from akeras.engine.refusals import Malformed
from akeras.engine.story.orders import STORY_ORDERS
from akeras.engine.text import Text, listed, say
from akeras.engine.world import AnyWorld


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    key: str
    title: Text
    world: type[AnyWorld]
    orders: Sequence[type[AnyOrder]]
    # The chapters of the "rules in force" page, for a viewer's world.
    handbook: Callable[[Any], Iterable[Chapter]]
    # For a world and an entry of its catalogue: the context of `GAME/entry_preview.html`, if that draws it.
    entry_preview: Callable[[Any, Any], Document | None] = lambda world, entry: None
    # Its `akeras.workshop.base.Workshop`. The table only carries it.
    workshop: Any
    # Seats of a faction, beside `player`.
    roles: Mapping[str, Text] = field(default_factory=dict)
    # The names of its orders of trade and of war, by which the ORGAs' desks can share the queue.
    trade_orders: Collection[str] = ()
    war_orders: Collection[str] = ()
    # Its demos' campaign files, the rulebook's first. The others are named after their campaign's slug.
    # Each has a picture of the same name among the game's static files, as in `demo.webp`.
    demos: Sequence[Path] = ()
    # Its position among the games, on the front page and in the credits.
    display_order: int = 0
    # The title of the original game, and who made it.
    credit: tuple[str, Text | str] | None = None
    # The module that holds the routes of its own pages.
    urls: str | None = None
    # The label of the links to its practice game. Its `urls` then have the `practice` routes.
    practice_label: Text | None = None
    # With nothing hidden on the board, one tablet can be passed between the players.
    open_board: bool = False
    # The next order of a side that the computer plays, when the game waits for one.
    computer: Callable[[Any], AnyOrder | None] | None = None
    # Whether a house rule of this world says that the dice are real, whatever the console's switch.
    requires_real_dice: Callable[[Any], bool] = lambda world: False

    @property
    def demo(self) -> Path | None:
        """The demo that plays the rulebook."""
        return next(iter(self.demos), None)

    def demo_of(self, slug: str) -> Path:
        """The file that a demo campaign came from. Its slug has a suffix if the name was taken."""
        return next((file for file in self.demos[1:] if slug.startswith(file.stem)), self.demos[0])

    @property
    def has_computer(self) -> bool:
        return self.computer is not None

    @cached_property
    def has_referee(self) -> bool:
        return any(kind.for_referee for kind in self.orders)

    @cached_property
    def kinds(self) -> Mapping[str, type[AnyOrder]]:
        return {order.kind: order for order in [*STORY_ORDERS, *self.orders]}

    @property
    def has_usual_prices(self) -> bool:
        return any(kind.has_usual_price() for kind in self.orders)

    def kind(self, name: object) -> type[AnyOrder]:
        if not isinstance(name, str) or name not in self.kinds:
            problem = say("This game has no order “{name}”.", name=str(name)[:60])
            raise Malformed(problem if name else say("This is missing."), "order", "unknown_order")
        return self.kinds[name]


RULESETS: dict[str, Ruleset] = {}


def rulesets_in_display_order() -> list[Ruleset]:
    return sorted(RULESETS.values(), key=lambda ruleset: ruleset.display_order)


def ruleset_named(key: object) -> Ruleset:
    if not isinstance(key, str) or key not in RULESETS:
        problem = say("{value} is not one of: {expected}.", value=repr(key)[:60], expected=listed(RULESETS))
        raise Malformed(problem if key else say("This is missing."), "rules")
    return RULESETS[key]
