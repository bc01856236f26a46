"""A territory's panel: what it is, who stands there, and what can be ordered there."""

from collections.abc import Mapping

from akeras.engine.orders import AnyOrder
from akeras.engine.story.words import MarkPlace
from akeras.engine.text import say
from akeras.table.faces.corrections import correction_form, place_fields
from akeras.table.faces.forms import Field, Form, order_form
from akeras.table.faces.panels import note_form

from ...rules.harad.economy.production import production
from ...rules.harad.figures import MARCHERS, Unit
from ...rules.harad.glossary import GLOSSARY, in_reading_order
from ...rules.harad.orders.land import Breed, Exploit, Harness, LandOrder
from ...rules.harad.orders.march import OrderMarch
from ...rules.harad.orders.modifiers import spelled
from ...rules.harad.orders.passengers import Disembark, Embark, Transship
from ...rules.harad.orders.recruit import ENEMY_PRESENT, LEVY_LIMIT, Recruit, Upgrade
from ...rules.harad.orders.sea import AttackAtSea, Voyage
from ...rules.harad.orders.spy import Spy
from ...rules.harad.tallies import only
from ...rules.harad.world import HaradWorld
from .atlas import atlas_of
from .counts import number_in
from .desk import Desk, HaradOutlook, Proposal, Query

MOVES: tuple[type[AnyOrder], ...] = (OrderMarch, Voyage, Embark, Disembark, Transship, AttackAtSea)
# Said once above the recruits, and not on each of them.
SHARED_REFUSALS = (ENEMY_PRESENT.code, LEVY_LIMIT.code)
SPY_PURPOSES = {
    "counter_order": say("This nation's troops will not march from there this turn."),
    "steal": say("Takes 1 luxury from the owner of this territory, if it has any."),
    "move": say("The network goes to a neighbouring territory."),
    "sabotage": say("Weakens production or troops for some turns."),
    "poison": say("An epidemic strikes production, troops or prisoners."),
}


def place_panel(outlook: HaradOutlook, query: Query) -> str | None:
    world, at = outlook.world, query.get("at", "")
    if at not in world.places:
        return None
    territory, atlas = world.territories[at], atlas_of(world)
    present = [key for key, faction in world.factions.items() if faction.at(at)]
    desk = Desk.at(outlook, query.get("by") or territory.owner or next(iter(present), None))
    # A player's own recruits show as soon as they are ordered, so that they can be given a march.
    own = desk.world.factions[desk.key].at(at) if desk else {}
    forces = {key: world.factions[key].at(at) for key in present} | ({desk.key: own} if desk and own else {})
    return outlook.render(
        "harad/panels/place.html",
        at=at,
        territory=territory,
        production=in_reading_order(production(world, at)),
        forces=[(key, in_reading_order(units)) for key, units in forces.items()],
        movable=[key for key, units in forces.items() if can_be_moved(outlook, key, units)],
        modifiers=[spelled(world, each) for each in world.modifiers.values() if each.at == at],
        claims=[claim for claim in world.claims if claim.at == at],
        missions=[pair for pair in world.missions.items() if pair[1].at == at and not pair[1].done],
        around=world.around(at),
        atlas=atlas,
        lights=[("", atlas.numbers[at], "picked")],
        desk=desk,
        forms=_orga_forms(world, at) if outlook.viewer.is_orga else [],
        **(_orders_at(desk, at, max(1, number_in(query, "count", 1))) if desk else {}),
    )


def can_be_moved(outlook: HaradOutlook, key: str, units: Mapping[Unit, int]) -> bool:
    commands = outlook.viewer.among([key]) and any(map(outlook.rights.may_give, MOVES))
    return commands and bool(only(units, (*MARCHERS, "galley")))


def _orders_at(desk: Desk, at: str, count: int) -> dict[str, object]:
    world, by = desk.world, desk.key

    def possible(orders: list[LandOrder]) -> list[Proposal]:
        return desk.offers(order for order in orders if not any(order.check(world)))

    teams = [Harness.make(by, at=at, good=good) for good in world.territories[at].yields]
    levies = [
        *Recruit.choices_at(world, by, at),
        *(each for each in Upgrade.choices(world, by) if each.at == at),
    ]
    counted = desk.offers(order.model_copy(update={"count": count}) for order in levies)
    refusals = (refusal for offer in counted for refusal in offer.refusals)
    spying: dict[str, list[Proposal]] = {}
    for order in Spy.choices(world, by):
        if order.at == at:
            spying.setdefault(order.action, []).extend(desk.offers([order]))
    return {
        "count": count,
        "means": [(good, world.stock(by, good)) for good in ("food", "iron", "gold", "horse")],
        "reclaiming": possible([Exploit.make(by, at=at)]),
        "works": possible([Breed.make(by, at=at), *teams]),
        "recruits": [offer for offer in counted if isinstance(offer.order, Recruit)],
        "levy_refusal": next((each for each in refusals if each.code in SHARED_REFUSALS), None),
        "upgrades": [offer for offer in counted if isinstance(offer.order, Upgrade)],
        "spying": [(action, SPY_PURPOSES[action], offers) for action, offers in spying.items() if offers],
    }


def _orga_forms(world: HaradWorld, at: str) -> list[tuple[str, Form]]:
    territory, mark, root = world.territories[at], world.marks.get(at), f"changes.territories.{at}"
    nations = [(key, faction.name) for key, faction in world.factions.items()]
    holding = [
        Field(f"{root}.owner", GLOSSARY["owner"], "select", territory.owner, options=nations),
        Field(f"{root}.exploited", GLOSSARY["exploited"], "tick", territory.exploited),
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
