"""Tables. A row of data is one block; a row that only lays text out gives the blocks of its cells."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from pursuant.documents.extraction import CELL_SEPARATOR
from pursuant.documents.headings import looks_like_heading
from pursuant.documents.numbering import find_marker
from pursuant.documents.readers.docx.content import TextSpan, Unit, text_of
from pursuant.documents.readers.docx.lines import BOX
from pursuant.documents.readers.docx.markup import Element, W, find, integer, is_on, nearest, value
from pursuant.documents.readers.docx.styles import Styles

_MOST_COLUMNS = 63
_LONGEST_DATUM = 80
_LONGEST_LABEL = 200
_FIRST_ROW_FLAG = 0x20


@dataclass(slots=True)
class _Cell:
    column: int
    width: int
    in_order: list[Unit]
    fill: str
    continues_above: bool
    is_grid: bool
    """It holds a table of its own."""
    repeated: str = ""
    """The text of the cell above, where the two are merged."""
    units: list[Unit] = field(init=False)
    asides: list[Unit] = field(init=False)
    text: str = field(init=False)

    def __post_init__(self) -> None:
        self.units = [unit for unit in self.in_order if not unit.is_aside]
        self.asides = [unit for unit in self.in_order if unit.is_aside]
        self.text = " ".join(unit.text for unit in self.units)

    @property
    def is_lone_box(self) -> bool:
        return bool(BOX.fullmatch(self.text))

    @property
    def is_lone_number(self) -> bool:
        marker = find_marker(f"{self.text} ")
        return marker is not None and marker.length >= len(self.text)

    @property
    def is_datum(self) -> bool:
        if self.is_lone_box or self.is_lone_number:
            return True
        is_plain = len(self.units) == 1 and self.units[0].kind not in {"item", "note"}
        return is_plain and not self.is_grid and not BOX.search(self.text)


@dataclass(slots=True)
class _Row:
    cells: list[_Cell]
    repeats_on_each_page: bool

    @property
    def filled(self) -> list[_Cell]:
        return [cell for cell in self.cells if cell.text]

    @property
    def is_bold(self) -> bool:
        return all(unit.is_bold for cell in self.filled for unit in cell.units)


def read_table(table: Element, styles: Styles, read_cell: Callable[[Element], list[Unit]]) -> Iterator[Unit]:
    rows = [_read_row(row, read_cell) for row in nearest(table, "tr")]
    _repeat_merged_cells(rows)
    # Word's grid gains a column wherever the edges of cells do not quite meet.
    columns = sorted({cell.column for row in rows if len(row.cells) > 1 for cell in row.filled})
    header_rows = _header_rows(rows, _styles_first_row(table, styles))
    header = _header([rows[index] for index in header_rows], columns)
    for index, row in enumerate(rows):
        is_headed = bool(header_rows) and index >= header_rows.stop
        if index in header_rows or _is_data(row, is_headed):
            yield _data_row(row, columns, header if is_headed else "")
            yield from (aside for cell in row.cells for aside in cell.asides)
        else:
            yield from _laid_out(row, spans_table=len(row.cells) == 1 and len(columns) > 1)


def _read_row(row: Element, read_cell: Callable[[Element], list[Unit]]) -> _Row:
    cells, column = [], integer(value(row, "trPr", "gridBefore"), 0)
    for cell in nearest(row, "tc"):
        properties = find(cell, "tcPr")
        width = min(max(integer(value(properties, "gridSpan"), 1), 1), _MOST_COLUMNS)
        shading = find(properties, "shd")
        cells.append(
            _Cell(
                column,
                width,
                in_order=read_cell(cell),
                fill="" if shading is None else shading.get(W + "fill", "").lower(),
                continues_above=find(properties, "vMerge") is not None and value(properties, "vMerge") != "restart",
                is_grid=find(cell, "tbl") is not None,
            )
        )
        column += width
    return _Row(cells, is_on(find(row, "trPr", "tblHeader")))


def _repeat_merged_cells(rows: list[_Row]) -> None:
    """Repeat a cell that is merged downwards in each of its rows."""
    above: dict[int, str] = {}
    for row in rows:
        for cell in row.cells:
            if cell.continues_above and not cell.text:
                cell.repeated = above.get(cell.column, "")
            else:
                above[cell.column] = cell.text if len(cell.text) <= _LONGEST_LABEL else ""


def _styles_first_row(table: Element, styles: Styles) -> bool:
    """Check whether the table's style shows a header row. Word turns that option on for every table."""
    look = find(table, "tblPr", "tblLook")
    if look is None or not styles.named(value(table, "tblPr", "tblStyle")).marks_first_row:
        return False
    if switch := look.get(W + "firstRow"):
        return switch in {"1", "true", "on"}
    try:
        return bool(int(value(look) or "0", 16) & _FIRST_ROW_FLAG)
    except ValueError:
        return False


def _header_rows(rows: list[_Row], styles_first_row: bool) -> range:
    """Return the rows that name the columns. A title may stand above them."""
    start = next((index for index, row in enumerate(rows) if len(row.filled) > 1), len(rows))
    if start >= min(len(rows) - 1, 3) or not _could_name_columns(rows[start]):
        return range(0)
    first, second = rows[start : start + 2]
    has_groups = any(cell.continues_above for cell in second.cells) and any(cell.width > 1 for cell in first.cells)
    has_two_tiers = (has_groups or second.repeats_on_each_page) and _could_name_columns(second)
    stop = min(start + 1 + has_two_tiers, len(rows) - 1)
    is_marked = first.repeats_on_each_page or (styles_first_row and start == 0)
    return range(start, stop) if is_marked or _stands_out(first, rows[stop:]) else range(0)


def _stands_out(row: _Row, below: list[_Row]) -> bool:
    """Check whether it is bold or shaded as the rows below are not. Banded rows repeat their shading."""
    body = [other for other in below if len(other.filled) > 1][:2]
    fill = row.filled[-1].fill
    is_shaded = fill not in {"", "auto", "ffffff"} and all(other.filled[-1].fill != fill for other in body)
    return is_shaded or (row.is_bold and not (body and body[0].is_bold))


def _could_name_columns(row: _Row) -> bool:
    cells = row.filled
    return len(cells) > 1 and not (
        cells[0].is_lone_number or any(len(cell.text) > _LONGEST_LABEL or BOX.search(cell.text) for cell in cells)
    )


def _header(rows: list[_Row], columns: list[int]) -> str:
    names: dict[int, list[str]] = {column: [] for column in columns}
    for cell in (cell for row in rows for cell in row.filled):
        for column in range(cell.column, cell.column + cell.width):
            names.get(column, []).append(cell.text)
    return text_of([TextSpan(CELL_SEPARATOR.join(" ".join(name) for name in names.values()))]).rstrip(CELL_SEPARATOR)


def _is_data(row: _Row, is_headed: bool) -> bool:
    cells = row.filled
    if not cells or len(row.cells) == 1 or _is_marked_text(cells, is_headed):
        return False
    # A box at the end of a row is the answer to the words before it, so they must stay together.
    if len(cells) > 1 and cells[-1].is_lone_box:
        return True
    if not all(cell.is_datum for cell in cells):
        return False
    has_columns = len(cells) > 1 or any(cell.repeated for cell in row.cells)
    return is_headed or (has_columns and all(len(cell.text.split()) <= _LONGEST_DATUM for cell in cells))


def _is_marked_text(cells: list[_Cell], is_headed: bool) -> bool:
    """Check whether the row only sets a clause beside its number, or options beside their boxes."""
    if len(cells) == 2 and cells[0].is_lone_number:
        return not is_headed
    return len(cells) % 2 == 0 and all(cell.is_lone_box == (index % 2 == 0) for index, cell in enumerate(cells))


def _data_row(row: _Row, columns: list[int], header: str) -> Unit:
    by_column = {cell.column: cell for cell in row.cells if cell.text or cell.repeated}
    last = max(by_column)
    spans: list[TextSpan] = []
    for column in sorted({*(column for column in columns if column < last), *by_column}):
        if cell := by_column.get(column):
            spans += [TextSpan(cell.repeated), *(span for unit in cell.units for span in (*unit.spans, TextSpan(" ")))]
        spans.append(TextSpan(CELL_SEPARATOR))
    return Unit(spans[:-1], row.filled[0].units[0].locator, "row", header=header)


def _laid_out(row: _Row, spans_table: bool) -> Iterator[Unit]:
    cells = [cell for cell in row.cells if cell.in_order]
    mark: list[TextSpan] = []
    for cell in cells:
        units = cell.in_order
        if cell is not cells[-1] and not cell.asides and not mark and (cell.is_lone_box or cell.is_lone_number):
            mark = [TextSpan(f"{cell.text} ")]
            continue
        if mark:
            units, mark = [replace(units[0], spans=[*mark, *units[0].spans]), *units[1:]], []
        elif cell is cells[0] and (spans_table or len(cells) > 1) and _is_label(units[0]):
            units = [replace(units[0], kind="heading"), *units[1:]]
        yield from units


def _is_label(unit: Unit) -> bool:
    text = unit.text
    return unit.kind == "paragraph" and not BOX.search(text) and looks_like_heading(text.rstrip(":"))
