"""Prepares the pair model on first use: gets the base, merges the shipped adapter into it, and keeps the result."""

import hashlib
import shutil
import zlib
from pathlib import Path

import numpy as np

from pursuant.errors import PursuantError
from pursuant.models.adapters import adapter_hash, read_adapter
from pursuant.models.hub import HubModel, chosen_folder, download, models_folder, storing

ADAPTER = Path(__file__).with_name("adapter.npz")
BASE = HubModel(
    "base of the pair model",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    revision="6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    files=("model.safetensors", "tokenizer.json"),
    megabytes=378,
    subfolder="pair",
)
GRAPH, EMBEDDINGS, TOKENIZER = "model.onnx", "embeddings.npy", "tokenizer.json"

_BASE_SHA256 = "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707"
_PREPARED_FORMAT = 2
_PREPARED_MEGABYTES = 340
_CHECKSUMS = "checksums.txt"


def model_name() -> str:
    return f"pair-{_PREPARED_FORMAT}-{adapter_hash(ADAPTER)}"


def prepared_folder(model_dir: Path | None = None) -> Path:
    """Return the folder of the prepared model. It appears whole or not at all, and only one process makes it."""
    if (chosen := chosen_folder(model_dir)) and (chosen / model_name()).is_dir():
        return chosen / model_name()
    folder = models_folder() / model_name()
    if not folder.is_dir():
        from filelock import FileLock

        with storing("pair model", folder.parent, _PREPARED_MEGABYTES), FileLock(folder.with_name("pair.lock")):
            if not folder.is_dir():
                _prepare(base_folder(model_dir), folder)
    return folder


def base_folder(model_dir: Path | None = None) -> Path:
    chosen = chosen_folder(model_dir)
    if not (chosen and (own := chosen / BASE.subfolder).is_dir()):
        return download(BASE)
    if missing := [name for name in BASE.files if not (own / name).is_file()]:
        raise PursuantError(f"{own}: no {' or '.join(missing)}. Copy them from huggingface.co/{BASE.name}.")
    return own


def is_intact(folder: Path) -> bool:
    """Damaged weights would still load, and give wrong verdicts."""
    return (folder / _CHECKSUMS).read_text(encoding="ascii") == _checksums(folder)


def _prepare(base: Path, folder: Path) -> None:
    from safetensors import safe_open

    from pursuant.scoring.pair.graph import build_model

    weights = base / BASE.files[0]
    with weights.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != _BASE_SHA256:
            raise PursuantError(f"{weights}: it is damaged, or is not {BASE.name}. Delete it and fetch it again.")
    scratch = folder.with_name("pair.part")
    scratch.mkdir(exist_ok=True)
    try:
        with safe_open(weights, "np") as tensors:
            (scratch / GRAPH).write_bytes(build_model(tensors.get_tensor, read_adapter(ADAPTER)).SerializeToString())
            # Half of the model, of which a text needs a few rows: it is mapped, and never loaded.
            np.save(scratch / EMBEDDINGS, tensors.get_tensor("deberta.embeddings.word_embeddings.weight"))
        shutil.copyfile(base / TOKENIZER, scratch / TOKENIZER)
        (scratch / _CHECKSUMS).write_text(_checksums(scratch), encoding="ascii")
        scratch.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _checksums(folder: Path) -> str:
    lines = []
    for name in (GRAPH, EMBEDDINGS, TOKENIZER):
        checksum = 0
        with (folder / name).open("rb") as file:
            while block := file.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
        lines.append(f"{checksum:08x} {name}\n")
    return "".join(lines)
