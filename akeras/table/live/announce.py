"""Tells every server process that a campaign changed. The word carries nothing else."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

GROUP = "tables"


def announce(campaign_id: int) -> None:
    if layer := get_channel_layer():
        async_to_sync(layer.group_send)(GROUP, {"type": "changed", "campaign": campaign_id})
