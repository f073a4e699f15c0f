"""Models in plain SQL, for the few queries that every move makes.

The ORM takes longer to write such a query than PostgreSQL takes to answer it.
"""

import json
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import JSONField, Model


@cache
def _fields(model: type[Model]) -> list[Any]:
    return list(model._meta.concrete_fields)


def columns(model: type[Model]) -> str:
    return ", ".join(f'{model._meta.db_table}."{field.column}"' for field in _fields(model))


def fetch(sql: str, *parameters: Any) -> list[Iterator[Any]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return [iter(row) for row in cursor.fetchall()]


def update(instance: Model, names: Collection[str]) -> None:
    fields = [field for field in _fields(type(instance)) if field.name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    values = [each.get_db_prep_save(getattr(instance, each.attname), connection) for each in fields]
    with connection.cursor() as cursor:
        table = instance._meta.db_table
        cursor.execute(f"UPDATE {table} SET {changes} WHERE id = %s", [*values, instance.pk])


def take(model: type[Model], row: Iterator[Any]) -> Any:
    """An instance from the row's next `columns`, or None where an outer join found none."""
    fields = _fields(model)
    values = [
        json.loads(value) if value and isinstance(field, JSONField) else value
        for field, value in zip(fields, row, strict=False)
    ]
    names = [field.attname for field in fields]
    return None if values[0] is None else model.from_db(connection.alias, names, values)
