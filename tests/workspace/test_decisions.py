import io
import sqlite3

import pytest
from run_fakes import latest_report

from pursuant.documents.document import Source, Subject
from pursuant.errors import PursuantError
from pursuant.service.outcomes import fails_on
from pursuant.workspace.decisions import history, revision_of
from pursuant.workspace.erasing import erase_review, erase_subjects
from pursuant.workspace.store import Conflict
from pursuant.workspace.subjects import add_variant, judged_files
from pursuant.workspace.uncited import check_edits, unchecked_edits

POLICY = "The vendor keeps a liability policy of €2 million."


@pytest.fixture
def decided(desk, contract):
    desk.run(contract)
    desk.decide("breach", "confirm")
    desk.decide("audit", "accept_risk", note="They send a report instead.")
    desk.decide("insurance", "correct", verdict="satisfied", select=f"4. {POLICY}")
    return desk


def reopened(findings):
    return {name: finding.decision.reopened for name, finding in findings.items() if not finding.ruling}


def test_a_decision_leaves_the_finding_as_it_was(decided, contract):
    finding = decided.run(contract)["insurance"]
    assert (finding.verdict, finding.gap) == ("unaddressed", True)
    assert (finding.ruling.verdict, finding.ruling.gap, finding.ruling.reviewer) == ("satisfied", False, "Legal")
    assert [(each.quote, each.clause) for each in finding.ruling.evidence] == [(POLICY, "4")]


def test_decisions_hold_when_clauses_are_moved_renumbered_and_retyped(decided, contract):
    first, *rest = [line[3:].replace("’", "'").replace(" any ", "  ANY\n") for line in contract.strip().split("\n\n")]
    clauses = [first, "Fees are due each month.", *reversed(rest)]
    text = "\n\n".join(f"{number}.1 {clause}" for number, clause in enumerate(clauses, 7))
    findings = decided.run(text)
    assert reopened(findings) == {}
    (quote,) = findings["insurance"].ruling.evidence
    assert text[quote.start : quote.end] == quote.quote == POLICY.removesuffix(".")


@pytest.mark.parametrize(
    ("old", "new", "requirement", "reason"),
    [
        ("two days", "twenty days", "breach", "evidence has changed: “two” is now “twenty”"),
        ("€2 million", "$2 million", "insurance", "evidence has changed"),
        ("will never allow", "will allow", "audit", "evidence has changed"),
        ("million.", "million. It may cancel it at any time.", "insurance", "paragraph around"),
        ("million.", "million.\n\n5. A small breach is never reported.", "breach", "now contradicts"),
        ("million.", "million.\n\n5. Each breach is also logged.", "breach", "new passage"),
    ],
)
def test_only_the_decision_that_a_change_touches_reopens(decided, contract, old, new, requirement, reason):
    found = reopened(decided.run(contract.replace(old, new)))
    assert list(found) == [requirement]
    assert reason in found[requirement]


def test_a_decision_holds_again_when_the_change_is_taken_back(decided, contract):
    assert reopened(decided.run(contract.replace("two days", "ten days")))
    assert not reopened(decided.run(contract))


def test_a_new_demand_reopens_but_a_new_title_does_not(decided, contract):
    decided.requirements["breach"] = {"text": "The vendor reports a breach by phone."}
    decided.requirements["audit"] |= {"title": "Audits", "severity": "high"}
    assert reopened(decided.run(contract)) == {"breach": "The requirement has changed."}


def test_a_judge_that_comes_round_to_a_correction_reopens_nothing(decided, contract):
    decided.judge.name, decided.judge.synonyms = "better", {"insurance": "policy"}
    findings = decided.run(contract)
    assert findings["insurance"].verdict == "satisfied"
    assert reopened(findings) == {}


def test_a_rejected_quote_is_no_evidence_whose_loss_could_reopen(desk, contract):
    desk.run(contract)
    desk.decide("breach", "correct", verdict="unaddressed")
    assert desk.run(contract.replace("two days.", "two days. Fees are due."))["breach"].ruling
    assert "new passage" in desk.run(contract.replace("two days", "an hour"))["breach"].decision.reopened


def test_a_version_that_cannot_be_read_reopens_everything(decided):
    assert len(reopened(decided.run(" "))) == 3


def test_history_is_never_rewritten(decided, contract):
    decided.decide("breach", "correct", verdict="partial", note="Two days is too long.")
    assert decided.decide("breach", "withdraw").ruling.action == "confirm"
    assert decided.decide("breach", "withdraw").decision is None
    assert decided.run(contract + "\n5. Fees are due.")["breach"].decision is None
    own = [each.action for each in history(decided.workspace, decided.subject().id) if each.requirement == "breach"]
    assert own == ["confirm", "correct", "withdraw", "withdraw"]
    outsider = sqlite3.connect(decided.workspace.path)
    for statement in ("DELETE FROM decisions", "UPDATE decisions SET note = ''"):
        with pytest.raises(sqlite3.IntegrityError), outsider:
            outsider.execute(statement)
    outsider.close()


def test_a_decision_on_what_has_changed_meanwhile_is_refused(desk, contract):
    desk.run(contract)
    revision = revision_of(desk.workspace, desk.subject(), "breach")
    desk.decide("breach", "confirm", reviewer="Security")
    with pytest.raises(Conflict, match="Security has decided"):
        desk.decide("breach", "correct", verdict="violated", revision=revision)
    revision = revision_of(desk.workspace, desk.subject(), "breach")
    desk.run(contract.replace("two", "ten"))
    with pytest.raises(Conflict, match="judged again"):
        desk.decide("breach", "confirm", revision=revision)
    assert len(history(desk.workspace, desk.subject().id)) == 1


def test_the_risk_of_a_corrected_verdict_can_be_accepted(desk, contract):
    desk.run(contract)
    desk.decide("breach", "correct", verdict="partial", select="ithin two da")
    ruling = desk.decide("breach", "accept_risk", note="Good enough.").ruling
    assert (ruling.verdict, ruling.gap) == ("partial", True)
    assert [(each.quote, each.role) for each in ruling.evidence] == [("within two days", "limits")]


@pytest.mark.parametrize(("on_silence", "gap"), [("gap", True), ("fine", False)])
def test_silence_is_a_gap_as_the_requirement_says(desk, contract, on_silence, gap):
    desk.requirements["breach"]["on_silence"] = on_silence
    desk.run(contract)
    assert desk.decide("breach", "correct", verdict="unaddressed").ruling.gap is gap


@pytest.mark.parametrize(
    ("requirement", "action", "fields", "message"),
    [
        ("audit", "accept_risk", {"note": " "}, "Say in a note"),
        ("breach", "accept_risk", {"note": "Fine."}, "no gap"),
        ("breach", "correct", {}, "needs the verdict"),
        ("breach", "confirm", {"verdict": "violated"}, 'go with the action "correct"'),
        ("breach", "keep", {}, "no reopened decision"),
        ("breach", "withdraw", {}, "no decision"),
        ("insurance", "correct", {"verdict": "satisfied"}, "Select the text"),
        ("breach", "correct", {"verdict": "partial", "evidence": [{"file": "b", "start": 0, "end": 9}]}, "not one of"),
        (
            "breach",
            "correct",
            {"verdict": "partial", "evidence": [{"file": "acme.txt", "start": 0, "end": 999}]},
            "999",
        ),
        ("fees", "confirm", {}, 'no finding for "fees"'),
    ],
)
def test_a_decision_that_makes_no_sense_is_refused(desk, contract, requirement, action, fields, message):
    desk.run(contract)
    with pytest.raises(PursuantError, match=message):
        desk.decide(requirement, action, **fields)
    assert history(desk.workspace, desk.subject().id) == []


@pytest.mark.parametrize("new", ["within ninety days", "when it suits them"])
def test_a_reviewers_gap_stays_a_gap_when_its_clause_gets_worse(desk, contract, new):
    desk.requirements = {"breach": desk.requirements["breach"]}
    desk.run(contract)
    desk.decide("breach", "correct", verdict="violated", select="report any breach within two days", note="Too slow.")
    finding = desk.run(contract.replace("within two days", new))["breach"]
    assert (finding.verdict, finding.ruling, finding.outcome.verdict) == ("satisfied", None, "violated")
    assert new in finding.decision.evidence[0].quote
    assert fails_on(latest_report(desk.workspace).results[0], "violated")
    kept = desk.decide("breach", "keep").ruling
    assert (kept.action, kept.verdict, kept.note) == ("correct", "violated", "Too slow.")
    assert desk.decide("breach", "withdraw").outcome.reopened
    assert not desk.decide("breach", "confirm").outcome.gap


def test_withdrawing_an_accepted_risk_leaves_the_correction(desk, contract):
    desk.run(contract)
    desk.decide("breach", "correct", verdict="violated", note="Too slow.")
    desk.decide("breach", "accept_risk", note="For now.")
    assert desk.decide("breach", "withdraw").ruling.note == "Too slow."
    assert desk.run(f"{contract}\n5. Fees are due.")["breach"].ruling.verdict == "violated"


def test_a_withdrawal_of_format_1_still_takes_back_all(desk, contract):
    desk.run(contract)
    desk.decide("breach", "confirm")
    desk.decide("breach", "correct", verdict="violated")
    said = {"action": "withdraw", "verdict": "satisfied", "gap": 0, "reviewer": "Legal", "time": "", "note": ""}
    desk.workspace.insert("decisions", subject=1, requirement="breach", result=1, evidence="[]", **said)
    assert desk.run(f"{contract}\n5. Fees are due.")["breach"].decision is None


@pytest.mark.parametrize("addition", ["", "\n5. Fees are due."])
def test_another_judges_verdicts_and_quotes_reopen_nothing(decided, contract, addition):
    decided.judge.name, decided.judge.synonyms = "new", {"breach": "audit", "audit": "payroll", "insurance": "never"}
    findings = decided.run(contract + addition)
    assert [each.verdict for each in findings.values()] == ["violated", "satisfied", "violated"]
    assert reopened(findings) == {}
    assert "report any breach" in findings["breach"].ruling.evidence[0].quote


def test_an_edit_to_a_passage_that_is_only_related_reopens_nothing(desk, contract):
    desk.judge.related = "payroll"
    desk.run(contract)
    for requirement in desk.requirements:
        desk.decide(requirement, "confirm")
    assert reopened(desk.run(contract.replace("payroll records", "payroll and tax records"))) == {}


def test_a_cross_reference_may_follow_its_clause_but_not_point_elsewhere(desk):
    clauses = ["Fees are due each month.", "Notices go by post.", "A breach is reported as clause {} says."]

    def run(texts, cited):
        return desk.run("\n\n".join(f"{n}. {text.format(cited)}" for n, text in enumerate(texts, 1)))["breach"]

    run(clauses, 2)
    desk.decide("breach", "correct", verdict="partial", select="A breach is reported as clause 2 says")
    assert "clause 3 says" in run(["Headings are for ease.", *clauses], 3).ruling.evidence[0].quote
    assert run(clauses, 1).decision.reopened


def test_a_clause_that_no_finding_cites_waits_until_someone_has_looked(decided, contract):
    def waiting():
        return [edit.new.quote for edit in unchecked_edits(decided.workspace, decided.subject().result)]

    harmful = contract.replace("two days", "ten days") + "\n5. The vendor may sell the records.\n"
    decided.run(harmful)
    assert waiting() == ["The vendor may sell the records."]
    seen = decided.subject().result
    decided.run(" ")
    decided.judge.name = "new"
    decided.run(f"{harmful}\n6. Fees may double.")
    assert waiting() == ["The vendor may sell the records.", "Fees may double."]
    assert "2 edits that no finding cites" in latest_report(decided.workspace).results[0].warnings[0]
    with pytest.raises(Conflict):
        check_edits(decided.workspace, 1, seen, "Legal")
    check_edits(decided.workspace, 1, decided.subject().result, "Legal")
    decided.judge.name = "newer"
    decided.run(f"{harmful}\n6. Fees may double.")
    assert (waiting(), latest_report(decided.workspace).results[0].warnings) == ([], [])


def test_verdicts_under_an_old_wording_are_marked_until_judged_again(decided, contract):
    decided.requirements |= {"breach": {"text": "A breach is phoned in."}, "audit": {"text": "Audits are free."}}
    decided.requirements["fees"] = {"text": "Fees are fixed."}
    decided.run(contract, "other.txt")
    report = latest_report(decided.workspace)
    findings = {each.requirement: each for each in report.results[0].findings}
    assert {name: each.outcome.verdict for name, each in findings.items()} == {
        "breach": "not_assessed",
        "audit": "violated",
        "insurance": "satisfied",
        "fees": "not_assessed",
    }
    assert "Before that it was satisfied" in findings["breach"].why
    assert "3 requirements" in report.results[0].warnings[0]
    with pytest.raises(Conflict, match="Judge again"):
        decided.decide("breach", "correct", verdict="violated", note="No phone.")


def test_a_variant_starts_with_the_decisions_of_its_original_and_outlives_it(decided, contract):
    variant = add_variant(decided.workspace, decided.subject(), Subject("b.txt", (Source("b.txt", b"Draft."),)))
    assert (variant.number, variant.variant_of) == (1, 1)
    erase_subjects(decided.workspace, [1])
    findings = decided.run(contract.replace("two days", "ten days"), "b.txt")
    assert list(reopened(findings)) == ["breach"]


def test_nothing_of_an_erased_subject_stays_in_the_file(decided, contract, cli):
    decided.run(f"{contract}\n5. Signed by Zanzibar.")
    decided.run(contract, "other.txt")
    workspace = decided.workspace
    assert 'Erased "acme.txt"' in cli("erase", workspace.path, "--subject", "acme.txt", "--yes").stderr
    stored = workspace.path.read_bytes() + b"".join(
        workspace.fetch(row[0]) for row in workspace.rows("SELECT * FROM blobs")
    )
    assert not any(words in stored for words in (b"Zanzibar", b"acme", b"send a report instead"))
    assert judged_files(workspace, decided.subject("other.txt")) == {"other.txt": contract.encode()}
    erase_review(workspace, 1)
    assert not any(b"payroll" in workspace.fetch(row[0]) for row in workspace.rows("SELECT * FROM blobs"))
    assert b"payroll" not in workspace.path.read_bytes()


def test_erasing_on_the_command_line_asks_first(decided, cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    assert "Nothing was erased" in cli("erase", decided.workspace.path, "--review", "1").stderr
    assert decided.subject().result
