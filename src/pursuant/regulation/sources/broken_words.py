"""Mends English words that extraction from a PDF broke with spaces, as in "super visor y"."""

import math
import re
from collections import Counter
from functools import cache
from itertools import pairwise

from pursuant.language.words import FUNCTION_WORDS, english_share

_RUN = re.compile(r"(?<![\w’'])[A-Za-z]+(?: (?!(?:re|e|co|de)-)[A-Za-z]+)+")
_STRAY_LETTER = re.compile(r"(?<=[a-z]{2} )[b-z](?=[ ,.;])")
_BRITISH = [(r"is(?=e|ation|ing)", "iz"), (r"(?<=\w{3})our", "or"), (r"tre", "ter"), (r"ence(?=s?$)", "ense")]
_STRAY_LETTERS_A_WORD = 0.002
_MOST_PIECES = 4
_COMMON, _RARE, _UNKNOWN = 1e-3, 1e-7, 1e-13


def is_broken(text: str) -> bool:
    strays = len(_STRAY_LETTER.findall(text))
    return strays > 2 and strays > len(text.split()) * _STRAY_LETTERS_A_WORD and english_share(text) > 0.08


def mend(text: str) -> str:
    return _RUN.sub(_Mender(text).mend, text)


class _Mender:
    """Finds the likeliest words, by their frequency in English and in this text."""

    def __init__(self, text: str) -> None:
        from spellchecker import SpellChecker

        self._english = SpellChecker().word_frequency
        tokens = re.findall(r"[a-z]+", text.lower())
        self._own, self._pairs = Counter(tokens), Counter(pairwise(tokens))
        self._share = cache(self._share_in_english)

    def mend(self, run: re.Match[str]) -> str:
        pieces = run[0].split()
        best: list[tuple[float, int]] = [(0.0, 0)]
        for end in range(1, len(pieces) + 1):
            starts = range(max(0, end - _MOST_PIECES), end)
            best.append(min((best[start][0] + self._cost(pieces[start:end]), start) for start in starts))
        words, end = [], len(pieces)
        while end:
            words.append("".join(pieces[best[end][1] : end]))
            end = best[end][1]
        return " ".join(reversed(words))

    def _cost(self, pieces: list[str]) -> float:
        word = "".join(pieces)
        share = self._share(word.lower())
        if len(pieces) == 1:
            return -math.log(share or _UNKNOWN)
        if not (word[1:].islower() or word.isupper()):
            return math.inf
        pieces = [piece.lower() for piece in pieces]
        if share:
            return -math.log(share) if self._are_fragments(pieces) else math.inf
        # A term of art is in no dictionary, but may stand whole elsewhere in the text.
        is_term = self._own[word.lower()] > 0 and not all(map(self._share, pieces))
        return -math.log(_UNKNOWN) - 1 if is_term else math.inf

    def _are_fragments(self, pieces: list[str]) -> bool:
        """Return whether the pieces are one broken word. "May be" is not, unless the text mostly writes it as one."""
        if not any(len(piece) <= 3 and piece in FUNCTION_WORDS for piece in pieces):
            return True
        if any(self._share(piece) < _RARE or (len(piece) == 1 and piece != "a") for piece in pieces):
            return True
        shares = [self._share(piece) for piece in pieces]
        return self._own["".join(pieces)] > 3 * self._pairs[pieces[0], pieces[1]] and min(shares) < _COMMON

    def _share_in_english(self, word: str) -> float:
        spellings = [word, *(re.sub(british, american, word) for british, american in _BRITISH)]
        return max(self._english[spelling] for spelling in spellings) / self._english.total_words
