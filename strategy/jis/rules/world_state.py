"""The fields of a JIS campaign, and queries on them."""

from collections.abc import Collection, Container, Iterable, Mapping
from typing import Annotated, Literal, Self, cast

from pydantic import AfterValidator

from akeras.engine.catalogue.modifiers import Facts
from akeras.engine.documents import Document
from akeras.engine.drawings import as_drawing, grid_of
from akeras.engine.geometry import Grid, read_grid
from akeras.engine.schema import Key, Keyed, Square
from akeras.engine.text import Text, say
from akeras.engine.world import World

from . import labels
from .catalogue import EDITIONS, JisCatalogue
from .constants import INFLUENCE, PATROL, PLAYED_PHASES, SESSION, Phase
from .entries import Holding, Terrain
from .field_labels import FIELD_LABELS
from .modifiers import Effect, Modifier
from .state import Battle, Faction, Landmark, Mission, PlacedModifier, Settings, Table


def _tidy_grid(drawing: str) -> str:
    """Its symbols are checked in `places_of`, which knows the catalogue."""
    return as_drawing(read_grid(drawing).rows)


class JisState(World[Faction]):
    rules: Literal["jis"]
    settings: Settings
    grid: Annotated[str, AfterValidator(_tidy_grid)]
    territories: Keyed[Square, Landmark] = {}
    missions: Keyed[Key, Mission] = {}  # type: ignore[assignment]
    table: Table
    battles: Keyed[Square, Battle] = {}
    # The battle just ended, kept so that its last dice can be seen.
    aftermath: Keyed[Square, Battle] = {}
    modifiers: Keyed[Key, PlacedModifier] = {}

    implied = {**World.implied, "table": {}}
    editions = EDITIONS
    labels = labels.LABELS
    field_labels = FIELD_LABELS
    this_turn = say("this session")

    # In a forecast, the squares that the plan's moves enter.
    _approached: frozenset[str] = frozenset()

    @classmethod
    def turn_title(cls, turn: int | str) -> Text:
        return say("Preparations") if turn == 0 else say("Session {turn}", turn=turn)

    @classmethod
    def places_of(cls, document: Document) -> Container[str]:
        return read_grid(grid_of(document, cls.catalogue_of(document).by_symbol))

    @classmethod
    def catalogue_of(cls, document: Document) -> JisCatalogue:
        return cast(JisCatalogue, cls.house_rules_of(document).catalogue)

    @property
    def catalogue(self) -> JisCatalogue:
        return cast(JisCatalogue, self.house_rules.catalogue)

    @property
    def resources(self) -> tuple[str, ...]:
        return (INFLUENCE, *self.catalogue.goods)

    @property
    def unit_kinds(self) -> tuple[str, ...]:
        return (PATROL,)

    def follow_edits(self, document: Document) -> None:
        """Redraws the grid when a terrain's symbol changes."""
        if document.get("grid") == self.grid:
            now, before = self.catalogue_of(document).terrains, self.catalogue.terrains
            symbols = {ord(before[key].symbol): now[key].symbol for key in before.keys() & now.keys()}
            document["grid"] = self.grid.translate(symbols)

    @property
    def places(self) -> Grid:
        return read_grid(self.grid)

    def terrain_at(self, square: str) -> Terrain:
        return self.catalogue.by_symbol[self.places[square]]

    def squares_of(self, terrains: Iterable[Terrain]) -> list[str]:
        symbols = "".join(terrain.symbol for terrain in terrains)
        return self.places.squares(symbols) if symbols else []

    def ports(self) -> list[str]:
        terrains = self.catalogue.terrains.values()
        return self.squares_of(each for each in terrains if each.harbour and not each.impassable)

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def moment(self) -> int:
        return self.moment_of(self.table.phase)

    @property
    def session(self) -> int | None:
        return None if self.table.phase == "closed" else self.table.turn

    def moment_of(self, phase: Phase) -> int:
        return self.table.turn * len(SESSION) + SESSION.index(phase)

    def planned_moment_of(self, phase: Phase) -> int:
        """In the open session, or else in the next."""
        return self.moment_of(phase) + (len(SESSION) if self.table.phase == "closed" else 0)

    @property
    def drafts_from(self) -> int:
        return (self.table.turn + 1) * len(SESSION)

    def rescheduled(self, before: Self) -> dict[str, tuple[int, int]]:
        """Drafts follow the number that the ORGA gives to the session. The absent keep theirs for the next,
        and a latecomer's come back to this one."""
        moved: dict[str, tuple[int, int]] = {}
        for key in self.factions:
            states = {world._seating(key) for world in (before, self)}
            # When a session closes, what was planned for it lapses. Undoing that moves nothing either.
            if "playing" not in states or "absent" in states:
                old, new = before._next_session_of(key), self._next_session_of(key)
                moved |= {key: (old, new)} if old != new else {}
        return moved

    def _seating(self, key: str) -> str:
        if self.table.phase == "closed":
            return "closed"
        if key not in self.table.order:
            return "absent"
        return "playing" if self.table.phase in PLAYED_PHASES else "seated"

    def _next_session_of(self, key: str) -> int:
        """The first moment of the session that the faction's orders are for."""
        return self.drafts_from if self._seating(key) in ("closed", "absent") else self.moment_of(SESSION[0])

    def phase_at(self, moment: int) -> Phase:
        return SESSION[moment % len(SESSION)]

    def note_approach(self, square: str) -> None:
        self._approached |= {square}

    def is_approached(self, square: str) -> bool:
        return square in self._approached

    def still_to_play(self) -> list[str]:
        """Who plays next in this phase, in the order that they will if nobody else delays or resumes."""
        table = self.table
        left = [key for key in table.order if key not in table.played and key != table.active]
        fresh = [key for key in left if key not in table.delayed]
        return [
            *table.resuming,
            *fresh,
            *(key for key in reversed(left) if key not in fresh + table.resuming),
        ]

    def queue_order(self) -> list[str]:
        table = self.table
        fighting = [key for battle in self.battles.values() for key in sorted(battle.parties)]
        up = [table.active] if table.active else []
        return list(dict.fromkeys([*up, *fighting, *self.still_to_play(), *table.order, *self.factions]))

    def is_up(self, faction: str) -> bool:
        return self.table.active == faction

    def present(self) -> list[str]:
        """The seated participants, then the newcomers who have no camp yet."""
        table = self.table
        newcomers = [key for key in self.participants() if not self.factions[key].camp]
        present = [*table.order, *(key for key in newcomers if key not in table.absent + table.order)]
        return [] if table.phase == "closed" else present

    def participants(self) -> list[str]:
        return sorted(self.played_factions())

    def stock(self, faction: str, resource: str) -> int:
        return self.factions[faction].influence if resource == INFLUENCE else super().stock(faction, resource)

    def adjust(self, faction: str, resource: str, amount: int) -> None:
        if resource == INFLUENCE:
            self.factions[faction].influence = max(0, self.factions[faction].influence + amount)
        elif (good := self.catalogue.goods.get(resource)) and good.modifiers:
            before = self.influence_sources(faction)
            super().adjust(faction, resource, amount)
            self.draw_new_influence(faction, before)
            holder = self.factions[faction]
            if resource in before and resource not in holder.treasury and faction in self.table.order:
                holder.given_up = sorted({*holder.given_up, resource})
        elif not self.is_prop(resource):
            super().adjust(faction, resource, amount)

    def is_prop(self, resource: str) -> bool:
        """Items and goods that act are always kept in the treasury, where the rules can see them."""
        good = self.catalogue.goods.get(resource) if self.settings.goods == "props" else None
        return good is not None and not good.is_item and not good.has_effects

    def keys_held(self, faction: str) -> set[str]:
        return {*super().keys_held(faction), *(holding.key for holding in self.holdings(faction))}

    def count_held(self, faction: str, key: str) -> int:
        if key == "camp_level":
            camp = self.factions[faction].camp
            return camp.level if camp else 0
        if key == "territory":
            return sum(mark.of == faction for mark in self.marks.values())
        return super().count_held(faction, key)

    def holdings(self, key: str) -> list[Holding]:
        """The faction's specialisations, traits and goods."""
        faction, entries = self.factions[key], self.catalogue.holdings
        specialisations = faction.camp.specialisations if faction.camp else ()
        return [entries[each] for each in (*specialisations, *faction.traits, *faction.treasury)]

    def modifiers_on(
        self, key: str, effect: Effect, at: str | None, facts: Facts
    ) -> list[tuple[str, Modifier]]:
        """The modifiers of this effect that hold for a faction on a square, each with its name."""
        ground = [self.terrain_at(at)] if at else []
        facts = {**facts, "terrain": [terrain.key for terrain in ground]}
        found = [
            (bearer.name_of(each), each)
            for bearer in [*self.holdings(key), *ground]
            for each in bearer.modifiers
        ]
        found += [
            (name, each)
            for name, each in self.modifiers.items()
            if each.of in (None, key) and each.at in (None, at)
        ]
        return [
            (name, each)
            for name, each in found
            if each.effect == effect and each.size and each.when.holds(facts)
        ]

    def _camp_modifiers(self, key: str, effect: Effect) -> list[tuple[str, Modifier]]:
        camp = self.factions[key].camp
        return self.modifiers_on(
            key, effect, camp.at if camp else None, {"position": ["own_camp" if camp else "away"]}
        )

    def influence_sources(self, key: str) -> dict[str, int]:
        """The PI that each bearer adds to the faction's session."""
        sources: dict[str, int] = {}
        for name, modifier in self._camp_modifiers(key, "influence"):
            sources[name] = sources.get(name, 0) + modifier.size
        return sources

    def draw_new_influence(self, key: str, before: Mapping[str, int]) -> None:
        """Gives a seated faction the PI of the sources that it did not have before."""
        if self.session is not None and key in self.table.order:
            had = {*before, *self.factions[key].given_up}
            gained = (size for name, size in self.influence_sources(key).items() if name not in had)
            self.adjust(key, INFLUENCE, sum(gained))

    def allowance(self, key: str) -> int:
        """The PI that a session gives."""
        return max(0, self.factions[key].standing + sum(self.influence_sources(key).values()))

    def patrol_limit(self, key: str) -> int:
        faction = self.factions[key]
        bonus = sum(modifier.size for _, modifier in self._camp_modifiers(key, "patrol_limit"))
        return max(0, max(faction.camp.level if faction.camp else 0, faction.defence) + bonus)

    def place_name(self, place: str) -> str:
        return f"{self.territories[place].name} ({place})" if place in self.territories else place

    def amount(self, resource: str, count: int) -> Text:
        is_own = resource in labels.AMOUNTS
        return labels.amount(resource, count) if is_own else super().amount(resource, count)

    def occupants(self, square: str) -> list[str]:
        """Who has patrols or standing walls there: the camp's owner first, then by key."""
        there = [key for key, faction in self.factions.items() if faction.strength_at(square)]
        return sorted(there, key=lambda key: (not self.factions[key].camps_at(square), key))

    def hostiles(self, square: str, faction: str, friends: Collection[str] = ()) -> list[str]:
        return [
            key for key in self.occupants(square) if key not in self.side_of(faction) and key not in friends
        ]

    def camp_owner(self, square: str) -> str | None:
        return next((key for key, faction in self.factions.items() if faction.camps_at(square)), None)

    def battle_of(self, faction: str) -> str | None:
        """The square of the open battle in which the faction is a side."""
        return next(
            (at for at, battle in self.battles.items() if faction in battle.parties - set(battle.spared)),
            None,
        )

    def witnesses(self, actors: Iterable[str], *squares: str) -> set[str] | None:
        """Who sees these factions' patrols act on these squares. None: everybody."""
        actors = [key for key in actors if key in self.factions]
        if all(self.in_plain_sight(key) for key in actors):
            return None
        there = [key for square in squares for key in self.occupants(square)]
        return {friend for key in [*actors, *there] for friend in self.side_of(key)}

    def squares_in_sight(self, faction: str) -> set[str]:
        """Where the faction and its allies see every force, hidden or not."""
        side = self.side_of(faction)
        held = {square for key in side for square in self.factions[key].squares_held}
        return held | {at for at, battle in self.battles.items() if battle.public or side & battle.parties}

    def in_plain_sight(self, key: str) -> bool:
        faction = self.factions[key]
        return faction.shown if faction.npc else self.settings.fog == "open"
