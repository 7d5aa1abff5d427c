"""What a judge is given, and what it must give back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pursuant.documents.document import Document, Passage
from pursuant.findings import Finding
from pursuant.language.parties import Parties
from pursuant.rulebooks.schema import Requirement


@dataclass(frozen=True, eq=False)
class Reading:
    """A subject, once its files are read."""

    documents: list[Document]
    passages: list[Passage]
    parties: Parties
    warnings: list[str]
    errors: list[str]
    doubts: list[str]
    """Why its silence on a requirement may prove nothing."""


class Judge(Protocol):
    name: str

    def judge(self, reading: Reading, requirements: Sequence[Requirement]) -> list[Finding]:
        """One finding a requirement, in order."""
        ...
