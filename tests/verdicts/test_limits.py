import pytest

from pursuant.documents.document import Passage
from pursuant.findings import Verdict
from pursuant.language.words import plain
from pursuant.rulebooks.schema import Limit, Requirement
from pursuant.verdicts.limits import check_limits, gives_figure, shortfall

BREACH = "The vendor notifies the customer of a personal data breach within 48 hours."
INSURANCE = "The vendor holds cyber insurance of at least $1,000,000."
FEE = "The fee for early termination is no more than EUR 5,000."
RETENTION = "The vendor keeps backups of customer data for no more than 2 years."
UPTIME = "The vendor keeps the service available at least 99% of the time."
NOTICE = "The vendor tells us at least 30 days before it adds a sub-processor."
CAP = "The vendor's liability cap is at least 12 months' fees."
SUPER_CAP = "The cap for data breaches is at least 3 times the general cap."
TESTS = "The vendor has a penetration test at least once a year."
IN_TIME = "The vendor shall notify the customer of a breach within 24 hours."


def passage(text, clause=""):
    return Passage("a.md", 0, len(text), text, plain(text), clause=clause)


def fault(wanted, *texts, **fields):
    return shortfall(check_limits(Requirement(id="r", text=wanted, **fields), list(map(passage, texts))))


@pytest.mark.parametrize(
    ("wanted", "text", "found"),
    [
        (FEE, "The fee for early termination is EUR 120.000.", "EUR 120.000"),
        (FEE, "The fee for early termination is €50k.", "€50k"),
        (RETENTION, "The vendor shall keep backups of customer data for 2 1/2 years.", "2 1/2 years"),
        (RETENTION, "The vendor shall keep backups for two years and six months.", "two years and six months"),
        (RETENTION, "The vendor shall keep backups for 740 days.", "740 days"),
        (INSURANCE, "The vendor shall hold cyber insurance of at least US$250,000.", "US$250,000"),
        (INSURANCE, "The vendor shall hold cyber insurance of $250000¹.", "$250000"),
        (INSURANCE, "The vendor holds general cover of $5m and cyber insurance of $0.5m.", "$0.5m"),
        (BREACH, "The Processor shall notify without undue delay and in any case within 2 1/2 days.", "2 1/2 days"),
        (BREACH, "The vendor shall notify the customer within a fortnight.", "a fortnight"),
        (BREACH, "The vendor shall notify the customer within 24 to 96 hours.", "24 to 96 hours"),
        (BREACH, "The vendor shall notify the customer within several weeks.", "several weeks"),
        (BREACH, "The vendor shall notify within 24 hours, or within 30 days for minor incidents.", "30 days"),
        (BREACH, "The vendor shall notify within 24 hours or five days, whichever is later.", "five days"),
        (BREACH, "The vendor shall notify within 24 hours, which it may extend by a further 36 hours.", "24 hours, "),
        (NOTICE, "The vendor gives 10 days' notice of a new one, and you may object within 45 days.", "10 days"),
        (CAP, "Liability is limited to the fees paid in the six (6) months before the claim.", "fees paid in the six"),
        (CAP, "Liability shall not exceed 50% of the annual fees.", "50% of the annual fees"),
        (SUPER_CAP, "For data breaches the cap is twice the general cap.", "twice"),
        (TESTS, "The vendor has a penetration test every three years.", "three years"),
    ],
)
def test_a_figure_past_the_limit_is_a_violation_that_names_it(wanted, text, found):
    short = fault(wanted, text)
    assert short.verdict is Verdict.VIOLATED
    assert f"says {found}" in short.why


@pytest.mark.parametrize(
    ("wanted", "text"),
    [
        (INSURANCE, "The vendor holds cyber insurance of two to three million dollars."),
        (INSURANCE, "The vendor holds cyber insurance of a million and a half dollars."),
        (FEE, "The fee is One Thousand and 00/100 Euros (€1,000.00) plus VAT."),
        (FEE, "The fee for early termination is 4.999,99 €."),
        (INSURANCE, "The vendor holds cyber insurance of $2 million, with a deductible of $10,000."),
        (INSURANCE, "The vendor holds cyber insurance of one million dollars ($1,000,000)."),
        (BREACH, "The vendor shall notify the customer within 24 hours, with updates every 5 days."),
        (BREACH, "The vendor shall notify within 24 hours and shall send a final report within 30 days."),
        (BREACH, "The vendor shall notify within 24 hours or five days, whichever is earlier."),
        (RETENTION, "The vendor shall not keep backups for more than 18 months."),
        (UPTIME, "The service is available 99,95% of the time, failing which a credit of 10% is due."),
        (NOTICE, "You may object within 10 days, and the vendor will tell you 30 days in advance."),
        (CAP, "Liability is limited to two times the total fees paid by Customer in the preceding six months."),
        (CAP, "Liability is limited to one year's fees."),
        (SUPER_CAP, "For data breaches the cap is five (5) times the general cap."),
        (TESTS, "An outside firm carries out a penetration test twice a year."),
    ],
)
def test_a_figure_within_the_limit_is_no_fault(wanted, text):
    assert fault(wanted, text) is None


@pytest.mark.parametrize(
    ("wanted", "text", "said"),
    [
        (BREACH, "The vendor shall notify us within twenty-four (96) hours.", "disagree (24 and 96)"),
        (BREACH, "The vendor shall notify us within twenty-four (36) hours.", "disagree (24 and 36)"),
        (FEE, "The fee is four thousand euros (€40,000).", "disagree (4,000 and 40,000)"),
        (BREACH, "The vendor shall notify us within 1.500 hours.", "can be read as 1,500 or 1.5"),
        (BREACH, "The vendor shall notify us within sevety-two hours.", "only in part"),
        (FEE, "The fee is €1,20,0.", "only in part"),
        (FEE, "The fee is €50x.", "only in part"),
        (BREACH, "The vendor shall notify us within 24 (or 96) hours.", "only in part"),
        (FEE, "The fee is €1,000 for each remaining month.", "may or may not be"),
        (FEE, "The fee is €1,000 plus all unpaid charges.", "may or may not be"),
        (FEE, "The fee is £400.", "another currency"),
        (BREACH, "The vendor shall notify us within two business days.", "may or may not be"),
        (RETENTION, "The vendor keeps backups for at least one year.", "may or may not be"),
        (BREACH, "The vendor shall notify us promptly, and send updates every 24 hours.", "gives no figure"),
        (NOTICE, "You may object to a new sub-processor within 45 days of our notice.", "gives no figure"),
    ],
)
def test_a_doubtful_or_missing_figure_never_passes(wanted, text, said):
    short = fault(wanted, text)
    assert short.verdict is Verdict.PARTIAL
    assert said in short.why


@pytest.mark.parametrize(("days", "verdict"), [(30, None), (120, Verdict.VIOLATED)])
def test_a_notice_period_is_not_taken_from_the_term_beside_it(days, verdict):
    text = f"This renews for one (1) year periods unless a party gives at least {days} days prior written notice."
    short = fault("The notice needed to stop a renewal is no more than 90 days.", text)
    assert (short and short.verdict) is verdict


def test_keeping_proof_of_compliance_is_not_keeping_the_data():
    deletes = "The vendor shall delete all data within 30 days."
    proof = "The vendor shall keep records that show its compliance, and retain them for three years."
    assert fault("The vendor deletes our data within 90 days.", deletes, proof) is None


def test_a_second_clause_is_held_to_the_limit():
    short = fault(BREACH, IN_TIME, "The vendor has 30 days to give notice of a breach.")
    assert (short.verdict, short.passage.text[:17]) == (Verdict.VIOLATED, "The vendor has 30")


@pytest.mark.parametrize(
    "text",
    [
        "The vendor shall give a root cause report on the breach within 30 days.",
        "The vendor shall remedy a breach within 30 days.",
        "The vendor shall keep records of each breach for five years.",
        "The vendor shall report on the breach every 7 days until it ends.",
        "The vendor shall give a full account of the breach within 30 days.",
        "Invoices are due within 30 days.",
    ],
)
def test_a_figure_about_something_else_is_not_taken(text):
    assert fault(BREACH, IN_TIME, text) is None
    assert not gives_figure(Requirement(id="r", text=BREACH), passage(text))


def test_the_reason_says_when_a_limit_is_our_own_reading():
    late = "The vendor shall notify us of a breach within 9 days."
    reasons = [
        fault("The vendor must notify a breach.", late, limits=[Limit(max="72 hours", house=house)]).why
        for house in (True, False)
    ]
    assert ["our reading" in why for why in reasons] == [True, False]
