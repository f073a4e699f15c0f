"""A table of rows as a file that is safe to open in a spreadsheet."""

from collections.abc import Iterable, Sequence

from defusedcsv import csv
from django.http import HttpResponse
from django.utils.http import content_disposition_header


def csv_file(name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    response = HttpResponse(content_type="text/csv; charset=utf-8", headers=headers)
    response.write("\N{ZERO WIDTH NO-BREAK SPACE}")  # tells a spreadsheet that it is UTF-8
    writer = csv.writer(response)
    writer.writerow(column.replace("__", "_") for column in columns)
    writer.writerows(rows)
    return response
