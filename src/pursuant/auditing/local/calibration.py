"""Turns the shortlist's and the pair model's scores into probabilities, with weights fitted on real documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self

import numpy as np
from pydantic import BaseModel

from pursuant.auditing.local.clauses import ReadClause
from pursuant.language.acts import makes_an_exception
from pursuant.metrics import logit, sigmoid
from pursuant.scoring.pair.install import ADAPTER
from pursuant.scoring.ranking import Floats, Ranked, TaughtBy
from pursuant.scoring.scorer import Stance

SHIPPED = ADAPTER.with_name("calibration.json")
_SUREST = 6.0
_SUREST_HEAD = 4.0
# The model takes a neighbouring duty for the one that is asked about more often than a head does.
_SUREST_BESIDE_A_HEAD = 2.0
# Where the model finds a clause unrelated, the ratio of its other chances means nothing.
_NOISE = 0.02
# No labelled document is shorter.
_FEWEST_PASSAGES = 12


@dataclass(frozen=True, slots=True)
class ClauseLogits:
    """What is known of each clause that was read for one requirement. The clauses are the last axis."""

    relevance: Floats
    """From the shortlist."""
    related: Floats
    """From the pair model, as are the next two."""
    offends: Floats
    stance: Floats
    """That it falls short, if it is related."""
    against: Floats
    """From the head, that it falls short. It is 0 where the head has no view."""
    excepts: Floats
    """1 where it makes an exception in so many words, and the pair model reads that as falling short."""
    size: Floats
    """The logarithm of the subject's length, in hundreds of passages. It is the same for all its clauses."""

    @classmethod
    def from_clauses(cls, clauses: Sequence[ReadClause], ranked: Ranked) -> Self:
        head = np.zeros(len(ranked.relevance)) if ranked.against is None else ranked.against
        relevance, against = np.array(
            [(ranked.relevance[each.window.positions].max(), head[each.window.positions].max()) for each in clauses]
        ).T
        meets, short = np.array([(each.stances[Stance.MEETS], each.falls_short) for each in clauses]).T
        chances = meets + short, short, (short + _NOISE) / (meets + short + 2 * _NOISE)
        related, offends, stance = (logit(each).clip(-_SUREST, _SUREST) for each in chances)
        if ranked.taught_by != "nothing":
            related = related.clip(max=_SUREST_BESIDE_A_HEAD)
        excepts = np.array([each.falls_short > 0.5 and makes_an_exception(each.window.text) for each in clauses], float)
        size = np.full(len(clauses), np.log(max(len(head), _FEWEST_PASSAGES) / 100))
        return cls(relevance, related, offends, stance, against.clip(-_SUREST_HEAD, _SUREST_HEAD), excepts, size)


class Blend(BaseModel):
    """A logit from the shortlist's and the pair model's."""

    found: float
    read: float
    size: float
    """Among many passages, some will look right by chance."""
    bias: float
    ceiling: float
    """How far it can rise above the pair model's logit, however well the words match."""

    def __call__(self, found: Floats, read: Floats, size: Floats) -> Floats:
        blend: Floats = self.found * found + self.read * read + self.size * size + self.bias
        return np.minimum(blend, read + self.ceiling)


class GapWeights(BaseModel):
    """A logit from the worst clause, the typical one and the soundest."""

    head_against: float
    head_for: float
    """The weight of the head's view, where that is against the clause and where it is for it."""
    distance: float
    """What a clause loses for each logit by which the shortlist prefers another."""
    worst: float
    typical: float
    soundest: float
    exception: float
    bias: float

    def pertinence(self, logits: ClauseLogits) -> Floats:
        """Return how far each clause is to the point, on a log scale, by both the shortlist and the pair model."""
        pertinence: Floats = self.distance * logits.relevance - np.logaddexp(0, -logits.related)
        return pertinence

    def faults(self, logits: ClauseLogits) -> Floats:
        faults: Floats = logits.offends + self._head(logits) + self._behind(logits)
        return faults

    def __call__(self, logits: ClauseLogits) -> Floats:
        pertinence = self.pertinence(logits)
        shares = np.exp(pertinence - pertinence.max(axis=-1, keepdims=True))
        typical = np.average(logits.stance + self._head(logits), weights=shares, axis=-1)
        meets = logit(sigmoid(logits.related) * sigmoid(-logits.stance))
        soundest, worst = (meets + self._behind(logits)).max(axis=-1), self.faults(logits).max(axis=-1)
        gap: Floats = self.worst * worst + self.typical * typical + self.soundest * soundest + self.bias
        excepts = np.take_along_axis(logits.excepts, pertinence.argmax(axis=-1, keepdims=True), -1)[..., 0]
        return gap + self.exception * excepts

    def _head(self, logits: ClauseLogits) -> Floats:
        return np.where(logits.against > 0, self.head_against, self.head_for) * logits.against

    def _behind(self, logits: ClauseLogits) -> Floats:
        leading = self.pertinence(logits).argmax(axis=-1, keepdims=True)
        behind: Floats = np.minimum(logits.relevance - np.take_along_axis(logits.relevance, leading, -1), 0)
        return self.distance * behind


class JudgeWeights(BaseModel):
    addresses: Blend
    """That a clause addresses a requirement."""
    gap: GapWeights
    """That a subject falls short of a requirement that it addresses."""
    offends: Blend
    """That a clause is of a banned kind."""


class AuditCalibration(BaseModel):
    format: Literal[1] = 1
    weights: dict[TaughtBy, JudgeWeights]

    def weights_for(self, ranked: Ranked) -> JudgeWeights:
        """Where a head has no view of a clause's stance, the pair model's counts as if there were no head."""
        own = self.weights[ranked.taught_by]
        return own if ranked.against is not None else own.model_copy(update={"gap": self.weights["nothing"].gap})


def offence_logits(ranked: Ranked) -> Floats:
    """For each passage, the shortlist's logit that it is of a banned kind."""
    if ranked.against is not None:
        return logit(sigmoid(ranked.relevance) * sigmoid(ranked.against))
    return ranked.relevance


@cache
def shipped_calibration() -> AuditCalibration:
    return AuditCalibration.model_validate_json(SHIPPED.read_bytes())
