"""The ORGA's decisions on waiting orders."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from akeras.engine.dice import AskedDice, Dice, DiceNeeded, KeptDice, TypedDice, read_faces
from akeras.engine.order_context import OrderContext
from akeras.engine.orders import AnyOrder
from akeras.engine.plans import Plan
from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.schema import Record, Remark
from akeras.engine.text import Text, say
from akeras.engine.viewers import ORGA, PLAYER, Viewer

from ..languages import in_every_language
from ..models import Declaration, Entry, Status
from ..models.orders import Pause
from ..writer import CampaignWriter
from .pauses import pause_outdated_drafts, pause_plan, pausing_broken_plans
from .usual_prices import usual_ruling
from .waiting import by_faction, waiting_orders

# In place of faces: be told which dice to roll, or have the server roll even at a table with real dice.
ASK, SERVER = "ask", "server"
NOT_PENDING = Refusal("not_pending", say("This order is no longer waiting: {status}."))
DECIDED_FIRST = {
    Status.APPLIED: Refusal(NOT_PENDING.code, say("{name} has already approved this order.")),
    Status.REJECTED: Refusal(NOT_PENDING.code, say("{name} has already rejected this order.")),
}
LATER_PHASE = Refusal(
    "later_phase", say("This order is planned for a later phase."), waivable=True, timing=True
)
NOT_ROUTINE = Refusal(
    "not_routine", say("This order is now paused, or waits for your ruling. Nothing was played.")
)


class Decision(Record):
    """What the ORGA may add to an approval, or to an order of the ORGA's own."""

    dice: Any = None
    ruling: dict[str, Any] | None = None
    force: bool = False

    def faces(self) -> list[int] | None:
        """None when no face was typed."""
        return None if self.dice in (None, "", ASK, SERVER) else read_faces(self.dice)


class Approval(Decision):
    amend: dict[str, Any] | None = None  # the arguments that replace the player's
    routine: bool = False  # refuse an order that is paused, or that needs a ruling


class Rejection(Record):
    reason: Remark = ""


@dataclass
class PlanOutcome:
    orders: list[Declaration] = field(default_factory=list)
    stopped: Text | Exception | None = None
    surprise: bool = False  # at the last order played
    dice_left: Sequence[int] = ()  # typed for orders that were not reached


def approve(
    writer: CampaignWriter, declaration: Declaration, approval: Approval, author: str
) -> OrderContext:
    require_pending(declaration)
    if approval.amend is None:
        order = declaration.order(writer.ruleset)
        usual = usual_ruling(writer.campaign, writer.world, order)
        if approval.routine and (declaration.held or (order.awaits_ruling() and not usual)):
            raise Refused(NOT_ROUTINE)
        if approval.ruling is None:
            approval = approval.model_copy(update={"ruling": usual})
        return carry_out(writer, declaration, approval, author)
    order = writer.ruleset.kind(declaration.kind).make(declaration.by, approval.amend)
    order.require_known_keys(writer.world)
    amended = order.arguments()
    amended.pop("ruling", None)
    changed = amended != declaration.arguments
    with pausing_broken_plans(writer, Pause.AMENDED, [declaration.by] if changed else []):
        declaration.amended |= changed
        declaration.arguments = amended
        return carry_out(writer, declaration, approval, author)


def carry_out(
    writer: CampaignWriter,
    declaration: Declaration,
    decision: Decision,
    author: str,
    dice: Dice | None = None,
) -> OrderContext:
    """Checks the order again on the true world. Nothing is written when it raises."""
    ruling = {} if decision.ruling is None else {"ruling": decision.ruling}
    order = writer.ruleset.kind(declaration.kind).make(declaration.by, {**declaration.arguments, **ruling})
    if ruling:
        order.require_known_keys(writer.world)
    refusals = order.refusals(writer.world)
    if not refusals and (declaration.due or 0) > writer.world.moment and not decision.force:
        raise Refused(LATER_PHASE)
    world, context = writer.world.clone(), OrderContext(dice or _dice_for(writer, declaration, decision))
    try:
        order.carry_out(world, context, decision.force)
    except DiceNeeded as needed:
        needed.order_id = declaration.public_id if declaration.pk else ""
        raise
    if not dice:
        context.dice.finish()
    sentence = order.describe(writer.world)
    declaration.sentence = in_every_language(_describe_for_giver(writer, order))
    declaration.step = order.step(writer.world) or ""
    declaration.held, declaration.pause = False, ""
    declaration.decide(Status.APPLIED)
    declaration.save()
    before = writer.world
    entry = writer.record(
        world,
        sentence,
        context.lines,
        kind=Entry.Kind.ORDER,
        author=author,
        by=order.by,
        declaration=declaration,
        arguments={"order": order.kind, **order.arguments()},
        forced=bool(refusals),
        dice=context.dice.rolled,
        dice_source=context.dice.source if context.dice.rolled else "",
    )
    pause_outdated_drafts(writer, before, entry)
    if context.surprise:
        pause_plan(writer, declaration.by, entry)
    return context


def approve_plan(
    writer: CampaignWriter,
    plan: Sequence[Declaration],
    decision: Decision,
    author: str,
    routine: bool = False,
) -> PlanOutcome:
    """Approves the listed orders in turn, and stops at the first surprise. Typed faces are used in order."""
    for declaration in plan:
        require_pending(declaration)
        if routine and declaration.held:
            raise Refused(NOT_ROUTINE)
    outcome, faces = PlanOutcome(), decision.faces()
    for declaration in plan:
        declaration.refresh_from_db()
        order = declaration.order(writer.ruleset)
        usual = usual_ruling(writer.campaign, writer.world, order)
        if declaration.status != Status.PENDING or (order.awaits_ruling() and not usual):
            outcome.stopped = say("The next order needs a decision of its own.")
            break
        dice = _dice_for(writer, declaration, decision) if faces is None else TypedDice(faces)
        try:
            context = carry_out(writer, declaration, Decision(ruling=usual), author, dice)
        except (Refused, Malformed) as obstacle:
            illegal = isinstance(obstacle, Refused) and not all(each.timing for each in obstacle.refusals)
            if not outcome.orders:
                raise
            if illegal:
                pause_plan(writer, declaration.by, None)
            outcome.stopped = obstacle
            break
        outcome.orders.append(declaration)
        outcome.surprise = context.surprise
        faces = None if faces is None else faces[len(context.dice.rolled) :]
        if context.surprise and declaration is not plan[-1]:
            outcome.stopped = say("A surprise: the rest of the plan goes back to its player.")
            break
    if faces and not outcome.stopped:
        typed = len(decision.faces() or ())
        raise TypedDice.too_many(typed, typed - len(faces))
    outcome.dice_left = faces or ()
    return outcome


def reject(declaration: Declaration, rejection: Rejection) -> None:
    declaration.reason = rejection.reason.strip()
    close(declaration, Status.REJECTED)


def close(declaration: Declaration, status: Status) -> None:
    require_pending(declaration)
    declaration.decide(status)
    declaration.save()


def require_pending(declaration: Declaration) -> None:
    if declaration.status != Status.PENDING:
        raise Refused(no_longer_waiting(declaration))


def no_longer_waiting(declaration: Declaration) -> Refusal:
    status = Status(declaration.status)
    if status in DECIDED_FIRST and declaration.decider and declaration.decider.name:
        return DECIDED_FIRST[status](name=declaration.decider.name)
    return NOT_PENDING(status=status.label.lower())


def run_standing_approvals(writer: CampaignWriter) -> None:
    """Applies the computer's orders, and each that needs no approval once it heads its plan and can apply."""
    while declaration := _next_standing(writer) or _computers_order(writer):
        if declaration.pk or not _waits_for_dice(writer, declaration.order(writer.ruleset)):
            carry_out(writer, declaration, Decision(), author="")
        else:
            _queue_for_the_orga(writer, declaration)


def _waits_for_dice(writer: CampaignWriter, order: AnyOrder) -> bool:
    """With real dice, whatever rolls goes through the ORGA, who has the faces."""
    if not writer.campaign.uses_real_dice(writer.world):
        return False
    paid = writer.world.clone()
    order.apply_price_and_gain(paid)
    return bool(order.first_dice(paid))


def _queue_for_the_orga(writer: CampaignWriter, declaration: Declaration) -> None:
    order, world = declaration.order(writer.ruleset), writer.world
    declaration.due, declaration.step = order.due(world, ()), order.step(world) or ""
    declaration.sentence = in_every_language(order.describe(world))
    declaration.save()


def _computers_order(writer: CampaignWriter) -> Declaration | None:
    order = writer.ruleset.computer and writer.ruleset.computer(writer.world)
    # An order that the ORGA undid and put back in the queue is the ORGA's to approve.
    if not order or writer.pending(by=order.by, kept_dice__isnull=False):
        return None
    # So is one that waits for real dice, even if the table has since gone back to the server's.
    queued = [row.order(writer.ruleset) for row in writer.pending(by=order.by, seat=None)]
    if order in queued or (queued and writer.campaign.uses_real_dice(writer.world)):
        return None
    declaration = Declaration(campaign=writer.campaign)
    declaration.set_order(order)
    return declaration


def _next_standing(writer: CampaignWriter) -> Declaration | None:
    world = writer.world
    for declarations in by_faction(waiting_orders(writer.campaign)).values():
        rows = {each.public_id: each for each in declarations}
        plan = Plan(world, [each.waiting(writer.ruleset) for each in declarations])
        for _, waiting in plan.in_play_order():
            row, order = rows[waiting.id], waiting.order
            # An order that the ORGA undid comes back only by the ORGA's hand.
            free = not (
                row.held
                or row.kept_dice is not None
                or order.awaits_ruling()
                or waiting.check_references(world)
            )
            in_time = (row.due or 0) <= world.moment
            standing = free and in_time and not order.needs_approval(world) and not order.refusals(world)
            if standing and not _waits_for_dice(writer, order):
                return Declaration.objects.get(pk=row.pk)
            if not order.urgent and not order.awaits_ruling():
                break
    return None


def _dice_for(writer: CampaignWriter, declaration: Declaration, decision: Decision) -> Dice:
    if (faces := decision.faces()) is not None:
        return TypedDice(faces)
    if decision.dice == ASK or (writer.campaign.real_dice and decision.dice != SERVER):
        return AskedDice(declaration.kept_dice or ())
    return KeptDice(declaration.kept_dice) if declaration.kept_dice else Dice()


def _describe_for_giver(writer: CampaignWriter, order: AnyOrder) -> Text:
    view = writer.state.view(Viewer(ORGA) if order.by == ORGA else Viewer(PLAYER, order.by))
    return order.title if order.check_references(view) else order.describe(view)
