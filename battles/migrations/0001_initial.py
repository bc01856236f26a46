import django.db.models.deletion
from django.db import migrations, models

import akeras.table.models.fields
import battles.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("table", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Army",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "edge",
                    models.CharField(choices=battles.models.edges, max_length=5, verbose_name="table edge"),
                ),
                ("command_level", models.PositiveIntegerField(default=3, verbose_name="command level")),
                ("command_points", models.PositiveIntegerField(default=3, verbose_name="command points")),
                ("losses", models.PositiveIntegerField(default=0, verbose_name="losses")),
                (
                    "breaks_at",
                    models.PositiveIntegerField(
                        default=0, help_text="0: a third of its units.", verbose_name="breaks at"
                    ),
                ),
                ("computer", models.BooleanField(default=False, verbose_name="played by the computer")),
                ("ready", models.BooleanField(default=False, verbose_name="has finished deploying")),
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
                "verbose_name": "army",
                "verbose_name_plural": "armies",
            },
        ),
        migrations.CreateModel(
            name="Battlefield",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "grid",
                    models.TextField(
                        help_text="One line a row: . open, W wood, V village, H hill, ~ water, = bridge.",
                        verbose_name="hexes",
                    ),
                ),
                ("nightfall", models.PositiveIntegerField(default=30, verbose_name="turns before nightfall")),
                (
                    "activation_size",
                    models.PositiveIntegerField(default=4, verbose_name="units in an activation"),
                ),
                (
                    "activation_spread",
                    models.PositiveIntegerField(default=3, verbose_name="hexes between activated units"),
                ),
                ("general_reach", models.PositiveIntegerField(default=3, verbose_name="reach of a general")),
                (
                    "lead_dice",
                    models.PositiveIntegerField(
                        default=2, verbose_name="dice added by a general in the lead"
                    ),
                ),
                (
                    "deployment_rows",
                    models.PositiveIntegerField(default=3, verbose_name="rows of deployment"),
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
                "verbose_name": "battlefield",
                "verbose_name_plural": "battlefields",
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
                        choices=battles.models.phases, default="command", max_length=12, verbose_name="phase"
                    ),
                ),
                (
                    "manoeuvre",
                    models.CharField(
                        blank=True,
                        choices=battles.models.manoeuvres,
                        max_length=20,
                        verbose_name="manoeuvre order given",
                    ),
                ),
                ("activations", models.PositiveIntegerField(default=0, verbose_name="activations made")),
                (
                    "ridden",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="generals who changed unit"
                    ),
                ),
                ("combat", models.JSONField(editable=False, null=True)),
                ("opening", models.JSONField(editable=False, null=True)),
                ("rolls", models.JSONField(default=list, editable=False)),
                ("trail", models.JSONField(default=list, editable=False)),
                (
                    "active",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="table.faction",
                        verbose_name="now playing",
                    ),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="table.faction",
                        verbose_name="plays first",
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="table.faction",
                        verbose_name="winner",
                    ),
                ),
            ],
            options={
                "verbose_name": "turn",
                "verbose_name_plural": "turns",
            },
        ),
        migrations.CreateModel(
            name="Unit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("hex", models.CharField(max_length=5, verbose_name="hex")),
                ("kind", models.CharField(max_length=20, verbose_name="kind")),
                ("elements", models.PositiveIntegerField(verbose_name="elements")),
                (
                    "status",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="this turn"),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
            ],
            options={
                "verbose_name": "unit",
                "verbose_name_plural": "units",
                "ordering": ["faction_id", "hex"],
            },
        ),
        migrations.CreateModel(
            name="General",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        help_text="“chief” is the general-in-chief.", max_length=60, verbose_name="name"
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="faction",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="battles.unit",
                        verbose_name="rides with",
                    ),
                ),
            ],
            options={
                "verbose_name": "general",
                "verbose_name_plural": "generals",
                "ordering": ["faction_id", "key"],
            },
        ),
        migrations.CreateModel(
            name="UnitFigures",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=20, verbose_name="kind")),
                ("elements", models.PositiveIntegerField(verbose_name="elements")),
                ("move", models.PositiveIntegerField(verbose_name="move before an attack")),
                ("march", models.PositiveIntegerField(verbose_name="move with no attack")),
                ("dice", models.PositiveIntegerField(verbose_name="dice")),
                ("range", models.PositiveIntegerField(verbose_name="range")),
                ("close_range", models.PositiveIntegerField(verbose_name="range with all its dice")),
                ("far_dice", models.PositiveIntegerField(verbose_name="dice beyond it")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
            ],
            options={
                "verbose_name": "figures of a unit",
                "verbose_name_plural": "figures of the units",
            },
        ),
        migrations.CreateModel(
            name="OrderFigures",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        choices=battles.models.priced_orders, max_length=20, verbose_name="order"
                    ),
                ),
                ("cost", models.PositiveIntegerField(verbose_name="cost")),
                (
                    "bonus",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="Hexes for a march, dice for grenadiers and carabiniers.",
                        verbose_name="bonus",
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
            ],
            options={
                "verbose_name": "figures of an order",
                "verbose_name_plural": "figures of the orders",
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "name"), name="order_figures_name")
                ],
            },
        ),
        migrations.CreateModel(
            name="Origin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("battle", models.CharField(max_length=300)),
                ("way_back", models.CharField(max_length=300)),
                ("fielded", models.JSONField()),
                (
                    "board",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="origin",
                        to="table.campaign",
                    ),
                ),
                (
                    "parent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="boards",
                        to="table.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("parent", "battle"), name="one_board_a_battle")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="unit",
            constraint=models.UniqueConstraint(fields=("faction", "hex"), name="one_unit_a_hex"),
        ),
        migrations.AddConstraint(
            model_name="unit",
            constraint=models.CheckConstraint(
                condition=models.Q(("elements__gt", 0)),
                name="unit_has_elements",
                violation_error_message="A unit has at least one element. To remove it, delete it.",
            ),
        ),
        migrations.AddConstraint(
            model_name="general",
            constraint=models.UniqueConstraint(fields=("faction", "key"), name="general_key"),
        ),
        migrations.AddConstraint(
            model_name="unitfigures",
            constraint=models.UniqueConstraint(fields=("campaign", "kind"), name="unit_figures_kind"),
        ),
    ]
