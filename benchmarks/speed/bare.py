"""The limit: runs both models on every core, on a JSON file of texts and pairs, and does nothing else."""

import json
import sys
from pathlib import Path

from pursuant.models.encoder import DEFAULT_MODEL, LazyEncoder
from pursuant.scoring.pair.model import PairModel
from pursuant.scoring.scorer import Pair

work = json.loads(Path(sys.argv[1]).read_bytes())
for name, texts in work["texts"].items():
    LazyEncoder(tuned=name != DEFAULT_MODEL).encode(list(texts))
PairModel().score([Pair(*pair) for pair in work["pairs"]])
