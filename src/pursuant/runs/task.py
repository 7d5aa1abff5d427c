"""What a run carries out for each subject."""

from typing import Protocol

from pursuant.documents.document import Subject
from pursuant.findings import Report, Result


class Task(Protocol):
    """A pure function of a subject. Unless it asks a language model, it can be pickled and sent to a worker."""

    @property
    def header(self) -> Report: ...

    @property
    def asks_llm(self) -> bool: ...

    def __call__(self, subject: Subject) -> Result: ...

    def failed(self, subject: str, errors: list[str]) -> Result: ...


class Loadable(Protocol):
    """A subject that is read only when its turn comes."""

    @property
    def name(self) -> str: ...

    def load(self) -> Subject: ...
