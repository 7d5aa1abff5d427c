"""Decides, for each rule that no judge spoke on, whether the scenario's silence leaves a question."""

from collections.abc import Collection, Mapping

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.policy import Policy, question_for
from pursuant.findings import Finding, Trace, Verdict
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.finding import make_finding
from pursuant.verdicts.rule_links import article_of, binds, excludes

UNJUDGED = "gate"
"""The method of a finding that no judge gave."""
_CONFIDENCE = 0.5


def raised_terms(policy: Policy, scenario: Scenario, findings: Mapping[str, Finding]) -> set[str]:
    """Return the terms that the scenario affirms, and those that its scope and its broken rules chiefly concern.

    One who reports a breach late has had a breach, by whatever name.
    """
    broken = [policy.by_id[name] for name, each in findings.items() if each.verdict is Verdict.VIOLATED]
    return scenario.affirmed_terms | {
        term for each in [*broken, *_needed_scope(policy)] for term in policy.concerns(each)[:1]
    }


def is_raised(requirement: Requirement, policy: Policy, terms: Collection[str]) -> bool:
    """Return whether these terms bring a duty into play.

    The first term that it concerns always does. With `on_silence: ask` any of them does, and it needs none.
    """
    concerns = policy.concerns(requirement)
    if not binds(requirement) or (concerns and concerns[0] in terms):
        return binds(requirement)
    unless = policy.named(requirement.asked_unless)
    if requirement.silence != "ask" or (unless and all(term in terms for term in unless)):
        return False
    return not concerns or any(term in terms for term in concerns)


def beside_the_point(policy: Policy, scenario: Scenario, chief_article: str) -> set[str]:
    """Return the standing questions that are not put to a scenario about this article, such as a delete button.

    All are put once it affirms what any of them chiefly concerns, such as a new use of data.
    """
    standing = [each for each in policy.requirements if "not_asked_in" in each.attributes]
    if any(term in scenario.affirmed_terms for each in standing for term in policy.concerns(each)[:1]):
        return set()
    return {each.id for each in standing if chief_article in each.attributes["not_asked_in"]}


def scope_in_doubt(policy: Policy, scenario: Scenario) -> Requirement | None:
    """Return a scope rule that must hold, and of whose terms the scenario has none."""
    for each in _needed_scope(policy):
        if (concerns := policy.concerns(each)) and scenario.terms.isdisjoint(concerns):
            return each
    return None


def with_silences(
    policy: Policy,
    scenario: Scenario,
    findings: Mapping[str, Finding],
    also_raised: Collection[str],
    chief_article: str,
) -> dict[str, Finding]:
    """Return a finding for every requirement. `also_raised` are the terms of the user's answers."""
    doubt = scope_in_doubt(policy, scenario)
    if doubt and not _shows_scope(doubt, policy, findings):
        is_excluded = any(
            excludes(policy.by_id[name]) and each.verdict is Verdict.SATISFIED for name, each in findings.items()
        )
        return {
            each.id: findings.get(each.id) or _unjudged(each, each is doubt and not is_excluded)
            for each in policy.requirements
        }
    terms = raised_terms(policy, scenario, findings) | set(also_raised)
    kept = [
        policy.by_id[name]
        for name, each in findings.items()
        if each.verdict is Verdict.SATISFIED and binds(policy.by_id[name]) and not each.exceptions
    ]
    kept_articles, kept_parents = set(map(article_of, kept)), {each.parent for each in kept}
    # One who breaks a rule is asked everything.
    is_sound = not any(each.gap for each in findings.values())
    unasked = beside_the_point(policy, scenario, chief_article) if is_sound else set()

    def is_open(rule: Requirement) -> bool:
        """Return whether silence is a question. A plan that keeps an article is not asked for its details."""
        if scenario.denies(policy.concerns(rule)) or rule.id in kept_parents or rule.id in unasked:
            return False
        if rule.only_for:
            return binds(rule)
        is_detail = rule.silence != "ask" and article_of(rule) in kept_articles
        return not is_detail and is_raised(rule, policy, terms)

    met = {each.id for each in kept}
    return {
        each.id: findings.get(each.id) or _unjudged(each, is_open(each), is_part_of_met=each.parent in met)
        for each in policy.requirements
    }


def _needed_scope(policy: Policy) -> list[Requirement]:
    return [
        each
        for each in policy.requirements
        if each.kind == "scope" and not (each.one_of or each.shows or excludes(each))
    ]


def _shows_scope(doubt: Requirement, policy: Policy, findings: Mapping[str, Finding]) -> bool:
    """Return whether a broken rule, a class or an answer shows that the law applies."""
    return any(
        each.verdict is Verdict.VIOLATED
        or (each.verdict is Verdict.SATISFIED and (name == doubt.id or _shows_a_class(policy.by_id[name], policy)))
        for name, each in findings.items()
    )


def _shows_a_class(rule: Requirement, policy: Policy) -> bool:
    """Return whether it shows a class that has a default. A role says nothing of whether the law applies."""
    return any(each.otherwise and rule.shows in each.classes for each in policy.classifications)


def _unjudged(requirement: Requirement, is_open: bool, *, is_part_of_met: bool = False) -> Finding:
    trace = Trace(method=UNJUDGED)
    if is_open:
        why, question = "The scenario does not say.", question_for(requirement)
        return make_finding(requirement, Verdict.INSUFFICIENT, _CONFIDENCE, why, trace, question=question)
    cause = "it is a detail of a rule that is met" if is_part_of_met else "nothing in the scenario brings it into play"
    why = f"Not considered: {cause}."
    return make_finding(requirement, Verdict.NOT_APPLICABLE, _CONFIDENCE, why, trace)
