"""Harad's part of the pages."""

from collections.abc import Mapping
from functools import partial

from .atlas import atlas_of
from .battles import cards_of
from .desk import Desk, HaradOutlook, Query
from .ground import ground_of
from .layers import live_layers, shared_out, standing_layers
from .panels import PANELS
from .pieces import Pieces
from .standings import Standings

SLOTS = {
    "player": ("purse", "turn", "alarms", "treasury", "forecast", "economy", "forces", "deals", "neighbours"),
    "console": ("step", "roll_call", "prompts", "hunger", "affairs"),
    "screen": ("headline", "standings", "battles"),
}


class HaradFaces:
    def slots(self, outlook: HaradOutlook) -> Mapping[str, str]:
        world, atlas = outlook.world, atlas_of(outlook.world)
        pieces, standings = Pieces(outlook, atlas), Standings(world)
        context = {"desk": Desk.at(outlook, None), "standings": standings, "cards": partial(cards_of, world)}
        slots = {name: outlook.render(f"harad/slots/{name}.html", **context) for name in SLOTS[outlook.face]}
        if outlook.viewer.is_orga:
            for name, nations in shared_out("nations", standings.nations):
                slots[name] = outlook.render("harad/slots/nations.html", nations=nations)
        return slots | standing_layers(outlook, atlas, pieces) | live_layers(outlook, atlas, pieces)

    def panel(self, outlook: HaradOutlook, name: str, query: Query) -> str | None:
        return PANELS[name](outlook, query) if name in PANELS else None

    def board(self, outlook: HaradOutlook) -> str:
        atlas = atlas_of(outlook.world)
        layers = standing_layers(outlook, atlas, Pieces(outlook, atlas))
        return "".join([ground_of(atlas), *layers.values()])
