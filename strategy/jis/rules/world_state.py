"""The fields of a JIS campaign, their validation, and queries on them."""

from collections.abc import Collection, Container, Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator

from akeras.engine.documents import Document
from akeras.engine.drawings import grid_of, tidy_grid
from akeras.engine.geometry import Grid, read_grid
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Keyed, Square
from akeras.engine.text import Text, say
from akeras.engine.world import World

from . import labels
from .catalogue import EDITIONS
from .constants import CLOSED, GOODS, INFLUENCE, PATROL, PLAYED_PHASES, SESSION, TERRAINS, Phase
from .field_labels import FIELD_LABELS
from .state import Battle, Faction, Landmark, Settings, Table


def _tidy_grid(drawing: str) -> str:
    return tidy_grid(drawing, TERRAINS)


class JisState(World[Faction]):
    rules: Literal["jis"]
    settings: Settings
    grid: Annotated[str, AfterValidator(_tidy_grid)]
    territories: Keyed[Square, Landmark] = {}
    table: Table
    battles: Keyed[Square, Battle] = {}
    # The battle just ended, kept so that its last dice can be seen.
    aftermath: Keyed[Square, Battle] = {}

    implied = {**World.implied, "table": {}}
    editions = EDITIONS
    resources = (INFLUENCE, *GOODS)
    unit_kinds = (PATROL,)
    labels = labels.LABELS
    field_labels = FIELD_LABELS
    terrains = TERRAINS

    # In a forecast, the squares that the plan's moves enter.
    _approached: frozenset[str] = frozenset()

    @classmethod
    def from_document(cls, document: Document) -> Self:
        # The format names `borders` for every game; a board of squares has none to list.
        document = {key: value for key, value in document.items() if key != "borders" or value}
        world = super().from_document(document)
        world._normalise_table(document.get("table") or {})
        return world

    @classmethod
    def places_of(cls, document: Document) -> Container[str]:
        return read_grid(grid_of(document, TERRAINS))

    def normalise(self) -> None:
        super().normalise()
        camps: dict[str, str] = {}
        for key, faction in self.factions.items():
            faction.units = {square: counts for square, counts in faction.units.items() if counts}
            sites = {f"units.{square}": square for square in faction.units}
            if faction.camp:
                sites["camp.at"] = faction.camp.at
                if (other := camps.setdefault(faction.camp.at, key)) != key:
                    problem = say("{who} already has a camp there.", who=self.who(other))
                    raise Malformed(problem, f"factions.{key}.camp.at")
            for path, square in sites.items():
                if self.places[square] == CLOSED:
                    raise Malformed(
                        say("{square} cannot be entered.", square=square), f"factions.{key}.{path}"
                    )
        for square, battle in self.battles.items():
            self._normalise_battle(square, battle)

    def _normalise_battle(self, square: str, battle: Battle) -> None:
        for side in ("attacker", "defender"):
            if not getattr(battle, side):
                raise Malformed(say("This is missing."), f"battles.{square}.{side}")
        if battle.stage == "retreat" and not battle.retreat_to:
            raise Malformed(say("This is missing."), f"battles.{square}.retreat_to")
        if battle.defender not in battle.opponents:
            beside = self.side_of(battle.defender) - self.side_of(battle.attacker) - set(battle.partners)
            battle.opponents = sorted(
                {battle.defender, *battle.opponents, *(beside & {*self.occupants(square)})}
            )
        if set(battle.attackers) & set(battle.opponents) or battle.attacker in battle.partners:
            raise Malformed(say("A faction cannot be on both sides of a battle."), f"battles.{square}")

    def _normalise_table(self, given: dict[str, Any]) -> None:
        table = self.table
        if table.phase not in PLAYED_PHASES:
            table.active = None
        if given.get("order") is None:
            seated = [key for key in self.participants() if self.factions[key].camp or key == table.active]
            table.order = sorted(seated, key=lambda key: -self.factions[key].standing)
        for key in table.order:
            if self.factions[key].npc:
                raise Malformed(say("{who} is an NPC and has no turn.", who=self.who(key)), "table.order")
        if table.active and table.active not in table.order:
            raise Malformed(
                say("{who} is not in the order of play.", who=self.who(table.active)), "table.active"
            )
        if given.get("played") is None and table.active:
            table.played = [
                key for key in table.order[: table.order.index(table.active)] if key not in table.delayed
            ]
        table.played = [key for key in table.played if key in table.order and key != table.active]
        table.delayed = [key for key in table.delayed if key in table.order and key not in table.played]
        table.resuming = [key for key in table.resuming if key in table.delayed and key != table.active]
        if table.phase in PLAYED_PHASES and not table.active:
            table.active = next(iter(self.still_to_play()), None)

    @property
    def places(self) -> Grid:
        return read_grid(self.grid)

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
        return sorted(key for key, faction in self.factions.items() if not faction.npc)

    def stock(self, faction: str, resource: str) -> int:
        return self.factions[faction].influence if resource == INFLUENCE else super().stock(faction, resource)

    def adjust(self, faction: str, resource: str, amount: int) -> None:
        if resource == INFLUENCE:
            self.factions[faction].influence = max(0, self.factions[faction].influence + amount)
        elif not self.is_prop(resource):
            super().adjust(faction, resource, amount)

    def is_prop(self, resource: str) -> bool:
        return self.settings.goods == "props" and resource != INFLUENCE

    def place_name(self, place: str) -> str:
        return f"{self.territories[place].name} ({place})" if place in self.territories else place

    def amount(self, resource: str, count: int) -> Text:
        return labels.amount(resource, count)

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
