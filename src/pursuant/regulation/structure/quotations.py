"""Finds the provisions that an amending article quotes, which are another act's and not this one's."""

import re
from dataclasses import replace

from pursuant.regulation.lines import ActLine
from pursuant.regulation.structure.headings import find_heading
from pursuant.regulation.structure.markers import find_marker

_CLOSERS = {"‘": "’", "“": "”", "«": "»", "„": "“”", '"': '"', "'": "'", "`": "'"}
_APOSTROPHE = re.compile(r"(?<=\w)[’'](?=\w)|(?<=s)[’'](?= \w)")
_AMENDS = re.compile(r"(?:replaced|inserted|added|substituted|amended|read)\b[^:.]*:$")
_INSTRUCTION = re.compile(
    r"\b(?:is|are|shall be) (?:(?:replaced by the following|inserted|added|amended as follows)[^:.]*:|deleted[.;])$"
)
_FURTHEST_HEADING = 400


def mark_quotations(lines: list[ActLine]) -> list[ActLine]:
    marked = list(lines)
    for index in range(1, len(lines)):
        if marked[index].role != "quoted" and lines[index - 1].text.endswith(":") and lines[index].text[0] in _CLOSERS:
            end = _end(marked, index)
            marked[index:end] = [replace(line, role="quoted") for line in lines[index:end]]
    return marked


def _end(lines: list[ActLine], start: int) -> int:
    """Return where the quotation that opens at `start` ends. A quoted term at the start of a definition is none."""
    opener, closers = lines[start].text[0], _CLOSERS[lines[start].text[0]]
    if not _AMENDS.search(lines[start - 1].text) and any(closer in _bare(lines[start])[1:-1] for closer in closers):
        return start
    own = next(filter(None, map(_article_number, reversed(lines[max(start - _FURTHEST_HEADING, 0) : start]))), 0)
    unclosed = 0
    for index in range(start, len(lines)):
        # The closing mark may have stood in a footnote, so the act's own next words end it too.
        if index > start and (end := _resumes(lines, index, max(lines[start].depth, 1), own)):
            return max(end, start + 1)
        text = _bare(lines[index])
        closed = sum(map(text.count, closers))
        unclosed = (unclosed + closed) % 2 if opener in closers else unclosed + text.count(opener) - closed
        if unclosed <= 0 and text.endswith(tuple(closers)):
            return index + 1
    return start + 1


def _resumes(lines: list[ActLine], index: int, depth: int, own_article: int) -> int | None:
    line = lines[index]
    if _INSTRUCTION.search(line.text[-120:]):
        marker = find_marker(lines[index - 1].text)
        return index - 1 if marker and not marker.rest else index
    is_next_article = own_article > 0 and _article_number(line) == own_article + 1
    return index if is_next_article or (line.role == "heading" and line.depth < depth) else None


def _bare(line: ActLine) -> str:
    return _APOSTROPHE.sub("", line.text).rstrip(" .;,")


def _article_number(line: ActLine) -> int:
    heading = find_heading(line.text) if line.role in {"text", "heading"} else None
    return int(heading.number) if heading and heading.word == "article" and heading.number.isdecimal() else 0
