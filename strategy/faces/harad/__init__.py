"""Harad's part of the pages."""

from collections.abc import Mapping
from functools import partial

from .atlas import atlas_of
from .battles import cards_of
from .desk import Desk, HaradOutlook, Query
from .ground import ground_of
from .inputs import OF_A_DESK, OF_THE_TABLE
from .layers import live_layers, standing_layers
from .panels import PANELS
from .pieces import Pieces
from .standings import Standings

SLOTS = {
    "player": (
        "purse",
        "turn",
        "alarms",
        "duties",
        "treasury",
        "forecast",
        "economy",
        "forces",
        "deals",
        "neighbours",
    ),
    "console": ("step", "roll_call", "prompts", "hunger", "affairs", "nations"),
    "screen": ("headline", "standings", "battles"),
}


class HaradFaces:
    def slots(self, outlook: HaradOutlook) -> Mapping[str, str]:
        world, atlas = outlook.world, atlas_of(outlook.world)
        pieces, standings, desk = Pieces(outlook, atlas), Standings(outlook), Desk.at(outlook, None)
        context = {"desk": desk, "standings": standings, "cards": partial(cards_of, world)}
        slots = {}
        for name in SLOTS[outlook.face]:
            inputs = OF_A_DESK[name](desk) if desk else OF_THE_TABLE[name](outlook, standings)
            slots[name] = outlook.slot(f"harad/slots/{name}.html", inputs, **context)
        return slots | standing_layers(outlook, atlas, pieces) | live_layers(outlook, atlas, pieces)

    def panel(self, outlook: HaradOutlook, name: str, query: Query) -> str | None:
        return PANELS[name](outlook, query) if name in PANELS else None

    def board(self, outlook: HaradOutlook) -> str:
        atlas = atlas_of(outlook.world)
        layers = standing_layers(outlook, atlas, Pieces(outlook, atlas))
        return "".join([ground_of(atlas), *layers.values()])
