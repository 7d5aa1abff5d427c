"""Tells the numbers that count a page's lines from those that count its clauses or a table's rows."""

import re
from collections.abc import Sequence
from itertools import pairwise

_NUMBERED_LINE = re.compile(r"^([ \t\f]*\d{1,5})(?=[ \t]|\r?$)([^\r\n]*)", re.MULTILINE)
_ENDS = re.compile(r"(?:[.!?:;][\"”’')\]]*|[,;] (?:and|or))$")
_FEWEST_LINES, _WORDS_IN_A_FULL_LINE = 3, 6


def counting_step(numbers: Sequence[int]) -> int:
    """Return the step by which numbers count up, starting again on a new page if need be, or 0 if they do not."""
    for step in (1, 2, 3, 5, 10):
        steady = sum(after - before == step for before, after in pairwise(numbers))
        restarts = sum(after == step < before for before, after in pairwise(numbers))
        if steady > restarts and steady + restarts >= 0.9 * (len(numbers) - 1) and numbers[0] % step == 0:
            return step
    return 0


def keeps_step(numbered: Sequence[int], step: int) -> bool:
    """Check whether these lines are as far apart as their numbers say. Blank lines may be counted too."""
    kept = sum(step / 2 <= after - before <= step for before, after in pairwise(numbered))
    return len(numbered) > 1 and kept >= 0.9 * (len(numbered) - 1)


def runs_across(lines: Sequence[str]) -> bool:
    """Check whether sentences run on from one numbered line to the next, as those of separate clauses never do."""
    lines = [line for line in map(str.strip, lines) if line]
    wraps = sum(
        len(line.split()) >= _WORDS_IN_A_FULL_LINE
        and not _ENDS.search(line[-8:])
        and (following[0].islower() or following[0].isdigit())
        for line, following in pairwise(lines)
    )
    has_sentences = any(_ENDS.search(line[-8:]) or ". " in line for line in lines)
    return len(lines) >= _FEWEST_LINES and has_sentences and wraps >= max(1, 0.15 * len(lines))


def blank_line_numbers(text: str) -> str:
    """Turn the line numbers of plain text to spaces, which keeps all offsets."""
    numbered = _NUMBERED_LINE.findall(text)
    if len(numbered) < _FEWEST_LINES:
        return text
    step = counting_step([int(number) for number, _ in numbered])
    if not step:
        return text
    lines = [line for line in text.splitlines() if line.strip()]
    places = [index for index, line in enumerate(lines) if _NUMBERED_LINE.match(line)]
    if not keeps_step(places, step) or step * (len(places) + (step > 1)) < 0.8 * len(lines):
        return text
    blanked = _NUMBERED_LINE.sub(lambda line: re.sub(r"\d", " ", line[1]) + line[2], text)
    return blanked if runs_across(blanked.splitlines()) else text
