"""Finds the Workshop of a registered game."""

from typing import cast

from akeras.table.models import Campaign
from akeras.table.rulesets import RULESETS

from .base import AnyWorkshop


def workshops_by_key() -> dict[str, AnyWorkshop]:
    return {key: ruleset.workshop for key, ruleset in RULESETS.items()}


def workshop_of(campaign: Campaign) -> AnyWorkshop:
    return cast(AnyWorkshop, campaign.ruleset.workshop)
