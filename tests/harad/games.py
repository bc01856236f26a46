from ..random_games import NUMBERS, RandomGames
from .player import HaradPlayer

SEEDS = NUMBERS
GAMES = RandomGames(HaradPlayer)
game_of, moments_of = GAMES.game_of, GAMES.moments_of
