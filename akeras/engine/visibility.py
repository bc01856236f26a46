"""The one function that decides what a seat knows."""

from .knowledge import unknown_to
from .story_state import Notes
from .world import AnyWorld, Viewer, W


def view_for(world: W, viewer: Viewer) -> W:
    """The world as the viewer knows it. The result may be shared: copy it before changing it."""
    if viewer.is_orga:
        return world
    view = world.copy_for(viewer)
    view._partial = True
    view.hide_from(viewer)
    _hide_story(view, viewer)
    _hide_entries(view, viewer)
    return view


def _hide_entries(view: AnyWorld, viewer: Viewer) -> None:
    for key, faction in view.factions.items():
        if faction.known and key != viewer.faction:
            faction.known = {}
    if not view.house_rules.catalogue.hidden or not (unknown := unknown_to(view, viewer)):
        return
    view.hide_entries(unknown)
    view.house_rules = view.house_rules.without(unknown)
    for mission in view.missions.values():
        mission.reward = {
            key: count for key, count in mission.reward.items() if ("goods", key) not in unknown
        }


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
