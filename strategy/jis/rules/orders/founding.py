"""A first camp: founded by its participant, or by the ORGA who enrols a newcomer."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from akeras.engine.documents import Document
from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext, key_for
from akeras.engine.orders import OrgaOrder
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionSet, Name, Square
from akeras.engine.text import Text, say

from ..entries import SpecialisationKey
from ..state import Camp
from ..turns import arrive, seat_founder
from ..world import JisWorld
from .base import NOT_FOR_NPCS, JisOrder
from .fortify import check_offered

NO_TITLE = Refusal("no_title", say("A camp needs the title of renown (notoriety {needed})."), waivable=True)
HAS_A_CAMP = Refusal("has_a_camp", say("{who} already has a camp."))
NOT_WILD = Refusal("not_wild", say("No camp can be founded on this terrain: {square}, {terrain}."))
SQUARE_TAKEN = Refusal("square_taken", say("{square} is not free."))
NAME_TAKEN = Refusal("name_taken", say("{who} is already in the campaign."))
CAMP_HALF_GIVEN = Refusal("camp_half_given", say("A camp needs both a square and a specialisation."))


def check_site(world: JisWorld, square: str) -> Iterator[Refusal]:
    if not (terrain := world.terrain_at(square)).camp_site or terrain.impassable:
        yield NOT_WILD(square=square, terrain=terrain.title)
    elif world.occupants(square) or world.camp_owner(square):
        yield SQUARE_TAKEN(square=square)


def free_sites(world: JisWorld) -> list[str]:
    squares = world.squares_of(terrain for terrain in world.catalogue.terrains.values() if terrain.camp_site)
    return [square for square in squares if not any(check_site(world, square))]


class FoundCamp(JisOrder):
    kind = "found_camp"
    title = say("Found a camp")

    at: Square
    specialisation: SpecialisationKey

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        if not world.factions[by].camp:
            yield from (
                cls.make(by, at=at, specialisation=name)
                for at in free_sites(world)
                for name in world.catalogue.offered_specialisations
            )

    def places(self) -> tuple[str, ...]:
        return (self.at,)

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        faction = world.factions[self.by]
        if faction.npc:
            yield NOT_FOR_NPCS
        elif faction.camp:
            yield HAS_A_CAMP(who=world.who(self.by))
        else:
            needed = world.catalogue.numbers.title_notoriety.value
            if faction.notoriety < needed or not faction.title:
                yield NO_TITLE(needed=needed)
            yield from check_site(world, self.at)
            yield from check_offered(world, self.specialisation)

    def describe(self, world: JisWorld) -> Text:
        return say(
            "Found a camp at {square}: {name}",
            square=self.at,
            name=world.catalogue.specialisations[self.specialisation].title,
        )

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        faction = world.factions[self.by]
        level = world.catalogue.numbers.first_camp_level.value
        faction.camp = Camp(at=self.at, level=level, specialisations=[self.specialisation])
        faction.add_patrols(self.at, world.settings.starting_patrols)
        if world.table.phase != "closed":
            seat_founder(world, self.by)
        context.tell(
            say("{who} founds a camp at {square}.", who=world.who(self.by), square=world.place_name(self.at)),
            news=News(NewsKind.ARRIVAL, self.at, (self.by,)),
        )


class Enrol(OrgaOrder[JisWorld]):
    """Adds a participant. If no camp is given, the newcomer founds one from the phone."""

    kind = "enrol"
    title = say("Seat a newcomer")

    name: Name
    notoriety: Count | None = None  # by default, what a camp needs
    bonus: Count = 0
    at: Square | None = None
    specialisation: SpecialisationKey | None = None
    allies: FactionSet = []

    @classmethod
    def form_values(cls, world: JisWorld, given: Mapping[str, Any]) -> Document:
        return {"notoriety": world.catalogue.numbers.title_notoriety.value}

    def _notoriety(self, world: JisWorld) -> int:
        return world.catalogue.numbers.title_notoriety.value if self.notoriety is None else self.notoriety

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if any(faction.name.casefold() == self.name.casefold() for faction in world.factions.values()):
            yield NAME_TAKEN(who=self.name)
        if bool(self.at) != bool(self.specialisation):
            yield CAMP_HALF_GIVEN
        elif self.at:
            if self._notoriety(world) < (needed := world.catalogue.numbers.title_notoriety.value):
                yield NO_TITLE(needed=needed)
            yield from check_site(world, self.at)

    def describe(self, world: JisWorld) -> Text:
        return say("{who} joins the campaign.", who=self.name)

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        key = key_for(self.name, world.factions)
        world.add_faction(
            key, name=self.name, notoriety=self._notoriety(world), bonus=self.bonus, allies=self.allies
        )
        world.factions[key].stance = world.settings.starting_stance
        if world.table.phase != "closed":
            arrive(world, key)
        context.tell(self.describe(world), news=News(NewsKind.ARRIVAL, factions=(key,)))
        if self.at:
            FoundCamp.make(key, at=self.at, specialisation=self.specialisation).apply(world, context)
