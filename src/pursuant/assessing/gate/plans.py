"""The two gates. Each gives a plan for every anchor, and the scope rules first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Protocol

import numpy as np

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.anchors import Anchor, find_anchors, whole_graph
from pursuant.assessing.gate.scores import description, overlaps_subject, preselect, preselection_score, query
from pursuant.assessing.local.screening import Screened
from pursuant.assessing.policy import Policy
from pursuant.models.encoder import Encoder, Matrix
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.rule_links import binds

K = 8
_W_CONSTRAINT = 3.0
_SCOPE_RULES = 4
_LIKELY_ARTICLES, _LIKELIEST_ARTICLES = 24, 5
_CONCERNED, _CHIEF = 0.05, 0.03


@dataclass(frozen=True, slots=True)
class Plan:
    anchor: Anchor
    requirements: list[Requirement]


class Gate(Protocol):
    def plans(self, scenario: Scenario, screened: Screened) -> list[Plan]: ...


class Reranker(Protocol):
    def scores(self, passages: Sequence[str], queries: Sequence[str]) -> Matrix: ...


def merged(plans: Sequence[Plan], limit: int | None = None) -> list[Requirement]:
    """Merge the plans: those for the whole scenario first, and then the anchors in turn, best first."""
    whole = [plan for plan in plans if plan.anchor.name == plans[0].anchor.name]
    turns = zip_longest(*(plan.requirements for plan in plans[len(whole) :]))
    ordered = [*(each for plan in whole for each in plan.requirements), *(each for turn in turns for each in turn)]
    return list({each.id: each for each in ordered if each}.values())[:limit]


class _Preselector:
    def __init__(self, policy: Policy, encoder: Encoder) -> None:
        self._policy, self._encoder = policy, encoder
        self._subjects = [each.subject or "anyone" for each in policy.requirements]
        self._is_scope = np.array([each.kind == "scope" for each in policy.requirements], bool)

    def _subject_scores(self, anchor: Anchor) -> Matrix:
        """Score each rule's subject by equation 3, leaving out scope rules, which have a plan of their own."""
        names = ", ".join(entity.name for entity in anchor.entities)
        entity, hypernym = self._encoder.encode([names or anchor.name, ", ".join(anchor.hypernyms) or anchor.name])
        overlap = {subject: overlaps_subject(anchor.hypernyms, subject) for subject in set(self._subjects)}
        scores = preselection_score(entity, hypernym, self._subject_vectors, [overlap[each] for each in self._subjects])
        return np.where(self._is_scope, -np.inf, scores)

    def _best(self, columns: Sequence[int] | np.ndarray, scores: Matrix, size: int) -> list[Requirement]:
        return [self._policy.requirements[columns[at]] for at in np.argsort(-scores, kind="stable")[:size]]

    @cached_property
    def _subject_vectors(self) -> Matrix:
        return self._encoder.encode(self._subjects)


class ExactGate(_Preselector):
    """The paper's: preselection by subject alone, then a cross-encoder."""

    def __init__(self, policy: Policy, encoder: Encoder, cross_encoder: Reranker) -> None:
        super().__init__(policy, encoder)
        self._cross_encoder = cross_encoder

    def plans(self, scenario: Scenario, screened: Screened) -> list[Plan]:
        candidates = [(whole_graph(scenario.graph), np.flatnonzero(self._is_scope))]
        for anchor in find_anchors(scenario.graph):
            columns = preselect(self._subject_scores(anchor))
            candidates.append((anchor, columns[~self._is_scope[columns]]))
        return [self._reranked(anchor, columns, scenario) for anchor, columns in candidates if len(columns)]

    def _reranked(self, anchor: Anchor, columns: np.ndarray, scenario: Scenario) -> Plan:
        descriptions = [description(self._policy.requirements[column]) for column in columns]
        scores = self._cross_encoder.scores(descriptions, [query(anchor, scenario.graph.entities)])[:, 0]
        return Plan(anchor, self._best(columns, scores, K))


class ScreeningGate(_Preselector):
    """The default: preselection scores the constraint too, the screening reranks, and likely articles are added."""

    def plans(self, scenario: Scenario, screened: Screened) -> list[Plan]:
        whole, scope = whole_graph(scenario.graph), np.flatnonzero(self._is_scope)
        priors = np.array([self._prior(each, scenario) for each in self._policy.requirements], np.float32)
        overall = screened.relevance.max(axis=0) + priors
        answered = [self._policy.by_id[name] for name in scenario.answered]
        plans = [
            Plan(whole, [*self._best(scope, overall[scope], _SCOPE_RULES), *self._policy.classifying]),
            Plan(whole, [*answered, *self._chief_rules(overall, screened)]),
        ]
        likeness = screened.vectors @ self._constraint_vectors.T
        for anchor in find_anchors(scenario.graph):
            rows = sorted({scenario.position(fact.evidence) for fact in anchor.window})
            columns = preselect(self._subject_scores(anchor) + _W_CONSTRAINT * likeness[rows].max(axis=0))
            columns = columns[~self._is_scope[columns]]
            scores = screened.relevance[rows].max(axis=0) + priors
            plans.append(Plan(anchor, self._best(columns, scores[columns], K)))
        return plans

    def _prior(self, requirement: Requirement, scenario: Scenario) -> float:
        concerns = self._policy.concerns(requirement)
        in_play = not concerns or not scenario.terms.isdisjoint(concerns)
        is_chief = binds(requirement) and requirement.severity == "high" and not requirement.parent
        return _CONCERNED * in_play + _CHIEF * is_chief

    def _chief_rules(self, overall: Matrix, screened: Screened) -> list[Requirement]:
        """Return the best rule of each likely article, and the best three of the likeliest."""
        ranked = []
        for article, own in self._policy.articles.items():
            if columns := [self._policy.column[each.id] for each in own if each.kind != "scope"]:
                chance = overall[columns].max() + max(screened.resemblance.get(article, 0), 0) * 2
                binding = [column for column in columns if binds(self._policy.requirements[column])] or columns
                ranked.append((chance, self._best(binding, overall[binding], 3)))
        ranked.sort(key=lambda item: -item[0])
        return [
            each
            for rank, (_, best) in enumerate(ranked[:_LIKELY_ARTICLES])
            for each in (best if rank < _LIKELIEST_ARTICLES else best[:1])
        ]

    @cached_property
    def _constraint_vectors(self) -> Matrix:
        rules = self._policy.requirements
        return self._encoder.encode([f"{each.title or ''}. {(each.constraint or each.text)[:200]}" for each in rules])
