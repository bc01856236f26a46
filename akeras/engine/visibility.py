"""The one function that decides what a seat knows."""

from .catalogue.base import Address
from .catalogue.effects import Effect
from .catalogue.references import addresses_in
from .catalogue.story_entries import factions_listed
from .knowledge import unfired, unknown_to
from .score import scores
from .story_state import Finale, Firing, MissionWithEffects, Notes
from .viewers import Viewer
from .world import AnyWorld, W


def view_for(world: W, viewer: Viewer) -> W:
    """The world as the viewer knows it. The result may be shared: copy it before changing it."""
    if viewer.is_orga:
        return world
    view = without_fog(world) if world.fog_lifted else _with_fog(world, viewer)
    view._odds_shown = world.settings.odds
    return view


def _with_fog(world: W, viewer: Viewer) -> W:
    view = world.copy_for(viewer)
    view._partial = True
    view.hide_from(viewer)
    _hide_story(view, viewer)
    _hide_firings(view, viewer)
    _hide_entries(view, viewer)
    _hide_points(view, world, viewer)
    return view


def without_fog(world: W) -> W:
    """All that was played. The ORGA keeps its notes, and the scenes and events that it never used."""
    view = world.clone()
    view.notes = Notes()
    view.scenes = {
        key: scene for key, scene in view.scenes.items() if scene.turn is not None or key == view.stage.scene
    }
    view.house_rules = view.house_rules.without(unfired(view))
    return view


def _hide_firings(view: AnyWorld, viewer: Viewer) -> None:
    seen = {}
    for key, firing in view.fired.items():
        own = {each: turn for each, turn in firing.factions.items() if each == viewer.faction}
        if turns := [*own.values(), *([] if firing.public is None else [firing.public])]:
            seen[key] = Firing(turn=max(turns), public=firing.public, factions=own)
    view.fired = seen


def _hide_points(view: AnyWorld, world: AnyWorld, viewer: Viewer) -> None:
    for key, faction in view.factions.items():
        points = world.factions[key].points if world.ending else 0
        if key != viewer.faction and (faction.points != points or faction.awards or faction.uses):
            faction.points, faction.awards, faction.uses = points, {}, {}
    if world.ending:
        epilogues = view.finale.epilogues
        view.finale.epilogues = {key: text for key, text in epilogues.items() if key in view.factions}
    else:
        view.finale = Finale()
    view._known_scores = scores(world) if world.shows_ranking else {}


def _hide_entries(view: AnyWorld, viewer: Viewer) -> None:
    for key, faction in view.factions.items():
        if faction.known and key != viewer.faction:
            faction.known = {}
    # Set aside, or what a mission promises would count as seen.
    promises = [
        (each, each.effects) for each in view.missions.values() if isinstance(each, MissionWithEffects)
    ]
    for promising, _ in promises:
        promising.effects = []
    unknown = unknown_to(view, viewer) if view.house_rules.catalogue.secrets else frozenset()
    for promising, effects in promises:
        promising.effects = [effect for effect in effects if _may_be_promised(effect, unknown)]
    if unknown:
        view.hide_entries(frozenset(each for each in unknown if not view.catalogue.sections()[each[0]].story))
        for mission in view.missions.values():
            mission.reward = {
                key: count for key, count in mission.reward.items() if ("goods", key) not in unknown
            }
    unseen = frozenset(factions_listed(view.house_rules.catalogue).difference(view.factions))
    if (rules := view.house_rules.without(unknown, unseen)) is not view.house_rules:
        view.house_rules = rules


def _may_be_promised(effect: Effect, unknown: frozenset[Address]) -> bool:
    return not effect.news and not isinstance(effect.to, list) and unknown.isdisjoint(addresses_in(effect))


def _hide_story(view: AnyWorld, viewer: Viewer) -> None:
    view.notes = Notes()
    if view.stage.scene and viewer.faction and not viewer.among(view.scenes[view.stage.scene].present):
        view.stage.scene = ""
    view.scenes = {
        key: scene
        for key, scene in view.scenes.items()
        if key == view.stage.scene or viewer.among(scene.present)
    }
    view.messages = {key: word for key, word in view.messages.items() if viewer.among(word.readers)}
    view.missions = {key: mission for key, mission in view.missions.items() if viewer.among(mission.readers)}
    view.marks = {
        place: mark for place, mark in view.marks.items() if not mark.of or mark.of in view.factions
    }
    for mission in view.missions.values():
        mission.claims = []
        mission.audience = [key for key in mission.audience if key == viewer.faction]
        mission.partners = [key for key in mission.partners if key in view.factions]
        if mission.done_by not in view.factions:
            mission.done_by = None
    for scene in view.scenes.values():
        scene.present = [key for key in scene.present if key in view.factions]
    for faction in view.factions.values():
        faction.allies = [ally for ally in faction.allies if ally in view.factions]
