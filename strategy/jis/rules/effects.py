"""What effects do to patrols, camps and battles."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from akeras.engine.order_context import OrderContext
from akeras.engine.schema import cap_counts
from akeras.engine.story.effects import EffectRunner
from akeras.engine.text import Series, Text, say

from .constants import PATROL
from .laid_modifiers import describe_modifier, lay
from .reports import describe_report, make_report, update_reports_on
from .state import PlacedModifier
from .story_entries import Effect, LaidModifier
from .war.battle_context import BattleContext
from .war.resolution import follow_outside_losses
from .world_state import JisState


@dataclass
class JisEffects(EffectRunner[JisState, Effect]):
    changed_squares: set[str] = field(default_factory=set)

    def apply(self, effect: Effect, key: str) -> None:
        if effect.fortifications:
            self._fortify(key, effect.fortifications)
        else:
            super().apply(effect, key)

    def _fortify(self, key: str, levels: int) -> None:
        world = self.world
        if not (camp := world.factions[key].camp):
            self.tell_the_orga(say("{who} has no camp yet.", who=world.who(key)))
            return
        before, camp.level = camp.level, cap_counts(max(0, camp.level + levels))
        self.changed_squares.add(camp.at)
        self.tell_changes(key, {"fortification": camp.level - before})
        if before + levels < 0:
            lacking = world.amount("fortification", -levels - before)
            self.tell_the_orga(say("{who} lacked {goods}.", who=world.who(key), goods=lacking))

    def owner_at(self, place: str) -> str | None:
        return self.world.camp_owner(place)

    def home_of(self, key: str) -> str | None:
        camp = self.world.factions[key].camp
        return camp.at if camp else None

    def change_units(self, key: str, place: str, wanted: Mapping[str, int]) -> dict[str, int]:
        if self.world.terrain_at(place).impassable:
            return {}
        faction = self.world.factions[key]
        before = faction.patrols_at(place)
        faction.add_patrols(place, wanted[PATROL])
        self.changed_squares.add(place)
        if wanted[PATROL] > 0 and self.world.hostiles(place, key) and place not in self.world.battles:
            self.tell_the_orga(say("Enemies now share {square}: you may open a battle there.", square=place))
        return {PATROL: faction.patrols_at(place) - before}

    def lay(self, modifier: LaidModifier, key: str | None, place: str | None, name: str | None) -> None:
        fields = modifier.model_dump() | {"of": key, "at": place, "name": name, "source": self.cause}
        placed = PlacedModifier.read(fields)
        if self.secret and place:  # those who merely stand there get no line
            lay(self.world, placed, OrderContext(self.context.dice))
            owner = self.owner_at(place)
            self.context.tell(describe_modifier(self.world, placed), [owner] if owner else [])
        else:
            lay(self.world, placed, self.context)

    def report(self, key: str, place: str) -> Text | Series:
        update_reports_on(self.world, [key], place)
        self.world.factions[key].reports[place] = report = make_report(self.world, place)
        return describe_report(self.world, report)

    def follow_changes(self) -> None:
        for at in () if self.forecast else sorted(self.changed_squares & self.world.battles.keys()):
            follow_outside_losses(BattleContext.on(self.world, at), self.context)
