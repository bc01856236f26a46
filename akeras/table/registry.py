"""A game registers once, here. Each layer of the table then gets only the part that it uses."""

from collections.abc import Sequence
from dataclasses import dataclass

from .rulesets import RULESETS, Ruleset
from .storage.mappers import TableMapper
from .storage.worlds import GAME_MAPPERS
from .ui.game_ui import GAME_UIS, GameUI


@dataclass(frozen=True, kw_only=True)
class GameConfig(Ruleset):
    """A game's rules, with its storage and its pages."""

    # A mapper comes after those whose rows it refers to.
    mappers: Sequence[TableMapper]
    ui: GameUI


def register(game: GameConfig) -> None:
    RULESETS[game.key] = game
    GAME_MAPPERS[game.key] = game.mappers
    GAME_UIS[game.key] = game.ui
