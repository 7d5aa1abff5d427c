"""The screening's weights, and their file: plain arrays, which are never unpickled."""

import io
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pursuant.assessing.local.features import topic_features
from pursuant.assessing.local.linear import Lexicon, LinearOutputs
from pursuant.errors import RulebookError
from pursuant.files import write_whole
from pursuant.models.encoder import Encoder, Matrix

FORMAT = 2
"""Also stands for how features are made: a change to that needs a new format."""
ANY_ARTICLE = ""
"""The output of `stance` that holds for every article. The others add to it."""

_USUAL_MAXIMUM, _LEAST_MAXIMUM = 0.55, 0.1
_PARTS = ("topics", "stance", "precedents")
_MOST_UNPACKED_BYTES = 200_000_000
_DAMAGE = (
    OSError,
    EOFError,
    ValueError,
    TypeError,
    KeyError,
    IndexError,
    AttributeError,
    zipfile.BadZipFile,
    zlib.error,
)


@dataclass(frozen=True, slots=True, eq=False)
class ScreeningWeights:
    encoder: str
    topics: LinearOutputs
    """For a sentence, how far it speaks of each requirement. Outputs are named by `Rulebook.head_key`."""
    stance: LinearOutputs
    """For a sentence, from -1 for keeping a rule to 1 for breaking it."""
    precedents: LinearOutputs
    """For a scenario, how far it resembles past infringements of each article."""
    thresholds: Mapping[str, float]
    """For each article, the resemblance from which a reported case is flagged."""

    def resemblance(self, texts: Sequence[str], encoder: Encoder) -> Matrix:
        """Score texts by articles. A vague text scores low everywhere, so scores are drawn to a common maximum."""
        scores = self.precedents.score(*topic_features(texts, encoder)).clip(0)
        evened: Matrix = scores * np.sqrt(_USUAL_MAXIMUM / scores.max(axis=1, keepdims=True, initial=_LEAST_MAXIMUM))
        return evened


def screening_path(rulebook_path: Path) -> Path:
    return rulebook_path.with_suffix(".cases.npz")


def write_screening(weights: ScreeningWeights, path: Path) -> None:
    arrays = {
        "format": np.array(FORMAT),
        "encoder": np.array(weights.encoder),
        "thresholds": np.array([weights.thresholds[article] for article in weights.precedents.outputs], np.float32),
    }
    for name in _PARTS:
        arrays |= {f"{name}.{part}": array for part, array in _packed(getattr(weights, name)).items()}
    content = io.BytesIO()
    np.savez_compressed(content, allow_pickle=False, **arrays)
    write_whole(path, content.getvalue())


def read_screening(path: Path) -> ScreeningWeights:
    try:
        with np.load(path, allow_pickle=False) as file:
            if sum(member.file_size for member in file.zip.infolist()) > _MOST_UNPACKED_BYTES:
                raise ValueError("too large")
            if int(file["format"]) > FORMAT:
                raise RulebookError(f"{path}: these weights are from a newer Pursuant. Upgrade to use them.")
            if int(file["format"]) < FORMAT:
                raise RulebookError(f"{path}: these weights are of an older format. Run `learn` again.")
            topics, stance, precedents = (_unpacked(file, name) for name in _PARTS)
            thresholds = dict(zip(precedents.outputs, file["thresholds"].tolist(), strict=True))
            return ScreeningWeights(str(file["encoder"]), topics, stance, precedents, thresholds)
    except _DAMAGE as error:
        raise RulebookError(f"{path}: the weights are damaged. Delete the file, and run `learn` again.") from error


def _packed(linear: LinearOutputs) -> dict[str, np.ndarray]:
    return {
        "outputs": np.array(linear.outputs, dtype=str),
        "id_steps": np.diff(linear.lexicon.ids, prepend=0).astype(np.uint32),
        "rarity": linear.lexicon.rarity.astype(np.float16),
        "weights": linear.weights.T.copy(),
        "scales": linear.scales,
        "dense": linear.dense.astype(np.float16),
        "biases": linear.biases.astype(np.float32),
    }


def _unpacked(file: Mapping[str, np.ndarray], name: str) -> LinearOutputs:
    ids, rarity = np.cumsum(file[f"{name}.id_steps"], dtype=np.uint32), file[f"{name}.rarity"].astype(np.float32)
    outputs, dense, biases = file[f"{name}.outputs"].tolist(), file[f"{name}.dense"], file[f"{name}.biases"]
    weights, scales = file[f"{name}.weights"].T, file[f"{name}.scales"]
    shapes = {weights.shape, (len(rarity), len(biases)), (len(ids), dense.shape[1]), (len(ids), *scales.shape)}
    if shapes != {(len(ids), len(outputs))} or weights.dtype != np.int8:
        raise ValueError("the arrays do not fit each other")
    return LinearOutputs(outputs, Lexicon(ids, rarity), weights, scales, dense.astype(np.float32), biases)
