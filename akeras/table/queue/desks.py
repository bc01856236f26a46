"""An ORGA's desk: the factions and the topics whose orders that card's console lists."""

from typing import Literal

from akeras.engine.schema import Key, Record
from akeras.engine.text import Text, listed, say
from akeras.engine.world import AnyWorld

from ..rulesets import Ruleset
from .rights import STORY_KINDS

Topic = Literal["trade", "war", "story", "other"]
TOPICS: dict[Topic, Text] = {
    "trade": say("Trade"),
    "war": say("War"),
    "story": say("Story"),
    "other": say("Other orders"),
}


class Desk(Record):
    """An empty list stands for all."""

    factions: list[Key] = []
    topics: list[Topic] = []

    def in_words(self, world: AnyWorld) -> str:
        factions = [world.who(key) for key in self.factions if key in world.factions]
        parts = [listed(part) for part in (factions, [TOPICS[each] for each in self.topics]) if part]
        return str(listed(parts, " · ") if parts else say("the whole queue"))


def topic_of(ruleset: Ruleset, kind: str) -> Topic:
    if kind in STORY_KINDS:
        return "story"
    if kind in ruleset.trade_orders:
        return "trade"
    return "war" if kind in ruleset.war_orders else "other"


def topics_of(ruleset: Ruleset) -> dict[Topic, Text]:
    used = {topic_of(ruleset, kind) for kind in ruleset.kinds}
    return {topic: label for topic, label in TOPICS.items() if topic in used}
