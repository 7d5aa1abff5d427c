"""A scenario is kept with its user's answers and corrections, so that each change is a version."""

from dataclasses import replace

from pursuant.assessing.context.facts_file import FactsFile
from pursuant.documents.document import Source, Subject

_TEXT_FILE, _CORRECTIONS_FILE = "scenario.txt", "corrections.json"


def typed_scenario(name: str, text: str) -> Subject:
    return Subject(name, (Source(_TEXT_FILE, text.encode(errors="replace")),))


def with_corrections(scenario: Subject, corrections: FactsFile) -> Subject:
    kept = Source(_CORRECTIONS_FILE, corrections.model_dump_json().encode())
    return scenario if corrections == FactsFile() else replace(scenario, sources=(*scenario.sources, kept))


def split_corrections(subject: Subject) -> tuple[Subject, FactsFile]:
    *sources, last = subject.sources
    if not sources or last.name != _CORRECTIONS_FILE:
        return subject, FactsFile()
    return replace(subject, sources=tuple(sources)), FactsFile.model_validate_json(last.data)
