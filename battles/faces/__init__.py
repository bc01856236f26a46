"""Tactique's part of the pages."""

from collections.abc import Mapping

from akeras.table.faces.outlook import Outlook

from ..empire.world import EmpireWorld
from ..models import Origin
from .commentary import computers_latest
from .marks import arrows_of, clash_of, focus_of
from .panels import PANELS
from .picks import picks_of
from .pieces import draw_pieces, picture_of
from .refereeing import computer_switches, level_switches, ways_to_referee
from .situation import Situation

ON_THE_BOARD = ("arrows", "clash", "rolls", "armies")
SLOTS = {
    "player": (*ON_THE_BOARD, "turn", "score", "commentary", "purse", "picks", "dock", "hand"),
    "console": (*ON_THE_BOARD, "turn", "score", "commentary", "picks", "dock", "hand", "refereeing"),
    "screen": (*ON_THE_BOARD, "headline"),
}


class EmpireFaces:
    def board(self, outlook: Outlook[EmpireWorld]) -> str:
        return picture_of(outlook.world)

    def slots(self, outlook: Outlook[EmpireWorld]) -> Mapping[str, str]:
        world, now = outlook.world, Situation(outlook)
        context: dict[str, object] = {
            "now": now,
            "hand": now.hand,
            "table": world.table,
            "view_box": now.ground.view_box,
            "arrows": arrows_of(outlook, now.ground),
            "clash": clash_of(now.ahead, now.ground),
            "played": computers_latest(outlook),
            "focus": focus_of(now.side, now.ground),
            "picks": picks_of(now.hand) if now.hand and not now.wake else {"picks": {}},
        }
        if outlook.viewer.is_orga:
            context |= {"ways": ways_to_referee(world), "computer_switches": computer_switches(world)}
            context["levels"] = list(level_switches(world))
        if outlook.viewer.is_orga or world.table.phase == "over":
            origin = Origin.objects.filter(board=outlook.campaign).select_related("parent").first()
            context |= {"origin": origin, "usual_seat": origin and origin.seat_of(outlook.viewer.faction)}
        planned = {key: forecast.world for key, forecast in outlook.forecasts.items()}
        slots = {name: outlook.render(f"empire/slots/{name}.html", **context) for name in SLOTS[outlook.face]}
        slots |= {"ground": now.ground.svg, "pieces": draw_pieces(world, now.ground, planned)}
        # The story is between the ORGA and one faction, and a shared tablet is nobody's.
        return slots | {"story": ""} if outlook.viewer.is_tablet else slots

    def panel(self, outlook: Outlook[EmpireWorld], name: str, query: Mapping[str, str]) -> str | None:
        return PANELS[name](outlook, query) if name in PANELS else None
