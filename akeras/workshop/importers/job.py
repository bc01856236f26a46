"""What all importers share: size limits, questions for the user, remarks and warnings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from shapely.geometry.base import BaseGeometry

from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import Series, Text, listed, say

LARGEST_UPLOAD = 50 * 2**20
TOO_LARGE = say("The file is larger than {size} MB.", size=LARGEST_UPLOAD // 2**20)
LONGEST_NAME = 120
# As a percentage of the map's longer side.
WIDEST_GAP = 10


@dataclass(frozen=True)
class Choice:
    key: str
    question: Text
    options: Mapping[str, object]
    chosen: str | None = None


@dataclass(frozen=True)
class Candidate:
    """A shape of the file that may be a territory, in the map's units."""

    key: str
    name: str
    shape: BaseGeometry
    kept: bool
    kind: str


class AnswerNeeded(Malformed):
    """Raised when the file is ambiguous and the user must choose how to read it."""

    def __init__(self, choice: Choice) -> None:
        super().__init__(choice.question, code="doubt")
        self.choice = choice


@dataclass
class ImportJob:
    """One run of an importer: the user's answers, and the questions, remarks and warnings it produces."""

    answers: Mapping[str, str] = field(default_factory=dict)
    choices: dict[str, Choice] = field(default_factory=dict)
    remarks: list[Text] = field(default_factory=list)
    # Reasons to look at the result before keeping it, each with the option that may fix it.
    warnings: list[tuple[Text, str]] = field(default_factory=list)
    # Of a map of regions: its shapes, a hash of that list, its borders and the gap that they may cross.
    candidates: list[Candidate] = field(default_factory=list)
    candidates_digest: str = ""
    borders: list[tuple[str, str]] = field(default_factory=list)
    gap: float = 0
    # Of a roster: the answers of its last import, which stand until changed, and those to keep for the next.
    earlier_answers: Mapping[str, str] = field(default_factory=dict)
    lasting_answers: dict[str, str] = field(default_factory=dict)

    def warn(self, reason: Text, answer: str = "") -> None:
        self.warnings.append((reason, answer))

    def choose(
        self, key: str, question: Text, options: Mapping[str, object], default: str | None = None
    ) -> str:
        """Returns the user's answer, or else the default. Raises AnswerNeeded if there is no valid one."""
        chosen = self.answers.get(key, default)
        if chosen is not None and chosen not in options:
            chosen = next((option for option in options if plain(option) == plain(chosen)), None)
        self.choices[key] = Choice(key, question, options, chosen)
        if chosen is None:
            raise AnswerNeeded(self.choices[key])
        return chosen


def check_size(raw: bytes) -> None:
    if len(raw) > LARGEST_UPLOAD:
        raise Malformed(TOO_LARGE)
    if not raw.strip():
        raise Malformed(say("The file is empty."))


def short_list(items: Iterable[object], most: int = 8) -> Series:
    names = list(items)
    return listed([*names[:most], "…"] if len(names) > most else names)


def vocabulary(**meanings: str) -> dict[str, str]:
    """Turns `meaning="one word, another"` into a mapping from each word to its meaning."""
    return {plain(word): meaning for meaning, words in meanings.items() for word in words.split(",")}
