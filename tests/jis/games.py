from ..random_games import NUMBERS, RandomGames
from .player import JisPlayer

SEEDS = NUMBERS
GAMES = RandomGames(JisPlayer)
game_of, moments_of = GAMES.game_of, GAMES.moments_of
