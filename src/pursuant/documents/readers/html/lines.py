"""Decides which line breaks end a block, and which only wrap a sentence or lay out an address."""

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from pursuant.documents.extraction import TICKED, UNTICKED, BlockKind
from pursuant.documents.numbering import find_marker, inline_items
from pursuant.language.words import FUNCTION_WORDS

_FINISHED = re.compile(r"(?:[.!?:;][\"”’')\]]*|[,;] (?:and|or))$")
_WANTS_A_NUMBER = re.compile(
    r"\b(?:(?:section|clause|paragraph|article|point|annex|schedule)s?|(?:art|sec|no|para)\.)$", re.IGNORECASE
)
_BOX = re.compile(rf"[{TICKED}{UNTICKED}☑□]|\[ ?[ xX] ?\]")
_FIELD = re.compile(r"[A-Z][\w -]{1,30}:(?: |$)")
_LONG_NUMBER = re.compile(r"\(\d{1,3}\)|\d{1,3}[.)]")
_ADDRESS_LINE, _WRAPPED_LINE = 50, 60


@dataclass(slots=True)
class HtmlBlock:
    """A block whose place in the text is not known yet."""

    text: str
    kind: BlockKind = "paragraph"
    level: int = 0
    locator: str = ""
    header: str = ""
    is_bold: bool = False


@dataclass(frozen=True, slots=True)
class HtmlLine:
    text: str
    locator: str
    is_bold: bool
    after: Literal["gap", "break", "wrap"]
    """What came before it: a new block, a line break that shows, or the end of a line of Markdown."""


def group_lines(lines: list[HtmlLine]) -> list[list[HtmlLine]]:
    groups: list[list[HtmlLine]] = []
    wrapped = _wrapped_items(lines) if len(lines) > 1 else set()
    for index, line in enumerate(lines):
        if groups and line.after != "gap" and (index in wrapped or _continues(groups[-1][-1], line)):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def is_finished(text: str) -> bool:
    return bool(_FINISHED.search(text[-10:]))


def starts_with_marker(text: str) -> bool:
    """Check whether it opens with a typed number, bullet or box. "10 Downing Street" does not."""
    marker = find_marker(text)
    return bool(_BOX.match(text)) or (marker is not None and not text[: marker.length].strip().isdigit())


def is_only_marker(text: str) -> bool:
    if len(text) > 12:
        return False
    marker = find_marker(f"{text} ")
    is_number = marker is not None and marker.shape != "named" and marker.length >= len(text)
    return is_number or bool(_BOX.fullmatch(text) or _LONG_NUMBER.fullmatch(text))


def has_box(text: str) -> bool:
    return bool(_BOX.search(text))


def _continues(line: HtmlLine, following: HtmlLine) -> bool:
    if starts_with_marker(following.text):
        return _only_looks_numbered(line, following)
    if following.text[0].islower() and not is_finished(line.text):
        return not _BOX.match(line.text) or following.after == "wrap"
    if line.is_bold != following.is_bold and _is_title(line if line.is_bold else following, line):
        return False
    if _breaks_off(line):
        return True
    if following.after == "wrap":
        return not (_FIELD.match(following.text) and (_FIELD.match(line.text) or len(line.text) < _ADDRESS_LINE))
    if is_finished(line.text) or starts_with_marker(line.text):
        return False
    is_address = max(len(line.text), len(following.text)) <= _ADDRESS_LINE and not is_finished(following.text)
    return is_address or (len(line.text) >= _WRAPPED_LINE and not _FIELD.match(following.text))


def _is_title(bold: HtmlLine, first: HtmlLine) -> bool:
    return len(bold.text) < _WRAPPED_LINE and (
        not bold.text.endswith(".") if bold is first else is_finished(first.text)
    )


def _breaks_off(line: HtmlLine) -> bool:
    return line.text.endswith(",") or line.text.rsplit(" ", 1)[-1] in FUNCTION_WORDS


def _only_looks_numbered(line: HtmlLine, following: HtmlLine) -> bool:
    """Check whether a line starts with a number only because of a wrap, as in "thirty / (30) days"."""
    marker = find_marker(following.text)
    if marker is None or not marker.label:
        return False
    if _WANTS_A_NUMBER.search(line.text[-12:]) and not line.text.isupper():
        return not following.text[marker.length :][:1].isupper() or len(line.text) >= _ADDRESS_LINE
    if is_finished(line.text) or not marker.label[0].isdigit():
        return False
    if (before := find_marker(line.text)) and before.shape == marker.shape:
        return False
    return _breaks_off(line) or (following.text[marker.length :][:1].islower() and marker.label != "1")


def _wrapped_items(lines: list[HtmlLine]) -> set[int]:
    """Return the lines that start with an item of a list inside a sentence, only because the wrap fell there."""
    starts = accumulate((len(line.text) + 1 for line in lines), initial=0)
    line_at = {start: index for index, start in enumerate(starts)}
    wrapped: set[int] = set()
    for sentence in re.finditer(r".+?(?:[a-z]{2}\.(?= )|$)", " ".join(line.text for line in lines)):
        offsets = [sentence.start() + offset for offset, _ in inline_items(sentence[0])]
        if not all(offset in line_at for offset in offsets):
            wrapped.update(line_at[offset] for offset in offsets if offset in line_at)
    return {index for index in wrapped if lines[index].after == "wrap"}
