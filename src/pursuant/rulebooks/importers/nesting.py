"""Finds each entry's parent in a flat run of rows or lines, from ids, indents, markers and wording."""

import re
from itertools import pairwise

from pursuant.documents.numbering import Marker, find_marker, style_of
from pursuant.rulebooks.importers.draft import BadChecklist, RulebookDraft, quoted
from pursuant.rulebooks.importers.items import GUESSED, ChecklistItem, is_label, is_statement

_LONG_NUMBER = re.compile(r"\d{3,5}[.)]\s+")
_SUB_NUMBER = re.compile(r"[.\-_ ]?\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)?\.?(?:$|[.(])", re.IGNORECASE)
_BARE_LETTER = re.compile(r"\(\w{1,4}\)|(?:[a-z]|[ivx]{2,4})[.)]?")
_UNIT = re.compile(r"(?:times|hours|days|weeks|months|years)\b")


def split_marker(item: ChecklistItem) -> None:
    """Move a bullet or a number from the start of the text to `marker`."""
    text = item.text
    if _BARE_LETTER.fullmatch(item.id):
        item.marker = find_marker(f"({item.id.strip('().')})")
    if number := _LONG_NUMBER.match(text):
        item.marker = Marker(number[0].strip(".) \t"), "whole", number.end())
        item.fields["text"] = text[number.end() :]
    elif (marker := find_marker(text)) and _is_only_a_marker(marker, text):
        item.marker = marker
        item.fields["text"] = text[marker.length :]


def _is_only_a_marker(marker: Marker, text: str) -> bool:
    """Return whether a marker can be cut. That of "Article 28 Applies", "24 Hour support" or "1.5 days" cannot."""
    typed, rest = text[: marker.length].strip(), text[marker.length :]
    is_quantity = typed.isdigit() or typed == ">" or (marker.shape == "dotted" and _UNIT.match(rest))
    return bool(rest) and marker.shape != "named" and not is_quantity and not (marker.label == "a" and "b) " in rest)


def numbered_under(parent_id: str, child_id: str) -> bool:
    """Return whether one id stands under another: 1.10 under 1 and AC-3(14) under AC-3, but not 1.10 under 1.1."""
    stem = parent_id.removesuffix(".").removesuffix(".0")
    rest = child_id.removeprefix(stem)
    if not stem or child_id == parent_id or rest == child_id or not _SUB_NUMBER.match(rest):
        return False
    return not (rest[0].isalnum() and stem[-1].isalnum() and rest[0].isdigit() == stem[-1].isdigit())


def mark_headings(items: list[ChecklistItem]) -> None:
    """Mark a short name as a heading if it is bold, lacks the next entry's id or bullet, or stands among sentences."""
    others = [item for item in items if not item.heading and not is_label(item.text, longest=4)]
    # A checklist that has headings opens with one.
    is_sectioned = len(others) > len(items) / 2 and others[0] is not items[0]
    among_sentences = is_sectioned and all(item.text[-1] in ".?:;" or item.continues for item in others)
    among_regular = sum(item.stands_out for item in items) <= len(items) / 2
    for below, item in pairwise(reversed(items)):
        if item.heading or item.marker or len(item.fields) > 1 or item.announces or not is_label(item.text):
            continue
        is_set_apart = below.id or below.marker or (item.stands_out and among_regular)
        is_odd = among_sentences and is_label(item.text, longest=4) and not item.indent
        if is_set_apart or is_odd:
            item.heading = GUESSED
    for above, item in pairwise(items):
        if above.announces and item.heading == GUESSED:
            item.heading = 0


def nest(items: list[ChecklistItem], draft: RulebookDraft) -> None:
    styles: dict[ChecklistItem, str] = {}
    open_items: list[ChecklistItem] = []
    for item in items:
        if item.marker:
            markers = [(styles[above], above.marker.label) for above in open_items if above.marker]
            styles[item] = style_of(item.marker, markers, item.indent)
        sibling = None
        while open_items and not _holds(open_items, item, sibling, styles):
            sibling = open_items.pop()
        item.parent = open_items[-1] if open_items else None
        if item.parent and item.parent.id and _BARE_LETTER.fullmatch(item.id):
            item.fields["id"] = f"{item.parent.id.rstrip('.')}({item.id.strip('().')})"
        open_items.append(item)
    _follow_named_parents(items, draft)


def _holds(
    open_items: list[ChecklistItem],
    item: ChecklistItem,
    sibling: ChecklistItem | None,
    styles: dict[ChecklistItem, str],
) -> bool:
    """Check whether the last open entry is the parent. `sibling` is the child that it had before."""
    parent, style = open_items[-1], styles.get(item)
    if item.heading or parent.heading:
        return 0 < parent.heading < (item.heading or GUESSED + 1)
    if numbered_under(parent.id or (parent.marker.label if parent.marker else ""), item.id):
        return True
    if item.indent != parent.indent:
        return item.indent > parent.indent
    is_lettered = bool(item.marker and item.marker.label and not item.marker.is_section)
    if not is_lettered and item.continues and not parent.continues and (parent.announces or parent.is_open_ended):
        return True
    if style:
        if any(styles.get(above) == style and above.indent == item.indent for above in open_items):
            return False
        is_minor = item.marker is not None and not item.marker.is_section
        is_anchor = parent.marker.label if parent.marker else parent.id
        return parent.announces or (is_minor and bool(is_anchor or item.continues))
    runs_on = sibling is None or not (sibling.marker or sibling.continues or numbered_under(parent.id, sibling.id))
    return parent.announces and parent.is_open_ended and runs_on and not item.announces and not is_statement(item.text)


def _follow_named_parents(items: list[ChecklistItem], draft: RulebookDraft) -> None:
    by_id = {item.id: item for item in items}
    for item in items:
        if name := item.fields.pop("parent", None):
            if name not in by_id:
                draft.faults.append(BadChecklist(f"its parent {quoted(name)} is the id of no row.", item.place))
            item.parent = by_id.get(name)
