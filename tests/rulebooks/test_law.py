"""Documents that mention a topic and still fail the law, and the shape of the rulebooks that have to catch them."""

import re

import pytest

import pursuant
from pursuant.auditing.local.elements import find_elements
from pursuant.documents.document import Passage
from pursuant.rulebooks.loading import builtin_names, load_rulebook

NOTICE = """# Privacy notice

This privacy notice explains how Acme Inc, of Austin, Texas, uses your personal data. Acme Inc is the controller.

## Transfers

Your personal data is transferred to and stored in the United States and China.

## Automated decisions

We use automated decision-making, including profiling, to decide on your loan application.
"""
AGREEMENT = """# Data Processing Agreement

This data processing agreement is between Acme Ltd (the "Controller") and Cloudy Inc (the "Processor").

## 1. Instructions

The Processor shall process Personal Data only on documented instructions from the Controller, unless required to do
otherwise by the laws of the United States or China.

The Processor shall inform the Controller within 14 days if it thinks that an instruction is unlawful.

## 2. Sub-processors

The Controller gives a general written authorisation for sub-processors. The Processor shall notify the Controller one
day before it adds or replaces a sub-processor.

## 3. Breaches

The Processor shall assist the Controller in notifying a personal data breach to the supervisory authority, and shall
provide the information needed within 6 days.

## 4. End of the services

At the end of the services the Processor shall, at the Processor's option, delete or return all Personal Data within
11 months.
"""
POLICY = """# California privacy policy

Last updated: March 3, 2019.

This privacy policy describes the personal information we collect about California consumers under the CCPA.

## Sale

In the last 12 months we sold these categories of personal information: identifiers and browsing history.

## Disclosure

In the last 12 months we disclosed the following categories of personal information for a business purpose: identifiers
and commercial information.

## Your rights

You have the right to opt out of the sale or sharing of your personal information.

To exercise your rights, submit a request by mail to 1 Main Street, Fresno, California.
"""
LAWS = ["gdpr-notice", "gdpr-dpa", "ccpa-notice", "ccpa-contract", "hipaa-baa", "dora-contract", "nis2-policies"]


def audited(folder, text, rulebook):
    (path := folder / "subject.md").write_text(text, encoding="utf-8")
    return pursuant.audit(path, rulebook).results[0]


def by_id(rulebook):
    return {each.id: each for each in load_rulebook(rulebook).requirements}


@pytest.mark.parametrize(
    ("rulebook", "text", "expected"),
    [
        ("gdpr-notice", NOTICE, "international-transfers automated-decisions representative"),
        ("gdpr-dpa", AGREEMENT, "instructions subprocessor-changes assist-breach-authority return-or-delete"),
        ("ccpa-notice", POLICY, "last-updated request-methods categories-shared opt-out-link"),
    ],
    ids=["notice", "agreement", "policy"],
)
def test_a_mention_that_the_law_fails_is_a_gap(tmp_path, rulebook, text, expected):
    assert set(expected.split()) - {gap.requirement for gap in audited(tmp_path, text, rulebook).gaps} == set()


@pytest.mark.parametrize("name", LAWS)
def test_each_legal_duty_has_a_citation_tests_a_fix_and_examples(name):
    rulebook = load_rulebook(name)
    assert rulebook.content.edition
    for each in rulebook.requirements:
        assert bool(each.citation) != bool(each.house), each.id
        assert all([each.question, each.satisfied_when, each.violated_when, each.fix, rulebook.examples[each.id]]), (
            each.id
        )


def missing(rulebook, name, sentence):
    passage = Passage("a.md", 0, len(sentence), sentence, sentence)
    return [
        element for element, at in find_elements(by_id(rulebook)[name].elements, {0: passage}).items() if at is None
    ]


@pytest.mark.parametrize(
    ("rulebook", "name", "enough", "too_little"),
    [
        ("gdpr-notice", "right-objection", "You can oppose our use of it.", "If you object to a change, leave."),
        ("gdpr-notice", "retention", "We keep it while you have an account.", "We keep it as needed for disputes."),
        ("gdpr-notice", "legal-basis", "We rely on our contract with you.", "By using the app you give consent."),
        ("gdpr-notice", "legitimate-interests", "Our interest is to stop fraud.", "It is in our legitimate interests."),
        ("gdpr-notice", "right-erasure", "You or a parent can erase your data.", "We erase what a child sent us."),
        (
            "gdpr-notice",
            "international-transfers",
            "We do not transfer data outside the EEA.",
            "We do not transfer data outside the EEA unless it is safe.",
        ),
        ("ccpa-notice", "categories-collected", "In the past year we collected names.", "We collect names."),
        ("hipaa-baa", "amendment", "Vendor will make PHI available for amendment.", "Patients have a right to amend."),
        ("nis2-policies", "effectiveness", "We test our controls each year.", "We review this policy each year."),
    ],
)
def test_an_element_tells_what_the_law_wants_from_a_mention(rulebook, name, enough, too_little):
    assert (missing(rulebook, name, enough), bool(missing(rulebook, name, too_little))) == ([], True)


def test_each_edition_of_the_esrs_has_its_own_codes():
    titles = [by_id(name)["E1-8"].title for name in ("esrs", "esrs-2026")]
    assert titles == ["Internal carbon pricing", "Gross greenhouse gas emissions"]


def test_no_figure_of_the_processing_agreement_passes_for_the_law():
    limits = [limit for each in by_id("gdpr-dpa").values() for limit in each.limits]
    assert {limit.house for limit in limits} == {True}


def test_a_user_replaces_our_figure_and_keeps_the_rest(tmp_path):
    (path := tmp_path / "ours.yaml").write_text(
        "format: 1\nid: ours\nextends: gdpr-dpa\nlimits:\n  breach-notice: [{max: 96 hours}]\n"
    )
    ours, built_in = by_id(path)["breach-notice"], by_id("gdpr-dpa")["breach-notice"]
    assert [(limit.max, limit.house) for limit in ours.limits] == [("96 hours", True)]
    assert (ours.text, ours.citation, ours.house) == (built_in.text, built_in.citation, None)


def test_the_terms_for_critical_functions_are_a_choice():
    silences = [by_id(name)["transition"].silence for name in ("dora-contract", "dora-critical")]
    assert silences == ["ask", "gap"]


def test_a_report_under_the_revised_esrs_is_told_so_and_its_codes_decide_nothing(tmp_path):
    report = (
        "# Sustainability statement\n\n## {} Gross greenhouse gas emissions\n\nOur gross Scope 1 emissions were 1,200 "
        "tonnes of CO2e, Scope 2 emissions were 800 tonnes and Scope 3 emissions were 9,000 tonnes.\n"
    )
    (path := tmp_path / "climate.yaml").write_text(
        "format: 1\nid: climate\nextends: esrs\nscoped_out:\n"
        + "".join(f"  {name}: Not needed.\n" for name in by_id("esrs").keys() - {"E1-6", "E1-8"})
    )
    old, revised = (audited(tmp_path, report.format(code), path) for code in ("E1-6", "E1-8"))
    assert ["2026/1563" in " ".join(each.warnings) for each in (old, revised)] == [False, True]
    assert [each.verdict for each in revised.findings] == [each.verdict for each in old.findings]


def test_the_docs_list_every_built_in_rulebook(request):
    page = (request.config.rootpath / "docs" / "builtin.md").read_text(encoding="utf-8")
    assert set(builtin_names()) <= set(re.findall(r"`([\w-]+)`", page))
