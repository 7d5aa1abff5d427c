"""Mends text that was copied out of a PDF with its paragraphs broken at the ends of printed lines."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import median

from pursuant.documents.drafts import starts_with_box
from pursuant.documents.extraction import Block, Extraction
from pursuant.documents.numbering import find_marker
from pursuant.language.words import FUNCTION_WORDS

_FINISHED = re.compile(r"(?:[.!?:;][\"”’')\]]*|[,;] (?:and|or))$")
_CITES = re.compile(r"\b(?:section|clause|paragraph|article|annex|schedule)s?$", re.IGNORECASE)
_SHORTEST_LINE, _LONGEST_LINE = 40, 150
_FEWEST_BREAKS, _LEAST_SHARE = 3, 0.12


def join_wrapped_lines(extraction: Extraction) -> None:
    """Join the blocks that break off in mid-sentence, if several do. The text stays as it is."""
    blocks = extraction.blocks
    lines = [extraction.text[block.start : block.end] for block in blocks]
    broken = [len(line) for line, following in pairwise(lines) if is_cut(line, following)]
    if len(broken) < _FEWEST_BREAKS:
        return
    # Where most lines were kept apart, a line that fills the width goes on, whatever the next one starts with.
    widths = [width for width in broken if width < _LONGEST_LINE]
    width = median(widths) if len(widths) >= max(_FEWEST_BREAKS, _LEAST_SHARE * len(blocks)) else 0
    joined = blocks[:1]
    for (_, line), (block, following) in pairwise(zip(blocks, lines, strict=True)):
        # The items of a list that lost its bullets start in lower case, and are not the rest of one another.
        opening = extraction.text[joined[-1].start : joined[-1].start + 20]
        is_bare_item = opening[:1].islower() and not find_marker(opening)
        goes_on = _continues(line, following, width) if width else is_cut(line, following)
        if goes_on and not is_bare_item and _may_join(joined[-1], block):
            joined[-1] = replace(joined[-1], end=block.end)
        else:
            joined.append(block)
    extraction.blocks = joined


def is_cut(line: str, following: str) -> bool:
    return following[:1].islower() and len(line) > _SHORTEST_LINE and _breaks_off(line) and not find_marker(following)


def _breaks_off(line: str) -> bool:
    return not _FINISHED.search(line[-10:])


def _may_join(before: Block, block: Block) -> bool:
    return before.kind in {"paragraph", "item"} and block.kind == "paragraph"


def _continues(line: str, following: str, width: float) -> bool:
    if starts_with_box(following):
        return False
    is_full = len(line) + len(following.split(maxsplit=1)[0]) > 0.85 * width
    if marker := find_marker(following):
        # "thirty / (30) days" and "under Section / 4.2 of" only look like the start of a clause.
        goes_on = following[marker.length :][:1].islower() and marker.label[:1].isdigit() and _breaks_off(line)
        return (
            is_full
            and bool(marker.label)
            and (goes_on or bool(_CITES.search(line[-12:])) or _is_inline(line, marker.label))
        )
    if not _breaks_off(line):
        return is_full and following[0].islower() and not line.endswith((":", ";"))
    return following[0].islower() or line.rsplit(" ", 1)[-1] in FUNCTION_WORDS or (is_full and not _is_title(line))


def _is_inline(line: str, label: str) -> bool:
    """Check whether a list inside a sentence goes on, as it does with "(iii)" after a line that ends in a comma."""
    return len(label) > 1 and set(label) <= set("ivx") and line.endswith((",", " and", " or"))


def _is_title(line: str) -> bool:
    return bool(re.match(r"(?:Part|Annex|Schedule|Appendix|Chapter) \w{1,4}\s*[-–:.]", line))
