import pytest

from pursuant.language.parties import resolve_parties
from pursuant.language.sides import role_of, roles_for
from pursuant.language.terms import in_own_terms

PARTIES = {"vendor": ["Provider"], "customer": ["Client"]}
BARE = (
    "Provider will host the Platform for Client. Provider will keep all Client Data safe, and will return any Client "
    "Data. Client will pay for the Platform under these Terms. These Terms bind Client."
)


def test_names_articles_and_verbs_follow_the_document():
    wording = "The Vendor shall delete the Customer Data when the Services end under this Agreement."
    expected = "Provider will delete Client Data when the Platform ends under these Terms."
    assert in_own_terms(wording, PARTIES, BARE) == expected


def test_a_document_with_articles_keeps_them():
    text = "The Provider shall help the Client. The Client shall pay the Provider’s fees."
    reworded = in_own_terms("The Vendor shall protect the Customer's Confidential Information.", PARTIES, text)
    assert reworded == "The Provider shall protect the Client’s confidential information."


def test_we_and_you():
    text = "We will host it. We will bill you. You must pay."
    wording = "The Vendor warrants that it shall pay the Customer the Customer's costs if the Customer asks."
    reworded = in_own_terms(wording, {"vendor": [], "customer": []}, text, {"we": "vendor", "you": "customer"})
    assert reworded == "We warrant that we will pay you your costs if you ask."


@pytest.mark.parametrize(
    ("wording", "reworded"),
    [
        ("If the law requires the Vendor to act, it may.", "If the law requires us to act, it may."),
        ("The Vendor shall warn the Customer if it sees a risk.", "We will warn you if we see a risk."),
        ("No clause in this Agreement limits that.", "No clause in these Terms limits that."),
        ("The Vendor shall run the Services.", "We will run the Plumwick Products."),
        ("It infringes data protection law.", "It infringes Data Protection Laws."),
    ],
)
def test_online_terms_keep_their_grammar_and_names(wording, reworded):
    text = "We will host the Plumwick Products under these Terms and Data Protection Laws. You must pay. " * 2
    assert in_own_terms(wording, {"vendor": [], "customer": []}, text, {"we": "vendor", "you": "customer"}) == reworded


@pytest.mark.parametrize(
    ("side", "role"), [("customer", "customer"), ("Supplier", "vendor"), ("Acme", "customer"), ("Nobody", None)]
)
def test_a_side_is_a_role_or_a_name(side, role):
    text = 'Acme Ltd, of Cork (the "Client"), and Beta (the "Provider"). The Client shall pay the Provider.'
    usual = roles_for({}, side)
    assert role_of(side, resolve_parties(text, usual), usual, text) == role


def test_standard_terms_are_the_suppliers():
    text = 'These terms bind Acme Ltd ("Acme", "we" or "us") and you. ' + "We host your files, and you pay us. " * 5
    parties = resolve_parties(text, roles_for({}, "customer"))
    assert parties.as_titles("Acme bills you.") == "Vendor bills Customer."


def test_a_third_party_named_after_a_role_is_no_party():
    usual = {"processor": ["Processor", "Data Processor"], "controller": ["Controller"]}
    text = "The Controller shall pay. " * 20 + "The Sub-processor shall help. The Data Subject may ask. " * 9
    assert resolve_parties(text + "Acme shall host. " * 4, usual).names["processor"] == ["Acme"]
