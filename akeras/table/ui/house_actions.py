"""The actions of the house rules as a faction is offered them, and the panel that aims one."""

from dataclasses import dataclass
from typing import Any, cast

from akeras.engine.catalogue.story_entries import Action
from akeras.engine.story.actions import HouseAction, actions_of, uses_of
from akeras.engine.text import Text, say
from akeras.engine.viewers import ORGA, PLAYER

from .offers import Offer
from .queries import Query
from .viewer_context import AnyViewerContext


@dataclass(frozen=True)
class ActionOffer:
    entry: Action[Any]
    offer: Offer[Any]  # on its first target, until one is chosen
    uses_left: Text | None

    @property
    def roles(self) -> str:
        """Those of the seats that show it. Blank for all."""
        return " ".join([*self.entry.roles, PLAYER, ORGA]) if self.entry.roles else ""


def action_offers(viewer_context: AnyViewerContext, by: str) -> list[ActionOffer]:
    return [_offer(viewer_context, by, key) for key in actions_of(viewer_context.world)]


def _kind(viewer_context: AnyViewerContext) -> type[HouseAction[Any]]:
    return cast(type[HouseAction[Any]], viewer_context.ruleset.kind(HouseAction.kind))


def _offer(
    viewer_context: AnyViewerContext, by: str, key: str, chosen: HouseAction[Any] | None = None
) -> ActionOffer:
    unaimed = _kind(viewer_context).make(by, action=key)
    world = viewer_context.world_for(unaimed)
    entry, uses = actions_of(world)[key], uses_of(world, by, key)
    limits = [
        (limit - used, sentence)
        for limit, used, sentence in (
            (entry.per_campaign, uses.total, say("Uses left in the campaign: {count}")),
            (
                entry.per_turn,
                uses.this_turn,
                say("Uses left {this_turn}: {count}", this_turn=world.this_turn),
            ),
        )
        if limit
    ]
    left, sentence = min(limits, key=lambda pair: pair[0], default=(0, None))
    order = chosen or next(unaimed.choices_for(world, by, key), unaimed)
    return ActionOffer(entry, Offer.on(world, order), sentence(count=left) if sentence and left > 0 else None)


def action_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """`at` and `against` are what is chosen so far. A place that is not the target may be left out."""
    by, key = query.get("by", ""), query.get("key", "")
    entry = actions_of(viewer_context.world).get(key)
    if not entry or by not in viewer_context.world.factions or not viewer_context.viewer.among([by]):
        return None
    kind = _kind(viewer_context)
    world = viewer_context.world_for(kind.make(by, action=key))
    places = kind.places_within(world, by, entry.reach) if entry.takes_a_place else ()
    factions = [order.against for order in kind.choices_for(world, by, key) if order.against]
    at = query["at"] if query.get("at", "") in places else None
    against = query["against"] if query.get("against") in factions else None
    is_aimed = bool({"place": at, "faction": against, None: True}[entry.target])
    chosen = kind.make(by, action=key, at=at, against=against) if is_aimed else None
    return viewer_context.render(
        "table/house_actions.html#panel",
        action=_offer(viewer_context, by, key, chosen),
        is_aimed=is_aimed,
        at=at,
        against=against,
        places=[(place, world.place_name(place)) for place in world.places_by_name(places)],
        factions=factions,
    )
