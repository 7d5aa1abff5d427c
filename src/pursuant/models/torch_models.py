"""Models that need the `[torch]` extra. sentence-transformers puts them on a GPU when there is one."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from pursuant.errors import PursuantError
from pursuant.models.encoder import Matrix

CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"


class TorchEncoder:
    def __init__(self, name: str, model: Any) -> None:
        self.name = name
        self._model = model

    @classmethod
    def from_name(cls, name: str) -> Self:
        """Load a model by its name on the Hugging Face hub, or from its folder."""
        return cls(name, _load("SentenceTransformer", name))

    def encode(self, texts: Sequence[str]) -> Matrix:
        vectors = self._model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors, dtype=np.float32)

    def as_retriever(self) -> Self:
        return self


class CrossEncoder:
    def __init__(self, model: Any) -> None:
        self._model = model

    @classmethod
    def from_name(cls, name: str = CROSS_ENCODER) -> Self:
        return cls(_load("CrossEncoder", name))

    def scores(self, passages: Sequence[str], queries: Sequence[str]) -> Matrix:
        """Return a matrix of passages by queries. The model reads each pair, so the cost grows with their product."""
        pairs = [(query, passage) for passage in passages for query in queries]
        scores = self._model.predict(pairs, show_progress_bar=False)
        return np.asarray(scores, dtype=np.float32).reshape(len(passages), len(queries))


def _load(kind: str, name: str) -> Any:
    try:
        import sentence_transformers
    except ImportError as error:
        raise PursuantError(
            f"The model {name} needs sentence-transformers. Install it with: pip install 'pursuant[torch]'"
        ) from error
    try:
        # Other weight files are pickles.
        return getattr(sentence_transformers, kind)(name, model_kwargs={"use_safetensors": True})
    except Exception as error:  # The hub's client, transformers and torch share no base class for their errors.
        cause = str(error).strip().partition("\n")[0]
        raise PursuantError(f"The model {name} could not be loaded: {cause}") from error
