import pytest

from pursuant.assessing.local.figures import bound_met
from pursuant.errors import PursuantError
from pursuant.findings import Verdict

LEAK = "Hackers stole our customer database, a serious data breach. "


def infringed(result):
    return {each.article for each in result.articles if each.verdict is Verdict.VIOLATED}


def test_the_shipped_weights_fit_the_rulebook(gdpr):
    assert gdpr.header.warnings == []


@pytest.mark.parametrize(
    ("article", "opening", "violating", "lawful"),
    [
        ("33", LEAK, "We never notified the authority.", "We notified the authority within a day."),
        ("33", LEAK, "We notified the authority after ten days.", "We notified the authority after ten hours."),
        (
            "17",
            "A customer asked us to erase her data, and we refused. ",
            "We have no reason to keep it.",
            "Tax law requires us to retain those invoices.",
        ),
        (
            "13",
            "I collect names and addresses and give no privacy notice. ",
            "They are the customers of my shop.",
            "It is only my private address book of family and friends.",
        ),
    ],
)
def test_one_fact_decides(assess, article, opening, violating, lawful):
    assert article in infringed(assess(opening + violating))
    assert article not in infringed(assess(opening + lawful))


def test_an_exception_that_is_denied_does_not_hold(assess):
    result = assess("We use patients' health data for advertising. We have not obtained their explicit consent.")
    finding = next(each for each in result.findings if each.requirement == "art-9-1")
    assert finding.verdict is Verdict.VIOLATED
    assert {each.requirement: each.holds for each in finding.exceptions}["art-9-2-a"] is False


@pytest.mark.parametrize("text", ["We store customer email addresses.", "Our clinic keeps patient records."])
def test_silence_is_a_question(assess, text):
    result = assess(text)
    assert not infringed(result)
    basis = next(each for each in result.findings if each.requirement == "art-6-1")
    assert basis.verdict is Verdict.INSUFFICIENT
    assert basis.question
    assert len(result.questions) == 5


def test_a_recipe_infringes_nothing(assess):
    result = assess("Whisk three eggs. Do not overmix. Never open the oven early. Store in a tin and share.")
    assert {each.verdict for each in result.findings} <= {Verdict.NOT_APPLICABLE, Verdict.INSUFFICIENT}


def test_empty_text_is_refused(assess):
    with pytest.raises(PursuantError, match="empty"):
        assess(" \n")


def test_a_typed_citation_is_not_the_answer(assess):
    assert not infringed(assess("We send a newsletter to customers who opted in. See Article 33 and Art. 9(1)."))


def test_a_long_report_is_read_to_its_end(assess):
    minutes = " ".join(f"On day {day} our team met and went through the timetable." for day in range(120))
    text = f"{minutes}\n\n{LEAK}We never notified the authority of the breach."
    finding = next(each for each in assess(text).gaps if each.article == "33")
    assert finding.evidence[0].quote == "We never notified the authority of the breach."


def test_the_example_plan(assess, examples, gdpr):
    text = (examples / "launch-plan.md").read_text()
    result = assess(text)
    assert {"9", "44"} <= infringed(result)
    assert len(result.findings) == len(gdpr.policy.rulebook.requirements)
    assert all(finding.needs_review and finding.evidence for finding in result.gaps)
    quoted = [*(fact.evidence for fact in result.facts), *(each for one in result.findings for each in one.evidence)]
    assert all(text[each.start : each.end] == each.quote for each in quoted)


def test_a_late_report_raises_the_duty_to_tell_people(assess, examples):
    result = assess((examples / "incident.md").read_text())
    assert {"32", "33"} <= infringed(result)
    assert "34" in infringed(result) or "art-34-1" in {each.requirement for each in result.questions}


def test_a_rule_that_is_kept_by_an_exception_names_it(assess):
    result = assess("Our app stores users' health data. Each user gave explicit consent to that in a separate step.")
    findings = {each.requirement: each for each in result.findings}
    assert findings["art-9-1"].verdict is Verdict.SATISFIED
    assert [each.requirement for each in findings["art-9-1"].exceptions if each.holds] == ["art-9-2-a"]
    assert findings["art-9-2-a"].verdict is Verdict.SATISFIED
    assert "explicit consent" in findings["art-9-2-a"].evidence[0].quote


@pytest.mark.parametrize(
    ("exception", "sentences", "met"),
    [
        ("art-8-1-of-age", ["The user is a twelve-year-old."], {0: False}),
        ("art-8-1-of-age", ["She is 16, and lives in Bonn."], {0: True}),
        ("art-8-1-of-age", ["The age of digital consent here is 13.", "He is 14."], {1: True}),
        ("art-8-1-of-age", ["They are under 16 years old."], {0: False}),
        ("art-8-1-of-age", ["We have 12 servers."], {}),
        ("art-30-5", ["We have 1,200 employees."], {0: False}),
        ("art-30-5", ["We employ two hundred and sixty people."], {0: False}),
        ("art-30-5", ["We have fewer than 250 employees."], {}),
    ],
)
def test_a_figure_is_compared_with_the_bound(gdpr, exception, sentences, met):
    assert bound_met(gdpr.policy.by_id[exception], sentences) == met
