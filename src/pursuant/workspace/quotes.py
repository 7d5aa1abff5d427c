"""Finds a quote again in another version of a text, whatever has happened to its layout and typography."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate

from pursuant.documents.numbering import find_marker
from pursuant.errors import PursuantError
from pursuant.findings import BlockSpan, Evidence, JudgedDocument, Role
from pursuant.language.words import plain

# Words, and the signs that change what a clause means.
_TOKEN = re.compile(r"[^\W_]+(?:[\u00ad\u200b-\u200d\u2060][^\W_]+)*|[%$€£¥<>≤≥☒☐]")
LONGEST_QUOTE = 5000


def fingerprint(text: str) -> str:
    """The bare words between spaces, so that `in` finds whole words only."""
    return f" {' '.join(map(_plain_word, _TOKEN.findall(text)))} "


class Texts:
    """The documents of one result."""

    def __init__(self, documents: Sequence[JudgedDocument]) -> None:
        self._indexes = {document.file: _Index(document) for document in documents}

    def holds(self, text: str) -> bool:
        wanted = fingerprint(text)
        return any(wanted in index.words for index in self._indexes.values())

    def locate(self, evidence: Evidence) -> Evidence | None:
        """The same words here. Of several places, the one nearest to where they were."""
        same = self._indexes.get(evidence.file)
        if same and same.document.text[evidence.start : evidence.end] == evidence.quote:
            return evidence
        wanted = fingerprint(evidence.quote)
        places = [(file, *span) for file, index in self._indexes.items() for span in index.spans(wanted)]
        if not places:
            return None
        nearest = min(places, key=lambda place: (place[0] != evidence.file, abs(place[1] - evidence.start)))
        return self.cite(*nearest, evidence.role)

    def cite(self, file: str, start: int, end: int, role: Role) -> Evidence:
        """The quote is cut from the text, so nobody can make one up."""
        if file not in self._indexes:
            raise PursuantError(f'"{file}" is not one of the files: {", ".join(self._indexes) or "none was read"}.')
        index = self._indexes[file]
        text = index.document.text
        if not 0 <= start < end <= len(text) or not _TOKEN.search(text[start:end]):
            raise PursuantError(f"{file}: characters {start} to {end} hold no words.")
        start, end = _whole_words(text, start, end)
        blocks = index.blocks(start, end)
        pages = [block.page for block in blocks] or [None]
        marker = find_marker(text[blocks[0].start : blocks[0].end]) if blocks else None
        # Its number is no part of a clause, or renumbering would change the quote.
        if marker and start < blocks[0].start + marker.length < end:
            start = blocks[0].start + marker.length
        return Evidence(
            file=file,
            quote=text[start:end],
            start=start,
            end=end,
            role=role,
            page=pages[0],
            end_page=pages[-1] if pages[-1] != pages[0] else None,
            clause=marker.label if marker and marker.is_section else None,
            heading=index.heading(start),
        )

    def paragraphs(self, evidence: Evidence) -> list[str]:
        """Those that the quote stands in, without their numbers."""
        index = self._indexes[evidence.file]
        return [index.unnumbered(block) for block in index.blocks(evidence.start, evidence.end)]


class _Index:
    def __init__(self, document: JudgedDocument) -> None:
        self.document = document

    @cached_property
    def words(self) -> str:
        return fingerprint(self.document.text)

    @cached_property
    def _tokens(self) -> tuple[list[re.Match[str]], list[int]]:
        """Each token, and where the space before it stands in `words`."""
        tokens = list(_TOKEN.finditer(self.document.text))
        return tokens, list(accumulate((len(_plain_word(token[0])) + 1 for token in tokens), initial=0))

    def spans(self, wanted: str) -> Iterator[tuple[int, int]]:
        for found in re.finditer(re.escape(wanted), self.words) if wanted.strip() else ():
            tokens, starts = self._tokens
            first, last = bisect_left(starts, found.start()), bisect_left(starts, found.end() - 1) - 1
            yield tokens[min(first, last)].start(), tokens[last].end()

    def blocks(self, start: int, end: int) -> list[BlockSpan]:
        return [block for block in self.document.blocks if block.start < end and block.end > start]

    def heading(self, at: int) -> str | None:
        above = [block for block in self.document.blocks if block.kind == "heading" and block.end <= at]
        return self.unnumbered(above[-1]) if above else None

    def unnumbered(self, block: BlockSpan) -> str:
        text = self.document.text[block.start : block.end]
        return text[marker.length :] if (marker := find_marker(text)) else text


@lru_cache(maxsize=65536)
def _plain_word(word: str) -> str:
    return plain(word).lower()


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    """A mouse seldom stops at the edge of a word."""
    chosen = text[start:end]
    start, end = end - len(chosen.lstrip()), start + len(chosen.rstrip())
    while start > 0 and text[start - 1 : start + 1].isalnum():
        start -= 1
    while end < len(text) and text[end - 1 : end + 1].isalnum():
        end += 1
    return start, end
