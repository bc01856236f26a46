"""Tells whoever comes second with a result or an event who was first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from akeras.engine.orders import AnyOrder
from akeras.engine.refusals import Refused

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
        first, *others = refused.refusals
        for entry in rivals.select_related("declaration").defer("changes"):
            earlier = entry.declaration.order(writer.ruleset) if entry.declaration else None
            if earlier and (message := order.who_was_first(first.message, earlier, entry.author)):
                raise Refused(replace(first, message=message), *others) from refused
        raise
