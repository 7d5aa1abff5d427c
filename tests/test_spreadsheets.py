import io

import pytest
from openpyxl import Workbook, load_workbook

from pursuant.spreadsheets import LONGEST_CELL, csv_text, put_text


def saved_cell(text):
    workbook, file = Workbook(), io.BytesIO()
    put_text(workbook.active["A1"], text)
    workbook.save(file)
    return load_workbook(file).active["A1"]


@pytest.mark.parametrize("text", ["=1+1", "+1 day", "- an item", "@SUM(A1)", " =1+1", "\t=1+1"])
def test_what_looks_like_a_formula_stays_text(text):
    cell = saved_cell(text)
    assert (cell.value, cell.data_type, cell.quotePrefix) == (text, "s", True)
    assert csv_text(text) == f"'{text}"


@pytest.mark.parametrize("text", ["#N/A", "1.10", "two\nlines"])
def test_other_text_is_unchanged(text):
    cell = saved_cell(text)
    assert (cell.value, cell.data_type, csv_text(text)) == (text, "s", text)


def test_control_characters_are_replaced():
    text = "a\x00b\x1b[0m\ud800\r\nc\x0cd"
    assert saved_cell(text).value == csv_text(text) == "a\ufffdb\ufffd[0m\ufffd\nc\nd"


def test_excels_own_escapes_are_escaped():
    assert saved_cell("a_x000D_b").value == "a_x005F_x000D_b"


@pytest.mark.parametrize("character", ["a", "😀"])
def test_an_over_long_text_is_cut_and_says_so(character):
    for text in (saved_cell(character * 40_000).value, csv_text(character * 40_000)):
        assert text.endswith(f"{character} [cut short]")
        assert LONGEST_CELL - 1 <= len(text.encode("utf-16-le")) // 2 <= LONGEST_CELL
