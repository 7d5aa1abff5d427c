"""The two judges that ask a language model. Each needs two rounds of answers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.plans import Plan, merged
from pursuant.assessing.llm.prompting import View, fits, in_parts, prompt
from pursuant.assessing.llm.questions import is_exception, listwise, open_ended
from pursuant.assessing.local.screening import Screened
from pursuant.assessing.policy import CLOSURE_BUDGET, Policy
from pursuant.assessing.settling import worst
from pursuant.findings import Fact, Finding, Verdict
from pursuant.judging.finding import not_assessed, with_step
from pursuant.models.llm.asking import Question, ask
from pursuant.models.llm.prompts import estimate_tokens
from pursuant.models.llm.protocol import Client
from pursuant.rulebooks.schema import Requirement

PLAN_LIMIT = 60
_INDEX_SHARE = 0.2
"""The most of a model's context that the index of all rules may take."""


@dataclass(frozen=True, slots=True)
class _Asked:
    view: View
    requirements: Sequence[Requirement]
    """Those that are not assessed if there is no answer."""
    question: Question[list[Finding]]


@dataclass(frozen=True)
class _LlmJudge:
    client: Client
    policy: Policy
    closure_budget: int = CLOSURE_BUDGET
    name = "llm"

    def _answers(self, asked: Sequence[_Asked]) -> list[tuple[View, list[Finding]]]:
        outcomes = ask(self.client, [each.question for each in asked])
        return [
            (each.view, outcome)
            if isinstance(outcome, list)
            else (each.view, [not_assessed(own, f"No answer: {outcome.reason}", "llm") for own in each.requirements])
            for each, outcome in zip(asked, outcomes, strict=True)
        ]

    def _overrides(
        self, view: View, findings: Sequence[Finding], closure: Callable[[Requirement], list[Requirement]]
    ) -> list[_Asked]:
        broken = [(self.policy.by_id[each.requirement], each) for each in findings if each.verdict is Verdict.VIOLATED]
        violations = [(rule, finding, linked) for rule, finding in broken if (linked := closure(rule))]
        question = partial(is_exception, prompt("override_system", title=self._title), view)
        parts = in_parts(violations, lambda part: fits(question(part).request, self.client))
        return [_Asked(view, [rule for rule, _, _ in part], question(part)) for part in parts if part]

    def _revised(self, first: Sequence[tuple[View, list[Finding]]], again: Sequence[_Asked]) -> dict[str, Finding]:
        """A second answer replaces the first on the same view. Over views, a violation comes first."""
        latest = {(id(view), each.requirement): each for view, own in [*first, *self._answers(again)] for each in own}
        by_requirement = defaultdict(list)
        for (_, name), finding in latest.items():
            by_requirement[name].append(finding)
        return {name: worst(own) for name, own in by_requirement.items()}

    @property
    def _title(self) -> str:
        return self.policy.rulebook.content.title or self.policy.rulebook.content.id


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

    def _judgments(self, scenario: Scenario, plan: Plan) -> Iterable[_Asked]:
        def asked(window: Sequence[Fact]) -> _Asked:
            view = View.of_window(scenario, plan.anchor, window)
            return _Asked(view, plan.requirements, listwise(self._listwise_system, view, plan.requirements))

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
        return prompt("judge_system", title=self._title, wording=self.wording, shots=shots[: self.shots])


class ScenarioJudge(_LlmJudge):
    """The default: the whole scenario beside one merged plan, with leave to name the rules that the gate missed."""

    def judge(self, scenario: Scenario, screened: Screened, plans: Sequence[Plan]) -> dict[str, Finding]:
        plan = self._fitting_plan(merged(plans, PLAN_LIMIT))

        def asked(positions: Sequence[int]) -> _Asked:
            view = View.of_text(scenario, positions)
            return _Asked(view, plan, open_ended(self._system, view, plan, self.policy))

        parts = in_parts(range(len(scenario.passages)), lambda part: fits(asked(part).question.request, self.client))
        first = self._answers([asked(part) for part in parts])
        planned = {each.id for each in plan}
        found = self._revised(first, [each for view, own in first for each in self._checks(view, own, planned)])
        missed = "The gate did not plan this rule. The model named it."
        return {name: each if name in planned else with_step(each, missed) for name, each in found.items()}

    def _checks(self, view: View, findings: Sequence[Finding], planned: set[str]) -> list[_Asked]:
        """Exceptions are tried. A rule that was named by its title alone is judged again on its whole text."""
        asked = self._overrides(view, findings, lambda rule: self.policy.exceptions(rule)[: self.closure_budget])
        broken = [self.policy.by_id[each.requirement] for each in findings if each.verdict is Verdict.VIOLATED]
        if unread := [each for each in broken if each.id not in planned and not self.policy.exceptions(each)]:
            system = prompt("recheck_system", title=self._title)
            asked.append(_Asked(view, unread, listwise(system, view, unread)))
        return asked

    def _fitting_plan(self, plan: list[Requirement]) -> list[Requirement]:
        """A small model's context is not filled with rules."""
        while len(plan) > 1 and estimate_tokens(" ".join(each.text for each in plan)) > self.client.context_tokens / 4:
            plan = plan[:-1]
        return plan

    @cached_property
    def _system(self) -> str:
        whole = prompt("scenario_system", title=self._title, index=self.policy.articles)
        is_small = estimate_tokens(whole) <= _INDEX_SHARE * self.client.context_tokens
        return whole if is_small else prompt("scenario_system", title=self._title, index=None)
