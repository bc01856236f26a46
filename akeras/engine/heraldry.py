"""Colours and emblems. Every faction has both, so that colour is never the only sign."""

from collections.abc import Collection, Sequence
from typing import Literal
from zlib import crc32

from .text import Text, say

Emblem = Literal[
    "fox", "owl", "stag", "heron", "wolf", "boar", "lion", "eagle", "serpent", "horse", "elephant",
    "anchor", "sun", "moon", "oak", "flame", "crown", "lily", "skull", "scales", "swords", "spider",
]  # fmt: skip

EMBLEMS: dict[str, Text] = {
    "fox": say("Fox"),
    "owl": say("Owl"),
    "stag": say("Stag"),
    "heron": say("Heron"),
    "wolf": say("Wolf"),
    "boar": say("Boar"),
    "lion": say("Lion"),
    "eagle": say("Eagle"),
    "serpent": say("Serpent"),
    "horse": say("Horse"),
    "elephant": say("Elephant"),
    "anchor": say("Anchor"),
    "sun": say("Sun"),
    "moon": say("Moon"),
    "oak": say("Oak"),
    "flame": say("Flame"),
    "crown": say("Crown"),
    "lily": say("Lily"),
    "skull": say("Skull"),
    "scales": say("Scales"),
    "swords": say("Swords"),
    "spider": say("Spider"),
}
# Each carries white text at a contrast of 4.5 or more.
COLOURS = (
    "#b3451e", "#1f6396", "#2e7046", "#7a3f98", "#8a6400", "#0d7175",
    "#a82b5e", "#4a4fb0", "#5c6b1c", "#7b4a2d", "#9c1f24", "#3d5a6c",
)  # fmt: skip
NPC_COLOUR = "#3b3540"
NPC_EMBLEM = "swords"
# The sinister ones are left to the ORGA's forces, unless a faction asks for one.
PLAYER_EMBLEMS = tuple(key for key in EMBLEMS if key not in ("skull", "scales", "swords", "spider"))


def first_free(key: str, choices: Sequence[str], taken: Collection[object]) -> str:
    """The choice that the key names, else one that it leads to; a repeat only when all are taken."""
    start = choices.index(key) if key in choices else crc32(key.encode()) % len(choices)
    in_turn = [*choices[start:], *choices[:start]]
    return next((choice for choice in in_turn if choice not in taken), in_turn[0])
