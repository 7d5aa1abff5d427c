import numpy as np
import pytest

from pursuant.assessing.local import screening
from pursuant.assessing.local.figures import bound_met
from pursuant.assessing.local.readings import evidence_window
from pursuant.assessing.local.screening import stretches
from pursuant.errors import PursuantError
from pursuant.findings import Verdict
from pursuant.scoring.scorer import Stance

LEAK = "Hackers stole our customer database, a serious data breach. "
HEALTH = "We use patients' health data for advertising. "
AGAINST, MEETS = Stance.GOES_AGAINST, Stance.MEETS


def infringed(result):
    return {each.article for each in result.articles if each.verdict is Verdict.VIOLATED}


def finding_on(name, result):
    return next(each for each in result.findings if each.requirement == name)


def test_the_shipped_weights_fit_the_rulebooks(both_laws):
    assert both_laws.header.warnings == []


def test_a_violation_quotes_the_scenario_and_lists_the_exceptions_tried(assess):
    text = HEALTH + "We have not obtained their explicit consent."
    finding = finding_on("art-9-1", assess(text, ("art-9-1", "not obtained", AGAINST)))
    assert (finding.verdict, finding.needs_review) == (Verdict.VIOLATED, True)
    assert {each.requirement: each.holds for each in finding.exceptions}["art-9-2-a"] is False
    assert finding.evidence[0].quote == "We have not obtained their explicit consent."
    assert all(text[each.start : each.end] == each.quote for each in finding.evidence)


def test_an_admission_is_charged_to_the_article_that_it_is_about(assess):
    text = "We store customer email addresses. We will keep them for ever, and never delete any."
    result = assess(text, ("art-5-1-e", "", AGAINST), ("art-7-1", "", AGAINST))
    assert infringed(result) == {"5"}
    assert finding_on("art-7-1", result).verdict is Verdict.INSUFFICIENT
    assert infringed(assess(text, ("art-7-1", "", AGAINST))) == {"7"}


def test_an_exception_that_holds_lifts_its_rule_and_is_named(assess):
    text = HEALTH + "Each patient gave explicit consent to that in a separate step."
    result = assess(text, ("art-9-1", "", AGAINST), ("art-9-2-a", "", MEETS))
    finding = finding_on("art-9-1", result)
    assert finding.verdict is Verdict.SATISFIED
    assert [each.requirement for each in finding.exceptions if each.holds] == ["art-9-2-a"]
    assert "explicit consent" in finding_on("art-9-2-a", result).evidence[0].quote


def test_an_exclusion_takes_the_other_rules_out_and_only_it_is_reviewed(assess):
    result = assess("It is only my private address book of family and friends.", ("art-2-2-c", "", MEETS))
    assert [each.requirement for each in result.findings if each.needs_review] == ["art-2-2-c"]
    assert {each.verdict for each in result.articles} == {Verdict.NOT_APPLICABLE}


@pytest.mark.parametrize(("taken", "verdict"), [("ten days", Verdict.VIOLATED), ("ten hours", Verdict.SATISFIED)])
def test_a_time_taken_is_compared_with_the_deadline(assess, taken, verdict):
    finding = finding_on("art-33-1", assess(f"{LEAK}We notified the authority after {taken}."))
    assert (finding.verdict, finding.values[0].found) == (verdict, taken)


def test_a_period_is_compared_only_with_the_deadline_that_it_is_about(assess):
    text = "Customers send us access requests, and we answer each one. Old tickets are deleted after 24 months."
    assert not infringed(assess(text))


@pytest.mark.parametrize(
    ("place", "is_infringed"), [("Brazil", False), ("India", True), ("Brazil and Peru", True), ("New Jersey", True)]
)
def test_adequacy_is_looked_up(assess, place, is_infringed):
    text = f"We transfer customer data to a vendor in {place}. We have signed no standard contractual clauses."
    assert ("44" in infringed(assess(text, ("art-44", "", AGAINST)))) is is_infringed


@pytest.mark.parametrize("text", ["We store customer email addresses.", "Our clinic keeps patient records."])
def test_silence_is_a_question_and_no_plain_go(assess, text):
    result = assess(text)
    assert not infringed(result)
    assert {"art-6-1", "art-13-1", "art-32-1"} <= {each.requirement for each in result.findings if each.question}
    assert result.recommendation.outcome == "go_if"


def test_a_plan_is_not_asked_what_it_has_answered(assess):
    text = "We move customer accounts to a new vendor. We have signed a data processing agreement with it."
    asked = {each.requirement for each in assess(text).findings if each.question}
    still_asked = {each.requirement for each in assess(text, ("art-28-3", "", MEETS)).findings if each.question}
    assert asked - still_asked >= {"art-28-1", "art-28-3", "art-28-3-a"}
    assert "art-6-1" not in asked


def test_a_broken_rule_raises_the_questions_that_go_with_it(assess):
    result = assess("Somebody got in last month. We notified the supervisory authority nine days later.")
    assert "33" in infringed(result)
    assert "art-34-1" in {each.requirement for each in result.questions}


def test_a_recipe_gets_one_question_on_scope(assess):
    result = assess("Whisk three eggs. Do not overmix. Never open the oven early. Store in a tin and share.")
    assert {each.verdict for each in result.articles} == {Verdict.NOT_APPLICABLE}
    assert [each.requirement for each in result.questions] == ["art-2-1"]


def test_empty_text_is_refused(assess):
    with pytest.raises(PursuantError, match="empty"):
        assess(" \n")


def test_another_language_is_not_assessed(assess):
    result = assess("Wir speichern die Daten der Kunden und geben sie an eine Versicherung weiter.")
    assert {each.verdict for each in result.findings} == {Verdict.NOT_ASSESSED}
    assert "--llm" in result.errors[0]
    assert result.recommendation.outcome == "stop"


def test_the_judge_does_not_see_a_typed_citation(assess):
    assert not infringed(assess(LEAK + "See Article 33.", ("art-33-1", "33", AGAINST)))


def test_a_long_report_is_read_to_its_end(assess):
    minutes = " ".join(f"On day {day} our team met and went through the timetable." for day in range(60))
    text = f"{minutes}\n\n{LEAK}We never notified the authority of the breach."
    finding = finding_on("art-33-1", assess(text, ("art-33-1", "never notified", AGAINST)))
    assert finding.evidence[0].quote == "We never notified the authority of the breach."


def test_a_window_takes_the_sentence_after_the_topic_and_keeps_the_order():
    assert evidence_window(np.array([0, 0, 0.8, 0, 0]), [10] * 5, size=20) == [2, 3]
    assert evidence_window(np.array([0.1, 0.9]), [5, 300], size=20) == [1]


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


def test_a_retention_period_is_no_late_report_of_a_breach(assess):
    assert not infringed(assess("We launch a game for players. Servers are in Ireland and chat logs go after 30 days."))


def test_a_plan_about_a_right_is_spared_the_standing_questions_until_it_has_a_new_use(assess):
    text = "We are adding a button with which users delete their account. It erases all their data from every system."
    standing = {"art-5-1-e", "art-6-1", "art-13-1", "art-32-1"}
    for more, asked in [("", set()), (" We also sell their addresses.", standing)]:
        result = assess(text + more, ("art-17-1", "", MEETS))
        assert standing & {each.requirement for each in result.findings if each.question} == asked


def test_a_long_plan_is_cut_into_stretches_that_hold_all_of_it():
    sentences = [f"Sentence {number} has five words." for number in range(45)]
    assert [len(each.split()) for each in stretches(sentences)] == [75, 75, 75]
    assert " ".join(stretches(sentences)) == " ".join(sentences)
    assert stretches(sentences[:3]) == [" ".join(sentences[:3])]
    assert stretches([]) == [""]


def test_an_untaught_rulebook_reads_no_weights_of_a_built_in_one(at_kennel, monkeypatch):
    opened, read = [], screening.read_screening
    monkeypatch.setattr(screening, "read_screening", lambda path: opened.append(path) or read(path))
    screening.general_weights.cache_clear()
    at_kennel("The owner let the terrier run loose.")
    assert opened == [screening.GENERAL_WEIGHTS]
    assert "builtin" not in screening.GENERAL_WEIGHTS.parts


@pytest.mark.parametrize(("notice", "articles"), [([], {"5", "13"}), ([("art-13-1", "", MEETS)], {"5"})])
def test_a_broken_principle_implies_its_duty_unless_that_is_kept(assess, notice, articles):
    text = "We record customers' calls in secret, and give them no privacy notice."
    assert infringed(assess(text, ("art-5-1-a-transparent", "", AGAINST), *notice)) == articles
