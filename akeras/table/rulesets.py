"""How a game plugs into the table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from akeras.engine.handbook import Chapter
from akeras.engine.orders import AnyOrder
from akeras.engine.refusals import Malformed
from akeras.engine.story.orders import STORY_ORDERS
from akeras.engine.text import Text, listed, say
from akeras.engine.world import AnyWorld

if TYPE_CHECKING:
    from .storage.mappers import TableMapper
    from .ui.viewer_context import AnyViewerContext


class GameUI(Protocol):
    """A game's part of the pages. Its templates are `<key>/player.html`, `console.html` and `screen.html`."""

    def slots(self, viewer_context: "AnyViewerContext") -> Mapping[str, str]:
        """The live fragments of the viewer's page, by name."""

    def board(self, viewer_context: "AnyViewerContext") -> str:
        """The ground and the pieces alone, styled by `<key>/board.css`: for paper, replays and the editor."""

    def panel(self, viewer_context: "AnyViewerContext", name: str, query: Mapping[str, str]) -> str | None:
        """A fragment that a page asks for, such as the details of a place. None when there is no such one."""


@dataclass(frozen=True)
class Ruleset:
    key: str
    title: Text
    world: type[AnyWorld]
    orders: Sequence[type[AnyOrder]]
    # Where its part of the campaign file is stored; a shelf comes after those that it refers to.
    mappers: Sequence["TableMapper"]
    ui: GameUI
    # The chapters of the "rules in force" page, for a viewer's world.
    handbook: Callable[[Any], Iterable[Chapter]]
    # Its `akeras.workshop.games.base.Game`. The table only carries it.
    workshop: Any
    # Seats of a faction, beside `player`.
    roles: Mapping[str, Text] = field(default_factory=dict)
    demo: Path | None = None
    # With nothing hidden on the board, one tablet can be passed between the players.
    open_board: bool = False
    # The next order of a side that the computer plays, when the game waits for one.
    computer: Callable[[Any], AnyOrder | None] | None = None
    # Whether a house rule of this world says that the dice are real, whatever the console's switch.
    requires_real_dice: Callable[[Any], bool] = lambda world: False

    @property
    def has_computer(self) -> bool:
        return self.computer is not None

    @cached_property
    def kinds(self) -> Mapping[str, type[AnyOrder]]:
        return {order.kind: order for order in [*STORY_ORDERS, *self.orders]}

    def kind(self, name: object) -> type[AnyOrder]:
        if not isinstance(name, str) or name not in self.kinds:
            problem = say("This game has no order “{name}”.", name=str(name)[:60])
            raise Malformed(problem if name else say("This is missing."), "order", "unknown_order")
        return self.kinds[name]


RULESETS: dict[str, Ruleset] = {}


def register(ruleset: Ruleset) -> None:
    RULESETS[ruleset.key] = ruleset


def ruleset_named(key: object) -> Ruleset:
    if not isinstance(key, str) or key not in RULESETS:
        problem = say("{value} is not one of: {expected}.", value=repr(key)[:60], expected=listed(RULESETS))
        raise Malformed(problem if key else say("This is missing."), "rules")
    return RULESETS[key]
