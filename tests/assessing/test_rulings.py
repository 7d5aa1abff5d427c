import pytest
from llm_fakes import ScriptedClient

from pursuant.assessing.context.facts_file import StatedAnswer
from pursuant.assessing.law import LawAssessor
from pursuant.assessing.reading import typed_scenario
from pursuant.assessing.settings import AssessSettings
from pursuant.findings import Verdict
from pursuant.llm.protocol import Pending
from pursuant.reports.formats import render

COMPLAINT = "A neighbour complained that the poodle ran free. The bowl was dry."


def found(requirement, confidence, passage=1, verdict="violated"):
    said = {"requirement": requirement, "verdict": verdict, "confidence": confidence, "passages": [passage]}
    return said | {"why": "So it says.", "question": ""}


def model(findings, plain=(), forecast=None, *, is_dispute=True, **others):
    answers = {
        "assess": {"reading": "", "is_dispute": is_dispute, "findings": findings},
        "plain": {"why": "", "articles": list(plain)},
        "forecast": {"ruling": "", "articles": [{"article": a, "chance": c} for a, c in (forecast or {}).items()]},
    }
    return ScriptedClient(lambda request: (answers | others)[request.purpose])


@pytest.mark.parametrize(
    ("confidence", "plain", "forecast", "verdict"),
    [
        (50, [], {"2": 30}, Verdict.INSUFFICIENT),
        (50, [], {"2": 40}, Verdict.VIOLATED),
        (50, ["Article 2(1)", "none", "99"], {}, Verdict.VIOLATED),
        (95, [], {}, Verdict.VIOLATED),
    ],
)
def test_three_readings_decide_a_dispute(at_kennel, confidence, plain, forecast, verdict):
    water = at_kennel(COMPLAINT, model([found("water", confidence, 2)], plain, forecast))["water"]
    assert (water.verdict, water.gap) == (verdict, verdict is Verdict.VIOLATED)
    assert water.evidence[0].quote == "The bowl was dry."


def test_an_own_plan_keeps_every_violation(at_kennel):
    client = model([found("water", 45)], is_dispute=False)
    assert at_kennel("Our poodle will get no water.", client)["water"].verdict is Verdict.VIOLATED
    assert len(client.requests) == 1


def test_an_overlooked_article_gets_a_rule_a_quote_and_its_exceptions(at_kennel):
    override = {"violations": [{"requirement": "leash", "exception": "none", "passages": [], "why": ""}]}
    client = model([], ["1"], {"1": 60}, ground={"findings": [found("leash", 60)]}, override=override)
    leash = at_kennel(COMPLAINT, client)["leash"]
    assert leash.verdict is Verdict.VIOLATED
    assert "ran free" in leash.evidence[0].quote
    assert [each.requirement for each in leash.exceptions] == ["guide"]


def test_a_dispute_whose_other_readings_wait_is_not_assessed(at_kennel):
    client = model([found("water", 50)])
    waiting = ScriptedClient(
        lambda request: Pending("later") if request.purpose == "forecast" else client.complete([request])[0]
    )
    assert at_kennel(COMPLAINT, waiting)["water"].verdict is Verdict.NOT_ASSESSED


def test_every_reading_sees_the_users_answers(at_kennel):
    client = model([])
    at_kennel(COMPLAINT, client, answers=[StatedAnswer(requirement="water", answer="It had just drunk.")])
    assert ["It had just drunk." in request.user for request in client.requests] == [True, True, True]


@pytest.mark.parametrize("format", ["text", "html", "md"])
def test_an_arguable_violation_stays_in_the_memo(gdpr, format):
    client = model([found("art-5-1-b", 45), found("art-5-1-c", 90, verdict="satisfied")])
    assessor = LawAssessor.from_screener(gdpr.screener, AssessSettings(), client)
    result = assessor(typed_scenario("A customer complained that a shop had reused her address."))
    assert next(each.verdict for each in result.articles if each.article == "5") is Verdict.INSUFFICIENT
    memo = " ".join(render(assessor.header.model_copy(update={"results": [result]}), format).decode().split())
    assert gdpr.policy.by_id["art-5-1-b"].title in memo
    assert "would probably not rest its decision on this" in memo
