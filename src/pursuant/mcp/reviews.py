"""The tools that read, compare, search and export a review's findings."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from pursuant.errors import PursuantError
from pursuant.language.printing import counted
from pursuant.mcp.context import Page, ToolContext
from pursuant.mcp.results import listing
from pursuant.reports.formats import FORMATS, choose_format

if TYPE_CHECKING:
    from pursuant.workspace.reviews import Review
    from pursuant.workspace.subjects import SubjectRecord

_EXTENSIONS = ", ".join(f"{each.extension} ({each.title})" for each in FORMATS.values())

ReviewId = Annotated[int, Field(description="A review's id, from audit, assess or list_reviews.")]
Overwrite = Annotated[bool, Field(description="Only if the user asked to replace the existing file.")]


class ReviewTools:
    def __init__(self, context: ToolContext) -> None:
        self._context = context

    def list_reviews(self, review: int | None = None, page: Page = 1) -> str:
        """List the workspace's reviews, latest first. With a review, list its subjects, each with its judge, its
        count of verdicts, and its warnings. Use it to resume earlier work."""
        from pursuant.mcp.views import subject_item
        from pursuant.workspace.reviews import all_reviews, find_review
        from pursuant.workspace.subjects import all_subjects

        workspace = self._context.workspace
        if review is not None:
            subjects = all_subjects(workspace, find_review(workspace, review).id)
            left = self._context.work.unfinished(review)
            closing = f"{len(left)} unfinished. To go on: get_task(subject={left[0].id})." if left else ""
            return listing("", (subject_item(workspace, each) for each in subjects), page, closing) or "It is empty."
        items = [
            {"review": each.id, "title": each.name, "kind": each.kind, "rulebook": each.rulebook.choice}
            | {"subjects": len(all_subjects(workspace, each.id))}
            for each in all_reviews(workspace)
        ]
        return listing(f"{counted(len(items), 'review')}.", items, page)

    def get_findings(
        self,
        review: ReviewId,
        subject: Annotated[int | None, Field(description="Only this subject.")] = None,
        requirement: Annotated[str | None, Field(description="Only this id, with every subject's finding.")] = None,
        show: Annotated[
            Literal["gaps", "open", "all"], Field(description="open: gaps, doubts and what is not assessed.")
        ] = "open",
        page: Page = 1,
    ) -> str:
        """Page through findings, worst first, with their reasons, quotes, places and reviewers' decisions."""
        from pursuant.mcp.views import finding_items

        found, subjects = self._subjects(review, subject)
        items = finding_items(self._context.workspace, found, subjects, requirement, show)
        return listing(f"{counted(len(items), 'finding')}.{self._unfinished(subjects)}", items, page)

    def compare(
        self,
        subject: Annotated[int | None, Field(description="The earlier version, if it has been audited.")] = None,
        new: Annotated[list[str] | None, Field(description="All files of the next version, if not yet added.")] = None,
        old: Annotated[list[str] | None, Field(description="In place of a subject: the earlier files.")] = None,
        rulebook: Annotated[str | None, Field(description="Needed with `old`.")] = None,
        output: Annotated[str, Field(description="Also write the changes to this .html, .txt or .json file.")] = "",
        overwrite: Overwrite = False,
        page: Page = 1,
    ) -> str:
        """Show what changed between two versions of a subject: gaps that opened or closed, and each edit. Decisions
        carry over. The new version gets the judge that the earlier one had; with `old`, that is the local judge."""
        from pursuant.files import write_whole
        from pursuant.mcp.views import change_items
        from pursuant.reports.diff import formats as diff_formats
        from pursuant.service.diff import changes_since
        from pursuant.service.folder_intake import next_version

        record = next_version(
            self._context.workspace, self._context.folders, self._context.settings, subject, old, new, rulebook
        )
        if self._context.work.takes_over(record):
            return (
                f"You judged the earlier version, so judge this one too: get_task(subject={record.id}). "
                f"Then call compare(subject={record.id})."
            )
        if record.is_waiting:
            self._context.judge_locally(record)
        number, diff = changes_since(self._context.workspace, self._subjects(record.review, record.id)[1][0], None)
        opening = f"Subject {record.id} of review {record.review}: version {number} against version {record.number}."
        if output:
            path = self._context.output(output, overwrite)
            write_whole(path, diff_formats.render(diff, choose_format(path, among=diff_formats.FORMATS)))
            opening += f" Wrote {path}."
        items = list(change_items(diff))
        return listing(opening if items else f"{opening} Nothing has changed.", items, page)

    def search(
        self,
        review: ReviewId,
        query: Annotated[str, Field(max_length=500, description='Words of the clause. "A phrase" must occur.')],
        per_subject: Annotated[int, Field(ge=1, le=10)] = 3,
        page: Page = 1,
    ) -> str:
        """Search the clauses of every subject in a review, and get the best paragraphs of each. It matches words, so
        add synonyms, and do not take a miss as proof of silence. For a recorded verdict, make a rulebook."""
        from pursuant.service.search import search_review

        found, subjects = self._subjects(review, None)
        items = [
            {"subject": subject.id, "name": subject.name} | hit
            for subject, hits in search_review(self._context.workspace, found.id, query, per_subject)
            for hit in [*map(asdict, hits)] or [{"quote": None, "note": "no match" if subject.result else "not read"}]
        ]
        return listing(f"Searched {counted(len(subjects), 'subject')}.", items, page)

    def export(
        self,
        review: ReviewId,
        path: Annotated[str, Field(description=f"The file to write. Its ending picks the format: {_EXTENSIONS}.")],
        subject: Annotated[int | None, Field(description="Only this one. Needed for a copy of a Word file.")] = None,
        only_gaps: Annotated[
            bool, Field(description="With a subject: for the other party, without our notes.")
        ] = False,
        original: Annotated[str, Field(description="Which Word file to copy, if the subject has several.")] = "",
        overwrite: Overwrite = False,
    ) -> str:
        """Write a review's findings to a file in the user's folder. The matrix of all subjects against all
        requirements is .xlsx or .html. A memo is .docx."""
        from pursuant.files import write_whole
        from pursuant.service.export import export_review, export_subject

        found, subjects = self._subjects(review, subject)
        target = self._context.output(path, overwrite)
        name = choose_format(target)
        if subject is not None:
            written = export_subject(self._context.workspace, subjects[0], name, file=original, only_gaps=only_gaps)
        elif only_gaps or FORMATS[name].needs_original:
            raise PursuantError(f"This is written for one subject. Give its id, from list_reviews(review={review}).")
        else:
            written = export_review(self._context.workspace, found, name)
        write_whole(target, written.content)
        opening = (
            f"Wrote {target} ({FORMATS[name].title}, {counted(len(subjects), 'subject')}).{self._unfinished(subjects)} "
            f"To confirm or correct findings, the user runs: pursuant review --workspace {self._context.workspace_path}"
        )
        warnings: list[dict[str, object]] = [{"warning": each} for each in written.warnings]
        return listing(opening, warnings, 1, "Show the user these warnings.") if warnings else opening

    def _subjects(self, review: int, subject: int | None) -> "tuple[Review, list[SubjectRecord]]":
        from pursuant.workspace.reviews import find_review
        from pursuant.workspace.subjects import all_subjects

        found = find_review(self._context.workspace, review)
        subjects = [each for each in all_subjects(self._context.workspace, found.id) if subject in {None, each.id}]
        if subject is not None and not subjects:
            raise PursuantError(f"Review {review} has no subject {subject}. list_reviews(review={review}) has the ids.")
        return found, subjects

    def _unfinished(self, subjects: "Sequence[SubjectRecord]") -> str:
        left = [each for each in subjects if self._context.work.is_unfinished(each)]
        return (
            f" Unfinished: {counted(len(left), 'subject')}. Go on with get_task(subject={left[0].id})." if left else ""
        )
