from typing import cast

from akeras.engine.story.rewards import AnswerWithEffects, RequestWithEffects
from akeras.engine.world import AnyWorld

from ..counts import times
from ..story_entries import Effect
from ..world import HaradWorld
from .effects import HaradEffects


class Answer(AnswerWithEffects[Effect]):
    pass


class Petition(RequestWithEffects):
    """The free-text order of every game, opened to a delegation's three officers."""

    roles = ("chief", "general", "merchant")
    runner = HaradEffects

    ruling: Answer = Answer()

    def is_secret(self) -> bool:
        return True

    def apply_price_and_gain(self, world: AnyWorld) -> None:
        cast(HaradWorld, world).book(self.by, "fee", times(self.price(world), -1))
