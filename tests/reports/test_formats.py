import csv
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import docx
import lxml.html
import openpyxl
import pytest
from markdown_it import MarkdownIt
from trestle.oscal.assessment_results import Model

from pursuant.errors import PursuantError
from pursuant.findings import ValueCheck
from pursuant.reports import formats, html
from pursuant.reports.outgoing import only_open_gaps
from pursuant.reports.saved import load_report
from pursuant.rulebooks.importers import Choices, import_checklist
from pursuant.rulebooks.loading import load_rulebook
from pursuant.service.export import save_report
from pursuant.verdicts.limits import HOUSE_NOTE

FOR_PEOPLE = ["text", "html", "md", "csv", "xlsx", "docx", "sarif", "oscal", "ciso-assistant"]
HOSTILE = '=HYPERLINK("x") <img src=x> [a](b) \x1b[2J\x00\ufffe _x0041_'


def workbook(report, name="xlsx"):
    return openpyxl.load_workbook(io.BytesIO(formats.render(report, name)))


def records(sheet):
    header, *rows = sheet.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def words_in(report, name):
    if name in ("xlsx", "ciso-assistant"):
        text = " ".join(str(value) for sheet in workbook(report, name) for row in sheet.values for value in row)
    elif name == "docx":
        text = " ".join(each.text for each in docx.Document(io.BytesIO(formats.render(report, name))).paragraphs)
    elif name == "html":
        text = lxml.html.fromstring(formats.render(report, name)).find(".//body").text_content()
    else:
        text = formats.render(report, name).decode()
    return " ".join(text.split())


@pytest.fixture
def hostile(build):
    document = build.document([("paragraph", HOSTILE + "x" * 40_000, None)], HOSTILE)
    quote = build.evidence(document.text.strip(), "contradicts", document)
    return build.report(build.result(build.finding("28(3)", "violated", quote, why=HOSTILE), subject=HOSTILE))


@pytest.fixture
def saved(reviewed, tmp_path):
    save_report(reviewed, tmp_path / "result.json")
    return tmp_path / "result.json"


@pytest.mark.parametrize("name", FOR_PEOPLE)
def test_every_format_shows_what_a_reviewer_must_know(reviewed, name):
    text = words_in(reviewed, name)
    expected = ["Third edition", "Stale weights", "Page 3 is a scan", "Annex II", "OCR", "within 72 hours"]
    expected += ["Risk accepted by dpo on 2026-03-01: Small spend", "Corrected to partial", "Reopened. Clause gone"]
    assert [part for part in expected if part not in text] == []
    assert "house position" in text.lower()


@pytest.mark.parametrize("name", FOR_PEOPLE)
def test_every_format_takes_a_scenario_and_an_unreadable_subject(build, result, name):
    report = build.report(result, build.unreadable())
    for kind in ("audit", "assess"):
        text = words_in(report.model_copy(update={"kind": kind}), name)
        assert "is encrypted" in text
        assert "within 72 hours" in text


@pytest.mark.parametrize("name", FOR_PEOPLE)
def test_no_control_character_gets_through(hostile, name):
    text = words_in(hostile, name)
    assert "HYPERLINK" in text
    assert not {"\x1b", "\x00"} & set(text)


def test_no_cell_is_a_formula_or_too_long(hostile):
    cells = [cell for sheet in workbook(hostile) for row in sheet.rows for cell in row if isinstance(cell.value, str)]
    assert {(cell.data_type, cell.quotePrefix) for cell in cells if cell.value.startswith("=")} == {("s", True)}
    assert max(len(cell.value) for cell in cells) == 32_767
    (row,) = csv.DictReader(io.StringIO(formats.render(hostile, "csv").decode("utf-8-sig")))
    assert row["Subject"].startswith("'=")


def test_markdown_makes_no_link_or_tag_of_users_text(hostile):
    page = lxml.html.fromstring(MarkdownIt().render(formats.render(hostile, "md").decode()))
    assert not page.xpath("//a | //img")
    assert page.find(".//h2").text.startswith('=HYPERLINK("x") <img src=x> [a](b)')


def test_the_excel_matrix_has_the_worst_first_and_house_positions_last(build, reviewed):
    clean = build.result(build.finding("copies", "satisfied", build.evidence("copy")), subject="clean.pdf")
    book = workbook(reviewed.model_copy(update={"results": [clean, *reviewed.results]}))
    matrix = book["Matrix"]
    _, header, worst, best = matrix.values
    assert (worst[0], best[0], matrix.freeze_panes) == ("dpa.pdf", "clean.pdf", "B3")
    assert dict(zip(header[1:], worst[1:], strict=True)) == {
        "Gaps": 2,
        "House position gaps": 1,
        "Accepted risks": 1,
        "Open questions": 1,
        "No copies": "partial *",
        "Audit rights": "accepted risk *",
        "Officer named": "unaddressed ?",
        "Penalty clause": "insufficient",
        "House: Breach notice": "violated",
    }
    assert matrix["F3"].fill.fgColor.rgb != matrix["F4"].fill.fgColor.rgb
    late = next(row for row in records(book["Findings"]) if row["Requirement"] == "notice")
    assert [late[name] for name in ("Status", "Quote", "Page", "Clause")] == ["house gap", "“within 72 hours”", 2, "2"]
    assert book["Findings"].auto_filter.ref == "A1:V7"


def test_each_cell_of_the_html_matrix_leads_to_its_finding(build, result, reviewed):
    page = lxml.html.fromstring(html.render(reviewed.model_copy(update={"results": [result, *reviewed.results]})))
    titles = [button.get("title") for button in page.xpath("//thead//button")]
    rows = page.find_class("grid")[0].xpath(".//tbody/tr")
    assert [row.xpath("th//@href") for row in rows] == [["#s2"], ["#s1"]]
    for row in rows:
        cards = [page.get_element_by_id(href[1:]) for href in row.xpath("td/a/@href")]
        assert [title in card.find("h4").text_content() for card, title in zip(cards, titles, strict=True)] == [
            True
        ] * 5


def test_a_large_html_report_keeps_every_finding_and_drops_the_full_text(build, result):
    page = lxml.html.fromstring(html.render(build.report(*[result] * (html.MOST_IN_FULL + 1))))
    assert len(page.find_class("finding")) == 5 * (html.MOST_IN_FULL + 1)
    assert not page.find_class("pane")


def test_sarif_has_a_located_result_for_each_open_gap_and_question(reviewed):
    (run,) = json.loads(formats.render(reviewed, "sarif"))["runs"]
    results = {each["ruleId"]: each for each in run["results"]}
    assert {name: each["level"] for name, each in results.items()} == {
        "copies": "warning",
        "officer": "warning",
        "notice": "error",
        "penalty": "none",
    }
    assert len({each["partialFingerprints"]["primaryLocationLineHash"] for each in run["results"]}) == 4
    for name, each in results.items():
        assert run["tool"]["driver"]["rules"][each["ruleIndex"]]["id"] == name
        assert each["locations"][0]["physicalLocation"]["region"]["startLine"] == 1


def test_a_sarif_result_moves_with_its_clause_and_keeps_its_fingerprint(build):
    def only_result(*lines):
        document = build.document([("paragraph", line, None) for line in lines], str(Path.cwd() / "my policy.txt"))
        evidence = build.evidence(lines[-1], "contradicts", document, locator="line 1")
        report = build.report(build.result(build.finding("notice", "violated", evidence), documents=[document]))
        return json.loads(formats.render(report, "sarif"))["runs"][0]["results"][0]

    old, new = only_result("1.1 We never tell."), only_result("Preface.", "2.1 We never tell.")
    place = new["locations"][0]["physicalLocation"]
    assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == ("my%20policy.txt", 2)
    assert old["partialFingerprints"] == new["partialFingerprints"]


def with_aliases(report, *aliases):
    requirements = [each.model_copy(update={"aliases": list(aliases)}) for each in report.rulebook.requirements[:1]]
    rulebook = report.rulebook.model_copy(update={"requirements": requirements + report.rulebook.requirements[1:]})
    return report.model_copy(update={"rulebook": rulebook})


def test_oscal_is_valid_and_never_passes_what_is_undecided(build, reviewed, hostile, result):
    for report in (hostile, build.report(result, result, build.unreadable(), build.result())):
        Model.model_validate_json(formats.render(report, "oscal"))
    written = formats.render(with_aliases(reviewed, "oscal:pt-2", "oscal-objective:pt-2_obj"), "oscal")
    Model.model_validate_json(written)
    targets = [each["target"] for each in json.loads(written)["assessment-results"]["results"][0]["findings"]]
    states = {each["target-id"]: tuple(each["status"].values()) for each in targets}
    assert (states["pt-2_obj"], states["penalty_obj"]) == (("not-satisfied", "fail"), ("not-satisfied", "other"))
    defined = json.loads(written)["assessment-results"]["local-definitions"]["objectives-and-methods"]
    assert {each["parts"][0]["id"] for each in defined} == states.keys() - {"pt-2_obj"}


def test_ciso_assistant_gets_the_urn_and_the_worst_result(reviewed, result):
    report = with_aliases(
        reviewed.model_copy(update={"results": [result, *reviewed.results]}), "ciso-assistant:urn:x:1"
    )
    rows = records(workbook(report, "ciso-assistant").active)
    assert [(row["urn"], row["ref_id"], row["compliance_result"]) for row in rows] == [
        ("urn:x:1", None, "partially_compliant"),
        (None, "audit", "non_compliant"),
        (None, "officer", "non_compliant"),
        (None, "penalty", None),
        (None, "notice", "non_compliant"),
    ]
    assert (rows[3]["observations"], "Is there a penalty?" in rows[3]["why_not_assessed"]) == (None, True)


def satisfied_checklist(build, tmp_path, name, text, choices=None):
    import_checklist(name, text.encode(), choices).save(tmp_path / "own.yaml")
    summary = load_rulebook(tmp_path / "own.yaml").summary()
    findings = [build.finding(each.id, "satisfied", build.evidence("sell it")) for each in summary.requirements]
    return build.report(build.result(*findings)).model_copy(update={"rulebook": summary})


@pytest.mark.parametrize("name", [*FOR_PEOPLE, "json"])
def test_every_export_has_a_checklists_wording_and_attributes(build, tmp_path, name):
    rows = "ID,Requirement,Owner\nB2,The vendor keeps access logs.,Security team\nB1,It deletes data.,Privacy team"
    report = satisfied_checklist(build, tmp_path, "own.csv", rows, Choices(columns={"attributes.owner": "Owner"}))
    text = words_in(report, name)
    assert [part in text for part in ("The vendor keeps access logs.", "Security team", "Privacy team")] == [True] * 3
    if name == "xlsx":
        assert records(workbook(report)["Findings"])[0]["Owner"] == "Security team"
        assert workbook(report)["Matrix"]["C2"].value == "The vendor keeps access logs."


def test_an_assessable_lead_in_has_its_own_row_for_ciso_assistant(build, tmp_path):
    library = """objects: {framework: {requirement_nodes: [
      {urn: "urn:h:1", assessable: true, ref_id: "1", description: "The vendor names an officer. The officer shall:"},
      {urn: "urn:h:1.a", assessable: true, parent_urn: "urn:h:1", ref_id: 1.a, description: "review logs; and"},
      {urn: "urn:h:1.b", assessable: true, parent_urn: "urn:h:1", ref_id: 1.b, description: "report yearly."}]}}"""
    rows = records(workbook(satisfied_checklist(build, tmp_path, "library.yaml", library), "ciso-assistant").active)
    assert [(row["urn"], row["description"].partition("shall")[2]) for row in rows] == [
        ("urn:h:1", ": review logs; and report yearly."),
        ("urn:h:1.a", " review logs."),
        ("urn:h:1.b", " report yearly."),
    ]


def test_oscal_names_the_objective_or_statement_of_an_imported_catalog(build, tmp_path):
    statement, objective = {"name": "statement", "prose": "Keep logs."}, {"name": "assessment-objective", "id": "o-1"}
    controls = [
        {"id": "a-1", "parts": [statement | {"id": "s-1"}, objective]},
        {"id": "a-2", "parts": [statement | {"id": "s-2"}]},
    ]
    report = satisfied_checklist(build, tmp_path, "c.json", json.dumps({"catalog": {"controls": controls}}))
    (result,) = json.loads(formats.render(report, "oscal"))["assessment-results"]["results"]
    targets = [(each["target"]["type"], each["target"]["target-id"]) for each in result["findings"]]
    assert targets == [("objective-id", "o-1"), ("statement-id", "s-2")]


@pytest.mark.parametrize("name", FOR_PEOPLE)
def test_a_limit_of_our_own_is_never_shown_as_the_laws(build, name):
    value = ValueCheck(wanted="at most 48 hours", found="72 hours", met=False, house=True)
    finding = build.finding("notice", "violated", build.evidence("within 72 hours", "contradicts"), values=[value])
    report = build.report(build.result(finding))
    for each in (report, only_open_gaps(report)):
        assert "our own reading, not the law's" in words_in(each, name)


@pytest.mark.parametrize("name", FOR_PEOPLE)
def test_that_a_limit_is_our_own_is_said_once(build, name):
    value = ValueCheck(wanted="at most 48 hours", found="72 hours", met=False, house=True)
    finding = build.finding("notice", "violated", build.evidence("within 72 hours", "contradicts"), values=[value])
    why = f"The clause says 72 hours. It must be at most 48 hours. {HOUSE_NOTE}"
    report = build.report(build.result(finding.model_copy(update={"why": why})))
    for each in (report, only_open_gaps(report)):
        assert len(re.findall("our (?:own )?reading", words_in(each, name))) == 1


@pytest.mark.parametrize("name", ["text", "html", "md", "csv", "xlsx", "docx"])
def test_a_walk_away_comes_first_and_a_fallback_is_no_gap(build, name):
    findings = [
        build.finding("copies", "partial", gap=False, tier="fallback", fallback=1),
        build.finding("notice", "violated"),
        build.finding("audit", "violated", tier="walk_away"),
    ]
    text = words_in(build.report(build.result(*findings)), name).lower()
    assert text.index("reason for audit") < text.index("reason for notice") < text.index("reason for copies")
    assert "walk-away" in text
    assert "fallback" in text


def test_a_run_that_is_killed_while_it_writes_leaves_no_file(tmp_path):
    script = """import os, pathlib, sys
from pursuant.files import whole_file
with whole_file(pathlib.Path(sys.argv[1])) as stream:
    stream.write(b"The contract. " * 10_000)
    os._exit(9)"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "report.json"]).returncode == 9
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["json", "jsonl"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_result_loads_as_it_was(reviewed, result, tmp_path, name, encoding):
    report = reviewed.model_copy(update={"results": [result, *reviewed.results]})
    (tmp_path / "r").write_text(formats.render(report, name).decode(), encoding, newline="\r\n")
    assert load_report(tmp_path / "r") == report


@pytest.mark.parametrize("indent", [None, 2])
def test_a_result_that_another_program_laid_out_loads(reviewed, saved, indent):
    saved.write_text(json.dumps(json.loads(saved.read_bytes()), indent=indent))
    assert load_report(saved) == reviewed


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text.replace('"format":1', '"format":2').replace('"judge"', '"x"'), "in format 2.*Upgrade"),
        (lambda text: text[:-40], "line 2: not valid JSON"),
        (lambda text: text[:-3], "line 2: not valid JSON"),
        (lambda text: text.replace("0.9", "NaN"), "not valid JSON"),
        (lambda text: text * 2, "more than one report"),
        (lambda text: text.replace('"violated"', '"bad"'), "result 1 is damaged at findings.0.verdict"),
        (lambda text: "[1]", "not a saved result"),
        (lambda text: "[" * 100_000, "not a saved result"),
        (lambda text: "", "not a saved result"),
    ],
)
def test_a_damaged_or_newer_result_is_refused(saved, damage, message):
    saved.write_text(damage(saved.read_text("utf-8")), "utf-8")
    with pytest.raises(PursuantError, match=message):
        load_report(saved)


@pytest.mark.parametrize("chosen", formats.FORMATS.values(), ids=list(formats.FORMATS))
def test_the_extension_picks_the_format(tmp_path, chosen):
    assert formats.choose_format(tmp_path / f"Out{chosen.extension.upper()}") == chosen.name


def test_export_writes_one_subject_and_gates(cli, build, result, tmp_path):
    acme = result.model_copy(update={"subject": "vendors/acme.pdf"})
    save_report(build.report(acme, build.unreadable()), tmp_path / "all.jsonl")
    run = cli("export", tmp_path / "all.jsonl", "--subject", "acme", "-o", tmp_path / "acme.json", "--fail-on", "gap")
    assert (run.returncode, load_report(tmp_path / "acme.json").results) == (1, [acme])
    assert cli("export", tmp_path / "all.jsonl").returncode == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "result.json"], "one of the inputs"),
        (["-o", "dpa.pdf", "--format", "md"], "one of the inputs"),
        (["-o", "out.xls"], "unknown format"),
        (["-o", "nowhere/out.xlsx"], "does not exist"),
        (["-o", "x" * 300 + ".md"], "cannot be written"),
        (["-o", "out.commented.docx"], "needs a .docx subject"),
        (["--format", "pdf"], "is no format"),
        (["--subject", "acme"], "fits no subjects"),
    ],
)
def test_export_refuses_and_writes_nothing(cli, saved, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dpa.pdf").write_text("The judged file.")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    run = cli("export", saved, *arguments)
    assert (run.returncode, message in run.stderr) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_terminal_gets_no_binary_format_and_no_warning_twice(cli, reviewed, saved, monkeypatch, capsys):
    from pursuant.cli.output import ReportDestination

    ReportDestination(None, None).write(reviewed)
    assert "Stale weights" in capsys.readouterr().out
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    ReportDestination(None, None).write(reviewed)
    shown = capsys.readouterr().out
    assert ("Stale weights" in shown, "is a scan" in shown, "Annex II" in shown) == (False, False, True)
    assert "A terminal cannot show xlsx" in cli("export", saved, "--format", "xlsx").stderr
