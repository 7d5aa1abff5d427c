import io
import json
from zipfile import ZipFile, is_zipfile

import docx
import pytest

import pursuant
from pursuant.documents.document import Source
from pursuant.documents.reading import read_document
from pursuant.findings import Decision, Report, RequirementSummary, RulebookSummary, Trace, ValueCheck
from pursuant.language.working_notes import without_working_notes
from pursuant.reports import formats
from pursuant.reports.outgoing import only_open_gaps
from pursuant.service.export import export_warnings, save_report
from pursuant.verdicts.finding import judged_document

LATE = "We report a breach within 10 days."
CARVED = "Clause 1 does not apply on holidays."
REFUSED = "Audits are refused."
OUR_WORDS = ["confidence", "needs review", "nearest", "severity", "house position", "walk-away", "fallback"]


def decision(action, verdict, **fields):
    fields = {"gap": True, "reviewer": "SECRET", "time": "2026-03-01T09:00:00Z", "note": "SECRET"} | fields
    return Decision(action=action, verdict=verdict, **fields)


@pytest.fixture
def original():
    document, file = docx.Document(), io.BytesIO()
    for text in (LATE, CARVED, REFUSED, "Fees are due monthly."):
        document.add_paragraph(text)
    document.save(file)
    return Source("SECRET folder/SECRET.docx", file.getvalue())


@pytest.fixture
def report(build, original):
    """A marker stands in everything that is ours."""
    judged = judged_document(read_document(original))

    def quote(text, role, **fields):
        return build.evidence(text, role, judged, **fields)

    ours = {"trace": Trace(method="SECRET", steps=["SECRET"]), "confidence": 0.61, "needs_review": True}
    findings = [
        build.finding(
            "notice",
            "violated",
            quote(LATE, "contradicts", clause="1"),
            quote(CARVED, "limits", clause="2"),
            quote("Fees are due monthly.", "supports", related=True),
            why="A best guess: SECRET. The clause says 10 days, where at most 48 hours is wanted. That is so: SECRET.",
            values=[ValueCheck(wanted="at most 48 hours", found="10 days", met=False)],
            tier="walk_away",
            **ours,
        ),
        build.finding("officer", "unaddressed", quote("Fees are due monthly.", "nearest"), why="SECRET", **ours),
        build.finding(
            "audit", "satisfied", decision=decision("correct", "violated", evidence=[quote(REFUSED, "contradicts")])
        ),
        build.finding("risk", "unaddressed", decision=decision("accept_risk", "unaddressed")),
        build.finding("cap", "partial", gap=False, tier="fallback", fallback=1),
        build.finding("open", "insufficient", question="SECRET?"),
    ]
    private = {
        "category": "SECRET",
        "severity": "high",
        "house": True,
        "attributes": {"owner": ["SECRET"]},
        "fallbacks": ["SECRET"],
        "walk_away": "SECRET",
    }
    requirements = [
        RequirementSummary(
            id="notice", title="Notice", text="Tell us (we can accept SECRET).", fix="Hurry.", **private
        ),
        RequirementSummary(id="officer", title="Officer", text="Name an officer. Fallback: SECRET", **private),
        RequirementSummary(id="audit", title="Audits", text="We may audit.", **private),
        *(RequirementSummary(id=name, title="SECRET", text="SECRET") for name in ("risk", "cap", "open")),
    ]
    rulebook = RulebookSummary(
        id="SECRET", version="SECRET", title="SECRET", description="SECRET", requirements=requirements
    )
    result = build.result(
        *findings, subject="SECRET", documents=[judged], warnings=["SECRET"], side="SECRET", parties={"us": ["SECRET"]}
    )
    return Report(rulebook=rulebook, judge="SECRET", model="SECRET", warnings=["SECRET"], results=[result])


def test_the_list_of_gaps_calls_both_sides_by_name(build):
    wanted = RequirementSummary(id="a", title="A", text="The other side tells us.", fix="The other side shall tell us.")
    rulebook = RulebookSummary(id="b", version="1", title="B", requirements=[wanted])
    result = build.result(build.finding("a", "unaddressed"), side="customer", parties={"customer": [], "vendor": []})
    (public,) = only_open_gaps(Report(rulebook=rulebook, judge="local", results=[result])).rulebook.requirements
    assert (public.text, public.fix) == ("The vendor tells the customer.", "The Vendor shall tell the Customer.")


@pytest.mark.parametrize(("words", "is_kept"), [("Audits are refused", False), ("refused", True)])
def test_a_reason_does_not_quote_its_whole_clause_again(build, original, words, is_kept):
    why = f'The clause goes against this: "{words}".'
    quote = build.evidence(REFUSED, "contradicts", judged_document(read_document(original)))
    finding = build.finding("a", "violated", quote, why=why)
    rulebook = RulebookSummary(
        id="b", version="1", title="B", requirements=[RequirementSummary(id="a", title="A", text="A.")]
    )
    public = only_open_gaps(Report(rulebook=rulebook, judge="local", results=[build.result(finding)]))
    assert public.results[0].findings[0].why == (why if is_kept else "This clause goes against the requirement.")


def everything_in(content):
    if not is_zipfile(io.BytesIO(content)):
        return content.decode()
    archive = ZipFile(io.BytesIO(content))
    return " ".join(archive.read(name).decode(errors="ignore") for name in archive.namelist())


def sent(report, name, original=None):
    is_copy = formats.FORMATS[name].needs_original
    return formats.render(report if is_copy else only_open_gaps(report), name, original)


@pytest.mark.parametrize("name", formats.FORMATS)
def test_no_marker_reaches_the_other_party(report, original, name):
    text = everything_in(sent(report, name, original))
    assert [part in text for part in ("SECRET", "0.61", "61%")] == [False] * 3
    assert "Name an officer." in text
    assert ("Fees are due monthly." in text) == formats.FORMATS[name].needs_original


@pytest.mark.parametrize("name", ["text", "md", "html", "csv", "docx", "xlsx", "commented"])
def test_a_file_to_be_read_names_none_of_our_working(report, original, name):
    content = sent(report, name, original)
    part = {"docx": "word/document.xml", "commented": "word/comments.xml", "xlsx": "xl/worksheets/sheet1.xml"}.get(name)
    text = (ZipFile(io.BytesIO(content)).read(part) if part else content).decode()
    assert [word for word in OUR_WORDS if word in text.lower()] == []
    assert all(part in text for part in (LATE, REFUSED, "Hurry.", "We found no clause"))


def test_a_comment_gives_the_reason_of_its_own_clause(report, original):
    copy = docx.Document(io.BytesIO(sent(report, "commented", original)))
    on = {}
    for comment in copy.comments:
        (holder,) = copy.element.xpath(f"//w:p[w:commentRangeStart/@w:id='{comment.comment_id}']")
        on.setdefault(holder.text, []).append(comment.paragraphs[0].text)
    assert "Notice: The clause says 10 days, where at most 48 hours is wanted." in on[LATE]
    assert on[CARVED] == ["Notice: This clause meets the requirement only in part."]
    assert on[REFUSED] == ["Audits: This clause goes against the requirement."]


def test_a_drafting_note_and_an_excluded_page_stay_behind(cli, build, tmp_path):
    clause = f"{LATE} [Drafting note: SECRET our fallback is 5 days]"
    document = build.document([("paragraph", clause, 1), ("paragraph", "Another vendor's SECRET terms.", 2)])
    finding = build.finding("notice", "violated", build.evidence(clause, "contradicts", document))
    save_report(build.report(build.result(finding, documents=[document])), tmp_path / "r.json")
    for name in ("html", "json"):
        text = cli("export", tmp_path / "r.json", "--only-gaps", "--format", name).stdout
        assert (LATE in text, "SECRET" in text) == (True, False)
    (evidence,) = json.loads(text)["results"][0]["findings"][0]["evidence"]
    assert document.text[evidence["start"] : evidence["end"]] == evidence["quote"]


def test_suggested_wording_is_in_the_documents_own_terms(build):
    document = build.document([("paragraph", "The Provider shall report. The Provider shall help.", 1)])
    result = build.result(
        build.finding("notice", "unaddressed"), documents=[document], parties={"processor": ["Provider"]}
    )
    notice = RequirementSummary(id="notice", title="Notice", text="Tell us.", fix="The Processor shall tell us.")
    rulebook = RulebookSummary(id="own", version="1", title="Own", requirements=[notice])
    with pytest.warns(UserWarning, match="1 gap that no reviewer has decided"):
        report = pursuant.Report(rulebook=rulebook, judge="local", results=[result]).for_other_party()
    assert report.rulebook.requirements[0].fix == "The Provider shall tell us."


def test_the_sender_is_told_what_nobody_has_decided(report, reviewed):
    assert export_warnings(report, "html") == []
    undecided, left_out = export_warnings(report, "commented")
    assert undecided == "2 gaps that no reviewer has decided will be sent: Notice; Officer."
    assert left_out.startswith("1 requirement without a verdict will not be sent")
    assert export_warnings(reviewed, "xlsx") == ["1 decision reopened and not made again: Officer named."]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Notice within 48 hours (fallback 72).", "Notice within 48 hours."),
        ("Cap of a year's fees; we could live with six months", "Cap of a year's fees"),
        ("No arbitration. Walk-away: any seat abroad.", "No arbitration."),
        ("The vendor keeps a fallback site and must escalate incidents.", None),
        ("The customer may accept or reject the work.", None),
    ],
)
def test_only_a_note_is_cut_from_a_position(text, kept):
    assert without_working_notes(text) == (kept or text)
