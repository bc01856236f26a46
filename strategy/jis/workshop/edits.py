"""The edits of camps, patrols and the session number."""

from akeras.engine.refusals import Refused
from akeras.engine.schema import Count, FactionKey, Square
from akeras.engine.text import Text, say
from akeras.table.removals import IN_BATTLE
from akeras.workshop.base import Draft, Edit
from akeras.workshop.edits.grids import Squares
from akeras.workshop.edits.pieces import list_places, set_units
from akeras.workshop.edits.turns import TURN_UNDER_WAY, SetTurn

from ..rules.constants import PATROL
from ..rules.labels import patrols
from ..rules.orders.founding import SQUARE_TAKEN
from ..rules.world import JisWorld

CAMP_PLACED = say("Camp of {who} at {square}")


def move_camp(draft: Draft[JisWorld], key: str, square: str) -> None:
    """Places or moves a camp, with the patrols that are in it."""
    faction = draft.part("factions")[key]
    camp, units = faction.setdefault("camp", {}), faction.setdefault("units", {})
    home = (
        units.pop(camp["at"], {}).get(PATROL, 0) if camp.get("at") else draft.world.settings.starting_patrols
    )
    camp["at"] = square
    camp.setdefault("level", draft.world.catalogue.numbers.first_camp_level.value)
    set_units(draft, key, square, PATROL, units.get(square, {}).get(PATROL, 0) + home)


class PlaceCamp(Edit):
    name_in_requests = "camp"

    faction: FactionKey
    at: Square

    def apply(self, draft: Draft[JisWorld]) -> Text:
        world = draft.world
        if place := world.battle_of(self.faction):
            raise Refused(IN_BATTLE(place=place))
        if world.hostiles(self.at, self.faction):
            raise Refused(SQUARE_TAKEN(square=self.at))
        move_camp(draft, self.faction, self.at)
        return CAMP_PLACED(who=world.who(self.faction), square=self.at)


class PlacePatrols(Edit):
    name_in_requests = "units"

    faction: FactionKey
    places: Squares
    count: Count = 0

    def apply(self, draft: Draft[JisWorld]) -> Text:
        for place in self.places:
            set_units(draft, self.faction, place, PATROL, self.count)
        who, places = draft.world.who(self.faction), list_places(self.places)
        return say("{who} at {places}: {pieces}", who=who, places=places, pieces=patrols(self.count))


class SetNextSession(SetTurn):
    def renumber(self, draft: Draft[JisWorld]) -> None:
        if draft.world.table.phase != "closed":
            raise Refused(TURN_UNDER_WAY(turn=draft.world.turn_title(draft.world.turn)))
        draft.part("table")["turn"] = self.turn - 1
