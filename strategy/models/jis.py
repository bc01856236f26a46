"""The JIS's models. Their defaults must match the campaign file's, which omits default values."""

from typing import get_args

from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import Campaign, CampaignRow, Faction, FactionRow
from akeras.table.models.fields import KEY_LENGTH, NAME_LENGTH, KeyList, Options, labelled, odds_setting
from strategy.jis.rules.constants import Phase, Stance
from strategy.jis.rules.labels import LABELS
from strategy.jis.rules.modifiers import Effect
from strategy.jis.rules.orders import ORDERS

from .goods import GoodsRow
from .territories import Territory


def effects() -> Options:
    return labelled(get_args(Effect), LABELS)


def stances() -> Options:
    return labelled(get_args(Stance), LABELS)


def phases() -> Options:
    return labelled(get_args(Phase), LABELS)


def fogs() -> Options:
    return labelled(["open", "strict"], LABELS)


def goods_keepings() -> Options:
    return labelled(["ledger", "props"], LABELS)


def bonus_dice() -> Options:
    return labelled(["highest", "best"], LABELS)


def players_orders() -> Options:
    return [(order.kind, str(order.title)) for order in ORDERS if order.giver == "faction"]


class JisRules(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, verbose_name=_("campaign"))
    fog = models.CharField(_("fog"), max_length=10, choices=fogs, default="open")
    goods = models.CharField(_("goods"), max_length=10, choices=goods_keepings, default="ledger")
    bonus_die = models.CharField(
        _("die that gets a +1"), max_length=10, choices=bonus_dice, default="highest"
    )
    starting_patrols = models.PositiveIntegerField(_("patrols of a new camp"), default=0)
    approve_battle_orders = models.BooleanField(_("approve each choice inside a battle"), default=False)
    starting_stance = models.CharField(
        _("a new participant's camp gives up first"), max_length=20, choices=stances, default="patrols"
    )
    secured_is_safe = models.BooleanField(_("no encounter on a secured square"), default=False)
    show_ranking = models.BooleanField(_("show the ranking to all"), default=False)
    odds = odds_setting()
    standing_approval = KeyList(_("standing approval"), options=players_orders)

    class Meta:
        verbose_name = verbose_name_plural = _("house rules")

    def __str__(self) -> str:
        return str(self.campaign)


class Session(models.Model):
    """The file's `table`: the session and its order of play."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, verbose_name=_("campaign"))
    turn = models.PositiveIntegerField(_("session"), default=0)
    phase = models.CharField(_("phase"), max_length=12, choices=phases, default="closed")
    order = KeyList(_("order of play"))
    active = models.ForeignKey(Faction, models.SET_NULL, null=True, blank=True, verbose_name=_("now playing"))
    acted = models.BooleanField(_("has acted"), default=False)
    played = KeyList(_("have played"))
    delayed = KeyList(_("have delayed"))
    resuming = KeyList(_("play next"))
    absent = KeyList(_("absent, with no camp"))
    late = KeyList(_("came after the roll call, with no camp"))
    clocks = models.JSONField(null=True, editable=False)

    class Meta:
        db_table = "strategy_sitting"
        default_related_name = "sitting"  # it names the fields of the admin's form
        verbose_name = verbose_name_plural = _("session")

    def __str__(self) -> str:
        return str(self.campaign)


class Participant(FactionRow):
    group = models.CharField(_("in-world faction"), max_length=120, blank=True)
    notoriety = models.PositiveIntegerField(_("notoriety"), default=0)
    bonus = models.PositiveIntegerField(_("bonus"), default=0)
    influence = models.PositiveIntegerField(_("PI"), default=0)
    defence = models.PositiveIntegerField(_("faction's defence level"), default=0)
    title = models.BooleanField(_("may hold the title of renown"), default=True)
    levies = models.PositiveIntegerField(_("levies this session"), default=0)
    stance = models.CharField(_("gives up first"), max_length=20, choices=stances, default="patrols")
    traits = KeyList(_("traits"), section="traits")
    shown = models.BooleanField(_("NPC shown to all"), default=False)
    alliance_offers = KeyList(_("alliances offered"))
    given_up = KeyList(editable=False)

    class Meta:
        verbose_name = verbose_name_plural = _("standing")


class Fortification(FactionRow):
    territory = models.ForeignKey(Territory, models.CASCADE, verbose_name=_("territory"))
    level = models.PositiveIntegerField(_("level"), default=3)
    specialisations = KeyList(_("specialisations"), section="specialisations")

    class Meta:
        verbose_name = _("fortification")
        verbose_name_plural = _("fortifications")


class Treasury(GoodsRow):
    class Meta(GoodsRow.Meta):
        verbose_name = _("treasury")
        verbose_name_plural = _("treasuries")


class OnSquare(models.Model):
    """At most one for each faction and square."""

    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))
    territory = models.ForeignKey(Territory, models.CASCADE, verbose_name=_("territory"))

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["faction", "territory"], name="%(class)s_square")]

    def __str__(self) -> str:
        return f"{self.faction} · {self.territory}"


class Patrol(OnSquare):
    count = models.PositiveIntegerField(_("patrols"), default=1)

    class Meta(OnSquare.Meta):
        verbose_name = _("group of patrols")
        verbose_name_plural = _("patrols")


class Report(OnSquare):
    patrols = models.PositiveIntegerField(_("patrols"), default=0)
    fortifications = models.PositiveIntegerField(_("fortifications"), default=0)
    turn = models.PositiveIntegerField(_("session"), default=0)
    forces = models.JSONField(_("forces seen"), default=dict, blank=True)

    class Meta(OnSquare.Meta):
        verbose_name = _("report")
        verbose_name_plural = _("reports")


class Pledge(FactionRow):
    origin = models.ForeignKey(Territory, models.CASCADE, related_name="+", verbose_name=_("from"))
    target = models.ForeignKey(Territory, models.CASCADE, related_name="+", verbose_name=_("target"))
    patrols = models.PositiveIntegerField(_("patrols"), default=1)
    leader = models.ForeignKey(
        Faction, models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("leader")
    )

    class Meta:
        verbose_name = _("pledge")
        verbose_name_plural = _("pledges")


class JisModifier(CampaignRow):
    key = models.CharField(_("key"), max_length=KEY_LENGTH)
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    of = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, verbose_name=_("faction"))
    at = models.ForeignKey(Territory, models.CASCADE, null=True, blank=True, verbose_name=_("territory"))
    effect = models.CharField(_("effect"), max_length=20, choices=effects)
    size = models.IntegerField(_("size"))
    when = models.JSONField(_("conditions"), null=True, blank=True)
    turns = models.PositiveIntegerField(_("sessions left"), null=True, blank=True)
    public = models.BooleanField(_("shown to all"), default=False)
    source = models.CharField(max_length=KEY_LENGTH, default="event", editable=False)

    class Meta:
        verbose_name = _("modifier")
        verbose_name_plural = _("modifiers")
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="jis_modifier_key")]

    def __str__(self) -> str:
        return self.name or self.key


class BattleRow(CampaignRow):
    territory = models.OneToOneField(Territory, models.CASCADE, related_name="+", verbose_name=_("territory"))
    attacker = models.ForeignKey(Faction, models.CASCADE, related_name="+", verbose_name=_("attacker"))
    defender = models.ForeignKey(Faction, models.CASCADE, related_name="+", verbose_name=_("defender"))
    partners = KeyList(_("partners"))
    opponents = KeyList(_("defenders met"))
    front = models.CharField(_("in front"), max_length=KEY_LENGTH, blank=True)
    origin = models.CharField(_("from"), max_length=KEY_LENGTH, blank=True)
    public = models.BooleanField(_("on the public screen"), default=False)
    # The rest is the rules' own memory of the battle's course.
    stage = models.CharField(max_length=10, default="fighting", editable=False)
    rounds = models.PositiveIntegerField(_("rounds"), default=0, editable=False)
    blooded = models.BooleanField(default=False, editable=False)
    truce = KeyList(editable=False)
    spared = KeyList(editable=False)
    retreat_to = models.CharField(max_length=KEY_LENGTH, editable=False)
    owed = models.PositiveIntegerField(default=0, editable=False)
    lost = models.JSONField(default=dict, editable=False)
    razed = models.PositiveIntegerField(default=0, editable=False)
    uneven = models.BooleanField(default=False, editable=False)
    last = models.JSONField(null=True, editable=False)
    outcome = models.CharField(max_length=10, editable=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.territory}: {self.attacker} × {self.defender}"


class Battle(BattleRow):
    class Meta:
        verbose_name = _("battle")
        verbose_name_plural = _("battles")


class EndedBattle(BattleRow):
    """The file's `aftermath`."""
