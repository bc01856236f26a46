"""The warning that the ORGA gets before a step that would make waiting orders lapse, or change them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from akeras.engine.documents import Document
from akeras.engine.schema import Count, Record
from akeras.engine.text import listed, say, say_count
from akeras.engine.world import AnyWorld

from ..models import Declaration, Status
from ..rule_changes import AffectedOrder
from ..writer import CampaignWriter

ORDERS_NAMED = 8


class WouldLapse(Exception):
    code = "would_lapse"

    def __init__(
        self, world: AnyWorld, lapsed: Sequence[tuple[Declaration, bool]], affected: Sequence[AffectedOrder]
    ) -> None:
        """Each order comes with whether it is secret: players may be reading over the ORGA's shoulder."""
        self.world, self.lapsed, self.affected = world, lapsed, affected
        self.orders = [*(row for row, _ in lapsed), *(each.row for each in affected)]

    def __str__(self) -> str:
        lapsing = self._paragraph(
            say_count("{n} waiting order will lapse.", "{n} waiting orders will lapse.", len(self.lapsed)),
            [(row.by, say("a secret order") if secret else row) for row, secret in self.lapsed],
        )
        changing = self._paragraph(
            say_count(
                "This affects {n} waiting order.", "This affects {n} waiting orders.", len(self.affected)
            ),
            [(each.row.by, each.sentence) for each in self.affected],
        )
        return str(listed([*lapsing, *changing], "\n"))

    def _paragraph(self, heading: object, orders: Sequence[tuple[str, object]]) -> list[object]:
        lines = [
            say("{who}: {order}", who=self.world.who(by), order=order) for by, order in orders[:ORDERS_NAMED]
        ]
        return [heading, *lines, *(["…"] if len(orders) > ORDERS_NAMED else [])] if orders else []


class LapseLimit(Record):
    # With -1 even a harmless step is only tried, so that a page can ask one question about all it does.
    may_lapse: Count | Literal[-1] | None = None


def take_lapse_limit(body: Document) -> int | None:
    """Takes `may_lapse` out of a request's body."""
    return LapseLimit.read({"may_lapse": body.pop("may_lapse", None)}).may_lapse


@contextmanager
def lapsing_at_most(writer: CampaignWriter, most: int | None) -> Iterator[None]:
    """Raises after the block, so that the write is rolled back. None sets no limit."""
    if most is None:
        yield
        return
    pending = writer.campaign.declaration_set.filter(status=Status.PENDING).values_list("pk", flat=True)
    world, waiting = writer.world, set(pending.all())
    yield
    gone = waiting.difference(pending.all())
    lapsed = list(Declaration.objects.filter(pk__in=gone, status=Status.LAPSED))
    affected = [each for each in writer.affected if each.row not in lapsed]
    if len(lapsed) + len(affected) > most:
        raise WouldLapse(
            world, [(row, row.order(writer.ruleset).is_secret_in(world)) for row in lapsed], affected
        )
