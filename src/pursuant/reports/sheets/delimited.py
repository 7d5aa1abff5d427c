"""The findings as CSV."""

import csv
from io import StringIO

from pursuant.findings import Report
from pursuant.reports import wording
from pursuant.reports.reading_order import entries
from pursuant.reports.sheets.table import WIDTHS, cells_of
from pursuant.spreadsheets import csv_text


def render(report: Report) -> bytes:
    """With a byte order mark, without which Excel misreads UTF-8."""
    file = StringIO()
    writer = csv.DictWriter(file, [*WIDTHS, "Rulebook", "Notes"])
    writer.writeheader()
    for result in report.results:
        notices = [*(("Warning", warning) for warning in report.warnings), *wording.notices(result)]
        shared = {
            "Rulebook": wording.rulebook_line(report.rulebook),
            "Notes": "\n".join(f"{label}: {text}" for label, text in notices),
        }
        for entry in entries(result, report.rulebook):
            cells = cells_of(entry, result) | shared
            writer.writerow({name: csv_text(str(value)) for name, value in cells.items()})
    return file.getvalue().encode("utf-8-sig")
