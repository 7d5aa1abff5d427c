"""The first page: the reviews so far, and the way to start one."""

from fastapi import APIRouter, Response

from pursuant.web.office import TheOffice
from pursuant.web.pages.board import Board
from pursuant.web.pages.rendering import page
from pursuant.web.rulebooks import choices
from pursuant.workspace.reviews import all_reviews

router = APIRouter()


@router.get("/")
def home(office: TheOffice) -> Response:
    boards = [(review, Board.from_review(office.workspace, review)) for review in all_reviews(office.workspace)]
    reviews = [(review, board) for review, board in boards if board.rows]
    return page("home", office=office, reviews=reviews, choices=choices(office.workspace))
