"""What the screening sees of a text. Words are hashed, so weights hold no text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from zlib import crc32

import numpy as np

from pursuant.assessing.context.clauses import SentenceClause, without_citations
from pursuant.assessing.local.linear import Bag
from pursuant.findings import Fact
from pursuant.language.quantities import find_quantities
from pursuant.language.words import content_stems, plain, stem, words
from pursuant.models.encoder import Encoder, Matrix

Statements = Sequence[SentenceClause | Fact]
_CHUNK_WORDS = 160
_UNSIGNED_WORDS, _UNSIGNED_VECTOR = 0.5, 0.2
_HOURS_THAT_DIVIDE = (4 * 24, 32 * 24, 11 * 8760)
"""Days from weeks, weeks from months, and years from decades."""
_PERIOD = 2.0
_SIGNS = {"done": 1, "planned": 1, "negated": -1}


def topic_features(texts: Sequence[str], encoder: Encoder) -> tuple[list[Bag], Matrix]:
    """Return features of each text's topic. A long one is encoded in chunks, so that all of it counts."""
    cleaned = [without_citations(plain(text)) for text in texts]
    bags: list[Bag] = [Counter(_hashed(_with_pairs(content_stems(text)))) for text in cleaned]
    chunks = [_chunks(text) for text in cleaned]
    vectors = iter(encoder.encode([chunk for own in chunks for chunk in own]))
    sums = np.array([sum(next(vectors) for _ in own) for own in chunks])
    return bags, sums / np.linalg.norm(sums, axis=1, keepdims=True)


def stance_features(groups: Sequence[Statements], encoder: Encoder) -> tuple[list[Bag], Matrix]:
    """Return features of which way each group of clauses points.

    A negated clause gives its features with the opposite sign, so what is learned of "we sold the list" holds in
    reverse for "we never sold it". They come again unsigned and faint, for words that a negation does not turn.
    """
    known = [[(_SIGNS[each.status], _said(each)) for each in group if each.status in _SIGNS] for group in groups]
    encoded = encoder.encode([text for group in known for _, text in group])
    vectors, width = iter(encoded), encoded.shape[1]
    bags: list[Bag] = []
    dense = np.zeros((len(groups), 2 * width), np.float32)
    for row, group in zip(dense, known, strict=True):
        bag: dict[int, float] = defaultdict(float)
        for sign, text in group:
            for feature in _hashed(_with_pairs(content_stems(text))):
                bag[feature] += sign
            every_word = ["0" if word.isdigit() else stem(word) for word in words(text)]
            for feature in _hashed(f"{sign} {each}" for each in ["", *_with_pairs(every_word)]):
                bag[feature] += _UNSIGNED_WORDS
            for feature in _hashed(_lengths(text)):
                bag[feature] += _PERIOD * sign
            vector = next(vectors)
            row += np.concatenate([sign * vector, _UNSIGNED_VECTOR * vector]) / len(group) ** 0.5
        bags.append(bag)
    return bags, dense


def _said(each: SentenceClause | Fact) -> str:
    return f"{each.subject} {each.predicate} {each.object}"


def _lengths(text: str) -> list[str]:
    """Bucket its longest period, so that what is learned of "40 days" holds for "six weeks"."""
    hours = [each.extent()[0] for each in find_quantities(text) if each.dimension == "time"]
    return [f"<{limit} {max(hours) < limit}" for limit in _HOURS_THAT_DIVIDE] if hours else []


def _chunks(text: str) -> list[str]:
    tokens = text.split()
    size = len(tokens) // (len(tokens) // _CHUNK_WORDS + 1) + 1
    return [" ".join(tokens[start : start + size]) for start in range(0, len(tokens), size)] or [""]


def _with_pairs(stems: list[str]) -> list[str]:
    return [*stems, *map(" ".join, pairwise(stems))]


def _hashed(features: Iterable[str]) -> list[int]:
    return [crc32(feature.encode(errors="replace")) for feature in features]
