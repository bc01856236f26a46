"""The marches that a nation could order, for `harad/offline_marches.js` to keep until it is out of range."""

from collections.abc import Iterator, Mapping

from akeras.engine.documents import Document
from akeras.table.ui.queries import Query

from ..rules.movement.paths import pace_of
from ..rules.orders.march import OrderMarch
from .faction_context import FactionContext, HaradViewerContext
from .map_layout import layout_of
from .movement_panels import MovePanel, button_for, query_name, usual_deeds
from .pieces import arrow_through

PATHS_KEPT = 3


def offline_marches_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not (faction_context := FactionContext.at(viewer_context, query.get("by"))):
        return None
    places = () if viewer_context.world.ending else faction_context.world.factions[faction_context.key].units
    troops = [
        {"move": move, "units": _steppers(move), "parties": list(_parties(move))}
        for move in (MovePanel(faction_context, origin, {}) for origin in places)
        if move.paths
    ]
    return viewer_context.render(
        "harad/panels/offline_marches.html",
        troops=troops,
        faction_context=faction_context,
        layout=layout_of(viewer_context.world),
    )


def _steppers(move: MovePanel) -> list[tuple[str, int, str]]:
    return [stepper for stepper in move.steppers() if stepper[0] in move.marchers]


def _parties(whole: MovePanel) -> Iterator[Document]:
    """Each kind of unit alone, the troop without its slower kinds, then the whole troop."""
    pace = {
        unit: pace_of(whole.world, whole.by, whole.origin, {unit: count})
        for unit, count in whole.marchers.items()
    }
    faster = (tuple(unit for unit in pace if pace[unit] >= least) for least in pace.values())
    for kinds in sorted({*((unit,) for unit in pace), *faster}, key=lambda kinds: (len(kinds), kinds)):
        left_behind = {query_name(unit): "0" for unit in pace if unit not in kinds}
        move = MovePanel(whole.faction_context, whole.origin, left_behind) if left_behind else whole
        yield {"kinds": kinds, "routes": _routes(move, 1 if left_behind else PATHS_KEPT)}


def _routes(move: MovePanel, most: int) -> list[Document]:
    return [
        {
            "to": to,
            "name": move.world.place_name(to),
            "label": str(label),
            "look": move.lit[to],
            "ways": [_way(move, path) for path in move.ways_to(to, most)],
        }
        for to, label in move.destinations.items()
        if to in move.paths
    ]


def _way(move: MovePanel, path: list[str]) -> Mapping[str, object]:
    world = move.world
    plain = OrderMarch.make(move.by, {"from": move.origin}, path=path, units=move.marchers)
    marches = list(usual_deeds(world, plain.variants(world)))
    return {
        "path": path,
        "names": str(world.place_names(path, " → ")),
        "line": arrow_through(layout_of(world), plain.places()),
        "warnings": list(dict.fromkeys(str(each) for march in marches for each in march.warnings(world))),
        "deeds": [
            [
                str(button_for(world, march)[0]),
                march.model_dump(include={"then", "scorch"}, exclude_none=True),
            ]
            for march in marches
        ],
    }
