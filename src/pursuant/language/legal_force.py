"""Reads what an agreement says of its own force: that it binds nobody, or that a part of it prevails."""

import re
from typing import Literal

_AUX = r"(?:does|do|shall|will)"
_AN_AGREEMENT = (
    r"(?:\w+ ){0,3}?(?:agreement|addendum|contract|dpa|baa|nda|terms|memorandum(?: of understanding)?|mou|letter"
    r"|document)"
)
_MAY_DENY = re.compile("bind|enforceable|of intent|legal (?:obl|dut|rel|for|eff)|contractual (?:for|eff)")
# Before the words, these make them conditional, or about something else: "a change to this agreement is not binding".
_QUALIFIED = re.compile(
    r"\b(?:to|of|under|with|in) $"
    r"|\b(?:if|until|unless|where|when|otherwise|to the extent|in th(?:e|at) (?:event|case))\b",
    re.IGNORECASE,
)
_NOT_BINDING = re.compile(
    rf"\b(?:th(?:is|ese) {_AN_AGREEMENT}\b(?: (?:is|are|sets|records|expresses|states)\b[^.;]{{0,80}}?(?: and|,)"
    r"(?: it)?)? "
    rf"(?:(?:creates?|imposes?|gives? rise to|{_AUX} (?:create|impose)) no "
    r"(?:legal(?:ly)? |binding |enforceable |or )+\w+"
    rf"|(?:{_AUX} not|(?:is|are) not intended to) (?:create|impose|give rise to|constitute) (?:any |an? )?"
    r"(?:legal(?:ly)? |binding |enforceable |or )+(?:obligation|dut|commitment|relation|agreement|contract)\w*"
    r"|(?:(?:is|are) not(?: intended to be)?|(?:shall|will) not be) (?:legally |contractually )?(?:binding|enforceable)"
    rf"|(?:is|are) (?:legally )?non-?binding|{_AUX} not (?:legally )?bind|ha(?:s|ve) no "
    r"(?:legal|binding|contractual) (?:force|effect)"
    r"|(?:is|are) (?:only |merely )?an? (?:non-?binding )?(?:statement|expression) of intent(?:ions?)?(?: only)?"
    r"(?=\.|$))"
    rf"|(?:nothing in|none of the \w+ (?:in|of)) th(?:is|ese) {_AN_AGREEMENT} "
    r"(?:(?:is|are|shall be) (?:legally )?binding|(?:legally )?binds"
    r"|(?:shall |will )?(?:creates?|imposes?) (?:any |an? )?(?:legal(?:ly)? |binding |enforceable )+"
    r"(?:obligation|dut|commitment)\w*))"
    r"(?:(?: (?:for|on|upon|against|between))? (?P<party>(?:the |either |any )?(?!third)\w+))?(?: or \w+)?"
    r"(?:,? (?:and|but) [^;]{0,160}|,? (?:except|save|other than) (?:for )?"
    r"(?:clause|section|paragraph)[^;]{0,120})?\.?$",
    re.IGNORECASE,
)
_OVERRIDES = re.compile(
    r"\b(?:notwithstanding|despite|regardless of) (?:(?P<foregoing>the (?:foregoing|above))"
    r"|(?:anything|any other|any (?:\w+ ){1,4}to the contrary)"
    r"(?P<section>(?: \w+){0,6}? this (?:sub-?)?(?:clause|section|paragraph|article))?)",
    re.IGNORECASE,
)
_DOCUMENT_PREVAILS = re.compile(
    rf"\bth(?:is|ese) (?!clause|section|paragraph)(?:(?! and th| or th|,)[^.;]){{1,70}}? (?:{_AUX} )?"
    r"(?:prevails?|takes? (?:precedence|priority)|(?:controls?|governs?)(?=\.|$| to the extent| over))",
    re.IGNORECASE,
)


def denies_binding(text: str) -> str | None:
    """Return the party that a sentence frees by saying that its agreement is not binding, or "" for all."""
    match = _NOT_BINDING.search(text) if _MAY_DENY.search(text.lower()) else None
    if not match or _QUALIFIED.search(text, 0, match.start()):
        return None
    return None if re.search(r"(?i)\b(?:until|unless)\b", match[0]) else match["party"] or ""


def override_reach(text: str) -> Literal["foregoing", "section", "everything"] | None:
    """Return what a sentence overrides by words such as "notwithstanding anything to the contrary"."""
    if not (match := _OVERRIDES.search(text)):
        return None
    return "foregoing" if match["foregoing"] else "section" if match["section"] else "everything"


def document_prevails(text: str) -> bool:
    """Return whether a sentence says that its own document prevails over others."""
    match = _DOCUMENT_PREVAILS.search(text)
    return bool(match) and not re.search(r"(?i)\b(?:not|nothing)\b", text[: match.end()] if match else "")
