"""The ORGA's own figures for a line of the end of the turn."""

from collections.abc import Collection, Iterator

from akeras.engine.order_context import ONLY_THE_ORGA, OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say

from ..counts import without
from ..labels import LABELS
from ..state import Amendment
from ..turns import forecast_turn
from ..world import HaradWorld
from .base import OrgaOrder

NO_SUCH_LINE = Refusal("no_such_line", say("The end of this turn has no such line."))
WRONG_FIGURES = Refusal("wrong_figures", say("This line cannot count {items}."))


def items_counted(world: HaradWorld, cause: str) -> Collection[str]:
    catalogue = world.catalogue
    if cause == "upkeep":
        eaten = {catalogue.rations, *(good for unit in catalogue.units.values() for good in unit.upkeep)}
        return [good for good in catalogue.goods if good in eaten]
    counted: dict[str, Collection[str]] = {
        "annexation": ["territory"],
        "escort": catalogue.units,
        "famine": catalogue.units,
        "captives": [catalogue.rations],
        "starved": ["prisoners"],
        "epidemic": ["prisoners"],
    }
    return list(counted.get(cause, catalogue.goods))


class AmendLine(OrgaOrder, Amendment):
    """Replaces the figures of one line of the end of the turn. The lines after it follow."""

    kind = "amend_line"
    title = say("Change a line")
    guards = ("faction", "cause", "at", "other")

    restore: bool = False

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        known: list[tuple[str, str, str | None, str | None]] = [
            (self.faction, line.cause, line.at, line.other)
            for line in forecast_turn(world).lines(self.faction)
        ]
        known += [amendment.line for amendment in world.amendments]
        # The ORGA may have a famine strike wherever the faction has units.
        known += [(self.faction, "famine", place, None) for place in world.factions[self.faction].units]
        if self.line not in known:
            yield NO_SUCH_LINE
        elif strange := without(self.counts, items_counted(world, self.cause)):
            yield WRONG_FIGURES(items=world.amounts(strange))

    def describe(self, world: HaradWorld) -> Text:
        sentence = say("The end of the turn is amended for {who}: {cause}.")
        return sentence(who=world.who(self.faction), cause=LABELS[self.cause])

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.amendments = [amendment for amendment in world.amendments if amendment.line != self.line]
        if not self.restore:
            world.amendments.append(Amendment.read(self.model_dump(include=set(Amendment.model_fields))))
        context.tell(self.describe(world), ONLY_THE_ORGA)
