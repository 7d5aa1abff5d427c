"""The first page: the reviews so far, and the way to start one."""

from fastapi import APIRouter, Response

from pursuant.service.rulebooks import choices
from pursuant.web.context import ContextDependency
from pursuant.web.pages.grid_view import GridView
from pursuant.web.pages.rendering import page
from pursuant.workspace.reviews import all_reviews
from pursuant.workspace.subjects import removed_subjects

router = APIRouter()


@router.get("/")
def home(app_context: ContextDependency) -> Response:
    views = [
        (review, GridView.from_review(app_context.workspace, review)) for review in all_reviews(app_context.workspace)
    ]
    reviews = [
        (review, view) for review, view in views if view.rows or removed_subjects(app_context.workspace, review.id)
    ]
    return page("home", app_context=app_context, reviews=reviews, choices=choices(app_context.workspace))
