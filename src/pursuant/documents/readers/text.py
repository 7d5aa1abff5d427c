"""Plain text. The text is the file as it stands, but for its line numbers, so offsets count its own characters."""

import re
from dataclasses import dataclass
from itertools import pairwise

from pursuant.documents.drafts import starts_unticked
from pursuant.documents.extraction import CELL_SEPARATOR, Block, Extraction, Page, check_size
from pursuant.documents.line_numbers import blank_line_numbers
from pursuant.documents.numbering import find_marker
from pursuant.documents.wrapped_lines import is_cut, join_wrapped_lines
from pursuant.errors import UnreadableDocument
from pursuant.files import decode

_LINE = re.compile(r"([^\r\n\f]*)(?:\r\n|[\r\n\f]|$)")
_RULE = re.compile(r"[-=_*~+| ]{3,}")
_ENDS_A_SENTENCE = re.compile(r"[.!?:;][\"”’')\]]*$")
_ENDS_AN_ITEM = re.compile(r"[,;] (?:and|or)$")
_WIDEST_WRAP = 135


@dataclass(frozen=True, slots=True)
class _TextLine:
    number: int
    start: int
    text: str
    width: int
    after_gap: bool


def read(data: bytes) -> Extraction:
    text = decode_document(data)
    check_size(len(text))
    text = blank_line_numbers(text)
    lines = _lines(text)
    width = _wrap_width(lines)
    # With a blank line after every printed line, a gap says nothing of where a paragraph ends.
    cut = sum(below.after_gap and is_cut(line.text, below.text) for line, below in pairwise(lines))
    is_double_spaced = cut > max(2, len(lines) / 8)
    groups: list[list[_TextLine]] = []
    for line in lines:
        if groups and not (is_double_spaced and line.after_gap) and _continues(groups[-1][-1], line, width):
            groups[-1].append(line)
        else:
            groups.append([line])
    blocks = [
        Block(
            group[0].start,
            group[-1].start + len(group[-1].text),
            "row" if CELL_SEPARATOR in group[0].text else "paragraph",
            locator=f"line {group[0].number}",
        )
        for group in groups
    ]
    starts = [0, *(feed.end() for feed in re.finditer("\f", text))]
    pages = [Page(start, number) for number, start in enumerate(starts, 1)] if len(starts) > 1 else []
    extraction = Extraction(text, blocks, pages)
    if is_double_spaced:
        join_wrapped_lines(extraction)
    return extraction


def decode_document(data: bytes) -> str:
    text = decode(data)
    if text is None or "\0" in text:
        raise UnreadableDocument(
            "this is not text in UTF-8, UTF-16 or Windows-1252. Check its type, or save it as UTF-8"
        )
    return text


def _lines(text: str) -> list[_TextLine]:
    lines, after_gap = [], False
    for number, match in enumerate(_LINE.finditer(text), 1):
        content = match[1].strip()
        if not content or _RULE.fullmatch(content):
            after_gap = True
            continue
        indent = len(match[1]) - len(match[1].lstrip())
        lines.append(_TextLine(number, match.start() + indent, content, indent + len(content), after_gap))
        after_gap = False
    return lines


def _wrap_width(lines: list[_TextLine]) -> int | None:
    """Return the column at which the text is hard-wrapped, judged by the lines that break off in mid-sentence."""
    broken = sorted(
        line.width
        for line, following in pairwise(lines)
        if not following.after_gap and following.text[0].islower() and not _ENDS_A_SENTENCE.search(line.text)
    )
    overlong = sum(line.width > _WIDEST_WRAP for line in lines)
    if not broken or overlong > len(lines) / 20 or broken[len(broken) // 2] < 40:
        return None
    return broken[len(broken) * 3 // 4]


def _continues(line: _TextLine, following: _TextLine, width: int | None) -> bool:
    if CELL_SEPARATOR in line.text or starts_unticked(following.text):
        return False
    finished = bool(_ENDS_A_SENTENCE.search(line.text) or _ENDS_AN_ITEM.search(line.text))
    is_full = width is not None and line.width + 1 + len(following.text.split()[0]) > width * 0.9
    if marker := find_marker(following.text):
        # "thirty\n(30) days" and "under Section\n4.2 of" only look like the start of a clause.
        in_mid_sentence = is_full and not finished and line.text[-1].isalpha()
        return in_mid_sentence and not following.after_gap and marker.label[:1].isdigit()
    if following.text[0].islower() and not finished:
        return is_full or line.width > 60 or (not following.after_gap and line.width > 40)
    return is_full and not following.after_gap and not line.text.endswith(":")
