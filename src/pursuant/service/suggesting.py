"""Suggests the built-in rulebook that fits some documents."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from math import log, sqrt

from pursuant.documents.bundles import unpack
from pursuant.documents.document import Source
from pursuant.language.words import content_stems, phrases, stem_line
from pursuant.rulebooks.schema import RulebookFile
from pursuant.runs import isolated_reading
from pursuant.runs.settings import RunSettings
from pursuant.service.rulebooks import builtin_contents

_MOST_FILES, _MOST_PASSAGES = 5, 400
_LEAST_ON_TYPE = 0.15
_READING = RunSettings(most_seconds=20)


def suggest_rulebook(sources: Sequence[Source]) -> str | None:
    """Name the rulebook that fits most of the first few files, or None if they are of no kind that one is for."""
    with closing(isolated_reading.Readers.from_function(isolated_reading.read, _READING)) as readers:
        read = [isolated_reading.read_apart(readers, each) for each in list(unpack(sources))[:_MOST_FILES]]
    documents = [document for each in read if (document := each.document or isolated_reading.read(each).document)]
    texts = [[each.text for each in own.passages[:: len(own.passages) // _MOST_PASSAGES + 1]] for own in documents]
    votes = Counter(filter(None, map(_best_fit, texts)))
    return votes.most_common(1)[0][0] if votes else None


def _best_fit(passages: list[str]) -> str | None:
    """Pick the rulebook whose typical words the text has most, weighed by how much it shares its wording."""
    lines = [stem_line(each) for each in passages]
    counts = Counter(stem for each in passages for stem in set(content_stems(each)))
    scores = {}
    for content in builtin_contents():
        terms = phrases(content.document_type.terms) if content.document_type else []
        share = sum(any(term in line for term in terms) for line in lines) / len(lines)
        if share >= _LEAST_ON_TYPE:
            shared = sum(weight * log(1 + counts[stem]) for stem, weight in _profiles()[content.id].items())
            scores[content.id] = sqrt(share) * shared
    return max(scores, key=scores.__getitem__, default=None)


@cache
def _profiles() -> dict[str, dict[str, float]]:
    """Return for each rulebook the TF-IDF weights of its stems, at unit length."""
    counts = {each.id: Counter(content_stems(_wording(each))) for each in builtin_contents() if each.document_type}
    holders = Counter(stem for own in counts.values() for stem in own)
    profiles = {}
    for name, own in counts.items():
        weights = {stem: log(1 + number) * log((1 + len(counts)) / holders[stem]) for stem, number in own.items()}
        length = sqrt(sum(weight**2 for weight in weights.values()))
        profiles[name] = {stem: weight / length for stem, weight in weights.items()}
    return profiles


def _wording(content: RulebookFile) -> str:
    terms = content.document_type.terms if content.document_type else []
    return " ".join([*terms, *(each.text for each in content.requirements)])
