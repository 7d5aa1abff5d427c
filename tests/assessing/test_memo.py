import pytest
from lxml import html

from pursuant.findings import Decision, Verdict
from pursuant.reports.formats import render

SCENARIO = "We had a serious data breach. We never notified the authority <script>[red]at all</script>."


@pytest.fixture
def memo(gdpr, assess):
    """The memo's words, after a decision on Article 33(1) if one is given."""

    def write(format, **decided):
        result = assess(SCENARIO)
        decision = Decision(reviewer="dpo", time="2025-03-04T10:00:00Z", **decided) if decided else None
        findings = [
            each.model_copy(update={"decision": decision}) if each.requirement == "art-33-1" else each
            for each in result.findings
        ]
        report = gdpr.header.model_copy(update={"results": [result.model_copy(update={"findings": findings})]})
        written = render(report, format).decode()
        if format == "html":
            page = html.fromstring(written)
            assert not page.xpath("//script")
            assert decided or "Art. 33(1)" in page.xpath("//svg//text/text()")
            written = page.body.text_content()
        return " ".join(written.split())

    return write


@pytest.mark.parametrize("format", ["text", "html"])
class TestMemo:
    def test_infringements_come_first_and_user_text_stays_text(self, memo, format):
        text = memo(format)
        parts = ["Regulation (EU) 2016/679", "Art. 33(1)", "<script>[red]at all", "Exceptions tried", "Questions that"]
        places = [text.index(part) for part in [*parts, "Out of scope"]]
        assert places == sorted(places)
        assert "This is a screening" in text

    def test_an_accepted_risk_is_still_an_infringement(self, memo, format):
        text = memo(format, action="accept_risk", verdict=Verdict.VIOLATED, gap=True, note="Insured.")
        assert "Article 33" in text
        assert "Risk accepted by dpo on 2025-03-04: Insured." in text

    def test_a_correction_holds_until_it_is_reopened(self, memo, format):
        correction = {"action": "correct", "verdict": Verdict.SATISFIED, "gap": False}
        held, reopened = memo(format, **correction), memo(format, **correction, reopened="The quote changed")
        assert "Article 33" not in held
        assert "Corrected to satisfied by dpo" in held
        assert "Article 33" in reopened
        assert "Reopened. The quote changed." in reopened


def test_rules_that_were_not_considered_go_by_article_in_a_written_memo(memo, gdpr):
    text = memo("md")
    assert gdpr.policy.by_id["art-42-6"].title not in text
    assert " 42," in text.partition("Not considered")[2]
