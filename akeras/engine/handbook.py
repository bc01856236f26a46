"""The "rules in force" page, which lists a campaign's costs and house rules for its players."""

from collections.abc import Sequence
from dataclasses import dataclass

from .text import Text, listed, say
from .world import AnyWorld


@dataclass(frozen=True)
class Chapter:
    """A section of the page. Its numbers come from the catalogue and the settings, so they stay current."""

    title: Text
    rules: Sequence[object] = ()
    # A table, shown first. The first cell of a row names it.
    columns: Sequence[object] = ()
    rows: Sequence[Sequence[object]] = ()
    # For a section of the catalogue: its rows, and the names of what the house rules removed.
    entries: Sequence[object] = ()
    removed: Sequence[object] = ()
    with_icons: bool = False


def approvals(world: AnyWorld, titles: dict[str, Text]) -> Chapter:
    """How orders are approved, which is the same in every game."""
    rules = [
        say("An order waits for the ORGA's approval. Until then your side can withdraw it."),
        say("You can plan ahead: each order is checked as if your earlier ones had been carried out."),
    ]
    if standing := [titles[kind] for kind in world.settings.standing_approval if kind in titles]:
        rules.append(say("These need no approval: {orders}.", orders=listed(standing)))
    if world.settings.odds == "words":
        rules.append(say("Your odds are told in words. Only the ORGA has the figures."))
    elif world.settings.odds == "withheld":
        rules.append(say("Your odds are not told: weigh them yourself."))
    return Chapter(say("Giving orders"), rules)
