"""What the words of a line say about its place in the text."""

import re

from pursuant.documents.extraction import BULLET, TICKED, UNTICKED

_LABEL = r"(?:\d{1,3}|[a-zA-Z]|aa|bb|cc|[ivx]{2,6}|[IVX]{2,6})"
_SYMBOL = rf"[{BULLET}{TICKED}{UNTICKED}]|\[ ?[xX]? ?\]"
_NUMBER = rf"\({_LABEL}\)|\([a-z]{{2}}\)|{_LABEL}[.)]|[A-Z]?\d{{1,4}}(?:\.\d{{1,3}})+\.?|[A-Z](?:\.\d{{1,2}})+\.?"

SYMBOL = re.compile(_SYMBOL)
MARKER = re.compile(rf"(?:{_SYMBOL}|{_NUMBER}|[-–—*])(?=\s|$)")
INLINE_MARKER = re.compile(rf"\s\({_LABEL}\)\s")
FIGURE = re.compile(r"[-–—+<>~(]?\s?[$€£]?\s?\d[\d.,\s]*[%)]?[*¹²³⁴-⁹]*|[-–—]|n/?a", re.IGNORECASE)
FIELD_LABEL = re.compile(r"[A-Z][\w -]{1,35}: \S")
LEADER = re.compile(r"(?:[.·…] ?){4}\s*(?:\d{1,4}|[ivx]{1,5})$")

_SENTENCE_END = re.compile(r"[.!?:][\"”’')\]]*$")
_ITEM_END = re.compile(r";(?: and| or| and/or)?$|, (?:and|or)$")
_OPEN_END = re.compile(
    r"(?:,|\b(?:the|an?|of|to|in|on|by|for|from|with|within|under|and|or|that|this|its|any|as|at|is|are|be|not))$"
)


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:]))


def ends_item(text: str) -> bool:
    return bool(_ITEM_END.search(text[-10:]))


def ends_open(text: str) -> bool:
    """Check whether the last word needs another after it."""
    end = text[-10:]
    return bool(_OPEN_END.search(end.lower() if end.isupper() and not end.endswith(" A") else end))


def starts_lower(text: str) -> bool:
    return text[0].islower() and not MARKER.match(text)
