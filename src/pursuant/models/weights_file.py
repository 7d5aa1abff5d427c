"""Heads on disk: plain arrays in an `.npz` file, which is never unpickled."""

import io
import zipfile
import zlib
from collections.abc import Collection, Mapping
from pathlib import Path

import numpy as np

from pursuant.errors import RulebookError
from pursuant.files import write_whole
from pursuant.models.head import OUTPUTS, Head, Linear

FORMAT = 2
"""Also stands for how features are hashed: a change to that needs a new format. Format 1 had no rulings."""

_MAX_UNPACKED_BYTES = 200_000_000
# A weight takes about three and a half bytes, and a file is to stay under 3 MB.
_WEIGHTS_A_FILE = 720_000
_MOST_AN_OUTPUT = 8_000
_SHARES = {"relevance": 0.7, "violated": 0.2, "partial": 0.1}
_DAMAGE = (OSError, EOFError, ValueError, TypeError, KeyError, IndexError, zipfile.BadZipFile, zlib.error)


def write_weights(path: Path, heads: Mapping[str, Head], encoder_name: str) -> None:
    """Write heads, keyed by `Rulebook.head_key`. The same heads give the same bytes."""
    allowance = max(_WEIGHTS_A_FILE // max(len(heads), 1) - 600, 200)
    outputs = [
        _pruned(getattr(head, output), min(int(allowance * _SHARES[output]), _MOST_AN_OUTPUT))
        for head in heads.values()
        for output in OUTPUTS
    ]
    scales = np.array([np.abs(output.weights).max(initial=1e-9) / 127 for output in outputs], dtype=np.float32)
    dense = np.array([output.dense for output in outputs])
    dense_scales = (np.abs(dense).max(axis=1, initial=1e-9) / 127).astype(np.float32)
    rulings = [(row, *ruling) for row, head in enumerate(heads.values()) for ruling in sorted(head.rulings.items())]
    arrays = {
        "format": np.array(FORMAT),
        "encoder": np.array(encoder_name),
        "keys": np.array(list(heads)),
        "learned_from": np.array([(head.positives, head.documents) for head in heads.values()], dtype=np.int32),
        "sizes": np.array([len(output.ids) for output in outputs], dtype=np.int32),
        "id_steps": np.concatenate([np.diff(output.ids, prepend=0) for output in outputs]).astype(np.uint32),
        "weights": np.concatenate([np.rint(o.weights / s) for o, s in zip(outputs, scales, strict=True)]).astype("i1"),
        "scales": scales,
        "dense": np.rint(dense / dense_scales[:, None]).astype(np.int8),
        "dense_scales": dense_scales,
        "biases": np.array([output.bias for output in outputs], dtype=np.float32),
        "rulings": np.array(rulings, dtype=np.uint64).reshape(-1, 3),
    }
    content = io.BytesIO()
    np.savez_compressed(content, allow_pickle=False, **arrays)
    write_whole(path, content.getvalue())


def read_weights(path: Path, keys: Collection[str], encoder_name: str) -> dict[str, Head]:
    """Read the heads that have one of the keys, and were learned on that encoder."""
    try:
        with np.load(path, allow_pickle=False) as file:
            if sum(member.file_size for member in file.zip.infolist()) > _MAX_UNPACKED_BYTES:
                raise RulebookError(f"{path}: it unpacks to more than {_MAX_UNPACKED_BYTES // 10**6} MB.")
            if int(file["format"]) > FORMAT:
                raise RulebookError(f"{path}: these weights are from a newer Pursuant. Upgrade to use them.")
            positions = {str(key): position for position, key in enumerate(file["keys"]) if key in keys}
            if not positions or str(file["encoder"]) != encoder_name:
                return {}
            return _heads(_migrated(path, dict(file)), positions)
    except _DAMAGE as error:
        raise RulebookError(f"{path}: the weights are damaged. Delete the file, and run `learn` again.") from error


def _migrated(path: Path, arrays: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    if (version := int(arrays["format"])) == 1:
        return arrays | {"rulings": np.zeros((0, 3), np.uint64)}
    if version != FORMAT:
        raise RulebookError(f"{path}: these weights have the unknown format {version}. Run `learn` again.")
    return arrays


def _heads(arrays: dict[str, np.ndarray], positions: dict[str, int]) -> dict[str, Head]:
    ends = np.cumsum(arrays["sizes"])

    def output(row: int) -> Linear:
        span = slice(ends[row] - arrays["sizes"][row], ends[row])
        return Linear(
            np.cumsum(arrays["id_steps"][span], dtype=np.uint32),
            arrays["weights"][span] * arrays["scales"][row],
            arrays["dense"][row] * arrays["dense_scales"][row],
            float(arrays["biases"][row]),
        )

    heads = {}
    for key, position in positions.items():
        relevance, violated, partial = (output(position * len(OUTPUTS) + index) for index in range(len(OUTPUTS)))
        positives, documents = arrays["learned_from"][position].tolist()
        rulings = dict(arrays["rulings"][arrays["rulings"][:, 0] == position, 1:].tolist())
        heads[key] = Head(relevance, violated, partial, positives, documents, rulings)
    return heads


def _pruned(output: Linear, size: int) -> Linear:
    kept = np.sort(np.argsort(-np.abs(output.weights), kind="stable")[:size])
    return Linear(output.ids[kept], output.weights[kept], output.dense, output.bias)
