"""The JIS's part of the pages."""

from collections.abc import Mapping

from akeras.table.faces.outlook import Outlook

from ...rules.jis.world import JisWorld
from . import panels
from .battle import battle_cards
from .camp import CampSheet
from .lineup import Lineup, OwnTurn
from .moves import groups_of
from .outcome import latest_outcome
from .pieces import Pieces, arrows_of
from .terrain import ground_of

SLOTS = {
    "player": (
        "pieces",
        "arrows",
        "moves",
        "purse",
        "turn",
        "camp",
        "lineup",
        "next_turn",
        "battle",
        "outcome",
        "proposals",
    ),
    "console": ("pieces", "arrows", "moves", "session", "table", "prompts", "battle"),
    "screen": ("pieces", "headline", "lineup", "battle"),
}


class JisFaces:
    def slots(self, outlook: Outlook[JisWorld]) -> Mapping[str, str]:
        world, faction = outlook.world, outlook.viewer.faction
        ground = ground_of(world)
        context = {
            "view_box": ground.view_box,
            "pieces": Pieces(outlook),
            "arrows": arrows_of(outlook),
            "groups": groups_of(outlook),
            "lineup": Lineup(outlook),
            "battles": battle_cards(outlook),
            "sheet": faction and CampSheet(outlook, faction),
            "own": faction and OwnTurn(outlook),
            "outcome": faction and latest_outcome(outlook),
        }
        slots = {name: outlook.render(f"jis/slots/{name}.html", **context) for name in SLOTS[outlook.face]}
        return {"ground": ground.svg, **slots}

    def board(self, outlook: Outlook[JisWorld]) -> str:
        ground, pieces = ground_of(outlook.world), Pieces(outlook)
        return ground.svg + outlook.render("jis/slots/pieces.html", view_box=ground.view_box, pieces=pieces)

    def panel(self, outlook: Outlook[JisWorld], name: str, query: Mapping[str, str]) -> str | None:
        return panels.PANELS[name](outlook, query) if name in panels.PANELS else None
