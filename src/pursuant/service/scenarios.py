"""Adds scenarios to a workspace's reviews, and stores their new wording and corrections."""

from collections.abc import Mapping
from dataclasses import replace
from textwrap import shorten

from pursuant.assessing.context.facts_file import FactsFile, StatedAnswer
from pursuant.documents.document import Source, Subject
from pursuant.errors import PursuantError
from pursuant.language.words import plain
from pursuant.service.intake import review_of_kind
from pursuant.workspace.reviews import Review
from pursuant.workspace.rulebooks import all_terms
from pursuant.workspace.store import Conflict, Workspace
from pursuant.workspace.subjects import (
    StoredSubject,
    SubjectRecord,
    add_subject,
    add_variant,
    add_version,
    find_subject,
)


def add_scenario(workspace: Workspace, review: Review, text: str, name: str | None = None) -> SubjectRecord:
    name = name or shorten(text, 50, placeholder="…")
    return add_subject(workspace, review.id, Subject(name, _typed(text)))


def change_scenario(
    workspace: Workspace,
    subject: SubjectRecord,
    version: int,
    *,
    text: str | None = None,
    corrections: FactsFile | None = None,
    variant: str | None = None,
    reviewer: str = "",
) -> SubjectRecord:
    """Store new wording or corrections as the version after `version`, or as a new subject named `variant`.

    A variant keeps the decisions made so far. Each correction that is new gets the name of `reviewer`.
    """
    review = review_of_kind(workspace, subject.review, "assess")
    known = all_terms(workspace, review.rulebook.id)
    for answer in corrections.answers if corrections else []:
        if answer.requirement not in known and (answer.requirement or answer.met is not None):
            raise PursuantError(
                f'An answer names "{answer.requirement or ""}", which is no requirement of this review.'
            )
    with workspace.transaction():
        if find_subject(workspace, subject.id).number != version:
            raise Conflict("Not saved: the scenario has been changed since you opened it. Look at it again.")
        scenario = StoredSubject.of(workspace, subject).load()
        earlier = FactsFile.from_options(scenario.options)
        corrections = _signed(corrections, earlier, reviewer) if corrections else earlier
        if text:
            scenario, corrections = replace(scenario, sources=_typed(text)), _still_fitting(corrections, text)
        if corrections != earlier:
            scenario = replace(scenario, options=corrections.as_options())
        if variant:
            return add_variant(workspace, subject, replace(scenario, name=variant))
        return add_version(workspace, subject.id, scenario)


def corrections_with_answers(workspace: Workspace, subject: SubjectRecord, answers: Mapping[str, str]) -> FactsFile:
    """Return a scenario's corrections with these answers, by requirement, in place of earlier ones."""
    facts = FactsFile.from_options(StoredSubject.of(workspace, subject).options)
    kept = [each for each in facts.answers if each.requirement not in answers]
    given = [StatedAnswer(requirement=name.strip() or None, answer=said) for name, said in answers.items()]
    return facts.model_copy(update={"answers": [*kept, *given]})


def _signed(corrections: FactsFile, earlier: FactsFile, reviewer: str) -> FactsFile:
    """Give each correction the name of whoever first made it."""
    signed = {}
    for field in ("answers", "sentences", "entities"):
        authors = {each.model_dump_json(exclude={"by"}): each.by for each in getattr(earlier, field)}
        signed[field] = [
            each.model_copy(update={"by": authors.get(each.model_dump_json(exclude={"by"}), reviewer or each.by)})
            for each in getattr(corrections, field)
        ]
    return earlier.model_copy(update=signed)


def _still_fitting(corrections: FactsFile, text: str) -> FactsFile:
    """Drop the corrections of sentences that the new wording lacks. The earlier version keeps them."""
    kept = [each for each in corrections.sentences if plain(each.quote) in plain(text)]
    return corrections.model_copy(update={"sentences": kept})


def _typed(text: str) -> tuple[Source]:
    return (Source("scenario.txt", text.encode(errors="replace")),)
