"""What each slot shows, so that it is drawn again only when that changes."""

from collections.abc import Callable, Mapping

from .desk import Desk, HaradOutlook
from .standings import Standings, livelihood


def _battles(outlook: HaradOutlook) -> object:
    """Their cards draw on the whole position."""
    return bool(outlook.world.battles) and outlook.everything


def _tax_changes(outlook: HaradOutlook) -> object:
    return [(each.tax_was, each.tax_rate) for each in outlook.world.factions.values()]


def _accounts(desk: Desk) -> object:
    if not desk.is_planning:
        return desk.outlook.everything
    return desk.faction, livelihood(desk.world, desk.key)


def _economy(desk: Desk) -> object:
    held = [bool(desk.world.stock(desk.key, good)) for good in ("horse", "gold")]
    tolls = desk.toll, desk.faction.toll_free
    return held, desk.faction.tax_rate, tolls, desk.faction.technologies, desk.modifiers()


def _forces(desk: Desk) -> object:
    after = desk.world.factions[desk.key]
    return desk.is_planning, after.units, list(after.marches), desk.faction.marches, desk.recruits


OF_A_DESK: Mapping[str, Callable[[Desk], object]] = {
    "purse": lambda desk: desk.stocks[:2],
    "duties": lambda desk: None,
    "treasury": lambda desk: desk.stocks,
    "turn": lambda desk: desk.outlook.world.table,
    "forecast": _accounts,
    "economy": _economy,
    "forces": _forces,
    "deals": lambda desk: (desk.deals, desk.caravans()),
    "neighbours": lambda desk: (desk.neighbours, desk.faction.prisoners),
    "alarms": lambda desk: (_accounts(desk), _battles(desk.outlook)),
}
OF_THE_TABLE: Mapping[str, Callable[[HaradOutlook, Standings], object]] = {
    **dict.fromkeys(["step", "roll_call", "headline"], lambda outlook, _: outlook.world.table),
    "prompts": lambda outlook, standings: (
        outlook.world.table.phase,
        _battles(outlook),
        _tax_changes(outlook),
        bool(standings.holdups) and outlook.everything,
    ),
    "hunger": lambda _, standings: standings.hungry,
    "affairs": lambda outlook, standings: (outlook.world.caravans, standings.modifiers()),
    "nations": lambda outlook, _: [each.treasury for each in outlook.world.factions.values()],
    "standings": lambda outlook, _: (
        outlook.world.table,
        outlook.world.places.owners,
        bool(outlook.world.battles),
    ),
    "battles": lambda outlook, _: _battles(outlook),
}
