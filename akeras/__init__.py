"""Akeras, the strategy table of a LARP's game-master tent."""

__version__ = "0.1.0"
