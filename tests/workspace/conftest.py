import re
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from run_fakes import latest_report

from pursuant.auditing.auditor import Auditor
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Source, Subject, SubjectOptions
from pursuant.documents.subjects import SubjectFiles
from pursuant.findings import Report, Trace, Verdict
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import Requirement, RulebookFile
from pursuant.runs.fingerprint import run_fingerprint
from pursuant.runs.recorded import record_run
from pursuant.verdicts.finding import cite, make_finding
from pursuant.workspace.decisions import NewDecision, decide, revision_of
from pursuant.workspace.reviews import all_reviews
from pursuant.workspace.store import Workspace
from pursuant.workspace.subjects import named


@dataclass
class WordJudge:
    """A passage addresses a requirement if it holds its id, and goes against it if it also says "never"."""

    name: str = "words"
    synonyms: dict = field(default_factory=dict)
    related: str | None = None
    """A passage with this word is quoted for every requirement, as only on the topic."""

    def judge(self, reading, requirements):
        return [self._finding(requirement, reading.passages) for requirement in requirements]

    def _finding(self, requirement, passages):
        found = [each for each in passages if re.search(self.synonyms.get(requirement.id, requirement.id), each.text)]
        evidence = [cite(each, "contradicts" if "never" in each.text else "supports") for each in found]
        verdict = Verdict.VIOLATED if found and "never" in found[0].text else Verdict.SATISFIED
        if not found:
            verdict, evidence = Verdict.UNADDRESSED, [cite(passages[0], "nearest")]
        evidence += [
            cite(each, "supports", related=True) for each in passages if self.related and self.related in each.text
        ]
        return make_finding(requirement, verdict, 0.9, "By its words.", Trace(method="words"), evidence)


class Desk:
    """Runs and decides as the command line and a reviewer would."""

    def __init__(self, workspace):
        self.workspace = workspace
        self.judge = WordJudge()
        self.requirements = {
            "breach": {"text": "The vendor reports a breach."},
            "audit": {"text": "The vendor allows an audit."},
            "insurance": {"text": "The vendor holds insurance."},
        }
        self.judged = []

    @property
    def rulebook(self):
        requirements = [Requirement(id=name, **fields) for name, fields in self.requirements.items()]
        return Rulebook(RulebookFile(format=1, id="house", requirements=requirements), [], [Path("house.yaml")])

    def results(self, texts, llm_mode="all", **options):
        """`texts` are by the name of a file. One that is None is read from that file."""
        header = Report(rulebook=self.rulebook.summary(), judge=self.judge.name)
        auditor = Auditor(self.rulebook, self.judge, AuditSettings(), header)

        def judge(remaining):
            for subject in remaining:
                self.judged.append(subject.name)
                yield auditor(subject.load())

        subjects = [
            SubjectFiles(name, (Path(name),))
            if text is None
            else Subject(name, (Source(name, text.encode()),), SubjectOptions(**options))
            for name, text in texts.items()
        ]
        run = run_fingerprint(self.rulebook, header, AuditSettings(llm_mode))
        return record_run(self.workspace, self.rulebook, header, run, subjects, judge)

    def run(self, text, name="acme.txt"):
        (result,) = self.results({name: text})
        return {finding.requirement: finding for finding in result.findings}

    def subject(self, name="acme.txt"):
        return named(self.workspace, all_reviews(self.workspace)[0].id, name)

    def decide(self, requirement, action, name="acme.txt", select=None, **fields):
        subject = self.subject(name)
        if select:
            (result,) = [each for each in latest_report(self.workspace).results if each.subject == name]
            start = result.documents[0].text.index(select)
            fields["evidence"] = [{"file": name, "start": start, "end": start + len(select)}]
        fields = {"revision": revision_of(self.workspace, subject, requirement), "reviewer": "Legal"} | fields
        return decide(self.workspace, subject.id, NewDecision(requirement=requirement, action=action, **fields))


@pytest.fixture
def desk(tmp_path):
    with Workspace.from_path(tmp_path / "work.sqlite") as workspace:
        yield Desk(workspace)


@pytest.fixture
def contract():
    return (
        "1. This agreement covers the hosting of payroll records.\n\n"
        "2. The vendor’s staff report any breach within two days.\n\n"
        "3. The vendor will never allow an audit.\n\n"
        "4. The vendor keeps a liability policy of €2 million.\n"
    )
