"""Many linear outputs over hashed words and an embedding."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pursuant.models.encoder import Matrix
from pursuant.models.features import Ids

Bag = Mapping[int, float]


@dataclass(frozen=True, slots=True, eq=False)
class Lexicon:
    ids: Ids
    """In ascending order."""
    rarity: Matrix
    """Inverse document frequencies."""

    def weighed(self, bag: Bag) -> tuple[NDArray[np.intp], Matrix]:
        """Return the positions of the known features, and their values at unit length."""
        ids, counts = np.fromiter(bag, np.uint32), np.fromiter(bag.values(), np.float32)
        positions = np.searchsorted(self.ids, ids)
        known = np.searchsorted(self.ids, ids, side="right") > positions
        counts = counts[known]
        values = np.sign(counts) * np.log1p(np.abs(counts)) * self.rarity[positions[known]]
        return positions[known], values / (np.linalg.norm(values) or 1)


@dataclass(frozen=True, slots=True, eq=False)
class LinearOutputs:
    outputs: list[str]
    lexicon: Lexicon
    weights: NDArray[np.int8]
    """Features by outputs. At four bytes a weight, those of a whole law would take hundreds of megabytes."""
    scales: Matrix
    """For each output, what one step of a weight is worth."""
    dense: Matrix
    """The embedding's dimensions by outputs."""
    biases: Matrix

    def first(self, count: int) -> "LinearOutputs":
        """Return only its first outputs. With none, it needs no lexicon."""
        rows = slice(None if count else 0)
        lexicon = Lexicon(self.lexicon.ids[rows], self.lexicon.rarity[rows])
        weights, scales = self.weights[rows, :count], self.scales[:count]
        return LinearOutputs(self.outputs[:count], lexicon, weights, scales, self.dense[:, :count], self.biases[:count])

    def score(self, bags: Sequence[Bag], vectors: Matrix) -> Matrix:
        scores: Matrix = vectors @ self.dense + self.biases
        for row, bag in zip(scores, bags, strict=True):
            positions, values = self.lexicon.weighed(bag)
            row += values @ self.weights[positions] * self.scales
        return scores
