"""A first camp: founded by its participant, or by the ORGA who enrols a newcomer."""

from collections.abc import Iterator
from typing import Self

from akeras.engine.order_context import OrderContext, key_for
from akeras.engine.orders import OrgaOrder
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionSet, Name, Square
from akeras.engine.text import Text, say

from ..constants import FIRST_CAMP_LEVEL, SPECIALISATIONS, TITLE_NOTORIETY, WILD, Specialisation
from ..labels import LABELS
from ..state import Camp
from ..turns import arrive, seat_founder
from ..world import JisWorld
from .base import NOT_FOR_NPCS, JisOrder

NO_TITLE = Refusal("no_title", say("A camp needs the title of renown (notoriety {needed})."), waivable=True)
HAS_A_CAMP = Refusal("has_a_camp", say("{who} already has a camp."))
NOT_WILD = Refusal("not_wild", say("A camp is founded on a wild square, and {square} is not one."))
SQUARE_TAKEN = Refusal("square_taken", say("{square} is not free."))
NAME_TAKEN = Refusal("name_taken", say("{who} is already in the campaign."))
CAMP_HALF_GIVEN = Refusal("camp_half_given", say("A camp needs both a square and a specialisation."))


def check_site(world: JisWorld, square: str) -> Iterator[Refusal]:
    if world.places[square] != WILD:
        yield NOT_WILD(square=square)
    elif world.occupants(square) or world.camp_owner(square):
        yield SQUARE_TAKEN(square=square)


def free_sites(world: JisWorld) -> list[str]:
    return [square for square in world.places.squares(WILD) if not any(check_site(world, square))]


class FoundCamp(JisOrder):
    kind = "found_camp"
    title = say("Found a camp")

    at: Square
    specialisation: Specialisation

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        if not world.factions[by].camp:
            yield from (
                cls.make(by, at=at, specialisation=name)
                for at in free_sites(world)
                for name in SPECIALISATIONS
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
            if faction.notoriety < TITLE_NOTORIETY or not faction.title:
                yield NO_TITLE(needed=TITLE_NOTORIETY)
            yield from check_site(world, self.at)

    def describe(self, world: JisWorld) -> Text:
        return say("Found a camp at {square}: {name}", square=self.at, name=LABELS[self.specialisation])

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        faction = world.factions[self.by]
        faction.camp = Camp(at=self.at, level=FIRST_CAMP_LEVEL, specialisations=[self.specialisation])
        faction.add_patrols(self.at, world.settings.starting_patrols)
        if world.table.phase != "closed":
            seat_founder(world, self.by)
        context.tell(
            say("{who} founds a camp at {square}.", who=world.who(self.by), square=world.place_name(self.at))
        )


class Enrol(OrgaOrder[JisWorld]):
    """Adds a participant. If no camp is given, the newcomer founds one from the phone."""

    kind = "enrol"
    title = say("Seat a newcomer")

    name: Name
    notoriety: Count = TITLE_NOTORIETY
    bonus: Count = 0
    at: Square | None = None
    specialisation: Specialisation | None = None
    allies: FactionSet = []

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if any(faction.name.casefold() == self.name.casefold() for faction in world.factions.values()):
            yield NAME_TAKEN(who=self.name)
        if bool(self.at) != bool(self.specialisation):
            yield CAMP_HALF_GIVEN
        elif self.at:
            if self.notoriety < TITLE_NOTORIETY:
                yield NO_TITLE(needed=TITLE_NOTORIETY)
            yield from check_site(world, self.at)

    def describe(self, world: JisWorld) -> Text:
        return say("{who} joins the campaign.", who=self.name)

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        key = key_for(self.name, world.factions)
        world.add_faction(key, name=self.name, notoriety=self.notoriety, bonus=self.bonus, allies=self.allies)
        world.factions[key].stance = world.settings.starting_stance
        if world.table.phase != "closed":
            arrive(world, key)
        context.tell(self.describe(world))
        if self.at:
            FoundCamp.make(key, at=self.at, specialisation=self.specialisation).apply(world, context)
