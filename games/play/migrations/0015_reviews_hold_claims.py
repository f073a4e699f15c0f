from typing import Any

from django.db import migrations


def convert(apps: Any, schema_editor: Any) -> None:
    reviews = apps.get_model("play", "Review").objects
    # A review that had failed was stored as done, with nothing in it. The job queue tries it again.
    reviews.filter(done=True, findings={}).update(done=False, progress=0)
    # Release 1.0.0 stored each reason as an English sentence.
    for review in reviews.filter(findings__decisions__0__has_key="reason").iterator(200):
        for decision in review.findings["decisions"]:
            decision["claim"] = {"code": "verbatim", "values": {"text": decision.pop("reason")}}
        review.save(update_fields=["findings"])


class Migration(migrations.Migration):
    dependencies = [("play", "0014_sides_and_hand_terms")]
    operations = [migrations.RunPython(convert)]
