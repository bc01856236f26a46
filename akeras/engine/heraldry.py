"""Colours and emblems. Every faction has both, so that colour is never the only sign."""

from collections.abc import Sequence
from typing import Any, Literal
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
# Each carries white text at a contrast of 4.5 or more. The first are the easiest to tell apart.
COLOURS = (
    "#b3451e", "#1f6396", "#2e7046", "#7a3f98", "#8a6400", "#0d7175",
    "#a82b5e", "#4a4fb0", "#5c6b1c", "#7b4a2d", "#9c1f24", "#3d5a6c",
)  # fmt: skip
NPC_COLOUR = "#3b3540"
NPC_EMBLEM = "swords"
# The sinister ones are left to the ORGA's forces, unless a faction asks for one.
PLAYER_EMBLEMS = tuple(key for key in EMBLEMS if key not in ("skull", "scales", "swords", "spider"))


def free_colour(taken: Sequence[object]) -> str:
    return min(COLOURS, key=taken.count)


def free_emblem(key: str, taken: Sequence[object]) -> str:
    """The emblem named by the key, or else a free one derived from it. It repeats only if none is free."""
    start = PLAYER_EMBLEMS.index(key) if key in PLAYER_EMBLEMS else crc32(key.encode()) % len(PLAYER_EMBLEMS)
    return min([*PLAYER_EMBLEMS[start:], *PLAYER_EMBLEMS[:start]], key=taken.count)


def with_defaults(factions: dict[Any, Any]) -> dict[Any, Any]:
    """Gives a name, a colour and an emblem to each faction that the file left bare."""
    filled = {key: fields or {} for key, fields in factions.items()}
    records = {key: fields for key, fields in filled.items() if isinstance(fields, dict)}
    # An NPC takes nothing from the palette, or the colours left over would betray a hidden one.
    players = [fields for fields in records.values() if not fields.get("npc")]
    colours = [fields.get("colour") for fields in players]
    emblems = [fields.get("emblem") for fields in players]
    for key in sorted(records, key=str):
        given = {name: value for name, value in records[key].items() if value is not None}
        if given.get("npc"):
            bare = {"colour": NPC_COLOUR, "emblem": NPC_EMBLEM}
        else:
            bare = {
                "colour": given.get("colour") or free_colour(colours),
                "emblem": given.get("emblem") or free_emblem(str(key), emblems),
            }
            colours.append(bare["colour"])
            emblems.append(bare["emblem"])
        filled[key] = {"name": key, **bare, **given}
    return filled
