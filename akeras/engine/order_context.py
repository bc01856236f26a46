"""The dice that an order uses while it is applied, and the log lines that it writes."""

import re
import secrets
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import chain, count

from anyascii import anyascii

from .dice import Dice, Die
from .news import News
from .text import Masked, Series, Text

ONLY_THE_ORGA: Collection[str] = ()


@dataclass(frozen=True)
class Line:
    """A sentence of the log. An audience of None is everybody."""

    text: Text | Series | Masked
    audience: Collection[str] | None = None
    dice: Sequence[Die] = ()
    withheld: Collection[str] = ()  # from those who read another version of it
    news: News | None = None  # None for a routine line


@dataclass
class OrderContext:
    dice: Dice
    lines: list[Line] = field(default_factory=list)
    # A loss or a battle: the rest of the plan goes back to its player.
    surprise: bool = False

    def tell(
        self,
        text: Text | Series,
        audience: Collection[str] | None = None,
        dice: Sequence[Die] = (),
        news: News | None = None,
    ) -> None:
        self.lines.append(Line(text, audience, dice, news=news))

    def roll(self, sides: int, label: Text | None = None) -> Die:
        """The label tells an ORGA with real dice whose die it is, and what for."""
        return Die(sides, self.dice.roll(sides, label))


def random_key() -> str:
    """A random key. A counter would tell a player how many orders the others give."""
    return "k" + secrets.token_hex(6)


def key_for(name: str, taken: Collection[str]) -> str:
    """A readable key made from a name, and not yet in use."""
    spelled = unicodedata.normalize("NFKC", name)
    latin = "".join(
        anyascii(c) if c.isascii() or unicodedata.category(c)[0] in "LMN" else "" for c in spelled
    )
    stem = "_".join(re.findall("[a-z0-9]+", latin.lower()))[:40] or "faction"
    candidates = chain([stem], (f"{stem}_{number}" for number in count(2)))
    return next(key for key in candidates if key not in taken and key != "orga")


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
