"""The games that the property tests read. AKERAS_GAMES=200 plays more of them, and longer."""

import os

from .player import game

MANY = int(os.environ.get("AKERAS_GAMES", "0"))
# Between them, these four reach every order and every setting.
SEEDS = range(MANY) or (0, 1, 2, 3)
TURNS = 8 if MANY else 3


def game_of(seed):
    return game(seed, TURNS, meddling=seed % 4 >= 2)


def moments_of(seed, every):
    """Some of its worlds, with more of those where a battle is open."""
    worlds = [played.before for played in game_of(seed)]
    return [*worlds[seed % every :: every], *[world for world in worlds if world.battles][:: every // 2]]
