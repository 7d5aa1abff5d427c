"""The two judges that ask a language model."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.plans import Plan, merged
from pursuant.assessing.llm.prompting import ScenarioExcerpt, fits, in_parts, prompt
from pursuant.assessing.llm.questions import ScenarioFindings, best_fitting, is_exception, listwise, open_ended
from pursuant.assessing.llm.rulings import CITED_FROM, in_view_of_ruling, mean_chances, unplanned_readings
from pursuant.assessing.local.screening import Screened
from pursuant.assessing.policy import CLOSURE_BUDGET, Policy
from pursuant.findings import Fact, Finding, Verdict
from pursuant.llm.asking import Question, ask
from pursuant.llm.prompts import estimate_tokens
from pursuant.llm.protocol import Client, Failure, Pending
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.articles import worst
from pursuant.verdicts.finding import not_assessed, with_step
from pursuant.verdicts.rule_links import article_of, binds

PLAN_LIMIT = 60
_INDEX_SHARE = 0.2
"""The most of a model's context that the index of all rules may take."""


@dataclass(frozen=True, slots=True)
class _RulesQuestion:
    view: ScenarioExcerpt
    requirements: Sequence[Requirement]
    """Those that are not assessed if there is no answer."""
    question: Question[list[Finding]]


def _unanswered(requirements: Sequence[Requirement], outcome: Failure | Pending) -> list[Finding]:
    return [not_assessed(each, f"No answer: {outcome.reason}", "llm") for each in requirements]


@dataclass(frozen=True)
class _LlmJudge:
    client: Client
    policy: Policy
    closure_budget: int = CLOSURE_BUDGET
    name = "llm"

    def _answers(self, asked: Sequence[_RulesQuestion]) -> list[tuple[ScenarioExcerpt, list[Finding]]]:
        outcomes = ask(self.client, [each.question for each in asked])
        return [
            (each.view, outcome if isinstance(outcome, list) else _unanswered(each.requirements, outcome))
            for each, outcome in zip(asked, outcomes, strict=True)
        ]

    def _overrides(
        self, view: ScenarioExcerpt, findings: Sequence[Finding], closure: Callable[[Requirement], list[Requirement]]
    ) -> list[_RulesQuestion]:
        broken = [(self.policy.by_id[each.requirement], each) for each in findings if each.verdict is Verdict.VIOLATED]
        violations = [(rule, finding, linked) for rule, finding in broken if (linked := closure(rule))]
        question = partial(is_exception, prompt("override_system", title=self.policy.title), view)
        parts = in_parts(violations, lambda part: fits(question(part).request, self.client))
        return [_RulesQuestion(view, [rule for rule, _, _ in part], question(part)) for part in parts if part]

    def _revised(
        self, first: Sequence[tuple[ScenarioExcerpt, list[Finding]]], again: Sequence[_RulesQuestion]
    ) -> dict[str, Finding]:
        """Merge both rounds. A second answer replaces the first on its view, and over views a violation wins."""
        latest = {(id(view), each.requirement): each for view, own in [*first, *self._answers(again)] for each in own}
        by_requirement = defaultdict(list)
        for (_, name), finding in latest.items():
            by_requirement[name].append(finding)
        return {name: worst(own) for name, own in by_requirement.items()}


@dataclass(frozen=True)
class AnchorJudge(_LlmJudge):
    """Algorithm 3: each anchor's plan is judged on its window, and each violation against its closure."""

    wording: int = 0
    """Which paraphrase of the listwise prompt is used."""
    shots: int = 0

    def judge(self, scenario: Scenario, screened: Screened, plans: Sequence[Plan]) -> dict[str, Finding]:
        first = self._answers([asked for plan in plans for asked in self._judgments(scenario, plan)])
        closure = partial(self.policy.closure, budget=self.closure_budget)
        return self._revised(first, [each for view, own in first for each in self._overrides(view, own, closure)])

    def _judgments(self, scenario: Scenario, plan: Plan) -> Iterable[_RulesQuestion]:
        def asked(window: Sequence[Fact]) -> _RulesQuestion:
            view = ScenarioExcerpt.of_window(scenario, plan.anchor, window)
            return _RulesQuestion(view, plan.requirements, listwise(self._listwise_system, view, plan.requirements))

        return map(asked, in_parts(plan.anchor.window, lambda part: fits(asked(part).question.request, self.client)))

    @cached_property
    def _listwise_system(self) -> str:
        examples = self.policy.rulebook.examples
        shots = [
            {"rule": each.text, "verdict": wanted, "text": text}
            for number, each in enumerate(each for each in self.policy.requirements if each.kind == "duty")
            for wanted in [("violated", "satisfied")[number % 2]]
            for text in [text for verdict, text in examples[each.id] if verdict == wanted][:1]
        ]
        return prompt("judge_system", title=self.policy.title, wording=self.wording, shots=shots[: self.shots])


class ScenarioJudge(_LlmJudge):
    """The default: the whole scenario beside one merged plan, with leave to name the rules that the gate missed."""

    def judge(self, scenario: Scenario, screened: Screened, plans: Sequence[Plan]) -> dict[str, Finding]:
        plan = self._fitting_plan(merged(plans, PLAN_LIMIT + len(self.policy.classifying) // 2))

        def question(positions: Sequence[int]) -> Question[ScenarioFindings]:
            return open_ended(self._system, ScenarioExcerpt.of_text(scenario, positions), plan, self.policy)

        parts = list(in_parts(range(len(scenario.passages)), lambda part: fits(question(part).request, self.client)))
        planned, first, again = {each.id for each in plan}, [], []
        questions = [question(part) for part in parts]
        for part, reading in zip(parts, ask(self.client, questions), strict=True):
            view = ScenarioExcerpt.of_text(scenario, part)
            findings = reading.findings if isinstance(reading, ScenarioFindings) else _unanswered(plan, reading)
            grounded: list[Finding] = []
            if isinstance(reading, ScenarioFindings) and reading.is_dispute:
                findings, grounded = self._as_ruled(view, findings, plan)
            first.append((view, [*findings, *grounded]))
            again += self._checks(view, [*findings, *grounded], planned | {each.requirement for each in grounded})
        found, missed = self._revised(first, again), "The gate did not plan this rule. The model named it."
        return {name: each if name in planned else with_step(each, missed) for name, each in found.items()}

    def _as_ruled(
        self, view: ScenarioExcerpt, findings: Sequence[Finding], plan: Sequence[Requirement]
    ) -> tuple[list[Finding], list[Finding]]:
        """Weigh the findings by three readings, and add findings on articles that only the other two saw."""
        readings = []
        for outcome in ask(self.client, unplanned_readings(view, self.policy)):
            if not isinstance(outcome, dict):
                return _unanswered(plan, outcome), []
            readings.append(outcome)
        chances = mean_chances(findings, readings[0], readings[1], self.policy)
        flagged = {article_of(self.policy.by_id[each.requirement]) for each in findings if each.gap}
        overlooked = [article for article, cited in chances.items() if cited >= CITED_FROM and article not in flagged]
        rules = [each for article in overlooked for each in self.policy.articles[article] if binds(each)]
        system = prompt("ground_system", title=self.policy.title, articles=list(dict.fromkeys(map(article_of, rules))))
        question = partial(best_fitting, system, view)
        parts = in_parts(rules, lambda part: fits(question(part).request, self.client))
        answers = self._answers([_RulesQuestion(view, part, question(part)) for part in parts if part])
        weighed = [in_view_of_ruling(each, chances, self.policy) for each in findings]
        return weighed, [each for _, own in answers for each in own]

    def _checks(self, view: ScenarioExcerpt, findings: Sequence[Finding], planned: set[str]) -> list[_RulesQuestion]:
        """Ask about exceptions, and judge again, on its whole text, a rule that was named by its title alone."""
        asked = self._overrides(view, findings, lambda rule: self.policy.exceptions(rule)[: self.closure_budget])
        broken = [self.policy.by_id[each.requirement] for each in findings if each.verdict is Verdict.VIOLATED]
        if unread := [each for each in broken if each.id not in planned and not self.policy.exceptions(each)]:
            system = prompt("recheck_system", title=self.policy.title)
            asked.append(_RulesQuestion(view, unread, listwise(system, view, unread)))
        return asked

    def _fitting_plan(self, plan: list[Requirement]) -> list[Requirement]:
        """Shorten the plan to a quarter of the model's context."""
        while len(plan) > 1 and estimate_tokens(" ".join(each.text for each in plan)) > self.client.context_tokens / 4:
            plan = plan[:-1]
        return plan

    @cached_property
    def _system(self) -> str:
        system = partial(prompt, "scenario_system", title=self.policy.title, classes=self.policy.classifications)
        whole = system(index=self.policy.articles)
        is_small = estimate_tokens(whole) <= _INDEX_SHARE * self.client.context_tokens
        return whole if is_small else system(index=None)
