"""Puts a page in reading order, by cutting it along the gutters between columns and around tables."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from pursuant.documents.readers.pdf.gutters import Bands, Gutter, best_gutter
from pursuant.documents.readers.pdf.model import (
    Flow,
    PdfSheet,
    PdfTable,
    TextRun,
    bands_of,
    common_size,
    lines_of,
    merge,
)
from pursuant.documents.readers.pdf.tables import build_table
from pursuant.documents.readers.pdf.wording import FIGURE, ends_sentence, starts_lower

_DEEPEST = 40
_SECTION_GAP = 3.5  # ems


def lay_out(sheet: PdfSheet) -> list[Flow | PdfTable]:
    if not sheet.runs:
        return []
    right = max(run.right for run in sheet.runs)
    if not any(starts_lower(run.text) for run in sheet.runs):
        # Nothing shows where lines wrap, so take the margins to be alike.
        right = max(right, 0.9 * (sheet.width - min(run.left for run in sheet.runs)))
    parts: list[Flow | PdfTable] = []
    for part in _cut(bands_of(sheet.runs), right, 0):
        if parts and isinstance(part, Flow) and isinstance(last := parts[-1], Flow) and _is_under(part, last):
            last.lines += part.lines
        else:
            parts.append(part)
    return parts


def _is_under(flow: Flow, above: Flow) -> bool:
    return flow.right == above.right and flow.lines[0].baseline > above.lines[-1].baseline


def _cut(bands: Bands, right: float, depth: int) -> Iterator[Flow | PdfTable]:
    if not bands:
        return
    gutter = best_gutter(bands)
    if gutter is None or depth > _DEEPEST:
        yield Flow([merge(band) for band in bands], right)
        return
    if title := _titled_section(bands):
        yield from _cut(bands[:title], right, depth + 1)
        yield from _cut(bands[title:], right, depth + 1)
        return
    yield from _cut(bands[: gutter.first], right, depth + 1)
    yield from _cut_zone(bands[gutter.first : gutter.end], gutter, right, depth + 1)
    yield from _cut(bands[gutter.end :], right, depth + 1)


def _titled_section(bands: Bands) -> int:
    """Return the band where a title stands under a wide gap, or 0. No gutter may cross it."""
    largest = 1.1 * common_size(run for band in bands for run in band)
    for index, (above, below) in enumerate(pairwise(bands), 1):
        size = min(above[0].size, below[0].size)
        is_title = ((len(below) == 1 and below[0].bold) or below[0].size > 1.1 * size) and not starts_lower(
            below[0].text
        )
        if is_title and below[0].baseline - above[0].baseline > _SECTION_GAP * size:
            # Columns that have a gap at one height by chance were each drawn across it. Titles are drawn at any time.
            drawn = sorted(
                (run.order, at < index) for at, band in enumerate(bands) for run in band if run.size <= largest
            )
            if _switches(is_above for _, is_above in drawn) <= 2:
                return index
    return 0


def _switches(sides: Iterable[bool]) -> int:
    return sum(before != after for before, after in pairwise(sides))


def _cut_zone(bands: Bands, gutter: Gutter, right: float, depth: int) -> Iterator[Flow | PdfTable]:
    runs = [run for band in bands for run in band]
    strips = _strips(runs)
    edges = [strips[index][0].left for index in range(1, len(strips)) if _divides_columns(strips, index)]
    if not edges:
        yield from build_table(runs, right) if gutter.support > 1 else [Flow(lines_of(runs), right)]
        return
    # Of two tables side by side, each was drawn whole before the other.
    drawn = sorted(runs, key=lambda run: run.order)
    edge = min(edges, key=lambda edge: _switches(run.left < edge for run in drawn))
    if section := _section_break(bands, edge):
        yield from _cut(bands[:section], right, depth)
        yield from _cut(bands[section:], right, depth)
        return
    for side in ([run for run in runs if run.left < edge], [run for run in runs if run.left >= edge]):
        yield from _cut(bands_of(side), max(run.right for run in side), depth)


def _strips(runs: list[TextRun]) -> list[list[TextRun]]:
    """Return the runs between each pair of gutters that go right through a zone."""
    strips: list[list[TextRun]] = []
    reach = float("-inf")
    for run in sorted(runs, key=lambda run: run.left):
        if run.left > reach + 1:
            strips.append([])
        strips[-1].append(run)
        reach = max(reach, run.right)
    return strips


def _divides_columns(strips: list[list[TextRun]], index: int) -> bool:
    """Check whether the text left of a gutter is read before that on its right, and not across as in a table."""
    before, after = strips[index - 1], strips[index]
    on_left, on_right = ([run for strip in side for run in strip] for side in (strips[:index], strips[index:]))
    rows = _drawn_rows(on_left, on_right)
    if _is_prose(before) and _is_prose(after):
        # A few programs draw columns a line at a time, straight across.
        return rows < 2 or rows > 0.7 * min(len(before), len(after))
    # A title that was drawn last hides the rows from that count, but not from this one.
    drawn = sorted([(run.order, False) for run in on_left] + [(run.order, True) for run in on_right])
    alternates = _switches(side for _, side in drawn) > max(5, len(after))
    return rows < 2 and not alternates and len(before) + len(after) > 2 and not _are_figures_of(before, after)


def _drawn_rows(on_left: list[TextRun], on_right: list[TextRun]) -> int:
    """Count how often both sides were drawn before moving down: once for columns, once a row for a table."""
    drawn = sorted(on_left + on_right, key=lambda run: run.order)
    highest_to_come = [*accumulate((run.baseline for run in reversed(drawn)), min)][::-1]
    right_side = set(on_right)
    rows, lowest, sides = 0, 0.0, set()
    for run, next_top in zip(drawn, [*highest_to_come[1:], float("inf")], strict=True):
        sides.add(run in right_side)
        lowest = max(lowest, run.baseline)
        if len(sides) == 2 and next_top > lowest + 1:
            rows, sides = rows + 1, set()
    return rows


def _are_figures_of(labels: list[TextRun], cells: list[TextRun]) -> bool:
    """Check whether the cells are figures beside these labels, in a table that was drawn a column at a time."""
    baselines = {round(label.baseline) for label in labels}
    figures = sum(bool(FIGURE.fullmatch(cell.text)) and round(cell.baseline) in baselines for cell in cells)
    return 2 * figures > max(len(labels), len(cells))


def _is_prose(strip: list[TextRun]) -> bool:
    lines = lines_of(strip)
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    full = [line.right - left > 0.7 * (right - left) and len(line.words) > 3 for line in lines]
    wrapped = sum(
        is_full and (starts_lower(below.text) or not ends_sentence(line.text))
        for is_full, (line, below) in zip(full, pairwise(lines), strict=False)
    )
    return wrapped >= max(2, 0.4 * len(lines)) and any(starts_lower(line.text) for line in lines)


def _section_break(bands: Bands, edge: float) -> int:
    """Return the band at which a new section starts under both columns, or 0."""
    on_right = [run.order for band in bands for run in band if run.left >= edge]
    last_on_right = max(index for index, band in enumerate(bands) if band[-1].left >= edge)
    for index, (above, below) in enumerate(pairwise(bands), 1):
        gap = (below[0].baseline - above[0].baseline) / min(above[0].size, below[0].size)
        drawn_later = index > last_on_right and above[0].order < min(on_right) <= max(on_right) < below[0].order
        if drawn_later or (gap > _SECTION_GAP and not any(starts_lower(run.text) for run in below)):
            return index
    return 0
