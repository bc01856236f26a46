"""An order arrives: a player's joins the queue, and the ORGA's applies at once."""

from collections.abc import Mapping
from typing import Any

from akeras.engine.orders import AnyOrder
from akeras.engine.plans import Plan
from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.text import say
from akeras.engine.world import ORGA, Viewer

from ..languages import in_every_language
from ..ledger import Ledger
from ..models import Declaration, Seat, Status
from .approval import Decision, carry_out, close
from .rights import Forbidden, Rights
from .undo import UNDO, Undo, undo

LONGEST_PLAN = 200
PLAN_FULL = Refusal("plan_full", say("A faction can have at most {most} orders waiting."))


def receive(ledger: Ledger, seat: Seat, body: Mapping[str, Any], key: str = "") -> tuple[Declaration, bool]:
    """The declaration, and whether it is new. The same key from the same seat finds the first one again."""
    if key and (earlier := seat.declaration_set.filter(idempotency_key=key).first()):
        return earlier, False
    arguments, rights = dict(body), Rights.of(seat)
    kind, by = arguments.pop("order", None), arguments.pop("by", None)
    decided = {name: arguments.pop(name) for name in Decision.model_fields if name in arguments}
    declaration = Declaration(campaign=ledger.campaign, seat=seat, idempotency_key=key)
    if not rights.viewer.is_orga and not rights.viewer.faction:
        raise Forbidden(say("This seat only watches."))
    if not rights.viewer.is_orga and by not in (None, rights.viewer.faction):
        raise Forbidden(say("This seat gives orders for its own faction only."))
    if kind == UNDO or any(value is not None for value in decided.values()):
        rights.require_orga()
    if kind == UNDO:
        undo(ledger, declaration, Undo.read(arguments), author=str(seat))
        return declaration, True
    order_kind = ledger.ruleset.kind(kind)
    if not rights.may_give(order_kind):
        raise Forbidden(say("This seat cannot give this order: {title}.", title=order_kind.title))
    order = order_kind.make(by or rights.viewer.faction or ORGA, arguments)
    declaration.by, declaration.kind, declaration.arguments = order.by, order.kind, order.arguments()
    if rights.viewer.is_orga:
        carry_out(ledger, declaration, Decision.read(decided), author=str(seat))
    else:
        enqueue(ledger, declaration, order, rights.viewer)
    return declaration, True


def enqueue(ledger: Ledger, declaration: Declaration, order: AnyOrder, viewer: Viewer) -> None:
    """Judged on what the player knows, as its plan would leave it. A refusal thus betrays no secret."""
    earlier = ledger.pending(by=order.by)
    if len(earlier) >= LONGEST_PLAN:
        raise Refused(PLAN_FULL(most=LONGEST_PLAN))
    view = ledger.state.view(viewer)
    if unfit := order.misfit(view):
        raise Refused(unfit)
    plan = Plan(view, [each.waiting(ledger.ruleset) for each in earlier])
    waiting = plan.place(order)
    world = plan.world_before(waiting)
    if refusals := order.refusals(world):
        raise Refused(*refusals)
    declaration.by, declaration.kind, declaration.arguments = order.by, order.kind, order.arguments()
    declaration.due, declaration.sentence = waiting.due, in_every_language(order.describe(world))
    declaration.save()


def withdraw(ledger: Ledger, rights: Rights, declaration: Declaration) -> None:
    if not rights.may_give(ledger.ruleset.kind(declaration.kind)):
        raise Forbidden(say("This order is a team-mate's to withdraw."))
    close(declaration, Status.WITHDRAWN)


def answer_hold(ledger: Ledger, rights: Rights, faction: object, go_on: bool) -> None:
    """After a surprise, the player lets the rest of the plan go on, or drops it."""
    if not rights.viewer.is_orga:
        faction = rights.viewer.faction
    if not faction or not isinstance(faction, str):
        raise Malformed(say("Name the faction that gives this order."), "by")
    for declaration in ledger.pending(by=faction, held=True):
        if not rights.may_give(ledger.ruleset.kind(declaration.kind)):
            continue
        declaration.held, declaration.stopped_by = False, None
        declaration.save()
        if not go_on:
            close(declaration, Status.WITHDRAWN)
