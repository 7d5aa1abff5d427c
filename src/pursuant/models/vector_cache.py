"""Keeps the vectors of whole documents on disk, so that a second rulebook on the same text costs almost nothing."""

import hashlib
import io
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from pursuant.errors import PursuantError
from pursuant.files import write_whole
from pursuant.folders import cache_folder
from pursuant.models.encoder import Encoder, LazyEncoder, Matrix

SIZE_LIMIT = 500_000_000
_FORMAT = 1
_WRITES_BETWEEN_TRIMS = 50


class CachedEncoder:
    """One file a call, named by a hash of the texts. Workers can share the folder, for no file ever changes."""

    def __init__(self, encoder: Encoder, size_limit: int = SIZE_LIMIT) -> None:
        self.name = encoder.name
        self._encoder = encoder
        self._size_limit = size_limit
        self._writes = 0

    def encode(self, texts: Sequence[str]) -> Matrix:
        key = hashlib.sha256("\0".join([self.name, str(len(texts)), *texts]).encode(errors="replace")).hexdigest()
        path = vector_folder() / f"{key}.npy"
        with suppress(OSError, ValueError, EOFError):
            cached: Matrix = np.load(path, allow_pickle=False)
            with suppress(OSError):
                os.utime(path)
            return cached
        vectors = self._encoder.encode(texts)
        # A full disk or a read-only home costs speed, not the run.
        with suppress(OSError, PursuantError):
            self._store(path, vectors)
        return vectors

    def as_retriever(self) -> Encoder:
        return CachedEncoder(self._encoder.as_retriever(), self._size_limit)

    def _store(self, path: Path, vectors: Matrix) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        content = io.BytesIO()
        np.save(content, vectors)
        write_whole(path, content.getvalue())
        if self._writes % _WRITES_BETWEEN_TRIMS == 0:
            trim(self._size_limit)
        self._writes += 1


def document_encoder(model_dir: Path | None, *, cache: bool = True) -> Encoder:
    """Return the default encoder, which is loaded on first use."""
    encoder = LazyEncoder(model_dir)
    return CachedEncoder(encoder) if cache else encoder


def vector_folder() -> Path:
    return cache_folder() / f"vectors-{_FORMAT}"


def cached_bytes() -> int:
    return sum(status.st_size for status, _ in _files())


def trim(size_limit: int) -> None:
    """Delete the files that were used longest ago, until the rest fit."""
    size = 0
    for status, path in sorted(_files(), key=lambda file: -file[0].st_mtime_ns):
        size += status.st_size
        if size > size_limit:
            path.unlink(missing_ok=True)


def _files() -> Iterator[tuple[os.stat_result, Path]]:
    for path in vector_folder().glob("[!.]*"):
        with suppress(FileNotFoundError):  # Another worker may be trimming too.
            yield path.stat(), path
