"""The local judge: the pair model reads each planned rule, and then its exceptions (equations 5 and 6)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.plans import Plan, merged
from pursuant.assessing.gate.shortlist import FAINT
from pursuant.assessing.local.calibration import ScenarioCalibration
from pursuant.assessing.local.look_ups import LookUp, deadline_kept, exception_holds
from pursuant.assessing.local.readings import RuleReadings
from pursuant.assessing.local.scenario_type import is_a_case_report
from pursuant.assessing.local.screening import Screened
from pursuant.assessing.local.spillover import echoes
from pursuant.assessing.policy import Policy, question_for
from pursuant.assessing.silence import is_raised, raised_terms
from pursuant.findings import Finding, Role, Trace, Verdict
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.scorer import PairScorer, Stance
from pursuant.verdicts.exceptions import overridden
from pursuant.verdicts.finding import REVIEW_BELOW, cite, make_finding
from pursuant.verdicts.rule_links import article_of, binds, excludes

_MOST_CONFIDENCE = REVIEW_BELOW - 0.05
"""A screening is always to be reviewed."""
_ROLES: dict[Verdict, Role] = {Verdict.VIOLATED: "contradicts", Verdict.SATISFIED: "supports"}


@dataclass(frozen=True)
class LocalScenarioJudge:
    policy: Policy
    scorer: PairScorer
    calibration: ScenarioCalibration
    thresholds: Mapping[str, float]
    """For each article, the resemblance to past cases from which a reported case is flagged."""
    name = "local"

    def judge(self, scenario: Scenario, screened: Screened, plans: Sequence[Plan]) -> dict[str, Finding]:
        is_case = bool(self.thresholds) and is_a_case_report(scenario, self.policy.rulebook.content.case_terms)
        judgment = _Judgment(RuleReadings(self.policy, self.scorer, scenario, screened), self.calibration, is_case)
        has_text = any(map(scenario.wording, scenario.own_positions))
        findings = judgment.findings(merged(plans)) if has_text else {}
        if has_text and self.policy.classifications:
            findings = judgment.findings(_of_shown_classes(findings, judgment.readings)) | findings
        if has_text and is_case:
            findings |= {each.requirement: each for each in self._by_precedent(judgment, findings)}
        for name in scenario.answered:
            answer = _Judgment(
                RuleReadings(self.policy, self.scorer, scenario, screened, name), self.calibration, False
            )
            read = answer.findings([self.policy.by_id[name]])
            findings |= {key: each for key, each in read.items() if each.verdict is not Verdict.INSUFFICIENT}
        return findings

    def _by_precedent(self, judgment: "_Judgment", findings: Mapping[str, Finding]) -> Iterator[Finding]:
        """Flag the articles whose past infringements the report resembles, since it seldom states the breach."""
        readings = judgment.readings
        for article, resemblance in readings.screened.resemblance.items():
            rules = [each for each in self.policy.articles.get(article, ()) if binds(each)]
            rules = [each for each in rules if not readings.scenario.denies(self.policy.concerns(each))]
            if not rules or resemblance < self.thresholds[article]:
                continue
            rule = max(rules, key=readings.nearness)
            read = findings.get(rule.id)
            # A reading of a part of the account must be surer than one of all of it.
            least = 0.0 if readings.window(rule) == readings.positions else self.calibration.sure_from
            is_kept = read and read.verdict is Verdict.SATISFIED and read.confidence >= least
            if not is_kept and not any(each.id in findings and findings[each.id].gap for each in rules):
                why = "The account resembles past cases that infringed this article."
                finding = judgment.finding(rule, Verdict.VIOLATED, resemblance, why)
                yield overridden(finding, self.policy.exceptions(rule), None, "", [])


def _of_shown_classes(findings: Mapping[str, Finding], readings: RuleReadings) -> list[Requirement]:
    """Return the duties of the classes that are shown, where the scenario may speak of them."""
    policy = readings.policy
    shown = {name for key, each in findings.items() if each.proof for name in (key, policy.by_id[key].shows)}
    duties = [each for each in policy.requirements if each.only_for and each.only_for[0] in shown]
    return [each for each in duties if readings.nearness(each) >= 2 * FAINT or each.only_for[0] in policy.by_id]


@dataclass(frozen=True, eq=False)
class _Judgment:
    readings: RuleReadings
    calibration: ScenarioCalibration
    is_case: bool

    def findings(self, plan: Sequence[Requirement]) -> dict[str, Finding]:
        """Return a finding on each rule of the plan that the text speaks to, and on the exceptions that decide it."""
        readings = self.readings
        rules = [each for each in plan if each.kind != "permission" or each.id == readings.answer_to]
        readings.read(rules)
        found = [finding for each in rules for finding in (self._binding if binds(each) else self._condition)(each)]
        findings = {each.requirement: each for each in found}
        for echo in [] if self.is_case else echoes([each for each in findings.values() if each.gap], readings):
            rule = readings.policy.by_id[findings.pop(echo.requirement).requirement]
            if binds(rule):
                findings[rule.id] = self._doubtful(rule, echo.confidence)
        return findings | {each.requirement: each for each in self._implied(findings)}

    def _implied(self, findings: Mapping[str, Finding]) -> Iterator[Finding]:
        """For a broken principle, flag the nearest of its duties that is in play, unless one of them is decided."""
        policy = self.readings.policy
        terms = raised_terms(policy, self.readings.scenario, {})
        decided = {name for name, each in findings.items() if each.verdict is not Verdict.INSUFFICIENT}
        for broken in (each for each in findings.values() if each.gap and not self.readings.answer_to):
            names = policy.by_id[broken.requirement].attributes.get("implies", ())
            duties = [each for each in policy.requirements if each.id in names and is_raised(each, policy, terms)]
            if duties and decided.isdisjoint(names):
                why = f"It follows from the breach of {broken.citation or broken.requirement}."
                yield self.finding(max(duties, key=self.readings.nearness), Verdict.VIOLATED, broken.confidence, why)

    def finding(
        self, rule: Requirement, verdict: Verdict, chance: float, why: str, looked_up: LookUp | None = None
    ) -> Finding:
        readings, role = self.readings, _ROLES.get(verdict, "nearest")
        evidence = [cite(readings.scenario.passages[at], role) for at in looked_up.positions] if looked_up else []
        scores = readings.signals(rule) if rule.id in readings.stances else {}
        if self.is_case and (resemblance := readings.screened.resemblance.get(article_of(rule))):
            scores["resemblance"] = resemblance
        rounded = {name: round(score, 3) for name, score in scores.items()}
        return make_finding(
            rule,
            verdict,
            min(chance, _MOST_CONFIDENCE),
            why,
            Trace(method="local", passages_seen=len(readings.window(rule)), scores=rounded),
            evidence or readings.quotes(rule, role),
            values=[looked_up.value] if looked_up and looked_up.value else [],
            question=question_for(rule) if verdict is Verdict.INSUFFICIENT else None,
        )

    def _broken(self, rule: Requirement) -> tuple[float, bool]:
        """Return the chance that it is broken, and whether that is enough for a violation."""
        readings, calibration = self.readings, self.calibration
        if deadline := self._looked_up(rule):
            return float(not deadline.met), not deadline.met
        if readings.answer_to:
            chance, least = float(readings.stances[rule.id][Stance.GOES_AGAINST]), calibration.sure_from
        elif rule.shows:
            chance, least = calibration.shown.chance(readings.signals(rule)), calibration.holds_from
        else:
            chance = calibration.broken.chance(readings.signals(rule))
            least = calibration.violated_in_a_case_from if self.is_case else calibration.violated_from
        return chance, chance >= least

    def _holds(self, rule: Requirement) -> float:
        """Return the chance that it is kept or holds. A figure or a listed term overrules the reading."""
        readings, policy = self.readings, self.readings.policy
        if looked_up := self._looked_up(rule):
            return float(looked_up.met)
        if rule.id not in readings.stances:
            return 0.0
        meets, signals = float(readings.stances[rule.id][Stance.MEETS]), readings.signals(rule)
        if readings.answer_to:
            return meets if meets >= self.calibration.sure_from else 0.0
        if rule.kind == "scope" and policy.rivals(rule):
            return self.calibration.role.chance(signals)
        if rule.kind == "scope" or any(each.shows for each in policy.lifted(rule)):
            is_unsure = excludes(rule) and meets < self.calibration.sure_from
            return 0.0 if is_unsure else self.calibration.shown.chance(signals)
        # The gate's scores may show that a plan has answered a grave question. Anything else needs the reading too.
        is_asked = (
            not self.is_case
            and rule.severity == "high"
            and is_raised(rule, policy, raised_terms(policy, readings.scenario, {}))
        )
        chance = self.calibration.holds.chance(signals)
        return chance if is_asked else min(chance, meets)

    def _looked_up(self, rule: Requirement) -> LookUp | None:
        readings = self.readings
        if binds(rule):
            return deadline_kept(rule, readings.window(rule), readings.policy, readings.scenario, readings.screened)
        return exception_holds(rule, readings.positions, readings.policy, readings.scenario)

    def _holding_exception(self, rule: Requirement) -> Requirement | None:
        best = max(self.readings.policy.exceptions(rule), key=self._holds, default=None)
        return best if best and self._holds(best) >= self.calibration.holds_from else None

    def _condition(self, rule: Requirement) -> Iterator[Finding]:
        """Judge a scope rule or a permission, which holds or does not, and is never infringed."""
        if self._holds(rule) >= self.calibration.holds_from:
            yield self._holding(rule)
            if exception := self._holding_exception(rule):
                yield self._holding(exception)

    def _holding(self, rule: Requirement) -> Finding:
        why = "The scenario reads as outside the scope." if excludes(rule) else "This holds on the facts given."
        return self.finding(rule, Verdict.SATISFIED, self._holds(rule), why, self._looked_up(rule))

    def _binding(self, rule: Requirement) -> Iterator[Finding]:
        readings, calibration = self.readings, self.calibration
        deadline, exception = self._looked_up(rule), self._holding_exception(rule)
        chance, is_broken = self._broken(rule)
        tried = readings.policy.exceptions(rule)
        # The chance of a plain duty has weighed what its exceptions read as, though no figure, list or correction.
        is_lifted = exception and (
            not is_broken
            or deadline
            or rule.shows
            or readings.answer_to
            or self._looked_up(exception)
            or readings.rests_on_a_correction(exception)
        )
        if exception and is_lifted and (is_broken or not rule.shows):
            holding = self._holding(exception)
            kept = self.finding(rule, Verdict.SATISFIED, self._holds(exception), "An exception holds.", deadline)
            yield overridden(kept, tried, exception, exception.text, holding.evidence)
            yield holding
        elif is_broken:
            why = "The time taken is over the limit." if deadline else "The scenario goes against this."
            yield overridden(self.finding(rule, Verdict.VIOLATED, chance, why, deadline), tried, None, "", [])
            yield from self._failed_grounds(rule)
        elif chance >= calibration.doubtful_from:
            yield self._doubtful(rule, chance)
        elif self._holds(rule) >= calibration.holds_from:
            yield self.finding(rule, Verdict.SATISFIED, self._holds(rule), "The scenario keeps to this.", deadline)

    def _doubtful(self, rule: Requirement, chance: float) -> Finding:
        return self.finding(rule, Verdict.INSUFFICIENT, chance, "The scenario may go against this.")

    def _failed_grounds(self, rule: Requirement) -> Iterator[Finding]:
        """Flag an exception from another article that the scenario relies on, and whose conditions fail."""
        readings = self.readings
        for each in readings.nearest_exceptions(rule)[:1]:
            if each.article != rule.article and each.id in readings.stances and not binds(each):
                chance = self.calibration.broken.chance(readings.signals(each))
                if chance >= self.calibration.violated_from and not (self.is_case or readings.answer_to):
                    yield self.finding(each, Verdict.VIOLATED, chance, "The conditions of this ground are not met.")
