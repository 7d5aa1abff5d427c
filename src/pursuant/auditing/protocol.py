"""What a judge is given, and what it must give back."""

from collections.abc import Sequence
from typing import Protocol

from pursuant.documents.subject_text import SubjectText
from pursuant.findings import Finding
from pursuant.rulebooks.schema import Requirement


class Judge(Protocol):
    name: str

    def judge(self, reading: SubjectText, requirements: Sequence[Requirement]) -> list[Finding]:
        """Return one finding for each requirement, in order."""
        ...
