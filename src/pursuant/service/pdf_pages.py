"""Shows the pages of a subject's PDFs, as they were uploaded."""

from collections.abc import Callable
from functools import cache, partial
from operator import call
from typing import Any, TypeVar

from pursuant.documents.bundles import unpack
from pursuant.documents.document import Source
from pursuant.documents.page_pictures import PageMarks, draw_page, mark_quotes
from pursuant.errors import PursuantError
from pursuant.findings import Evidence
from pursuant.runs.settings import RunSettings
from pursuant.runs.workers import WorkerLost, Workers
from pursuant.workspace.store import NotFound, Workspace
from pursuant.workspace.subjects import SubjectRecord, judged_files

Made = TypeVar("Made")


def page_picture(workspace: Workspace, subject: SubjectRecord, file: str, number: int) -> bytes:
    """Draw a page of a file of the version that was judged, as PNG."""
    return _in_worker(partial(draw_page, _pdf(workspace, subject, file), number))


def page_marks(
    workspace: Workspace, subject: SubjectRecord, file: str, number: int, quotes: list[Evidence]
) -> PageMarks:
    """Find the boxes of each quote on a page. A quote from another page or file has none."""
    here = [
        each
        for each in quotes
        if each.file == file and each.page and each.page <= number <= (each.end_page or each.page)
    ]
    texts, is_scan = [each.quote for each in here], any(each.ocr for each in here)
    marks = _in_worker(partial(mark_quotes, _pdf(workspace, subject, file), number, texts, is_scan))
    return PageMarks(marks.pages, [marks.boxes[here.index(each)] if each in here else [] for each in quotes])


def _pdf(workspace: Workspace, subject: SubjectRecord, file: str) -> bytes:
    sources = [Source(name, data) for name, data in judged_files(workspace, subject).items() if file.startswith(name)]
    found = next((each for each in unpack(sources) if each.name == file), None)
    if not found or not file.lower().endswith(".pdf"):
        raise NotFound(f'{subject.name} has no PDF "{file}".')
    return found.data


def _in_worker(work: Callable[[], Made]) -> Made:
    try:
        made: Made = _workers()(work)
    except WorkerLost as cause:
        raise PursuantError(f"This page cannot be drawn: {cause}.") from cause
    return made


@cache
def _workers() -> Workers[Any, Any]:
    """Return the workers, which stay between requests so that only the first page waits for one to start."""
    return Workers.from_function(call, RunSettings(most_seconds=30))
