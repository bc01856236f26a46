"""Akeras, the strategy table of a LARP's game-master tent."""
