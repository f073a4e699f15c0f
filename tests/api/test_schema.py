"""Schemathesis makes requests from the schema, and holds the answers to it."""

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from django.db import connection
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from games.api.v1 import api
from tests.visitors import member

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
OPERATIONS = [
    (method, path) for path, each in api.get_openapi_schema()["paths"].items() for method in each
]


@pytest.fixture
def schema(db, monkeypatch):
    # The test's transaction must outlive each request.
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)
    return schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_every_answer_is_as_the_schema_says(schema, bot, decks, method, path):
    person = member("Otto").win(decks)
    ids = {"hands": person.table_state.hand.slug, "players": person.player.pk}
    person.start("/new/", rules="gin", challenge=bot.owner.player.pk)
    ids |= {"tables": bot.start("rummy500")["id"], "challenges": person.table_state.table.slug}
    operation, statuses = schema[path][method], set()

    def check(case):
        answer = case.call(headers={"Authorization": f"Bearer {bot.token}", "Accept-Encoding": ""})
        case.validate_response(answer, checks=CHECKS)
        statuses.add(answer.status_code)

    @settings(
        max_examples=25,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE))
    def run(case):
        check(case)
        if "{id}" in path:  # again, for something that exists
            case.path_parameters = {"id": ids[path.split("/")[3]]}
            check(case)

    run()
    assert statuses - {401, 403, 404}
