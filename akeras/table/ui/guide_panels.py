"""The welcome card, a term's explanation and the map's legend."""

from collections.abc import Sequence

from akeras.engine.text import Text, say

from .game_ui import ui_of
from .guide import AnyGuide, Term
from .queries import Query
from .scoreboard import Scoreboard
from .story import Story
from .viewer_context import AnyViewerContext

MOST_MISSIONS = 2
LEGEND_PARTS = {
    "pieces": say("Pieces"),
    "signs": say("Signs on the map"),
    "terrains": say("Terrains"),
    "units": say("Units"),
}


def guide_of(viewer_context: AnyViewerContext) -> AnyGuide:
    return ui_of(viewer_context.campaign).guide(viewer_context)


def legend_of(guide: AnyGuide) -> list[tuple[str, Text, Sequence[Term]]]:
    legend = guide.legend()
    return [(part, title, legend[part]) for part, title in LEGEND_PARTS.items() if legend.get(part)]


def welcome_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    if viewer_context.page_name != "player":
        return None
    viewer, missions = viewer_context.viewer, Story(viewer_context.world).missions
    # Those that are the faction's alone come first.
    to_do = sorted((pair for pair in missions if not pair[1].done), key=lambda pair: not pair[1].audience)
    return viewer_context.render(
        "table/guide/welcome.html",
        guide=guide_of(viewer_context),
        role=viewer_context.ruleset.roles.get(viewer.role),
        scoreboard=viewer.faction and Scoreboard(viewer_context),
        missions=to_do[:MOST_MISSIONS],
        more_missions=len(to_do[MOST_MISSIONS:]),
    )


def term_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    term = guide_of(viewer_context).term(query.get("key", ""))
    return viewer_context.render("table/guide/partials.html#explanation", term=term) if term else None


def legend_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    legend = legend_of(guide_of(viewer_context))
    return viewer_context.render("table/guide/partials.html#legend_panel", legend=legend)
