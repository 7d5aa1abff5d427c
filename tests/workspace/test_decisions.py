import sqlite3

import pytest

from pursuant.errors import PursuantError
from pursuant.workspace.decisions import history, revision_of
from pursuant.workspace.store import Conflict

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
        ("two days", "twenty days", "breach", "evidence has changed"),
        ("€2 million", "$2 million", "insurance", "evidence has changed"),
        ("will never allow", "will allow", "audit", "from violated to satisfied"),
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
    assert decided.decide("breach", "withdraw").decision is None
    assert decided.run(contract + "\n5. Fees are due.")["breach"].decision is None
    own = [each.action for each in history(decided.workspace, decided.subject().id) if each.requirement == "breach"]
    assert own == ["confirm", "correct", "withdraw"]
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
