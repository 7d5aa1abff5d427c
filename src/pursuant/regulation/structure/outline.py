"""Decides which lines are headings. Markup is believed. Elsewhere the numbers must run in order."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from pursuant.regulation.lines import ActLine
from pursuant.regulation.structure.headings import (
    Heading,
    find_bare_heading,
    find_coded_heading,
    find_heading,
    sort_key,
)
from pursuant.regulation.structure.markers import find_marker

Outline = dict[int, Heading]
"""By the index of the line."""

CLOSING = re.compile(r"This \w+ (?:shall be|is) binding in its entirety|Done at [A-Z]|Fait à [A-Z]|Geschehen zu [A-Z]")
_CALLS_ITSELF_A_LAW = re.compile(r"\b(?:[Tt]his (?:Act|Ordinance|[Pp]art|[Ss]ubpart)|[Tt]hese Regulations)\b")
_CALLS_ITSELF_A_CONTRACT = re.compile(r"(?i)\b(?:this (?:agreement|contract|addendum|policy)|these terms)\b")
_LOOK_BACK = 60
_LONGEST_CAPTION = 40


def find_outline(lines: list[ActLine]) -> Outline:
    found = {
        index: heading
        for index, line in enumerate(lines)
        if line.role in {"text", "heading"} and (heading := find_heading(line.text))
    }
    marked = {index: heading for index, heading in found.items() if lines[index].role == "heading"}
    if not any(heading.rank == "article" for heading in marked.values()):
        marked = {}
    articles = _select(marked, lambda heading: heading.rank == "article") or _articles_by_numbering(lines, found)
    if not articles:
        return {}
    annexes = _annexes(lines, found, articles)
    if annexes and articles[min(articles)].word == "article":
        # An annex may hold an agreement or a model contract, with articles and chapters of its own.
        articles = {index: heading for index, heading in articles.items() if index < min(annexes)}
    divisions = {index: heading for index, heading in found.items() if heading.rank == "division"}
    last = max(articles)
    kept = {index: divisions[index] for index in divisions.keys() & marked.keys() if index < last}
    outline = _divisions_before(lines, divisions, articles) | kept | articles | annexes
    return dict(sorted((outline | _coded(lines, last)).items()))


def is_caption(line: ActLine) -> bool:
    """Return whether the line after a heading is its title."""
    if line.role in {"caption", "heading"}:
        return True
    is_sentence = line.is_finished or re.search(r"\b(?:shall|must)\b", line.text) or find_marker(line.text)
    return line.role == "text" and not is_sentence and len(line.text.split()) <= _LONGEST_CAPTION


def longest_run(numbers: dict[int, str], weights: dict[int, float]) -> list[int]:
    """Return the lines whose numbers rise, with the most weight in all. Consecutive numbers count for more."""
    keys = {index: sort_key(number) for index, number in numbers.items() if sort_key(number)}
    best: dict[int, tuple[float, int]] = {}
    for index, key in keys.items():
        earlier = [(0.0, -1)]
        for other in list(best)[-_LOOK_BACK:]:
            if keys[other] < key:
                earlier.append((best[other][0] + (0.5 if key[0][0] - keys[other][0][0] <= 1 else -0.5), other))
        score, previous = max(earlier)
        best[index] = (score + weights[index], previous)
    run = [max(best, key=lambda index: best[index][0])] if best else [-1]
    while run[-1] >= 0:
        run.append(best[run[-1]][1])
    return run[-2::-1]


def _select(outline: Outline, is_wanted: Callable[[Heading], bool]) -> Outline:
    return {index: heading for index, heading in outline.items() if is_wanted(heading)}


def _articles_by_numbering(lines: list[ActLine], found: Outline) -> Outline:
    articles, sections = (_run(lines, found, word) for word in ("article", "§"))
    if articles and len(articles) >= len(sections):
        return articles
    spelled_out = _select(found, lambda heading: heading.word == "section")
    if not sections:
        spelled_out = _run(lines, found, "section")
    else:
        # American statutes write "SECTION 1" and then "SEC. 2".
        firsts = [index for index, heading in spelled_out.items() if index < min(sections) and heading.number == "1"]
        spelled_out = {index: found[index] for index in firsts[-1:] if sections[min(sections)].number == "2"}
    signed = {index: replace(heading, word="§") for index, heading in spelled_out.items()} | sections
    return signed or _sections_by_number_alone(lines)


def _sections_by_number_alone(lines: list[ActLine]) -> Outline:
    """Find headings that are bare numbers, if the text calls itself a law: contracts look the same."""
    text = " ".join(line.text for line in lines)
    if len(_CALLS_ITSELF_A_LAW.findall(text)) <= len(_CALLS_ITSELF_A_CONTRACT.findall(text)):
        return {}
    found = {
        index: heading
        for index, line in enumerate(lines)
        if line.role == "text" and (heading := find_bare_heading(line.text))
    }
    # Under "500.2" a "1." is a paragraph, and under "2" so is "2.1".
    outer = _select(found, lambda heading: len(sort_key(heading.number)) == 1)
    numbers = {heading.number for heading in outer.values()}
    coded = _select(found, lambda heading: re.split("[.-]", heading.number)[0] not in numbers)
    return _run(lines, coded, "§") or _run(lines, outer, "§")


def _run(lines: list[ActLine], found: Outline, word: str) -> Outline:
    candidates = _select(found, lambda heading: heading.word == word)
    last_with = {heading.number: index for index, heading in candidates.items()}
    weights: dict[int, float] = {}
    has_any_text = False
    for index, following in pairwise([*candidates, len(lines)]):
        heading, body = candidates[index], lines[index + 1 : following]
        if word == "article" and has_any_text and _follows_the_end(lines, index, max(weights), found):
            break
        has_text = any(_is_text(line.text) for line in body) or (not body and _is_text(heading.rest))
        has_text = has_text or bool(re.search(r"\b(?:shall|must)\b", heading.rest))
        if not has_text and last_with[heading.number] != index:
            continue  # An entry in the table of contents.
        if body and body[0].text[0].islower() and not find_marker(body[0].text):
            continue  # The sentence goes on.
        weights[index] = (1.0 if has_text else 0.6) - 0.55 * _is_in_a_sentence(lines, index)
        has_any_text = has_any_text or has_text
    numbers = {index: candidates[index].number for index in weights}
    return {index: candidates[index] for index in longest_run(numbers, weights)} if has_any_text else {}


def _is_in_a_sentence(lines: Sequence[ActLine], index: int) -> bool:
    return index > 0 and bool(re.search(r"\b(?:in|to|of|with|under|and|or|by|see)$|,$", lines[index - 1].text[-8:]))


def _is_text(text: str) -> bool:
    return len(text.split()) > 3 and ActLine(text).is_finished and not find_heading(text)


def _follows_the_end(lines: list[ActLine], index: int, previous: int, found: Outline) -> bool:
    """Return whether the act was signed, or its annexes began, since the last article."""
    return any(
        (lines[at].role == "text" and lines[at].text.startswith("Done at "))
        or (at in found and found[at].word == "annex" and lines[at].text.isupper() and _is_text(lines[at - 1].text))
        for at in range(previous + 1, index)
    ) and any(_is_text(line.text) for line in lines[previous + 1 : previous + 4])


def _annexes(lines: list[ActLine], found: Outline, articles: Outline) -> Outline:
    """Find the annexes, which follow an EU act's articles, or any subpart of the CFR."""
    first, last = min(articles), max(articles)
    is_code = articles[first].word == "§"
    signed = next((index for index in range(first, last) if lines[index].text.startswith("Done at ")), last)
    annexes: Outline = {}
    for index, heading in found.items():
        line = lines[index]
        is_marked = line.role == "heading"
        stands_out = (
            line.text.split()[0].isupper() or not heading.rest or re.match(r"\w+ \w+(?: to | ?[:—–-])", line.text)
        )
        if heading.rank != "annex" or not (is_marked or stands_out):
            continue
        if index < (first if is_code or is_marked else signed):
            continue
        seen = {(annex.word, annex.number) for annex in annexes.values()}
        is_inside_another = heading.word == "appendix" and not is_code and (bool(annexes) or not is_marked)
        if not is_inside_another and ((is_code and is_marked) or (heading.word, heading.number) not in seen):
            annexes[index] = heading
    return annexes


def _divisions_before(lines: Sequence[ActLine], divisions: Outline, articles: Outline) -> Outline:
    """Find the headings of divisions right before an article, with at most their titles between."""
    kept: Outline = {}
    for previous, start in pairwise([-1, *articles]):
        words: set[str] = set()
        captions = 0
        for index in range(start - 1, previous, -1):
            if index in divisions and not _is_in_a_sentence(lines, index):
                if previous < 0 and divisions[index].word in words:
                    break  # The table of contents.
                kept[index], captions = divisions[index], 0
                words.add(divisions[index].word)
            elif captions == 3 or find_heading(lines[index].text) or not is_caption(lines[index]):
                break
            else:
                captions += 1
    return kept


def _coded(lines: list[ActLine], last_article: int) -> Outline:
    """Find a standard's coded requirements where a duty follows, and not in its contents or guidance."""
    found = {
        index: heading
        for index in range(last_article, len(lines))
        if lines[index].role != "row" and (heading := find_coded_heading(lines[index].text))
    }
    chosen: dict[str, tuple[bool, int]] = {}
    for index, following in pairwise([*found, len(lines)]):
        has_duty = any("shall" in line.text for line in lines[index + 1 : min(following, index + 6)])
        code = found[index].number
        chosen[code] = min(chosen.get(code, (True, index)), (not has_duty, index))
    return {index: found[index] for _, index in chosen.values()}
