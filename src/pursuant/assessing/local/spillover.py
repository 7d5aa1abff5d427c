"""Finds the violations that only echo another. The pair model reads a frank admission as going against most rules."""

from collections.abc import Sequence

from pursuant.assessing.local.readings import RuleReadings
from pursuant.findings import Finding

_STANDS_ALONE_FROM = 0.3
"""The gate's nearness from which a scenario speaks of a rule in its own right."""


def echoes(violations: Sequence[Finding], readings: RuleReadings) -> list[Finding]:
    """Return those on faint rules whose sentence speaks more of another article, which is as surely broken."""
    policy = readings.policy
    rules = {each.requirement: policy.by_id[each.requirement] for each in violations}
    # A principle and a duty that it implies bear each other out.
    borne_out = {
        name
        for rule in rules.values()
        for duty in rules.keys() & rule.attributes.get("implies", ())
        for name in (rule.id, duty)
    }

    def is_echo(finding: Finding) -> bool:
        rule = rules[finding.requirement]
        if finding.values or rule.shows or rule.id in borne_out or readings.nearness(rule) >= _STANDS_ALONE_FROM:
            return False
        relevance = readings.screened.relevance[readings.scenario.position(finding.evidence[0])]
        return any(
            relevance[policy.column[other.requirement]] > relevance[policy.column[rule.id]]
            for other in violations
            if rules[other.requirement].article != rule.article and other.confidence >= finding.confidence
        )

    return list(filter(is_echo, violations))
