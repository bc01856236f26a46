"""Finds the step that an order answers, such as a stage of a battle. The order lapses with it."""

from collections.abc import Iterable

from akeras.engine.viewers import Viewer
from akeras.engine.world import AnyWorld

from .models import Declaration
from .rulesets import Ruleset


def current_steps(ruleset: Ruleset, view: AnyWorld, viewer: Viewer) -> dict[str, dict[str, str]]:
    """For each faction that the viewer plays, the kinds of order that would answer something, and what."""
    keys = [key for key in view.factions if viewer.is_tablet or viewer.among([key])]
    steps = {
        key: {kind.kind: step for kind in ruleset.orders if (step := kind.current_step(view, key))}
        for key in keys
    }
    return {key: found for key, found in steps.items() if found}


def outdated_answers(ruleset: Ruleset, world: AnyWorld, waiting: Iterable[Declaration]) -> list[int]:
    """The keys of those whose step is over. One stored without a step goes once it has nothing to answer."""
    outdated = []
    for row in waiting:
        if row.by in world.factions and (row.step or ruleset.kind(row.kind).urgent):
            now = row.order(ruleset).step(world)
            if now == "" or (row.step and now != row.step):
                outdated.append(row.pk)
    return outdated
