"""Trains the three parts of the screening: topics, stance and precedents."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from pursuant.assessing.context.clauses import clauses
from pursuant.assessing.local.features import stance_features, topic_features
from pursuant.assessing.local.linear import LinearOutputs
from pursuant.assessing.local.screening import general_weights
from pursuant.assessing.local.weights import ANY_ARTICLE, ScreeningWeights
from pursuant.assessing.policy import Policy
from pursuant.errors import PursuantError
from pursuant.language.words import plain
from pursuant.models.encoder import Encoder, Matrix
from pursuant.training.cases.labelled import Case
from pursuant.training.cases.ridge import RidgeDesign, solve
from pursuant.verdicts.rule_links import article_of, in_words

DEFAULT_THRESHOLD = 0.3
MOST_CASES = 12_000
"""The kernel of so many takes 0.6 GB."""

_FEWEST_STANCES = 200
_OWN_ARTICLE = 1.0
"""How much more two sentences about one article tell of each other's stance than any two do."""
_MOST_WEIGHTS = 400_000
_STANCES = {"satisfied": -1.0, "partial": 0.0, "violated": 1.0}


@dataclass(frozen=True, slots=True)
class Fit:
    embedding_weight: float
    least_count: int
    penalty: float


TOPICS, STANCE, PRECEDENTS = Fit(1.0, 1, 0.7), Fit(0.5, 1, 0.45), Fit(0.2, 2, 2.0)


def train_screening(
    policy: Policy,
    cases: Sequence[Case],
    encoder: Encoder,
    scenarios: Mapping[str, Collection[str]] | None = None,
    deciding: Mapping[str, dict[str, float]] | None = None,
) -> ScreeningWeights:
    """Train on the rulebook's examples and on cases.

    `scenarios` are more texts, each with the rules that it is about. `deciding` are more sentences, each with its
    stance on some rules, from -1 for keeping to 1 for breaking.
    """
    if len(cases) > MOST_CASES:
        raise PursuantError(f"{len(cases):,} cases are too many to learn from at once. The most is {MOST_CASES:,}.")
    said = _sentences(policy)
    precedents = _precedents(policy, cases, said, encoder)
    thresholds = dict.fromkeys(precedents.outputs, DEFAULT_THRESHOLD)
    return ScreeningWeights(
        encoder.name,
        _topics(policy, said, scenarios or {}, encoder),
        _stance(policy, {**(deciding or {}), **said}, encoder),
        precedents,
        thresholds,
    )


def _sentences(policy: Policy) -> dict[str, dict[str, float]]:
    """Return each example's stance on each requirement that it addresses."""
    rulebook = policy.rulebook
    said: dict[str, dict[str, float]] = defaultdict(dict)
    said |= {example.text: {} for group in rulebook.example_sets for example in group.examples}
    for each in policy.requirements:
        described = [("violated", each.violated_when), ("satisfied", each.satisfied_when)]
        for verdict, text in [*rulebook.examples[each.id], *described]:
            if text:
                said[text][each.id] = _STANCES[verdict]
        for text in each.examples.unrelated:
            said.setdefault(text, {})
    return dict(said)


def _topics(
    policy: Policy, said: dict[str, dict[str, float]], scenarios: Mapping[str, Collection[str]], encoder: Encoder
) -> LinearOutputs:
    """Train a head for each requirement that has an example. The others are left to likeness of wording."""
    taught = {name for names in [*said.values(), *scenarios.values()] for name in names}
    requirements = [each for each in policy.requirements if each.id in taught]
    rows = [(text, set(names)) for text, names in [*said.items(), *scenarios.items()]]
    for each in requirements:
        wordings = [f"{each.title or ''}. {each.text}", f"{in_words(each.condition)} {each.constraint or ''}"]
        rows += [(text, {each.id}) for text in wordings if text.strip()]
    outputs = [policy.rulebook.head_key(each) for each in requirements]
    targets: list[list[float]] = [[each.id in names for each in requirements] for _, names in rows]
    return _by_topic([text for text, _ in rows], targets, outputs, TOPICS, encoder)


def _precedents(
    policy: Policy, cases: Sequence[Case], said: dict[str, dict[str, float]], encoder: Encoder
) -> LinearOutputs:
    """Train a head for each article, on all cases and on the examples that break a rule."""
    rows = [(case.text, set(case.articles) & policy.articles.keys()) for case in cases]
    for text, stances in said.items():
        broken = [policy.by_id[name] for name, stance in stances.items() if stance > 0]
        if articles := {article_of(each) for each in broken if each.kind != "scope"}:
            rows.append((text, articles))
    outputs = [article for article in policy.articles if any(article in articles for _, articles in rows)]
    targets = [[article in articles for article in outputs] for _, articles in rows]
    return _by_topic([text for text, _ in rows], targets, outputs, PRECEDENTS, encoder)


def _by_topic(
    texts: list[str], labels: Sequence[Sequence[float]], outputs: list[str], fit: Fit, encoder: Encoder
) -> LinearOutputs:
    design = RidgeDesign.from_features(*topic_features(texts or [""], encoder), fit.embedding_weight, fit.least_count)
    targets = np.array(labels or [[]], np.float32)
    means = targets.mean(axis=0)
    return design.outputs_of(outputs, solve(design.kernel(), targets - means, fit.penalty), means, _MOST_WEIGHTS)


def _stance(policy: Policy, said: dict[str, dict[str, float]], encoder: Encoder) -> LinearOutputs:
    """Train a general stance and a correction for each article, or copy the general one if examples are few."""
    rows = list(_stance_rows(policy, said))
    if len(rows) < _FEWEST_STANCES:
        return general_weights().stance
    rows += _general_stances()
    features = stance_features([clauses(plain(text)) for text, _, _ in rows], encoder)
    design = RidgeDesign.from_features(*features, STANCE.embedding_weight, STANCE.least_count)
    articles = sorted({article for _, article, _ in rows} - {ANY_ARTICLE})
    about: Matrix = np.array([[own == article for article in articles] for _, own, _ in rows], np.float32)
    kernel = design.kernel() * (1 + _OWN_ARTICLE * about @ about.T)
    duals = solve(kernel, np.array([[stance] for _, _, stance in rows], np.float32), STANCE.penalty)
    by_output = np.hstack([duals, _OWN_ARTICLE * duals * about])
    return design.outputs_of(
        [ANY_ARTICLE, *articles], by_output, np.zeros(len(articles) + 1, np.float32), _MOST_WEIGHTS
    )


def _stance_rows(policy: Policy, said: dict[str, dict[str, float]]) -> Iterator[tuple[str, str, float]]:
    for text, stances in said.items():
        by_article: dict[str, float] = {}
        for name, stance in stances.items():
            article = article_of(policy.by_id[name])
            by_article[article] = max(stance, by_article.get(article, stance))
        for article, stance in (by_article or {ANY_ARTICLE: 0.0}).items():
            yield text, article, stance


def _general_stances() -> Iterator[tuple[str, str, float]]:
    for line in (files(__package__) / "stances.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            breaking, keeping = line.split(" | ")
            yield from [(breaking, ANY_ARTICLE, 1.0), (keeping, ANY_ARTICLE, -1.0)]
