"""Decides where one paragraph ends and the next begins."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from pursuant.documents.readers.pdf.model import Flow, PdfBlock, TextRun, same_size
from pursuant.documents.readers.pdf.wording import (
    FIELD_LABEL,
    INLINE_MARKER,
    LEADER,
    MARKER,
    SYMBOL,
    ends_item,
    ends_open,
    ends_sentence,
    starts_lower,
)

# In ems.
_SINGLE_SPACING = 1.3
_WIDEST_SPACING = 2.6
_EXTRA_SPACE = 0.17

Spacing = dict[float, float]
"""For each font size, the distance between the lines of a paragraph."""


def measure_spacing(flows: Iterable[Flow]) -> Spacing:
    pitches: dict[float, Counter[float]] = defaultdict(Counter)
    for flow in flows:
        for above, line in pairwise(flow.lines):
            if _is_wrapped(above, line) or (ends_open(above.text) and not _is_short(above, line, flow.right)):
                pitches[line.size][round(line.baseline - above.baseline, 1)] += 1
    return {size: min(counts.most_common(1)[0][0], _WIDEST_SPACING * size) for size, counts in pitches.items()}


def split_paragraphs(flow: Flow, spacing: Spacing) -> list[PdfBlock]:
    paragraphs: list[list[TextRun]] = []
    for line in flow.lines:
        if paragraphs and not _breaks(paragraphs[-1], line, flow.right, spacing):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return [PdfBlock([lines], right=flow.right) for lines in paragraphs]


def continues(paragraph: PdfBlock, following: PdfBlock) -> bool:
    """Check whether the first paragraph of a column or page is the rest of an earlier one."""
    lines, last, line = paragraph.lines, paragraph.lines[-1], following.lines[0]
    if not same_size(last, line) or LEADER.search(last.text[-20:]):
        return False
    full = not _is_short(last, line, _wrap_edge(lines, paragraph.right)) and len(last.words) > 3
    if MARKER.match(line.text):
        return full and not _starts_item(lines, line, moved=True)
    if starts_lower(line.text):
        return full or not (ends_sentence(last.text) or ends_item(last.text))
    if (last.bold != line.bold and (line.bold or not full)) or (_is_title_in_capitals(following, last)):
        return False
    if not ends_sentence(last.text):
        return (full and (len(lines) > 1 or len(last.words) > 6)) or (ends_open(last.text) and len(last.words) > 3)
    # A sentence ends on a full line. The clause goes on if the text is justified or the next has no number.
    justified = len(lines) > 1 and abs(last.right - lines[-2].right) < 0.5
    is_prose = len(following.lines) > 1 or ends_sentence(line.text)
    return full and is_prose and last.text[-1] != ":" and (justified or bool(MARKER.match(lines[0].text)))


def _breaks(lines: list[TextRun], line: TextRun, right: float, spacing: Spacing) -> bool:
    last = lines[-1]
    pitch = line.baseline - last.baseline
    if pitch > (_WIDEST_SPACING + _EXTRA_SPACE) * line.size or LEADER.search(last.text[-20:]):
        return True
    short = _is_short(last, line, _wrap_edge(lines, right))
    usual = last.baseline - lines[-2].baseline if len(lines) > 1 else 0
    spaced = (
        pitch > (usual if usual > 0 else spacing.get(line.size, _SINGLE_SPACING * line.size)) + _EXTRA_SPACE * line.size
    )
    if _is_wrapped(last, line) and same_size(last, line, 0.25):
        return (spaced and short) or (ends_item(last.text) and (spaced or (short and ";" in last.text[-8:])))
    if not same_size(last, line) or (spaced and (short or not ends_open(last.text) or MARKER.match(line.text))):
        return True
    if MARKER.match(line.text):
        return short or _starts_item(lines, line, moved=False)
    if ends_open(last.text) and not ends_item(last.text):
        return False
    if FIELD_LABEL.match(last.text) and FIELD_LABEL.match(line.text):
        return True
    if last.bold and line.bold and _centred(last, line) and not ends_sentence(last.text) and len(last.words) > 3:
        return False
    return short or _changes_weight(last, line) or (ends_sentence(last.text) and _changes_indent(lines, line))


def _is_title_in_capitals(paragraph: PdfBlock, before: TextRun) -> bool:
    last = paragraph.lines[-1].text
    return last.isupper() and not ends_sentence(last) and not before.text.isupper()


def _is_wrapped(above: TextRun, line: TextRun) -> bool:
    return starts_lower(line.text) and not ends_sentence(above.text)


def _wrap_edge(lines: list[TextRun], right: float) -> float:
    """Return where a paragraph wraps, which may be short of its column's edge."""
    return max(line.right for line in lines[-6:]) if len(lines) > 2 else right


def _is_short(line: TextRun, following: TextRun, right: float) -> bool:
    """Check whether the next line's first word would easily have fitted."""
    word = following.words[0]
    slack = max(line.size, 0.06 * (right - line.left))
    return not line.text.endswith("-") and line.right + (word.right - word.left) + slack < right


def _starts_item(lines: list[TextRun], line: TextRun, *, moved: bool) -> bool:
    """Check whether a line starts an item. After a full line, "(30) days" only looks like one."""
    last, (marker, *rest) = lines[-1], line.words
    if SYMBOL.match(line.text) or ends_sentence(last.text) or last.bold != line.bold:
        return True
    spaces = [after.left - before.right for before, after in pairwise(rest[:3])]
    if rest and rest[0].left - marker.right > 0.2 * line.size + max(spaces, default=0.3 * line.size):
        return True
    if not moved and len(lines) > 1 and line.left < last.left - 0.5 * line.size:
        return True
    if ends_item(last.text):
        return not (INLINE_MARKER.match(f" {line.text}") and any(INLINE_MARKER.search(o.text) for o in lines[-6:]))
    is_sibling = MARKER.match(lines[0].text) and lines[0].text[0].isdigit() == line.text[0].isdigit()
    cites = ends_open(last.text) or last.words[-1].text.lower().rstrip("s") in {"section", "clause", "article"}
    return bool(is_sibling and rest and rest[0].text[0].isupper()) and not cites


def _centred(first: TextRun, second: TextRun) -> bool:
    return abs(first.left + first.right - second.left - second.right) < first.size < abs(first.left - second.left)


def _changes_weight(last: TextRun, line: TextRun) -> bool:
    return line.bold and not last.words[-1].bold and ends_sentence(last.text)


def _changes_indent(lines: list[TextRun], line: TextRun) -> bool:
    """Check whether the indent changes. The second line may differ from the first, which can be indented."""
    return len(lines) > 1 and abs(line.left - lines[-1].left) > 0.8 * line.size
