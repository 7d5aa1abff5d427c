"""A checklist typed as lines: a plain list, or Markdown with headings, lists and tables."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit

from pursuant.documents.numbering import find_marker
from pursuant.rulebooks.importers.delimited import read_delimited
from pursuant.rulebooks.importers.draft import (
    NO_TABLE_OPTIONS,
    BadChecklist,
    Choices,
    RulebookDraft,
    check_row_count,
    listing,
    quoted,
    tidy,
)
from pursuant.rulebooks.importers.header import SEARCHED_ROWS, header_score
from pursuant.rulebooks.importers.items import ChecklistItem, add_requirements, is_label, is_statement
from pursuant.rulebooks.importers.nesting import mark_headings, nest, split_marker
from pursuant.rulebooks.importers.sheets import ChecklistSheet, row_of
from pursuant.rulebooks.importers.tables import read_tables

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "strikethrough", "link", "backticks", "escape", "entity"])
_NOT_CONTENT = re.compile(r"\A---\n\w+:(?s:.*?)\n---$|<!--(?s:.{0,2000}?)-->|^```.*", re.MULTILINE)
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_RULE = re.compile(r"[-=_*|:+ ]{3,}")
_BOX = re.compile(r"(?:\[[ xX]?\]|[☐☑☒□])\s*")
_TYPED_ID = re.compile(r"[\[(]?([A-Z]{1,8}(?:[.\-_][A-Z]{1,8})*[.\-_]?\d[\w.\-]*?)(?:[\]):.]+| [-–—]|\t)\s+(?=\S)")
_BOLD_TITLE = re.compile(r"\*\*([^*]{2,80}?)(?:[.:]\*\*|\*\*(?:[.:]| [-–—]))\s+(?=\S)")
_NOTE = re.compile(r"(?i)(?:notes?|n\.?b\.?|comments?|todo|guidance|why|owner|status): ")
_SHORTEST_WRAPPED_LINE = 50


def read_list(text: str, choices: Choices) -> RulebookDraft:
    check_row_count(text.count("\n"))
    lines = _NOT_CONTENT.sub(lambda match: "\n" * match[0].count("\n"), text).split("\n")
    rows = [row_of(0, line.split("\t")) for line in lines[:SEARCHED_ROWS] if not find_marker(tidy(line))]
    if any(len(row.cells) > 1 and header_score(row, choices) for row in rows):
        return read_tables([read_delimited(text, choices)], choices)

    items = list(_items(lines))
    in_table = [number for number, line in enumerate(lines, 1) if _is_table_row(line)]
    if len(in_table) > sum(not item.heading for item in items):
        draft = read_tables([_table(lines)], choices)
        left_out = [item.place for item in items if not item.heading]
    elif choices.describe_a_table:
        raise BadChecklist("a list has no header or columns.", option=NO_TABLE_OPTIONS)
    else:
        draft = RulebookDraft(notes=["Read it as a list."])
        left_out = [*_read_items(items, draft), *(f"line {number}" for number in in_table)]
    if struck := [f"line {number}" for number, line in enumerate(lines, 1) if re.search("~~[^~]+~~", line)]:
        draft.warnings.append(f"Struck through, but imported: {listing(struck)}.")
    if left_out:
        draft.warnings.append(f"Left out, as text around the checklist: {listing(left_out)}.")
    return draft


def _read_items(items: list[ChecklistItem], draft: RulebookDraft) -> list[str]:
    """Add the requirements, and return the places of the remarks between them."""
    if items and [item for item in items if item.heading == 1] == items[:1]:
        draft.settings["title"] = items.pop(0).text
    mark_headings(items)
    nest(items, draft)
    parents = {item.parent for item in items}
    # A note under an entry would make that entry a heading, and take its place.
    notes = dict.fromkeys(item for item in items if _is_a_note(item) and item not in parents)
    items = [item for item in items if item not in notes]
    parents = {item.parent for item in items}
    for item in items:
        if item not in parents and is_statement(item.text):
            item.heading = 0
    outer = [item for item in items if not item.heading and (not item.parent or item.parent.heading)]
    bare = [item for item in outer if not (item.marker or item.id or item in parents)]
    remarks = dict.fromkeys(bare if len(bare) < sum(bool(item.marker or item.id) for item in outer) else ())
    add_requirements([item for item in items if item not in remarks], draft)
    return [f"{item.place} ({quoted(item.text)})" for item in [*notes, *remarks]]


def _is_a_note(item: ChecklistItem) -> bool:
    return bool(item.parent and not item.parent.heading and _NOTE.match(item.text))


def _items(lines: list[str]) -> Iterator[ChecklistItem]:
    groups: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines, 1):
        if groups and groups[-1][0] + len(groups[-1][1]) == number and _is_wrapped(groups[-1][1], line):
            groups[-1][1].append(line)
        elif tidy(line) and not _RULE.fullmatch(line) and not _is_table_row(line):
            groups.append((number, [line]))
    for number, group in groups:
        item = _item(f"line {number}", " ".join(group))
        underline = "".join(lines[number : number + 1]).strip()
        if re.fullmatch("={3,}|-{3,}", underline) and not item.marker and is_label(item.text, longest=12):
            item.heading = 1 if underline[0] == "=" else 2
        if re.search(r"\w", item.text):
            yield item


def _is_wrapped(group: list[str], line: str) -> bool:
    """Check whether the line carries on from the one before, and is no entry of its own."""
    before, following = group[-1].rstrip(), _item("", line)
    if not following.text or following.marker or following.id or following.heading or _RULE.fullmatch(line):
        return False
    first = _item("", group[0])
    if first.heading or before.endswith(":") or _is_table_row(line):
        return False
    if first.marker and following.indent > first.indent:
        return True
    is_unfinished = len(before) >= _SHORTEST_WRAPPED_LINE and not re.search(r"[.?!;]$|; (?:and|or)$", before)
    return is_unfinished and following.continues and (bool(first.marker) or not first.continues)


def _item(place: str, line: str) -> ChecklistItem:
    line = line.expandtabs(4)
    item = ChecklistItem(place, {"text": tidy(line)}, indent=(len(line) - len(line.lstrip())) // 2)
    if heading := _HEADING.fullmatch(item.text):
        item.heading, item.fields["text"] = len(heading[1]), heading[2].rstrip("# ")
    split_marker(item)
    if box := _BOX.match(item.text):
        item.fields["text"] = item.text[box.end() :]
        item.marker = item.marker or _item("", "- box").marker
    item.stands_out = item.text.startswith("**") and item.text.endswith("**")
    title = _BOLD_TITLE.match(item.text)
    item.fields["text"] = _unformatted(item.text)
    if not item.marker or not item.marker.label:
        split_marker(item)
    # "1.", "2." and "(a)" shift when a line is inserted, so they make poor ids.
    if item.marker and item.marker.shape == "dotted":
        item.fields["id"] = item.marker.label
    elif typed := _TYPED_ID.match(item.text):
        item.fields.update(id=typed[1], text=item.text[typed.end() :])
    elif title and (rest := item.text.removeprefix(title[1]).lstrip(" .:-–—"))[:1].isupper() and is_label(title[1]):
        item.fields.update(title=title[1], text=rest)
    return item


def _unformatted(text: str) -> str:
    # Blanks to fill in are no emphasis.
    tokens = _MARKDOWN.parseInline(re.sub("_{3,}", lambda blank: r"\_" * len(blank[0]), text))[0].children or []
    return tidy("".join(token.content for token in tokens))


def _is_table_row(line: str) -> bool:
    return line.lstrip().startswith("|") and not _RULE.fullmatch(line)


def _table(lines: list[str]) -> ChecklistSheet:
    """Join all the tables into one, with the headings between them as rows."""
    rows, heading = [], None
    for number, line in enumerate(lines, 1):
        if (match := _HEADING.fullmatch(line.strip())) and len(match[1]) > 1:
            heading = _unformatted(match[2])
        elif _is_table_row(line):
            cells = escapedSplit(line.strip().removeprefix("|").removesuffix("|"))
            rows.append(row_of(number, [_unformatted(re.sub(r"<br ?/?>", " ", cell)) for cell in cells]))
            if heading:
                # The header comes first, so the heading takes the place of the rule under it.
                rows.append(row_of(number + 1, [heading]))
            heading = None
    return ChecklistSheet([row for row in rows if row.cells])
