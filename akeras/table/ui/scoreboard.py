"""Scores, as one viewer's pages show them."""

from dataclasses import dataclass
from functools import cached_property

from akeras.engine.score import ScoreLine, Standing, breakdown, ranking, scores
from akeras.engine.story_state import POINTS
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

from .viewer_context import AnyViewerContext


def has_score(world: AnyWorld) -> bool:
    """Whether the campaign counts points, as far as this view tells. Having ended is not enough."""
    return bool(
        world.catalogue.section("score")
        or any(faction.points or faction.awards for faction in world.factions.values())
        or any(POINTS in mission.reward for mission in world.missions.values())
        or any(scores(world).values())
    )


@dataclass(frozen=True)
class ScoreSheet:
    lines: list[ScoreLine]
    total: int

    @classmethod
    def of(cls, world: AnyWorld, faction: str) -> "ScoreSheet":
        """The lines add up to the total, even with a hidden rule or a change made after the end."""
        lines = breakdown(world, faction)
        counted = sum(line.points for line in lines)
        total = scores(world).get(faction, counted)
        if total != counted:
            lines.append(ScoreLine(say("Other points"), total - counted))
        return cls(lines, total)


class Scoreboard:
    def __init__(self, viewer_context: AnyViewerContext) -> None:
        self.world, self.viewer = viewer_context.world, viewer_context.viewer
        self.can_end = "end_campaign" in viewer_context.ruleset.kinds

    @cached_property
    def shown(self) -> bool:
        return self.can_end and has_score(self.world)

    @property
    def own(self) -> ScoreSheet:
        return ScoreSheet.of(self.world, self.viewer.faction)

    @property
    def points_to_win(self) -> int:
        """What the missions that are still open promise."""
        return sum(each.reward.get(POINTS, 0) for each in self.world.missions.values() if not each.done)

    @property
    def public_ranking(self) -> list[Standing]:
        """Empty after the end, when the finale reveals it place by place."""
        return ranking(self.world) if self.world.shows_ranking and not self.world.ending else []

    @property
    def sheets(self) -> list[tuple[Standing, ScoreSheet]]:
        """For the ORGA."""
        present = (each for each in ranking(self.world) if each.faction in self.world.factions)
        return [(each, ScoreSheet.of(self.world, each.faction)) for each in present]

    @property
    def ranking_switch(self) -> dict[str, object]:
        """The correction that shows the ranking to all, or hides it again."""
        shown = self.world.shows_ranking
        reason = say("The ranking is hidden") if shown else say("The ranking is shown to all")
        return {"order": "correct", "changes": {"settings.show_ranking": not shown}, "reason": str(reason)}
