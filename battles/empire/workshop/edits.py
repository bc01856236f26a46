"""The edits of units and generals."""

from akeras.engine.refusals import Malformed
from akeras.engine.schema import FactionKey, Square
from akeras.engine.text import Text, say
from akeras.workshop.base import Draft, Edit
from akeras.workshop.edits.grids import Squares
from akeras.workshop.edits.pieces import list_places, set_units

from ..rules.constants import CHIEF
from ..rules.entries import UnitKey
from ..rules.labels import general_title
from ..rules.world import EmpireWorld


def _clear(draft: Draft[EmpireWorld], place: str) -> None:
    for side in draft.part("factions").values():
        side.get("units", {}).pop(place, None)


class PlaceUnits(Edit):
    """Puts a unit on each hex, or empties the hexes if no kind is given."""

    name_in_requests = "units"

    faction: FactionKey
    places: Squares
    kind: UnitKey | None = None

    def apply(self, draft: Draft[EmpireWorld]) -> Text:
        world = draft.world
        catalogue, field = world.catalogue, world.field
        for place in self.places:
            _clear(draft, place)
            if self.kind and catalogue.admits(field.terrain(place), self.kind):
                set_units(draft, self.faction, place, self.kind, catalogue.units[self.kind].elements)
        if not self.kind:
            return say("Emptied: {places}", places=list_places(self.places))
        who, places = world.who(self.faction), list_places(self.places)
        return say(
            "{who} at {places}: {pieces}", who=who, places=places, pieces=catalogue.units[self.kind].title
        )


class PlaceGeneral(Edit):
    """Adds a general to a unit, or removes the one it has. A side's first general is its chief."""

    name_in_requests = "general"

    at: Square

    def apply(self, draft: Draft[EmpireWorld]) -> Text:
        key = next((key for key, side in draft.world.factions.items() if self.at in side.units), None)
        if not key:
            raise Malformed(say("A general rides with a unit. Choose a hex that has one."))
        generals = draft.part("factions")[key].setdefault("generals", {})
        if riders := draft.world.factions[key].generals_at(self.at):
            del generals[riders[0]]
            return say("Removed: {names}", names=general_title(riders[0]))
        name = next(name for name in (CHIEF, *map(str, range(2, len(generals) + 2))) if name not in generals)
        generals[name] = self.at
        return say("{general} at {place}", general=general_title(name), place=self.at)
