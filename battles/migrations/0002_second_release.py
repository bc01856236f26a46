import django.db.models.deletion
from django.db import migrations, models

import akeras.table.models.fields
import battles.models
from akeras.table.quick_migration import QuickMigration


class Migration(QuickMigration):
    dependencies = [("battles", "0001_initial"), ("table", "0002_second_release")]

    operations = [
        migrations.RemoveField(
            model_name="origin",
            name="fielded",
        ),
        migrations.AddField(
            model_name="army",
            name="computer_level",
            field=models.CharField(
                choices=battles.models.computer_levels,
                default="normal",
                max_length=10,
                verbose_name="level of the computer",
            ),
        ),
        migrations.AddField(
            model_name="origin",
            name="since",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="origin",
            name="troops",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="turn",
            name="activation_left",
            field=models.BooleanField(default=False, verbose_name="its own activation is still to come"),
        ),
        migrations.CreateModel(
            name="Practice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("learner", models.CharField(max_length=32)),
                (
                    "board",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="table.campaign"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="table.seat",
                    ),
                ),
            ],
        ),
        migrations.AlterField(
            model_name="army",
            name="breaks_at",
            field=models.PositiveIntegerField(
                default=0, help_text="0: as the rules say.", verbose_name="breaks at"
            ),
        ),
        migrations.AlterField(
            model_name="battlefield",
            name="grid",
            field=models.TextField(
                help_text="One line a row, and one terrain's symbol a hex.", verbose_name="hexes"
            ),
        ),
        migrations.AlterField(
            model_name="unit",
            name="kind",
            field=akeras.table.models.fields.CatalogueKey(max_length=60, verbose_name="kind"),
        ),
        migrations.AlterField(
            model_name="unitfigures",
            name="close_range",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="range with all its dice"),
        ),
        migrations.AlterField(
            model_name="unitfigures",
            name="dice",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="dice"),
        ),
        migrations.AlterField(
            model_name="unitfigures",
            name="elements",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="elements"),
        ),
        migrations.AlterField(
            model_name="unitfigures",
            name="far_dice",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="dice beyond it"),
        ),
        migrations.AlterField(
            model_name="unitfigures",
            name="kind",
            field=akeras.table.models.fields.CatalogueKey(max_length=60, verbose_name="kind"),
        ),
        migrations.AlterField(
            model_name="unitfigures",
            name="march",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="move with no attack"),
        ),
        migrations.AlterField(
            model_name="unitfigures",
            name="move",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="move before an attack"),
        ),
        migrations.AlterField(
            model_name="unitfigures",
            name="range",
            field=models.PositiveIntegerField(blank=True, null=True, verbose_name="range"),
        ),
        migrations.CreateModel(
            name="Supply",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("good", akeras.table.models.fields.CatalogueKey(max_length=60, verbose_name="resource")),
                ("count", models.PositiveIntegerField(default=1, verbose_name="quantity")),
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
                "verbose_name": "supply",
                "verbose_name_plural": "supplies",
                "constraints": [models.UniqueConstraint(fields=("faction", "good"), name="supply_good")],
            },
        ),
        migrations.AddField(
            model_name="battlefield",
            name="odds",
            field=models.CharField(
                choices=akeras.table.models.fields.ways_of_telling_odds,
                default="exact",
                max_length=10,
                verbose_name="odds shown to players",
            ),
        ),
    ]
