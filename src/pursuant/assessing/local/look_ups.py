"""Settles what needs arithmetic or a list, which the pair model cannot do: deadlines, ages and named countries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pursuant.assessing.context.graph import Scenario, named_terms
from pursuant.assessing.local.figures import bound_met
from pursuant.assessing.local.screening import Screened
from pursuant.assessing.policy import Policy
from pursuant.findings import ValueCheck
from pursuant.language.narrative import delay
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.limits import check_limits
from pursuant.verdicts.rule_links import article_of

_CLEARLY = 0.2


@dataclass(frozen=True, slots=True)
class LookUp:
    met: bool
    positions: list[int]
    """Of the passages that settle it."""
    value: ValueCheck | None = None


def deadline_kept(
    rule: Requirement, positions: Sequence[int], policy: Policy, scenario: Scenario, screened: Screened
) -> LookUp | None:
    """Compare the rule's deadline with a time taken, in the sentences that are about the rule's article.

    A sentence is about it if it speaks at least half as much of that article as of any other. Where the scenario
    names nothing that the rule concerns, it must speak of that article clearly, and more than of any other.
    """
    checks = check_limits(rule, [])
    if not checks or not checks[0].value.wanted.startswith("at most"):
        return None
    article = [policy.column[each.id] for each in policy.articles[article_of(rule)]]
    negated = {scenario.position(fact.evidence) for fact in scenario.graph.facts if fact.status == "negated"}
    is_concerned = not rule.concerns or not scenario.affirmed_terms.isdisjoint(policy.concerns(rule))
    found = []
    for position in positions:
        relevance, taken = screened.relevance[position], delay(scenario.wording(position))
        least = relevance.max() / 2 if is_concerned else max(relevance.max(), _CLEARLY)
        if taken and relevance[article].max() >= least:
            value = check_limits(rule, [replace(scenario.passages[position], text=taken.text, lead_in="")])[0].value
            # "Not within a week" keeps no deadline.
            if value.met is False or (value.met and position not in negated):
                found.append(LookUp(value.met, [position], value))
    return min(found, key=lambda each: each.met, default=None)


def exception_holds(
    exception: Requirement, positions: Sequence[int], policy: Policy, scenario: Scenario
) -> LookUp | None:
    """Settle an exception by the figure or by the terms that its attributes name."""
    if met := bound_met(exception, [scenario.wording(position) for position in positions]):
        return LookUp(all(met.values()), [positions[row] for row in met])
    holding, failing = (policy.named(exception.attributes.get(name, ())) for name in ("holds_with", "fails_with"))
    if not holding:
        return None
    terms = {entity.name: named_terms(entity) for entity in scenario.graph.entities}
    facts = [fact for fact in scenario.graph.facts if scenario.position(fact.evidence) in positions]
    for_it, against = (
        [fact for fact in facts if any(terms.get(name, set()).intersection(wanted) for name in fact.entities)]
        for wanted in (holding, failing)
    )
    # With terms of both sorts, or one that is denied, the scenario has to be read.
    if bool(for_it) == bool(against) or any(fact.status in {"negated", "unknown"} for fact in for_it):
        return None
    return LookUp(bool(for_it), list(dict.fromkeys(scenario.position(fact.evidence) for fact in for_it or against)))
