"""What the workshop knows of each game."""

from akeras.table.models import Campaign

from .base import AnyGame
from .empire import Empire
from .harad import Harad
from .jis import Jis

GAMES: dict[str, AnyGame] = {game.key: game for game in (Jis(), Harad(), Empire())}


def game_of(campaign: Campaign) -> AnyGame:
    return GAMES[campaign.rules]
