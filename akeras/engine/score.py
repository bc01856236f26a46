"""A faction's score: what the house rules count, plus the points that it was given."""

from dataclasses import dataclass
from typing import cast

from .catalogue.story_entries import ScoreRule
from .schema import cap_counts
from .spelling import plain
from .text import Text, say
from .world import AnyWorld


@dataclass(frozen=True)
class ScoreLine:
    label: Text | str
    points: int
    # For a rule of the catalogue: the rule, and how many of its things the faction has.
    rule: ScoreRule | None = None
    count: int = 0


@dataclass(frozen=True)
class Standing:
    rank: int  # equal scores share one
    faction: str
    score: int


def breakdown(world: AnyWorld, faction: str) -> list[ScoreLine]:
    """In a view it is right for the viewer's faction only, and omits the rules that it cannot see."""
    holder, lines = world.factions[faction], []
    for entry in world.catalogue.section("score").values():
        rule = cast(ScoreRule, entry)
        count = world.count_held(faction, rule.per)
        label = rule.title if rule.name else rule.sentence(world.catalogue)
        lines.append(ScoreLine(label, count * rule.points, rule, count))
    awards = sorted(holder.awards.values(), key=lambda award: (award.turn, award.reason))
    lines += [ScoreLine(award.reason or say("Awarded by the ORGA"), award.points) for award in awards]
    if rest := holder.points - sum(award.points for award in awards):
        lines.append(ScoreLine(say("Actions, events and missions"), rest))
    return lines


def score_of(world: AnyWorld, faction: str) -> int:
    return cap_counts(sum(line.points for line in breakdown(world, faction)))


def scores(world: AnyWorld) -> dict[str, int]:
    """Of the played factions: final once the campaign has ended. In a view, those that the viewer knows."""
    if world.ending:
        return dict(world.ending.standings)
    if world.known_scores is not None:
        return dict(world.known_scores)
    return {key: score_of(world, key) for key in world.played_factions()}


def ranking(world: AnyWorld) -> list[Standing]:
    """The first comes first. Empty for a seat that may not know it."""
    known = scores(world)
    ordered = sorted(known.items(), key=lambda pair: (-pair[1], plain(str(world.who(pair[0])))))
    return [
        Standing(1 + sum(other > score for other in known.values()), key, score) for key, score in ordered
    ]
