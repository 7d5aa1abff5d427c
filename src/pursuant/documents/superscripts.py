"""Raised footnote marks, which stay in a quote and are kept out of the text that is judged."""

import re
from functools import lru_cache

from pursuant.language.words import plain

RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_RAISE = str.maketrans("0123456789()[],-–", f"{RAISED_DIGITS}⁽⁾⁽⁾˒⁻⁻", " ")
_TYPED_MARK = re.compile(r"\s*[\[(]?\d{1,3}(?:\s?[,–-]\s?\d{1,3})*[\])]?,?\s*")
_MARK = re.compile(rf"(?=[(⁽{RAISED_DIGITS}])(?:\([{RAISED_DIGITS}]+\)|⁽?[{RAISED_DIGITS}][{RAISED_DIGITS}˒⁻⁽⁾]*)")
_UNIT = re.compile(r"(?:(?<![A-Za-z])(?:[kcm]?m|ft|t?CO)|\bN)$")
_POWER = re.compile(r"[x×*] ?10$")


def is_mark(text: str) -> bool:
    """Check whether raised text is the number of a note, such as `1`, `(2)` or `3, 4`."""
    return bool(_TYPED_MARK.fullmatch(text))


def as_raised(text: str) -> str:
    """Write raised text with raised characters, if it is a number. Spaces around it stay."""
    is_part = text.strip() in {",", "(", ")", "[", "]"}  # Word may give each character a run of its own.
    return text.replace(text.strip(), text.strip().translate(_RAISE)) if is_part or is_mark(text) else text


@lru_cache(maxsize=8)  # A paragraph's text is asked for several times in a row.
def plain_without_marks(text: str) -> str:
    """Return the text in plain typography and without footnote marks, which would run into a figure before them."""
    return plain(text if text.isascii() else _MARK.sub(_replacement, text))


def _replacement(mark: re.Match[str]) -> str:
    before = mark.string[max(0, mark.start() - 6) : mark.start()]
    if re.match(r"[/⁄][\d₀-₉]", mark.string[mark.end() : mark.end() + 2]):
        return f" {mark[0]}"  # It is the top of a fraction.
    if mark[0] in "²³" and _UNIT.search(before):
        return mark[0]
    return f"^{mark[0]}" if _POWER.search(before) else ""
