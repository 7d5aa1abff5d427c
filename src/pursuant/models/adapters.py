"""Reads the LoRA adapters that the package ships, and merges one into an int8 encoder."""

import hashlib
import zipfile
import zlib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pursuant.errors import PursuantError

Array = NDArray[Any]

ADAPTER_FORMAT = 1
# Seven bits, because a processor without VNNI overflows on eight.
_LARGEST_WEIGHT = 63
_QUANTISED_PARTS = ("quantized", "scale", "zero_point")


def read_adapter(path: Path) -> dict[str, Array]:
    try:
        with np.load(path, allow_pickle=False) as file:
            if int(file["format"]) != ADAPTER_FORMAT:
                raise ValueError("another format")
            return {name: array.astype(np.float32) for name, array in file.items()}
    except (OSError, EOFError, ValueError, KeyError, zipfile.BadZipFile, zlib.error) as error:
        raise PursuantError(f"{path}: the adapter is damaged. Install Pursuant again.") from error


@cache
def adapter_hash(path: Path) -> str:
    """Return the part of a model's name that keeps caches and resumed runs from mixing two adapters' output."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:10]


def quantise(weight: Array) -> tuple[Array, Array]:
    """Return the transposed weights in int8, and a scale for each output."""
    scales = np.abs(weight).max(axis=1).clip(min=1e-9) / _LARGEST_WEIGHT
    return np.rint(weight.T / scales).astype(np.int8), scales


def merge_into_encoder(model: Path, adapter: dict[str, Array]) -> bytes:
    """Return the ONNX model with the adapter added to the weights of each of its int8 products."""
    import onnx
    from onnx import numpy_helper

    loaded = onnx.load(model)
    constants = {each.name: each for each in loaded.graph.initializer}
    for node in (each for each in loaded.graph.node if each.op_type == "MatMulInteger"):
        module = ".".join(node.name.split("/")[1:-1])
        parts = [constants[node.input[1].replace("quantized", part)] for part in _QUANTISED_PARTS]
        values, scales, zeros = map(numpy_helper.to_array, parts)
        weight = ((values.astype(np.float32) - zeros) * scales).T + adapter[f"{module}.up"] @ adapter[f"{module}.down"]
        for part, merged in zip(parts, (*quantise(weight), np.zeros_like(zeros)), strict=True):
            part.CopyFrom(numpy_helper.from_array(merged, part.name))
    return bytes(loaded.SerializeToString())
