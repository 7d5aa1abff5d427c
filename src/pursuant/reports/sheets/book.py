"""A workbook that is written row by row, so that a large one takes little memory."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from math import ceil
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter

from pursuant.spreadsheets import put_text

Value = str | float
Styled = tuple[Value, str]
"""A value, and the name of its style."""

BODY, HEADER = "Entry", "Column name"
_LINE_HEIGHT, _MOST_LINES, _WRAPPING_WASTE = 13.5, 12, 1.05


class Book:
    def __init__(self) -> None:
        self._workbook = Workbook(write_only=True)
        self.add_style(BODY)
        self.add_style(HEADER, fill="1F3A5F", colour="FFFFFF", bold=True, vertical="bottom")

    def add_style(
        self,
        name: str,
        *,
        fill: str = "",
        colour: str = "1E2329",
        bold: bool = False,
        number: str = "General",
        **align: Any,
    ) -> None:
        line = Side("thin", color="D0D5DD")
        style = NamedStyle(
            name,
            Font("Calibri", 10, bold=bold, color=colour),
            PatternFill("solid", fill) if fill else None,
            Border(right=line, bottom=line),
            Alignment(**{"wrap_text": True, "vertical": "top", "horizontal": "left"} | align),
            number,
        )
        self._workbook.add_named_style(style)

    def add_sheet(
        self,
        name: str,
        widths: Sequence[float],
        rows: Iterable[Sequence[Styled]],
        *,
        frozen: str = "A2",
    ) -> None:
        """The rows above the cell `frozen` are headers, and the last of them gets the filter."""
        sheet = self._workbook.create_sheet(name)
        for number, width in enumerate(widths, 1):
            sheet.column_dimensions[get_column_letter(number)].width = width
        headers = int(frozen[1:]) - 1
        sheet.freeze_panes = frozen
        sheet.page_setup.orientation, sheet.print_title_rows = "landscape", f"1:{headers}"
        # A cell is written out as soon as it is appended, so one for each column and style will do.
        cells: dict[tuple[int, str], Cell] = {}
        count = 0
        for count, row in enumerate(rows, 1):
            sheet.row_dimensions[count].height = _height(row, widths)
            sheet.append([_filled(sheet, cells, at, value, style) for at, (value, style) in enumerate(row)])
        sheet.auto_filter.ref = f"A{headers}:{get_column_letter(len(widths))}{count}"

    def content(self) -> bytes:
        file = BytesIO()
        self._workbook.save(file)
        return file.getvalue()


def _filled(sheet: Any, cells: dict[tuple[int, str], Cell], at: int, value: Value, style: str) -> Cell | None:
    if value == "" and style == BODY:
        return None
    if (cell := cells.get((at, style))) is None or cell.quotePrefix:
        cell = cells[at, style] = WriteOnlyCell(sheet)
        cell.style = style
    if isinstance(value, str):
        put_text(cell, value)
    else:
        cell.value = value
    return cell


def _height(row: Sequence[Styled], widths: Sequence[float]) -> float:
    """LibreOffice does not fit rows to their wrapped text, and one long cell should not fill the screen."""
    lines = (
        sum(ceil(len(line) * _WRAPPING_WASTE / width) for line in value.split("\n"))
        for (value, _), width in zip(row, widths, strict=False)
        if isinstance(value, str) and len(value) > width - 2
    )
    return min(max(lines, default=1), _MOST_LINES) * _LINE_HEIGHT + 3
