"""An order arrives: a player's joins the queue, and the ORGA's applies at once."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from akeras.engine.orders import AnyOrder
from akeras.engine.plans import Plan
from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.schema import Record
from akeras.engine.text import say
from akeras.engine.world import ORGA, Viewer

from ..languages import in_every_language
from ..ledger import Ledger
from ..models import Declaration, Seat, Status
from ..models.seats import PLAYER
from .approval import Decision, PlanOutcome, approve_plan, carry_out, close
from .rights import Forbidden, Rights
from .undo import UNDO, Undo, undo

LONGEST_PLAN = 200
PLAN_FULL = Refusal("plan_full", say("A faction can have at most {most} orders waiting."))


class Batch(Record):
    """Several orders sent as one, such as the steps of a path."""

    orders: list[dict[str, Any]] = Field(min_length=1, max_length=LONGEST_PLAN)
    dice: Any = None


def receive(ledger: Ledger, seat: Seat, body: Mapping[str, Any], key: str = "") -> tuple[Declaration, bool]:
    """The declaration, and whether it is new. The same key from the same seat finds the first one again."""
    if earlier := _sent_before(seat, key):
        return earlier, False
    arguments, rights = dict(body), Rights.of(seat)
    decided = {name: arguments.pop(name) for name in Decision.model_fields if name in arguments}
    declaration = Declaration(campaign=ledger.campaign, seat=seat, idempotency_key=key)
    if arguments.get("order") == UNDO or any(value is not None for value in decided.values()):
        rights.require_orga()
    if arguments.get("order") == UNDO:
        request = Undo.read({name: value for name, value in arguments.items() if name not in ("order", "by")})
        undo(ledger, declaration, request, author=str(seat))
        return declaration, True
    order = _read_order(ledger, rights, arguments)
    if rights.viewer.is_orga:
        declaration.write_down(order)
        carry_out(ledger, declaration, Decision.read(decided), author=str(seat))
    else:
        enqueue(ledger, declaration, order, rights.viewer)
    return declaration, True


def receive_batch(ledger: Ledger, seat: Seat, batch: Batch, key: str = "") -> tuple[PlanOutcome, bool]:
    """A player's orders all join the queue, or none does. The ORGA's apply up to the first surprise."""
    if earlier := _sent_before(seat, key):
        return PlanOutcome([earlier]), False
    rights = Rights.of(seat)
    if batch.dice is not None:
        rights.require_orga()
    keys = [key, *[""] * (len(batch.orders) - 1)]
    if not rights.viewer.is_orga:
        return PlanOutcome(
            [receive(ledger, seat, *pair)[0] for pair in zip(batch.orders, keys, strict=True)]
        ), True
    plan = [Declaration(campaign=ledger.campaign, seat=seat, idempotency_key=each) for each in keys]
    for declaration, body in zip(plan, batch.orders, strict=True):
        declaration.write_down(_read_order(ledger, rights, body))
        declaration.save()
    outcome = approve_plan(ledger, plan, Decision(dice=batch.dice), author=str(seat))
    Declaration.objects.filter(pk__in=[each.pk for each in plan[len(outcome.orders) :]]).delete()
    return outcome, True


def _sent_before(seat: Seat, key: str) -> Declaration | None:
    return seat.declaration_set.filter(idempotency_key=key).first() if key else None


def _read_order(ledger: Ledger, rights: Rights, body: Mapping[str, Any]) -> AnyOrder:
    arguments, viewer = dict(body), rights.viewer
    name, by = arguments.pop("order", None), arguments.pop("by", None)
    if not (viewer.is_orga or viewer.is_tablet or viewer.faction):
        raise Forbidden(say("This seat only watches."))
    if viewer.faction and by not in (None, viewer.faction):
        raise Forbidden(say("This seat gives orders for its own faction only."))
    kind = ledger.ruleset.kind(name)
    if not rights.may_give(kind):
        raise Forbidden(say("This seat cannot give this order: {title}.", title=kind.title))
    return kind.make(by or viewer.faction or ORGA, arguments)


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
    declaration.write_down(order)
    declaration.due, declaration.sentence = waiting.due, in_every_language(order.describe(world))
    declaration.save()


def withdraw(ledger: Ledger, rights: Rights, declaration: Declaration) -> None:
    if not rights.may_give(ledger.ruleset.kind(declaration.kind)):
        raise Forbidden(say("This order is a team-mate's to withdraw."))
    close(declaration, Status.WITHDRAWN)


def answer_hold(ledger: Ledger, rights: Rights, faction: object, go_on: bool) -> None:
    """After a surprise, the player lets the rest of the plan go on, or drops it."""
    if not (rights.viewer.is_orga or rights.viewer.is_tablet):
        faction = rights.viewer.faction
    if not faction or not isinstance(faction, str):
        raise Malformed(say("Name the faction that gives this order."), "by")
    for declaration in ledger.pending(by=faction, held=True):
        if not rights.may_give(ledger.ruleset.kind(declaration.kind)):
            continue
        declaration.held, declaration.stopped_by = False, None
        declaration.save()
        if not go_on or not _fit_to_losses(ledger, declaration):
            close(declaration, Status.WITHDRAWN)


def _fit_to_losses(ledger: Ledger, declaration: Declaration) -> bool:
    """Rewrites the order for the pieces that are left, as its player knows them. False when none is."""
    view, waiting = ledger.state.view(Viewer(PLAYER, declaration.by)), declaration.waiting(ledger.ruleset)
    earlier = ledger.pending(by=declaration.by, pk__lt=declaration.pk)
    world = Plan(view, [each.waiting(ledger.ruleset) for each in earlier]).world_before(waiting)
    order = waiting.order if waiting.order.misfit(world) else waiting.order.after_losses(world)
    if order and order != waiting.order:
        declaration.write_down(order)
        declaration.sentence = in_every_language(order.describe(world))
        declaration.save()
    return order is not None
