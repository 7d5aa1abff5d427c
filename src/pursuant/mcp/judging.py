"""The tools that add subjects to a review, and let the assistant judge them."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from pursuant.errors import PursuantError
from pursuant.language.printing import counted, printable
from pursuant.mcp.context import ToolContext
from pursuant.mcp.results import listing

if TYPE_CHECKING:
    from pursuant.workspace.reviews import Review
    from pursuant.workspace.subjects import SubjectRecord

_SECONDS_FOR_A_CALL = 30
"""No further subject is begun after this. Many clients give up on a call after a minute."""

SubjectId = Annotated[int, Field(description="A subject's id, from audit, assess or list_reviews.")]
Judge = Annotated[
    Literal["assistant", "local"],
    Field(
        description="assistant: you read the text and give the verdicts, which is the most accurate. local: a small "
        "model on the user's machine, for a first pass over many or long English documents, or to keep the text there."
    ),
]


class JudgingTools:
    def __init__(self, context: ToolContext) -> None:
        self._context = context

    def audit(
        self,
        paths: Annotated[list[str], Field(description="Files or folders, as list_files gives them.")],
        rulebook: Annotated[str | None, Field(description="From list_rulebooks. Not needed with a review.")] = None,
        judge: Judge = "assistant",
        grouping: Annotated[
            Literal["file", "bundle", "folder"],
            Field(
                description="file: each file is a subject. bundle: the files named are together one subject (a "
                "vendor's agreement with its annexes), as is each folder named. folder: each subfolder is a subject."
            ),
        ] = "file",
        review: Annotated[int | None, Field(description="An existing review to add to.")] = None,
        title: Annotated[str, Field(max_length=200, description="A name for a new review.")] = "",
        parties: Annotated[
            dict[str, list[str]] | None, Field(description='Rarely needed. As in {"processor": ["Acme"]}.')
        ] = None,
        side: Annotated[str, Field(description="For a playbook: which party the user is, by role or name.")] = "",
        pages: Annotated[str, Field(description='Only these pages of a PDF, as in "40-95".')] = "",
    ) -> str:
        """Check documents (contracts, policies, reports) against every requirement of a rulebook. Returns the ids of
        the review and its subjects. As the judge, go on with get_task for each subject; the documents' text then
        goes to your provider. The same call again resumes the same review."""
        from pursuant.documents.document import SubjectOptions
        from pursuant.documents.page_ranges import parse_pages
        from pursuant.service.folder_intake import load_subjects, review_for, store_subject

        subjects = load_subjects(self._context.folders, paths, grouping, [self._context.workspace_path])
        options = SubjectOptions(parties or {}, parse_pages(pages) if pages else (), side=side)
        with self._context.workspace.transaction():
            found = review_for(
                self._context.workspace, "audit", rulebook, review, [each.name for each in subjects], title
            )
            records = [store_subject(self._context.workspace, found, each, options) for each in subjects]
        return self._judge(found, records, judge)

    def assess(
        self,
        text: Annotated[str, Field(max_length=200_000, description="The plan, in the user's words.")] = "",
        file: Annotated[str, Field(description="In place of the text: a file that describes the plan.")] = "",
        rulebook: Annotated[str | None, Field(description="From list_rulebooks. The default is gdpr.")] = None,
        judge: Judge = "assistant",
        subject: Annotated[int | None, Field(description="A plan assessed before, to reword or to answer.")] = None,
        answers: Annotated[
            dict[str, str] | None,
            Field(description="With a subject: the user's answers as whole sentences, by the question's requirement."),
        ] = None,
        variant: Annotated[str, Field(description="With a subject: keep it, and save the change by this name.")] = "",
    ) -> str:
        """Find which rules of a regulation a plan or an event would infringe, and which facts are missing. As the
        judge, go on with get_task."""
        from pursuant.documents.document import SubjectOptions
        from pursuant.service.folder_intake import load_subjects, review_for, store_subject
        from pursuant.service.scenarios import add_scenario, change_scenario, corrections_with_answers
        from pursuant.workspace.reviews import find_review
        from pursuant.workspace.subjects import find_subject

        workspace, text = self._context.workspace, text.strip()
        if subject is not None and not file:
            known = find_subject(workspace, subject)
            facts = corrections_with_answers(workspace, known, answers or {})
            record = change_scenario(
                workspace, known, known.number, text=text, corrections=facts, variant=variant, reviewer="an assistant"
            )
            return self._judge(find_review(workspace, record.review), [record], judge)
        if bool(text) == bool(file) or subject is not None or answers or variant:
            raise PursuantError("Give a new plan as either text or a file. Answers and a variant go with a subject.")
        loaded = load_subjects(self._context.folders, [file], "bundle") if file else []
        with workspace.transaction():
            found = review_for(workspace, "assess", rulebook or "gdpr", None, [each.name for each in loaded])
            records = [store_subject(workspace, found, each, SubjectOptions()) for each in loaded]
            records = records or [add_scenario(workspace, found, text)]
        return self._judge(found, records, judge)

    def get_task(
        self,
        subject: SubjectId,
        page: Annotated[int | None, Field(ge=1, description="The default is the first that you have not had.")] = None,
    ) -> str:
        """Be the judge: get a subject's next task. It has the text as numbered passages, and then the instructions,
        the requirements and the answer's format. Read every page, and then call submit_answer. A subject may take
        several tasks. Finish one subject before the next, since passage numbers start again in each."""
        from pursuant.mcp.views import done_text, task_text
        from pursuant.workspace.subjects import find_subject

        record = find_subject(self._context.workspace, subject)
        if handed := self._context.work.next_page(record, page):
            return task_text(record, handed)
        return done_text(
            self._context.workspace,
            find_subject(self._context.workspace, subject),
            self._context.work.unfinished(record.review),
        )

    def submit_answer(
        self,
        task: Annotated[str, Field(description="The task's id, from get_task.")],
        model: Annotated[str, Field(min_length=1, max_length=80, description="Your model's name, for the record.")],
        answer: Annotated[
            dict[str, Any],
            Field(
                description="An object that fits the schema on the task's last page. For documents: "
                '{"findings": [{"requirement": "R1", "reason": "...", "supports": [12], "limits": [], '
                '"contradicts": [], "verdict": "satisfied", "confidence": 90, "missing_document": ""}]}. '
                "Empty lists and strings may be left out."
            ),
        ],
    ) -> str:
        """Hand back your verdicts on a task, with passage numbers and never quotes: Pursuant cuts those from the
        source. Each finding is checked, and saved if it passes, so send again only those that were rejected. A later
        finding replaces your earlier one. What you leave out stays not_assessed. The reply names each finding that
        is recorded otherwise than you gave it, and says why."""
        from pursuant.mcp.views import receipt_text
        from pursuant.workspace.subjects import find_subject

        receipt = self._context.work.submit(task, printable(model).strip() or "unnamed", answer)
        subject = find_subject(self._context.workspace, receipt.subject.id)
        left = self._context.work.unfinished(subject.review) if receipt.is_done else []
        return receipt_text(self._context.workspace, receipt, subject, left)

    def _judge(self, review: "Review", subjects: "Sequence[SubjectRecord]", judge: str) -> str:
        from pursuant.mcp.views import subject_item
        from pursuant.workspace.subjects import find_subject

        deadline, left = time.monotonic() + _SECONDS_FOR_A_CALL, list(subjects)
        while left and time.monotonic() < deadline:
            (self._context.judge_locally if judge == "local" else self._context.work.begin)(left.pop(0))
        items = [
            subject_item(self._context.workspace, find_subject(self._context.workspace, each.id)) for each in subjects
        ]
        opening = f"Review {review.id} ({review.rulebook.choice}): {counted(len(subjects), 'subject')}."
        if judge != "local":
            closing = f"You are the judge. Do each subject in turn, beginning with get_task(subject={subjects[0].id})."
        elif left:
            closing = f"{counted(len(left), 'subject')} still to judge. Make the same call again to go on."
        else:
            closing = f"Next: get_findings(review={review.id}), or export."
        return listing(opening, items, closing=closing, see=f"list_reviews(review={review.id})")
