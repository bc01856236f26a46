import django.db.models.deletion
from django.db import migrations, models

import akeras.table.models.fields
from akeras.table.quick_migration import QuickMigration


class Migration(QuickMigration):
    dependencies = [("table", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="message",
            name="question",
            field=models.TextField(blank=True, verbose_name="request that it answers"),
        ),
        migrations.AddField(
            model_name="message",
            name="refused",
            field=models.BooleanField(default=False, verbose_name="refused"),
        ),
        migrations.AddField(
            model_name="mission",
            name="partners",
            field=akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="partners"),
        ),
        migrations.AlterField(
            model_name="message",
            name="text",
            field=models.TextField(blank=True, verbose_name="text"),
        ),
        migrations.AddField(
            model_name="seat",
            name="closed_by",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="table.entry",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="former_faction",
            field=models.CharField(blank=True, default="", editable=False, max_length=60),
        ),
        migrations.AddIndex(
            model_name="declaration",
            index=models.Index(fields=["campaign", "decided"], name="table_decla_campaig_548427_idx"),
        ),
        migrations.AddField(
            model_name="campaign",
            name="real_dice",
            field=models.BooleanField(default=False, editable=False, verbose_name="real dice"),
        ),
        migrations.AddField(
            model_name="declaration",
            name="pause",
            field=models.CharField(
                blank=True,
                choices=[
                    ("amended", "The ORGA amended an order that it counted on."),
                    ("rejected", "The ORGA rejected an order that it counted on."),
                    ("undone", "The ORGA undid something that it counted on."),
                    ("outdated", "Things have changed, and one of your drafts is no longer possible."),
                ],
                default="",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="declaration",
            name="step",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.CreateModel(
            name="RosterRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=60)),
                ("values", models.JSONField(default=list)),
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
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "key"), name="roster_record_key")
                ],
            },
        ),
        migrations.AddField(
            model_name="campaign",
            name="practice",
            field=models.BooleanField(default=False, editable=False, verbose_name="practice game"),
        ),
        migrations.AddField(
            model_name="faction",
            name="picture",
            field=models.CharField(blank=True, max_length=60, verbose_name="picture as emblem"),
        ),
        migrations.AddField(
            model_name="campaign",
            name="catalogue",
            field=models.CharField(default="1", editable=False, max_length=60, verbose_name="catalogue"),
        ),
        migrations.CreateModel(
            name="HouseRule",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("section", models.CharField(max_length=60, verbose_name="section")),
                ("key", models.CharField(max_length=60, verbose_name="key")),
                ("fields", models.JSONField(blank=True, default=dict, verbose_name="fields")),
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
                "verbose_name": "house rule",
                "verbose_name_plural": "house rules",
                "ordering": ["campaign_id", "section", "key"],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "section", "key"), name="house_rule_key")
                ],
            },
        ),
        migrations.AddField(
            model_name="event",
            name="withheld",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="faction",
            name="known",
            field=models.JSONField(default=dict, editable=False, verbose_name="secrets known"),
        ),
        migrations.AlterField(
            model_name="mission",
            name="reward",
            field=models.JSONField(
                blank=True, default=dict, help_text='{"key of a good": 2}', verbose_name="reward"
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="usual_prices",
            field=models.BooleanField(default=False, editable=False, verbose_name="usual prices"),
        ),
        migrations.AddField(
            model_name="campaign",
            name="ending",
            field=models.JSONField(editable=False, null=True, verbose_name="the end"),
        ),
        migrations.AddField(
            model_name="campaign",
            name="finale",
            field=models.JSONField(default=dict, editable=False, verbose_name="finale"),
        ),
        migrations.AddField(
            model_name="campaign",
            name="fired",
            field=models.JSONField(default=dict, editable=False, verbose_name="events fired"),
        ),
        migrations.AddField(
            model_name="faction",
            name="awards",
            field=models.JSONField(default=dict, editable=False, verbose_name="awards"),
        ),
        migrations.AddField(
            model_name="faction",
            name="points",
            field=models.IntegerField(default=0, editable=False, verbose_name="points"),
        ),
        migrations.AddField(
            model_name="faction",
            name="uses",
            field=models.JSONField(default=dict, editable=False, verbose_name="actions used"),
        ),
        migrations.AddField(
            model_name="mission",
            name="effects",
            field=models.JSONField(editable=False, null=True, verbose_name="effects"),
        ),
        migrations.AddField(
            model_name="declaration",
            name="action",
            field=models.CharField(blank=True, default="", max_length=32),
        ),
        migrations.AddField(
            model_name="declaration",
            name="decider",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="decisions",
                to="table.seat",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="desk",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="name",
            field=models.CharField(blank=True, default="", max_length=40, verbose_name="name"),
        ),
        migrations.AddIndex(
            model_name="declaration",
            index=models.Index(fields=["decider", "decided"], name="table_decla_decider_7636fc_idx"),
        ),
        migrations.AddIndex(
            model_name="declaration",
            index=models.Index(fields=["action"], name="table_decla_action_e2be04_idx"),
        ),
        migrations.AddField(
            model_name="campaign",
            name="cue",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="event",
            name="about",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="GazetteEdit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("text", models.TextField()),
                ("covers", models.JSONField(default=dict)),
                ("in_use", models.BooleanField(default=True)),
                ("version", models.CharField(max_length=32)),
                ("author", models.CharField(blank=True, max_length=200)),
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
                "constraints": [models.UniqueConstraint(fields=("campaign", "turn"), name="gazette_turn")],
            },
        ),
    ]
