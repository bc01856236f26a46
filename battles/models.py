"""Tactique's models. Their defaults must match the campaign file's, which omits default values."""

from typing import get_args

from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.engine.viewers import PLAYER
from akeras.table.models import Campaign, CampaignRow, Faction, FactionRow, Seat
from akeras.table.models.fields import KEY_LENGTH, CatalogueKey, KeyList, Options, labelled, odds_setting
from battles.empire.rules.catalogue import rulebook
from battles.empire.rules.constants import MANOEUVRES, PRICED_ORDERS, ComputerLevel, Edge, Phase, Status
from battles.empire.rules.figures import SETTINGS
from battles.empire.rules.labels import LABELS, general_title
from battles.empire.rules.orders import ORDERS
from battles.empire.rules.state import COMMAND_LEVEL

HEX_LENGTH = 5


def edges() -> Options:
    return labelled(get_args(Edge), LABELS)


def computer_levels() -> Options:
    return labelled(get_args(ComputerLevel), LABELS)


def phases() -> Options:
    return labelled(get_args(Phase), LABELS)


def statuses() -> Options:
    return labelled(get_args(Status), LABELS)


def manoeuvres() -> Options:
    return [(name, str(rulebook().card_title(name))) for name in MANOEUVRES]


def priced_orders() -> Options:
    return [(name, str(rulebook().card_title(name))) for name in PRICED_ORDERS]


def players_orders() -> Options:
    return [(order.kind, str(order.title)) for order in ORDERS]


def _kind_name(kind: str) -> str:
    return str(unit.title if (unit := rulebook().units.get(kind)) else kind)


class Battlefield(models.Model):
    """The file's `grid` and `settings`."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, verbose_name=_("campaign"))
    grid = models.TextField(_("hexes"), help_text=_("One line a row, and one terrain's symbol a hex."))
    nightfall = models.PositiveIntegerField(_("turns before nightfall"), default=SETTINGS["nightfall"])
    activation_size = models.PositiveIntegerField(
        _("units in an activation"), default=SETTINGS["activation_size"]
    )
    activation_spread = models.PositiveIntegerField(
        _("hexes between activated units"), default=SETTINGS["activation_spread"]
    )
    general_reach = models.PositiveIntegerField(_("reach of a general"), default=SETTINGS["general_reach"])
    lead_dice = models.PositiveIntegerField(
        _("dice added by a general in the lead"), default=SETTINGS["lead_dice"]
    )
    deployment_rows = models.PositiveIntegerField(
        _("rows of deployment"), default=SETTINGS["deployment_rows"]
    )
    approve_battle_orders = models.BooleanField(_("approve each choice inside a battle"), default=False)
    odds = odds_setting()
    standing_approval = KeyList(_("standing approval"), options=players_orders)

    class Meta:
        verbose_name = _("battlefield")
        verbose_name_plural = _("battlefields")

    def __str__(self) -> str:
        return str(self.campaign)


class Turn(models.Model):
    """The file's `table`."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+", verbose_name=_("campaign"))
    turn = models.PositiveIntegerField(_("turn"), default=1)
    phase = models.CharField(_("phase"), max_length=12, choices=phases, default="command")
    active = models.ForeignKey(
        Faction, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("now playing")
    )
    first = models.ForeignKey(
        Faction, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("plays first")
    )
    winner = models.ForeignKey(
        Faction, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("winner")
    )
    manoeuvre = models.CharField(_("manoeuvre order given"), max_length=20, choices=manoeuvres, blank=True)
    activations = models.PositiveIntegerField(_("activations made"), default=0)
    activation_left = models.BooleanField(_("its own activation is still to come"), default=False)
    ridden = KeyList(_("generals who changed unit"))
    combat = models.JSONField(null=True, editable=False)
    opening = models.JSONField(null=True, editable=False)
    rolls = models.JSONField(default=list, editable=False)
    trail = models.JSONField(default=list, editable=False)

    class Meta:
        verbose_name = _("turn")
        verbose_name_plural = _("turns")

    def __str__(self) -> str:
        return str(self.campaign)


class Army(FactionRow):
    edge = models.CharField(_("table edge"), max_length=5, choices=edges)
    command_level = models.PositiveIntegerField(_("command level"), default=COMMAND_LEVEL)
    command_points = models.PositiveIntegerField(_("command points"), default=COMMAND_LEVEL)
    losses = models.PositiveIntegerField(_("losses"), default=0)
    breaks_at = models.PositiveIntegerField(_("breaks at"), default=0, help_text=_("0: as the rules say."))
    computer = models.BooleanField(_("played by the computer"), default=False)
    computer_level = models.CharField(
        _("level of the computer"), max_length=10, choices=computer_levels, default="normal"
    )
    ready = models.BooleanField(_("has finished deploying"), default=False)

    class Meta:
        verbose_name = _("army")
        verbose_name_plural = _("armies")


class Unit(models.Model):
    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))
    hex = models.CharField(_("hex"), max_length=HEX_LENGTH)
    kind = CatalogueKey(_("kind"), section="units")
    elements = models.PositiveIntegerField(_("elements"))
    status = KeyList(_("this turn"), options=statuses)

    class Meta:
        verbose_name = _("unit")
        verbose_name_plural = _("units")
        ordering = ["faction_id", "hex"]
        constraints = [
            models.UniqueConstraint(fields=["faction", "hex"], name="one_unit_a_hex"),
            models.CheckConstraint(
                condition=models.Q(elements__gt=0),
                name="unit_has_elements",
                violation_error_message=_("A unit has at least one element. To remove it, delete it."),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.faction} · {_kind_name(self.kind)} ({self.hex})"


class Supply(models.Model):
    """A good that house rules have brought into the game."""

    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))
    good = CatalogueKey(_("resource"), section="goods")
    count = models.PositiveIntegerField(_("quantity"), default=1)

    class Meta:
        verbose_name = _("supply")
        verbose_name_plural = _("supplies")
        constraints = [models.UniqueConstraint(fields=["faction", "good"], name="supply_good")]

    def __str__(self) -> str:
        return f"{self.faction} · {self.good}"


class General(models.Model):
    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))
    key = models.CharField(_("name"), max_length=KEY_LENGTH, help_text=_("“chief” is the general-in-chief."))
    unit = models.ForeignKey(Unit, models.CASCADE, verbose_name=_("rides with"))

    class Meta:
        verbose_name = _("general")
        verbose_name_plural = _("generals")
        ordering = ["faction_id", "key"]
        constraints = [models.UniqueConstraint(fields=["faction", "key"], name="general_key")]

    def __str__(self) -> str:
        return str(general_title(self.key))


class UnitFigures(CampaignRow):
    kind = CatalogueKey(_("kind"), section="units")
    elements = models.PositiveIntegerField(_("elements"), null=True, blank=True)
    move = models.PositiveIntegerField(_("move before an attack"), null=True, blank=True)
    march = models.PositiveIntegerField(_("move with no attack"), null=True, blank=True)
    dice = models.PositiveIntegerField(_("dice"), null=True, blank=True)
    range = models.PositiveIntegerField(_("range"), null=True, blank=True)
    close_range = models.PositiveIntegerField(_("range with all its dice"), null=True, blank=True)
    far_dice = models.PositiveIntegerField(_("dice beyond it"), null=True, blank=True)

    class Meta:
        verbose_name = _("figures of a unit")
        verbose_name_plural = _("figures of the units")
        constraints = [models.UniqueConstraint(fields=["campaign", "kind"], name="unit_figures_kind")]

    def __str__(self) -> str:
        return _kind_name(self.kind)


class OrderFigures(CampaignRow):
    name = models.CharField(_("order"), max_length=20, choices=priced_orders)
    cost = models.PositiveIntegerField(_("cost"))
    bonus = models.PositiveIntegerField(
        _("bonus"), default=0, help_text=_("Hexes for a march, dice for grenadiers and carabiniers.")
    )

    class Meta:
        verbose_name = _("figures of an order")
        verbose_name_plural = _("figures of the orders")
        constraints = [models.UniqueConstraint(fields=["campaign", "name"], name="order_figures_name")]

    def __str__(self) -> str:
        return self.get_name_display()


class Origin(models.Model):
    """The battle of another campaign that this board was set up to decide."""

    board = models.OneToOneField(Campaign, models.CASCADE, related_name="origin")
    parent = models.ForeignKey(Campaign, models.CASCADE, related_name="boards")
    # Names that battle among all of the parent's, past and to come.
    battle = models.CharField(max_length=300)
    # The parent's page that takes the result. It opens only to a browser that holds that seat.
    way_back = models.CharField(max_length=300)
    # The parent's troops that the board stands for, by side and kind. Empty on a board of the first release.
    troops = models.JSONField(default=dict)
    # The board's journal entry that drew these troops up.
    since = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["parent", "battle"], name="one_board_a_battle")]

    def __str__(self) -> str:
        return self.battle

    def seat_of(self, faction: str) -> Seat | None:
        """The faction's seat in the parent campaign. Its page opens only to a browser that holds it."""
        return self.parent.seat_set.filter(role=PLAYER, faction__key=faction, revoked=False).first()


class Practice(models.Model):
    """A learner's own game against the computer."""

    board = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    # From the learner's cookie, since several people may hold the same seat.
    learner = models.CharField(max_length=32)
    # The seat whose menu started it. None for a visitor of the demo.
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return str(self.board)
