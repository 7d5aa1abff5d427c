"""The sentence encoder: MiniLM, quantised to int8, on ONNX Runtime."""

import errno
import logging
import os
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from pursuant.errors import PursuantError
from pursuant.folders import HOME_VARIABLE, cache_folder

Matrix = NDArray[np.float32]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MODEL_FOLDER_VARIABLE = "PURSUANT_MODEL_DIR"
# The shipped weights were learned on this revision's vectors.
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_DOWNLOAD_BYTES = 25_000_000
_MAX_TOKENS = 256
_DIMENSIONS = 384
_MOST_THREADS = 8
_REMEMBERED = 8192
_threads: ContextVar[int | None] = ContextVar("threads", default=None)
_loading = Lock()


class Encoder(Protocol):
    @property
    def name(self) -> str: ...

    def encode(self, texts: Sequence[str]) -> Matrix:
        """One unit vector a text. A vector depends on its own text alone."""
        ...


class OnnxEncoder:
    name = DEFAULT_MODEL

    def __init__(self, model: Path, tokenizer: Path) -> None:
        # Its official builds report to Microsoft, unless they are told otherwise before they start.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()  # For Windows builds that do not read the variable.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        # Documents of one kind share much of their wording.
        self._vector_of = lru_cache(_REMEMBERED)(self._encode_one)

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        _check_files(folder)
        try:
            return cls(*(folder / name for name in _FILES))
        except Exception as error:  # Neither library has a base class for its errors.
            raise PursuantError(f"{folder}: the model is damaged. Delete the folder and fetch it again.") from error

    def encode(self, texts: Sequence[str]) -> Matrix:
        # In a batch, an int8 model's output depends on the other texts, so each gets a call of its own.
        distinct = list(dict.fromkeys(texts))
        with ThreadPoolExecutor(min(_threads.get() or usable_cores(), _MOST_THREADS)) as pool:
            vectors = dict(zip(distinct, pool.map(self._vector_of, distinct), strict=True))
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
    name: str = DEFAULT_MODEL

    def encode(self, texts: Sequence[str]) -> Matrix:
        return default_encoder(self.folder).encode(texts)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.folder:
            _check_files(self.folder)
        return _on_arrival, (self.folder,)


def _on_arrival(folder: Path | None) -> LazyEncoder:
    """A worker on another machine may well keep its encoder elsewhere."""
    return LazyEncoder(folder if folder and folder.is_dir() else None)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def encoding_threads(count: int) -> Iterator[None]:
    """For what the calling thread encodes meanwhile."""
    token = _threads.set(count)
    try:
        yield
    finally:
        _threads.reset(token)


def default_encoder(folder: Path | None = None) -> OnnxEncoder:
    with _loading:
        return _loaded(model_folder(folder))


def model_folder(folder: Path | None = None) -> Path:
    """From `folder` or the folder in the environment, or else downloaded once into the user's cache."""
    chosen = folder or os.environ.get(MODEL_FOLDER_VARIABLE)
    return Path(chosen) if chosen else _downloaded()


@cache
def _loaded(folder: Path) -> OnnxEncoder:
    return OnnxEncoder.from_folder(folder)


def _check_files(folder: Path) -> None:
    if missing := [name for name in _FILES if not (folder / name).is_file()]:
        raise PursuantError(f"{folder}: no {' or '.join(missing)}. Copy them from huggingface.co/{DEFAULT_MODEL}.")


def _downloaded() -> Path:
    folder = cache_folder() / "models" / DEFAULT_MODEL
    if missing := [name for name in _FILES if not (folder / name).is_file()]:
        _check_room(folder)
        _download(missing, folder)
    return folder


def _check_room(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        if shutil.disk_usage(folder).free < _DOWNLOAD_BYTES:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    except OSError as error:
        raise PursuantError(
            f"{folder}: the encoder cannot be kept here ({error.strerror}). "
            f"Set {HOME_VARIABLE} to another folder, or give a copy of the encoder as --model-dir."
        ) from error


def _download(names: Sequence[str], folder: Path) -> None:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # It would warn of each try.
    try:
        # This fails at once with no network, where a download would try for half a minute.
        address = hf_hub_url(DEFAULT_MODEL, names[0], revision=_REVISION)
        get_hf_file_metadata(address, token=False, timeout=constants.HF_HUB_ETAG_TIMEOUT)
        for name in names:
            hf_hub_download(DEFAULT_MODEL, name, revision=_REVISION, local_dir=folder, token=False)
    except Exception as error:  # The hub's client passes on the errors of its HTTP library.
        raise PursuantError(
            f"The encoder {DEFAULT_MODEL} (23 MB) could not be downloaded. Check the network, "
            f"or copy its {' and '.join(_FILES)} from huggingface.co to a folder and give that as --model-dir."
        ) from error
