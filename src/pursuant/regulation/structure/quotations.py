"""Finds the provisions that an amending article quotes, which are another act's and not this one's."""

import re
from dataclasses import replace

from pursuant.regulation.lines import Line

_CLOSERS = {"‘": "’", "“": "”", "«": "»", "„": "“”", '"': '"', "'": "'", "`": "'"}
_APOSTROPHE = re.compile(r"(?<=\w)[’'](?=\w)|(?<=s)[’'](?= \w)")
_AMENDS = re.compile(r"(?:replaced|inserted|added|substituted|amended|read)\b[^:.]*:$")


def mark_quotations(lines: list[Line]) -> list[Line]:
    marked = list(lines)
    for index in range(1, len(lines)):
        if marked[index].role != "quoted" and lines[index - 1].text.endswith(":") and lines[index].text[0] in _CLOSERS:
            end = _end(lines, index)
            marked[index:end] = [replace(line, role="quoted") for line in lines[index:end]]
    return marked


def _end(lines: list[Line], start: int) -> int:
    """Where the quotation that opens at `start` ends. A quoted term at the start of a definition is none."""
    opener, closers = lines[start].text[0], _CLOSERS[lines[start].text[0]]
    amends = _AMENDS.search(lines[start - 1].text)
    unclosed = 0
    for index in range(start, len(lines)):
        text = _APOSTROPHE.sub("", lines[index].text).rstrip(" .;,")
        closed = sum(map(text.count, closers))
        if index == start and not amends and any(closer in text[1:-1] for closer in closers):
            return start
        unclosed = (unclosed + closed) % 2 if opener in closers else unclosed + text.count(opener) - closed
        if unclosed <= 0 and text.endswith(tuple(closers)):
            return index + 1
        # Markup that nests the quotation shows its end, even if the closing mark is missing.
        if index > start and lines[index].role == "heading" and lines[index].depth < max(lines[start].depth, 1):
            return index if lines[start].role != "heading" else start + 1
    return start + 1
