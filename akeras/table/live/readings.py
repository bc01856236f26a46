"""What each audience of a campaign is shown at one revision, and the frame that brings a page to it."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field

from django.utils import translation

from ..backups.watch import WATCH
from ..faces.outlook import AnyOutlook, Memory, Outlook, Snapshot
from ..faces.past import Past
from ..faces.slots import Rendering
from ..models import Campaign
from ..queue.rights import Rights
from .patches import patch


@dataclass(frozen=True)
class Audience:
    rights: Rights
    language: str


@dataclass
class Reading:
    revision: object = None
    seats: dict[str, Rights] = field(default_factory=dict)
    renderings: dict[Audience, Rendering] = field(default_factory=dict)
    past: Past | None = None
    memories: dict[Audience, Memory] = field(default_factory=dict)

    def next(self, campaign_id: int, audiences: Collection[Audience]) -> "Reading":
        campaign = Campaign.objects.filter(pk=campaign_id).first()
        if not campaign:
            return Reading()
        seats = campaign.seat_set.filter(revoked=False).select_related("faction")
        rights = {seat.public_id: Rights.of(seat) for seat in seats}
        revision, seated = (campaign.stamp, campaign.revision, bool(WATCH.trouble)), set(rights.values())
        renderings = dict(self.renderings) if revision == self.revision else {}
        missing = [each for each in audiences if each.rights in seated and each not in renderings]
        if not missing:
            return Reading(revision, rights, renderings, self.past, self.memories)
        snapshot = Snapshot(campaign, before=self.past)
        memories = self.memories if snapshot.past.follows else {}
        for audience in missing:
            with translation.override(audience.language):
                outlook: AnyOutlook = Outlook(snapshot, audience.rights, memories.setdefault(audience, {}))
                renderings[audience] = Rendering.of(outlook)
        return Reading(revision, rights, renderings, snapshot.past, memories)

    def frame(self, audience: Audience, shown: str, previous: "Reading") -> str:
        """Only what changed since the version shown, or every slot when that one is unknown."""
        now = self.renderings[audience]
        candidates = now, previous.renderings.get(audience)
        known = next((each.slots for each in candidates if each and each.version == shown), {})
        slots = {
            name: patch(known[name], html) if name in known else html
            for name, html in now.slots.items()
            if known.get(name) != html
        }
        frame = {"version": now.version, "since": shown if known else None, "slots": slots}
        return json.dumps(frame, ensure_ascii=False, separators=(",", ":"))
