import json

import pytest

from pursuant.documents.document import Source, Subject
from pursuant.workspace.reviews import all_reviews, start_review
from pursuant.workspace.subjects import add_subject, add_version

_DRAFT = Subject("draft.txt", (Source("draft.txt", b"Fees are due."),))


@pytest.fixture
def export(desk, contract, cli):
    desk.run(contract)
    return lambda *options: cli("export", desk.workspace.path, "--format", "json", *options)


def test_fail_on_follows_the_decisions(desk, export):
    assert export("--fail-on", "violated").returncode == 1
    desk.decide("audit", "accept_risk", note="Known.")
    assert [export("--fail-on", level).returncode for level in ("violated", "gap")] == [0, 1]
    desk.decide("breach", "correct", verdict="violated")
    assert export("--fail-on", "violated").returncode == 1


def test_a_version_that_waits_to_be_judged_is_not_passed_over(desk, export):
    add_version(desk.workspace, desk.subject().id, _DRAFT)
    exported = export()
    assert (exported.returncode, "not been judged yet: acme.txt" in exported.stderr) == (3, True)


def test_of_several_reviews_one_must_be_named(desk, export):
    other = start_review(desk.workspace, "Next year", "audit", all_reviews(desk.workspace)[0].rulebook)
    add_subject(desk.workspace, other.id, _DRAFT)
    for options in ([], ["--review", "house"], ["--review", "nothing"]):
        refused = export(*options)
        assert (refused.returncode, "2 (Next year)" in refused.stderr) == (2, True)
    assert json.loads(export("--review", "1").stdout)["results"][0]["subject"] == "acme.txt"


def test_the_other_party_sees_open_gaps_and_nothing_of_their_review(desk, export):
    desk.decide("audit", "accept_risk", note="Secret: we can live with it.")
    desk.decide("breach", "correct", verdict="partial", select="within two days", note="Secret: we would take three.")
    sent = export("--only-gaps").stdout
    findings = {each["requirement"]: each for each in json.loads(sent)["results"][0]["findings"]}
    assert {name: each["verdict"] for name, each in findings.items()} == {
        "breach": "partial",
        "insurance": "unaddressed",
    }
    assert [each["quote"] for each in findings["breach"]["evidence"]] == ["within two days"]
    assert not any(word in sent for word in ("Secret", "Legal", desk.rulebook.requirements[1].text))
