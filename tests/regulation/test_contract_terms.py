"""Rules that dictate what a contract says."""

import pytest
from regulation.invented_acts import articles, rulebook_of


def rules(text):
    return rulebook_of(text).requirements


@pytest.mark.parametrize(
    ("law", "term"),
    [
        ("The contract shall provide that the operator keeps a log.", "The operator keeps a log."),
        (
            "That agreement shall stipulate, in particular, that the operator:|(a) keeps a log;|(b) rings the bell.",
            "The operator keeps a log.",
        ),
        ("The written contract must require the operator to keep a log.", "The operator must keep a log."),
        (
            "Where a beacon is leased, the contract shall specify that the operator keeps a log.",
            "Where a beacon is leased, the operator keeps a log.",
        ),
        (
            "The owner shall enter into an agreement with the operator that:|(a) Grants a right of entry.|(b) Ends.",
            "The agreement grants a right of entry.",
        ),
        (
            "The contract shall provide that the operator:|(a) at the choice of the owner, sells the lamp;|(b) rings.",
            "At the choice of the owner, the operator sells the lamp.",
        ),
        (
            "The contract shall provide that the operator, taking into account the tide, rings the bell, in so far as "
            "this is possible, at dusk, in particular warning ships.",
            "The operator rings the bell at dusk.",
        ),
        (
            "A contract between the owner and an operator must:|(a) Establish the hours.|(b) Authorize entry.",
            "The contract must establish the hours.",
        ),
    ],
)
def test_the_term_stands_without_its_lead_in(law, term):
    assert rules(articles(law))[0].text == term


@pytest.mark.parametrize(
    "law",
    [
        "The contract shall not provide that the operator keeps the fees.",
        "The operator shall ensure that the contract is signed.",
        "The operator shall ring the bell, taking into account the tide.",
        "The parties to the contract shall ensure that the lamp burns.",
    ],
)
def test_other_sentences_on_contracts_stay_whole(law):
    assert rules(articles(law))[0].text == law


def test_a_term_in_a_code_binds_the_party_that_it_names():
    ban, duty = rules(
        "§ 7.1 Leases.\n(a) A contract between the owner and an operator must:\n(1) Provide that the operator will:\n"
        "(i) Not move the lamp; and\n(ii) Report each outage."
    )
    assert (ban.text, ban.kind, ban.subject) == ("The operator will not move the lamp.", "prohibition", "operator")
    assert (duty.text, duty.kind, duty.subject) == ("The operator will report each outage.", "duty", "operator")


def test_only_the_terms_are_gaps_when_a_contract_is_silent():
    found = rules(
        "Article 1\nLeases\n1. The owner shall choose a careful operator.\n2. The operator shall not sublet.\n"
        "3. The contract shall provide that the operator:\n(a) takes the measures of Article 2;\n"
        "(b) respects the conditions referred to in paragraph 2.\n4. The contract shall be in writing.\n"
        "Article 2\nFire safety\nThe owner shall keep sand."
    )
    assert [rule.silence for rule in found] == ["ask", "gap", "gap", "fine", "fine", "gap"]
    assert found[2].text == "The operator takes the measures of Article 2 (Fire safety)."


def test_what_a_contract_may_not_allow_is_a_ban_that_silence_meets():
    (ban,) = rules(articles("The contract may not authorize the operator to sell the lamp."))
    assert (ban.text, ban.forbids_clauses) == ("The operator must not sell the lamp.", True)


def test_an_aside_stays_in_the_fields_that_hold_the_words_of_the_act():
    (term,) = rules(
        articles("The contract shall provide that the operator rings the bell, in particular warning ships.")
    )
    assert "warning ships" not in term.text
    assert "warning ships" in term.constraint
