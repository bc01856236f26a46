"""What each slot shows, so that it is drawn again only when that changes."""

from collections.abc import Callable, Mapping

from .faction_context import FactionContext, HaradViewerContext
from .standings import Standings, forecast_inputs


def _battles(viewer_context: HaradViewerContext) -> object:
    """A battle's card depends on the whole position."""
    return bool(viewer_context.world.battles) and viewer_context.everything


def _tax_changes(viewer_context: HaradViewerContext) -> object:
    return [(each.tax_was, each.tax_rate) for each in viewer_context.world.factions.values()]


def _accounts(faction_context: FactionContext) -> object:
    if not faction_context.is_planning:
        return faction_context.viewer_context.everything
    return faction_context.faction, forecast_inputs(faction_context.world, faction_context.key)


def _economy(faction_context: FactionContext) -> object:
    held = [bool(faction_context.world.stock(faction_context.key, good)) for good in ("horse", "gold")]
    tolls = faction_context.toll, faction_context.faction.toll_free
    return (
        held,
        faction_context.faction.tax_rate,
        tolls,
        faction_context.faction.technologies,
        faction_context.modifiers(),
    )


def _forces(faction_context: FactionContext) -> object:
    after = faction_context.world.factions[faction_context.key]
    return (
        faction_context.is_planning,
        after.units,
        list(after.marches),
        faction_context.faction.marches,
        faction_context.recruits,
    )


FACTION_SLOT_INPUTS: Mapping[str, Callable[[FactionContext], object]] = {
    "purse": lambda faction_context: faction_context.stocks[:2],
    "role": lambda faction_context: None,
    "treasury": lambda faction_context: faction_context.stocks,
    "turn": lambda faction_context: faction_context.viewer_context.world.table,
    "forecast": _accounts,
    "economy": _economy,
    "forces": _forces,
    "deals": lambda faction_context: (faction_context.deals, faction_context.caravans()),
    "neighbours": lambda faction_context: (faction_context.neighbours, faction_context.faction.prisoners),
    "alerts": lambda faction_context: (_accounts(faction_context), _battles(faction_context.viewer_context)),
}
TABLE_SLOT_INPUTS: Mapping[str, Callable[[HaradViewerContext, Standings], object]] = {
    **dict.fromkeys(["step", "roll_call", "headline"], lambda viewer_context, _: viewer_context.world.table),
    "prompts": lambda viewer_context, standings: (
        viewer_context.world.table.phase,
        _battles(viewer_context),
        _tax_changes(viewer_context),
        bool(standings.holdups) and viewer_context.everything,
    ),
    "food_shortages": lambda _, standings: standings.hungry,
    "orga_tools": lambda viewer_context, standings: (viewer_context.world.caravans, standings.modifiers()),
    "nations": lambda viewer_context, _: [each.treasury for each in viewer_context.world.factions.values()],
    "standings": lambda viewer_context, _: (
        viewer_context.world.table,
        viewer_context.world.places.owners,
        bool(viewer_context.world.battles),
    ),
    "battles": lambda viewer_context, _: _battles(viewer_context),
}
