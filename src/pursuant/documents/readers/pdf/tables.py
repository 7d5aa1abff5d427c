"""Sorts aligned runs into rows and cells, and finds the header."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from pursuant.documents.readers.pdf.model import Cell, Flow, PdfTable, Row, TextRun, bands_of, lines_of, same_size
from pursuant.documents.readers.pdf.wording import FIGURE, ends_sentence, starts_lower

_LINE_PITCH = 1.45  # ems; the lines of one cell are no further apart
_YEAR = re.compile(r"(?:19|20)\d\d\D?")
_MOST_HEADER_ROWS = 4


def build_table(runs: list[TextRun], right: float) -> Iterator[Flow | PdfTable]:
    """Build tables from runs. Lines that stand alone in the first column, such as titles, stay ordinary text."""
    column_of = _assign_columns(runs)
    count = max(column_of.values()) + 1
    rows: list[Row] = []
    for members in _group_rows(runs, column_of):
        row = [lines_of(run for run in members if column_of[run] == column) for column in range(count)]
        if rows and _wraps(rows[-1], row):
            extend_row(rows[-1], row)
        else:
            rows.append(row)
    for is_text, group in groupby(rows, key=lambda row: not any(row[1:])):
        stretch = list(group)
        yield Flow([line for row in stretch for line in row[0]], right) if is_text else PdfTable(stretch)


def extend_row(row: Row, more: Row) -> None:
    for cell, rest in zip(row, more, strict=True):
        cell += rest


def header_rows(rows: list[Row]) -> int:
    """Count the header rows: those at the top in bold, or else a first row that is unlike the rest."""
    labels = 0
    while labels < min(len(rows), _MOST_HEADER_ROWS) and _is_bold(rows[labels]) and not _has_figures(rows[labels]):
        labels += 1
        if rows[labels - 1][0] and all(rows[labels - 1][1:]):
            break
    if labels:
        return labels if labels < len(rows) or len(rows) == 1 else 0
    if len(rows) < 3 or _has_figures(rows[0]) or not all(rows[0][1:]):
        return 0
    over_figures = all(_has_figures(row) for row in rows[1:3])
    in_capitals = _is_capitals(rows[0]) and not _is_capitals(rows[1])
    # In two columns, "Provider | Acme Ltd" is more likely a first entry.
    is_terse = _longest_cell(rows[0]) <= (3 if len(rows[0]) > 2 else 1)
    over_longer = is_terse and all(_longest_cell(row) > 4 for row in rows[1:3])
    return int(over_figures or in_capitals or over_longer)


def _is_capitals(row: Row) -> bool:
    return all(line.text.isupper() for cell in row for line in cell)


def _longest_cell(row: Row) -> int:
    return max(sum(len(line.words) for line in cell) for cell in row)


def _is_bold(row: Row) -> bool:
    return all(line.bold and not line.text.endswith(":") for cell in row for line in cell)


def _has_figures(row: Row) -> bool:
    return any(FIGURE.fullmatch(line.text) and not _YEAR.fullmatch(line.text) for cell in row[1:] for line in cell)


def _assign_columns(runs: list[TextRun]) -> dict[TextRun, int]:
    """Assign runs to columns, which the fullest lines set, so that a spanning cell does not merge them."""
    columns: list[list[float]] = []
    bands = sorted(bands_of(runs), key=len, reverse=True)
    for band in bands:
        for run in band:
            met = [column for column in columns if run.left < column[1] and run.right > column[0]]
            if len(met) == 1:
                met[0][:] = min(met[0][0], run.left), max(met[0][1], run.right)
            elif not met and (band is bands[0] or len(band) < max(len(bands[0]), 2)):
                columns.append([run.left, run.right])
    columns = _without_tab_stops(sorted(columns), runs)
    return {run: _nearest_column(run, columns) for run in runs}


def _without_tab_stops(columns: list[list[float]], runs: list[TextRun]) -> list[list[float]]:
    """Drop the gaps that many lines run through, which lie inside a cell."""
    kept = columns[:1]
    for left, right in columns[1:]:
        crossing = sum(run.left < min(kept[-1][1], left - 1) and run.right > left for run in runs)
        if 2 * crossing > sum(left <= run.left < right for run in runs):
            kept[-1][1] = max(kept[-1][1], right)
        else:
            kept.append([left, right])
    return kept


def _nearest_column(run: TextRun, columns: list[list[float]]) -> int:
    distances = [max(left - run.right, run.left - right, 0) for left, right in columns]
    return distances.index(min(distances))


def _group_rows(runs: list[TextRun], column_of: dict[TextRun, int]) -> list[list[TextRun]]:
    """Group cells into rows by the order in which they were drawn. Failing that, each line is a row."""
    drawn = sorted(runs, key=lambda run: run.order)
    rows = [drawn[:1]]
    for before, run in pairwise(drawn):
        if column_of[run] < column_of[before] or _leaves_title(rows[-1], run, column_of):
            rows.append([])
        rows[-1].append(run)
    rows.sort(key=lambda row: min(run.baseline for run in row))
    overlaps = sum(max(r.baseline for r in a) >= min(r.baseline for r in b) for a, b in pairwise(rows))
    by_column = max(map(len, rows)) > 0.7 * len(runs) and _is_grid(runs)
    return bands_of(runs) if by_column or 3 * overlaps > len(rows) else rows


def _is_grid(runs: list[TextRun]) -> bool:
    return 3 * sum(bool(FIGURE.fullmatch(run.text)) for run in runs) > len(runs)


def _leaves_title(row: list[TextRun], run: TextRun, column_of: dict[TextRun, int]) -> bool:
    """Check whether what has been drawn of a row is really a line of its own above it."""
    last = row[-1]
    if column_of[run] or column_of[last] or starts_lower(run.text):
        return False
    return run.baseline - last.baseline > _LINE_PITCH * run.size or run.bold != last.bold or not same_size(run, last)


def _wraps(row: Row, below: Row) -> bool:
    """Check whether a row holds only the next lines of the cells above."""
    pairs = [(cell, rest[0]) for cell, rest in zip(row, below, strict=True) if rest]
    if not all(cell and line.baseline - cell[-1].baseline <= _LINE_PITCH * line.size for cell, line in pairs):
        return False
    if any(FIGURE.fullmatch(line.text) for _, line in pairs):
        return False
    return not below[0] or all(runs_on(cell, line) for cell, line in pairs)


def runs_on(cell: Cell, line: TextRun) -> bool:
    return bool(cell) and starts_lower(line.text) and not ends_sentence(cell[-1].text)
