"""Ranks a rulebook's requirements for each line of a text."""

import re
from dataclasses import dataclass
from pathlib import Path

from pursuant.documents.file_types import is_packed, reader_of
from pursuant.errors import PursuantError
from pursuant.files import decode
from pursuant.graph.matching import Match, Matcher
from pursuant.graph.methods import MatchMethod
from pursuant.models.encoder import DEFAULT_MODEL, LazyEncoder
from pursuant.models.heads import stale_warnings
from pursuant.models.torch_models import TorchEncoder
from pursuant.rulebooks.loading import load_rulebook
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.scoring.matching import match_by_reading
from pursuant.scoring.pair.model import default_scorer
from pursuant.service.listener import SILENT, Listener

_BATCH = 256


@dataclass(frozen=True)
class MatchedLine:
    line: int
    text: str
    matches: list[Match]


def match_lines(
    name: str,
    data: bytes,
    rulebook: str,
    *,
    method: MatchMethod = "blend",
    top: int | None = None,
    encoder: str | None = None,
    model_dir: Path | None = None,
    listener: Listener = SILENT,
) -> tuple[Rulebook, list[MatchedLine]]:
    """Match each line of a file that is not blank. `encoder` names a sentence-transformers model."""
    lines, loaded = _numbered_lines(name, data), load_rulebook(rulebook)
    if encoder and method in {"bm25", "cross-encoder"}:
        raise PursuantError(f"--method {method} uses no encoder. Leave out --encoder.")
    other = TorchEncoder.from_name(encoder) if encoder and encoder != DEFAULT_MODEL else None
    matcher = Matcher(loaded, LazyEncoder(model_dir), other)
    for warning in stale_warnings(loaded, matcher.heads) if method in {"blend", "learned", "pair"} else []:
        listener.warn(warning)
    texts = list(lines.values())
    found: list[list[Match]] = []
    with listener.progress("Matching") as advance:
        for start in range(0, len(texts), _BATCH):
            batch = texts[start : start + _BATCH]
            if method == "pair":
                found += match_by_reading(matcher, default_scorer(model_dir, cache=False), batch, top)
            else:
                found += matcher.match(batch, method, top)
            advance(len(found), len(texts))
    return loaded, list(map(MatchedLine, lines, texts, found))


def _numbered_lines(name: str, data: bytes) -> dict[int, str]:
    text = decode(data)
    if text is None or "\0" in text or is_packed(name) or reader_of(name) == "html":
        raise PursuantError(f"{name}: `match` reads plain text, one passage a line. For a document, use `audit`.")
    lines = {number: line for number, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip()}
    if not lines:
        raise PursuantError(f"{name}: it holds no passages. Write one a line.")
    return lines
