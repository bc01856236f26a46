"""Each game's demo campaign."""

from akeras.engine.viewers import ORGA, PLAYER

from .campaigns import create_campaign
from .files import read_file
from .models import Campaign
from .queue.declaring import receive
from .rulesets import RULESETS
from .writer import lock_campaign, write_transaction


def add_missing_demos() -> None:
    """`<demo>.orders.yaml` lists, by faction, what waits in the queue. Those of `orga` apply at once."""
    for ruleset in RULESETS.values():
        if not ruleset.demo or Campaign.objects.filter(demo=True, rules=ruleset.key).exists():
            continue
        waiting = ruleset.demo.with_suffix(".orders.yaml")
        with write_transaction():
            campaign = create_campaign(read_file(ruleset.demo), demo=True)
            with lock_campaign(campaign.pk) as writer:
                for faction, orders in (read_file(waiting) if waiting.exists() else {}).items():
                    seats = campaign.seat_set.filter(role__in=[ORGA, PLAYER])
                    seat = seats.get(faction__key=None if faction == ORGA else faction)
                    for order in orders:
                        receive(writer, seat, order)
