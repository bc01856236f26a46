"""How costs grow with the map, the journal and the queue. In this process, with Django set up."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import median
from time import perf_counter

from django.db import connection, transaction
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext

from akeras.engine.documents import Document
from akeras.table.live.frames import FrameMaker
from akeras.table.live.render_cache import RenderCache
from akeras.table.models import Declaration, Entry, Event, Status
from akeras.table.queue.rights import Rights
from akeras.table.storage.worlds import state_of
from akeras.table.ui.rendering import Rendering
from tests.api import Table

from .work import Work


@dataclass(frozen=True)
class Cost:
    seconds: float
    queries: int
    rows: int
    steps: int  # hundreds of SQLite's own, which count the rows that it reads and does not return


def cost_of(action: Callable[[], object]) -> Cost:
    rows, steps = [], []

    def loaded(**signal: object) -> None:
        rows.append(1)

    sqlite = connection.vendor == "sqlite" and connection.connection
    if sqlite:
        sqlite.set_progress_handler(lambda: steps.append(1), 100)
    post_init.connect(loaded)
    with CaptureQueriesContext(connection) as queries:
        start = perf_counter()
        action()
        seconds = perf_counter() - start
    post_init.disconnect(loaded)
    if sqlite:
        sqlite.set_progress_handler(None, 0)
    return Cost(seconds, len(queries), len(rows), len(steps))


def typical(costs: list[Cost]) -> Cost:
    return Cost(*(median(values) for values in zip(*(vars(cost).values() for cost in costs), strict=True)))


class Watched(Table):
    """A campaign with every tab of every seat's page open."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.work, self.cache, self.frames = Work(document), RenderCache(self.campaign.pk), []
        self.shown = {Rights.of(seat): Rendering() for seat in self.campaign.seat_set.all()}
        self.orga.post("orders", self.work.supplies())
        self.push()

    @property
    def world(self):
        self.campaign.refresh_from_db()
        return state_of(self.campaign).world

    def push(self) -> None:
        self.cache.read()
        maker, self.frames = FrameMaker(), []
        for rights, shown in self.shown.items():
            self.shown[rights], frame = maker.update(shown, self.cache.page(rights, "fr"))
            self.frames.append(frame)

    def declare(self, faction: str) -> str:
        while True:
            response = getattr(self, faction).post("orders", self.work.order(self.world, faction))
            if response.status_code == 201:
                return response.json()["id"]

    def approval(self, order: str) -> Cost:
        """From the request to every audience's frame."""

        def approve() -> None:
            assert self.approve(order).status_code == 200
            self.push()

        self.push()
        return cost_of(approve)

    def approvals(self, count: int) -> list[Cost]:
        return [self.approval(self.declare(faction)) for faction in islice(cycle(self.work.factions), count)]

    def age(self, entries: int) -> None:
        """Pads the journal with orders that changed nothing, each with its line of the log."""
        campaign, first = self.campaign, self.campaign.entry_set.count() + 1
        told, factions = {"fr": "Jadis", "en": "Long ago"}, cycle(self.work.factions)
        with transaction.atomic():
            facts = {
                "campaign": campaign,
                "kind": "finish",
                "status": Status.APPLIED,
                "decided": campaign.created,
            }
            orders = [Declaration(by=next(factions), **facts) for _ in range(first, entries + 1)]
            journal = Entry.objects.bulk_create(
                Entry(
                    campaign=campaign, number=number, kind=Entry.Kind.ORDER, summary=told, declaration=order
                )
                for number, order in enumerate(Declaration.objects.bulk_create(orders), first)
            )
            Event.objects.bulk_create(
                Event(campaign=campaign, entry=each, text=told, public=True) for each in journal
            )
        self.cache.forget()

    def console(self, waiting: int) -> Cost:
        factions = cycle(self.work.factions)
        for _ in range(waiting - self.campaign.declaration_set.filter(status=Status.PENDING).count()):
            self.declare(next(factions))
        self.orga.page()
        return typical([cost_of(lambda: self.orga.client.get(self.orga.seat.home)) for _ in range(5)])

    def end_of_turn(self) -> Cost:
        while self.world.table.phase != "resolution" or self.world.battles:
            assert self.orga.post("orders", self.work.closing(self.world)).status_code == 201
        self.push()
        return cost_of(lambda: (self.orga.give("next_phase"), self.push()))
