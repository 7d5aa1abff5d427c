"""Learns the general ranker, from requirements' texts alone against passages that are labelled for them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from pursuant.language.parties import Parties
from pursuant.models.encoder import Encoder
from pursuant.rulebooks.loading import builtin_document_rulebooks
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.scoring.general import GeneralRanker
from pursuant.scoring.signals import SIGNALS, Signals
from pursuant.training.design import Floats
from pursuant.training.fitting import Mask
from pursuant.training.labelled import read_labelled
from pursuant.training.table import EXAMPLE, UNKNOWN, UNRELATED, Table

_MADE_UP_DOCUMENTS, _CANDIDATES = 25, 30
_PASSAGES_A_REQUIREMENT = 2
_REAL_COUNTS = 3
_PENALTY = 1e-3
# Real documents hold more near misses than made-up ones, and a missed gap is the costly error.
_STRICTER, _SHARPER = 1.15, 1.8
# Both depend on the size of a rulebook or of a passage, and so cannot tell whether a subject is silent.
_NOT_FOR_SILENCE = ("rivals", "length", "is_heading", "surroundings", "graph")


@dataclass(frozen=True, slots=True)
class Search:
    """One requirement in one subject: the signals of the likeliest passages, and which of them address it."""

    signals: Floats
    addresses: Mask


def builtin_searches(documents: Mapping[str, Path], encoder: Encoder) -> dict[str, list[list[Search]]]:
    """Collect each built-in rulebook's training searches, from its examples and the labelled documents given for it."""
    sources = {}
    for rulebook in builtin_document_rulebooks():
        name = rulebook.content.id
        sources[name] = [searches(rulebook, Table.from_labelled(rulebook, [], encoder), encoder)]
        if name in documents:
            table = Table.from_labelled(rulebook, read_labelled(documents[name], rulebook).subjects, encoder)
            sources[name] += [searches(rulebook, table, encoder)] * _REAL_COUNTS
    return sources


def searches(rulebook: Rulebook, table: Table, encoder: Encoder) -> list[Search]:
    """Build searches in the table's documents or, if it has none, in documents made up of the rulebook's examples."""
    signals = Signals(rulebook.content, encoder)
    parties, found = Parties(rulebook.content.parties), []
    for rows in _documents(rulebook, table):
        measured = np.stack(list(signals.measure([table.passages[row] for row in rows], parties)), axis=-1)
        fit = measured[..., SIGNALS.index("own_meaning")] + measured[..., SIGNALS.index("words_with_lead_in")]
        for column, labels in enumerate(table.labels[rows].T):
            if (labels != UNKNOWN).any():
                kept = np.union1d(np.argsort(-fit[:, column])[:_CANDIDATES], np.flatnonzero(labels > UNRELATED))
                found.append(Search(measured[kept, column].astype(float), labels[kept] > UNRELATED))
    return found


def train_general(sources: Sequence[Sequence[Search]]) -> GeneralRanker:
    """Fit the general ranker. Each source counts the same, however many searches it has."""
    order = _fit_order([[search for search in source if search.addresses.any()] for source in sources])
    used = np.array([name not in _NOT_FOR_SILENCE for name in SIGNALS])
    cases = [(search, 1 / len(source)) for source in sources for search in source]
    best = np.array([search.signals[(search.signals @ order).argmax()] * used for search, _ in cases])
    weights = np.array([weight for _, weight in cases])
    model = LogisticRegression(C=0.05).fit(
        best, [search.addresses.any() for search, _ in cases], weights / weights.mean()
    )
    addressed, bias = _SHARPER * model.coef_[0], _SHARPER * (model.intercept_[0] - _STRICTER)
    return GeneralRanker(order=_named(order), addressed=_named(addressed), bias=round(bias, 3))


def _documents(rulebook: Rulebook, table: Table) -> Iterator[np.ndarray]:
    if table.verdicts:
        yield from (np.flatnonzero(table.subjects == subject) for subject in range(len(table.verdicts)))
        return
    # The rows after the examples are the requirements' own texts.
    examples = np.flatnonzero(table.subjects == EXAMPLE)[: sum(len(group.examples) for group in rulebook.example_sets)]
    size = min(len(examples), max(_PASSAGES_A_REQUIREMENT * len(rulebook.requirements), 30))
    random = np.random.default_rng(0)
    yield from (random.choice(examples, size, replace=False) for _ in range(_MADE_UP_DOCUMENTS))


def _fit_order(sources: Sequence[Sequence[Search]]) -> Floats:
    """Fit the weights under which a softmax over each search's passages gives most to those that address it."""
    flat = [search for source in sources for search in source]
    shares = np.array([1 / len(source) / len(sources) for source in sources for _ in source])
    signals, addresses = np.vstack([each.signals for each in flat]), np.concatenate([each.addresses for each in flat])
    owners = np.repeat(np.arange(len(flat)), [len(each.addresses) for each in flat])

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(signals @ weights)
        of_all, of_right = np.bincount(owners, odds), np.bincount(owners, odds * addresses)
        errors = shares[owners] * odds * (1 / of_all[owners] - addresses / of_right[owners])
        misfit = shares @ np.log(of_all / of_right)
        return misfit + _PENALTY * weights @ weights, errors @ signals + 2 * _PENALTY * weights

    fitted: Floats = minimize(loss, np.zeros(len(SIGNALS)), jac=True, method="L-BFGS-B").x
    return fitted


def _named(weights: Floats) -> dict[str, float]:
    return {name: round(float(weight), 3) for name, weight in zip(SIGNALS, weights, strict=True)}
