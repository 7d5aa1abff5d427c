"""Reads a scenario's files."""

from dataclasses import dataclass

from pursuant.documents.document import Document, Source, Subject
from pursuant.documents.reading import read_document
from pursuant.errors import PursuantError, UnreadableDocument
from pursuant.language.instructions import addresses_a_model
from pursuant.language.words import english_share, words

_LEAST_ENGLISH = 0.04
_WORDS_TO_TELL_A_LANGUAGE = 25


@dataclass(frozen=True, slots=True)
class Read:
    documents: list[Document]
    warnings: list[str]
    errors: list[str]


def typed_scenario(text: str, name: str = "scenario") -> Subject:
    if not words(text):
        raise PursuantError("The scenario is empty. Describe what you plan to do, or what happened.")
    return Subject(name, (Source(f"{name}.txt", text.encode(errors="replace")),))


def read_scenario(subject: Subject) -> Read:
    read = Read([], [], [])
    for source in subject.sources:
        try:
            read.documents.append(document := read_document(source))
        except UnreadableDocument as cause:
            read.errors.append(f"{source.name}: {cause}.")
            continue
        read.warnings.extend(document.warnings)
        if len(words(document.text)) >= _WORDS_TO_TELL_A_LANGUAGE and english_share(document.text) < _LEAST_ENGLISH:
            read.warnings.append(
                "The text does not look like English, which is all that the gate and local judge read."
            )
        if any(addresses_a_model(passage.text) for passage in document.passages):
            read.warnings.append("Some text seems to address a language model. It is read as data only.")
    return read
