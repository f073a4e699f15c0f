import django.contrib.auth.models
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.players.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        max_length=150,
                        unique=True,
                        validators=[games.players.models.validate_username],
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
                "abstract": False,
            },
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("name_key", models.TextField(editable=False, unique=True)),
                ("look_key", models.TextField(editable=False, unique=True)),
                ("former_key", models.TextField(blank=True, editable=False)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_seen", models.DateField(default=django.utils.timezone.localdate)),
                (
                    "private",
                    models.BooleanField(default=False, verbose_name="stay off the public boards"),
                ),
                ("banned_until", models.DateTimeField(blank=True, null=True)),
                (
                    "sort",
                    models.CharField(
                        choices=[("melds", "Melds"), ("suit", "Suit"), ("rank", "Rank")],
                        default="melds",
                        max_length=8,
                        verbose_name="sort my hand by",
                    ),
                ),
                (
                    "speed",
                    models.CharField(
                        choices=[
                            ("relaxed", "Relaxed"),
                            ("normal", "Normal"),
                            ("quick", "Quick"),
                            ("off", "No animation"),
                        ],
                        default="normal",
                        max_length=8,
                        verbose_name="animation speed",
                    ),
                ),
                (
                    "four_colours",
                    models.BooleanField(default=False, verbose_name="four-colour deck"),
                ),
                (
                    "two_rows",
                    models.BooleanField(
                        default=False, verbose_name="two rows of cards on a narrow screen"
                    ),
                ),
                (
                    "sound",
                    models.BooleanField(
                        default=True, verbose_name="a soft sound on my turn at live tables"
                    ),
                ),
                ("talk", models.BooleanField(default=True, verbose_name="show table talk")),
                ("last_table", models.JSONField(default=dict, editable=False)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="player",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("banned_until__isnull", False)),
                        fields=["banned_until"],
                        name="player_banned",
                    ),
                    models.Index(
                        condition=models.Q(("former_key__gt", "")),
                        fields=["former_key"],
                        name="player_former",
                    ),
                ],
            },
        ),
    ]
