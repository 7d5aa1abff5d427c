"""Keeps what the models compute, text by text, so that each experiment after the first takes seconds."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from pursuant.models.encoder import DEFAULT_MODEL, Encoder, LazyEncoder
from pursuant.models.torch_models import CROSS_ENCODER, CrossEncoder, TorchEncoder

_BATCH = 64


def stored(path: Path, model: str, texts: Sequence[str], compute: Callable[[list[str]], np.ndarray]) -> np.ndarray:
    """One row a text. Only the texts that the file lacks are computed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as store:
        store.execute("create table if not exists rows (model, text, row, primary key (model, text))")

        def find(text: str) -> tuple[bytes] | None:
            return store.execute("select row from rows where model = ? and text = ?", (model, text)).fetchone()

        missing = sorted({text for text in texts if not find(text)}, key=len)
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            rows = [(model, text, row.tobytes()) for text, row in zip(batch, compute(batch), strict=True)]
            store.executemany("insert or ignore into rows values (?, ?, ?)", rows)
        return np.array([np.frombuffer(find(text)[0], dtype=np.float32) for text in texts])


class StoredEncoder:
    def __init__(self, name: str, path: Path) -> None:
        self.name = name
        self.path = path

    @cached_property
    def _encoder(self) -> Encoder:
        return LazyEncoder() if self.name == DEFAULT_MODEL else TorchEncoder.from_name(self.name)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        return stored(self.path, self.name, texts, lambda batch: self._encoder.encode(batch))


def cross_encoder_scores(path: Path, passages: Sequence[str], queries: Sequence[str]) -> np.ndarray:
    model, load = "\n".join([CROSS_ENCODER, *queries]), cache(CrossEncoder.from_name)
    return stored(path, model, passages, lambda batch: load().scores(batch, queries))
