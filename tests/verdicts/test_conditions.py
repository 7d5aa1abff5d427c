"""Duties that hold only sometimes, and the age of a document. The findings are built by hand."""

from datetime import date

import pytest

from pursuant.documents.document import Passage
from pursuant.findings import Trace, Verdict
from pursuant.rulebooks.schema import Caution, Requirement
from pursuant.verdicts.conditions import apply_conditions, cautions_for
from pursuant.verdicts.finding import cite, make_finding

TODAY = date(2030, 6, 15)
SOURCES = Requirement(id="sources", text="Sources are named.", on_silence="ask", applies_if=["from brokers"])
NAME = Requirement(id="name", text="The owner is named.")
AGENT = SOURCES.model_copy(update={"applies_if": ["Inc"], "applies_in": ["name"], "applies_unless": ["Ireland"]})
DATED = Requirement(id="dated", text="It is dated.", max_age="12 months")


def passages(*texts):
    return [Passage("a.md", at * 200, at * 200 + len(text), text, text, block=at) for at, text in enumerate(texts)]


def judged(requirement, verdict, *texts):
    """The first passage is the one that names the owner."""
    read, trace = passages(*texts), Trace(method="test")
    findings = {
        "name": make_finding(NAME, Verdict.SATISFIED, 0.9, "Named.", trace, [cite(read[0], "supports")]),
        requirement.id: make_finding(requirement, verdict, 0.9, "Judged.", trace),
    }
    return apply_conditions([NAME, requirement], findings, read, TODAY)[requirement.id]


def test_silence_is_a_gap_once_a_passage_shows_that_the_duty_applies():
    finding = judged(SOURCES, Verdict.UNADDRESSED, "Hello.", "We buy data from a broker, and from brokers abroad.")
    assert (finding.gap, finding.needs_review, finding.question) == (True, True, None)
    assert finding.evidence[0].quote.startswith("We buy data")


@pytest.mark.parametrize(
    "text",
    [
        "We like brokers.",
        "We never buy data from brokers.",
        "We don't buy from brokers.",
        "You may ask what we got from brokers.",
    ],
)
def test_otherwise_it_stays_a_question(text):
    finding = judged(SOURCES, Verdict.UNADDRESSED, text)
    assert (finding.gap, bool(finding.question)) == (False, True)


@pytest.mark.parametrize(("text", "is_gap"), [("We often buy from brokers.", True), ("We never buy it.", False)])
def test_a_denial_inside_a_term_counts(text, is_gap):
    requirement = SOURCES.model_copy(update={"applies_if": ["we ... buy|rent"]})
    assert judged(requirement, Verdict.UNADDRESSED, text).gap is is_gap


def test_a_duty_that_is_met_is_left_alone():
    assert not judged(SOURCES, Verdict.SATISFIED, "We buy data from brokers.").gap


@pytest.mark.parametrize(
    ("texts", "is_gap"),
    [
        (["We are Acme Inc."], True),
        (["We are Acme Ltd.", "Our host is Cloud Inc."], False),
        (["We are Acme Inc and Acme Ireland."], False),
    ],
)
def test_the_terms_can_be_confined_to_the_quotes_of_another_requirement(texts, is_gap):
    assert judged(AGENT, Verdict.UNADDRESSED, *texts).gap is is_gap


@pytest.mark.parametrize(
    ("texts", "verdict", "found"),
    [
        (["Last updated: March 3, 2019."], "violated", "March 3, 2019"),
        (["Last updated: June 15, 2029"], "satisfied", "June 15, 2029"),
        (["Last updated: June 1, 2029"], "violated", "June 1, 2029"),
        (["Effective 1st Sept. 2029"], "satisfied", "1st Sept. 2029"),
        (["Last modified", "2030-01-31"], "satisfied", "2030-01-31"),
        (["Revised 12/31/29"], "satisfied", "12/31/29"),
        (["Revised 03/11/2029"], "violated", "03/11/2029"),
        (["Effective: May 2020", "Last reviewed: January 2030"], "satisfied", "January 2030"),
        (["We may update this policy from time to time."], "partial", None),
        (
            ["Updated May 2020", "Effective January 1, 2030, the law gives residents of the state several new rights."],
            "violated",
            "May 2020",
        ),
    ],
)
def test_the_date_that_a_document_gives_itself_is_held_to_the_age(texts, verdict, found):
    finding = judged(DATED, Verdict.SATISFIED, *texts)
    assert (finding.verdict, finding.gap, finding.values[0].found) == (verdict, verdict != "satisfied", found)


def test_a_caution_needs_one_of_its_terms():
    cautions = [Caution(terms=["E1-8 gross"], text="Another edition.")]
    assert cautions_for(cautions, passages("E1-8 – Gross emissions")) == ["Another edition."]
    assert cautions_for(cautions, passages("E1-8 – Carbon pricing")) == []
