import json

import pytest
from reportlab.pdfgen.canvas import Canvas

import pursuant

GERMAN = "Der Auftragnehmer verarbeitet die Daten nur nach Weisung des Auftraggebers und löscht sie danach. " * 5
RECIPE = "Peel the onions and fry them in butter.\n\nAdd the rice and the stock, and stir for twenty minutes.\n"
POINTER = "8.1 The Provider's duty to notify a personal data breach is set out in the Incident Response Policy."
POLICY = (
    "# Incident Response Policy\n\nThe Provider shall notify the Customer of a personal data breach within 24 hours.\n"
)


@pytest.fixture
def audit(cli):
    def run(*arguments, rulebook="gdpr-dpa"):
        done = cli("audit", *arguments, "-r", rulebook, "--format", "json")
        done.results = json.loads(done.stdout)["results"] if done.stdout else []
        return done

    return run


def finding(result, requirement):
    return next(each for each in result["findings"] if each["requirement"] == requirement)


def test_every_quote_is_a_slice_of_the_file(audit, dpa, tmp_path):
    text = dpa.replace("\n", "\r\n").replace("'", "’")
    (tmp_path / "dpa.txt").write_bytes(text.encode())
    quotes = [each for found in audit(tmp_path / "dpa.txt").results[0]["findings"] for each in found["evidence"]]
    assert len(quotes) > 27
    assert all(text[each["start"] : each["end"]] == each["quote"] for each in quotes)


@pytest.mark.parametrize(("name", "content"), [("a.pdf", b"%PDF-1.7 torn"), ("a.docx", b""), ("a.pages", b"text")])
def test_a_bad_file_costs_only_its_own_findings(audit, examples, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    done = audit(tmp_path / name, examples / "dpa.md")
    bad, good = ({each["verdict"] for each in result["findings"]} for result in done.results)
    assert (done.returncode, bad) == (3, {"not_assessed"})
    assert "satisfied" in good
    assert [name in line for line in done.stderr.splitlines()] == [True]


def test_fail_on_outranks_a_bad_file(audit, examples, tmp_path):
    (tmp_path / "empty.txt").touch()
    assert audit(examples / "dpa.md").returncode == 0
    assert audit(examples / "dpa.md", tmp_path / "empty.txt", "--fail-on", "violated").returncode == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["--party", "buyer=Acme"],
        ["--party", "Acme"],
        ["--pages", "9-2"],
        ["-o", "out.exe"],
        ["none.pdf"],
        ["--llm-mode", "cascade"],
    ],
)
def test_bad_usage_is_one_line_and_status_2(cli, examples, arguments):
    done = cli("audit", examples / "dpa.md", "-r", "gdpr-dpa", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(("text", "warning"), [(GERMAN, "English"), (RECIPE, "kind of document")])
def test_a_document_that_does_not_fit_is_not_assessed(audit, tmp_path, text, warning):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    done = audit(tmp_path / "a.txt")
    assert warning in done.stderr
    assert {each["verdict"] for each in done.results[0]["findings"]} == {"not_assessed"}


def test_the_user_can_say_who_is_who(audit, examples):
    swapped = audit(examples / "dpa.md", "--party", "processor=Customer", "--party", "controller=Provider").results[0]
    assert swapped["parties"] == {"processor": ["Customer"], "controller": ["Provider"]}
    assert finding(swapped, "return-or-delete")["gap"]


def test_a_party_that_the_text_never_names_gets_a_warning(audit, tmp_path):
    (tmp_path / "a.md").write_text(POLICY)
    warnings = audit(tmp_path / "a.md", "--party", "processor=Provder", "--party", "controller=Customer").stderr
    assert ("Provder" in warnings, "Customer" in warnings) == (True, False)


@pytest.mark.parametrize("name", ["", "We lost a laptop. " * 30], ids=["empty", "a text"])
def test_the_api_takes_only_paths_for_paths(name):
    with pytest.raises(pursuant.PursuantError, match="no such file"):
        pursuant.audit(name, "nda")


def test_a_dry_run_leaves_an_earlier_report(cli, tmp_path):
    (tmp_path / "a.md").write_text(POLICY)
    (report := tmp_path / "report.html").write_text("earlier")
    done = cli("audit", tmp_path / "a.md", "-r", "nda", "--llm", f"batch:{tmp_path}", "--dry-run", "-o", report)
    assert ("would be made" in done.stderr, report.read_text()) == (True, "earlier")


def test_a_dry_run_records_nothing_and_replaces_no_comparison(cli, tmp_path):
    (document := tmp_path / "a.md").write_text(POLICY)
    (report := tmp_path / "changes.html").write_text("earlier")
    options = ["-r", "nda", "--llm", f"batch:{tmp_path}", "--dry-run", "--workspace", tmp_path / "work.sqlite"]
    for command in (["audit", document], ["diff", document, document, "-o", report]):
        assert "would be made" in cli(*command, *options).stderr
    assert (report.read_text(), (tmp_path / "work.sqlite").exists()) == ("earlier", False)


def test_only_the_chosen_pages_are_judged(audit, tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    for line in ("The Processor shall allow audits by the Controller.", "Invoices are payable by the Controller."):
        canvas.drawString(60, 600, line)
        canvas.showPage()
    canvas.save()
    verdicts = [finding(audit(tmp_path / "a.pdf", "--pages", pages).results[0], "audits")["verdict"] for pages in "12"]
    assert verdicts == ["satisfied", "unaddressed"]


@pytest.fixture
def vendor(dpa, tmp_path):
    folder = tmp_path / "vendors" / "acme"
    folder.mkdir(parents=True)
    start = dpa.index("8.1 ")
    (folder / "dpa.md").write_text(dpa[:start] + POINTER + dpa[dpa.index("\n\n", start) :], encoding="utf-8")
    return folder


def test_a_pointer_to_a_missing_document_is_insufficient(audit, vendor):
    (result,) = audit(vendor, "--bundle").results
    breach = finding(result, "breach-notice")
    assert (breach["verdict"], result["ask_for"]) == ("insufficient", ["Incident Response Policy"])
    assert breach["evidence"][0]["quote"] in POINTER


def test_a_bundle_is_answered_from_any_of_its_files(audit, vendor):
    (vendor / "incidents.md").write_text(POLICY)
    (vendor / "~$dpa.docx").write_bytes(b"lock")
    (result,) = audit(vendor.parent, "--by-folder").results
    breach = finding(result, "breach-notice")
    assert (result["subject"], result["ask_for"], breach["verdict"]) == (str(vendor), [], "satisfied")
    assert breach["evidence"][0]["file"] == str(vendor / "incidents.md")


@pytest.mark.parametrize("name", ["report.html", "report.md", "report.docx"])
def test_an_earlier_report_is_no_evidence(cli, audit, tmp_path, name):
    (tmp_path / "a.md").write_text(POLICY)
    cli("audit", tmp_path, "-r", "gdpr-dpa", "-o", tmp_path / name)
    done = audit(tmp_path, "--bundle")
    assert [each["file"] for each in done.results[0]["documents"]] == [str(tmp_path / "a.md")]
    assert f"{name} is a report" in done.stderr


def test_batch_files_among_the_documents_are_no_subjects(audit, tmp_path):
    (tmp_path / "a.md").write_text(POLICY)
    rounds = [audit(tmp_path, "--llm", f"batch:{tmp_path / 'out'}") for _ in range(2)]
    assert list((tmp_path / "out").glob("*.jsonl"))
    assert [len(done.results) for done in rounds] == [1, 1]


def test_clauses_that_conflict_are_both_shown(audit, examples, tmp_path):
    (tmp_path / "incidents.md").write_text(POLICY)
    breach = finding(audit(examples / "dpa.md", tmp_path / "incidents.md", "--bundle").results[0], "breach-notice")
    assert breach["gap"]
    assert {each["file"] for each in breach["evidence"]} == {str(examples / "dpa.md"), str(tmp_path / "incidents.md")}


def test_an_unreadable_member_turns_silence_into_not_assessed(audit, vendor):
    (vendor / "annex.pdf").write_bytes(b"%PDF-1.7 torn")
    done = audit(vendor, "--bundle")
    assert (done.returncode, finding(done.results[0], "unlawful-instruction")["verdict"]) == (3, "not_assessed")
    assert finding(done.results[0], "audits")["verdict"] == "partial"


def test_scoping_out_what_always_applies_gets_a_warning(audit, tmp_path):
    (tmp_path / "ours.yaml").write_text("format: 1\nid: ours\nextends: esrs\nscoped_out: {GOV-4: Not material.}\n")
    (tmp_path / "report.md").write_text("Welcome.")
    assert "always apply" in audit(tmp_path / "report.md", rulebook=tmp_path / "ours.yaml").stderr


def test_a_report_can_be_filtered_and_saved(examples, tmp_path):
    report = pursuant.audit(examples / "dpa.md", "gdpr-dpa")
    report.only_gaps().save(tmp_path / "gaps.json")
    findings = json.loads((tmp_path / "gaps.json").read_bytes())["results"][0]["findings"]
    assert {each["gap"] for each in findings} == {True}
    assert {each["requirement"] for each in findings} == {each.requirement for each in report.results[0].gaps}


def test_an_empty_argument_is_not_the_current_folder(cli):
    done = cli("audit", "", "-r", "nda")
    assert (done.returncode, "empty" in done.stderr) == (2, True)
