"""A profile and a data download are each put together from what every app holds."""

import io
import json
import zipfile
from dataclasses import dataclass
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.forms import model_to_dict
from django.http import HttpRequest

from games.players import signals
from games.players.models import Player

Answers = list[tuple[Any, Any]]


@dataclass(frozen=True)
class Section:
    template: str
    data: dict[str, Any]


def sections(request: HttpRequest, player: Player) -> list[Section]:
    answers: Answers = signals.describing.send(Player, request=request, player=player)
    return [section for _, section in answers]


def as_json(data: object) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)


def archive(player: Player) -> bytes:
    about = model_to_dict(player, exclude=["id", "user"])
    about["email"] = player.user.email if player.user else ""
    files = {"player.json": as_json(about)}
    answers: Answers = signals.exporting.send(Player, player=player)
    for _, more in answers:
        files |= more
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, text in files.items():
            zipped.writestr(name, text)
    return buffer.getvalue()
