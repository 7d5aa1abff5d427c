"""Builds the paragraphs and points of one article or annex."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pursuant.regulation.act import ActNode
from pursuant.regulation.lines import END_ITALIC, ITALIC, ActLine, without_italics
from pursuant.regulation.structure.markers import ListLabel, find_marker, find_named_marker, find_term
from pursuant.regulation.structure.nesting import UNNAMED_SHAPES, NumberedLine, Placement, holds_text, place
from pursuant.regulation.structure.outline import is_caption

_LONGEST_CAPTION = 12
_FIRST_LABELS = {"1", "a", "i", "A", "I"}
_ITALIC_CAPTION = re.compile(
    rf"((?:{ITALIC}[^{END_ITALIC}]*{END_ITALIC} ?(?:— ?(?={ITALIC}))?)+?)"
    rf"(?:(?<=[.:—]{END_ITALIC})|[.:]|—(?! ?{ITALIC})|$) ?—?\s*"
)
_PLAIN_CAPTION = re.compile(r"([A-Z][^.;—]{2,110})(?:\.(?:—\s*|\s+)(?=[A-Z(])|\.?—\s*(?=\()|\.$)")
_RUN_ON_CITATION = re.compile(r"(?:\(\w+\)){2,}(?:[.,;]| (?:of|and|or|through|to|above|below)\b)")
_BREAKS_OFF = re.compile(r" (?:the|an|of|to|in|for|with|by|from|under|within|than|shall|must|not)$")
_HAS_A_VERB = re.compile(
    r"\b(?:shall|must|may|will|means|is|are|was|has|have|does|that)\b"
    r"|^(?:\w+ly )?\w+(?<!ing) (?:an?|the|your|its|all|each)\b"
)


def fill(unit: ActNode, lines: list[ActLine], is_laid_out: bool) -> list[ActNode]:
    """Adds the lines to the article or annex. Returns the provisions before which a number is missing."""
    items = list(_items(unit, _with_dots(lines), is_laid_out))
    placements = place(items, is_laid_out)
    upcoming: list[Placement | None] = [None] * (len(items) + 1)
    for index in reversed(range(len(items))):
        upcoming[index] = placements[index] or upcoming[index + 1]
    stack: list[tuple[ActNode, NumberedLine, ListLabel]] = []
    after_gaps = []
    for index, (item, placement, following) in enumerate(zip(items, placements, upcoming, strict=False)):
        if placement and item.marker:
            del stack[placement.level :]
            node = _node(unit, stack[-1][0] if stack else unit, item, item.marker)
            stack.append((node, item, item.marker))
            after_gaps += [node] if placement.skips and "[Reserved]" not in items[index - 1].line.text else []
            continue
        current = stack[-1][0] if stack else unit
        text = without_italics(item.line.text)
        if _is_continued(current, item.line, is_laid_out):
            current.subparagraphs[-1] += f" {text}"
            continue
        if stack and not current.subparagraphs and current.type == "section" and is_caption(item.line):
            current.title = f"{current.title} {text}".strip()
            continue
        if current.subparagraphs and item.line.role == "text":
            del stack[_level_of_text(stack, item.line, following) :]
        owner = stack[-1][0] if stack else unit
        if item.line.role == "quoted":
            owner.quoted.add(len(owner.subparagraphs))
        owner.subparagraphs.append(text)
    return after_gaps


def _with_dots(lines: list[ActLine]) -> list[ActLine]:
    """Add the dot that some publishers leave off paragraph numbers. Only a run from the first line counts."""
    dotted: list[ActLine] = []
    number = 1
    for line in lines:
        is_next = line.role == "text" and re.match(rf"{number} [A-Z]", line.text) and (number > 1 or not dotted)
        dotted.append(replace(line, text=line.text.replace(" ", ". ", 1)) if is_next else line)
        number += bool(is_next)
    return dotted


def _items(unit: ActNode, lines: list[ActLine], is_laid_out: bool) -> Iterator[NumberedLine]:
    is_code = unit.word == "§"
    defines = "definition" in unit.title.lower()
    for index, line in enumerate(lines):
        if line.role in {"quoted", "row"} or (is_laid_out and _RUN_ON_CITATION.match(line.text)):
            yield NumberedLine(line, None)
            continue
        marker = find_marker(line.text) or (find_named_marker(line.text) if unit.type == "annex" else None)
        if marker is None and (defines or (is_code and " means" in line.text[:120])):
            before = find_marker(lines[index - 1].text) if index else None
            marker = None if before and not before.rest else find_term(line.text)
        following = find_marker(lines[index + 1].text) if index + 1 < len(lines) else None
        has_points = following is not None and following.label in _FIRST_LABELS
        # One line may open several levels, as in "(a) General. (1) The agency".
        while marker and marker.is_counted:
            caption, rest = _split_caption(marker.rest, is_code and is_laid_out, has_points)
            inner = find_marker(rest)
            if inner is None or inner.label not in _FIRST_LABELS or inner.shape != "bracketed":
                yield NumberedLine(line, replace(marker, rest=rest), caption)
                break
            yield NumberedLine(replace(line, text=f"{marker.label}:"), replace(marker, rest=""), caption)
            marker = inner
        else:
            yield NumberedLine(line, marker)


def _split_caption(text: str, may_be_plain: bool, has_points: bool) -> tuple[str, str]:
    """Return the few words with which American drafters name a paragraph, and the text after them."""
    match = _ITALIC_CAPTION.match(text)
    if match is None and (plain := _PLAIN_CAPTION.match(text)) and len(plain[1].split()) <= _LONGEST_CAPTION:
        is_name = may_be_plain and not _HAS_A_VERB.search(plain[1]) and (plain.end() < len(text) or has_points)
        match = plain if is_name or text.startswith(("(1) ", "(i) ", "(A) "), plain.end()) else None
    if match is None or text[match.end() :].startswith("means"):
        return "", text
    return without_italics(match[1]).strip(" .:—"), text[match.end() :]


def _node(unit: ActNode, parent: ActNode, item: NumberedLine, marker: ListLabel) -> ActNode:
    text = without_italics(marker.rest).strip()
    if marker.shape not in UNNAMED_SHAPES:
        return ActNode("section", marker.shape, marker.label, text, parent)
    if marker.shape == "dash":
        number = sum(child.word == "indent" and child.after == len(parent.subparagraphs) for child in parent.children)
        node = ActNode("point", "indent", str(number + 1), parent=parent)
    elif marker.shape == "term":
        node = ActNode("point", "term", marker.label, parent=parent)
    elif parent is unit and _is_paragraph(unit, marker):
        node = ActNode("paragraph", "paragraph", marker.label, item.caption, parent)
    else:
        node = ActNode("point", "point", marker.label, item.caption, parent)
    node.subparagraphs += [text] if text else []
    return node


def _is_paragraph(unit: ActNode, marker: ListLabel) -> bool:
    """Return whether the number starts a paragraph. After a lead-in, as in a list of definitions, it starts a point."""
    if unit.word != "article":
        return unit.word == "§"
    is_led_in = bool(unit.subparagraphs) and not any(child.type == "paragraph" for child in unit.children)
    return marker.label[0].isdigit() and not (is_led_in and (marker.shape != "dotted" or unit.text.endswith(":")))


def _is_continued(node: ActNode, line: ActLine, is_laid_out: bool) -> bool:
    """Return whether this line goes on with a sentence that a page, a column or a paragraph mark cut."""
    if line.role != "text" or not node.subparagraphs or len(node.subparagraphs) - 1 in node.quoted:
        return False
    last = node.subparagraphs[-1]
    if " | " in last or ActLine(last).is_finished:
        return is_laid_out and last.endswith(";") and line.text in {"and", "or"}
    if _BREAKS_OFF.search(last) or (is_laid_out and len(last) > 50):
        return True
    return not line.text[0].isupper() and (is_laid_out or not _may_end_its_list(node))


def _may_end_its_list(node: ActNode) -> bool:
    """Return whether the words after this unfinished point may finish the list's lead-in, and not the point."""
    if node.type != "point" or node.parent is None:
        return False
    earlier = [each for each in node.parent.children if each.after == node.after and each is not node and each.text]
    return node.text.endswith(",") or not all(ActLine(each.text).is_finished for each in earlier)


def _level_of_text(
    stack: list[tuple[ActNode, NumberedLine, ListLabel]], line: ActLine, following: Placement | None
) -> int:
    """Return how many of the open provisions an unnumbered line is inside."""
    if stack and stack[-1][1].line.depth > 0:
        return sum(item.line.depth <= line.depth for _, item, _ in stack)
    if following and following.opens_list:
        return following.level
    holders = [
        level + 1
        for level, (node, _, marker) in enumerate(stack)
        if node.type == "paragraph" or (holds_text(marker.shape, marker.label, level) and node.unit.type == "annex")
    ]
    return max([*holders, following.level + 1 if following else 0])
