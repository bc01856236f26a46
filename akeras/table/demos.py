"""Each game's demo campaigns."""

from pathlib import Path

from akeras.engine.viewers import ORGA, PLAYER

from .campaigns import create_campaign
from .files import read_file
from .models import Campaign
from .queue.declaring import receive
from .rulesets import RULESETS
from .writer import lock_campaign, write_transaction


def add_missing_demos() -> None:
    for ruleset in RULESETS.values():
        slugs = Campaign.objects.filter(demo=True, rules=ruleset.key).values_list("slug", flat=True)
        present = {ruleset.demo_of(slug) for slug in slugs}
        for file in ruleset.demos:
            if file not in present:
                add_demo(file)


def add_demo(file: Path) -> Campaign:
    """`<demo>.orders.yaml` lists, by faction, what waits in the queue. Those of `orga` apply at once."""
    waiting = file.with_suffix(".orders.yaml")
    with write_transaction():
        campaign = create_campaign(read_file(file), demo=True)
        with lock_campaign(campaign.pk) as writer:
            for faction, orders in (read_file(waiting) if waiting.exists() else {}).items():
                seats = campaign.seat_set.filter(role__in=[ORGA, PLAYER])
                seat = seats.get(faction__key=None if faction == ORGA else faction)
                for order in orders:
                    receive(writer, seat, order)
    return campaign
