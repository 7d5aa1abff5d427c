"""Ridge regression in the dual, which fits hundreds of outputs at the cost of one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import linalg, sparse

from pursuant.assessing.local.linear import Bag, Lexicon, LinearOutputs
from pursuant.models.encoder import Matrix


@dataclass(frozen=True, eq=False)
class RidgeDesign:
    lexicon: Lexicon
    words: sparse.csr_matrix
    vectors: Matrix
    embedding_weight: float

    @classmethod
    def from_features(cls, bags: Sequence[Bag], vectors: Matrix, embedding_weight: float, least_count: int) -> Self:
        """Build the design from the features that at least `least_count` rows have."""
        counts = Counter(feature for bag in bags for feature in bag)
        ids = sorted(feature for feature, count in counts.items() if count >= least_count)
        rarity = 1 + np.log((1 + len(bags)) / (1 + np.array([counts[feature] for feature in ids], np.float32)))
        lexicon = Lexicon(np.array(ids, np.uint32), rarity.astype(np.float32))
        positions, values = zip(*map(lexicon.weighed, bags), strict=True)
        starts = np.cumsum([0, *map(len, positions)])
        words = sparse.csr_matrix((np.concatenate(values), np.concatenate(positions), starts), (len(bags), len(ids)))
        return cls(lexicon, words, vectors, embedding_weight)

    def kernel(self) -> Matrix:
        kernel: Matrix = (self.words @ self.words.T).toarray() + self.embedding_weight * self.vectors @ self.vectors.T
        return kernel

    def outputs_of(self, outputs: Sequence[str], duals: Matrix, biases: Matrix, most_weights: int) -> LinearOutputs:
        """Build the outputs, keeping only the largest of the weights for words, at one byte each."""
        weights = np.asarray(self.words.T @ duals, np.float32)
        if weights.size > most_weights:
            sizes = np.abs(weights)
            weights[sizes < np.partition(sizes, -most_weights, axis=None)[-most_weights]] = 0
        dense = (self.embedding_weight * self.vectors.T @ duals).astype(np.float32)
        scales = np.abs(weights).max(axis=0, initial=1e-9) / 127
        return LinearOutputs(
            list(outputs),
            self.lexicon,
            np.rint(weights / scales).astype(np.int8),
            scales,
            dense,
            biases.astype(np.float32),
        )


def solve(kernel: Matrix, targets: Matrix, penalty: float) -> Matrix:
    """Return the dual coefficients. The kernel is overwritten."""
    kernel[np.diag_indices_from(kernel)] += penalty
    duals: Matrix = linalg.solve(kernel, targets, assume_a="pos", overwrite_a=True, check_finite=False)
    return duals
