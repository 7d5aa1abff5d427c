"""The sentence encoder: MiniLM, quantised to int8, on ONNX Runtime. With our adapter it is the retriever."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from pursuant.errors import PursuantError
from pursuant.models.adapters import adapter_hash, merge_into_encoder, read_adapter
from pursuant.models.hub import HubModel, chosen_folder, download
from pursuant.models.runtime import in_parallel, open_session

Matrix = NDArray[np.float32]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
RETRIEVER_ADAPTER = Path(__file__).with_name("retriever.npz")
# The shipped weights were learned on this revision's vectors.
_HUB_MODEL = HubModel(
    "encoder",
    DEFAULT_MODEL,
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    files=("onnx/model_quantized.onnx", "tokenizer.json"),
    megabytes=23,
)
_MAX_TOKENS = 256
_DIMENSIONS = 384
_REMEMBERED = 8192
_loading = Lock()


class Encoder(Protocol):
    @property
    def name(self) -> str: ...

    def encode(self, texts: Sequence[str]) -> Matrix:
        """Return one unit vector a text. A vector depends on its own text alone."""
        ...

    def as_retriever(self) -> "Encoder":
        """Return the encoder that is tuned to find the clauses for a requirement, from its wording alone."""
        ...


class OnnxEncoder:
    def __init__(self, model: Path | bytes, tokenizer: Path) -> None:
        from tokenizers import Tokenizer

        self._session = open_session(model)
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        # Documents of one kind share much of their wording.
        self._vector_of = lru_cache(_REMEMBERED)(self._encode_one)

    @classmethod
    def from_folder(cls, folder: Path, *, tuned: bool = False) -> Self:
        _check_files(folder)
        model, tokenizer = (folder / name for name in _HUB_MODEL.files)
        adapter = read_adapter(RETRIEVER_ADAPTER) if tuned else None
        try:
            return cls(merge_into_encoder(model, adapter) if adapter else model, tokenizer)
        except Exception as error:  # Neither library has a base class for its errors.
            raise PursuantError(f"{folder}: the model is damaged. Delete the folder and fetch it again.") from error

    def encode(self, texts: Sequence[str]) -> Matrix:
        # In a batch, an int8 model's output depends on the other texts, so each gets a call of its own.
        vectors = in_parallel(self._vector_of, texts)
        return np.array([vectors[text] for text in texts], dtype=np.float32).reshape(len(texts), _DIMENSIONS)

    def _encode_one(self, text: str) -> Matrix:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Matrix = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@dataclass(frozen=True, slots=True)
class LazyEncoder:
    """The default encoder, loaded on first use. It can be sent to a worker, which loads its own."""

    folder: Path | None = None
    tuned: bool = False

    @property
    def name(self) -> str:
        return f"retriever-{adapter_hash(RETRIEVER_ADAPTER)}" if self.tuned else DEFAULT_MODEL

    def encode(self, texts: Sequence[str]) -> Matrix:
        with _loading:
            loaded = _loaded(model_folder(self.folder), self.tuned)
        return loaded.encode(texts)

    def as_retriever(self) -> Encoder:
        return LazyEncoder(self.folder, tuned=True)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.folder:
            _check_files(self.folder)
        return _unpickled, (self.folder, self.tuned)


def _unpickled(folder: Path | None, tuned: bool) -> LazyEncoder:
    """Rebuild the encoder in a worker, dropping a folder that its machine does not have."""
    return LazyEncoder(folder if folder and folder.is_dir() else None, tuned)


def model_folder(folder: Path | None = None) -> Path:
    """Return `folder` or the folder in the environment, or else download the encoder once into the user's cache."""
    return chosen_folder(folder) or download(_HUB_MODEL)


@cache
def _loaded(folder: Path, tuned: bool) -> OnnxEncoder:
    return OnnxEncoder.from_folder(folder, tuned=tuned)


def _check_files(folder: Path) -> None:
    if missing := [name for name in _HUB_MODEL.files if not (folder / name).is_file()]:
        raise PursuantError(f"{folder}: no {' or '.join(missing)}. Copy them from huggingface.co/{DEFAULT_MODEL}.")
