"""Reads a subject's files, applies its amendments, and notes what should make a reviewer doubt its findings."""

from collections.abc import Iterator
from dataclasses import dataclass

from pursuant.documents.document import Document, Passage, Subject
from pursuant.documents.reading import read_files
from pursuant.documents.subject_text import SubjectText
from pursuant.findings import DISCLAIMER
from pursuant.language.foreign import foreign_share, has_foreign_text, is_foreign
from pursuant.language.instructions import addresses_a_model
from pursuant.language.parties import resolve_parties
from pursuant.language.sides import role_of, roles_for
from pursuant.language.words import phrases, plain, stem_line
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import DocumentType
from pursuant.verdicts.amendments import AmendedText, apply_amendments

NOT_ENGLISH = "it is not in English"
"""A doubt that sends every requirement to the model, and is none once the model has read the whole text."""

_LEAST_ON_TYPE = 0.08
_SAMPLE = 300
_OPENING = 200
_LONGEST_COVER_NOTE = 600
_WHOLLY_FOREIGN = 0.6


@dataclass(frozen=True, eq=False)
class AuditedText(SubjectText):
    """A subject as a judge reads it: `passages` are those in force."""

    amended: AmendedText
    is_wrong_type: bool
    side: str | None
    """The role that we have: the one that the user named, or else the one that the playbook speaks for."""


def read_subject(subject: Subject, rulebook: Rulebook, *, any_language: bool = False) -> AuditedText:
    """Read a subject. Unless the judge reads `any_language`, text that is not English counts as unread."""
    documents, errors, warnings = _read_files(subject)
    foreign = [each for each in documents if has_foreign_text(passage.text for passage in _sample(each))]
    # A short cover note in another language does not leave the agreement beside it unread.
    foreign = [each for each in foreign if len(foreign) == len(documents) or not _is_cover_note(each)]
    passages = [passage for document in documents for passage in document.passages]
    doubts = ["part of it gave no text"] if any(document.incomplete for document in documents) else []
    if any(page.ocr for document in documents for page in document.pages):
        doubts.append("part of it was read by OCR")
    if foreign and any_language:
        doubts.append(NOT_ENGLISH)
    elif foreign:
        passages, unread = _english_only(passages, foreign)
        errors += unread
    text = " ".join(passage.text for passage in passages)
    warnings += [
        f'"{name}" was given as the {role}, but the text never uses that name.'
        for role, names in subject.options.parties.items()
        for name in names
        if plain(name).casefold() not in text.casefold()
    ]
    kind = rulebook.content.document_type
    is_wrong_type = bool(passages and kind and not foreign and not _is_of_type(documents, kind))
    if kind and is_wrong_type:
        doubts.append(f"it may be no {kind.name}")
        warnings.append(f"This does not look like the kind of document that the rulebook is for ({kind.name}).")
    named_side = subject.options.side or rulebook.content.side or ""
    roles = roles_for(rulebook.content.parties, named_side)
    parties = resolve_parties(text, roles, subject.options.parties)
    side = role_of(named_side, parties, roles, " ".join(each.text for each in passages[:_OPENING]))
    amended = apply_amendments(passages)
    warnings += [*amended.warnings, *_side_warnings(subject, rulebook, side)]
    return AuditedText(documents, amended.passages, parties, warnings, errors, doubts, amended, is_wrong_type, side)


def _side_warnings(subject: Subject, rulebook: Rulebook, role: str | None) -> list[str]:
    content, named = rulebook.content, subject.options.side
    if named and not role:
        roles = ", ".join(roles_for(content.parties, named))
        return [f'"{named}" was given as our side, but is no party that was found. Name a role: {roles}.']
    if role and content.side in content.parties and role != content.side:
        return [f"{content.id} holds the positions of the {content.side}, and we are the {role}."]
    return []


def _read_files(subject: Subject) -> tuple[list[Document], list[str], list[str]]:
    """Return the documents, an error for each file that could not be read, and the warnings."""
    read = read_files(subject.sources, subject.options.pages)
    documents, errors = read.documents, read.errors
    in_bundle = len(documents) + len(errors) + len(read.warnings) > 1
    # An earlier report quotes every requirement and its suggested wording, and so would close the gaps that it lists.
    reports = [document.name for document in documents if DISCLAIMER in document.text]
    left_out = reports if len(reports) < len(documents) else []
    documents = [document for document in documents if document.name not in left_out]
    warnings = [
        f"{document.name}: {warning}" if in_bundle else warning
        for document in documents
        for warning in _warnings(document)
    ]
    warnings += [f"{name} is a report by Pursuant{', and was left out' if left_out else ''}." for name in reports]
    return documents, errors, [*warnings, *read.warnings]


def _warnings(document: Document) -> Iterator[str]:
    yield from document.warnings
    if order := next((passage for passage in document.passages if addresses_a_model(passage.text)), None):
        yield f'Some text seems to address a language model. It is read as data only: "{order.text[:160]}"'


def _english_only(passages: list[Passage], foreign: list[Document]) -> tuple[list[Passage], list[str]]:
    """Return the passages that the local judge can read, and an error for each document that it cannot."""
    is_whole = {
        each.name: foreign_share(passage.text for passage in _sample(each)) >= _WHOLLY_FOREIGN for each in foreign
    }
    errors = [
        f"{name}: {'the' if whole else 'part of the'} text is not in English, which is all that the local judge reads. "
        "A language model can judge it: see --llm."
        for name, whole in is_whole.items()
    ]
    kept = [
        each for each in passages if each.file not in is_whole or not (is_whole[each.file] or is_foreign(each.text))
    ]
    return kept, errors


def _is_cover_note(document: Document) -> bool:
    return document.name.endswith(("/message.txt", "/message.html")) and len(document.text) <= _LONGEST_COVER_NOTE


def _sample(document: Document) -> list[Passage]:
    return document.passages[:: len(document.passages) // _SAMPLE + 1]


def _is_of_type(documents: list[Document], kind: DocumentType) -> bool:
    """Return whether any one document is full of the type's terms."""
    terms = phrases(kind.terms)
    for document in documents:
        sample = [stem_line(passage.text) for passage in _sample(document)]
        if sample and sum(any(term in stems for term in terms) for stems in sample) >= _LEAST_ON_TYPE * len(sample):
            return True
    return False
