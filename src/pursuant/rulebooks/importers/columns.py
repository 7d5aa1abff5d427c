"""Decides which column holds which field, from its name and from what stands under it."""

import re
from dataclasses import dataclass
from statistics import median

from openpyxl.utils import get_column_letter

from pursuant.rulebooks.importers.draft import BadChecklist, Choices, listing, quoted, tidy
from pursuant.rulebooks.importers.header import FIELDS, SUBTEXT, find_header, name_key, rank
from pursuant.rulebooks.importers.layout import choices_of
from pursuant.rulebooks.importers.sheets import ChecklistSheet, SheetRow
from pursuant.rulebooks.importers.stances import READING, stance_named
from pursuant.rulebooks.importers.tier_columns import TIER_FIELD, tier_field
from pursuant.rulebooks.schema import Requirement
from pursuant.rulebooks.yaml_file import suggestion

# Ids go by these names only where nothing better fits, since citations and titles go by them too.
_FIRST_DOUBTFUL_ID = rank("reference", "id") or 0
_FIRST_DOUBTFUL_TEXT = rank("title", "text") or 0
_CODE = re.compile(r"(?:[A-Za-z]{1,4} )?(?=\S*\d|\S*\w[-_.]\w)\S+|\(?[A-Za-z]\)?\.?|\(?[ivxIVX]+\)?\.?")


@dataclass(frozen=True)
class Column:
    number: int
    name: str
    values: list[str]

    def __str__(self) -> str:
        letter = get_column_letter(self.number)
        return f"{quoted(self.name)} ({letter})" if self.name else f"column {letter}"

    @property
    def words(self) -> float:
        return median(len(value.split()) for value in self.values) if self.values else 0

    @property
    def holds_sentences(self) -> bool:
        return self.words >= 5 or (self.words >= 2 and _mostly([value[-1] in ".?" for value in self.values]))

    @property
    def holds_codes(self) -> bool:
        return _mostly([is_code(value) for value in self.values])


@dataclass(frozen=True)
class ChecklistTable:
    sheet: ChecklistSheet
    header: SheetRow | None
    body: list[SheetRow]
    columns: list[Column]
    taken: dict[str, Column]
    """By field."""

    @property
    def start(self) -> str:
        return f"header in row {self.header.number}" if self.header else "no header"

    @property
    def place(self) -> str:
        return self.sheet.place(self.header or self.body[0])


def is_code(text: str) -> bool:
    """Check whether it looks like "1.10", "AC-3(14)", "breach-notice" or "(b)"."""
    return len(text) <= 80 and bool(_CODE.fullmatch(text))


def find_table(sheet: ChecklistSheet, choices: Choices) -> ChecklistTable:
    header = find_header(sheet, choices)
    names = header.cells if header else {}
    body = [row for row in sheet.rows if not header or (row.number > header.number and row.cells != names)]
    values: dict[int, list[str]] = {number: [] for number in names}
    for row in body:
        for number, cell in row.cells.items():
            values.setdefault(number, []).extend(filter(None, [tidy(cell)]))
    columns = [Column(number, tidy(names.get(number, "")), values[number]) for number in sorted(values)]
    table = ChecklistTable(sheet, header, body, columns, {})
    chosen = {_field(field): name for field, name in choices.columns.items()}
    table.taken.update({field: _named(name, table) for field, name in chosen.items() if name})
    for column in columns if header and not chosen.keys() & {"fallbacks", "walk_away"} else ():
        is_free = all(column is not taken for taken in table.taken.values())
        if is_free and (field := tier_field(column.name, [*table.taken, *chosen])):
            table.taken[field] = column
    for field in FIELDS:
        if field not in chosen and field not in table.taken and (best := _best(field, table)):
            table.taken[field] = best
    return table


def no_text_column(table: ChecklistTable) -> BadChecklist:
    longest = max(table.columns, key=lambda column: column.words)
    example = get_column_letter(longest.number) if longest.holds_sentences else "COLUMN"
    found = listing(str(column) if column.values else f"{column}, which is empty" for column in table.columns)
    option = f"Name it, as in --column text={example}."
    return BadChecklist(f"no column of requirement text. Columns found: {found}.", table.place, option=option)


def _field(typed: str) -> str:
    field = re.sub(r"[ -]", "_", typed.strip().lower())
    if field not in FIELDS and not TIER_FIELD.fullmatch(field) and not re.fullmatch(r"attributes\.\w+", field):
        hint = suggestion(field, FIELDS) or f" Use attributes.NAME or one of {', '.join(FIELDS)}."
        raise BadChecklist(f"{quoted(typed)} is not a field of a requirement.{hint}")
    return field


def _named(name: str, table: ChecklistTable) -> Column:
    found = (
        [column for column in table.columns if column.name.casefold() == tidy(name).casefold()]
        or [column for column in table.columns if get_column_letter(column.number) == name.strip().upper()]
        or [column for column in table.columns if name_key(column.name) == name_key(name)]
    )
    if len(found) != 1:
        cause = f"{'several columns are' if found else 'no column is'} called {quoted(name)}"
        choice = listing(map(str, found or table.columns))
        raise BadChecklist(f"{cause}. Give the name or letter of one of: {choice}.", table.place)
    return found[0]


def _best(field: str, table: ChecklistTable) -> Column | None:
    free = [column for column in table.columns if all(column is not taken for taken in table.taken.values())]
    if field == "text" and not table.header:
        return free[0] if len(free) == 1 and not free[0].holds_codes else None
    ranked = [(found, column) for column in free if (found := rank(column.name, field)) is not None]
    fitting = [(found, column) for found, column in ranked if _fits(field, found, column, table)]
    fitting.sort(key=lambda pair: (field == "text" and not pair[1].holds_sentences, not pair[1].values, pair[0]))
    if field == "text" and len(fitting) > 1 and fitting[0][0] == fitting[1][0] and fitting[1][1].holds_sentences:
        first, second = fitting[0][1], fitting[1][1]
        hint = f"Name one, as in --column text={get_column_letter(first.number)}."
        raise BadChecklist(f"both {first} and {second} could be the requirement text.", table.place, option=hint)
    return fitting[0][1] if fitting else None


def _fits(field: str, name_rank: int, column: Column, table: ChecklistTable) -> bool:
    """Check whether the values bear out the name: a "Requirement" column may hold sentences, titles or numbers."""
    values = column.values
    match field:
        case "text":
            return column.holds_sentences or (
                bool(values) and name_rank < _FIRST_DOUBTFUL_TEXT and not column.holds_codes
            )
        case "id" if name_key(column.name)[-1:] != ("id",) and name_rank >= _FIRST_DOUBTFUL_ID:
            is_citation = any(re.match(r"art|§|sec|rec", value, re.IGNORECASE) for value in values)
            is_unique = name_rank == _FIRST_DOUBTFUL_ID or len(set(values)) == len(values) > len(table.body) / 2
            return column.holds_codes and is_unique and not is_citation
        case "title":
            return not column.holds_codes
        case _ if field == SUBTEXT:
            return bool(values) and not column.holds_codes
        case _ if field == READING:
            return _mostly([stance_named(value) is not None for value in values])
        case "article":
            return all(re.fullmatch(r"\d[\d.]*[a-z]?", value) for value in values)
        case "citation" if name_key(column.name) == name_key("references"):
            return not _fits("references", 0, column, table)
        case "references" | "parent":
            ids = set(table.taken["id"].values if "id" in table.taken else ())
            return not values or any(re.split("[,;| ]", value)[0] in ids for value in values)
        case "provision":
            return False
        case "severity":
            return True
    allowed = choices_of(Requirement, field)
    return not allowed or any(value.lower() in allowed for value in values)


def _mostly(answers: list[bool]) -> bool:
    return sum(answers) > len(answers) / 2
