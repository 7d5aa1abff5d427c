"""Finds the strips of white space between columns."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pursuant.documents.readers.pdf.model import TextRun
from pursuant.documents.readers.pdf.wording import starts_lower

Bands = list[list[TextRun]]


class Gutter(NamedTuple):
    """A strip of white space down `bands[first:end]`, with text on both sides in `support` of them."""

    support: int
    first: int
    end: int
    left: float
    right: float


def best_gutter(bands: Bands) -> Gutter | None:
    """Pick the longest gutter, unless it starts or ends in the middle of a sentence."""
    return max(_gutters(bands), key=lambda gutter: _merit(gutter, bands), default=None)


def _merit(gutter: Gutter, bands: Bands) -> tuple[bool, bool, int]:
    severs = any(_severs_sentence(bands, edge) for edge in (gutter.first, gutter.end))
    return gutter.support > 1, not severs, gutter.end - gutter.first


def _severs_sentence(bands: Bands, edge: int) -> bool:
    above = {run.order for band in bands[max(edge - 3, 0) : edge] for run in band}
    return any(run.order - 1 in above and starts_lower(run.text) for band in bands[edge : edge + 3] for run in band)


def _gutters(bands: Bands) -> Iterator[Gutter]:
    """Follow each gap down the page for as long as some of it stays clear, and then up."""
    found: list[Gutter] = []
    # Neighbouring columns need not share baselines, so a gap may show only between a line and the next.
    for index, band in enumerate(bands):
        near = [run for other in bands[index + 1 : index + 2] for run in other if _overlap_in_height(band[0], run)]
        found = [gutter for gutter in found if gutter.end > index]
        for before, after in pairwise(sorted(band + near, key=lambda run: run.left)):
            if after.left - before.right > 1 and not any(before.right <= g.left < g.right <= after.left for g in found):
                found.append(_follow(bands, index, before.right, after.left))
                if found[-1].support:
                    yield found[-1]


def _overlap_in_height(upper: TextRun, lower: TextRun) -> bool:
    return lower.baseline - upper.baseline < 1.1 * max(upper.size, lower.size)


def _follow(bands: Bands, start: int, left: float, right: float) -> Gutter:
    first = end = start
    while end < len(bands) and (clear := _narrow(bands[end], left, right)):
        (left, right), end = clear, end + 1
    while first > 0 and (clear := _narrow(bands[first - 1], left, right)):
        (left, right), first = clear, first - 1
    on_left = sum(band[0].left < left for band in bands[first:end])
    on_right = sum(band[-1].right > right for band in bands[first:end])
    return Gutter(min(on_left, on_right), first, end, left, right)


def _narrow(band: list[TextRun], left: float, right: float) -> tuple[float, float] | None:
    """Return the widest part of a gap that a band leaves clear."""
    for run in band:
        if run.left < right and run.right > left:
            left, right = (left, run.left) if run.left - left > right - run.right else (run.right, right)
    return (left, right) if right - left > 1 else None
