"""What a line of the log is about, for the pages that tell a story instead of a list."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from typing import Any, Self

from .text import Text, say


class NewsKind(StrEnum):
    """The most important first. The values are stored, so they never change."""

    TRIUMPH = auto()  # the game is won
    END = auto()  # it ends, and the line names no winner
    FALL = auto()  # of a city or a camp
    WAR = auto()
    ALLIANCE = auto()
    BREACH = auto()
    PEACE = auto()
    VICTORY = auto()
    CALL = auto()
    EVENT = auto()
    ANNOUNCEMENT = auto()
    CONQUEST = auto()
    BATTLE = auto()
    TRUCE = auto()
    RETREAT = auto()
    RAID = auto()
    DEED = auto()  # an action of the house rules that reaches others
    LOSS = auto()
    WORD = auto()
    MISSION = auto()
    SCENE = auto()
    ARRIVAL = auto()
    TURN = auto()

    @property
    def headline(self) -> Text:
        return _HEADLINES[self]

    @property
    def rank(self) -> int:
        """0 for the most important."""
        return list(NewsKind).index(self)


_HEADLINES = {
    NewsKind.TRIUMPH: say("The day is won"),
    NewsKind.END: say("It is over"),
    NewsKind.FALL: say("A stronghold falls"),
    NewsKind.WAR: say("War is declared"),
    NewsKind.ALLIANCE: say("An alliance is sealed"),
    NewsKind.BREACH: say("An alliance is broken"),
    NewsKind.PEACE: say("Peace is made"),
    NewsKind.VICTORY: say("Victory!"),
    NewsKind.CALL: say("To arms!"),
    NewsKind.EVENT: say("Fate strikes"),
    NewsKind.ANNOUNCEMENT: say("Hear ye!"),
    NewsKind.CONQUEST: say("New lands are won"),
    NewsKind.BATTLE: say("Battle is joined"),
    NewsKind.TRUCE: say("The fighting stops"),
    NewsKind.RETREAT: say("The retreat is sounded"),
    NewsKind.RAID: say("Fire and plunder"),
    NewsKind.DEED: say("A bold stroke"),
    NewsKind.LOSS: say("Losses are counted"),
    NewsKind.WORD: say("A private word"),
    NewsKind.MISSION: say("Word of a mission"),
    NewsKind.SCENE: say("The informants speak"),
    NewsKind.ARRIVAL: say("A new banner"),
    NewsKind.TURN: say("A new turn"),
}


@dataclass(frozen=True)
class News:
    """Whoever reads the line gets all of this, so it holds only what every one of them may know."""

    kind: NewsKind
    at: str = ""
    # The actor or the winner first. For a loss, whoever suffers it.
    factions: tuple[str, ...] = ()
    # The key under which a view has the words: in its events (EVENT), its messages (ANNOUNCEMENT and WORD)
    # or its missions (MISSION). The ORGA may have removed it since.
    scene: str = ""
    # How many of the factions, from the first, act or win together.
    first_side: int = 1
    # For losses that come one at a time, so that they can be added up. With no piece, units of any kind.
    piece: str = ""
    count: int = 0

    @classmethod
    def between(cls, kind: NewsKind, at: str, actors: Iterable[str], others: Iterable[str | None]) -> Self:
        first = tuple(actors)
        rest = dict.fromkeys(key for key in others if key and key not in first)
        return cls(kind, at, (*first, *rest), first_side=len(first))

    @property
    def actors(self) -> tuple[str, ...]:
        return self.factions[: self.first_side]

    @property
    def others(self) -> tuple[str, ...]:
        return self.factions[self.first_side :]

    @classmethod
    def from_document(cls, stored: Mapping[str, Any]) -> Self:
        return cls(**{**stored, "kind": NewsKind(stored["kind"]), "factions": tuple(stored["factions"])})

    def document(self) -> dict[str, Any]:
        return {**asdict(self), "kind": self.kind.value, "factions": list(self.factions)}
