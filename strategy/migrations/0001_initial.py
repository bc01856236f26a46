import functools

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import akeras.table.models.fields
import strategy.models.harad.columns
import strategy.models.jis
import strategy.models.territories


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("table", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Coffers",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("crown", models.PositiveIntegerField(default=0, verbose_name="Crowns")),
                ("food", models.PositiveIntegerField(default=0, verbose_name="Food")),
                ("iron", models.PositiveIntegerField(default=0, verbose_name="Iron")),
                ("gold", models.PositiveIntegerField(default=0, verbose_name="Gold")),
                ("horse", models.PositiveIntegerField(default=0, verbose_name="Horses")),
                ("amber", models.PositiveIntegerField(default=0, verbose_name="Amber")),
                ("wine", models.PositiveIntegerField(default=0, verbose_name="Wine")),
                ("lion_fur", models.PositiveIntegerField(default=0, verbose_name="White lion fur")),
                ("spices", models.PositiveIntegerField(default=0, verbose_name="Spices")),
                ("ivory", models.PositiveIntegerField(default=0, verbose_name="Mûmak ivory")),
                ("precious_wood", models.PositiveIntegerField(default=0, verbose_name="Precious wood")),
                ("pearls", models.PositiveIntegerField(default=0, verbose_name="Nacre and pearls")),
                ("jade", models.PositiveIntegerField(default=0, verbose_name="Jade")),
                (
                    "faction",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
            ],
            options={
                "verbose_name": "nation's treasury",
                "verbose_name_plural": "nations' treasuries",
            },
        ),
        migrations.CreateModel(
            name="HaradRules",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "standing_approval",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="standing approval"
                    ),
                ),
                (
                    "fog",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options, *("open", "strict"), **{}
                        ),
                        default="open",
                        max_length=12,
                        verbose_name="Fog",
                    ),
                ),
                (
                    "marches",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options, *("together", "at_once"), **{}
                        ),
                        default="together",
                        max_length=12,
                        verbose_name="Marches",
                    ),
                ),
                (
                    "taxed",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options, *("exploited", "owned"), **{}
                        ),
                        default="exploited",
                        max_length=12,
                        verbose_name="Territories that pay tax",
                    ),
                ),
                (
                    "pikes",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options, *("matched", "all"), **{}
                        ),
                        default="matched",
                        max_length=12,
                        verbose_name="Heavy infantry against light cavalry",
                    ),
                ),
                (
                    "caught_may_decline",
                    models.BooleanField(
                        default=False, verbose_name="A side caught by surprise or ambush may decline"
                    ),
                ),
                ("garrison", models.PositiveIntegerField(default=3, verbose_name="Garrison")),
                (
                    "crowns_per_gold",
                    models.PositiveIntegerField(default=100, verbose_name="Crowns for 1 gold"),
                ),
                (
                    "food_per_boat",
                    models.PositiveIntegerField(default=2, verbose_name="Food from a fishing boat"),
                ),
                (
                    "lost_on",
                    models.PositiveIntegerField(
                        default=1, verbose_name="Highest face that loses a troop in a desert"
                    ),
                ),
                ("galley_power", models.PositiveIntegerField(default=3, verbose_name="Power of a galley")),
                ("galley_room", models.PositiveIntegerField(default=4, verbose_name="Units aboard a galley")),
                (
                    "spy_actions",
                    models.PositiveIntegerField(default=1, verbose_name="Actions of a spy network each turn"),
                ),
                (
                    "iron_per_loss",
                    models.PositiveIntegerField(default=1, verbose_name="Iron for each enemy unit lost"),
                ),
                (
                    "losses_per_prisoner",
                    models.PositiveIntegerField(default=2, verbose_name="Enemy units lost for each prisoner"),
                ),
                (
                    "opening_bonus",
                    models.PositiveIntegerField(
                        default=1, verbose_name="Automatic resolution: bonus for the opening"
                    ),
                ),
                (
                    "loser_loses",
                    models.PositiveIntegerField(
                        default=50, verbose_name="Automatic resolution: percentage that the loser loses"
                    ),
                ),
                (
                    "winner_loses",
                    models.PositiveIntegerField(
                        default=25, verbose_name="Automatic resolution: percentage that the winner loses"
                    ),
                ),
                (
                    "caravan_step_price",
                    models.PositiveIntegerField(
                        default=20, verbose_name="Usual price of a caravan, for each step"
                    ),
                ),
                ("toll_price", models.PositiveIntegerField(default=20, verbose_name="Usual toll")),
                (
                    "spy_price",
                    models.PositiveIntegerField(default=100, verbose_name="Usual price of a spy's action"),
                ),
                (
                    "research_price",
                    models.PositiveIntegerField(default=500, verbose_name="Usual price of a technology"),
                ),
                (
                    "harm_size",
                    models.PositiveIntegerField(
                        default=1, verbose_name="Usual size of a sabotage or a poisoning"
                    ),
                ),
                (
                    "harm_turns",
                    models.PositiveIntegerField(
                        default=2, verbose_name="Usual turns of a sabotage or a poisoning"
                    ),
                ),
                (
                    "planning_minutes",
                    models.PositiveIntegerField(default=60, verbose_name="Minutes of planning"),
                ),
                ("setup_minutes", models.PositiveIntegerField(default=30, verbose_name="Minutes of set-up")),
                (
                    "instances_minutes",
                    models.PositiveIntegerField(default=60, verbose_name="Minutes of instances"),
                ),
                (
                    "resolution_minutes",
                    models.PositiveIntegerField(default=60, verbose_name="Minutes of resolution"),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "Harad's house rules",
                "verbose_name_plural": "Harad's house rules",
            },
        ),
        migrations.CreateModel(
            name="JisRules",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "fog",
                    models.CharField(
                        choices=strategy.models.jis.fogs, default="open", max_length=10, verbose_name="fog"
                    ),
                ),
                (
                    "goods",
                    models.CharField(
                        choices=strategy.models.jis.goods_keepings,
                        default="ledger",
                        max_length=10,
                        verbose_name="goods",
                    ),
                ),
                (
                    "bonus_die",
                    models.CharField(
                        choices=strategy.models.jis.bonus_dice,
                        default="highest",
                        max_length=10,
                        verbose_name="die that gets a +1",
                    ),
                ),
                (
                    "starting_patrols",
                    models.PositiveIntegerField(default=0, verbose_name="patrols of a new camp"),
                ),
                (
                    "approve_battle_orders",
                    models.BooleanField(default=False, verbose_name="approve each choice inside a battle"),
                ),
                (
                    "standing_approval",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="standing approval"
                    ),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "house rules",
                "verbose_name_plural": "house rules",
            },
        ),
        migrations.CreateModel(
            name="Nation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seafaring", models.BooleanField(default=False, verbose_name="Seafaring")),
                (
                    "tax_rate",
                    models.PositiveIntegerField(
                        default=30,
                        validators=[
                            django.core.validators.MinValueValidator(20),
                            django.core.validators.MaxValueValidator(40),
                        ],
                        verbose_name="Tax rate",
                    ),
                ),
                ("wealth", models.PositiveIntegerField(default=0, verbose_name="Wealth")),
                (
                    "recruited",
                    models.PositiveIntegerField(default=0, verbose_name="combat units raised this turn"),
                ),
                (
                    "passage",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="right of passage granted to"
                    ),
                ),
                (
                    "enemies",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, editable=False, verbose_name="Enemies"
                    ),
                ),
                ("tax_was", models.PositiveIntegerField(editable=False, null=True)),
                ("technologies", models.JSONField(default=list, editable=False)),
                ("imported", models.JSONField(default=dict, editable=False)),
                ("proposals", models.JSONField(default=dict, editable=False)),
                ("shipments", models.JSONField(default=list, editable=False)),
                ("troops", models.JSONField(default=list, editable=False)),
                ("ferries", models.JSONField(default=list, editable=False)),
                ("galleys", models.JSONField(default=list, editable=False)),
                ("agents", models.JSONField(default=list, editable=False)),
                ("counter_orders", models.JSONField(default=list, editable=False)),
                ("ledger", models.JSONField(editable=False, null=True)),
                ("statement", models.JSONField(editable=False, null=True)),
                (
                    "faction",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
            ],
            options={
                "verbose_name": "nation",
                "verbose_name_plural": "nations",
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("notoriety", models.PositiveIntegerField(default=0, verbose_name="notoriety")),
                ("bonus", models.PositiveIntegerField(default=0, verbose_name="bonus")),
                ("influence", models.PositiveIntegerField(default=0, verbose_name="PI")),
                ("defence", models.PositiveIntegerField(default=0, verbose_name="faction's defence level")),
                ("title", models.BooleanField(default=True, verbose_name="may hold the title of renown")),
                ("levies", models.PositiveIntegerField(default=0, verbose_name="levies this session")),
                (
                    "stance",
                    models.CharField(
                        choices=strategy.models.jis.stances,
                        default="patrols",
                        max_length=20,
                        verbose_name="gives up first",
                    ),
                ),
                (
                    "traits",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="traits"),
                ),
                ("shown", models.BooleanField(default=False, verbose_name="NPC shown to all")),
                (
                    "faction",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
            ],
            options={
                "verbose_name": "standing",
                "verbose_name_plural": "standing",
            },
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField(default=0, verbose_name="session")),
                (
                    "phase",
                    models.CharField(
                        choices=strategy.models.jis.phases,
                        default="closed",
                        max_length=12,
                        verbose_name="phase",
                    ),
                ),
                (
                    "order",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="order of play"
                    ),
                ),
                ("acted", models.BooleanField(default=False, verbose_name="has acted")),
                (
                    "played",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="have played"),
                ),
                (
                    "delayed",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="have delayed"),
                ),
                (
                    "resuming",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="play next"),
                ),
                (
                    "active",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="table.faction",
                        verbose_name="now playing",
                    ),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "session",
                "verbose_name_plural": "session",
            },
        ),
        migrations.CreateModel(
            name="Territory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60, verbose_name="key")),
                ("name", models.CharField(blank=True, max_length=120, verbose_name="name")),
                (
                    "terrain",
                    models.CharField(max_length=20, verbose_name="terrain"),
                ),
                (
                    "kind",
                    models.CharField(
                        blank=True,
                        choices=strategy.models.territories.kinds,
                        max_length=20,
                        verbose_name="kind",
                    ),
                ),
                ("exploited", models.BooleanField(default=False, verbose_name="exploited")),
                ("garrison", models.PositiveIntegerField(blank=True, null=True, verbose_name="garrison")),
                ("stud", models.BooleanField(default=False, verbose_name="stud")),
                (
                    "draught",
                    models.CharField(
                        blank=True,
                        max_length=20,
                        verbose_name="draught horses add to",
                    ),
                ),
                ("burnt", models.BooleanField(default=False, verbose_name="burnt last turn")),
                ("shape", models.TextField(blank=True, verbose_name="shape")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="table.faction",
                        verbose_name="owner",
                    ),
                ),
            ],
            options={
                "verbose_name": "territory",
                "verbose_name_plural": "territories",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("patrols", models.PositiveIntegerField(default=0, verbose_name="patrols")),
                ("fortifications", models.PositiveIntegerField(default=0, verbose_name="fortifications")),
                ("turn", models.PositiveIntegerField(default=0, verbose_name="session")),
                ("forces", models.JSONField(blank=True, default=dict, verbose_name="forces seen")),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "report",
                "verbose_name_plural": "reports",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Pledge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("patrols", models.PositiveIntegerField(default=1, verbose_name="patrols")),
                (
                    "faction",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "leader",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                        verbose_name="leader",
                    ),
                ),
                (
                    "origin",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="strategy.territory",
                        verbose_name="from",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="strategy.territory",
                        verbose_name="target",
                    ),
                ),
            ],
            options={
                "verbose_name": "pledge",
                "verbose_name_plural": "pledges",
            },
        ),
        migrations.CreateModel(
            name="Patrol",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.PositiveIntegerField(default=1, verbose_name="patrols")),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "group of patrols",
                "verbose_name_plural": "patrols",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Modifier",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60, verbose_name="key")),
                (
                    "source",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options,
                            *("artefact", "potion", "luxury", "technology", "event", "sabotage", "poison"),
                            **{},
                        ),
                        default="event",
                        max_length=20,
                        verbose_name="Source",
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=120, verbose_name="name")),
                (
                    "effect",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options,
                            *("production", "power", "pace", "upkeep", "income", "recruits", "prisoners"),
                            **{},
                        ),
                        max_length=20,
                        verbose_name="Effect",
                    ),
                ),
                (
                    "good",
                    models.CharField(
                        blank=True,
                        max_length=20,
                        verbose_name="resource",
                    ),
                ),
                ("size", models.IntegerField(verbose_name="Size")),
                (
                    "turns",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="Turns (empty: lasting)"),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "of",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "at",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "modifier",
                "verbose_name_plural": "modifiers",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="March",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                ("path", akeras.table.models.fields.KeyList(blank=True, default=list)),
                ("units", models.JSONField(default=dict)),
                ("then", models.CharField(max_length=10)),
                ("rank", models.PositiveIntegerField(default=0)),
                (
                    "faction",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="table.faction"),
                ),
                (
                    "origin",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="strategy.territory"
                    ),
                ),
                (
                    "scorch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="strategy.territory",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Instance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "opening",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options, *("frontal", "surprise", "ambush"), **{}
                        ),
                        default="frontal",
                        max_length=10,
                        verbose_name="opening",
                    ),
                ),
                ("called", models.BooleanField(default=False, verbose_name="players called")),
                ("allies", models.JSONField(default=dict, editable=False)),
                ("power", models.JSONField(default=dict, editable=False)),
                ("breakdown", models.JSONField(default=dict, editable=False)),
                ("charged", models.JSONField(default=dict, editable=False)),
                ("muster", models.JSONField(editable=False, null=True)),
                ("proposal", models.JSONField(editable=False, null=True)),
                (
                    "attacker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                        verbose_name="attacker",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "defender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                        verbose_name="defender",
                    ),
                ),
                (
                    "bank",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="strategy.territory",
                    ),
                ),
                (
                    "territory",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "instance battle",
                "verbose_name_plural": "instance battles",
            },
        ),
        migrations.CreateModel(
            name="Gate",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "city",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="strategy.territory",
                        verbose_name="city",
                    ),
                ),
                (
                    "territory",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "city on this stretch of river",
                "verbose_name_plural": "city on this stretch of river",
            },
        ),
        migrations.CreateModel(
            name="Fortification",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("level", models.PositiveIntegerField(default=3, verbose_name="level")),
                (
                    "specialisations",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="specialisations"
                    ),
                ),
                (
                    "faction",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "fortification",
                "verbose_name_plural": "fortifications",
            },
        ),
        migrations.CreateModel(
            name="Fleet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fishing_boat", models.PositiveIntegerField(default=0, verbose_name="Fishing boat")),
                ("trade_ship", models.PositiveIntegerField(default=0, verbose_name="Trade ship")),
                ("galley", models.PositiveIntegerField(default=0, verbose_name="Galley")),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "fleet",
                "verbose_name_plural": "fleets",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="EndedBattle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "partners",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="partners"),
                ),
                (
                    "opponents",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="defenders met"
                    ),
                ),
                ("front", models.CharField(blank=True, max_length=60, verbose_name="in front")),
                ("origin", models.CharField(blank=True, max_length=60, verbose_name="from")),
                ("public", models.BooleanField(default=False, verbose_name="on the public screen")),
                ("stage", models.CharField(default="fighting", editable=False, max_length=10)),
                ("rounds", models.PositiveIntegerField(default=0, editable=False, verbose_name="rounds")),
                ("blooded", models.BooleanField(default=False, editable=False)),
                ("truce", akeras.table.models.fields.KeyList(blank=True, default=list, editable=False)),
                ("spared", akeras.table.models.fields.KeyList(blank=True, default=list, editable=False)),
                ("retreat_to", models.CharField(editable=False, max_length=60)),
                ("owed", models.PositiveIntegerField(default=0, editable=False)),
                ("lost", models.JSONField(default=dict, editable=False)),
                ("razed", models.PositiveIntegerField(default=0, editable=False)),
                ("uneven", models.BooleanField(default=False, editable=False)),
                ("last", models.JSONField(editable=False, null=True)),
                ("outcome", models.CharField(editable=False, max_length=10)),
                (
                    "attacker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                        verbose_name="attacker",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "defender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                        verbose_name="defender",
                    ),
                ),
                (
                    "territory",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Border",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options, *("land", "river", "bridge"), **{}
                        ),
                        default="land",
                        max_length=10,
                        verbose_name="kind",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "neighbour",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="strategy.territory",
                        verbose_name="neighbour",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "border",
                "verbose_name_plural": "borders",
            },
        ),
        migrations.CreateModel(
            name="Battle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "partners",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="partners"),
                ),
                (
                    "opponents",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="defenders met"
                    ),
                ),
                ("front", models.CharField(blank=True, max_length=60, verbose_name="in front")),
                ("origin", models.CharField(blank=True, max_length=60, verbose_name="from")),
                ("public", models.BooleanField(default=False, verbose_name="on the public screen")),
                ("stage", models.CharField(default="fighting", editable=False, max_length=10)),
                ("rounds", models.PositiveIntegerField(default=0, editable=False, verbose_name="rounds")),
                ("blooded", models.BooleanField(default=False, editable=False)),
                ("truce", akeras.table.models.fields.KeyList(blank=True, default=list, editable=False)),
                ("spared", akeras.table.models.fields.KeyList(blank=True, default=list, editable=False)),
                ("retreat_to", models.CharField(editable=False, max_length=60)),
                ("owed", models.PositiveIntegerField(default=0, editable=False)),
                ("lost", models.JSONField(default=dict, editable=False)),
                ("razed", models.PositiveIntegerField(default=0, editable=False)),
                ("uneven", models.BooleanField(default=False, editable=False)),
                ("last", models.JSONField(editable=False, null=True)),
                ("outcome", models.CharField(editable=False, max_length=10)),
                (
                    "attacker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                        verbose_name="attacker",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "defender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                        verbose_name="defender",
                    ),
                ),
                (
                    "territory",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "battle",
                "verbose_name_plural": "battles",
            },
        ),
        migrations.CreateModel(
            name="Treasury",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("florin", models.PositiveIntegerField(default=0, verbose_name="florins")),
                ("iron", models.PositiveIntegerField(default=0, verbose_name="iron")),
                ("leather", models.PositiveIntegerField(default=0, verbose_name="leather")),
                ("ration", models.PositiveIntegerField(default=0, verbose_name="rations")),
                ("wood", models.PositiveIntegerField(default=0, verbose_name="wood")),
                ("stone", models.PositiveIntegerField(default=0, verbose_name="stone")),
                ("rope", models.PositiveIntegerField(default=0, verbose_name="rope")),
                ("common_plant", models.PositiveIntegerField(default=0, verbose_name="common plants")),
                ("rare_plant", models.PositiveIntegerField(default=0, verbose_name="rare plants")),
                (
                    "faction",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
            ],
            options={
                "verbose_name": "treasury",
                "verbose_name_plural": "treasuries",
            },
        ),
        migrations.CreateModel(
            name="Troop",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("light_infantry", models.PositiveIntegerField(default=0, verbose_name="Light infantry")),
                ("heavy_infantry", models.PositiveIntegerField(default=0, verbose_name="Heavy infantry")),
                ("light_cavalry", models.PositiveIntegerField(default=0, verbose_name="Light cavalry")),
                ("heavy_cavalry", models.PositiveIntegerField(default=0, verbose_name="Heavy cavalry")),
                ("scout", models.PositiveIntegerField(default=0, verbose_name="Scouts")),
                ("spy_network", models.PositiveIntegerField(default=0, verbose_name="Spy network")),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "troop",
                "verbose_name_plural": "troops",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField(default=1, verbose_name="turn")),
                (
                    "phase",
                    models.CharField(
                        choices=functools.partial(
                            strategy.models.harad.columns.options,
                            *("planning", "setup", "instances", "resolution"),
                            **{},
                        ),
                        default="planning",
                        max_length=12,
                        verbose_name="step",
                    ),
                ),
                (
                    "finished",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="have finished"
                    ),
                ),
                ("deadline", models.CharField(editable=False, max_length=60)),
                ("seconds_left", models.PositiveIntegerField(editable=False, null=True)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "turn",
                "verbose_name_plural": "turn",
            },
        ),
        migrations.CreateModel(
            name="TurnMemory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("claims", models.JSONField(default=list)),
                ("assaults", models.JSONField(default=list)),
                ("outcomes", models.JSONField(default=list)),
                ("amendments", models.JSONField(default=list)),
                (
                    "campaign",
                    models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="table.campaign"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Yield",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "good",
                    models.CharField(max_length=20, verbose_name="resource"),
                ),
                ("count", models.PositiveIntegerField(default=1, verbose_name="each turn")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "territory",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="strategy.territory",
                        verbose_name="territory",
                    ),
                ),
            ],
            options={
                "verbose_name": "yield",
                "verbose_name_plural": "yields",
            },
        ),
        migrations.CreateModel(
            name="Caravan",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60, verbose_name="key")),
                ("route", models.CharField(max_length=20)),
                ("give", models.JSONField(default=dict)),
                ("get", models.JSONField(default=dict)),
                ("escort", models.JSONField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="table.faction"
                    ),
                ),
                (
                    "to",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="table.faction"
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("campaign", "key"), name="caravan_own_key")],
            },
        ),
        migrations.CreateModel(
            name="Gaol",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("count", models.PositiveIntegerField(default=1, verbose_name="Prisoners")),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "home",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                        verbose_name="taken from",
                    ),
                ),
            ],
            options={
                "verbose_name": "prisoners",
                "verbose_name_plural": "prisoners",
                "constraints": [models.UniqueConstraint(fields=("faction", "home"), name="gaol_home")],
            },
        ),
        migrations.CreateModel(
            name="Offer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60, verbose_name="key")),
                ("route", models.CharField(max_length=20)),
                ("give", models.JSONField(default=dict)),
                ("get", models.JSONField(default=dict)),
                ("escort", models.JSONField(null=True)),
                ("carried", models.BooleanField(default=False)),
                ("cost", models.PositiveIntegerField(default=0)),
                ("tolls", models.JSONField(default=dict)),
                ("rank", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "carrier",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.faction",
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="table.faction"
                    ),
                ),
                (
                    "to",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="table.faction"
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("campaign", "key"), name="offer_own_key")],
            },
        ),
        migrations.AddConstraint(
            model_name="territory",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="territory_key"),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("faction", "territory"), name="report_square"),
        ),
        migrations.AddConstraint(
            model_name="patrol",
            constraint=models.UniqueConstraint(fields=("faction", "territory"), name="patrol_square"),
        ),
        migrations.AddConstraint(
            model_name="modifier",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="modifier_own_key"),
        ),
        migrations.AddConstraint(
            model_name="march",
            constraint=models.UniqueConstraint(fields=("faction", "key"), name="march_key"),
        ),
        migrations.AddConstraint(
            model_name="fleet",
            constraint=models.UniqueConstraint(fields=("faction", "territory"), name="fleet_post"),
        ),
        migrations.AddConstraint(
            model_name="border",
            constraint=models.UniqueConstraint(fields=("territory", "neighbour"), name="border_ends"),
        ),
        migrations.AddConstraint(
            model_name="troop",
            constraint=models.UniqueConstraint(fields=("faction", "territory"), name="troop_post"),
        ),
        migrations.AddConstraint(
            model_name="yield",
            constraint=models.UniqueConstraint(fields=("territory", "good"), name="yield_good"),
        ),
    ]
