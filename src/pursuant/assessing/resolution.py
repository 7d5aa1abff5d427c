"""Turns a judge's findings into one for every requirement, by applying answers, silence, scope and exceptions."""

from collections.abc import Collection, Mapping, Sequence

from pursuant.assessing.arguable import is_arguable
from pursuant.assessing.classification import with_classes_applied
from pursuant.assessing.context.answers import Answers, ReadAnswer
from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.policy import Policy
from pursuant.assessing.silence import with_silences
from pursuant.findings import ArticleVerdict, Finding, Role, Trace, Verdict
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.articles import article_verdict, violations_first
from pursuant.verdicts.exceptions import IN_A_SCENARIO, resolve
from pursuant.verdicts.finding import cite, make_finding, out_of_scope, revised
from pursuant.verdicts.rule_links import binds

_DECIDED = {Verdict.SATISFIED, Verdict.VIOLATED, Verdict.NOT_ASSESSED}
_OPEN_CONFIDENCE = 0.5


def settle(
    policy: Policy,
    scenario: Scenario,
    judged: Mapping[str, Finding],
    answers: Answers,
    answer_terms: Collection[str],
    chief_article: str,
) -> list[Finding]:
    """Return one finding for every requirement of the law, in the rulebook's order."""
    findings = with_silences(policy, scenario, _with_answers(policy, judged, answers), answer_terms, chief_article)
    findings = with_classes_applied(policy, resolve(policy.links, findings, IN_A_SCENARIO))
    if failed := policy.failed_scope(findings):
        why, proof = f"Out of scope: {failed.citation or failed.id} does not hold. {failed.text}", findings[failed.id]
        for name in findings.keys() - {failed.id}:
            findings[name] = revised(findings[name], Verdict.NOT_APPLICABLE, why, 1.0, evidence=proof.evidence)
    return [
        _marked_for_review(findings[each.id])
        if each.id in findings
        else out_of_scope(each, policy.out_of_scope[each.id])
        for each in policy.listed
    ]


def roll_up(policy: Policy, findings: Sequence[Finding]) -> list[ArticleVerdict]:
    """Return each article's verdict. One stays open while a grave or arguable duty is. Scope rules do not count."""
    by_id = {finding.requirement: finding for finding in findings}
    grave = {each.id for each in policy.requirements if binds(each) and each.severity == "high"}
    grave |= {finding.requirement for finding in findings if is_arguable(finding)}
    return violations_first(
        article_verdict(article, own, grave)
        for article, requirements in policy.articles.items()
        if (own := [by_id[each.id] for each in requirements if each.kind != "scope"])
    )


def _marked_for_review(finding: Finding) -> Finding:
    """Clear `needs_review` where a rule does not apply. The exclusion that takes it out is reviewed instead."""
    is_lifted = any(each.holds for each in finding.exceptions)
    if finding.verdict is Verdict.NOT_APPLICABLE and not is_lifted:
        return finding.model_copy(update={"needs_review": False})
    return finding


def _with_answers(policy: Policy, judged: Mapping[str, Finding], answers: Answers) -> dict[str, Finding]:
    """Apply the answers. One that a rule is met also holds for its parts, and clears its failed exceptions."""
    findings = dict(judged)
    own = {name: _answered(policy.by_id[name], each, judged.get(name)) for name, each in answers.by_requirement.items()}
    for name, answer in answers.by_requirement.items():
        if own[name].verdict is not Verdict.SATISFIED:
            continue
        for part in policy.requirements:
            if part.parent == name and part.id in findings and findings[part.id].verdict is not Verdict.SATISFIED:
                findings[part.id] = _by_answer(part, answer, Verdict.SATISFIED)
        for exception in policy.exceptions(policy.by_id[name]):
            if exception.id in findings and findings[exception.id].gap:
                findings[exception.id] = _by_answer(exception, answer, Verdict.NOT_APPLICABLE)
    return findings | own


def _answered(requirement: Requirement, answer: ReadAnswer, judged: Finding | None) -> Finding:
    is_decided = judged is not None and judged.verdict in _DECIDED
    if judged and is_decided and (answer.met is None or (answer.needs_reading and not judged.gap)):
        return judged
    if answer.met is None:
        evidence = [cite(passage, "nearest") for passage in answer.passages]
        why, trace = "The answer does not settle it.", Trace(method="answer")
        return make_finding(
            requirement, Verdict.INSUFFICIENT, _OPEN_CONFIDENCE, why, trace, evidence, question=answer.question
        )
    failed = Verdict.VIOLATED if binds(requirement) else Verdict.NOT_APPLICABLE
    return _by_answer(requirement, answer, Verdict.SATISFIED if answer.met else failed)


def _by_answer(requirement: Requirement, answer: ReadAnswer, verdict: Verdict) -> Finding:
    state, author = "not met" if answer.met is False else "met", answer.given.by or "the user"
    why = f"An answer by {author} settles it as {state}."
    role: Role = "contradicts" if answer.met is False else "supports"
    evidence = [cite(passage, role) for passage in answer.passages]
    return make_finding(requirement, verdict, 1.0, why, Trace(method="answer"), evidence)
