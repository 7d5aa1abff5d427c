import pytest

from pursuant.findings import (
    BlockSpan,
    Decision,
    Evidence,
    Finding,
    JudgedDocument,
    Report,
    RequirementSummary,
    Result,
    RulebookSummary,
    Trace,
    ValueCheck,
)

BLOCKS = [
    ("heading", "1. Duties 📄", 1),
    ("paragraph", "The Vendor shall not:", 1),
    ("item", "(a) copy the data or\r\n    sell it.", 1),
    ("paragraph", "The Vendor reports a breach within 72 hours, unless it is busy.", 2),
    ("row", "Data | Kept for", 2),
    ("row", "Logs | | 30 days", 2),
]


class Build:
    """Builds small reports about one contract."""

    def document(self, blocks=BLOCKS, file="dpa.pdf"):
        text, spans = "", []
        for kind, words, page in blocks:
            spans.append(BlockSpan(start=len(text), end=len(text) + len(words), kind=kind, page=page))
            text += words + "\n"
        return JudgedDocument(file=file, text=text, blocks=spans)

    def evidence(self, quote, role="supports", document=None, **fields):
        document = document or self.document()
        start = document.text.index(quote)
        return Evidence(file=document.file, quote=quote, start=start, end=start + len(quote), role=role, **fields)

    def finding(self, requirement, verdict, *evidence, **fields):
        defaults = {
            "gap": verdict in ("violated", "partial", "unaddressed"),
            "confidence": 0.9,
            "needs_review": False,
            "why": f"Reason for {requirement}.",
            "trace": Trace(method="head", passages_seen=6),
        }
        return Finding(requirement=requirement, verdict=verdict, evidence=list(evidence), **defaults | fields)

    def result(self, *findings, **fields):
        return Result(findings=list(findings), **{"subject": "dpa.pdf", "documents": [self.document()]} | fields)

    def unreadable(self):
        findings = [self.finding(name, "not_assessed", why="It is encrypted.") for name in ("notice", "audit")]
        return self.result(*findings, subject="locked.pdf", errors=["locked.pdf: it is encrypted."], documents=[])

    def report(self, *results, **fields):
        requirements = [
            RequirementSummary(id="copies", title="No copies", text="No copying.", fix="Make no copies."),
            RequirementSummary(id="audit", title="Audit rights", text="We may audit.", severity="low"),
            RequirementSummary(id="notice", title="Breach notice", text="Tell us.", severity="high", fix="Be quick."),
            RequirementSummary(id="officer", title="Officer named", text="Name the officer."),
            RequirementSummary(id="penalty", title="Penalty clause", text="There is a penalty."),
        ]
        rulebook = RulebookSummary(id="dpa", version="2", title="DPA review", edition="2024", requirements=requirements)
        return Report(rulebook=rulebook, judge="local", results=list(results), **fields)


@pytest.fixture
def build():
    return Build()


@pytest.fixture
def result(build):
    copying = build.evidence("(a) copy the data or\r\n    sell it.", lead_in="The Vendor shall not:", clause="1(a)")
    late = build.evidence("within 72 hours, unless it is busy", "contradicts", clause="2", page=2, page_label="ii")
    return build.result(
        build.finding("penalty", "unaddressed", build.evidence("Data | Kept for", "nearest"), gap=False),
        build.finding("copies", "satisfied", copying),
        build.finding("officer", "unaddressed", gap=False, question="Is there an officer?"),
        build.finding("audit", "unaddressed", build.evidence("Logs | | 30 days", "nearest"), needs_review=True),
        build.finding(
            "notice",
            "violated",
            late,
            citation="Art. 33(2)",
            values=[ValueCheck(wanted="at most 48 hours", found="72 hours", met=False)],
        ),
        parties={"processor": ["Vendor"]},
    )


@pytest.fixture
def reviewed(build):
    """A report with all that every format must show: a house position, OCR, notices and each kind of decision."""

    def decision(action, verdict, gap, **fields):
        return Decision(action=action, verdict=verdict, gap=gap, reviewer="dpo", time="2026-03-01T09:00:00Z", **fields)

    late = build.evidence("within 72 hours", "contradicts", page=2, clause="2", ocr=True)
    result = build.result(
        build.finding("notice", "violated", late),
        build.finding(
            "audit", "unaddressed", decision=decision("accept_risk", "unaddressed", True, note="Small spend")
        ),
        build.finding("copies", "satisfied", build.evidence("sell it"), decision=decision("correct", "partial", True)),
        build.finding(
            "officer", "unaddressed", decision=decision("correct", "satisfied", False, reopened="Clause gone")
        ),
        build.finding("penalty", "insufficient", question="Is there a penalty?"),
        ask_for=["Annex II"],
        warnings=["Page 3 is a scan."],
    )
    report = build.report(result, warnings=["Stale weights."])
    requirements = [each.model_copy(update={"house": each.id == "notice"}) for each in report.rulebook.requirements]
    rulebook = report.rulebook.model_copy(update={"requirements": requirements, "edition": "Third edition"})
    return report.model_copy(update={"rulebook": rulebook})
