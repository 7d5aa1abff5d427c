"""Plans that no model was trained on, read by the shipped models."""

from pathlib import Path

from pursuant.assessing.reading import typed_scenario
from pursuant.findings import Verdict


def plan(name):
    return typed_scenario((Path(__file__).with_name("plans") / f"{name}.md").read_text(encoding="utf-8"))


def test_secret_automatic_rejection_is_a_stop(gdpr):
    result = gdpr(plan("cv-screening"))
    assert result.recommendation.outcome == "stop"
    assert {each.article for each in result.gaps} >= {"5", "13", "22"}


def test_keeping_profiles_after_deletion_does_not_meet_erasure(gdpr):
    result = gdpr(plan("address-book"))
    assert result.recommendation.outcome == "stop"
    assert not any(each.article == "17" and each.verdict is Verdict.SATISFIED for each in result.findings)


def test_a_sound_plan_is_a_go_and_is_not_asked_what_it_has_answered(gdpr):
    result = gdpr(plan("helpdesk"))
    assert result.recommendation.outcome == "go"
    assert {each.requirement for each in result.questions} <= {"art-30-1"}
