"""Loads a campaign's world from its rows, and writes an edit back to them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from akeras.engine.documents import Document
from akeras.engine.knowledge import remembering
from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from akeras.engine.world import FORMAT_VERSION, AnyWorld

from ..models import (
    Backdrop,
    Campaign,
    Faction,
    FactionNote,
    HouseRule,
    Mark,
    Message,
    Mission,
    PlaceNote,
    RosterRecord,
    Scene,
)
from .mappers import Edit, Links, Rows, TableMapper

COMMON_MAPPERS: Sequence[TableMapper] = (
    Rows(
        Campaign, "", "name rules catalogue shown_scene=stage.scene curtain=stage.curtain fired ending finale"
    ),
    Rows(HouseRule, "house_rules.{section}.{key}", "fields="),
    Rows(Backdrop, "backdrop", "picture width height"),
    Rows(Faction, "factions.{key}", "name colour emblem picture npc known points awards uses"),
    Links(Faction, "factions", "allies"),
    Rows(Scene, "scenes.{key}", "title text pictures turn present"),
    Rows(Mission, "missions.{key}", "text audience at goal reward effects claims done done_by partners"),
    Rows(Message, "messages.{key}", "text question refused to turn sent"),
    Rows(Mark, "marks.{place}", "secured of"),
    Rows(PlaceNote, "notes.places.{place}", "text="),
    Rows(FactionNote, "notes.factions.{faction}", "text="),
    Rows(RosterRecord, "notes.roster.{key}", "values="),
)
GAME_MAPPERS: dict[str, Sequence[TableMapper]] = {}


@dataclass
class State:
    """A world at one stamp. It is shared between threads: copy it before changing it."""

    world: AnyWorld
    stamp: str = ""
    _views: dict[Viewer, AnyWorld] = field(default_factory=dict)

    @cached_property
    def document(self) -> Document:
        return self.world.shared_document()

    def view(self, viewer: Viewer) -> AnyWorld:
        if viewer not in self._views:
            self._views[viewer] = view_for(self.world, viewer)
        return self._views[viewer]

    def remembering(self, before: "State") -> "State":
        """This state, in which each faction still knows the hidden entries that it knew before."""
        world = remembering(before.view, self.view)
        return State(world.read_again(), self.stamp) if world else self


_latest: dict[int, State] = {}


def mappers_of(rules: str) -> list[TableMapper]:
    return [*COMMON_MAPPERS, *GAME_MAPPERS[rules]]


def read_rows(campaign: Campaign) -> Document:
    document: Document = {"akeras": FORMAT_VERSION}
    for mapper in mappers_of(campaign.rules):
        mapper.load(campaign, document)
    return document


def load_world(campaign: Campaign) -> AnyWorld:
    return campaign.ruleset.world.from_document(read_rows(campaign))


def write_rows(edit: Edit) -> None:
    mappers = mappers_of(edit.campaign.rules)
    for mapper in mappers:
        mapper.store(edit)
    for mapper in reversed(mappers):
        mapper.prune(edit)


def state_of(campaign: Campaign) -> State:
    """The cached state if its stamp is current. Else it reads the rows, again if a write came between."""
    state = _latest.get(campaign.pk)
    while not state or state.stamp != campaign.stamp:
        stamp, document = campaign.stamp, read_rows(campaign)
        campaign.refresh_from_db()
        if campaign.stamp == stamp:
            state = cache_state(campaign, State(campaign.ruleset.world.from_document(document), stamp))
    return state


def cache_state(campaign: Campaign, state: State) -> State:
    _latest[campaign.pk] = state
    return state
