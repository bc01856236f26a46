from ..random_games import NUMBERS, RandomGames
from .player import EmpirePlayer

SEEDS = NUMBERS
GAMES = RandomGames(EmpirePlayer)
game_of = GAMES.game_of
