"""Plays cases through the real queue. Each one is rolled back when it ends."""

from copy import deepcopy
from typing import Any

from django.db import transaction
from pydantic import Field

from akeras.engine.documents import Document, put
from akeras.engine.orders import ONLY_FOR_THE_ORGA
from akeras.engine.refusals import Malformed, Refused
from akeras.engine.schema import Record
from akeras.engine.viewers import ORGA, PLAYER, Viewer
from akeras.engine.visibility import view_for

from ..campaigns import create_campaign
from ..models import Campaign, Declaration, Seat
from ..queue.actions import UNDO
from ..queue.approval import Approval, Rejection, approve, reject
from ..queue.declaring import enqueue, receive
from ..storage.worlds import load_world
from ..writer import lock_campaign
from .expectations import in_the_format, unmet


class Case(Record):
    name: str = ""
    given: dict[str, Any] = {}
    steps: list[dict[str, Any]] = Field(min_length=1)


class CaseFile(Record):
    campaign: dict[str, Any]
    # Read one by one, so that a malformed case fails alone.
    cases: list[Any] = Field(min_length=1)


class Expectation(Record):
    expect: dict[str, Any] = Field(min_length=1)
    viewer: str = Field(ORGA, alias="as")


class Failure(Exception):
    pass


def play_case(campaign: Document, raw_case: Any) -> None:
    """Raises `Failure`, with the step and the cause."""
    with transaction.atomic():
        try:
            case = Case.read(raw_case)
            stored = _set_up(campaign, case)
        except Malformed as problem:
            raise Failure(str(problem)) from None
        for number, step in enumerate(case.steps, 1):
            try:
                _order_step(stored, step) if "order" in step else _check(stored, Expectation.read(step))
            except (Failure, Malformed) as problem:
                raise Failure(f"step {number}: {problem}") from None
        transaction.set_rollback(True)


def _set_up(campaign: Document, case: Case) -> Campaign:
    document = _unshared(campaign)
    for path, value in case.given.items():
        put(document, path, _unshared(value))
    stored = create_campaign(document)
    # What is set gets read, and checked. What is removed has only its path to be checked by.
    for path in (path for path, value in case.given.items() if value is None and path.count(".") > 1):
        if not in_the_format(load_world(stored), path):
            raise Failure(f"{path} is not a path of this campaign")
    return stored


def _unshared(value: Any) -> Any:
    """A YAML alias names one object twice, and `given` must change only one of them."""
    if isinstance(value, dict):
        return {key: _unshared(inner) for key, inner in value.items()}
    return deepcopy(value)


def _check(campaign: Campaign, expectation: Expectation) -> None:
    world = load_world(campaign)
    if expectation.viewer in world.factions:
        viewer = Viewer(PLAYER, expectation.viewer)
    elif campaign.seat_set.filter(role=expectation.viewer, faction=None).exists():
        viewer = Viewer(expectation.viewer)
    else:
        raise Failure(f"there is no faction {expectation.viewer}")
    if problems := list(unmet(world, view_for(world, viewer).document(), expectation.expect)):
        raise Failure("; ".join(problems))


def _order_step(campaign: Campaign, step: Document) -> None:
    """`refused` may name the refusal's code instead of `true`."""
    body = dict(step)
    expected, decided = body.pop("refused", False), {"dice": body.pop("dice", None) or []}
    decided |= {name: body.pop(name) for name in ("ruling", "force") if name in body}
    if not isinstance(body.get("by"), str):
        raise Failure("`by` is missing")
    before = load_world(campaign) if expected else None
    try:
        _give(campaign, body, decided)
    except Refused as refused:
        codes = [refusal.code for refusal in refused.refusals]
        if not expected or (expected is not True and expected not in codes):
            raise Failure(f"{step['order']} was refused ({', '.join(codes)}): {refused}") from None
        if load_world(campaign) != before:
            raise Failure("a refused order changed the campaign") from None
    else:
        if expected:
            raise Failure(f"{step['order']} was not refused")


def _give(campaign: Campaign, body: Document, decided: Document) -> None:
    with lock_campaign(campaign.pk) as writer:
        by, faction = body["by"], writer.world.factions.get(body["by"])
        if not faction and by != ORGA:
            raise Failure(f"there is no faction {by}")
        if body["order"] == UNDO and by != ORGA:
            raise Refused(ONLY_FOR_THE_ORGA)
        if body["order"] == UNDO and any(decided.values()):
            raise Failure("an undo takes no dice and no ruling")
        if not faction or faction.npc:
            orga = Seat.objects.get(campaign=campaign, role=ORGA)
            receive(writer, orga, body if body["order"] == UNDO else body | decided)
            return
        arguments = {name: value for name, value in body.items() if name not in ("by", "order")}
        order = writer.ruleset.kind(body["order"]).make(by, arguments)
        order.require_known_keys(writer.world)
        declaration = Declaration(campaign=campaign)
        enqueue(writer, declaration, order, Viewer(PLAYER, by))
    try:
        with lock_campaign(campaign.pk) as writer:
            approve(writer, declaration, Approval.read(decided), author=ORGA)
    except Refused:
        reject(declaration, Rejection())
        raise
