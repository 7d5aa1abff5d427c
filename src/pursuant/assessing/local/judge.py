"""The local judge."""

from collections.abc import Mapping, Sequence

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.plans import Plan, merged
from pursuant.assessing.local.screening import Screened
from pursuant.assessing.policy import Policy, binds
from pursuant.findings import Finding, Trace, Verdict
from pursuant.judging.finding import cite, make_finding


class LocalJudge:
    name = "local"

    def __init__(self, policy: Policy, thresholds: Mapping[str, float]) -> None:
        self._policy, self._thresholds = policy, thresholds

    def judge(self, scenario: Scenario, screened: Screened, plans: Sequence[Plan]) -> dict[str, Finding]:
        findings = {}
        for requirement in filter(binds, merged(plans)):
            column = self._policy.column[requirement.id]
            row = int(screened.relevance[:, column].argmax())
            relevance, stance = float(screened.relevance[row, column]), float(screened.stance[row, column])
            if relevance > 0.15 and abs(stance) > 0.25:
                verdict = Verdict.VIOLATED if stance > 0 else Verdict.SATISFIED
                evidence = [cite(scenario.passages[row], "contradicts" if stance > 0 else "supports")]
                why = f"Screening: this reads as {verdict}."
                findings[requirement.id] = make_finding(requirement, verdict, 0.6, why, Trace(method="local"), evidence)
        return findings
