"""Infers how numbered lines nest. "(i)" may be a letter or a numeral, and only the lines after it can tell.

So a few readings of a whole article are kept side by side. Each oddity, such as a skipped number or a list of one,
adds to a reading's cost, and the cheapest wins.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pursuant.regulation.lines import ActLine
from pursuant.regulation.structure.markers import ListLabel, Position

_READINGS_KEPT = 12
_DEEPEST = 9
_LATEST_START = 30
_ODD, _RESTART, _SKIP, _LATE_START, _NO_MARKER = 1.0, 2.5, 3.0, 3.5, 6.0
_ENDS_IN_A_CITATION = re.compile(r"(?i)\b(?:articles?|(?:sub)?(?:paragraph|section|division)s?|points?|§)$")
_CITATION_GOES_ON = re.compile(r"(?:of|and|or|through|above|below)\b|to \(|[(,]")
UNNAMED_SHAPES = {"bracketed", "decimal", "dotted", "half", "dash", "term"}


@dataclass(frozen=True, slots=True)
class NumberedLine:
    line: ActLine
    marker: ListLabel | None
    caption: str = ""


class Placement(NamedTuple):
    level: int
    """How many lists stand around its own."""
    opens_list: bool
    skips: bool


class _OpenList(NamedTuple):
    shape: str
    position: Position
    depth: int
    is_alone: bool


_Stack = tuple[_OpenList, ...]
_Step = tuple[float, _Stack, Placement | None]


def place(items: Sequence[NumberedLine], is_laid_out: bool) -> list[Placement | None]:
    """For each item its place, or None if it is unnumbered text."""
    readings: dict[_Stack, tuple[float, tuple[Placement | None, ...]]] = {(): (0.0, ())}
    for index, item in enumerate(items):
        following: dict[_Stack, tuple[float, tuple[Placement | None, ...]]] = {}
        for stack, (cost, placements) in readings.items():
            after_text = bool(placements) and placements[-1] is None and not _is_bare(items[max(index - 2, 0)])
            for added, new, placement in _steps(
                stack, item, items[index - 1] if index else None, after_text, is_laid_out
            ):
                if new not in following or cost + added < following[new][0]:
                    following[new] = (cost + added, (*placements, placement))
        readings = dict(sorted(following.items(), key=lambda reading: reading[1][0])[:_READINGS_KEPT])
    return list(min(readings.items(), key=lambda reading: reading[1][0] + _closing(reading[0]))[1][1])


def holds_text(shape: str, label: str, level: int) -> bool:
    """Return whether text after such a line is its next subparagraph. After a point, it belongs to the paragraph."""
    is_paragraph = label[:1].isdigit() and (shape == "dotted" or level == 0)
    return is_paragraph or shape in {"decimal", "term"} or shape not in UNNAMED_SHAPES


def _is_bare(item: NumberedLine) -> bool:
    return item.marker is not None and not item.marker.rest


def _steps(
    stack: _Stack, item: NumberedLine, previous: NumberedLine | None, after_text: bool, is_laid_out: bool
) -> Iterator[_Step]:
    line, marker = item.line, item.marker
    if marker is None:
        yield 0.0, tuple(level for level in stack if level.depth <= line.depth or line.role != "text"), None
        return
    before = previous.line.text if previous else ""
    if is_laid_out and previous and not previous.line.is_finished and not _is_bare(previous):
        is_citation = _ENDS_IN_A_CITATION.search(before[-20:]) or _CITATION_GOES_ON.match(marker.rest)
        yield -_ODD if is_citation else _RESTART, stack, None
    else:
        yield _NO_MARKER * (1 if marker.rest else 3), stack, None
    for position in marker.positions():
        for cost, new, placement in _continuations(stack, marker, position, line.depth):
            yield (
                cost + _ODD * (before.endswith((":", "—")) and placement is not None and not after_text),
                new,
                placement,
            )
        for cost, new, placement in _openings(stack, marker, position, line.depth, after_text):
            yield cost + _ODD * before.endswith((";", "; and", "; or")), new, placement


def _continuations(stack: _Stack, marker: ListLabel, position: Position, depth: int) -> Iterator[_Step]:
    for index, level in enumerate(stack):
        last = level.position
        if (level.shape, last.series) != (marker.shape, position.series):
            continue
        if marker.is_counted and (position.value, position.insertion) <= (last.value, last.insertion):
            continue
        gap = position.value - last.value - (0 if position.insertion else 1)
        skips = marker.is_counted and gap > 0
        cost = (_SKIP + min(gap, 20) / 10) * skips + 0.1 * bool(position.insertion) + _RESTART * (depth != level.depth)
        new = (*stack[:index], _OpenList(marker.shape, position, depth, False))
        # Where two open lists could go on, the inner one is likelier.
        yield cost + _closing(stack[index + 1 :]) - index / 100, new, Placement(index, False, skips)


def _openings(stack: _Stack, marker: ListLabel, position: Position, depth: int, after_text: bool) -> Iterator[_Step]:
    is_late = (position.value, position.insertion) > (1, "")
    if marker.shape == "bracketed" and position.value > _LATEST_START and marker.label[0].isdigit():
        return
    style = (marker.shape, position.series)
    styles = [(level.shape, level.position.series) for level in stack]
    options = {len(stack): _NO_MARKER if style in styles[-1:] else _ODD * (style in styles)}
    if style in styles:
        options[styles.index(style)] = _ODD / 2 if after_text else _RESTART + _ODD
    if after_text and (not stack or stack[-1].depth == 0):
        holders = [holds_text(level.shape, level.position.series, index) for index, level in enumerate(stack)]
        kept = max((index + 1 for index, holds in enumerate(holders) if holds), default=0)
        options.setdefault(kept, 0.0)
        options[kept] = min(options[kept], _ODD * (style in styles[:kept]) * 3) - 0.1
    if marker.shape not in UNNAMED_SHAPES:
        named = [level.shape for level in stack if level.shape not in UNNAMED_SHAPES]
        options = {named.index(marker.shape) if marker.shape in named else len(named): 0.0}
    for index, cost in options.items():
        if index < _DEEPEST and not (marker.shape == "term" and style in styles):
            is_beside = index > 0 and stack[index - 1].depth >= depth > 0
            cost += _LATE_START * is_late + _ODD * is_beside + _closing(stack[index:])
            yield (
                cost,
                (*stack[:index], _OpenList(marker.shape, position, depth, True)),
                Placement(index, True, is_late),
            )


def _closing(levels: _Stack) -> float:
    return _ODD * sum(level.is_alone for level in levels)
