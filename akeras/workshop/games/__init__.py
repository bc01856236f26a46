"""What the workshop knows of each game."""

from typing import TYPE_CHECKING, cast

from akeras.table.models import Campaign
from akeras.table.rulesets import RULESETS

if TYPE_CHECKING:
    from .base import AnyGame


def games_by_key() -> dict[str, "AnyGame"]:
    return {key: ruleset.workshop for key, ruleset in RULESETS.items()}


def game_of(campaign: Campaign) -> "AnyGame":
    return cast("AnyGame", campaign.ruleset.workshop)
