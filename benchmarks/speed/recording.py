"""Records what an audit gives to the encoder and to the pair model, so that both can be timed on just that."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pursuant.auditing.auditor import Auditor
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Subject
from pursuant.documents.reading import load_source
from pursuant.models.encoder import Encoder, LazyEncoder, Matrix
from pursuant.models.heads import load_heads
from pursuant.rulebooks.loading import load_rulebook
from pursuant.scoring.pair.model import PairModel
from pursuant.scoring.ranking import Ranker
from pursuant.scoring.scorer import Pair
from pursuant.verdicts.rule_links import with_provisos


class RecordingEncoder:
    def __init__(self, encoder: Encoder, texts: dict[str, dict[str, None]]) -> None:
        self._encoder, self.name, self.texts = encoder, encoder.name, texts

    def encode(self, texts: Sequence[str]) -> Matrix:
        self.texts.setdefault(self.name, {}).update(dict.fromkeys(texts))
        return self._encoder.encode(texts)

    def as_retriever(self) -> Encoder:
        return RecordingEncoder(self._encoder.as_retriever(), self.texts)


class RecordingScorer:
    def __init__(self) -> None:
        self._scorer = PairModel()
        self.name = self._scorer.name
        self.pairs: dict[Pair, None] = {}

    def score(self, pairs: Sequence[Pair]) -> NDArray[np.float64]:
        self.pairs |= dict.fromkeys(pairs)
        return self._scorer.score(pairs)


def record_audit(files: Iterable[Path], rulebook: str, out: Path) -> int:
    """Audit each file, write the distinct texts and pairs that the models read, and return the number of pairs."""
    encoder, scorer = RecordingEncoder(LazyEncoder(), {}), RecordingScorer()
    judged = with_provisos(load_rulebook(rulebook))
    ranker = Ranker(judged, load_heads(judged, encoder), encoder)
    auditor = Auditor.from_ranker(ranker, AuditSettings(cache=False), scorer=scorer)
    for file in files:
        auditor(Subject(file.name, (load_source(file),)))
    out.write_text(json.dumps({"texts": encoder.texts, "pairs": list(scorer.pairs)}), encoding="ascii")
    return len(scorer.pairs)
