"""What effects do to treasuries, troops and territories."""

from collections.abc import Mapping

from akeras.engine.order_context import random_key
from akeras.engine.schema import add
from akeras.engine.story.effects import EffectRunner
from akeras.engine.text import Series, Text, listed, say

from ..cleanup import clean_up
from ..constants import LARGEST_FLEET
from ..counts import only, size, summed, times, without
from ..labels import LABELS
from ..state import PlacedModifier
from ..story_entries import Effect, LaidModifier
from ..troops import drown, note_kinds, room_at
from ..war.start import open_battles
from ..world import HaradWorld
from .modifiers import IDLE_EFFECT, ON_TERRITORIES, add_modifier, bearer_of, describe_modifier


class HaradEffects(EffectRunner[HaradWorld, Effect]):
    def book(self, key: str, counts: Mapping[str, int], source: str | None = None) -> None:
        self.world.book(key, self.cause, counts, other=source)
        for luxury, count in only(counts, self.world.catalogue.luxuries).items() if source else ():
            add(self.world.factions[key].imported, luxury, count)

    def owner_at(self, place: str) -> str | None:
        return self.world.territories[place].owner

    def home_of(self, key: str) -> str | None:
        lands = self.world.lands_of(key)
        return min((place for place in lands if self.world.territories[place].kind == "city"), default=None)

    def change_units(self, key: str, place: str, wanted: Mapping[str, int]) -> dict[str, int]:
        world, faction = self.world, self.world.factions[key]
        before = dict(faction.at(place))
        note_kinds(world, key, place)
        # Ships come before their passengers, and whatever leaves makes room for what comes.
        for unit in sorted(
            wanted, key=lambda unit: (unit not in world.catalogue.ships, wanted[unit] > 0, unit)
        ):
            faction.add_units(place, unit, min(wanted[unit], self._room_for(key, place, unit, wanted[unit])))
        drown(world, key, place)
        done = summed([faction.at(place), times(before, -1)])
        world.book(key, self.cause, done, at=place)
        clean_up(world)
        # During planning, the battle opens with the others.
        faces_a_foe = world.army(key, place) and world.is_hostile(place, key) and place not in world.battles
        if faces_a_foe and world.table.phase != "planning" and not self.forecast:
            open_battles(world, self.context)
        return done

    def _room_for(self, key: str, place: str, unit: str, wanted: int) -> int:
        world, catalogue = self.world, self.world.catalogue
        if not world.territories[place].is_water:
            barred = unit in catalogue.ships or catalogue.units[unit].has_any(world.terrain(place).closed_to)
            return 0 if barred else wanted
        if unit in catalogue.warships:
            return LARGEST_FLEET - size(only(world.factions[key].at(place), catalogue.warships))
        if unit in catalogue.ships:
            return wanted
        return max(0, room_at(world, key, place)) if unit in catalogue.marchers else 0

    def lay(self, modifier: LaidModifier, key: str | None, place: str | None, name: str | None) -> None:
        if place and modifier.effect not in ON_TERRITORIES:
            self.tell_the_orga(IDLE_EFFECT(effect=LABELS[modifier.effect]).message)
            return
        source = "action" if self.cause == "action" else "event"
        placed = PlacedModifier.read(
            modifier.model_dump() | {"of": key, "at": place, "name": name, "source": source}
        )
        if self.secret:
            self.world.modifiers[random_key()] = placed
            self.context.tell(describe_modifier(self.world, placed), bearer_of(self.world, placed))
        else:
            add_modifier(self.world, placed, self.context)

    def report(self, key: str, place: str) -> Text | Series:
        world, forces = self.world, []
        for other, faction in world.factions.items():
            if units := without(faction.at(place), world.catalogue.unseen):
                forces.append(say("{pieces} ({who})", pieces=world.amounts(units), who=world.who(other)))
            for address in world.catalogue.hidden.intersection(("units", unit) for unit in units):
                world.factions[key].learn(address)
        if garrison := world.territories[place].garrison:
            forces.append(say("a garrison of {power}", power=garrison))
        return listed(forces, " ; ") if forces else say("nobody there")

    def follow_changes(self) -> None:
        clean_up(self.world)
