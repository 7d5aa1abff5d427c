"""Tells what a contract's sentence does, so that an edit knows whether it can be struck."""

import re
from collections.abc import Sequence

from pursuant.language.parties import PARTY_WORDS
from pursuant.language.words import content_stems

_REFERS_BACK = re.compile(r"(?:However|Such|In (?:that|this|such)(?: an?)? (?:case|event)s?|The foregoing)\b")
_DEFINES = re.compile(r'(?:\((?:\w+,? ){0,3}|hereinafter (?:\w+ ){0,4})"[A-Z]')
_MEANS = re.compile(r'"?([A-Z][\w -]{1,40}?)"? (?:shall )?means?\b')
_OPENS_CONDITION = re.compile(r"(?:If|When|Where|Should|In the event|Unless)\b", re.IGNORECASE)
# Wording such as "The limits in this Agreement do not apply to fraud" needs the clause that it qualifies.
_QUALIFIES = re.compile(r"(?:Nothing|The (?:limits|limitations|exclusions|caps?)\b[^.]{0,40}) in this ")
_SETS_ASIDE = re.compile(r"No (?:limit|exclusion|cap)\w*\b")
_NO_TOPIC = frozenset(
    content_stems(f"{PARTY_WORDS} client data personal processing service product agreement term use right provide")
)


def qualifies_others(wording: str) -> bool:
    """Return whether wording makes an exception to other clauses, and so cannot take their place."""
    return bool(_QUALIFIES.match(wording))


def sets_aside_others(wording: str) -> bool:
    """Return whether wording lifts limits wherever they stand, so that they need not be struck."""
    return bool(_SETS_ASIDE.match(wording))


def promises(text: str, names: Sequence[str]) -> bool:
    """Return whether a sentence has the party with one of these names undertake to do something."""
    return bool(re.search(rf"\b{any_of(names)} (?:shall|will|must|undertakes?|agrees?)\b(?! not| have no)", text, re.I))


def refers_back(text: str) -> bool:
    """Return whether a sentence makes no sense without the one before it."""
    return bool(_REFERS_BACK.match(text))


def defines_a_term(text: str) -> bool:
    """Return whether a sentence defines a term in passing, on which other clauses may rely."""
    return bool(_DEFINES.search(text))


def redefines(wording: str, sentence: str) -> bool:
    """Return whether wording of the form "X means" defines a term that the sentence defines too."""
    ours = _MEANS.match(wording)
    return bool(ours and re.search(rf'{re.escape(ours[1])}"? (?:shall )?means?\b', sentence))


def opens_a_condition(lead_in: str) -> bool:
    """Return whether a list gives conditions, so that its last item may carry the main clause."""
    return bool(_OPENS_CONDITION.match(lead_in))


def topic_stems(text: str) -> set[str]:
    """Return the stems that show what a clause is about, without those that run through every contract."""
    return set(content_stems(text)) - _NO_TOPIC


def any_of(names: Sequence[str]) -> str:
    """Return a pattern that matches each of the names."""
    return f"(?:{'|'.join(map(re.escape, names))})"
