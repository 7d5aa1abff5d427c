"""Learns a head for each requirement that has something to learn from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from pursuant.findings import Verdict
from pursuant.models.head import Head, Linear
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.ranking import heading_penalties
from pursuant.training.calibration import Prior, Sample, calibrate
from pursuant.training.design import Design, Floats
from pursuant.training.fitting import NEVER, FitTask, Fitter, Mask, from_examples_alone, relevance_task, stance_task
from pursuant.training.table import EXAMPLE, LABELS, PARTIAL, UNKNOWN, UNRELATED, VIOLATED, Table

RELEVANCE_PRIOR = Prior(slope=4.0, intercept=0.6, own_spread=0.8)
# Labellers overlook clauses. Where their labels cannot teach a head, they must not make it blind to a plain one,
# nor make it take any near miss for a clause that nearly every document has.
THRESHOLDS_PRIOR = replace(RELEVANCE_PRIOR, strictest=1.6, most_lenient=0.8)
VIOLATED_PRIOR = Prior(slope=1.0, intercept=-1.0, own_spread=0.8)
PARTIAL_INTERCEPT = -2.0
# A requirement's own text is always one.
_FEWEST_POSITIVES = 2
_NEAR_THE_BOUNDARY = -0.8
_STANCE_TEMPERATURE = 0.7


@dataclass(frozen=True, slots=True)
class _Fitted:
    """A head before its calibration, and the cases to calibrate it on."""

    head: Head
    addressed: Sample
    violated: Sample


def train_heads(
    rulebook: Rulebook,
    table: Table,
    earlier: Mapping[str, Head],
    *,
    thresholds_only: bool = False,
    progress: Callable[[float, float], None] = lambda done, total: None,
) -> dict[str, Head]:
    """Train the heads, by requirement id. With `thresholds_only`, weights come from the examples alone."""
    trainer = _Trainer(rulebook, table, thresholds_only)
    fitted: dict[str, _Fitted] = {}
    for column, requirement in enumerate(rulebook.requirements):
        if not requirement.tightens and (each := trainer.fit(column, requirement, earlier.get(requirement.id))):
            fitted[requirement.id] = each
        progress(column + 1, len(rulebook.requirements))
    if not fitted:
        return {}
    prior = THRESHOLDS_PRIOR if thresholds_only else RELEVANCE_PRIOR
    relevance = calibrate([each.addressed for each in fitted.values()], prior)
    violated = calibrate([each.violated for each in fitted.values()], VIOLATED_PRIOR)
    return {
        name: Head(
            each.head.relevance.rescaled(*addressed),
            each.head.violated.rescaled(*against),
            each.head.partial.rescaled(1, PARTIAL_INTERCEPT),
            each.head.positives,
            each.head.documents,
            each.head.rulings,
        )
        for (name, each), addressed, against in zip(fitted.items(), relevance, violated, strict=True)
    }


def _stance_of_best(relevance: Floats, stance: Floats) -> float:
    """Average the stance of a subject's passages, so that the most relevant count most."""
    return float(np.average(stance, weights=np.exp((relevance - relevance.max()) / _STANCE_TEMPERATURE)))


class _Trainer:
    def __init__(self, rulebook: Rulebook, table: Table, thresholds_only: bool) -> None:
        self._table = table
        self._kinds = np.array([requirement.kind for requirement in rulebook.requirements])
        self._learned_from: Mask = (table.subjects == EXAMPLE) | (not thresholds_only)
        self._design = Design(table.features, self._learned_from)
        self._opens_a_list = table.opens_a_list()
        self._penalties = heading_penalties(table.passages)
        self._rows = [np.flatnonzero(table.subjects == subject) for subject in range(len(table.verdicts))]

    def fit(self, column: int, requirement: Requirement, earlier: Head | None) -> _Fitted | None:
        table, labels = self._table, self._table.labels[:, column]
        positives = int((labels[self._learned_from] > UNRELATED).sum())
        documents = len(set(table.subjects[self._learned_from & (labels != UNKNOWN)].tolist()) - {EXAMPLE})
        # A few documents correct a head that has learned from more. They do not replace it.
        earlier = earlier if earlier and earlier.documents > documents else None
        if positives < _FEWEST_POSITIVES and not earlier:
            return None
        cues = self._design.cues(requirement.cues)

        def output(task: FitTask, start: Linear | None) -> tuple[Linear, Floats]:
            fitter = Fitter(self._design, cues, task, start)
            linear, scores = fitter.fit(self._learned_from)
            return linear, fitter.held_out_scores(table.subjects) if documents else scores

        task = relevance_task(table, column, self._opens_a_list, each_passage_counts=requirement.forbids_clauses)
        task = task if documents else from_examples_alone(task, positives)
        relevance, relevance_scores = output(task, earlier.relevance if earlier else None)

        def stance(label: int, start: Linear | None) -> tuple[Linear, Floats]:
            if not (labels[self._learned_from] == label).any():
                return start or Linear.constant(NEVER, len(relevance.dense)), np.full(len(labels), np.nan)
            return output(stance_task(table, column, label, task, self._kinds == requirement.kind), start)

        violated, violated_scores = stance(VIOLATED, earlier.violated if earlier else None)
        partial, _ = stance(PARTIAL, earlier.partial if earlier else None)
        seen = (positives + earlier.positives, documents + earlier.documents) if earlier else (positives, documents)
        relevance_scores = relevance_scores - self._penalties / RELEVANCE_PRIOR.slope
        cases = self._passage_cases if requirement.forbids_clauses else self._subject_cases
        addressed, against = cases(column, requirement, relevance_scores, violated_scores)
        # A set that only says whether a topic is addressed cannot show how often it is violated.
        usable = ~np.isnan(against[0]) & self._tells_stance()
        rulings = {**(earlier.rulings if earlier else {}), **(table.rulings(column) if documents else {})}
        head = Head(relevance, violated, partial, *seen, rulings)
        return _Fitted(head, addressed, (against[0][usable], against[1][usable]))

    def _tells_stance(self) -> bool:
        return any(Verdict.VIOLATED in verdicts.values() for verdicts in self._table.verdicts)

    def _subject_cases(
        self, column: int, requirement: Requirement, relevance: Floats, violated: Floats
    ) -> tuple[Sample, Sample]:
        cases = [
            (rows, verdicts[requirement.id])
            for rows, verdicts in zip(self._rows, self._table.verdicts, strict=True)
            if verdicts.get(requirement.id) in {*LABELS, Verdict.UNADDRESSED}
        ]
        best = np.array([relevance[rows].max() for rows, _ in cases])
        stances = np.array([_stance_of_best(relevance[r] * RELEVANCE_PRIOR.slope, violated[r]) for r, _ in cases])
        addressed = np.array([verdict in LABELS for _, verdict in cases], dtype=bool)
        is_violated = np.array([verdict is Verdict.VIOLATED for _, verdict in cases], dtype=bool)
        return (best, addressed), (stances[addressed], is_violated[addressed])

    def _passage_cases(
        self, column: int, requirement: Requirement, relevance: Floats, violated: Floats
    ) -> tuple[Sample, Sample]:
        labels = self._table.labels[:, column]
        known = (self._table.subjects != EXAMPLE) & (labels != UNKNOWN)
        near, addressed = known & (relevance > _NEAR_THE_BOUNDARY), known & (labels > UNRELATED)
        return (relevance[near], addressed[near]), (violated[addressed], labels[addressed] == VIOLATED)
