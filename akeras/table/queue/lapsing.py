"""The warning that the ORGA gets before a step that would make waiting orders lapse."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from akeras.engine.documents import Document
from akeras.engine.schema import Count, Record
from akeras.engine.text import listed, say, say_count
from akeras.engine.world import AnyWorld

from ..models import Declaration, Status
from ..writer import CampaignWriter

ORDERS_NAMED = 8


class WouldLapse(Exception):
    code = "would_lapse"

    def __init__(self, world: AnyWorld, orders: Sequence[tuple[Declaration, bool]]) -> None:
        """Each order comes with whether it is secret: players may be reading over the ORGA's shoulder."""
        self.world, self.orders = world, orders

    def __str__(self) -> str:
        lines = [
            say("{who}: {order}", who=self.world.who(row.by), order=say("a secret order") if secret else row)
            for row, secret in self.orders[:ORDERS_NAMED]
        ]
        count = say_count("{n} waiting order will lapse.", "{n} waiting orders will lapse.", len(self.orders))
        more = ["…"] if len(self.orders) > ORDERS_NAMED else []
        return str(listed([count, *lines, *more], "\n"))


class LapseLimit(Record):
    may_lapse: Count | None = None


def take_lapse_limit(body: Document) -> int | None:
    """Takes `may_lapse` out of a request's body."""
    return LapseLimit.read({"may_lapse": body.pop("may_lapse", None)}).may_lapse


@contextmanager
def lapsing_at_most(writer: CampaignWriter, most: int | None) -> Iterator[None]:
    """Raises after the block, so that the write is rolled back. None sets no limit."""
    if most is None:
        yield
        return
    world, waiting = writer.world, [row.pk for row in writer.pending()]
    yield
    lapsed = list(Declaration.objects.filter(pk__in=waiting, status=Status.LAPSED)) if waiting else []
    if len(lapsed) > most:
        raise WouldLapse(world, [(row, row.order(writer.ruleset).is_secret()) for row in lapsed])
