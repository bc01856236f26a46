"""How a chance is told to a seat: as a figure, in words, or not at all."""

from dataclasses import dataclass
from typing import Literal

from .text import Text, percent, say

OddsShown = Literal["exact", "words", "withheld"]
# Each word is for the chances below its limit.
LIKELIHOODS = (
    (0.1, say("very unlikely")),
    (0.3, say("unlikely")),
    (0.45, say("quite possible")),
    (0.55, say("as likely as not")),
    (0.85, say("likely")),
    (1, say("very likely")),
)


def likelihood(chance: float) -> Text:
    # Sums of fractions land just beside a limit, on either side.
    chance = round(chance, 12)
    if chance <= 0:
        return say("impossible")
    return next((word for limit, word in LIKELIHOODS if chance < limit), say("certain"))


def chance_as(shown: OddsShown, chance: float) -> Text | None:
    return {"exact": percent, "words": likelihood}[shown](chance) if shown != "withheld" else None


@dataclass(frozen=True)
class ChanceSentence:
    """One sentence for each way of telling odds. The first two have a `{chance}`."""

    exact: Text
    words: Text
    withheld: Text

    def __call__(self, shown: OddsShown, chance: float, **values: object) -> Text:
        sentence: Text = getattr(self, shown)
        return sentence(chance=chance_as(shown, chance), **values)
