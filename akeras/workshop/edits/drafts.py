"""An edit, and the draft of the campaign file that it writes on."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from akeras.engine.documents import Document, pruned
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Record
from akeras.engine.text import Text
from akeras.engine.wording import path_in_words
from akeras.engine.world import W

if TYPE_CHECKING:
    from ..games.base import Game


class Draft(Generic[W]):
    def __init__(self, game: "Game[W]", world: W) -> None:
        self.game = game
        self.world = world  # as it was before the edit
        self.document = world.document()
        self.remarks: list[Text] = []
        self.renames_places = False

    def part(self, name: str) -> Document:
        found: Document = self.document.setdefault(name, {})
        return found

    def result(self) -> W:
        self.game.mend(self)
        try:
            return type(self.world).from_document(pruned(self.document))
        except Malformed as problem:
            problem.place = str(path_in_words(self.world, problem.place))
            raise


AnyDraft = Draft[Any]


class Edit(Record):
    """Like an order: typed arguments, whose factions and places are known to exist."""

    name_in_requests: ClassVar[str]

    @abstractmethod
    def apply(self, draft: AnyDraft) -> Text:
        """Changes the draft's document, and says in a few words what it did."""
