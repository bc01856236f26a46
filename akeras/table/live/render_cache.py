"""Caches each audience's rendered slots at one revision, and builds the frames that update a page."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from django.db import DatabaseError
from django.utils import translation

from ..backups.databases import RESTORE_GAP
from ..backups.scheduler import BACKUP_SCHEDULER
from ..models import Campaign
from ..queue.rights import Rights
from ..ui.recent_history import RecentHistory
from ..ui.slots import CANNOT_DRAW, Rendering, report_failure
from ..ui.viewer_context import AnyViewerContext, MemoCache, Snapshot, ViewerContext
from .patches import patch


@dataclass(frozen=True)
class Audience:
    rights: Rights
    language: str


@dataclass
class RenderCache:
    revision: object = None
    seats: dict[str, Rights] = field(default_factory=dict)
    renderings: dict[Audience, Rendering] = field(default_factory=dict)
    history: RecentHistory | None = None
    memos: dict[Audience, MemoCache] = field(default_factory=dict)
    written: int = 0  # the campaign's count of writes, which leaps at a restore

    def next(self, campaign_id: int, audiences: Collection[Audience]) -> "RenderCache":
        campaign = Campaign.objects.filter(pk=campaign_id).first()
        if not campaign:
            return RenderCache()
        if abs(campaign.revision - self.written) >= RESTORE_GAP:
            return RenderCache(written=campaign.revision).next(campaign_id, audiences)
        seats = campaign.seat_set.filter(revoked=False).select_related("faction")
        rights = {seat.public_id: Rights.of(seat) for seat in seats}
        revision, seated = (
            (campaign.stamp, campaign.revision, bool(BACKUP_SCHEDULER.trouble)),
            set(rights.values()),
        )
        renderings = dict(self.renderings) if revision == self.revision else {}
        missing = [each for each in audiences if each.rights in seated and each not in renderings]
        if not missing:
            return RenderCache(revision, rights, renderings, self.history, self.memos, campaign.revision)
        snapshot = Snapshot(campaign, before=self.history)
        memos = self.memos if snapshot.history.follows else {}
        for audience in missing:
            with translation.override(audience.language):
                renderings[audience] = _render(snapshot, audience, memos.setdefault(audience, {}))
        return RenderCache(revision, rights, renderings, snapshot.history, memos, campaign.revision)

    def frame(self, audience: Audience, shown: str, previous: "RenderCache") -> str:
        """Only what changed since the version shown, or every slot when that one is unknown."""
        now = self.renderings[audience]
        candidates = now, previous.renderings.get(audience)
        known = next((each.slots for each in candidates if each and each.version == shown), {})
        slots = {
            name: patch(known[name], html) if name in known else html
            for name, html in now.slots.items()
            if known.get(name) != html
        }
        return _encoded(now.version, shown if known else None, slots, now.trouble)


def _render(snapshot: Snapshot, audience: Audience, memo: MemoCache) -> Rendering:
    """Renders one audience's slots. A failure does not affect the other audiences."""
    try:
        viewer_context: AnyViewerContext = ViewerContext(snapshot, audience.rights, memo)
        return Rendering.of(viewer_context)
    except DatabaseError:
        raise
    except Exception as error:
        report_failure(error)
        return Rendering({}, "failed", str(CANNOT_DRAW))


def trouble_frame(shown: str, message: object, language: str) -> str:
    """A frame that leaves the page as it is, and says why it is out of date."""
    with translation.override(language):
        return _encoded(shown, None, {}, str(message))


def _encoded(version: str, since: str | None, slots: Mapping[str, object], trouble: str) -> str:
    frame = {"version": version, "since": since, "slots": slots} | ({"trouble": trouble} if trouble else {})
    return json.dumps(frame, ensure_ascii=False, separators=(",", ":"))
