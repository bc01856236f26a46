"""The edit that sets the next turn's number, for a campaign that began on paper."""

from abc import abstractmethod

from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say
from akeras.engine.world import TurnNumber

from ..base import AnyDraft, Edit

TURN_UNDER_WAY = Refusal("turn_under_way", say("{turn} is under way. Finish it first, then set the number."))


class SetTurn(Edit):
    name_in_requests = "turn"

    turn: TurnNumber

    @abstractmethod
    def renumber(self, draft: AnyDraft) -> None: ...

    def apply(self, draft: AnyDraft) -> Text:
        self.renumber(draft)
        return say("Next to be played: {turn}", turn=draft.world.turn_title(self.turn))
