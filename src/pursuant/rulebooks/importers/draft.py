"""What every importer takes and gives."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import shorten
from typing import Any

from pursuant.language.printing import first_few, printable

MOST_ROWS = 100_000
SHRINK = "Save a copy with the checklist alone."
NO_TABLE_OPTIONS = "Leave out --header-row and --column."
_MOST_LISTED, _MOST_FAULTS = 8, 50
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")


class BadChecklist(Exception):
    """Why a file cannot be imported, and the place in it. The entry point adds the file's name."""

    def __init__(self, cause: str, place: str = "", *, option: str = "") -> None:
        """Store the cause, and as `option` any advice that holds only on the command line."""
        self.cause, self.place, self.option = cause, place, option

    def about(self, name: str, *, options: bool = True) -> str:
        cause = f"{self.cause} {self.option}" if options and self.option else self.cause
        return printable(f"{name}, {self.place}: {cause}" if self.place else f"{name}: {cause}")


class SeveralSheets(BadChecklist):
    def __init__(self, cause: str, names: list[str]) -> None:
        super().__init__(cause, option="Name one or more with --sheet.")
        self.names = names


class BadRows(BadChecklist):
    """All the faults of a file, one a line, in the order of its rows."""

    def __init__(self, faults: list[BadChecklist]) -> None:
        self.faults = sorted(faults, key=lambda fault: re.sub(r"\d+", lambda number: number[0].zfill(7), fault.place))

    def about(self, name: str, *, options: bool = True) -> str:
        lines = list(dict.fromkeys(fault.about(name, options=options) for fault in self.faults))
        more = [f"{name}: and {len(lines) - _MOST_FAULTS:,} more faults."] if lines[_MOST_FAULTS:] else []
        return "\n".join([*lines[:_MOST_FAULTS], *more])


@dataclass(frozen=True)
class Choices:
    """What the user says about a table, where the importer would otherwise look for itself."""

    sheets: Sequence[str] = ()
    header_row: int | None = None
    """0 says that there is no header."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """For a requirement's field, or `attributes.NAME`, a column's name or letter. Empty text takes no column."""
    readings: Mapping[str, str] = field(default_factory=dict)
    """For a row's id or place, or `*` for every other row: wants, bans, bounds, yes or no."""

    @property
    def describe_a_table(self) -> bool:
        return bool(self.sheets or self.columns) or self.header_row is not None


@dataclass
class DraftRecord:
    """An entry's fields, not yet checked, and where it stands in the file."""

    place: str
    fields: dict[str, Any]


@dataclass
class RulebookDraft:
    """A rulebook before it is checked."""

    settings: dict[str, Any] = field(default_factory=dict)
    """The fields of the rulebook itself."""
    sections: dict[str, list[DraftRecord]] = field(default_factory=dict)
    """Requirements, provisions and premises."""
    examples: dict[str, list[DraftRecord]] = field(default_factory=dict)
    example_settings: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For each set of examples, the other fields of its file."""
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    tips: list[str] = field(default_factory=list)
    """Advice that holds only on the command line."""
    faults: list[BadChecklist] = field(default_factory=list)
    """Faults of single rows. They are gathered, so that all can be named at once."""
    sheets: list[str] = field(default_factory=list)
    """The names of the tables that were read by their columns."""
    reads_wording: bool = True
    """Whether a row without a kind gets one from its wording. A catalog's controls are all duties."""


def tidy(text: str) -> str:
    """Put text on one line, without the invisible characters that pasting leaves in it."""
    return printable(" ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split()))


def quoted(text: str) -> str:
    return f'"{shorten(text[:200], 60, placeholder="...")}"'


def listing(names: Iterable[str]) -> str:
    return first_few(list(dict.fromkeys(names)), _MOST_LISTED)


def check_row_count(count: int) -> None:
    if count > MOST_ROWS:
        raise BadChecklist(f"it is over the limit of {MOST_ROWS:,} rows or lines. {SHRINK}")
