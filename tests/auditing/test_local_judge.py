"""The local judge's logic, with a scripted scorer. `test_shipped_model.py` tries the real one."""

import pytest
import yaml
from scorer_fakes import ScriptedScorer

from pursuant.auditing.auditor import Auditor
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Source, Subject
from pursuant.findings import Verdict
from pursuant.models.encoder import LazyEncoder
from pursuant.models.heads import Heads
from pursuant.models.weights_file import read_weights, write_weights
from pursuant.rulebooks.loading import load_rulebook
from pursuant.scoring.ranking import Ranker
from pursuant.scoring.scorer import Stance
from pursuant.training.decisions import learn_heads
from pursuant.training.labelled import Labelled, Span

MEETS, CUTS_DOWN, GOES_AGAINST, _ = Stance
INSURANCE = {"id": "cover", "text": "The vendor must hold cyber liability insurance."}
BREACH = {"id": "breach", "text": "The vendor tells us of a personal data breach within 48 hours."}
NO_ARBITRATION = {"id": "courts", "text": "No mandatory arbitration", "kind": "prohibition", "on_silence": "fine"}
HOLDS = "The Vendor shall hold cyber liability insurance."
FILLER = "\n\nInvoices are payable in euros.\n\nThe courts of Dublin hear any dispute.\n\nNotices go by post.\n"


def subject_of(text):
    return Subject("deal.md", (Source("deal.md", (text + FILLER).encode()),))


@pytest.fixture
def rulebook_of(tmp_path):
    def load(*requirements, **fields):
        content = {"format": 1, "id": "rules", "requirements": list(requirements), **fields}
        (tmp_path / "rules.yaml").write_text(yaml.safe_dump(content))
        return load_rulebook(tmp_path / "rules.yaml")

    return load


@pytest.fixture
def judge(rulebook_of):
    """Returns the finding on the first requirement."""

    def run(text, requirement, *script, others=(), scorer=None, heads=None, exact=False, **fields):
        rulebook = rulebook_of(requirement, *others, **fields)
        ranker = Ranker(rulebook, Heads(rulebook, heads or {}), LazyEncoder())
        auditor = Auditor.from_ranker(ranker, AuditSettings(exact=exact), scorer=scorer or ScriptedScorer(*script))
        return auditor(subject_of(text)).findings[0]

    return run


@pytest.mark.parametrize(
    ("stance", "verdict", "role"),
    [(MEETS, "satisfied", "supports"), (CUTS_DOWN, "partial", "limits"), (GOES_AGAINST, "violated", "contradicts")],
)
def test_the_verdict_is_what_the_scorer_reads(judge, stance, verdict, role):
    finding = judge(HOLDS, INSURANCE, ("", "insurance", stance))
    assert finding.verdict == verdict
    assert [(each.quote, each.role) for each in finding.proof] == [(HOLDS, role)]


@pytest.mark.parametrize(
    ("on_silence", "gap", "asks"), [("gap", True, False), ("fine", False, False), ("ask", False, True)]
)
def test_the_rulebook_says_what_silence_means(judge, on_silence, gap, asks):
    finding = judge("Rent is due monthly.", INSURANCE | {"on_silence": on_silence})
    assert (finding.verdict, finding.gap, bool(finding.question)) == ("unaddressed", gap, asks)
    assert [each.role for each in finding.evidence] == ["nearest"] * 3


def test_a_carve_out_two_sentences_later_is_found_and_named(judge):
    carve_out = "This duty binds the Vendor in every year, except when it finds the premium too high."
    text = f"4.2 {HOLDS} The policy is with a reputable insurer. {carve_out}"
    finding = judge(text, INSURANCE, ("", "premium", CUTS_DOWN), ("", "insurance", MEETS))
    assert (finding.proof[0].quote, finding.proof[0].role) == (carve_out, "limits")
    assert HOLDS in finding.proof[1].quote
    assert finding.why == 'Clause 4.2 makes an exception: "except when it finds the premium too high".'


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (
            "The Vendor shall:\n\n(a) pay tax; and\n\n(b) hold cyber insurance.",
            "The Vendor shall: hold cyber insurance.",
        ),
        ("## Cyber liability insurance\n\nIt is held with Lloyd's.", "Cyber liability insurance: It is held"),
        (f"{HOLDS}\n\nThis clause does not apply to trials.", f"{HOLDS} This clause does not apply to trials."),
    ],
)
def test_a_clause_is_read_with_what_surrounds_it(judge, text, read):
    scorer = ScriptedScorer()
    judge(text, INSURANCE, scorer=scorer)
    assert any(all(word in pair.text for word in read.split()) for pair in scorer.pairs)


def test_a_heading_is_no_evidence(judge):
    finding = judge("## Cyber liability insurance\n\nIt is held with Lloyd's.", INSURANCE, ("", "Lloyd", MEETS))
    assert [each.quote for each in finding.proof] == ["It is held with Lloyd's."]


def test_parties_are_read_by_their_roles(judge):
    scorer = ScriptedScorer()
    text = '"We" and "us" mean Beta BV, the vendor.\n\nYou shall hold cyber liability insurance for our benefit.'
    judge(text, INSURANCE, scorer=scorer, parties={"vendor": ["Vendor"], "customer": ["Customer"]})
    assert "Customer shall hold cyber liability insurance for Vendor's benefit." in [pair.text for pair in scorer.pairs]


@pytest.mark.parametrize(("period", "verdict"), [("two (2) days", "satisfied"), ("96 hours", "violated")])
def test_the_scorer_is_asked_no_arithmetic(judge, period, verdict):
    text = f"The Vendor shall tell the Customer of a personal data breach within {period}."
    finding = judge(text, BREACH, ("48 hours", "breach", GOES_AGAINST), (period, "breach", MEETS))
    assert (finding.verdict, finding.values[0].found) == (verdict, period)


def test_a_figure_counts_only_in_a_clause_that_addresses_the_requirement(judge):
    text = (
        "The Vendor shall tell the Customer of a personal data breach within 24 hours.\n\n"
        "The Customer shall tell the Vendor of a breach of warranty within 30 days."
    )
    assert judge(text, BREACH, ("", "personal data breach", MEETS)).verdict == "satisfied"


def test_a_blank_is_no_promise(judge):
    finding = judge("The Vendor shall hold cyber liability insurance of [amount].", INSURANCE, ("", "insurance", MEETS))
    assert finding.verdict == "partial" and "[amount]" in finding.why


@pytest.mark.parametrize(
    ("element", "verdict"),
    [
        ({"name": "certificate"}, "partial"),
        ({"name": "certificate", "terms": ["liability"]}, "satisfied"),
        ({"name": "certificate", "applies_if": ["abroad"]}, "satisfied"),
        ({"name": "certificate", "unless": ["cyber"]}, "satisfied"),
    ],
)
def test_a_missing_element_is_named(judge, element, verdict):
    finding = judge(HOLDS, INSURANCE | {"elements": [element]}, ("", "insurance", MEETS))
    assert (finding.verdict, "certificate" in finding.why) == (verdict, verdict == "partial")


def test_a_ban_is_broken_by_a_clause_and_not_by_silence(judge):
    clause = "All claims go to final and binding arbitration."
    script = ("", "binding arbitration", GOES_AGAINST)
    assert [each.quote for each in judge(clause, NO_ARBITRATION, script).proof] == [clause]
    assert not judge("Rent is due monthly.", NO_ARBITRATION, script).gap


def test_a_ban_that_only_names_its_subject_is_marked_for_the_scorer(judge):
    scorer = ScriptedScorer()
    judge("Rent is due monthly.", NO_ARBITRATION | {"text": "Does the vendor sell data?"}, scorer=scorer)
    assert {pair.requirement for pair in scorer.pairs} == {"Not allowed: Does the vendor sell data?"}


@pytest.mark.parametrize("against", [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95])
def test_a_gap_is_the_headline_only_if_it_is_likelier_than_not(judge, against):
    finding = judge(HOLDS, INSURANCE, ("", "insurance", [0.998 - against, 0.001, against, 0.001]))
    scores = finding.trace.scores
    chance = scores["falls_short"] + 1 - scores["addressed"]
    assert not finding.gap or min(chance, finding.confidence) > 0.5


def test_an_exception_lifts_a_gap_only_where_the_document_relies_on_it(judge):
    lifts = [{"to": "cover", "type": "lifts"}]
    exception = {"id": "state", "text": "The vendor is a government agency.", "kind": "permission", "references": lifts}
    script = ("government", "government", MEETS)
    assert judge("Rent is due monthly.", INSURANCE, script, others=[exception]).gap
    lifted = judge("The Vendor is a government agency.", INSURANCE, script, others=[exception])
    assert (lifted.verdict, lifted.gap, lifted.needs_review) == ("not_applicable", False, True)


def test_one_alternative_is_enough(judge):
    policy = INSURANCE | {"one_of": "cover"}
    bond = {"id": "bond", "text": "The vendor must post a bank guarantee.", "one_of": "cover"}
    script = ("guarantee", "guarantee", MEETS)
    assert judge("Rent is due monthly.", policy, script, others=[bond]).gap
    assert judge("The Vendor shall post a bank guarantee.", policy, script, others=[bond]).verdict == "not_applicable"


def test_what_is_scoped_out_says_why(judge):
    finding = judge(HOLDS, INSURANCE, scoped_out={"cover": "The group insures."})
    assert (finding.verdict, finding.why) == ("not_applicable", "Scoped out: The group insures.")


def test_learning_keeps_a_ruling_on_the_same_words_and_on_no_others(judge, rulebook_of, tmp_path):
    spans = {"cover": [Span("deal.md", 0, len(HOLDS), Verdict.SATISFIED)]}
    decided = [Labelled(subject_of(f"{HOLDS}\n\nOrder {n}."), {"cover": Verdict.SATISFIED}, spans) for n in range(5)]
    write_weights(tmp_path / "w.npz", learn_heads(rulebook_of(INSURANCE), decided, {}, LazyEncoder()), "encoder")
    heads, script = read_weights(tmp_path / "w.npz", ["cover"], "encoder"), ("", "insurance", GOES_AGAINST)
    assert judge(HOLDS, INSURANCE, script, heads=heads).verdict == "satisfied"
    assert judge(f"{HOLDS} It may cancel it at will.", INSURANCE, script, heads=heads).verdict == "violated"


def test_exact_validates_each_passage_alone_and_the_worst_decides(judge):
    scorer = ScriptedScorer(("", "cancel", GOES_AGAINST), ("", "insurance", MEETS))
    finding = judge(f"{HOLDS} It may cancel it at will.", INSURANCE, scorer=scorer, exact=True)
    assert (finding.verdict, [each.role for each in finding.evidence]) == ("violated", ["contradicts", "supports"])
    assert len(scorer.pairs) == 5 and HOLDS in [pair.text for pair in scorer.pairs]


def test_exact_puts_sixteen_requirements_to_each_passage(judge):
    others = [{"id": f"other-{n}", "text": f"The vendor must keep register number {n}."} for n in range(20)]
    scorer = ScriptedScorer()
    judge(HOLDS, INSURANCE, scorer=scorer, others=others, exact=True)
    read = [pair.requirement for pair in scorer.pairs if pair.text == HOLDS]
    assert len(read) == 16 and INSURANCE["text"] in read
