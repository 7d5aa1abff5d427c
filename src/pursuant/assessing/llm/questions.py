"""The two questions of the gate: the listwise judgment of equation 5, and IsException of equation 6."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pursuant.assessing.llm.prompting import INTEGER, STRING, ScenarioExcerpt, array, chance, choice, prompt, record
from pursuant.assessing.policy import Policy, question_for
from pursuant.findings import Finding, Trace, Verdict
from pursuant.llm.asking import BadAnswer, Question
from pursuant.llm.protocol import Request
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.exceptions import overridden
from pursuant.verdicts.finding import make_finding

_FINDINGS = array(
    record(
        requirement=STRING,
        verdict=choice("violated", "satisfied", "insufficient", "not_applicable"),
        confidence=INTEGER,
        passages=array(INTEGER),
        why=STRING,
        question=STRING,
    )
)
_OVERRIDES = record(violations=array(record(requirement=STRING, exception=STRING, passages=array(INTEGER), why=STRING)))
_NONE = "none"
_ANSWER_TOKENS = 2500
_LONG_PLAN = 25


@dataclass(frozen=True, slots=True)
class ScenarioFindings:
    findings: list[Finding]
    is_dispute: bool
    """Whether someone else tells of a case that went before a regulator."""


def listwise(system: str, view: ScenarioExcerpt, plan: Sequence[Requirement]) -> Question[list[Finding]]:
    """Ask equation 5: one finding for each rule of the plan, or for those in play if it is very long."""
    by_id, is_long = {each.id: each for each in plan}, len(plan) > _LONG_PLAN

    def check(answer: Any) -> list[Finding]:
        _require([] if is_long else by_id, [each["requirement"] for each in answer["findings"]])
        return [_finding(each, by_id, view) for each in answer["findings"]]

    user = prompt("judge", view=view, requirements=plan, is_long=is_long)
    return Question(Request("judge", system, user, record(findings=_FINDINGS), _ANSWER_TOKENS), check)


def open_ended(
    system: str, view: ScenarioExcerpt, plan: Sequence[Requirement], policy: Policy
) -> Question[ScenarioFindings]:
    """Ask for the findings that are worth giving, on the plan or on any other requirement."""

    def check(answer: Any) -> ScenarioFindings:
        return ScenarioFindings(
            [_finding(each, policy.by_id, view) for each in answer["findings"]], answer["is_dispute"]
        )

    user = prompt("judge", view=view, requirements=plan, is_long=False)
    schema = record(reading=STRING, is_dispute={"type": "boolean"}, findings=_FINDINGS)
    return Question(Request("assess", system, user, schema, _ANSWER_TOKENS), check)


def best_fitting(system: str, view: ScenarioExcerpt, rules: Sequence[Requirement]) -> Question[list[Finding]]:
    """Ask for findings on those of the rules that the model picks."""
    by_id, user = {each.id: each for each in rules}, prompt("judge", view=view, requirements=rules, is_long=False)
    request = Request("ground", system, user, record(findings=_FINDINGS), _ANSWER_TOKENS)
    return Question(request, lambda answer: [_finding(each, by_id, view) for each in answer["findings"]])


def is_exception(
    system: str, view: ScenarioExcerpt, violations: Sequence[tuple[Requirement, Finding, list[Requirement]]]
) -> Question[list[Finding]]:
    """Ask whether a rule in each violation's closure overrides it."""
    linked_rules = list({each.id: each for _, _, linked in violations for each in linked}.values())

    def check(answer: Any) -> list[Finding]:
        entries = {each["requirement"]: each for each in answer["violations"]}
        _require([requirement.id for requirement, _, _ in violations], entries)
        return [_override(finding, linked, entries[each.id], view) for each, finding, linked in violations]

    user = prompt("override", view=view, violations=violations, linked_rules=linked_rules)
    return Question(Request("override", system, user, _OVERRIDES, _ANSWER_TOKENS), check)


def _require(wanted: Collection[str], given: Collection[str]) -> None:
    if missing := [name for name in wanted if name not in given]:
        raise BadAnswer(f"it leaves out {missing[0]}")


def _finding(entry: Mapping[str, Any], known: Mapping[str, Requirement], view: ScenarioExcerpt) -> Finding:
    if not (requirement := known.get(entry["requirement"])):
        raise BadAnswer(f'"{entry["requirement"][:60]}" is not the id of a listed rule')
    verdict = Verdict(entry["verdict"])
    if verdict is Verdict.VIOLATED and requirement.kind == "scope":
        verdict = Verdict.NOT_APPLICABLE
    needs_proof = verdict in {Verdict.VIOLATED, Verdict.SATISFIED}
    proof = view.evidence(entry["passages"], "contradicts" if verdict is Verdict.VIOLATED else "supports")
    if needs_proof and not proof:
        raise BadAnswer(f"{requirement.id} is {verdict} without a passage")
    is_open = verdict is Verdict.INSUFFICIENT
    steps = [f"Judged on the window of {view.anchor.name}."] if view.anchor else []
    trace = Trace(method="llm", passages_seen=len(view.passages), steps=steps)
    question = (entry["question"].strip() or question_for(requirement)) if is_open else None
    evidence = proof if needs_proof else [each.model_copy(update={"role": "nearest"}) for each in proof]
    confidence = chance(entry["confidence"])
    return make_finding(
        requirement, verdict, confidence, entry["why"] or "No reason was given.", trace, evidence, question=question
    )


def _override(
    violation: Finding, linked: list[Requirement], entry: Mapping[str, Any], view: ScenarioExcerpt
) -> Finding:
    holding = next((each for each in linked if each.id == entry["exception"]), None)
    proof = view.evidence(entry["passages"], "supports")
    if holding is None and entry["exception"].lower() not in {_NONE, ""}:
        raise BadAnswer(f'"{entry["exception"][:60]}" is not linked to {violation.requirement}')
    if holding and not proof:
        raise BadAnswer(f"the exception {holding.id} holds without a passage")
    tried = [each for each in linked if each.kind == "permission" or each is holding]
    return overridden(violation, tried, holding, entry["why"], proof)
