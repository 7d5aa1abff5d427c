"""Makes a rulebook of the checklist that a user already has."""

from pathlib import PurePath

from pursuant.errors import RulebookError
from pursuant.files import decode
from pursuant.rulebooks.importers.assembly import assemble
from pursuant.rulebooks.importers.catalogs import read_catalog
from pursuant.rulebooks.importers.delimited import read_delimited
from pursuant.rulebooks.importers.draft import SHRINK, BadChecklist, Choices, Draft
from pursuant.rulebooks.importers.excel import read_workbook
from pursuant.rulebooks.importers.exported import is_exported, read_exported
from pursuant.rulebooks.importers.imported import Imported
from pursuant.rulebooks.importers.lists import read_list
from pursuant.rulebooks.importers.tables import read_tables

__all__ = ["MOST_BYTES", "Choices", "Imported", "import_checklist"]

MOST_BYTES = 25 * 2**20


def import_checklist(name: str, data: bytes, choices: Choices | None = None) -> Imported:
    """Reads a file by the extension of its name. Nothing else is opened, and nothing is written."""
    try:
        return assemble(name, _read(name, data, choices or Choices()))
    except BadChecklist as problem:
        raise RulebookError(problem.about(name)) from problem


def _read(name: str, data: bytes, choices: Choices) -> Draft:
    if len(data) > MOST_BYTES:
        raise BadChecklist(f"the file is over the limit of {MOST_BYTES >> 20} MB. {SHRINK}")
    if not data:
        raise BadChecklist("the file is empty.")
    match PurePath(name).suffix.lower():
        case ".xlsx" | ".xlsm":
            sheets = read_workbook(data)
            return read_exported(sheets) if is_exported(sheets) and not choices else read_tables(sheets, choices)
        case _ if choices.sheets:
            raise BadChecklist("only an Excel workbook has sheets. Leave out --sheet.")
        case ".csv" | ".tsv":
            return read_tables([read_delimited(_text(data), choices)], choices)
        case ".txt" | ".md" | ".markdown":
            return read_list(_text(data), choices)
        case ".json" | ".yaml" | ".yml" if choices:
            raise BadChecklist("a catalog or library has no rows or columns. Leave out --header-row and --column.")
        case ".json" | ".yaml" | ".yml":
            return read_catalog(name, _text(data))
    raise BadChecklist(
        "this type of file cannot be imported. Save it as Excel (.xlsx), .csv, a list (.txt, .md), "
        "an OSCAL catalog (.json, .yaml) or a CISO Assistant library (.yaml)."
    )


def _text(data: bytes) -> str:
    text = decode(data)
    if text is None or "\0" in text:
        raise BadChecklist("this is not a text file. Check its extension, or save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
