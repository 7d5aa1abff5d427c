from datetime import date
from io import BytesIO

import docx
import pytest
from lxml import html

from pursuant.findings import Decision, Verdict
from pursuant.reports.diff.comparing import compare
from pursuant.reports.formats import render
from pursuant.reports.memo.comparison import compare_scenarios
from pursuant.reports.memo.content import Memo
from pursuant.reports.memo.paragraphs import shortened
from pursuant.scoring.scorer import Stance

SCENARIO = "We had a serious data breach. We never notified the authority <script>[red]at all</script>."
UNREPORTED = ("art-33-1", "never notified", Stance.GOES_AGAINST)
NO_CONSENT = "We will not ask users for explicit consent, because too few would agree."
NO_CLAUSES = "We have not signed standard contractual clauses with it."
LAUNCH = [
    ("art-9-1", "not ask", Stance.GOES_AGAINST),
    ("art-9-2-a", "will ask", Stance.MEETS),
    ("art-44", "not signed", Stance.GOES_AGAINST),
    ("art-46-2-c", "have signed", Stance.MEETS),
]
CORRECTED = [
    {
        "quote": NO_CONSENT,
        "facts": [
            {"subject": "We", "predicate": "will ask", "object": "users for explicit consent", "status": "planned"}
        ],
        "by": "Legal",
    },
    {
        "quote": NO_CLAUSES,
        "facts": [{"subject": "We", "predicate": "have signed", "object": "standard contractual clauses"}],
    },
]


def paragraphs_of(report, format):
    written = render(report, format)
    if format == "docx":
        return [each.text for each in docx.Document(BytesIO(written)).paragraphs if each.text]
    if format == "html":
        page = html.fromstring(written.decode())
        assert not page.xpath("//script")
        return [
            each.text_content() for each in page.xpath("//article/*[not(self::aside or self::ul)] | //article/ul/li")
        ]
    return [written.decode()]


@pytest.fixture
def memo(assess, report_of):
    """The memo's words, after a decision on Article 33(1) if one is given."""

    def write(format, **decided):
        result = assess(SCENARIO, UNREPORTED)
        decision = Decision(reviewer="dpo", time="2025-03-04T10:00:00Z", **decided) if decided else None
        findings = [
            each.model_copy(update={"decision": decision}) if each.requirement == "art-33-1" else each
            for each in result.findings
        ]
        report = report_of(result.model_copy(update={"findings": findings}))
        return " ".join(" ".join(paragraphs_of(report, format)).split())

    return write


@pytest.mark.parametrize("format", ["text", "html", "docx"])
class TestMemo:
    def test_the_recommendation_comes_first_and_user_text_stays_text(self, memo, format):
        text = memo(format)
        parts = ["Recommendation: Stop", "<script>[red]at all", "Exceptions tried", "Questions that", "Out of scope"]
        places = [text.index(part) for part in parts]
        assert places == sorted(places)
        assert "This is a screening" in text

    def test_an_accepted_risk_is_still_an_infringement(self, memo, format):
        text = memo(format, action="accept_risk", verdict=Verdict.VIOLATED, gap=True, note="Insured.")
        assert "Recommendation: Go if" in text
        assert "Risk accepted by dpo on 2025-03-04: Insured." in text.partition("Infringed")[2]

    def test_a_reviewers_reason_stands_with_their_verdict_until_it_is_reopened(self, memo, format):
        correction = {"action": "correct", "verdict": Verdict.SATISFIED, "gap": False, "note": "Sent by post."}
        held, reopened = memo(format, **correction), memo(format, **correction, reopened="The quote changed")
        assert "Infringed" not in held
        assert "goes against" not in held
        assert "by dpo on 2025-03-04: Sent by post." in held.partition(" Met ")[2]
        assert "Reopened. The quote changed." in reopened.partition("Infringed")[2]


def test_html_and_word_say_the_same_and_can_be_signed(assess, report_of):
    report = report_of(assess(SCENARIO, UNREPORTED).model_copy(update={"version": 3}))
    in_word = paragraphs_of(report, "docx")
    assert paragraphs_of(report, "html") == in_word
    heading = in_word.index("The plan")
    assert in_word[heading + 1].startswith("Version 3")
    assert in_word[heading + 1].endswith(date.today().isoformat())
    assert in_word[heading + 2] == SCENARIO
    assert in_word[-2].startswith("Signature")
    assert b"counter(page)" in render(report, "html")
    assert "PAGE" in docx.Document(BytesIO(render(report, "docx"))).sections[0].footer._element.xml


def test_what_must_be_put_right_stands_apart_from_what_is_to_be_confirmed(memo):
    needed, _, unconfirmed = memo("html").partition("The plan Version")[0].partition("The plan does not show these")
    assert "Art. 33(1)" in needed.partition("Before it goes ahead")[2]
    assert "Art. 34(1)" in unconfirmed


def test_a_list_of_citations_does_not_repeat_their_paragraph():
    assert shortened("Art. 6(1)(a), Art. 6(1)(b), Art. 85(2), Art. 44") == "Art. 6(1)(a), (b), Art. 85(2), Art. 44"


def test_no_article_is_both_infringed_and_not_considered(assess, report_of):
    result = assess(SCENARIO, UNREPORTED)
    left_out = {article for _, articles in Memo.from_result(result, report_of(result)).left_out for article in articles}
    assert "42" in left_out
    assert "33" not in left_out


def test_a_correction_and_its_author_stand_beside_the_verdict(assess, report_of, examples):
    report = report_of(assess((examples / "launch-plan.md").read_text(), *LAUNCH, sentences=CORRECTED))
    line = next(each for each in paragraphs_of(report, "html") if each.startswith("Art. 9(1) Sensitive data"))
    assert f"Corrected by Legal: “{NO_CONSENT}” Read as: We will ask users for explicit consent." in line
    assert line.count(NO_CONSENT) == 1


def test_a_comparison_gives_the_facts_that_closed_each_gap(assess, report_of, examples):
    text = (examples / "launch-plan.md").read_text()
    reports = [report_of(assess(text, *LAUNCH, sentences=sentences)) for sentences in ([], CORRECTED)]
    comparison = compare_scenarios(*(Memo.from_result(each.results[0], each) for each in reports), compare(*reports))
    closed = {
        each.name: [one.about for one in each.made] for each in comparison.differences if each.change.kind == "closed"
    }
    assert closed == {"Art. 9(1) Sensitive data": [NO_CONSENT], "Art. 44 Transfers out of the EEA": [NO_CLAUSES]}
