import json
import re
from pathlib import Path

import pytest
from llm_fakes import answer_batch
from redlines.scripted import heading, word

from pursuant.documents.reading import load_source, read_document
from pursuant.rulebooks.loading import load_rulebook

PLAYBOOK = """Clause,Preferred,Preferred wording,Fallback 1,Fallback 2,Fallback 2 wording,Unacceptable,ID
Breach notice,The other side reports a security breach to us within 48 hours.,,3 days,n/a,,More than 5 days,breach
"""
TERMS = [
    "1.1 The Provider shall report a security breach to the Client within 10 days.",
    "1.2 The Client shall pay the fees monthly.",
]


@pytest.fixture
def folder(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    Path("terms.docx").write_bytes(word(heading("Terms"), *TERMS).data)
    Path("book.csv").write_text(PLAYBOOK)
    assert cli("rulebook", "import", "book.csv", "-o", "book.yaml").returncode == 0


def text_of(name):
    return read_document(load_source(Path(name))).text


def test_tiers_import_and_survive_excel(folder, cli):
    (position,) = load_rulebook("book.yaml").requirements
    assert ([each.text for each in position.fallbacks], position.walk_away.text) == (["3 days"], "More than 5 days")
    cli("rulebook", "export", "book.yaml", "-o", "book.xlsx")
    cli("rulebook", "import", "book.xlsx", "-o", "again.yaml")
    assert load_rulebook("again.yaml").requirements == [position]


def test_audit_writes_a_redline_and_reply_reads_the_answer(folder, cli):
    done = cli("audit", "terms.docx", "-r", "book.yaml", "--side", "customer", "-o", "a.redline.docx", "-o", "a.json")
    assert done.returncode == 0, done.stderr
    assert "[-10 days-]{+48 hours+}" in " ".join(done.stdout.split())
    assert json.loads(Path("a.json").read_text())["results"][0]["findings"][0]["tier"] == "walk_away"
    Path("back.docx").write_bytes(word(heading("Terms"), TERMS[0], TERMS[1].replace("monthly", "daily")).data)
    reply = json.loads(cli("reply", "a.redline.docx", "back.docx", "--format", "json").stdout)
    assert (reply["edits"][0]["status"], reply["other_changes"][0]["untracked"]) == ("rejected", True)


def test_a_word_file_that_cannot_be_marked_up_gets_a_table_and_the_reason(folder, cli):
    Path("terms.docx").rename("terms.docm")
    done = cli("audit", "terms.docm", "-r", "book.yaml", "--side", "customer", "-o", "a.redline.docx")
    assert "Only a .docx file can be marked up" in done.stderr
    assert "48 hours" in text_of("a.redline.docx")


def test_the_edits_file_carries_the_reviewers_wording(folder, cli):
    command = ["redline", "terms.docx", "-r", "book.yaml", "--edits", "edits.yaml", "-o", "out.docx", "--note", "n.md"]
    command += ["--side", "customer"]
    assert cli(*command, "--fallback", "breach=1").returncode == 0
    assert "within 3 days" in text_of("out.docx")
    edits = Path("edits.yaml")
    edits.write_text(edits.read_text().replace("within 3 days", "within 2 days"))
    assert cli(*command).returncode == 0
    assert "within 2 days" in text_of("out.docx")
    assert "Clause 1.1" in Path("n.md").read_text()


def as_counsel(request):
    label = re.search(r"\[(\d+)\] .*breach to the Client|(P\d+)\* ", request.user)
    if label[2]:
        edit = {"passage": label[2], "new_text": TERMS[0][4:].replace("10 days", "two days")}
        return {"edits": [edit], "new_clause": "", "section": "none", "comment": "We need to know sooner."}
    verdict, role = ("violated", "contradicts") if "10 days" in request.user else ("satisfied", "supports")
    finding = {"requirement": "R1", "reason": "So it says.", "verdict": verdict, "confidence": 95}
    finding |= {"supports": [], "limits": [], "contradicts": [], "missing_document": ""}
    return {"findings": [finding | {role: [int(label[1])]}]}


def test_a_batch_writes_nothing_until_the_model_has_drafted_and_checked(folder, cli):
    command = ["redline", "terms.docx", "-r", "book.yaml", "--side", "customer", "--llm", "batch:calls"]
    command += ["--edits", "edits.yaml", "-o", "out.docx"]
    for _ in ("judging", "drafting", "checking"):
        done = cli(*command)
        assert (done.returncode, Path("edits.yaml").exists(), Path("out.docx").exists()) == (3, False, False)
        answer_batch(Path("calls"), as_counsel)
    done = cli(*command)
    assert (done.returncode, "closes the gap" in done.stdout) == (0, True), done.stderr
    assert "within two days" in text_of("out.docx")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["redline", "terms.docx", "-o", "terms.docx"], "one of the inputs"),
        (["redline", "terms.docx", "-o", "a.docx", "--note", "a.docx"], "same name"),
        (["redline", "terms.docx", "-o", "a.pdf"], "end the name in .docx"),
        (["redline", "terms.docx", "--fallback", "breach"], "an id and a number"),
        (["audit", "terms.docx", "book.csv", "-o", "a.redline.docx"], "one subject"),
    ],
)
def test_bad_requests_are_refused_and_the_original_stays(folder, cli, arguments, message):
    original = Path("terms.docx").read_bytes()
    done = cli(*arguments, "-r", "book.yaml")
    assert (done.returncode, message in done.stderr, Path("terms.docx").read_bytes()) == (2, True, original)
