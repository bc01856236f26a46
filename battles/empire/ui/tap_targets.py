"""What each tap can lead to, sent with the pieces so that it needs no round trip. The page's script reads it.

A pick is a unit, a card or a general. It has `spots`, the hexes that it lights, each with its `options`; or
options of its own. An option is an order to send, or a panel to open.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import urlencode

from akeras.engine.documents import Document
from akeras.engine.text import Series, Text, listed, say, say_count

from ..rules.constants import FACES
from ..rules.descriptions import price_in_words
from ..rules.field import Unit
from ..rules.labels import LABELS, elements, general_title
from ..rules.orders import Activate, Attack, Defend, Deploy, EmpireOrder, Intervene, Manoeuvre, Retreat, Ride
from ..rules.orders.activate import Limits, idle_units
from ..rules.orders.deploy import closed_hex, deployment_zone
from ..rules.orders.interventions import Initiative
from ..rules.world import EmpireWorld
from .cards import Card, Hand

TAP_A_HEX = say("Tap a lit hex.")


def tap_targets_of(hand: Hand) -> Document:
    picks = {card.key: _card(hand.world, card) for card in hand.playable}
    picks |= dict(_units(hand)) | dict(_generals(hand)) | dict(_retreat(hand))
    return {
        "picks": picks,
        "activation": _activation(hand),
        "enemies": [unit.at for unit in hand.world.field.against(hand.by)],
        "terrains": {
            key: str(each.title) for key, each in hand.world.catalogue.terrains.items() if each.look != "open"
        },
        "prompt": str(TAP_A_HEX),
        "missed": str(say("Not there: tap a lit hex.")),
    }


def order_payload(order: EmpireOrder) -> Document:
    return {"order": order.kind, "by": order.by, **order.arguments()}


def preview_address(order: Attack | Defend) -> str:
    """The address of the panel that previews the order's dice and odds."""
    query = {"by": order.by, **order.arguments(), "tactic": ",".join(order.tactic)}
    return f"panel/{order.kind}?{urlencode(query)}"


def _pick(title: object, hint: object, spots: Sequence[Document], **more: object) -> Document:
    return {"title": str(title), "hint": str(hint), "spots": spots, **more}


def _destinations(
    look: str, label: object, orders: Sequence[EmpireOrder], note: object = ""
) -> list[Document]:
    """One spot for orders that differ only in the hex that they lead `to`."""
    if not orders:
        return []
    option = {"label": str(label), "order": order_payload(orders[0]), "into": "to"}
    hexes = [order.arguments()["to"] for order in orders]
    return [{"hexes": hexes, "look": look, "note": str(note), "options": [option]}]


def _describe_limits(limits: Limits) -> Series:
    terms = [say_count("{n} unit at most", "{n} units at most", limits.size)]
    if limits.size > 1 and limits.one_type:
        terms.append(say("of one type"))
    if limits.size > 1 and limits.spread is not None:
        terms.append(say("within {hexes} hexes", hexes=limits.spread))
    return listed(terms)


def _activation(hand: Hand) -> Document | None:
    world, order = hand.world, Activate.make(hand.by, units=[])
    idle = idle_units(world, hand.by)
    if not idle or any(order.check_turn(world)):
        return None
    limits = Limits.under(world, world.table.manoeuvre)
    companions = {unit.at: [other.at for other in idle if limits.go_together(unit, other)] for unit in idle}
    words = {
        "hint": str(_describe_limits(limits)),
        "label": str(say("Activate")),
        "chosen": str(say("chosen")),
    }
    return {"size": limits.size, "companions": companions, "order": order_payload(order), **words}


def _units(hand: Hand) -> Iterator[tuple[str, Document]]:
    world = hand.world
    for unit in world.field.of(hand.by):
        spots = [*_deployments(hand, unit), *_moves(hand, unit), *_attacks(hand, unit)]
        if not spots:
            continue
        pick = _pick(world.unit_name(unit.at), TAP_A_HEX, spots, at=unit.at)
        if world.table.phase != "deployment":
            # Given an enemy's hex, this panel says why it is not lit.
            pick["why_not"] = f"panel/{Attack.kind}?{urlencode({'by': hand.by, 'from': unit.at})}&to="
        yield unit.at, pick


def _deployments(hand: Hand, unit: Unit) -> list[Document]:
    order = Deploy.make(hand.by, {"from": unit.at, "to": unit.at})
    if any(order.check_turn(hand.world)):
        return []
    field = hand.world.field
    zone = [
        order.model_copy(update={"to": at})
        for at in deployment_zone(hand.world, hand.by)
        if at != unit.at and not closed_hex(field, unit.at, at)
    ]
    taken = hand.world.factions[hand.by].units
    return [
        *_destinations("move", say("Deploy"), [each for each in zone if each.to not in taken]),
        *_destinations("swap", say("Swap"), [each for each in zone if each.to in taken]),
    ]


def _moves(hand: Hand, unit: Unit) -> Iterator[Document]:
    by_warning = defaultdict(list)
    for move in hand.moves:
        if move.origin == unit.at:
            by_warning[str(next(move.warnings(hand.world), ""))].append(move)
    for warning, moves in by_warning.items():
        yield from _destinations("march" if warning else "move", say("Move"), moves, warning)


def _attacks(hand: Hand, unit: Unit) -> Iterator[Document]:
    opening = hand.world.table.opening
    origins = {unit.at, opening.to} if opening and opening.unit == unit.at else {unit.at}
    targets = {attack.to: attack for attack in hand.attacks[::-1] if attack.origin in origins}
    for to, attack in targets.items():
        if not attack.refusals(hand.world):
            option = {"label": str(attack.title), "panel": preview_address(attack)}
            yield {"hexes": [to], "look": "strike", "options": [option]}


def _generals(hand: Hand) -> Iterator[tuple[str, Document]]:
    for name, rides in hand.rides.items():
        spots = _destinations("friend", Ride.title, rides)
        at = hand.world.factions[hand.by].generals[name]
        yield f"ride-{name}", _pick(general_title(name), say("Tap the unit to join."), spots, origin=at)


def _retreat(hand: Hand) -> Iterator[tuple[str, Document]]:
    if retreats := hand.legal(Retreat.choices(hand.world, hand.by)):
        unit, spots = hand.world.table.rolls[-1].to, _destinations("move", say("Retreat here"), retreats)
        yield "retreat", _pick(Retreat.title, TAP_A_HEX, spots, at=unit, forced=True)


def _card(world: EmpireWorld, card: Card) -> Document:
    by_hex = defaultdict(list)
    for order in card.plays:
        by_hex[_hex_of(order)].append(_option(world, order))
    options = by_hex.pop("", [])
    look = {"attack": "strike", "defence": "move"}.get(card.suit, "friend")
    spots = [{"hexes": [place], "look": look, "options": each} for place, each in by_hex.items()]
    hint: object = card.effect
    if card.suit == "general":
        warning = next(card.plays[0].warnings(world), None)
        hint = say("{effect} The general leaves the field.", effect=warning or card.effect)
    return _pick(card.title, hint, spots, options=options, asks_where=bool(spots))


def _hex_of(order: EmpireOrder) -> str:
    if isinstance(order, Defend):
        return order.to or ""
    return order.places()[-1] if order.places() else ""


def _option(world: EmpireWorld, order: EmpireOrder) -> Document:
    if isinstance(order, Attack):
        return {"label": str(order.describe(world)), "panel": preview_address(order)}
    if isinstance(order, Defend) and not order.to:
        return {"label": str(order.title), "panel": preview_address(order)}
    if isinstance(order, Manoeuvre) and order.name == "rally":
        label, detail = f"+{elements(order.elements)}", str(price_in_words(world, order.price(world)))
    elif isinstance(order, Intervene):
        label, detail = str(general_title(order.general)), str(_outcome(world, order) or "")
    else:
        label = str(say("Give the order: {points}", points=price_in_words(world, order.price(world))))
        detail = ""
    return {"label": label, "detail": detail, "order": order_payload(order)}


def _outcome(world: EmpireWorld, order: Intervene) -> Text | None:
    """A short text that tells this intervention from the general's other options."""
    if order.die:
        return say("cancels: {face}", face=LABELS[FACES[world.table.rolls[-1].dice[order.die - 1]]])
    if order.name == "initiative":
        units_in_reach = Initiative.units_in_reach(world, order.by, order.general)
        return say_count("{n} unit acts again", "{n} units act again", len(units_in_reach))
    return None
