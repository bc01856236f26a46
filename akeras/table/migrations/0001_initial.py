import django.db.models.deletion
from django.db import migrations, models

import akeras.engine.order_context
import akeras.table.models.campaigns
import akeras.table.models.fields
import akeras.table.models.seats
import akeras.table.models.story


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "slug",
                    models.SlugField(editable=False, max_length=80, unique=True, verbose_name="short name"),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                (
                    "rules",
                    models.CharField(
                        choices=akeras.table.models.campaigns.games,
                        editable=False,
                        max_length=20,
                        verbose_name="game",
                    ),
                ),
                ("demo", models.BooleanField(default=False, editable=False, verbose_name="demo")),
                (
                    "rehearsal",
                    models.BooleanField(default=False, editable=False, verbose_name="rehearsal copy"),
                ),
                ("archived", models.BooleanField(default=False, editable=False, verbose_name="archived")),
                (
                    "shown_scene",
                    models.CharField(blank=True, max_length=60, verbose_name="scene being shown"),
                ),
                ("curtain", models.BooleanField(default=False, verbose_name="curtain down")),
                ("created", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("stamp", models.CharField(editable=False, max_length=32)),
                ("revision", models.PositiveBigIntegerField(default=0, editable=False)),
            ],
            options={
                "verbose_name": "campaign",
                "verbose_name_plural": "campaigns",
                "ordering": ["name", "slug"],
            },
        ),
        migrations.CreateModel(
            name="Backdrop",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("picture", models.CharField(max_length=60)),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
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
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Declaration",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=akeras.table.models.seats.new_public_id,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("idempotency_key", models.CharField(blank=True, max_length=200)),
                ("by", models.CharField(max_length=60, verbose_name="by")),
                ("kind", models.CharField(max_length=60, verbose_name="order")),
                ("arguments", models.JSONField(default=dict, verbose_name="arguments")),
                ("sentence", models.JSONField(default=dict)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Waiting"),
                            ("applied", "Carried out"),
                            ("rejected", "Rejected"),
                            ("withdrawn", "Withdrawn"),
                            ("lapsed", "Lapsed"),
                            ("undone", "Undone"),
                        ],
                        default="pending",
                        max_length=12,
                        verbose_name="status",
                    ),
                ),
                ("reason", models.TextField(blank=True, verbose_name="reason")),
                ("amended", models.BooleanField(default=False, verbose_name="amended")),
                ("due", models.BigIntegerField(null=True)),
                ("held", models.BooleanField(default=False)),
                ("kept_dice", models.JSONField(null=True)),
                ("created", models.DateTimeField(auto_now_add=True, verbose_name="declared")),
                ("decided", models.DateTimeField(null=True)),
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
                "verbose_name": "order",
                "verbose_name_plural": "orders",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="number")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("start", "Start"),
                            ("order", "Order"),
                            ("admin", "Edit in the admin"),
                            ("workshop", "Edit in the workshop"),
                            ("undo", "Undo"),
                        ],
                        max_length=10,
                        verbose_name="kind",
                    ),
                ),
                ("author", models.CharField(blank=True, max_length=200, verbose_name="author")),
                ("by", models.CharField(blank=True, max_length=60, verbose_name="by")),
                ("turn", models.PositiveIntegerField(default=0, verbose_name="turn")),
                ("summary", models.JSONField(default=dict)),
                ("arguments", models.JSONField(default=dict, verbose_name="arguments")),
                ("forced", models.BooleanField(default=False, verbose_name="forced")),
                ("dice", models.JSONField(default=list, verbose_name="dice")),
                (
                    "dice_source",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("server", "Rolled by the server"),
                            ("table", "Rolled on the table"),
                            ("kept", "Kept from before an undo"),
                        ],
                        max_length=10,
                        verbose_name="origin of the dice",
                    ),
                ),
                ("changes", models.JSONField(default=list, verbose_name="changes")),
                ("created", models.DateTimeField(auto_now_add=True, verbose_name="date")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "declaration",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="table.declaration",
                        verbose_name="order",
                    ),
                ),
                (
                    "undoes",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="undone_by",
                        to="table.entry",
                        verbose_name="takes back",
                    ),
                ),
            ],
            options={
                "verbose_name": "journal entry",
                "verbose_name_plural": "journal",
            },
        ),
        migrations.AddField(
            model_name="declaration",
            name="stopped_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="stopped",
                to="table.entry",
            ),
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.JSONField()),
                ("dice", models.JSONField(default=list)),
                ("public", models.BooleanField(default=False)),
                ("readers", models.TextField(blank=True)),
                ("undone", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                ("entry", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="table.entry")),
            ],
        ),
        migrations.CreateModel(
            name="Faction",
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
                        help_text="Names it in files. It never changes.", max_length=60, verbose_name="key"
                    ),
                ),
                ("name", models.CharField(max_length=120, verbose_name="name")),
                ("colour", models.CharField(default="#b3451e", max_length=7, verbose_name="colour")),
                (
                    "emblem",
                    models.CharField(
                        choices=akeras.table.models.campaigns.emblems, max_length=20, verbose_name="emblem"
                    ),
                ),
                ("npc", models.BooleanField(default=False, verbose_name="NPC")),
                ("allies", models.ManyToManyField(blank=True, to="table.faction", verbose_name="allies")),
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
                "verbose_name": "faction",
                "verbose_name_plural": "factions",
                "ordering": ["campaign_id", "key"],
            },
        ),
        migrations.CreateModel(
            name="FactionNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(verbose_name="text")),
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
                "verbose_name": "note on a faction",
                "verbose_name_plural": "notes on factions",
            },
        ),
        migrations.CreateModel(
            name="Mark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("place", models.CharField(max_length=60, verbose_name="place")),
                ("secured", models.BooleanField(default=False, verbose_name="secured")),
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
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="table.faction",
                        verbose_name="belongs to",
                    ),
                ),
            ],
            options={
                "verbose_name": "mark",
                "verbose_name_plural": "marks",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Message",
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
                        default=akeras.engine.order_context.random_key,
                        editable=False,
                        max_length=60,
                        verbose_name="key",
                    ),
                ),
                ("text", models.TextField(verbose_name="text")),
                ("turn", models.PositiveIntegerField(default=0, verbose_name="turn")),
                ("sent", models.TextField(default=akeras.engine.order_context.timestamp, editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "to",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.faction",
                        verbose_name="to (empty: everyone)",
                    ),
                ),
            ],
            options={
                "verbose_name": "news or private word",
                "verbose_name_plural": "news and private words",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Mission",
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
                        default=akeras.engine.order_context.random_key,
                        editable=False,
                        max_length=60,
                        verbose_name="key",
                    ),
                ),
                ("text", models.TextField(verbose_name="text")),
                (
                    "audience",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="audience (empty: everyone)"
                    ),
                ),
                ("at", models.CharField(blank=True, max_length=60, verbose_name="place")),
                (
                    "goal",
                    models.CharField(
                        choices=akeras.table.models.story.goals,
                        default="reach",
                        max_length=10,
                        verbose_name="goal",
                    ),
                ),
                (
                    "reward",
                    models.JSONField(
                        blank=True, default=dict, help_text='{"florin": 30, "iron": 2}', verbose_name="reward"
                    ),
                ),
                (
                    "claims",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="claimed by"),
                ),
                ("done", models.BooleanField(default=False, verbose_name="done")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="table.campaign",
                        verbose_name="campaign",
                    ),
                ),
                (
                    "done_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="table.faction",
                        verbose_name="done by",
                    ),
                ),
            ],
            options={
                "verbose_name": "mission",
                "verbose_name_plural": "missions",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Picture",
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
                        default=akeras.engine.order_context.random_key,
                        editable=False,
                        max_length=60,
                        verbose_name="key",
                    ),
                ),
                ("data", models.BinaryField()),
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
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlaceNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("place", models.CharField(max_length=60, verbose_name="place")),
                ("text", models.TextField(verbose_name="text")),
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
                "verbose_name": "note on a place",
                "verbose_name_plural": "notes on places",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Scene",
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
                        default=akeras.engine.order_context.random_key,
                        editable=False,
                        max_length=60,
                        verbose_name="key",
                    ),
                ),
                ("title", models.CharField(max_length=120, verbose_name="title")),
                ("text", models.TextField(blank=True, verbose_name="text")),
                (
                    "pictures",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="pictures"),
                ),
                (
                    "turn",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="first shown in turn"),
                ),
                (
                    "present",
                    akeras.table.models.fields.KeyList(blank=True, default=list, verbose_name="present"),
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
                "verbose_name": "scene",
                "verbose_name_plural": "scenes",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=akeras.table.models.seats.roles,
                        default="player",
                        max_length=20,
                        verbose_name="role",
                    ),
                ),
                (
                    "grants",
                    akeras.table.models.fields.KeyList(
                        blank=True, default=list, verbose_name="further orders granted"
                    ),
                ),
                ("revoked", models.BooleanField(default=False, verbose_name="revoked")),
                (
                    "token",
                    models.CharField(
                        default=akeras.table.models.seats.new_token,
                        editable=False,
                        max_length=64,
                        unique=True,
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=akeras.table.models.seats.new_code,
                        editable=False,
                        max_length=16,
                        unique=True,
                        verbose_name="code",
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=akeras.table.models.seats.new_public_id,
                        editable=False,
                        max_length=32,
                        unique=True,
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
                    "faction",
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
                "verbose_name": "seat",
                "verbose_name_plural": "seats",
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="declaration",
            name="seat",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, to="table.seat", verbose_name="seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("campaign", "number"), name="entry_number"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["campaign", "-id"], name="table_event_campaig_9d3a85_idx"),
        ),
        migrations.AddConstraint(
            model_name="faction",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="faction_key"),
        ),
        migrations.AddConstraint(
            model_name="mark",
            constraint=models.UniqueConstraint(fields=("campaign", "place"), name="mark_place"),
        ),
        migrations.AddConstraint(
            model_name="message",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="message_key"),
        ),
        migrations.AddConstraint(
            model_name="mission",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="mission_key"),
        ),
        migrations.AddConstraint(
            model_name="picture",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="picture_key"),
        ),
        migrations.AddConstraint(
            model_name="placenote",
            constraint=models.UniqueConstraint(fields=("campaign", "place"), name="placenote_place"),
        ),
        migrations.AddConstraint(
            model_name="scene",
            constraint=models.UniqueConstraint(fields=("campaign", "key"), name="scene_key"),
        ),
        migrations.AddIndex(
            model_name="declaration",
            index=models.Index(fields=["campaign", "status"], name="table_decla_campaig_1fde5d_idx"),
        ),
        migrations.AddIndex(
            model_name="declaration",
            index=models.Index(fields=["campaign", "by", "decided"], name="table_decla_campaig_f617df_idx"),
        ),
        migrations.AddConstraint(
            model_name="declaration",
            constraint=models.UniqueConstraint(
                condition=models.Q(("idempotency_key", ""), _negated=True),
                fields=("seat", "idempotency_key"),
                name="sent_once",
            ),
        ),
    ]
