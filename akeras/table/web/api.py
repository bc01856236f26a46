"""The JSON routes, under /api/v1/ for scripts and under each seat's own path for its page."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DatabaseError, connection
from django.http import Http404, HttpRequest, JsonResponse

from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key, Record
from akeras.engine.text import say

from ..files import check_shape
from ..models import Campaign, Declaration, Seat, Status
from ..models.orders import Pause
from ..queue import approval, declaring
from ..queue.actions import UNDO, acting
from ..queue.approval import Approval, Decision, Rejection, run_standing_approvals
from ..queue.lapsing import lapsing_at_most, take_lapse_limit
from ..queue.pauses import pausing_broken_plans
from ..queue.rights import Rights
from ..steps import current_steps
from ..storage.worlds import state_of
from ..writer import CampaignWriter, lock_campaign
from .access import seat_required

LONGEST_KEY = 200


class PlanApproval(Record):
    ids: list[Key]
    dice: Any = None
    routine: bool = False


class HoldAnswer(Record):
    by: Key | None = None
    go_on: bool = True


class DiceChoice(Record):
    real: bool


class PriceChoice(Record):
    usual: bool


@contextmanager
def _deciding(seat: Seat, body: Document) -> Iterator[CampaignWriter]:
    """A write that takes `may_lapse` out of the body, and keeps to it."""
    most = take_lapse_limit(body)
    if most is not None:
        Rights.of(seat).require_orga()
    with lock_campaign(seat.campaign_id) as writer, acting(seat), lapsing_at_most(writer, most):
        yield writer


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return JsonResponse({"status": "no database"}, status=503)
    return JsonResponse({"status": "ok"})


@seat_required("GET")
def view(request: HttpRequest, seat: Seat) -> JsonResponse:
    return JsonResponse(state_of(seat.campaign).view(seat.viewer).document())


@seat_required("GET")
def steps(request: HttpRequest, seat: Seat) -> JsonResponse:
    world = state_of(seat.campaign).view(seat.viewer)
    return JsonResponse({"steps": current_steps(seat.campaign.ruleset, world, seat.viewer)})


@seat_required("POST", orga=True)
def choose_dice(request: HttpRequest, seat: Seat) -> JsonResponse:
    choice = DiceChoice.read(body_of(request))
    with lock_campaign(seat.campaign_id) as writer:
        writer.campaign.real_dice = choice.real
        Campaign.objects.filter(pk=seat.campaign_id).update(real_dice=choice.real)
        run_standing_approvals(writer)
    return JsonResponse({"real": choice.real})


@seat_required("POST", orga=True)
def choose_prices(request: HttpRequest, seat: Seat) -> JsonResponse:
    choice = PriceChoice.read(body_of(request))
    with lock_campaign(seat.campaign_id):
        Campaign.objects.filter(pk=seat.campaign_id).update(usual_prices=choice.usual)
    return JsonResponse({"usual": choice.usual})


@seat_required("GET", "POST", refused=422)
def orders(request: HttpRequest, seat: Seat) -> JsonResponse:
    if request.method == "GET":
        rows = Rights.of(seat).readable(seat.campaign.declaration_set.all())
        if status := request.GET.get("status"):
            rows = rows.filter(status=status) if status in Status.values else rows.none()
        return JsonResponse({"orders": [_described(row) for row in rows]})
    body = body_of(request)
    with _deciding(seat, body) as writer:
        declaration, new = declaring.receive(writer, seat, body, _key(request))
        if declaration.kind != UNDO and new:
            run_standing_approvals(writer)
        declaration.refresh_from_db()
        draft = writer.world.is_draft(declaration.due)
    return JsonResponse(_described(declaration) | {"draft": draft}, status=201 if new else 200)


@seat_required("POST", refused=422)
def plans(request: HttpRequest, seat: Seat) -> JsonResponse:
    body = body_of(request)
    with _deciding(seat, body) as writer:
        outcome, new = declaring.receive_batch(writer, seat, declaring.Batch.read(body), _key(request))
        run_standing_approvals(writer)
        draft = any(writer.world.is_draft(row.due) for row in outcome.orders)
    return _plan_answer(outcome, 201 if new else 200, draft=draft)


@seat_required("POST", orga=True)
def approve(request: HttpRequest, seat: Seat, order_id: str) -> JsonResponse:
    body = body_of(request)
    with _deciding(seat, body) as writer:
        declaration = declaration_for(seat, order_id)
        context = approval.approve(writer, declaration, Approval.read(body), author=str(seat))
        run_standing_approvals(writer)
    return JsonResponse(_described(declaration) | {"surprise": context.surprise})


@seat_required("POST", orga=True)
def approve_plan(request: HttpRequest, seat: Seat) -> JsonResponse:
    body = body_of(request)
    with _deciding(seat, body) as writer:
        asked = PlanApproval.read(body)
        plan = [declaration_for(seat, order_id) for order_id in dict.fromkeys(asked.ids)]
        outcome = approval.approve_plan(writer, plan, Decision(dice=asked.dice), str(seat), asked.routine)
        run_standing_approvals(writer)
    return _plan_answer(outcome, 200)


@seat_required("POST", orga=True)
def reject(request: HttpRequest, seat: Seat, order_id: str) -> JsonResponse:
    with lock_campaign(seat.campaign_id) as writer, acting(seat):
        declaration = declaration_for(seat, order_id)
        with pausing_broken_plans(writer, Pause.REJECTED, [declaration.by]):
            approval.reject(declaration, Rejection.read(body_of(request)))
        run_standing_approvals(writer)
    return JsonResponse(_described(declaration))


@seat_required("POST")
def withdraw(request: HttpRequest, seat: Seat, order_id: str) -> JsonResponse:
    with lock_campaign(seat.campaign_id) as writer:
        declaration = declaration_for(seat, order_id)
        declaring.withdraw(writer, Rights.of(seat), declaration)
        run_standing_approvals(writer)
    return JsonResponse(_described(declaration))


@seat_required("POST")
def answer_hold(request: HttpRequest, seat: Seat) -> JsonResponse:
    body = HoldAnswer.read(body_of(request))
    with lock_campaign(seat.campaign_id) as writer:
        declaring.answer_hold(writer, Rights.of(seat), body.by, body.go_on)
        run_standing_approvals(writer)
    return JsonResponse({})


def declaration_for(seat: Seat, order_id: str) -> Declaration:
    """Finds an order that the seat may read. A rival's order gets a 404, like an unknown one."""
    declaration = order_id.isalnum() and seat.campaign.declaration_set.filter(public_id=order_id).first()
    if not declaration or not Rights.of(seat).may_read(declaration):
        raise Http404
    return declaration


def _described(declaration: Declaration) -> Document:
    return {
        "id": declaration.public_id,
        "by": declaration.by,
        "order": declaration.kind,
        "status": declaration.status,
        "arguments": declaration.arguments,
        "sentence": str(declaration),
        "reason": declaration.reason,
        "held": declaration.held,
        "step": declaration.step,
    }


def _plan_answer(outcome: approval.PlanOutcome, status: int, **more: object) -> JsonResponse:
    stopped = outcome.stopped
    answer = {
        "orders": [_described(row) for row in outcome.orders],
        "stopped": stopped and str(stopped),
        "surprise": outcome.surprise,
        "dice_left": list(outcome.dice_left),
        **more,
    }
    return JsonResponse(answer | (stopped.details() if isinstance(stopped, Malformed) else {}), status=status)


def _key(request: HttpRequest) -> str:
    key = request.headers.get("Idempotency-Key", "")
    if len(key) > LONGEST_KEY or not key.isprintable():
        raise Malformed(
            say("This is longer than {max_length} characters.", max_length=LONGEST_KEY), "Idempotency-Key"
        )
    return key


def body_of(request: HttpRequest) -> Document:
    try:
        body = json.loads(request.body.strip() or b"{}")
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Malformed(say("The request's body must be a JSON object."))
    check_shape(body)
    return body
