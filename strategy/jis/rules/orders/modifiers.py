"""The ORGA's orders that lay and lift a modifier."""

from collections.abc import Iterator
from typing import Annotated

from akeras.engine.catalogue.modifiers import Size
from akeras.engine.order_context import OrderContext
from akeras.engine.orders import OrgaOrder
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey, Key, Name, Square, Widget
from akeras.engine.text import Text, say

from ..laid_modifiers import describe_modifier, lay, lift
from ..modifiers import Effect, When
from ..state import NO_BEARER_NAMED, PlacedModifier
from ..story_entries import Sessions
from ..world import JisWorld

NO_BEARER = Refusal("no_bearer", NO_BEARER_NAMED)
IDLE_EFFECT = Refusal("idle_effect", say("This can never apply: {modifier}."))
UNKNOWN_MODIFIER = Refusal("unknown_modifier", say("This modifier has already ended."))


class GrantModifier(OrgaOrder[JisWorld]):
    kind = "grant_modifier"
    title = say("Grant a modifier")

    name: Name | None = None
    effect: Effect
    size: Size
    turns: Sessions | None = None
    faction: FactionKey | None = None
    at: Square | None = None
    public: bool = False
    when: When | None = None
    source: Annotated[Key | None, Widget("hidden")] = None

    def modifier(self) -> PlacedModifier:
        return PlacedModifier.read({**self.model_dump(exclude={"faction", "ruling"}), "of": self.faction})

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if not self.faction and not self.at:
            yield NO_BEARER
        elif not self.size or not self.modifier().can_apply:
            yield IDLE_EFFECT(modifier=self.modifier().sentence(world.catalogue))

    def describe(self, world: JisWorld) -> Text:
        return describe_modifier(world, self.modifier())

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        lay(world, self.modifier(), context)


class EndModifier(OrgaOrder[JisWorld]):
    kind = "end_modifier"
    title = say("End the modifier")

    modifier: Annotated[Key, Widget("hidden")]

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if self.modifier not in world.modifiers:
            yield UNKNOWN_MODIFIER

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        lift(world, self.modifier, context)
