"""Tells every server process that a campaign changed. The message holds only its id."""

import logging

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

GROUP = "tables"
logger = logging.getLogger(__name__)


def announce(campaign_id: int) -> None:
    """Never fails: the change is already committed, and the heartbeat will find it."""
    try:
        if layer := get_channel_layer():
            async_to_sync(layer.group_send)(GROUP, {"type": "changed", "campaign": campaign_id})
    except (RedisError, OSError) as error:
        logger.error("Redis is out of reach; screens follow the heartbeat meanwhile (%s)", error)
