"""Measures that need no knowledge of what is measured."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

_CALIBRATION_BINS = 10
_LEAST_CHANCE = 1e-6


def sigmoid(logits: ArrayLike) -> NDArray[np.float64]:
    chances: NDArray[np.float64] = (1 + np.tanh(np.asarray(logits, dtype=float) / 2)) / 2
    return chances


def logit(chances: ArrayLike) -> NDArray[np.float64]:
    kept = np.clip(np.asarray(chances, dtype=float), _LEAST_CHANCE, 1 - _LEAST_CHANCE)
    logits: NDArray[np.float64] = np.log(kept / (1 - kept))
    return logits


@dataclass(frozen=True, slots=True)
class Counts:
    """Of one class: how often it was both true and predicted, predicted, and true."""

    hits: int
    predicted: int
    true: int

    @property
    def precision(self) -> float:
        return self.hits / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.hits / max(self.true, 1)

    def f_score(self, beta: float = 1.0) -> float:
        return (1 + beta**2) * self.hits / (beta**2 * self.true + self.predicted or 1)


def calibration_error(confidences: Sequence[float], correct: Sequence[bool]) -> float:
    """Return the expected calibration error: the mean gap between confidence and accuracy, over ten equal bins."""
    bins = np.minimum((np.array(confidences) * _CALIBRATION_BINS).astype(int), _CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, np.array(confidences) - np.array(correct))).sum() / max(len(bins), 1))
