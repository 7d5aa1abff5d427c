from pursuant.language.parties import resolve_parties
from pursuant.language.sides import roles_for


def test_online_terms_are_read_with_their_brand_and_contractions():
    text = "These terms bind you and Plumwick. " + "We send you Plumwick news. " * 8
    parties = resolve_parties(text, roles_for({}, "customer"))
    read = parties.as_titles("We'll tell you if you're late. PLUMWICK is not liable.")
    assert read == "Vendor will tell Customer if Customer is late. Vendor is not liable."


def test_a_brand_may_start_with_a_small_letter():
    text = "Customer shall pay. " + "ePlum will host it. " * 5
    assert resolve_parties(text, roles_for({}, "customer")).names["vendor"] == ["ePlum"]


def test_a_party_may_give_the_document_its_name():
    text = "This Plumwick Customer Agreement binds both. " + "Customer shall pay. Plumwick will host it. " * 5
    assert resolve_parties(text, roles_for({}, "customer")).names["vendor"] == ["Plumwick"]


def test_acting_for_the_customer_does_not_make_a_party_the_customer():
    text = "Customer appoints Plumwick as Customer's agent. " + "Customer shall pay. Plumwick will host it. " * 5
    assert resolve_parties(text, roles_for({}, "customer")).names == {"vendor": ["Plumwick"], "customer": ["Customer"]}
