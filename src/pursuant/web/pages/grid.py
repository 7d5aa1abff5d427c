"""A review's grid, and one requirement read down all of its subjects."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from pursuant.reports.reading_order import standing
from pursuant.service.rulebooks import choice_of, choices
from pursuant.web.context import ContextDependency, TheReview
from pursuant.web.pages.cells import Cells
from pursuant.web.pages.grid_view import SHOWS, GridView, TheFilters, one_page
from pursuant.web.pages.rendering import page
from pursuant.workspace.decisions import revision_of
from pursuant.workspace.grid import cell_of
from pursuant.workspace.results import load_finding
from pursuant.workspace.store import NotFound

router = APIRouter(prefix="/reviews/{review_id}")
PageNumber = Annotated[int, Query(alias="page", ge=1)]


@router.get("")
def grid(app_context: ContextDependency, review: TheReview, filters: TheFilters, number: PageNumber = 1) -> Response:
    busy = app_context.jobs.is_busy(review.id)
    whole = GridView.from_review(app_context.workspace, review)
    narrowed = whole.narrowed(filters)
    view = narrowed.showing(filters.show).worst_first()
    rows, number, pages = one_page(view.rows, number, len(view.requirements))
    return page(
        "grid",
        app_context=app_context,
        review=review,
        busy=busy,
        rulebook=choice_of(review.rulebook),
        choices=choices(app_context.workspace),
        filters=filters,
        shows=SHOWS,
        whole=whole,
        narrowed=narrowed,
        view=view,
        rows=rows,
        cells=Cells(view.requirements, SHOWS[filters.show][1], filters.query),
        number=number,
        pages=pages,
    )


@router.get("/column")
def column(
    app_context: ContextDependency,
    review: TheReview,
    requirement: str,
    filters: TheFilters,
    number: PageNumber = 1,
) -> Response:
    workspace, busy = app_context.workspace, app_context.jobs.is_busy(review.id)
    with workspace.transaction(writes=False):
        whole = GridView.from_review(workspace, review)
        if not (own := next((each for each in whole.requirements if each.id == requirement), None)):
            raise NotFound(f'This review has no findings for "{requirement}".')
        narrowed = whole.narrowed(filters)
        shown = {requirement, *(each.id for each in narrowed.showing(filters.show).requirements)}
        names = [each.id for each in whole.requirements if each.id in shown]
        rows, number, pages = one_page(narrowed.column(requirement, filters.show), number)
        findings = [load_finding(workspace, row.subject.judged(), requirement) for row in rows]
        revisions = [revision_of(workspace, row.subject, requirement) for row in rows]
    return page(
        "column",
        app_context=app_context,
        busy=busy,
        review=review,
        requirement=own,
        names=names,
        filters=filters,
        hidden=len(whole.column(requirement)) - len(narrowed.column(requirement, filters.show)),
        position=names.index(requirement),
        cards=list(zip(rows, map(standing, findings), map(cell_of, findings), revisions, strict=True)),
        number=number,
        pages=pages,
    )
