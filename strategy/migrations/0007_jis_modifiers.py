import django.db.models.deletion
from django.db import migrations, models

import akeras.table.models.fields
import strategy.models.jis


class Migration(migrations.Migration):
    dependencies = [
        ("strategy", "0006_rows_for_goods_and_units"),
        ("table", "0009_secrets"),
    ]

    operations = [
        migrations.AddField(
            model_name="participant",
            name="given_up",
            field=akeras.table.models.fields.KeyList(blank=True, default=list, editable=False),
        ),
        migrations.CreateModel(
            name="JisModifier",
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
                    "effect",
                    models.CharField(
                        choices=strategy.models.jis.effects, max_length=20, verbose_name="effect"
                    ),
                ),
                ("size", models.IntegerField(verbose_name="size")),
                ("when", models.JSONField(blank=True, null=True, verbose_name="conditions")),
                ("turns", models.PositiveIntegerField(blank=True, null=True, verbose_name="sessions left")),
                ("public", models.BooleanField(default=False, verbose_name="shown to all")),
                ("source", models.CharField(default="event", editable=False, max_length=60)),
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
            ],
            options={
                "verbose_name": "modifier",
                "verbose_name_plural": "modifiers",
                "constraints": [models.UniqueConstraint(fields=("campaign", "key"), name="jis_modifier_key")],
            },
        ),
    ]
