"""A review's grid as a reviewer wants it: filtered, and worst first."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property
from typing import Annotated, Literal, Self

from fastapi import Depends

from pursuant.findings import RequirementSummary
from pursuant.workspace.grid import GridCell, GridRow, load_grid
from pursuant.workspace.results import requirements_in_use
from pursuant.workspace.reviews import Review
from pursuant.workspace.store import Workspace

_FEWEST_ROWS, _MOST_ROWS, _MOST_CELLS = 20, 50, 2000
Show = Literal["", "look", "gaps", "reopened", "accepted", "decided"]
SHOWS: dict[Show, tuple[str, Callable[[GridCell], bool]]] = {
    "": ("Findings", lambda cell: True),
    "gaps": ("Open gaps", lambda cell: cell.is_open_gap),
    "look": ("To look at", lambda cell: cell.needs_a_look),
    "reopened": ("Reopened", lambda cell: cell.state == "reopened"),
    "accepted": ("Accepted risks", lambda cell: cell.state == "accept_risk"),
    "decided": ("Decided", lambda cell: cell.is_decided),
}
_WEIGHTS = {"high": 4, "medium": 2, "low": 1}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_WORST_FIRST = ["violated", "partial", "unaddressed", "not_assessed", "insufficient", "satisfied", "not_applicable"]


@dataclass(frozen=True, slots=True)
class Filters:
    """What a reviewer has narrowed a review to. Its pages hand this on to each other."""

    show: Show = ""
    category: str = ""
    source: Literal["", "law", "house"] = ""
    name: str = ""
    """Words of a subject's name."""

    @property
    def query(self) -> dict[str, str]:
        return asdict(self)


TheFilters = Annotated[Filters, Depends()]


@dataclass(frozen=True)
class GridView:
    requirements: list[RequirementSummary]
    rows: list[GridRow]

    @classmethod
    def from_review(cls, workspace: Workspace, review: Review) -> Self:
        rows = load_grid(workspace, review)
        known = requirements_in_use(workspace, [row.subject for row in rows]).requirements if rows else []
        judged = set().union(*(row.cells for row in rows))
        return cls(sorted((each for each in known if each.id in judged), key=lambda each: each.house), rows)

    def narrowed(self, filters: Filters) -> Self:
        """Filter by what the subjects and requirements are, whatever their findings."""
        requirements = [
            each
            for each in self.requirements
            if filters.category in {"", each.category} and filters.source in {"", "house" if each.house else "law"}
        ]
        words = _searchable(filters.name).split()
        rows = [row for row in self.rows if all(word in _searchable(row.subject.name) for word in words)]
        return replace(self, requirements=requirements, rows=rows)

    def showing(self, show: Show) -> Self:
        """Keep the rows and columns that hold such a finding. A subject that was not read is never hidden."""
        if not show:
            return self
        wanted, names = SHOWS[show][1], [each.id for each in self.requirements]
        hits = [{name for name in names if name in row.cells and wanted(row.cells[name])} for row in self.rows]
        rows = [
            row
            for row, own in zip(self.rows, hits, strict=True)
            if own or row.errors or not row.cells or (show == "look" and row.unchecked_edits)
        ]
        columns = set().union(*hits)
        return replace(self, requirements=[each for each in self.requirements if each.id in columns], rows=rows)

    def worst_first(self) -> Self:
        """Sort the rows as the exports' matrix does."""
        kinds: dict[tuple[bool, bool], list[str]] = {}
        for each in self.requirements:
            kinds.setdefault((each.house, each.severity == "high"), []).append(each.id)

        def badness(row: GridRow) -> tuple[int, ...]:
            sizes = [0] * 7
            for kind, names in kinds.items():
                for cell, number in Counter(map(row.cells.get, names)).items():
                    for place in _counted_under(cell, *kind) if cell else ():
                        sizes[place] += number
            return row.is_unread or not row.cells, *sizes

        return replace(self, rows=sorted(self.rows, key=badness, reverse=True))

    def count(self, show: Show) -> int:
        """Count the findings of a kind. A subject's uncited edits are one more thing to look at."""
        edited = sum(bool(row.unchecked_edits) for row in self.rows) if show == "look" else 0
        return edited + sum(number for cell, number in self._kinds.items() if SHOWS[show][1](cell))

    def gaps_in(self, requirement: str) -> int:
        return sum(cell.is_open_gap for row in self.rows if (cell := row.cells.get(requirement)))

    def column(self, requirement: str, show: Show = "", also: int | None = None) -> list[GridRow]:
        """List the rows with such a finding on a requirement, worst first, and `also` the subject with that id."""
        rows = [row for row in self.rows if requirement in row.cells]
        rows = [row for row in rows if SHOWS[show][1](row.cells[requirement]) or row.subject.id == also]
        return sorted(rows, key=lambda row: rank(row.cells[requirement]))

    def first_to_look_at(self) -> GridRow | None:
        read = [row for row in self.rows if not row.is_unread]
        return next((row for row in read if row.has_findings_to_look_at or row.unchecked_edits), None)

    @cached_property
    def _kinds(self) -> Counter[GridCell]:
        names = [each.id for each in self.requirements]
        return Counter(cell for row in self.rows for name in names if (cell := row.cells.get(name)))


def rank(cell: GridCell, severity: str = "medium") -> tuple[bool, bool, int, int]:
    """Return a sort key, lowest for the worst. It stays the same when a finding is confirmed or its risk accepted."""
    return not cell.gap, cell.tier != "walk_away", -_WEIGHTS[severity] * cell.gap, _WORST_FIRST.index(cell.verdict)


@cache
def _counted_under(cell: GridCell, is_house: bool, is_high: bool) -> tuple[int, ...]:
    """Give a cell's places among: walk-aways, high gaps, gaps, house gaps, not assessed, questions, accepted."""
    if cell.is_open_gap:
        return (0,) if cell.tier == "walk_away" else (3,) if is_house else (1, 2) if is_high else (2,)
    if cell.gap or cell.verdict == "not_assessed":
        return (6,) if cell.gap else (4,)
    return (5,) if (cell.asks or cell.verdict == "insufficient") and cell.tier != "fallback" else ()


def _searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS))
    return "".join(each for each in letters if not unicodedata.combining(each))


def one_page(rows: list[GridRow], number: int, columns: int = 1) -> tuple[list[GridRow], int, int]:
    """Return a page's rows, its number and the count of pages. A wide grid gets fewer rows, to paint quickly."""
    size = min(max(_MOST_CELLS // max(columns, 1), _FEWEST_ROWS), _MOST_ROWS)
    pages = max(-(-len(rows) // size), 1)
    number = min(number, pages)
    return rows[(number - 1) * size : number * size], number, pages
