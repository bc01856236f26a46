from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import Campaign
from akeras.table.models.fields import KeyList, odds_setting
from strategy.harad.rules.orders import ORDERS
from strategy.harad.rules.settings import Settings

from .columns import choices_of, counter, label


def players_orders() -> list[tuple[str, str]]:
    return [
        (order.kind, str(order.title))
        for order in ORDERS
        if order.giver == "faction" and not order.needs_ruling
    ]


def number_setting(name: str) -> "models.PositiveIntegerField[int, int]":
    return counter(name, Settings.model_fields[name].default)


def choice_setting(name: str) -> "models.CharField[str, str]":
    field = Settings.model_fields[name]
    default = Settings.implied.get(name, field.default)
    return models.CharField(label(name), max_length=12, choices=choices_of(field.annotation), default=default)


class HaradRules(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, verbose_name=_("campaign"))
    odds = odds_setting()
    standing_approval = KeyList(_("standing approval"), options=players_orders)
    fog = choice_setting("fog")
    marches = choice_setting("marches")
    taxed = choice_setting("taxed")
    pikes = choice_setting("pikes")
    caught_may_decline = models.BooleanField(label("caught_may_decline"), default=False)
    show_ranking = models.BooleanField(label("show_ranking"), default=False)
    garrison = number_setting("garrison")
    crowns_per_gold = number_setting("crowns_per_gold")
    food_per_boat = number_setting("food_per_boat")
    lost_on = number_setting("lost_on")
    galley_power = number_setting("galley_power")
    galley_room = number_setting("galley_room")
    spy_actions = number_setting("spy_actions")
    iron_per_loss = number_setting("iron_per_loss")
    losses_per_prisoner = number_setting("losses_per_prisoner")
    opening_bonus = number_setting("opening_bonus")
    loser_loses = number_setting("loser_loses")
    winner_loses = number_setting("winner_loses")
    caravan_step_price = number_setting("caravan_step_price")
    toll_price = number_setting("toll_price")
    spy_price = number_setting("spy_price")
    research_price = number_setting("research_price")
    harm_size = number_setting("harm_size")
    harm_turns = number_setting("harm_turns")
    planning_minutes = number_setting("planning_minutes")
    setup_minutes = number_setting("setup_minutes")
    instances_minutes = number_setting("instances_minutes")
    resolution_minutes = number_setting("resolution_minutes")

    class Meta:
        verbose_name = verbose_name_plural = _("Harad's house rules")

    def __str__(self) -> str:
        return str(self.campaign)
