"""What a user would otherwise write: encodes a JSON list of sentences, and prints the seconds that this alone took."""

import json
import sys
import time
from pathlib import Path

from sentence_transformers import SentenceTransformer

model = SentenceTransformer("sentence-transformers/all-mpnet-base-v2", device="cpu")
start = time.perf_counter()
model.encode(json.loads(Path(sys.argv[1]).read_bytes()))
print(time.perf_counter() - start)
