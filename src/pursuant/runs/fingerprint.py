"""The rule for resuming: a result is reused if it is complete, cannot expire, and has the same fingerprint."""

import hashlib
import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from importlib.metadata import version

from pursuant.assessing.settings import AssessSettings
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Subject, SubjectOptions
from pursuant.documents.reading import installed_programs
from pursuant.findings import Report, Result, Verdict
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.snapshot import RulebookSnapshot
from pursuant.runs.task import Loadable
from pursuant.verdicts.dates import can_expire


@dataclass
class Fingerprinted:
    """A subject that notes the fingerprint of the very bytes that are judged, since a file may change during a run."""

    subject: Loadable
    run: str
    fingerprint: str = ""

    @property
    def name(self) -> str:
        return self.subject.name

    @property
    def options(self) -> SubjectOptions:
        return self.subject.options

    def load(self) -> Subject:
        loaded = self.subject.load()
        self.fingerprint = result_fingerprint(self.run, loaded)
        return loaded


def run_fingerprint(rulebook: Rulebook, header: Report, settings: AuditSettings | AssessSettings) -> str:
    """Hash what every result of a run depends on. A setting with `compare=False` changes no finding."""
    chosen = {each.name: getattr(settings, each.name) for each in fields(settings) if each.compare}
    rules = RulebookSnapshot.from_rulebook(rulebook).digest
    return _hash([version("pursuant"), rules, header.kind, header.judge, header.model, chosen])


def result_fingerprint(run: str, subject: Subject) -> str:
    """Hash what one subject's result depends on, given the fingerprint of its run."""
    # A file is to be read again once its user has followed the advice to install Tesseract or LibreOffice.
    programs = installed_programs(subject.sources)
    files = [[source.name, source.error, hashlib.sha256(source.data).hexdigest()] for source in subject.sources]
    return _hash([run, programs, files, subject.options.as_dict()])


def with_options(run: str, options: Iterable[SubjectOptions]) -> str:
    """Extend a run's fingerprint by the distinct options of its subjects."""
    return _hash([run, sorted({_hash(each.as_dict()) for each in options})])


def is_complete(result: Result) -> bool:
    """Return whether the judge read and assessed everything, so that trying again would gain nothing."""
    return not result.errors and all(finding.verdict is not Verdict.NOT_ASSESSED for finding in result.findings)


def is_lasting(result: Result) -> bool:
    """Return whether the result would be the same on any later day."""
    return not any(map(can_expire, result.findings))


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=os.fspath).encode()).hexdigest()[:32]
