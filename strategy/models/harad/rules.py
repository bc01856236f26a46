from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import Campaign
from akeras.table.models.fields import KeyList
from strategy.harad.rules.orders import ORDERS
from strategy.harad.rules.settings import Settings

from .columns import among, counter, label


def players_orders() -> list[tuple[str, str]]:
    return [
        (order.kind, str(order.title))
        for order in ORDERS
        if order.giver == "faction" and not order.needs_ruling
    ]


def figure(name: str) -> "models.PositiveIntegerField[int, int]":
    return counter(name, Settings.model_fields[name].default)


def ruling(name: str) -> "models.CharField[str, str]":
    field = Settings.model_fields[name]
    default = Settings.implied.get(name, field.default)
    return models.CharField(label(name), max_length=12, choices=among(field.annotation), default=default)


class HaradRules(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, verbose_name=_("campaign"))
    standing_approval = KeyList(_("standing approval"), options=players_orders)
    fog = ruling("fog")
    marches = ruling("marches")
    taxed = ruling("taxed")
    pikes = ruling("pikes")
    caught_may_decline = models.BooleanField(label("caught_may_decline"), default=False)
    garrison = figure("garrison")
    crowns_per_gold = figure("crowns_per_gold")
    food_per_boat = figure("food_per_boat")
    lost_on = figure("lost_on")
    galley_power = figure("galley_power")
    galley_room = figure("galley_room")
    spy_actions = figure("spy_actions")
    iron_per_loss = figure("iron_per_loss")
    losses_per_prisoner = figure("losses_per_prisoner")
    opening_bonus = figure("opening_bonus")
    loser_loses = figure("loser_loses")
    winner_loses = figure("winner_loses")
    caravan_step_price = figure("caravan_step_price")
    toll_price = figure("toll_price")
    spy_price = figure("spy_price")
    research_price = figure("research_price")
    harm_size = figure("harm_size")
    harm_turns = figure("harm_turns")
    planning_minutes = figure("planning_minutes")
    setup_minutes = figure("setup_minutes")
    instances_minutes = figure("instances_minutes")
    resolution_minutes = figure("resolution_minutes")

    class Meta:
        verbose_name = verbose_name_plural = _("Harad's house rules")

    def __str__(self) -> str:
        return str(self.campaign)
