"""Receives orders: a player's joins the queue, and the ORGA's or a referee's applies at once."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from akeras.engine.orders import AnyOrder
from akeras.engine.plans import GrowingPlan
from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.schema import Record
from akeras.engine.text import say
from akeras.engine.viewers import ORGA, Viewer
from akeras.engine.world import AnyWorld

from ..languages import in_every_language
from ..models import Declaration, Seat, Status
from ..models.orders import Pause
from ..writer import CampaignWriter
from .actions import UNDO
from .approval import Decision, PlanOutcome, approve_plan, carry_out, close
from .forecasts import last_forecast
from .pauses import fit_to_plan, pausing_broken_plans
from .preemption import naming_who_was_first
from .rights import Forbidden, Rights
from .undo import Undo, undo, undo_last_action
from .waiting import waiting_orders

LONGEST_PLAN = 200
PLAN_FULL = Refusal("plan_full", say("A faction can have at most {most} orders waiting."))
TOO_LATE = Refusal("too_late", say("Too late for this answer: the game has moved on. Nothing was changed."))
ALREADY_ANSWERED = Refusal("already_answered", say("This answer is already waiting for the ORGA."))
# The plans that one request has added to so far, by faction.
Plans = dict[str, GrowingPlan[AnyWorld]]


class Batch(Record):
    """Several orders sent as one, such as the steps of a path."""

    orders: list[dict[str, Any]] = Field(min_length=1, max_length=LONGEST_PLAN)
    dice: Any = None


def receive(
    writer: CampaignWriter, seat: Seat, body: Mapping[str, Any], key: str = "", plans: Plans | None = None
) -> tuple[Declaration, bool]:
    """The declaration, and whether it is new. The same key from the same seat finds the first one again."""
    if earlier := _sent_before(seat, key):
        return earlier, False
    arguments, rights = dict(body), Rights.of(seat)
    step = arguments.pop("step", None)
    decided = {name: arguments.pop(name) for name in Decision.model_fields if name in arguments}
    declaration = Declaration(campaign=writer.campaign, seat=seat, idempotency_key=key)
    if arguments.get("order") == UNDO or any(value is not None for value in decided.values()):
        rights.require_orga()
    if arguments.get("order") == UNDO:
        request = Undo.read({name: value for name, value in arguments.items() if name not in ("order", "by")})
        with pausing_broken_plans(writer, Pause.UNDONE):
            if request.mine:
                undo_last_action(writer, declaration, request, seat)
            else:
                undo(writer, declaration, request, author=str(seat))
        return declaration, True
    if rights.viewer.is_referee:
        arguments["referee"] = str(seat)
    order = _read_order(writer, rights, arguments)
    _check_step(writer, rights.viewer, order, step)
    if rights.viewer.is_orga or rights.viewer.is_referee:
        declaration.set_order(order)
        with naming_who_was_first(writer, order):
            carry_out(writer, declaration, Decision.read(decided), author=str(seat))
    else:
        enqueue(writer, declaration, order, rights.viewer, plans)
    return declaration, True


def receive_batch(
    writer: CampaignWriter, seat: Seat, batch: Batch, key: str = ""
) -> tuple[PlanOutcome, bool]:
    """A player's orders all join the queue, or none does. The ORGA's apply up to the first surprise."""
    if earlier := _sent_before(seat, key):
        return PlanOutcome([earlier]), False
    rights = Rights.of(seat)
    if batch.dice is not None:
        rights.require_orga()
    keys = [key, *[""] * (len(batch.orders) - 1)]
    if not rights.viewer.is_orga:
        plans: Plans = {}
        bodies = zip(batch.orders, keys, strict=True)
        return PlanOutcome([receive(writer, seat, body, each, plans)[0] for body, each in bodies]), True
    plan = [Declaration(campaign=writer.campaign, seat=seat, idempotency_key=each) for each in keys]
    for declaration, body in zip(plan, batch.orders, strict=True):
        order = _read_order(writer, rights, {name: body[name] for name in body if name != "step"})
        _check_step(writer, rights.viewer, order, body.get("step"))
        declaration.set_order(order)
        declaration.save()
    outcome = approve_plan(writer, plan, Decision(dice=batch.dice), author=str(seat))
    Declaration.objects.filter(pk__in=[each.pk for each in plan[len(outcome.orders) :]]).delete()
    return outcome, True


def _sent_before(seat: Seat, key: str) -> Declaration | None:
    return seat.declaration_set.filter(idempotency_key=key).first() if key else None


def _read_order(writer: CampaignWriter, rights: Rights, body: Mapping[str, Any]) -> AnyOrder:
    arguments, viewer = dict(body), rights.viewer
    name, by = arguments.pop("order", None), arguments.pop("by", None)
    if not (viewer.is_orga or viewer.is_tablet or viewer.is_referee or viewer.faction):
        raise Forbidden(say("This seat only watches."))
    if viewer.faction and by not in (None, viewer.faction):
        raise Forbidden(say("This seat gives orders for its own faction only."))
    kind = writer.ruleset.kind(name)
    if not rights.may_give(kind):
        raise Forbidden(say("This seat cannot give this order: {title}.", title=kind.title))
    order = kind.make(by or viewer.faction or ORGA, arguments)
    order.require_known_keys(view := writer.state.view(viewer))
    if not rights.may_give_this(order, view):
        raise Forbidden(say("This seat cannot give this order: {title}.", title=kind.title))
    return order


def _check_step(writer: CampaignWriter, viewer: Viewer, order: AnyOrder, named: object) -> None:
    """An answer that names no step is taken for an answer to the present one."""
    if named is None:
        return
    if not isinstance(named, str):
        raise Malformed(say("A step is named by a text."), "step")
    view = writer.state.view(viewer)
    if order.check_references(view):
        return
    if named != (order.current_step(view, order.by) or ""):
        raise Refused(TOO_LATE)
    if named and not viewer.is_orga:
        waiting = writer.pending(by=order.by, kind=order.kind, step=named)
        if any(each.order(writer.ruleset) == order for each in waiting):
            raise Refused(ALREADY_ANSWERED)


def enqueue(
    writer: CampaignWriter,
    declaration: Declaration,
    order: AnyOrder,
    viewer: Viewer,
    plans: Plans | None = None,
) -> None:
    """Queues an order, checked on the player's view after its plan, so a refusal reveals no secret."""
    view, plans = writer.state.view(viewer), {} if plans is None else plans
    if order.by not in plans:
        earlier = [row for row in waiting_orders(writer.campaign) if row.by == order.by]
        known = last_forecast(writer.campaign, viewer, order.by)
        plans[order.by] = GrowingPlan(view, [row.waiting(writer.ruleset) for row in earlier], known)
    plan = plans[order.by]
    if len(plan.waiting) >= LONGEST_PLAN:
        raise Refused(PLAN_FULL(most=LONGEST_PLAN))
    if unfit := order.check_references(view):
        raise Refused(unfit)
    waiting = plan.place(order)
    world = plan.add(waiting)
    if refusals := order.refusals(world):
        raise Refused(*refusals)
    declaration.set_order(order)
    declaration.step = order.step(view) or ""
    declaration.due, declaration.sentence = waiting.due, in_every_language(order.describe(world))
    declaration.save()


def withdraw(writer: CampaignWriter, rights: Rights, declaration: Declaration) -> None:
    if not rights.may_give_this(declaration.order(writer.ruleset), writer.world):
        raise Forbidden(say("This order is a team-mate's to withdraw."))
    close(declaration, Status.WITHDRAWN)


def answer_hold(writer: CampaignWriter, rights: Rights, faction: object, go_on: bool) -> None:
    """After a pause, the player lets the rest of the plan go on, or drops it."""
    if not (rights.viewer.is_orga or rights.viewer.is_tablet):
        faction = rights.viewer.faction
    if not faction or not isinstance(faction, str):
        raise Malformed(say("Name the faction that gives this order."), "by")
    for declaration in writer.pending(by=faction, held=True):
        if not rights.may_give_this(declaration.order(writer.ruleset), writer.world):
            continue
        if not go_on or not fit_to_plan(writer, declaration):
            close(declaration, Status.WITHDRAWN)
        declaration.held, declaration.stopped_by, declaration.pause = False, None, ""
        declaration.save()
