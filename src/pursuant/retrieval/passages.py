"""Passages of any length, cut as the encoder and the heads need them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pursuant.documents.document import Passage
from pursuant.documents.extraction import Block, Extraction
from pursuant.documents.passages import build_document
from pursuant.documents.sentences import split_long
from pursuant.language.words import plain
from pursuant.models.encoder import Encoder, Matrix
from pursuant.retrieval.spectral import Floats


@dataclass(frozen=True, eq=False)
class Parts:
    """Some texts, each cut into one part or more."""

    of_each: list[list[Passage]]
    encoder: Encoder

    @classmethod
    def from_pieces(cls, texts: Sequence[str], encoder: Encoder) -> "Parts":
        """Whole, unless a text is too long for the encoder."""
        cut = [[text[start:end] for start, end in split_long(text, 0, len(text))] or [""] for text in map(plain, texts)]
        return cls([[_whole(piece) for piece in pieces] for pieces in cut], encoder)

    @classmethod
    def from_sentences(cls, texts: Sequence[str], encoder: Encoder) -> "Parts":
        """As a document's paragraph is cut, which is what the heads have learned from."""
        documents = [build_document("", Extraction(text, [Block(0, len(text))])) for text in map(plain, texts)]
        return cls([document.passages or [_whole(document.text)] for document in documents], encoder)

    @cached_property
    def passages(self) -> list[Passage]:
        return [part for parts in self.of_each for part in parts]

    @cached_property
    def texts(self) -> list[str]:
        return [part.text for part in self.passages]

    @cached_property
    def vectors(self) -> Matrix:
        return self.encoder.encode(self.texts)

    def pooled(self, scores: Floats, pool: np.ufunc = np.maximum) -> Floats:
        """From one row a part to one row a text."""
        pooled: Floats = pool.reduceat(scores, np.cumsum([0, *map(len, self.of_each[:-1])]))
        return pooled


def _whole(text: str) -> Passage:
    return Passage("", 0, len(text), text, text)
