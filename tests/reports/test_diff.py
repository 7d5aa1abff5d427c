import json

import lxml.html
import pytest
from run_fakes import obeying_reader

from pursuant.documents.alignment import find_edits
from pursuant.documents.document import Source
from pursuant.documents.reading import read_document
from pursuant.errors import PursuantError
from pursuant.reports.diff import formats as diff_formats
from pursuant.reports.diff.comparing import compare
from pursuant.service.export import save_report
from pursuant.verdicts.finding import judged_document

NOTICE = "The Vendor reports a breach within 48 hours."
AUDIT = "The Customer may inspect the premises once a year."
LAW = "Scots law governs this contract."


def read(text, name="terms.md"):
    return read_document(Source(name, text.encode()))


def edits(old, new, new_name="terms.md"):
    found = find_edits(read(old).passages, read(new, new_name).passages)
    return [[(run.change, run.text.strip()) for run in edit.runs if run.change != "same"] for edit in found]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (f"1.1 {NOTICE}\n\n1.2 {AUDIT}", f"4.1 {AUDIT}\n\n4.2 {NOTICE}"),
        (f"{NOTICE} {AUDIT}", f"* **{NOTICE.upper()}**\n* [{AUDIT}](https://example.org)"),
        ("We keep the “Data” safe; we delete it later.", 'We keep the "Data"\nsafe. We delete it later.'),
        (
            "We shall (a) encrypt all the data and (b) test all the backups.",
            "We shall:\n\n- encrypt all the data and\n- test all the backups.",
        ),
        (f"1.1 {NOTICE}\n\n1.2 Clause 1.1 survives the end.", f"2.1 {NOTICE}\n\n2.2 Clause 2.1 survives the end."),
        ("Our list is at https://example.org/old?x=1 today.", "Our list is at https://example.org/new today."),
    ],
    ids=["moved", "markup", "split", "list", "cross-reference", "link"],
)
def test_form_is_no_edit(old, new):
    assert edits(old, new) == edits(new, old) == []


def test_another_file_format_is_no_edit():
    assert (
        edits(f"# Terms\n\n1. {NOTICE}\n2. {AUDIT}", f"<h1>Terms</h1><ul><li>{NOTICE}<li>{AUDIT}</ul>", "t.html") == []
    )


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (f"{NOTICE}\n\n{AUDIT}", f"{AUDIT}\n\n{NOTICE.replace('48', '72')}", [("removed", "48"), ("added", "72")]),
        (NOTICE, NOTICE.replace(".", " unless busy."), [("added", "unless busy.")]),
        ("We may not sell data.", "We may sell data.", [("removed", "not")]),
        ("The cap is €1.5 million.", "The cap is $15 million.", [("removed", "€1.5"), ("added", "$15")]),
        (f"{NOTICE}\n\n{LAW}", NOTICE, [("removed", LAW)]),
        (
            f"1.1 {NOTICE}\n\n1.2 {AUDIT}\n\n1.3 Clause 1.1 survives the end.",
            f"1.1 {NOTICE}\n\n1.2 {AUDIT}\n\n1.3 Clause 1.2 survives the end.",
            [("removed", "1.1"), ("added", "1.2")],
        ),
        (
            "We shall not:\n\n- sell the data;\n- keep logs.\n\nWe may:\n\n- send invoices.",
            "We shall not:\n\n- keep logs.\n\nWe may:\n\n- sell the data;\n- send invoices.",
            [("removed", "shall not:"), ("added", "may:")],
        ),
    ],
    ids=["moved and edited", "longer", "negation", "amount", "removed", "redirected", "another list"],
)
def test_a_change_of_meaning_is_an_edit(old, new, expected):
    assert edits(old, new) == [expected]


@pytest.fixture
def judged(build):
    def report(*clauses, subject="terms.md", **verdicts):
        """Each verdict comes with the index of the clause that it cites."""
        document = judged_document(read("\n\n".join(clauses), subject))
        findings = [
            build.finding(name, verdict, *(build.evidence(clauses[at], document=document) for at in cited))
            for name, (verdict, *cited) in verdicts.items()
        ]
        return build.report(build.result(*findings, subject=subject, documents=[document]))

    return report


def summary(changes):
    return {each.requirement: (each.kind, each.before, each.after, len(each.edits)) for each in changes}


def test_gaps_open_and_close_and_evidence_changes(judged):
    old = judged(
        NOTICE,
        AUDIT,
        LAW,
        notice=("satisfied", 0),
        audit=("satisfied", 1),
        officer=("unaddressed",),
        copies=("unaddressed",),
    )
    new = judged(
        *(NOTICE.replace("48", "24"), "Our officer is at the head office.", LAW.replace("Scots", "Irish")),
        notice=("satisfied", 0),
        audit=("unaddressed",),
        officer=("satisfied", 1),
        copies=("not_assessed",),
    )
    diff = compare(old, new)
    assert summary(diff.changes) == {
        "notice": ("evidence", "satisfied", "satisfied", 1),
        "audit": ("opened", "satisfied", "unaddressed", 1),
        "officer": ("closed", "unaddressed", "satisfied", 1),
        "copies": ("verdict", "unaddressed", "not_assessed", 0),
    }
    assert [edit.new.quote for edit in diff.other_edits] == ["Irish law governs this contract."]
    assert "within [-48-] {+24+} hours." in diff_formats.render(diff, "text").decode()


def test_a_new_ranking_of_the_same_wording_is_no_change(judged):
    old = judged(NOTICE, AUDIT, notice=("satisfied", 0), audit=("satisfied", 1))
    diff = compare(old, judged(AUDIT, NOTICE, notice=("satisfied", 0, 1), audit=("unaddressed",)))
    assert (diff.changes, list(summary(diff.rejudged))) == ([], ["audit"])


def test_a_new_gap_stays_a_change_if_an_uncited_edit_or_another_judge_may_be_its_cause(judged):
    old = judged(AUDIT, LAW, audit=("satisfied", 0))
    for new in (judged(AUDIT, audit=("partial", 0)), judged(AUDIT, LAW, audit=("partial", 0))):
        assert summary(compare(old, new).changes) == {"audit": ("opened", "satisfied", "partial", 0)}


def test_subjects_pair_up_by_name_and_the_rest_are_named(build, judged):
    def run(*names, verdict):
        return build.report(*(judged(AUDIT, subject=name, audit=(verdict, 0)).results[0] for name in names))

    diff = compare(run("v1/a.md", "v1/b.md", verdict="partial"), run("v2/c.md", "v2/a.txt", verdict="satisfied"))
    assert diff.pairs == [("v1/a.md", "v2/a.txt")]
    assert [warning.split()[0] for warning in diff.warnings] == ["v1/b.md", "v2/c.md"]


def test_results_of_unrelated_rulebooks_are_refused(judged):
    with pytest.raises(PursuantError, match="share no requirement"):
        compare(judged(AUDIT, audit=("satisfied", 0)), judged(AUDIT, notice=("satisfied", 0)))


def test_edited_text_stays_text_in_the_page(judged):
    old, new = (judged(text, subject="t.txt", audit=("satisfied", 0)) for text in (AUDIT, f"{AUDIT[:-1]} <img src=x>"))
    page = lxml.html.fromstring(diff_formats.render(compare(old, new), "html"))
    assert (page.xpath("//img"), page.xpath("//blockquote/ins/text()")) == ([], ["<img src=x>"])


def test_the_command_compares_saved_results_and_gates_on_new_gaps_only(cli, judged, tmp_path):
    old, new = tmp_path / "old.json", tmp_path / "new.jsonl"
    save_report(judged(NOTICE, AUDIT, audit=("satisfied", 1)), old)
    save_report(judged(NOTICE, audit=("unaddressed",)), new)
    run = cli("diff", old, new, "--format", "json", "--fail-on", "gap")
    (change,) = json.loads(run.stdout)["changes"]
    assert (run.returncode, change["requirement"], change["before"], change["after"]) == (
        1,
        "audit",
        "satisfied",
        "unaddressed",
    )
    assert (
        cli("diff", old, new, "--fail-on", "violated").returncode
        == cli("diff", new, new, "--fail-on", "gap").returncode
        == 0
    )
    assert "one of the inputs" in cli("diff", old, new, "-o", old).stderr


def test_the_command_judges_a_document_and_a_bundle(cli, tmp_path):
    rulebook, old, new = tmp_path / "house.yaml", tmp_path / "old.md", tmp_path / "v2"
    rulebook.write_text(f"format: 1\nid: house\nrequirements:\n  - id: notice\n    text: {NOTICE}\n")
    old.write_text(f"{NOTICE}\n\n{LAW}")
    new.mkdir()
    (new / "main.md").write_text(LAW)
    (new / "annex.md").write_text(NOTICE.replace("48", "96"))
    diff = json.loads(cli("diff", old, new, "-r", rulebook, "--format", "json").stdout)
    ((edit,),) = (change["edits"] for change in diff["changes"])
    assert (edit["new"]["file"], diff["other_edits"]) == (str(new / "annex.md"), [])
    assert "Name a rulebook" in cli("diff", old, new).stderr
    old.write_text("")
    assert "old.md: the file is empty" in cli("diff", old, new, "-r", rulebook).stderr


def test_a_gap_that_becomes_a_breach_stays_a_change_if_an_uncited_edit_may_be_its_cause(judged):
    diff = compare(judged(AUDIT, LAW, audit=("partial", 0)), judged(AUDIT, audit=("violated", 0)))
    assert summary(diff.changes) == {"audit": ("verdict", "partial", "violated", 0)}


def test_a_file_that_crashes_its_reader_is_read_in_a_worker(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("pursuant.runs.running._is_worth_workers", lambda subjects: False)
    monkeypatch.setattr("pursuant.runs.isolated_reading.read", obeying_reader)
    (tmp_path / "old.txt").write_text("The Recipient shall keep no copies.")
    (tmp_path / "new.pdf").write_text("crash")
    run = cli("diff", tmp_path / "old.txt", tmp_path / "new.pdf", "-r", "nda")
    assert (run.returncode, "new.pdf: it crashed the process" in run.stderr) == (2, True)
