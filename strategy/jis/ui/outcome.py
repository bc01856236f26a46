"""The result of the latest order, shown to its player above any open pane."""

from itertools import groupby

from akeras.table.models import Event
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.world import JisWorld


def latest_outcome(viewer_context: ViewerContext[JisWorld]) -> list[Event]:
    """The events of the viewer's latest roll or private result, such as a report or a gift."""
    rivals = set(viewer_context.world.participants()) - viewer_context.world.side_of(
        viewer_context.viewer.faction
    )
    for _, events in groupby(viewer_context.log, key=lambda event: event.entry_id):
        action, *results = lines = [*events][::-1]
        is_own = action.by == viewer_context.viewer.faction
        rolled = is_own and any(line.dice for line in lines)
        is_from_a_rival = action.by in rivals and not action.public
        if rolled or is_from_a_rival or any(not line.public for line in results):
            if action.undone:
                return []
            # A player already knows its own action.
            return results if is_own and results and not action.dice else lines
    return []
