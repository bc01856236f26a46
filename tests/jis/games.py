"""The games that the property tests read. AKERAS_GAMES=200 plays more of them."""

import os

from .player import game

# Between them, these four reach every order and every setting.
SEEDS = range(int(os.environ.get("AKERAS_GAMES", "0"))) or (3, 4, 8, 10)
LENGTH = 110


def game_of(seed):
    return game(seed, LENGTH, meddling=seed % 4 >= 2)


def moments_of(seed, every):
    """Some of its worlds, with more of those in mid-battle."""
    worlds = [played.before for played in game_of(seed)]
    return [*worlds[seed % every :: every], *[world for world in worlds if world.battles][:: every // 2]]
