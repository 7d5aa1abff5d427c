"""Joins words into runs, which end at the gaps between columns and cells."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low

from pursuant.documents.extraction import TICKED, UNTICKED
from pursuant.documents.readers.pdf.model import TextRun, Word, bands_of, merge
from pursuant.documents.readers.pdf.wording import FIGURE, MARKER, SYMBOL

_TYPED_BOXES = dict.fromkeys(["[]", "()"], UNTICKED) | dict.fromkeys(["[x]", "[X]", "(x)", "(X)"], TICKED)
_BRACKETED = re.compile(r"\(\w{1,4}\)")
# In ems.
_WIDEST_SPACE = 0.8
_WIDEST_JUSTIFIED_SPACE = 3
_WIDEST_NUMBER_GAP = 9


def find_runs(words: list[Word], page: int) -> list[TextRun]:
    lines = _drawn_lines(_with_typed_boxes(words))
    stops = _cell_edges(lines)
    parts = [(part, part[0] is line[0]) for line in lines for part in _split(line, stops)]
    runs = [TextRun(part, order, page) for order, (part, _) in enumerate(parts)]
    openers = {run for run, (_, opens_line) in zip(runs, parts, strict=True) if opens_line}
    return [run for band in bands_of(runs) for run in _rejoin(band, openers, stops)]


def _with_typed_boxes(words: list[Word]) -> list[Word]:
    """Make one word of "[   ]" and "( x )", so that the space inside is not taken for a gutter."""
    joined: list[Word] = []
    for word in words:
        joined.append(word)
        for count in (2, 3) if word.text in {"]", ")"} else ():
            first, *_ = parts = joined[-count:]
            if (box := _TYPED_BOXES.get("".join(part.text for part in parts))) and first.left < word.left:
                joined[-count:] = [first._replace(text=box, right=word.right)]
                break
    return joined


def _drawn_lines(words: list[Word]) -> list[list[Word]]:
    lines = [words[:1]] if words else []
    for before, word in pairwise(words):
        level = abs(word.baseline - before.baseline) < 0.5 * max(word.size, before.size)
        if level and word.left > before.left - 0.1:
            lines[-1].append(word)
        else:
            lines.append([word])
    return lines


def _cell_edges(lines: list[list[Word]]) -> set[int]:
    """Find where text starts after a gap on several lines, since a column's widest cell leaves almost no gap."""
    starts = Counter(
        round(word.left)
        for line in lines
        for before, word in pairwise(line)
        if word.left - before.right > _WIDEST_SPACE * word.size and not MARKER.fullmatch(before.text)
    )
    return {left for left, count in starts.items() if count > 1}


def _split(line: list[Word], stops: set[int]) -> list[list[Word]]:
    gaps = [word.left - before.right for before, word in pairwise(line)]
    size = min(line[0].size, line[-1].size)
    space = median_low(gaps) if gaps else 0
    widest = _WIDEST_SPACE * size
    if space < 0.7 * size:
        # Typists put two spaces after a full stop.
        widest = max(widest, 2.2 * space)
    elif space < _WIDEST_JUSTIFIED_SPACE * size and _is_justified(line, gaps, space):
        widest = 1.3 * space
    parts = [line[:1]]
    for word, gap in zip(line[1:], gaps, strict=True):
        if gap > widest or (round(word.left) in stops and (len(gaps) < 3 or abs(gap - space) > 0.04 * size)):
            parts.append([])
        parts[-1].append(word)
    return parts


def _is_justified(line: list[Word], gaps: list[float], space: float) -> bool:
    even = sum(abs(gap - space) < 0.1 * space for gap in gaps)
    return even >= max(2, 0.7 * len(gaps)) and 2 * sum(bool(FIGURE.fullmatch(word.text)) for word in line) < len(line)


def _rejoin(band: list[TextRun], openers: set[TextRun], stops: set[int]) -> list[TextRun]:
    """Give a number in the margin to its text, and join parts of a line that were drawn at different times."""
    joined = band[:1]
    for run in band[1:]:
        before = joined[-1]
        gap = (run.left - before.right) / run.size
        if gap < _WIDEST_NUMBER_GAP and _marks(before, run, opens_line=before in openers or len(joined) == 1):
            joined[-1] = TextRun(before.words + run.words, run.order, run.page)
        elif gap < 0.4 and round(run.left) not in stops and abs(run.order - before.order) > 1:
            joined[-1] = merge([before, run])
        else:
            joined.append(run)
    return joined


def _marks(marker: TextRun, run: TextRun, *, opens_line: bool) -> bool:
    if opens_line and _are_markers(marker) and not FIGURE.fullmatch(marker.text) and _BRACKETED.fullmatch(run.text):
        return True
    if FIGURE.fullmatch(run.text) or (SYMBOL.fullmatch(run.text) and SYMBOL.fullmatch(marker.text)):
        return False
    if marker.text.isdigit():
        return opens_line and len(marker.text) < 3 and run.text[0].isupper()
    if not _are_markers(marker):
        return False
    return opens_line or (not FIGURE.fullmatch(marker.text) and run.left - marker.right < 3 * run.size)


def _are_markers(run: TextRun) -> bool:
    """Check whether a run holds only markers. A clause that opens with a sub-clause has two: "(a) (1)"."""
    first, *rest = run.words
    return bool(MARKER.fullmatch(first.text)) and all(_BRACKETED.fullmatch(word.text) for word in rest)
