"""How well each passage fits each requirement, by measures that need nothing but the requirement's text."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence, Set
from functools import lru_cache
from itertools import pairwise

import numpy as np

from pursuant.documents.document import Passage
from pursuant.graph.graph import RequirementGraph
from pursuant.language.acts import same_act
from pursuant.language.parties import Parties
from pursuant.language.words import content_stems
from pursuant.models.encoder import Encoder, Matrix
from pursuant.rulebooks.schema import RulebookFile
from pursuant.scoring.windows import text_of

SIGNALS = (
    "cosine",
    "own_meaning",
    "words",
    "words_with_lead_in",
    "heading",
    "word_pairs",
    "graph",
    "rivals",
    "surroundings",
    "length",
    "is_heading",
)
_TERM_LETTERS = 6


class Signals:
    def __init__(self, content: RulebookFile, encoder: Encoder) -> None:
        self._retriever = encoder.as_retriever()
        self.graph = graph = RequirementGraph.from_rulebook(content, self._retriever)
        texts = [_terms(node.search_text) for node in graph.nodes]
        self._words = _Wanted([set(terms) for terms in texts])
        self._pairs = _Wanted([set(pairwise(terms)) for terms in texts])
        self._own_vectors = _centred(graph.vectors, 0.9 * len(texts) / (len(texts) + 3))

    def measure(self, passages: Sequence[Passage], parties: Parties) -> Iterator[Matrix]:
        """Yield a matrix of passages by requirements for each of `SIGNALS`, one at a time, since they can be large."""
        vectors = self._retriever.encode([text_of([passage], parties) for passage in passages])
        cosine = vectors @ self.graph.vectors.T
        yield cosine
        own_meaning = _centred(vectors, len(vectors) / (len(vectors) + 10)) @ self._own_vectors.T
        yield own_meaning
        yield self._words.coverage([set(_terms(passage.text)) for passage in passages])
        whole = [(*_terms(passage.lead_in), *_terms(passage.text)) for passage in passages]
        words = self._words.coverage([set(terms) for terms in whole])
        yield words
        yield self._words.coverage([set(_terms(passage.heading)) for passage in passages])
        yield self._pairs.coverage([set(pairwise(terms)) for terms in whole])
        yield (self.graph.rerank(cosine.astype(float)) - cosine).astype(np.float32)
        fit = own_meaning + words
        yield fit - fit.max(axis=1, keepdims=True)
        padded = np.pad(fit, [(1, 1), (0, 0)])
        yield (padded[:-2] + padded[2:]) / 2
        yield _for_all([math.log1p(passage.text.count(" ")) / 4 for passage in passages], fit)
        yield _for_all([passage.is_heading for passage in passages], fit)


class _Wanted:
    """The terms of each requirement. One that many requirements share, or many passages, counts for little."""

    def __init__(self, wanted: Sequence[Set[Hashable]]) -> None:
        self._size = len(wanted)
        self._wanted_by: dict[Hashable, list[int]] = defaultdict(list)
        for column, terms in enumerate(wanted):
            for term in sorted(terms, key=str):
                self._wanted_by[term].append(column)

    def coverage(self, held: Sequence[Set[Hashable]]) -> Matrix:
        """Return the share of each requirement's terms that each passage holds."""
        holders: dict[Hashable, list[int]] = defaultdict(list)
        for row, terms in enumerate(held):
            for term in terms & self._wanted_by.keys():
                holders[term].append(row)
        found, totals = np.zeros((len(held), self._size), np.float32), np.zeros(self._size, np.float32)
        for term, columns in self._wanted_by.items():
            rows = holders.get(term, [])
            weight = math.log1p((len(held) + 10) / (len(rows) + 1 + len(held) / 50))
            weight *= math.log1p((self._size + 1) / len(columns))
            totals[columns] += weight
            if rows:
                found[np.ix_(rows, columns)] += weight
        found /= np.maximum(totals, 1e-6)
        return found


@lru_cache(maxsize=4096)
def _terms(text: str) -> tuple[str, ...]:
    return tuple(same_act(stem)[:_TERM_LETTERS] for stem in content_stems(text))


def _centred(vectors: Matrix, share: float) -> Matrix:
    """Subtract a share of the mean vector and normalise, since all clauses of one contract are much alike."""
    centred: Matrix = vectors - share * vectors.mean(axis=0)
    centred /= np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-6)
    return centred


def _for_all(values: Sequence[float], like: Matrix) -> Matrix:
    return np.broadcast_to(np.array(values, np.float32)[:, None], like.shape)
