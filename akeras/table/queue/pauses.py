"""Pauses a plan that can no longer run as declared, until its player decides."""

import logging
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import dropwhile

from akeras.engine.plans import Plan
from akeras.engine.refusals import Refusal
from akeras.engine.text import say
from akeras.engine.viewers import PLAYER, Viewer
from akeras.engine.world import AnyWorld

from ..languages import in_every_language
from ..models import Declaration, Entry, Status
from ..models.orders import Pause
from ..storage.worlds import State
from ..writer import CampaignWriter
from .waiting import by_faction, waiting_orders

logger = logging.getLogger(__name__)


def pause_plan(writer: CampaignWriter, faction: str, cause: Entry | None) -> None:
    """After a surprise, what was planned for this phase is paused."""
    urgent = [name for name, kind in writer.ruleset.kinds.items() if kind.urgent]
    rest = writer.campaign.declaration_set.filter(
        status=Status.PENDING, by=faction, due=writer.world.moment, held=False
    )
    rest.exclude(kind__in=urgent).update(held=True, stopped_by=cause, pause="")


@contextmanager
def pausing_broken_plans(
    writer: CampaignWriter, why: Pause, factions: Collection[str] | None = None
) -> Iterator[None]:
    """Pauses each plan from the first order that the block made impossible. By default, any faction's."""
    state, plans = writer.state, by_faction(waiting_orders(writer.campaign))
    yield
    for key, rows in by_faction(waiting_orders(writer.campaign)).items():
        if key not in plans or (factions is not None and key not in factions):
            continue
        now = [(row, broken) for row, broken in _judged(writer, writer.state, rows) if not row.held]
        # Most plans still run, and then how they stood before does not matter.
        if not any(broken for _, broken in now):
            continue
        judged = _judged(writer, state, plans[key])
        sound = {row.pk for row, broken in judged if not broken or (row.held and row.pause != Pause.OUTDATED)}
        rest: list[int] = []
        for row, broken in now:
            if rest or (broken and row.pk in sound):
                rest.append(row.pk)
        Declaration.objects.filter(pk__in=rest).update(held=True, stopped_by=None, pause=why)


def pause_outdated_drafts(writer: CampaignWriter, before: AnyWorld, cause: Entry) -> None:
    """When their time comes, pauses a faction's drafts from the first one that is no longer possible."""
    world = writer.world
    if world.drafts_from is None:
        return
    arrived = set(world.present()).difference(before.present() if world.session == before.session else ())
    for key, rows in by_faction(waiting_orders(writer.campaign) if arrived else []).items():
        judged = _judged(writer, writer.state, rows) if key in arrived else []
        drafts = [pair for pair in judged if pair[0].due is not None and not world.is_draft(pair[0].due)]
        if rest := [row.pk for row, _ in dropwhile(lambda pair: not pair[1], drafts)]:
            Declaration.objects.filter(pk__in=rest).update(held=True, stopped_by=cause, pause=Pause.OUTDATED)


def _judged(
    writer: CampaignWriter, state: State, waiting: Sequence[Declaration]
) -> list[tuple[Declaration, bool]]:
    """The plan in play order, without its answers, and whether its player sees each order as impossible."""
    if (faction := waiting[0].by) not in state.world.factions:
        return []
    rows = {row.public_id: row for row in waiting}
    plan = _plan(writer, state, faction, waiting)
    try:
        judged = plan.refusals()
    except Exception:  # the order at fault must still be open to rejection
        logger.exception("A plan could not be forecast")
        return []
    return [
        (rows[each.id], bool(_obstacles(refusals)))
        for each, refusals in judged
        if not each.order.urgent and not rows[each.id].step
    ]


def _plan(writer: CampaignWriter, state: State, faction: str, rows: Sequence[Declaration]) -> Plan[AnyWorld]:
    return Plan(state.view(Viewer(PLAYER, faction)), [row.waiting(writer.ruleset) for row in rows])


def _obstacles(refusals: Sequence[Refusal]) -> list[Refusal]:
    return [refusal for refusal in refusals if not refusal.timing]


def fit_to_plan(writer: CampaignWriter, declaration: Declaration) -> bool:
    """Rewrites a paused order for the pieces that are left. False, with its reason, when it cannot go on."""
    waiting = declaration.waiting(writer.ruleset)
    earlier = writer.pending(by=declaration.by, pk__lt=declaration.pk)
    world = _plan(writer, writer.state, declaration.by, earlier).world_before(waiting)
    order = waiting.order if waiting.order.check_references(world) else waiting.order.after_losses(world)
    if order is None:
        declaration.reason = str(say("Nobody is left there to carry it out."))
        return False
    # After a surprise it stays in the queue, where the ORGA may still force it.
    if declaration.pause and (obstacles := _obstacles(order.refusals(world))):
        declaration.reason = str(obstacles[0].message)
        return False
    if order != waiting.order:
        declaration.set_order(order)
        declaration.sentence = in_every_language(order.describe(world))
    return True
