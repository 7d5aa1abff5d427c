"""Scores a scenario's sentences against every requirement. The gate and the local judge both start from this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Self

import numpy as np

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.local.features import stance_features, topic_features
from pursuant.assessing.local.weights import ANY_ARTICLE, ScreeningWeights, read_screening, screening_path
from pursuant.assessing.policy import Policy
from pursuant.errors import PursuantError
from pursuant.findings import Fact
from pursuant.language.printing import first_few
from pursuant.models.encoder import Encoder, Matrix
from pursuant.verdicts.rule_links import article_of

GENERAL_WEIGHTS = Path(__file__).with_name("general.cases.npz")
# Cosines from unrelated to all but the same, put on the scale of a learned relevance.
_COSINE_RANGE = (0.35, 0.95)
_NEARLY_AS_NEAR = 0.05
_FAILING = 0.5
"""The stance from which a negated clause counts on its own."""
_STRETCH_WORDS = 75
"""About the length of the scenarios that the heads have learned from."""


@dataclass(frozen=True, slots=True, eq=False)
class Screened:
    vectors: Matrix
    relevance: Matrix
    """Passages by the policy's requirements, from 0 to about 1."""
    stance: Matrix
    """Likewise, from about -1 for keeping the rule to 1 for breaking it."""
    nearness: Matrix
    """By requirement, how far its nearest passage and its nearest stretch of passages speak of it."""
    resemblance: dict[str, float]
    """For each article that has precedents."""

    def chief_article(self, policy: Policy, scenario: Scenario) -> str:
        """Return the article that the scenario's sentences speak of most, taken together."""
        relevance = self.relevance[scenario.own_positions]
        totals = {
            article: relevance[:, [policy.column[each.id] for each in rules]].max(axis=1).sum()
            for article, rules in policy.articles.items()
        }
        return max(totals, key=totals.__getitem__)


class Screener:
    def __init__(self, policy: Policy, encoder: Encoder, weights: ScreeningWeights, *, is_own: bool = True) -> None:
        """`is_own` says whether the weights were learned for this rulebook."""
        self.policy, self.encoder, self._weights, self._is_own = policy, encoder, weights, is_own
        outputs = {key: position for position, key in enumerate(weights.topics.outputs)}
        keys = [policy.rulebook.head_key(each) for each in policy.requirements]
        self._learned = {column: outputs[key] for column, key in enumerate(keys) if key in outputs}
        self._unlearned = [column for column in range(len(keys)) if column not in self._learned]
        self.thresholds = dict(weights.thresholds)

    @classmethod
    def from_policy(cls, policy: Policy, encoder: Encoder) -> Self:
        weights = own_weights(policy)
        is_own, weights = weights is not None, weights or general_weights()
        if weights.encoder != encoder.name:
            raise PursuantError(f"The screening was learned on {weights.encoder}, not {encoder.name}. Run `learn`.")
        return cls(policy, encoder, weights, is_own=is_own)

    @property
    def warnings(self) -> list[str]:
        stale = [self.policy.requirements[column].id for column in self._unlearned]
        if not self._is_own:
            return ["This rulebook has not learned from cases, so the local judge goes by likeness of wording alone."]
        shown = first_few(stale)
        return (
            [f"These have no weights for their present wording, and are found by likeness: {shown}."] if stale else []
        )

    def screen(self, scenario: Scenario) -> Screened:
        texts = [scenario.wording(position) or "." for position in range(len(scenario.passages))]
        own = [texts[position] for position in scenario.own_positions]
        bags, vectors = topic_features([*texts, *stretches(own)], self.encoder)
        relevance = np.zeros((len(bags), len(self.policy.requirements)), np.float32)
        scores = self._weights.topics.score(bags, vectors)
        relevance[:, list(self._learned)] = scores[:, list(self._learned.values())]
        if self._unlearned:
            relevance[:, self._unlearned] = _by_likeness(vectors @ self._unlearned_vectors.T)
        relevance, of_stretches = np.split(relevance.clip(0), [len(texts)])
        nearness = relevance[scenario.own_positions].max(axis=0, initial=0) / 2 + of_stretches.max(axis=0)
        resemblance = self.resemblance(" ".join(own))
        return Screened(vectors[: len(texts)], relevance, self._stance(scenario), nearness, resemblance)

    def _stance(self, scenario: Scenario) -> Matrix:
        """Score each sentence's stance. What it affirms does not make up for a plain failing that it admits."""
        facts: list[list[Fact]] = [[] for _ in scenario.passages]
        for fact in scenario.graph.facts:
            facts[scenario.position(fact.evidence)].append(fact)
        denials = [(row, fact) for row, own in enumerate(facts) for fact in own if own[1:] and fact.status == "negated"]
        scores = self._stances([*facts, *([fact] for _, fact in denials)])
        stance = scores[: len(facts)]
        for (row, _), alone in zip(denials, scores[len(facts) :], strict=True):
            stance[row] = np.where(alone > _FAILING, np.maximum(stance[row], alone - _FAILING / 2), stance[row])
        return stance

    def _stances(self, groups: Sequence[Sequence[Fact]]) -> Matrix:
        linear = self._weights.stance
        scores = linear.score(*stance_features(groups, self.encoder))
        by_output = dict(zip(linear.outputs, scores.T, strict=True))
        general = by_output[ANY_ARTICLE]
        columns = [general + by_output.get(article_of(each), 0) for each in self.policy.requirements]
        return np.array(columns, np.float32).reshape(len(columns), len(general)).T

    def resemblance(self, text: str) -> dict[str, float]:
        if not self.thresholds:
            return {}
        scores = self._weights.resemblance([text], self.encoder)[0]
        return dict(zip(self._weights.precedents.outputs, scores.tolist(), strict=True))

    @cached_property
    def _unlearned_vectors(self) -> Matrix:
        return self.encoder.encode([self.policy.requirements[column].text for column in self._unlearned])


def stretches(sentences: Sequence[str]) -> list[str]:
    """Join the sentences into runs of about equal length, so that a long plan does not dilute each of its topics."""
    ends = np.cumsum([len(each.split()) for each in sentences])
    count = max(1, round(ends[-1] / _STRETCH_WORDS)) if sentences else 1
    runs: list[list[str]] = [[] for _ in range(count)]
    for sentence, end in zip(sentences, ends, strict=True):
        runs[end * count // (ends[-1] + 1)].append(sentence)
    return [" ".join(run) for run in runs if run] or [""]


def _by_likeness(cosines: Matrix) -> Matrix:
    """Turn cosines into relevance. One law's rules are all alike, so mostly the nearest count."""
    least, most = _COSINE_RANGE
    shortfall = cosines.max(axis=1, keepdims=True) - cosines
    relevance: Matrix = (cosines - least) / (most - least) * np.exp(-shortfall / _NEARLY_AS_NEAR)
    return relevance


def own_weights(policy: Policy) -> ScreeningWeights | None:
    """Return the weights nearest to the rulebook. For one law of several, they must know some of its rules."""
    stored = (read_screening(path) for path in map(screening_path, policy.rulebook.paths) if path.exists())
    if not policy.law:
        return next(stored, None)
    keys = {policy.rulebook.head_key(each) for each in policy.requirements}
    return next((each for each in stored if not keys.isdisjoint(each.topics.outputs)), None)


@cache
def general_weights() -> ScreeningWeights:
    """Return the weights for an untaught rulebook: no heads, and a stance that holds under any law."""
    return read_screening(GENERAL_WEIGHTS)
