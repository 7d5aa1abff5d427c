"""Reads a scenario's sentences in order, and forms a belief about each requirement."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.local.accounts import delay
from pursuant.assessing.local.screening import Screened
from pursuant.assessing.policy import Policy, article_of
from pursuant.judging.limits import check_limits

Floats = NDArray[np.floating]

_CARRY_OVER = 0.4
"""The relevance that every sentence has to the scenario's own topics, for "we did it anyway" names none."""
_BENEFIT_OF_THE_DOUBT = 0.3
"""Taken off a sentence that denies nothing. Merely to describe some processing is no infringement."""
_DECISIVE, _MOST_PULL = 0.4, 0.85
_ANSWERED = 0.8


def attention(relevance: Floats, prominence: Floats, by_article: Floats, article_prominence: Floats) -> Floats:
    """How far each sentence is about each requirement, from 0 to 1, beside the topic that it is most about."""
    likeliest = ((by_article + _CARRY_OVER) * article_prominence).max(axis=1, keepdims=True)
    shares: Floats = np.minimum((relevance + _CARRY_OVER) * prominence / likeliest, 1) ** 2
    return shares


def running_belief(stance: Floats, attended: Floats) -> Floats:
    """Each sentence pulls the belief towards its own stance, as far as it is decisive and on the topic.

    So a later statement settles an earlier one, and a neutral or unrelated one changes nothing.
    """
    belief = np.zeros(stance.shape[1])
    for own, share in zip(stance, attended, strict=True):
        belief += _MOST_PULL * share * np.minimum(np.abs(own) / _DECISIVE, 1) * (own - belief)
    return belief


@dataclass(frozen=True, slots=True, eq=False)
class Weighed:
    """Matrices are passages by requirements, and vectors are by requirement."""

    relevance: Floats
    stance: Floats
    attended: Floats
    belief: Floats
    """From -1 for kept to 1 for broken."""
    prominence: Floats
    """Of its article among the scenario's topics. The foremost has 1."""
    denies: bool
    """Whether any fact is negated."""

    @classmethod
    def from_screened(cls, policy: Policy, scenario: Scenario, screened: Screened) -> Self:
        relevance = screened.relevance.copy()
        for name, positions in scenario.answered.items():
            relevance[positions, policy.column[name]] = _ANSWERED
        denies = np.zeros(len(relevance), bool)
        denies[[scenario.position(fact) for fact in scenario.graph.facts if fact.status == "negated"]] = True
        stance = _with_deadlines(screened.stance, policy, scenario, denies)
        doubted = np.where((stance > 0) & ~denies[:, None], np.maximum(stance - _BENEFIT_OF_THE_DOUBT, 0), stance)
        by_article, article_prominence, prominence = _topics(relevance, policy, screened)
        with_exceptions = relevance.copy()
        for column, each in enumerate(policy.requirements):
            columns = [column, *(policy.column[exception.id] for exception in policy.exceptions(each))]
            with_exceptions[:, column] = relevance[:, columns].max(axis=1)
        attended = attention(with_exceptions, prominence, by_article, article_prominence)
        belief = running_belief(doubted.clip(-1, 1), attended)
        return cls(relevance, doubted, attended, belief, prominence, bool(denies.any()))


def _topics(relevance: Floats, policy: Policy, screened: Screened) -> tuple[Floats, Floats, Floats]:
    """Passages by articles, the prominence of each article, and that again for each requirement."""
    judged = {
        name: [policy.column[each.id] for each in own if each.kind != "scope"] for name, own in policy.articles.items()
    }
    by_article = np.array([relevance[:, columns].max(axis=1, initial=0) for columns in judged.values()]).T
    resemblance = np.array([screened.resemblance.get(name, 0) for name in judged])
    weights = (by_article.sum(axis=0) / len(relevance) ** 0.5 + resemblance).clip(1e-6)
    shares = dict(zip(judged, weights / weights.max(), strict=True))
    return by_article, weights / weights.max(), np.array([shares[article_of(each)] for each in policy.requirements])


def _with_deadlines(stance: Floats, policy: Policy, scenario: Scenario, denies: NDArray[np.bool_]) -> Floats:
    """A time taken is compared with the rule's limit. "Not within a week" keeps no deadline, so it is left as it reads."""
    stance = stance.copy()
    delays = {
        row: replace(passage, text=taken.text, lead_in="")
        for row, passage in enumerate(scenario.passages)
        if (taken := delay(passage.text))
    }
    timed = [each for each in policy.requirements if delays and check_limits(each, [])]
    for requirement, (row, passage) in product(timed, delays.items()):
        in_time = check_limits(requirement, [passage])[0].value.met
        if in_time is False or (in_time and not denies[row]):
            stance[row, policy.column[requirement.id]] = -1 if in_time else 1
    return stance
