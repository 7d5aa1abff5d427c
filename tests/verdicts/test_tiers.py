import pytest

from pursuant.documents.document import Source
from pursuant.documents.reading import read_document
from pursuant.documents.subject_text import SubjectText
from pursuant.findings import Trace, Verdict
from pursuant.language.parties import resolve_parties
from pursuant.language.sides import roles_for
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.finding import cite, make_finding, not_assessed
from pursuant.verdicts.limits import check_limits, shortfall, shown_values
from pursuant.verdicts.positions import at_fallback
from pursuant.verdicts.tiers import judge_positions

CAP = {
    "text": "The vendor's liability cap is at least 12 months' fees.",
    "fallbacks": ["9 months", {"text": "6 months' fees"}],
    "walk_away": "No cap, or a cap below 3 months' fees",
}


def judged(clause, opinions=None, side=None, asked=None, **position):
    """Judge one clause. A statement is met unless `opinions` says otherwise or a figure breaks its limit."""
    document = read_document(Source("terms.txt", clause.encode()))
    parties = resolve_parties(clause, roles_for({}, "customer"))
    reading = SubjectText([document], document.passages, parties, [], [], [])

    def finding(requirement):
        (asked if asked is not None else []).append(requirement.text)
        verdict = (opinions or {}).get(requirement.text, Verdict.SATISFIED)
        if verdict is Verdict.NOT_ASSESSED:
            return not_assessed(requirement, "No answer.", "test")
        passages = [] if verdict is Verdict.UNADDRESSED else document.passages
        checks = check_limits(requirement, passages) if passages else []
        verdict = fault.verdict if (fault := shortfall(checks)) else verdict
        evidence = [cite(each, "supports") for each in passages]
        return make_finding(requirement, verdict, 0.9, "So.", Trace(method="t"), evidence, values=shown_values(checks))

    requirement = Requirement.model_validate({"id": "p", **position})
    return judge_positions(lambda some: {each.id: finding(each) for each in some}, reading, [requirement], side)["p"]


@pytest.mark.parametrize(
    ("months", "tier", "number", "gap"),
    [
        (24, "preferred", None, False),
        (9, "fallback", 1, False),
        (6, "fallback", 2, False),
        (3, "short", None, True),
        (1, "walk_away", None, True),
    ],
)
def test_a_figure_reaches_its_tier(months, tier, number, gap):
    finding = judged(f"Provider's liability is limited to the fees paid in the preceding {months} months.", **CAP)
    assert (finding.tier, finding.fallback, finding.gap) == (tier, number, gap)


def test_absence_can_be_the_walk_away_point():
    assert judged("Fees are due.", {CAP["text"]: Verdict.UNADDRESSED}, **CAP).tier == "walk_away"


def test_or_more_includes_the_figure():
    position = {"text": "The vendor reports a breach within 48 hours.", "walk_away": "5 days or more"}
    assert judged("Provider reports a breach within 5 days.", **position).tier == "walk_away"
    assert judged("Provider reports a breach within 4 days.", **position).tier == "short"


def test_tiers_are_not_judged_where_the_position_is_met():
    asked = []
    judged("Provider's liability is limited to 12 months' fees.", asked=asked, **CAP)
    assert asked == [CAP["text"]]


def test_a_worded_walk_away_point_outranks_a_fallback():
    position = {"text": "No suspension.", "fallbacks": ["Suspension for cause."], "walk_away": "Suspension at will"}
    opinions = {"No suspension.": Verdict.VIOLATED}
    assert judged("Provider may suspend.", opinions, **position).tier == "fallback"
    opinions["Not allowed: Suspension at will"] = Verdict.VIOLATED
    assert judged("Provider may suspend.", opinions, **position).tier == "walk_away"


def test_no_reason_in_a_walk_away_point_is_no_absence():
    position = {"text": "Notice of suspension.", "walk_away": "Suspension for any reason or no reason"}
    assert judged("Fees are due.", {position["text"]: Verdict.UNADDRESSED}, **position).tier == "short"


def test_a_fallback_that_no_clause_addresses_is_not_reached():
    ban = {"text": "No arbitration.", "kind": "prohibition", "on_silence": "fine", "fallbacks": ["No secret hearing."]}
    opinions = {"No arbitration.": Verdict.VIOLATED, "No secret hearing.": Verdict.UNADDRESSED}
    assert judged("Disputes go to arbitration.", opinions, **ban).gap


def test_a_tier_without_an_answer_is_not_assessed():
    opinions = {"No suspension.": Verdict.VIOLATED, "For cause.": Verdict.NOT_ASSESSED}
    finding = judged("Provider may suspend.", opinions, text="No suspension.", fallbacks=["For cause."])
    assert finding.verdict is Verdict.NOT_ASSESSED


@pytest.mark.parametrize(
    ("clause", "tier"),
    [
        ("These terms are governed by English law, and the courts of Texas decide disputes.", "preferred"),
        ("These terms are governed by the laws of the State of New York.", "fallback"),
        ("These terms are governed by the laws of Texas, and the courts of England decide disputes.", "short"),
        ("These terms are governed by the laws of Northern Ireland.", "short"),
        ("These terms are governed by the laws of the People's Republic of China.", "walk_away"),
    ],
)
def test_allowed_values(clause, tier):
    law = {"text": "Governing law", "allowed": ["England and Wales", "Ireland"]}
    assert judged(clause, **law, fallbacks=["New York or Delaware"], walk_away="China").tier == tier


def test_allowed_values_are_read_from_the_text():
    finding = judged("Delaware law governs.", text="The agreement is governed by the law of California or Texas.")
    assert finding.gap
    assert (finding.values[0].found, finding.values[0].wanted) == ("Delaware", "California or Texas")


@pytest.mark.parametrize(
    ("clause", "gap"),
    [
        ("Provider may terminate for convenience. Customer shall pay.", True),
        ("Customer may terminate for convenience. Provider shall refund.", False),
        ("Either party may terminate for convenience. Provider shall refund.", False),
    ],
)
@pytest.mark.parametrize("text", ["We can terminate for convenience.", "Termination for convenience"])
def test_their_right_is_not_ours(clause, gap, text):
    assert judged(clause, side="customer", text=text).gap is gap


@pytest.mark.parametrize(
    ("clause", "gap"),
    [
        ("Provider will not be liable to Customer or any third party for lost profits.", True),
        ("Customer agrees that Provider is not liable for any loss.", True),
        ("Provider's total liability to Customer is limited to the fees.", True),
        ("Neither party is liable for lost profits. Provider shall say so.", False),
        ("Neither Provider nor Customer will be liable for lost profits.", False),
        ("Provider's liability is limited to the fees. Customer's liability is limited to the fees.", False),
    ],
)
def test_a_one_sided_clause_is_not_mutual(clause, gap):
    assert judged(clause, side="customer", text="The limit of liability is mutual.").gap is gap


def test_the_judge_is_told_the_roles():
    asked = []
    judged("Provider shall pay.", side="customer", asked=asked, text="We own our data, and the other side pays us.")
    assert asked == ["The customer owns the customer's data, and the vendor pays the customer."]


def test_a_figure_as_fallback_rewords_the_wording():
    position = Requirement(id="p", text="Notice within 48 hours.", fix="Tell us within 48 hours.", fallbacks=["3 days"])
    fallback = at_fallback(position, position.fallbacks[0])
    assert (fallback.text, fallback.fix) == ("Notice within 3 days.", "Tell us within 3 days.")
