from typing import cast

from akeras.engine.story.requests import Request
from akeras.engine.world import AnyWorld

from ..counts import times
from ..world import HaradWorld


class Petition(Request):
    """The free-text order of every game, opened to a delegation's three officers."""

    roles = ("chief", "general", "merchant")

    def is_secret(self) -> bool:
        return True

    def apply_price_and_gain(self, world: AnyWorld) -> None:
        cast(HaradWorld, world).book(self.by, "fee", times(self.price(world), -1))
