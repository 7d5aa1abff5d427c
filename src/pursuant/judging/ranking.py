"""Scores every passage of a subject against every requirement."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pursuant.documents.document import Passage
from pursuant.judging.protocol import Reading
from pursuant.models.encoder import Encoder
from pursuant.models.heads import Heads
from pursuant.rulebooks.rulebook import Rulebook

Floats = NDArray[np.float64]

_HEADING_PENALTY = 3.0
_STANCE_TEMPERATURE = 0.7


@dataclass(frozen=True, slots=True)
class Ranked:
    """Logits for one requirement, one for each passage."""

    relevance: Floats
    violated: Floats
    partial: Floats
    method: str
    is_learned: bool
    lifted_by: str | None = None
    """The neighbour in the graph that raised its best passage."""

    def best(self, count: int) -> list[int]:
        return [int(index) for index in np.argsort(-self.relevance, kind="stable")[:count]]


def heading_penalties(passages: Sequence[Passage]) -> Floats:
    """A heading names a topic and promises nothing."""
    return np.array([_HEADING_PENALTY * passage.is_heading for passage in passages])


def stance_of_best(relevance: Floats, stance: Floats) -> float:
    """The mean stance of a subject's passages, in which the most relevant count most."""
    return float(np.average(stance, weights=np.exp((relevance - relevance.max()) / _STANCE_TEMPERATURE)))


class Ranker:
    def __init__(self, rulebook: Rulebook, heads: Heads, encoder: Encoder) -> None:
        self.rulebook = rulebook
        self.heads = heads
        self.encoder = encoder
        self.warnings: list[str] = []

    def rank(self, reading: Reading) -> dict[str, Ranked]:
        passages = reading.passages
        vectors = self.encoder.encode([passage.text for passage in passages])
        scores = self.heads.score(passages, vectors, reading.parties)
        penalties = heading_penalties(passages)
        ranked = {}
        for column, requirement in enumerate(self.rulebook.requirements):
            outputs = (scores.relevance[:, column] - penalties, scores.violated[:, column], scores.partial[:, column])
            ranked[requirement.id] = Ranked(*(output.astype(float) for output in outputs), "head", is_learned=True)
        return ranked
