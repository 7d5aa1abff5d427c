"""The structure pass of Algorithm 1."""

import re
from dataclasses import replace
from itertools import pairwise

from pursuant.errors import UnreadableDocument
from pursuant.regulation.act import Act, ActNode, NodeType
from pursuant.regulation.lines import ActLine, ActText, without_italics
from pursuant.regulation.structure.body import fill
from pursuant.regulation.structure.gaps import describe_gaps
from pursuant.regulation.structure.headings import Heading, find_coded_heading, find_heading
from pursuant.regulation.structure.markers import find_marker
from pursuant.regulation.structure.naming import name_all
from pursuant.regulation.structure.outline import CLOSING, find_outline, is_caption
from pursuant.regulation.structure.preamble import find_recitals, find_title
from pursuant.regulation.structure.quotations import mark_quotations

_ERROR_PAGE = re.compile(
    r"(?i)\b(?:40[0-6]|429|50[0-4])\b|not found|access denied|forbidden|captcha|robot|javascript|does not exist"
    r"|unavailable|request access|just a moment"
)
_GLUED_TITLE = re.compile(r"[A-Z][a-z]+(?:[ ,-]+(?!shall)[A-Za-z][a-z]*){0,20}(?<=[a-z]{3})(?=[A-Z][a-z]+ )")
_RUN_IN_TITLE = re.compile(
    r"([A-Z](?:(?!\b(?:shall|must|may|means|is|are)\b)[^.]){2,110}[a-z]{2})\.(?: ?— ?| )(?=[A-Z(])"
)
_OF_THE_WHOLE_PART = re.compile(r"(?i)appendix (?:\w+ )?to part ")
_SHORT_PAGE = 400
_SENTENCE = re.compile(r"\b(?:shall|must|may|means|is|are|applies)\b.*[.:;]$|^\(?\w\)|^\d\. ")


def build_act(reading: ActText) -> Act:
    lines = mark_quotations(reading.lines)
    outline = find_outline(lines)
    if not outline:
        raise UnreadableDocument(_why_no_structure(lines))
    preamble = lines[: min(outline)]
    is_code = next(heading.word for heading in outline.values() if heading.rank == "article") == "§"
    roots = [] if is_code else find_recitals(preamble)
    divisions: list[ActNode] = []
    annex: ActNode | None = None
    after_gaps: list[ActNode] = []
    left_out = 0
    for start, end in pairwise([*outline, len(lines)]):
        heading = outline[start]
        title, body = _split_title(heading, lines[start + 1 : end])
        if heading.rank == "division":
            words = [division.word for division in divisions]
            del divisions[words.index(heading.word) if heading.word in words else _outranked(words, heading.word) :]
        if _OF_THE_WHOLE_PART.match(lines[start].text):
            del divisions[_outranked([division.word for division in divisions], "part") :]
        is_in_a_division = heading.rank != "annex" or (is_code and heading.word == "appendix")
        parent = divisions[-1] if divisions and is_in_a_division else None
        node = ActNode(
            _type(heading), heading.word, heading.number, title, annex if heading.word == "requirement" else parent
        )
        roots += [] if node.parent else [node]
        divisions += [node] if heading.rank == "division" else []
        annex = node if heading.rank == "annex" else annex
        own = _own_lines(node, body)
        left_out += sum(bool(re.search(r"\b(?:shall|must)\b", line.text)) for line in body[len(own) + 1 :])
        if heading.rank != "division":
            after_gaps += fill(node, own, reading.is_laid_out)
    act = Act(_title(preamble, roots), roots)
    name_all(act.nodes)
    act.warnings = [*reading.warnings, *describe_gaps(act, after_gaps)]
    if left_out:
        act.warnings.append(f"Lines with a duty that stand in no article or annex were left out: {left_out}.")
    return act


def _type(heading: Heading) -> NodeType:
    if heading.rank == "division":
        return "chapter" if heading.word == "chapter" else "section"
    return heading.rank


def _outranked(open_words: list[str], word: str) -> int:
    """Return how many of the open divisions can hold one of a kind that is not open yet."""
    inner = {"subsection": (), "section": ("subsection",), "subpart": ("section", "subsection")}
    closed = inner.get(word, ("subpart", "section", "subsection"))
    return next((index for index, open_word in enumerate(open_words) if open_word in closed), len(open_words))


def _split_title(heading: Heading, lines: list[ActLine]) -> tuple[str, list[ActLine]]:
    title = heading.rest
    if heading.rank == "article" and (run_in := _RUN_IN_TITLE.match(title)) and _SENTENCE.search(title[run_in.end() :]):
        return run_in[1], [ActLine(title[run_in.end() :]), *lines]
    if (
        heading.rank == "article"
        and _SENTENCE.search(title)
        and (len(title.split()) > 20 or "shall" in title or not lines)
    ):
        return "", [ActLine(title), *lines]
    if heading.rank == "article" and find_marker(title):
        return "", [ActLine(title), *lines]
    taken = 0
    for line in lines[:3]:
        goes_on = line.role == "caption" or line.text[0].islower() or (title.isupper() and line.text.isupper())
        if not is_caption(line) or (title and not goes_on) or (heading.rank == "annex" and find_heading(line.text)):
            break
        title, taken = f"{title} {line.text}".strip(), taken + 1
    if not title and lines and (glued := _GLUED_TITLE.match(lines[0].text)):
        return glued[0], [replace(lines[0], text=lines[0].text[glued.end() :]), *lines[1:]]
    # Old texts run the first paragraph on after the title.
    title, *run_on = re.split(r" (?=1\. [A-Z].{40})", without_italics(title), maxsplit=1)
    return title.rstrip("."), [*map(ActLine, run_on), *lines[taken:]]


def _own_lines(node: ActNode, lines: list[ActLine]) -> list[ActLine]:
    """Drop the signatures after the last article, and the headings that only group sections."""
    if node.type != "article":
        return lines
    for index, line in enumerate(lines):
        is_guidance = node.word == "requirement" and (
            find_coded_heading(line.text) or re.match(r"Appendix [A-Z]\b|\w+ [Rr]equirements? related to", line.text)
        )
        if is_guidance or (line.role == "text" and CLOSING.match(line.text)) or line.role == "heading":
            return lines[:index]
    return lines


def _title(preamble: list[ActLine], roots: list[ActNode]) -> str:
    """Find the act's title. One part of a code goes by its heading, since what is above is the publisher's."""
    nodes = [node for root in roots for node in root.walk()]
    parts = [node for node in nodes if node.word == "part" and node.unit.type != "annex"]
    if len(parts) == 1 and any(node.word == "§" and node.number.startswith(f"{parts[0].number}.") for node in nodes):
        return f"Part {parts[0].number}: {parts[0].title}"
    outermost = f"{roots[0].word.title()} {roots[0].number}: {roots[0].title}" if roots[0].type == "section" else ""
    return find_title(preamble) or outermost


def _why_no_structure(lines: list[ActLine]) -> str:
    text = " ".join(line.text for line in lines)
    if len(text.split()) < _SHORT_PAGE and _ERROR_PAGE.search(text):
        return f'this is a saved error page, not an act: "{text[:80]}". Open the act in a browser and save it again'
    return (
        'no structure was recognised. An act needs headings such as "Article 1", "§ 164.312" or "Section 1", with '
        "text under them. For a checklist, use `pursuant rulebook import`"
    )
