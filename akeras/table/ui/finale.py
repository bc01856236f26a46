"""The finale's slides, and how much of the ending each page may show so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import Literal

from akeras.engine.score import Standing, ranking
from akeras.engine.text import Text, say
from akeras.engine.world import AnyWorld

from ..queue.undo import undoable
from .queries import Query
from .scoreboard import Scoreboard
from .viewer_context import AnyViewerContext

ROWS_IN_A_COLUMN = 16


@dataclass(frozen=True)
class Slide:
    kind: Literal["title", "time_lapse", "rank", "epilogue", "closing"]
    label: Text  # for the console, which players may be looking at: it names no faction's rank
    standings: Sequence[Standing] = ()  # several for a tie


class Slideshow:
    """It depends only on what every seat knows after the end, so all pages count the same slides."""

    def __init__(self, world: AnyWorld) -> None:
        self.world = world

    @cached_property
    def standings(self) -> list[Standing]:
        return [each for each in ranking(self.world) if each.faction in self.world.factions]

    @property
    def is_ranked(self) -> bool:
        return any(each.score for each in self.standings)

    @cached_property
    def slides(self) -> list[Slide]:
        ties = [list(tied) for _, tied in groupby(self.standings, key=lambda each: each.rank)]
        ranks = [Slide("rank", say("Rank {rank}", rank=tied[0].rank), tied) for tied in reversed(ties)]
        told = [each for each in self._everyone_last_first if each.faction in self.world.finale.epilogues]
        return [
            Slide("title", say("Title")),
            Slide("time_lapse", say("The map's history")),
            *(ranks if self.is_ranked else []),
            *(
                Slide("epilogue", say("Epilogue {number}", number=number), [each])
                for number, each in enumerate(told, 1)
            ),
            Slide("closing", say("Last word")),
        ]

    @property
    def _everyone_last_first(self) -> list[Standing]:
        """An NPC has no rank, but may have an epilogue."""
        ranked = {each.faction for each in self.standings}
        others = [Standing(0, key, 0) for key in sorted(self.world.factions) if key not in ranked]
        return [*others, *reversed(self.standings)]

    @property
    def step(self) -> int:
        return min(self.world.finale.step, len(self.slides) - 1)

    @property
    def slide(self) -> Slide:
        return self.slides[self.step]

    @property
    def next_slide(self) -> Slide | None:
        return next(iter(self.slides[self.step + 1 :]), None)

    def _revealed(self, kind: str) -> list[Standing]:
        """The latest first."""
        shown = self.slides if self.world.fog_lifted else self.slides[: self.step + 1]
        return [each for slide in reversed(shown) if slide.kind == kind for each in slide.standings]

    @property
    def revealed_ranking(self) -> list[Standing]:
        return self._revealed("rank")

    @property
    def veiled_rows(self) -> range:
        return range(len(self.standings) - len(self.revealed_ranking) if self.is_ranked else 0)

    @property
    def revealed_epilogues(self) -> list[tuple[str, str]]:
        epilogues = self.world.finale.epilogues
        return [(each.faction, epilogues[each.faction]) for each in self._revealed("epilogue")]

    @property
    def winners(self) -> list[Standing]:
        return [each for each in self.revealed_ranking if each.rank == self.standings[0].rank]

    @property
    def columns(self) -> int:
        return ceil(len(self.standings) / ROWS_IN_A_COLUMN) or 1

    @property
    def rows(self) -> int:
        return ceil(len(self.standings) / self.columns)


def ending_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """The ORGA's preview, epilogues and switches."""
    world, scoreboard = viewer_context.world, Scoreboard(viewer_context)
    if not viewer_context.viewer.is_orga or not scoreboard.can_end:
        return None
    written = world.finale.epilogues
    factions = [key for key, _ in world.factions_by_name()]
    return viewer_context.render(
        "table/finale/panel.html",
        scoreboard=scoreboard,
        show=Slideshow(world),
        epilogues=[(key, written.get(key, "")) for key in factions],
        end=undoable(viewer_context.campaign).filter(declaration__kind="end_campaign").first(),
    )


def epilogue_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """The whole text of one that the screen has shown."""
    world = viewer_context.world
    shown = dict(Slideshow(world).revealed_epilogues) if world.ending else {}
    text = shown.get(query.get("faction", ""))
    return text and viewer_context.render("table/panels.html#text", text=text)
