"""The editor's controls inside a form of the console: an order's effects, a price or a reward."""

from typing import Annotated, Any

from django.http import HttpRequest, JsonResponse
from django.template.loader import render_to_string
from pydantic import Field, TypeAdapter, ValidationError

from akeras.engine.catalogue.entries import Amounts
from akeras.engine.catalogue_wording import LABELLED, label_of
from akeras.engine.orders import AnyOrder
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key, Name, Record, Ref, is_record, unwrap, widget_of
from akeras.engine.story_state import POINTS
from akeras.engine.text import say
from akeras.engine.validation_errors import explain
from akeras.engine.world import AnyWorld
from akeras.table.models import Seat
from akeras.table.storage.worlds import state_of
from akeras.table.web.access import seat_required
from akeras.table.web.api import body_of

from ..catalogue.controls import ControlMaker
from ..catalogue.reading import Action, FormReader, without_blanks
from ..registry import workshop_of
from .catalogue import MOST_FIELDS


class TypedControl(Record):
    order: Key
    path: Name  # of the argument
    value: Any = None  # what it starts from, until something is typed
    typed: Annotated[dict[str, list[str]], Field(max_length=MOST_FIELDS)] | None = None
    action: Action = Action()


@seat_required("POST", orga=True)
def control(request: HttpRequest, seat: Seat) -> JsonResponse:
    """Draws the control again, with its value or what is wrong with it. It writes nothing."""
    sent, world = TypedControl.read(body_of(request)), state_of(seat.campaign).world
    annotation = _type_at(world, seat.campaign.ruleset.kind(sent.order), sent.path)
    adapter, label = TypeAdapter[Any](annotation), label_of(world, sent.path.rpartition(".")[2])
    value, problem = sent.value, None
    if sent.typed is not None:
        value = FormReader(world, sent.typed, sent.action).read(sent.path, annotation)
    try:
        checked = adapter.dump_python(adapter.validate_python(without_blanks(value)), exclude_defaults=True)
    except ValidationError as error:
        checked, problem = None, explain(error)
        if sent.typed is None:
            raise problem from None
    maker = ControlMaker(workshop_of(seat.campaign), world, sent.order, {})
    drawn = maker.make(sent.path, label, annotation, checked if sent.typed is None else value)
    if problem and (part := drawn.innermost(f"{sent.path}.{problem.place}")):
        part.error = problem.problem
    return JsonResponse(
        {
            "html": render_to_string(drawn.template, {"control": drawn}),
            "value": checked,
            "error": problem and str(LABELLED(place=label, problem=problem.problem)),
        }
    )


def _type_at(world: AnyWorld, kind: type[AnyOrder], path: str) -> Any:
    annotation: Any = kind
    for step in path.split("."):
        bare, _ = unwrap(annotation)
        annotation = bare.annotations().get(step) if is_record(bare) else None
    if widget_of(annotation) == "effects":
        return annotation
    if widget_of(annotation) not in ("resources", "reward"):
        raise Malformed(say("There is no such field."), "path")
    others = tuple(key for key in world.resources if key not in world.catalogue.section("goods"))
    others += (POINTS,) if widget_of(annotation) == "reward" else ()
    return Amounts[Annotated[Key, Ref(("goods",), also=others)]]
