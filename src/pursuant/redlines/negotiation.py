"""Holds one judged subject, and judges it again as it would read after our edits."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pursuant.auditing.reading import read_subject
from pursuant.documents.bundles import unpack
from pursuant.documents.document import Document, Source, Subject
from pursuant.documents.file_types import can_be_marked_up
from pursuant.documents.subject_text import SubjectText
from pursuant.errors import PursuantError
from pursuant.findings import Finding, Result
from pursuant.redlines.splices import Splice, accepted, in_order
from pursuant.redlines.word.tracking import TrackedFile
from pursuant.rulebooks.rulebook import Rulebook

Rejudge = Callable[[Subject, Collection[str] | None], Result]
"""Judges a subject on the requirements with these ids, or on all."""


class AwaitingAnswers(PursuantError):
    """A model's answers are still to come, from a batch or beyond the budget."""


@dataclass(frozen=True, eq=False)
class Negotiation:
    rulebook: Rulebook
    subject: Subject
    result: Result
    """With the reviewers' decisions, if there are any."""
    rejudge: Rejudge
    is_same_judge: bool = True
    """Whether `rejudge` is the judge that gave `result`."""
    is_waiting: Callable[[], bool] = lambda: False
    """Tells whether a request to the model has no answer yet."""

    def require_answers(self) -> None:
        """Stop before a missing answer can decide an edit, which a later run would then keep."""
        if self.is_waiting():
            raise AwaitingAnswers("The redline is written once the model has answered.")

    @cached_property
    def baseline(self) -> dict[str, Finding]:
        """What `rejudge` finds in the text as it stands. It cannot confirm the end of a gap that it never saw."""
        return (
            {each.requirement: each for each in self.result.findings} if self.is_same_judge else self.judge_accepted([])
        )

    @cached_property
    def reading(self) -> SubjectText:
        """The subject, read again. It is refused if it is no longer what was judged."""
        reading = read_subject(self.subject, self.rulebook, any_language=True)
        if not reading.passages:
            raise PursuantError(" ".join(reading.errors) or f"{self.subject.name} holds no text to mark up.")
        judged = {each.file: each.text for each in self.result.documents}
        present = {each.name: each.text for each in reading.documents}
        if changed := [name for name in judged | present if judged.get(name) != present.get(name)]:
            raise PursuantError(
                f"{changed[0]}: its text is no longer what was judged, so edits would be misplaced. Audit it again."
            )
        return reading

    @cached_property
    def word_files(self) -> dict[str, Source]:
        """The subject's files that can be marked up, by name."""
        names = {each.name for each in self.reading.documents if can_be_marked_up(each.name)}
        return {source.name: source for source in unpack(self.subject.sources) if source.name in names and source.data}

    def document(self, name: str) -> Document:
        return next(each for each in self.reading.documents if each.name == name)

    def obstacle(self, splice: Splice) -> str | None:
        """Return why a splice cannot be tracked in its Word file, if it cannot."""
        return self._opened[splice.file].problem(splice) if splice.file in self._opened else None

    def accepted_documents(self, splices: Sequence[Splice]) -> list[Document]:
        return [accepted(document, in_order(document, splices)) for document in self.reading.documents]

    def judge_accepted(self, splices: Sequence[Splice], only: Collection[str] | None = None) -> dict[str, Finding]:
        """Judge the text as if the splices had all been accepted, and return the findings by requirement."""
        sources = tuple(Source(each.name, document=each) for each in self.accepted_documents(splices))
        result = self.rejudge(replace(self.subject, sources=sources), only)
        self.require_answers()
        return {finding.requirement: finding for finding in result.findings}

    @cached_property
    def _opened(self) -> dict[str, TrackedFile]:
        return {name: TrackedFile(source, self.document(name)) for name, source in self.word_files.items()}
