"""Research: a technology of the catalogue at its price, or a free subject that the ORGA rules on."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Self

from pydantic import model_validator

from akeras.engine.documents import Document
from akeras.engine.order_context import OrderContext
from akeras.engine.orders import Ruling
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, Name
from akeras.engine.text import Text, listed, say
from akeras.engine.validation_errors import Invalid

from ..counts import summed
from ..keys import TechnologyKey
from ..modifiers import Modifier
from ..state import PlacedModifier
from ..world import HaradWorld
from .base import MERCHANT, PlanningOrder
from .modifiers import NOT_A_TERRITORY, add_modifier

NEEDS_TECHNOLOGY = Refusal("needs_technology", say("Research this first: {technologies}."), waivable=True)
ALREADY_RESEARCHED = Refusal("already_researched", say("You already master “{subject}”."))


def check_technologies(world: HaradWorld, key: str, required: Iterable[str]) -> Iterator[Refusal]:
    if missing := world.missing_technologies(key, required):
        names = (world.catalogue.technologies[each].title for each in missing)
        yield NEEDS_TECHNOLOGY(technologies=listed(names))


class ResearchRuling(Ruling):
    cost: Count = 0
    modifier: Modifier | None = None


class Research(PlanningOrder):
    kind = "research"
    heading = "research"
    title = say("Research a technology")
    roles = MERCHANT
    secret = needs_ruling = True

    technology: TechnologyKey | None = None
    subject: Name | None = None
    ruling: ResearchRuling = ResearchRuling()

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if bool(self.technology) == bool(self.subject):
            raise Invalid(say("Choose a technology, or write a subject: one of the two."))
        return self

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        known = world.technologies_of(by)
        return (cls.make(by, technology=key) for key in world.catalogue.technologies if key not in known)

    def awaits_ruling(self) -> bool:
        return not self.technology

    def default_ruling(self, world: HaradWorld) -> Document:
        return {} if self.technology else {"cost": world.settings.research_price}

    def unused_ruling_fields(self) -> tuple[str, ...]:
        return ("cost", "modifier") if self.technology else ()

    def price(self, world: HaradWorld) -> Mapping[str, int]:
        listed_price = world.catalogue.technologies[self.technology].cost if self.technology else {}
        return self.with_fee(world, summed([listed_price, {world.catalogue.money: self.ruling.cost}]))

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.ruling.modifier and self.ruling.modifier.effect == "closed":
            yield NOT_A_TERRITORY
        if self.technology in world.technologies_of(self.by):
            yield ALREADY_RESEARCHED(subject=self._name(world))
        elif self.technology:
            yield from check_technologies(
                world, self.by, world.catalogue.technologies[self.technology].requires
            )

    def _name(self, world: HaradWorld) -> Text | str | None:
        entry = world.catalogue.find(self.technology or "")
        return entry.title if entry else self.technology or self.subject

    def describe(self, world: HaradWorld) -> Text:
        return say("Research “{subject}”", subject=self._name(world))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        faction = world.factions[self.by]
        faction.technologies.append(self.technology or self.subject or "")
        if self.subject:
            faction.subjects.append(self.subject)
        line = say("{who} masters “{subject}”.", who=world.who(self.by), subject=self._name(world))
        context.tell(line, [self.by])
        if modifier := self.ruling.modifier:
            placed = PlacedModifier(
                **modifier.model_dump(), source="technology", name=self.subject, of=self.by
            )
            add_modifier(world, placed, context)
