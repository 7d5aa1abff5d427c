"""The shape of the pretrained model that the adapter tunes, DeBERTa-v3-base, and how text is given to it."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from tokenizers import Tokenizer

LAYERS, HEADS, WIDTH = 12, 12, 768
NORM_EPSILON = 1e-7
MAX_TOKENS = 320
PROJECTIONS = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "attended": "attention.output.dense",
    "expand": "intermediate.dense",
    "contract": "output.dense",
}
"""The adapter's name for each linear map of a layer, and the base's."""

_BUCKETS, _LONGEST_DISTANCE = 256, 511
# For each layer, the inputs of `contract` that grow largest: up to twenty times the rest, which int8 cannot hold.
OUTLIERS = (
    [440, 587, 1559, 2564],
    [454, 463, 1235, 1863],
    [1549, 1693, 2474, 2762],
    [657, 802, 1295, 2180],
    [548, 2366, 2907, 2950],
    [621, 1487, 1675, 2198],
    [1310, 1655, 2367, 2906],
    [229, 751, 1077, 1833],
    [565, 1333, 2227, 2894],
    [293, 1513, 2126, 2470],
    [462, 2358, 2467, 2579],
    [128, 142, 1943, 2658],
)


def relative_buckets(length: int) -> NDArray[np.int64]:
    """For each pair of tokens, the row of the position embeddings. Far distances share rows, on a log scale."""
    distance = np.subtract.outer(np.arange(length), np.arange(length))
    exact = _BUCKETS // 2
    size = np.abs(distance).clip(min=exact)
    far = np.ceil(np.log(size / exact) / np.log(_LONGEST_DISTANCE / exact) * (exact - 1)) + exact
    return np.where(size > exact, np.sign(distance) * far, distance).astype(np.int64) + _BUCKETS


def load_tokenizer(path: Path) -> "Tokenizer":
    """Encode with `tokenizer.encode(text, requirement)`. The longer of the two is cut to fit."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer
