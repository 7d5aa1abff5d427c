"""A finding beside its document, with the others of its subject or its requirement at hand."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from pursuant.findings import RequirementSummary, Result
from pursuant.reports.reading_order import bare, ordered_evidence, standing
from pursuant.web.context import ContextDependency, TheSubject
from pursuant.web.pages.document import show
from pursuant.web.pages.grid_view import Filters, GridView, TheFilters, rank
from pursuant.web.pages.labels import label_of, link
from pursuant.web.pages.rendering import page
from pursuant.web.pages.subject import frame
from pursuant.workspace.decisions import history, revision_of
from pursuant.workspace.grid import GridCell, cell_of, is_in_play
from pursuant.workspace.results import load_header, load_result
from pursuant.workspace.reviews import Review, find_review
from pursuant.workspace.store import NotFound, Workspace

router = APIRouter(prefix="/subjects/{subject_id}")


@dataclass(frozen=True, slots=True)
class NavigationEntry:
    """An entry of the list that the keys move along."""

    label: str
    url: str
    cell: GridCell
    is_house: bool = False
    citation: str | None = None


@router.get("")
def finding_page(
    app_context: ContextDependency,
    subject: TheSubject,
    filters: TheFilters,
    requirement: str = "",
    along: Literal["", "column"] = "",
) -> Response:
    workspace, review = app_context.workspace, find_review(app_context.workspace, subject.review)
    if subject.result is None:
        return RedirectResponse(f"/subjects/{subject.id}/versions")
    with workspace.transaction(writes=False):
        result, revision = load_result(workspace, subject.result), revision_of(workspace, subject, requirement)
        past = [each for each in history(workspace, subject.id) if each.requirement == requirement]
    header = load_header(workspace, subject.result)
    top = frame(app_context, subject)
    requirements = top["requirements"]
    stops = _subject_stops(subject.id, result, requirements, filters)
    if not requirement:
        first = min(stops, key=lambda stop: (not is_in_play(stop.cell, review.kind), _urgency(stop)))
        return RedirectResponse(first.url)
    finding = next((each for each in result.findings if each.requirement == requirement), None)
    if finding is None:
        raise NotFound(f'{subject.name} has no finding for "{requirement}".')
    here = link(f"/subjects/{subject.id}", requirement=requirement, along=along, **filters.query)
    stops = _column_stops(workspace, review, requirement, filters, subject.id) if along else stops
    in_play = [stop for stop in stops if is_in_play(stop.cell, review.kind) or stop.url == here]
    has_edits_left = top["unchecked_edits"] and not along
    last = link(f"/subjects/{subject.id}/changes" if has_edits_left else f"/reviews/{review.id}", **filters.query)
    stands = standing(finding)
    quotes = ordered_evidence(stands)
    return page(
        "finding",
        **top,
        filters=filters,
        result=result,
        header=header,
        requirement=requirements.get(requirement) or bare(requirement),
        finding=finding,
        stands=stands,
        cell=cell_of(finding),
        quotes=quotes,
        documents=show(result.documents, quotes, is_gap=stands.gap),
        revision=revision,
        past=past,
        along=along,
        here=here,
        stops=in_play,
        set_aside=[stop for stop in stops if stop not in in_play],
        after=_next_undecided(in_play, here) or last,
        pdfs=[each.file for each in result.documents if each.file.lower().endswith(".pdf")],
    )


def _subject_stops(
    subject_id: int, result: Result, requirements: dict[str, RequirementSummary], filters: Filters
) -> list[NavigationEntry]:
    """List the findings by the judge's verdicts, so that nothing moves while the reviewer works down them."""
    ranked, asked = [], {question.requirement for question in result.questions}
    for finding in result.findings:
        requirement = requirements.get(finding.requirement) or bare(finding.requirement)
        url = link(f"/subjects/{subject_id}", requirement=requirement.id, **filters.query)
        judged = cell_of(finding.model_copy(update={"decision": None}))
        order = (*rank(judged, requirement.severity), requirement.id not in asked, not finding.needs_review)
        citation = finding.citation if result.articles else None
        ranked.append(
            (order, NavigationEntry(label_of(requirement), url, cell_of(finding), requirement.house, citation))
        )
    return [stop for _, stop in sorted(ranked, key=lambda pair: pair[0])]


def _column_stops(
    workspace: Workspace, review: Review, requirement: str, filters: Filters, here: int
) -> list[NavigationEntry]:
    query = {"requirement": requirement, "along": "column", **filters.query}
    return [
        NavigationEntry(row.subject.name, link(f"/subjects/{row.subject.id}", **query), row.cells[requirement])
        for row in GridView.from_review(workspace, review).narrowed(filters).column(requirement, filters.show, here)
    ]


def _next_undecided(stops: list[NavigationEntry], here: str) -> str | None:
    at = next((position for position, stop in enumerate(stops) if stop.url == here), 0)
    onward = [stop for stop in [*stops[at + 1 :], *stops[:at]] if not stop.cell.is_decided]
    return min(onward, key=_urgency).url if onward else None


def _urgency(stop: NavigationEntry) -> tuple[bool, bool]:
    """Sort what was reopened first, then whatever else needs a look, and then what the judge is sure of."""
    return stop.cell.state != "reopened", not stop.cell.needs_a_look
