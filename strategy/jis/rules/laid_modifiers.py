"""Modifiers laid on a faction or a square for some sessions: how they read, begin and end."""

from collections.abc import Collection

from akeras.engine.catalogue.story_entries import modifier_title
from akeras.engine.order_context import OrderContext, random_key
from akeras.engine.text import Text, listed, say, say_count

from .state import PlacedModifier
from .world_state import JisState

UNNAMED = say("Lasting effect")


def describe_modifier(world: JisState, modifier: PlacedModifier) -> Text:
    """Such as "Blessing: +1 to an attack die (Aldric, 2 sessions)"."""
    scope = [
        *([world.who(modifier.of)] if modifier.of else []),
        *([world.place_name(modifier.at)] if modifier.at else []),
        say_count("{n} session", "{n} sessions", modifier.turns) if modifier.turns else say("lasting"),
    ]
    return say("{name}: {effect} ({scope})")(
        name=modifier_title(world.catalogue, modifier.name) or UNNAMED,
        effect=modifier.sentence(world.catalogue),
        scope=listed(scope),
    )


def knowers(world: JisState, modifier: PlacedModifier) -> Collection[str] | None:
    """Its faction, or else whoever stands or camps on its square. None: everybody."""
    if modifier.public and not (modifier.of and world.factions[modifier.of].hidden):
        return None
    if modifier.of or not modifier.at:
        return {modifier.of or ""}
    battle, owner = world.battles.get(modifier.at), world.camp_owner(modifier.at)
    return {*world.occupants(modifier.at), *(battle.parties if battle else ()), *([owner] if owner else ())}


def lay(world: JisState, modifier: PlacedModifier, context: OrderContext) -> None:
    bearer = modifier.of or world.camp_owner(modifier.at or "")
    before = world.influence_sources(bearer) if bearer else {}
    world.modifiers[random_key()] = modifier
    if bearer:
        world.draw_new_influence(bearer, before)
    context.tell(describe_modifier(world, modifier), knowers(world, modifier))


def lift(world: JisState, key: str, context: OrderContext) -> None:
    modifier = world.modifiers.pop(key)
    line = say("Ended: {modifier}", modifier=describe_modifier(world, modifier))
    context.tell(line, knowers(world, modifier))


def count_down(world: JisState, context: OrderContext) -> None:
    """At the close of a session."""
    for key, modifier in list(world.modifiers.items()):
        if modifier.turns == 1:
            lift(world, key, context)
        elif modifier.turns:
            world.modifiers[key] = modifier.model_copy(update={"turns": modifier.turns - 1})
