from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Q


def give_friends_a_chat(apps: Apps, schema_editor: object) -> None:
    """A match for two that has begun may have been a stranger's challenge, so it gets none."""
    private = apps.get_model("play", "Table").objects.filter(
        live=True, closed=False, public=False, challenged=None
    )
    of_friends = Q(matches__size__gt=2) | Q(matches__started_at=None) | Q(clubs__isnull=False)
    private.filter(of_friends, matches__kind="friends", matches__current=True).update(has_chat=True)


class Migration(migrations.Migration):
    dependencies = [
        ("chat", "0001_initial"),
        ("clubs", "0002_names_and_meetings"),
        ("play", "0017_family_table"),
    ]

    operations = [migrations.RunPython(give_friends_a_chat, migrations.RunPython.noop)]
