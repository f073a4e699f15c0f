from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0003_search_and_browser_keys"),
    ]

    operations = [
        migrations.CreateModel(
            name="BarredName",
            fields=[
                ("key", models.TextField(primary_key=True, serialize=False)),
            ],
        ),
    ]
