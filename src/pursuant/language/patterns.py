"""Finds a rulebook's terms in a sentence, in any inflection.

A term is a phrase, or several joined by `...`, which must stand in that order. `|` parts a phrase from its
alternatives: `object|oppose ... processing|our use` is found in "You may object to our use of it".
"""

from collections.abc import Iterable
from functools import lru_cache

from pursuant.language.words import phrases


def locate_term(term: str, stems: str) -> int | None:
    """Return where the term's last phrase starts in a `stem_line`, or None if the term is not there."""
    start, after = None, 0
    for alternatives in _parts(term):
        spans = [(at + len(each), at) for each in alternatives if (at := stems.find(each, after)) >= 0]
        if not spans:
            return None
        end, start = min(spans)
        after = end - 1  # The space that closes one phrase opens the next.
    return start


def holds_term(terms: Iterable[str], stems: str) -> bool:
    return any(locate_term(term, stems) is not None for term in terms)


@lru_cache(maxsize=8192)
def _parts(term: str) -> list[list[str]]:
    parts = ([each for each in phrases(part.split("|")) if each.strip()] for part in term.split("..."))
    return [part for part in parts if part]
