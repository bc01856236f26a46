"""A territory's panel: what it is, who stands there, and what can be ordered there."""

from collections.abc import Mapping

from akeras.engine.orders import AnyOrder
from akeras.engine.story.messages import MarkPlace
from akeras.engine.text import say
from akeras.table.ui.corrections import correction_form, place_fields
from akeras.table.ui.forms import Field, Form, order_form
from akeras.table.ui.panels import note_form
from akeras.table.ui.queries import Query, number_in

from ..rules.constants import OPEN_GROUND
from ..rules.counts import only
from ..rules.economy.production import production
from ..rules.labels import LABELS
from ..rules.orders.land import Breed, Exploit, Harness, LandOrder
from ..rules.orders.march import OrderMarch
from ..rules.orders.modifiers import describe_modifier
from ..rules.orders.passengers import Disembark, Embark, Transship
from ..rules.orders.recruit import ENEMY_PRESENT, LEVY_LIMIT, Recruit, Upgrade
from ..rules.orders.sea import AttackAtSea, Voyage
from ..rules.orders.spy import Spy
from ..rules.world import HaradWorld
from .entry_cards import card_of, terrain_card
from .faction_context import FactionContext, HaradViewerContext, Proposal
from .map_layout import layout_of

MOVES: tuple[type[AnyOrder], ...] = (OrderMarch, Voyage, Embark, Disembark, Transship, AttackAtSea)
# Said once above the recruits, and not on each of them.
SHARED_REFUSALS = (ENEMY_PRESENT.code, LEVY_LIMIT.code)
SPY_PURPOSES = {
    "counter_order": say("This nation's troops will not march from there this turn."),
    "steal": say("Takes a luxury or an item from the owner of this territory, if it has any."),
    "move": say("The network goes to a neighbouring territory."),
    "sabotage": say("Weakens production or troops for some turns."),
    "poison": say("An epidemic strikes production, troops or prisoners."),
}


def place_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    world, at = viewer_context.world, query.get("at", "")
    if at not in world.places:
        return None
    territory, layout = world.territories[at], layout_of(world)
    terrain = terrain_card(world.catalogue, world.terrain(at), world.odds_shown)
    present = [key for key, faction in world.factions.items() if faction.at(at)]
    faction_context = FactionContext.at(
        viewer_context, query.get("by") or territory.owner or next(iter(present), None)
    )
    # A player's own recruits show as soon as they are ordered, so that they can be given a march.
    own = faction_context.world.factions[faction_context.key].at(at) if faction_context else {}
    forces = {key: world.factions[key].at(at) for key in present} | (
        {faction_context.key: own} if faction_context and own else {}
    )
    return viewer_context.render(
        "harad/panels/place.html",
        at=at,
        territory=territory,
        terrain=terrain if territory.terrain != OPEN_GROUND or terrain.facts else None,
        is_closed=world.is_closed(at),
        production=world.in_reading_order(production(world, at)),
        forces=[(key, world.in_reading_order(units)) for key, units in forces.items()],
        movable=[key for key, units in forces.items() if can_be_moved(viewer_context, key, units)],
        modifiers=[describe_modifier(world, each) for each in world.modifiers.values() if each.at == at],
        claims=[claim for claim in world.claims if claim.at == at],
        missions=[pair for pair in world.missions.items() if pair[1].at == at and not pair[1].done],
        around=world.around(at),
        layout=layout,
        lights=[("", layout.numbers[at], "picked")],
        faction_context=faction_context,
        forms=_orga_forms(world, at) if viewer_context.viewer.is_orga else [],
        **(_orders_at(faction_context, at, max(1, number_in(query, "count", 1))) if faction_context else {}),
    )


def can_be_moved(viewer_context: HaradViewerContext, key: str, units: Mapping[str, int]) -> bool:
    catalogue = viewer_context.world.catalogue
    commands = viewer_context.viewer.among([key]) and any(map(viewer_context.rights.may_give, MOVES))
    return commands and bool(only(units, (*catalogue.marchers, *catalogue.warships)))


def _orders_at(faction_context: FactionContext, at: str, count: int) -> dict[str, object]:
    world, by = faction_context.world, faction_context.key
    numbers = world.catalogue.numbers

    def possible(orders: list[LandOrder]) -> list[Proposal]:
        return faction_context.offers(order for order in orders if not any(order.check(world)))

    teams = [Harness.make(by, at=at, good=good) for good in world.territories[at].yields]
    levies = [
        *Recruit.choices_at(world, by, at),
        *(each for each in Upgrade.choices(world, by) if each.at == at),
    ]
    counted = faction_context.offers(order.model_copy(update={"count": count}) for order in levies)
    refusals = (refusal for offer in counted for refusal in offer.refusals)
    spying: dict[str, list[Proposal]] = {}
    for order in Spy.choices(world, by):
        if order.at == at:
            spying.setdefault(order.action, []).extend(faction_context.offers([order]))
    return {
        "count": count,
        "means": [(good, world.stock(by, good)) for good in _spent_on(world, counted)],
        "unit_cards": [card_of(world.catalogue, each.unit) for each in levies if isinstance(each, Recruit)],
        "stud_note": say(
            "{goods} more each turn", goods=world.amount(numbers.stud_good.value, numbers.stud_yield.value)
        ),
        "reclaiming": possible([Exploit.make(by, at=at)]),
        "works": possible([Breed.make(by, at=at), *teams]),
        "recruits": [offer for offer in counted if isinstance(offer.order, Recruit)],
        "levy_refusal": next((each for each in refusals if each.code in SHARED_REFUSALS), None),
        "upgrades": [offer for offer in counted if isinstance(offer.order, Upgrade)],
        "spying": [(action, SPY_PURPOSES[action], offers) for action, offers in spying.items() if offers],
    }


def _spent_on(world: HaradWorld, offers: list[Proposal]) -> list[str]:
    """The goods in these prices, but for the money, which the top of the page shows."""
    spent = {good for offer in offers for good in offer.price} - {world.catalogue.money}
    return [good for good in world.catalogue.goods if good in spent]


def _orga_forms(world: HaradWorld, at: str) -> list[tuple[str, Form]]:
    territory, mark, root = world.territories[at], world.marks.get(at), f"changes.territories.{at}"
    nations = [(key, faction.name) for key, faction in world.factions.items()]
    holding = [
        Field(f"{root}.owner", LABELS["owner"], "select", territory.owner, options=nations),
        Field(f"{root}.exploited", LABELS["exploited"], "tick", territory.exploited),
    ]
    handover = correction_form(world, holding)
    return [
        ("pencil", correction_form(world, place_fields(world, at, world.factions))),
        ("crown", Form(say("Change the owner"), handover.fields, handover.body)),
        (
            "flag",
            order_form(world, MarkPlace, {"at": at, **(mark.model_dump() if mark else {})}, fixed=["at"]),
        ),
        ("quill", note_form(world, {"at": at})),
    ]
