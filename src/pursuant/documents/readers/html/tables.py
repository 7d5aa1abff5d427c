"""Tells data from layout, in tables and definition lists."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from pursuant.documents.extraction import CELL_SEPARATOR
from pursuant.documents.readers.html.lines import HtmlBlock, has_box, is_finished, is_only_marker, starts_with_marker
from pursuant.documents.readers.html.lists import attach_markers, integer
from pursuant.documents.readers.html.tree import HtmlNode

Reader = Callable[[HtmlNode], list[HtmlBlock]]
_WIDEST_SPAN = 50
_LONGEST_LABEL, _LONGEST_VALUE = 80, 200


@dataclass(frozen=True, slots=True)
class _HtmlCell:
    drafts: list[HtmlBlock]
    is_header: bool = False
    is_repeat: bool = False
    """It shows a cell from an earlier row."""
    spanned_by: str = ""
    """The text of the cell to its left that covers it."""

    @property
    def text(self) -> str:
        return " ".join(draft.text for draft in self.drafts)

    @property
    def is_simple(self) -> bool:
        if len(self.drafts) != 1:
            return not self.drafts
        return self.drafts[0].kind in {"paragraph", "heading"} and (is_only_marker(self.text) or not has_box(self.text))


def read_table(table: HtmlNode, read: Reader) -> list[HtmlBlock]:
    drafts: list[HtmlBlock] = []
    rows: list[HtmlNode] = []
    for part, is_row in _parts(table):
        if is_row:
            rows.append(part)
        else:
            drafts += read(part)
    grid = list(_grid(rows, read))
    is_layout = table.get("role") in {"presentation", "none"}
    header_count = 0 if is_layout else _header_count(rows, grid)
    columns = _column_titles(grid[:header_count])
    for index, cells in enumerate(grid):
        drafts += _row(cells, columns if index >= header_count else [], is_layout, is_header=index < header_count)
    return drafts


def read_definition(term: list[HtmlBlock], meaning: list[HtmlBlock]) -> list[HtmlBlock]:
    if len(term) != 1 or not meaning:
        return term + meaning
    title, first = term[0], meaning[0]
    if is_only_marker(title.text) or (first.kind == "paragraph" and _runs_on(title.text, first.text)):
        return [replace(title, text=f"{title.text} {first.text}"), *meaning[1:]]
    if len(meaning) == 1 and first.kind == "paragraph" and _is_label(first.text):
        return [replace(title, text=f"{title.text}{CELL_SEPARATOR}{first.text}", kind="row")]
    return [replace(title, kind="heading") if len(title.text) <= _LONGEST_LABEL else title, *meaning]


def _runs_on(term: str, meaning: str) -> bool:
    return term.endswith(":") or (meaning[0].islower() and " " in meaning)


def _parts(node: HtmlNode) -> Iterator[tuple[HtmlNode, bool]]:
    """Return the rows, through whatever wraps them, and all that is in no row, such as the caption."""
    for child in node.children:
        if isinstance(child, str):
            if child.strip():
                yield HtmlNode("p", parent=node, children=[child]), False
        elif child.tag == "tr":
            yield child, True
        elif child.tag != "table" and any(inner.tag in {"tr", "tbody"} for inner in child.elements):
            yield from _parts(child)
        else:
            yield child, False


def _cell_nodes(row: HtmlNode) -> Iterator[HtmlNode]:
    for child in row.children:
        if isinstance(child, str):
            if child.strip():
                yield HtmlNode("td", parent=row, children=[child])
        elif child.tag not in {"td", "th", "table"} and any(inner.tag == "td" for inner in child.elements):
            yield from _cell_nodes(child)
        elif child.tag in {"td", "th"} or child.words:
            yield child


def _grid(rows: list[HtmlNode], read: Reader) -> Iterator[list[_HtmlCell]]:
    """Yield the cells of each row. One that spans rows is repeated, so that each row can be read alone."""
    hanging: dict[int, tuple[_HtmlCell, int]] = {}
    for index, row in enumerate(rows):
        if index and row.parent is not rows[index - 1].parent and row.parent and row.parent.tag == "tbody":
            hanging.clear()
        hanging = {column: span for column, span in hanging.items() if span[1] > index}
        cells = {column: cell for column, (cell, _) in hanging.items()}
        column = 0
        for node in _cell_nodes(row):
            while column in cells:
                column += 1
            cell = _HtmlCell(read(node), node.tag == "th")
            covered = [_HtmlCell([], spanned_by=cell.text)] * (min(integer(node.get("colspan"), 1), _WIDEST_SPAN) - 1)
            end = index + (integer(node.get("rowspan"), 1) or len(rows))
            for part in (cell, *covered):
                cells[column] = part
                if end > index + 1:
                    hanging[column] = (_repeat(part), end)
                column += 1
        yield [cells.get(column, _HtmlCell([])) for column in range(max(cells, default=-1) + 1)]


def _repeat(cell: _HtmlCell) -> _HtmlCell:
    is_short = cell.is_simple and len(cell.text) <= _LONGEST_VALUE
    return replace(cell, drafts=[replace(draft) for draft in cell.drafts] if is_short else [], is_repeat=True)


def _header_count(rows: list[HtmlNode], grid: list[list[_HtmlCell]]) -> int:
    """Count how many of the first rows only name the columns."""
    for count, (row, cells) in enumerate(zip(rows, grid, strict=True)):
        filled = [cell for cell in cells if cell.drafts]
        is_marked = (row.parent is not None and row.parent.tag == "thead") or all(cell.is_header for cell in filled)
        is_bold = not count and len(filled) > 1 and all(_is_bold_label(cell) for cell in filled)
        if not (is_marked or is_bold) or any(len(cell.text) > _LONGEST_VALUE for cell in filled):
            return count
        if count and len(filled) == 1 and cells[0].drafts:
            return count
    return 0


def _is_bold_label(cell: _HtmlCell) -> bool:
    return all(draft.is_bold for draft in cell.drafts) and not is_only_marker(cell.text)


def _column_titles(header_rows: list[list[_HtmlCell]]) -> list[str]:
    # A row of one wide cell is the table's title.
    rows = [row for row in header_rows if len(row) == 1 or not all(cell.spanned_by for cell in row[1:])]
    columns = zip_longest(*([cell.text or cell.spanned_by for cell in row] for row in rows), fillvalue="")
    titles = [" ".join(dict.fromkeys(filter(None, column))) for column in columns]
    return titles if any(titles) else []


def _row(cells: list[_HtmlCell], columns: list[str], is_layout: bool, is_header: bool) -> list[HtmlBlock]:
    filled = [cell for cell in cells if cell.drafts]
    own = [cell for cell in filled if not cell.is_repeat]
    if not own:
        return []
    is_clause = len(filled) == 2 and is_only_marker(filled[0].text) and (not columns or has_box(filled[0].text))
    if is_clause and any(character.isalpha() for character in filled[1].text):
        return attach_markers([replace(draft) for cell in filled for draft in cell.drafts])
    if len(filled) == 1 and (not columns or (len(cells) > 1 and cells[1].spanned_by)):
        return own[0].drafts
    if is_header or (not is_layout and all(cell.is_simple for cell in cells)):
        return [HtmlBlock(_joined([cell.text for cell in cells]), "row", 0, own[0].drafts[0].locator, _joined(columns))]
    return attach_markers(list(_spread(cells, columns)))


def _spread(cells: list[_HtmlCell], columns: list[str]) -> Iterator[HtmlBlock]:
    """Yield the blocks of a row that is too rich for one line. Short values keep their column's title."""
    for index, (cell, title) in enumerate(zip(cells, [*columns, *[""] * len(cells)], strict=False)):
        for draft in cell.drafts:
            is_plain = draft.kind == "paragraph" and not starts_with_marker(draft.text) and not has_box(draft.text)
            if not index and len(cell.drafts) == 1 and draft.kind == "paragraph" and _is_label(draft.text):
                yield replace(draft, kind="heading")
            elif title and is_plain and len(draft.text) <= _LONGEST_VALUE and not draft.text.endswith(":"):
                yield replace(draft, kind="row", header=title)
            else:
                yield replace(draft)


def _is_label(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and not has_box(text) and not is_finished(text.rstrip(":?"))


def _joined(texts: list[str]) -> str:
    last = max((index for index, text in enumerate(texts) if text), default=-1)
    return " ".join(CELL_SEPARATOR.join(texts[: last + 1]).split())
