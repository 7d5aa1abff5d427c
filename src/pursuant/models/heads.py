"""All the heads of a rulebook, applied together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pursuant.documents.document import Passage
from pursuant.language.parties import Parties
from pursuant.language.printing import first_few
from pursuant.models.encoder import Encoder, Matrix
from pursuant.models.features import Features, cue_matrix
from pursuant.models.head import OUTPUTS, Head, Linear
from pursuant.models.weights_file import read_weights
from pursuant.rulebooks.loading import builtin_weights
from pursuant.rulebooks.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class HeadScores:
    """Logits, as passages by requirements in the rulebook's order. They are NaN where there is no head."""

    relevance: Matrix
    violated: Matrix
    partial: Matrix


class Heads:
    def __init__(self, rulebook: Rulebook, by_id: Mapping[str, Head]) -> None:
        self.by_id = dict(by_id)
        self.rulebook = rulebook
        self._columns = [column for column, each in enumerate(rulebook.requirements) if each.id in by_id]
        self._cues = {each.id: each.cues for each in rulebook.requirements}
        self._headed = [rulebook.requirements[column] for column in self._columns]
        self._linear = _IndexedOutputs([getattr(by_id[each.id], output) for each in self._headed for output in OUTPUTS])
        self._last: dict[tuple[str, ...], tuple[Features, Matrix]] = {}

    def score(self, passages: Sequence[Passage], vectors: Matrix, parties: Parties | None = None) -> HeadScores:
        """Score passages, given the vectors of their `text`. Without `parties`, the rulebook's names are taken."""
        scores = np.full((len(passages), len(self.rulebook.requirements), len(OUTPUTS)), np.nan, dtype=np.float32)
        if self._columns and passages:
            parties = parties or Parties(self.rulebook.content.parties)
            features, rows = zip(*self._read(passages, vectors, parties), strict=True)
            outputs = np.array(rows).reshape(len(passages), -1, len(OUTPUTS))
            cue_weights = self._linear.dense[:, vectors.shape[1] :].reshape(len(self._headed), len(OUTPUTS), -1)
            for position, requirement in enumerate(self._headed):
                if cues := self._cues[requirement.tightens or requirement.id]:
                    outputs[:, position] += cue_matrix(cues, features) @ cue_weights[position].T
            scores[:, self._columns] = outputs
        return HeadScores(scores[..., 0], scores[..., 1], scores[..., 2])

    def _read(self, passages: Sequence[Passage], vectors: Matrix, parties: Parties) -> list[tuple[Features, Matrix]]:
        """Score each passage's words, reusing the last subject's scores, since a redline's drafts differ little."""
        last, names = self._last, repr(parties.names)
        keys = [(each.text, each.lead_in, each.heading, names) for each in passages]
        read = []
        for key, passage, vector in zip(keys, passages, vectors, strict=True):
            if (known := last.get(key)) is None or not np.array_equal(known[0].vector, vector):
                features = Features.from_passage(passage, vector, parties)
                known = features, self._linear.score(features)
            read.append(known)
        self._last = dict(zip(keys, read, strict=True))
        return read


def load_heads(rulebook: Rulebook, encoder: Encoder) -> Heads:
    """Load a rulebook's heads. A requirement copied from a built-in one, with its examples, keeps that head."""
    keys = {requirement.id: rulebook.head_key(requirement) for requirement in rulebook.requirements}
    found: dict[str, Head] = {}
    for path in rulebook.weights_paths:
        found |= read_weights(path, set(keys.values()) - found.keys(), encoder.name)
    for path in builtin_weights():
        if copied := {key for name, key in keys.items() if rulebook.examples[name]} - found.keys():
            found |= read_weights(path, copied, encoder.name)
    sources = {each.id: keys[each.tightens or each.id] for each in rulebook.requirements}
    return Heads(rulebook, {name: found[key] for name, key in sources.items() if key in found})


def stale_warnings(rulebook: Rulebook, heads: Heads) -> list[str]:
    stale = [each.id for each in rulebook.requirements if rulebook.examples[each.id] and each.id not in heads.by_id]
    shown = first_few(stale)
    warning = f"These have examples, but no weights for their present wording: {shown}. Run `pursuant learn`."
    return [warning] if stale else []


class _IndexedOutputs:
    """Many linear outputs, indexed by feature, so that a passage costs only the features that it has."""

    def __init__(self, outputs: Sequence[Linear]) -> None:
        self.dense = np.array([output.dense for output in outputs])
        self._biases = np.array([output.bias for output in outputs])
        ids = np.concatenate([np.zeros(0, np.uint32), *(output.ids for output in outputs)]).astype(np.uint64)
        # Sorting ids with their positions packed in is several times faster than a stable argsort.
        packed = np.sort(ids << np.uint64(32) | np.arange(len(ids), dtype=np.uint64))
        order = packed.astype(np.uint32)
        self._ids, starts = np.unique((packed >> np.uint64(32)).astype(np.uint32), return_index=True)
        self._starts = np.append(starts, len(ids))
        self._linear = np.repeat(np.arange(len(outputs)), [len(output.ids) for output in outputs])[order]
        self._weights = np.concatenate([np.zeros(0, np.float32), *(output.weights for output in outputs)])[order]

    def score(self, features: Features) -> Matrix:
        first = self._starts[np.searchsorted(self._ids, features.ids)]
        counts = self._starts[np.searchsorted(self._ids, features.ids, side="right")] - first
        entries = np.repeat(first - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())
        terms = self._weights[entries] * np.repeat(features.values, counts)
        from_words = np.bincount(self._linear[entries], terms, len(self._biases))
        scores: Matrix = from_words + self.dense[:, : len(features.vector)] @ features.vector + self._biases
        return scores
