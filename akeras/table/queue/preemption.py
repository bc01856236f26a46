"""Tells whoever comes second with a result who was first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from akeras.engine.orders import AnyOrder
from akeras.engine.refusals import Refused
from akeras.engine.text import say

from ..writer import CampaignWriter
from .undo import undoable


@contextmanager
def naming_who_was_first(writer: CampaignWriter, order: AnyOrder) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        if order.check_references(writer.world) or not (kinds := order.preempted_by(writer.world)):
            raise
        rivals = undoable(writer.campaign).filter(turn=writer.world.turn, declaration__kind__in=kinds)
        for entry in rivals.select_related("declaration").defer("changes"):
            if entry.declaration and entry.declaration.order(writer.ruleset).places() == order.places():
                first, *others = refused.refusals
                message = say(
                    "{refusal} {who} entered its result first.", refusal=first.message, who=entry.author
                )
                raise Refused(replace(first, message=message), *others) from refused
        raise
