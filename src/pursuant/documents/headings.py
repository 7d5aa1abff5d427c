"""Tells headings from short sentences where the file does not mark them."""

import re

from pursuant.language.words import FUNCTION_WORDS

_LONGEST = 12
_STATES_SOMETHING = re.compile(r"@|https?:|www\.|\d{3}|: \S|\b(?:shall|must|means|agrees?)\b", re.IGNORECASE)
_SENTENCE_WORD = re.compile(r"\b(?:is|are|will|may|can|do|does|not|never|have|has)\b", re.IGNORECASE)
_SUBJECT_AND_VERB = re.compile(r"\W*(?:(?i:we|i|you)\b|\w+ [a-z]{2,}[^\Wsu]s (?!(?:and|or|of|for|to|in|on)\b)\w)")
_ASKS = re.compile(r"(?:how|what|why|when|where|who|which)\b", re.IGNORECASE)
_NOT_A_MAIN_CLAUSE = re.compile(r"\b(?:how|what|why|when|where|who|which|that|if|whether)\b|\w (?:we|you) \w", re.I)
_VERBS = (
    "sell|share|own|keep|retain|waive|renew|disclaim|indemnif(?:y|ie)|appl(?:y|ie)|expire|belong|collect|accept|bear"
    "|pay|assume|reserve|grant|delete|encrypt|survive|prevail|remain|train"
)
_CLAUSE = re.compile(
    r"^\W*(?:we|you|it|they)(?:'\w+)? \w+"
    rf"|\w (?:is|are|will|shall|must|may|can|cannot|does|do|has|have|never|\w+n't|(?:{_VERBS})s) (?!(?:and|or|of)\b)\w"
    rf"|\ws (?:{_VERBS}) (?!(?:and|or|of)\b)\w",
    re.IGNORECASE,
)
_VERDICT = re.compile(r"^no\b|\b(?:\w{3,}ed|final|non-?\w+|only|appl(?:y|ies))\W*$", re.IGNORECASE)
_CONTENTS_LINE = re.compile(r"(?:\.\s?){5,}\s*\d{1,3}$")


def looks_like_heading(text: str) -> bool:
    """Check whether a block that stands alone, given without its number, reads as a heading."""
    if not 0 < len(text.split()) <= _LONGEST or _STATES_SOMETHING.search(text) or text[0].islower():
        return False
    if not any(character.isalpha() for character in text):
        return False
    if text.endswith("?") or (_ASKS.match(text) and not text.endswith((".", ":", ",", ";"))):
        return True
    if _SENTENCE_WORD.search(text) or text.endswith((",", ";", " and", " or")):
        return False
    return is_title(text) if text.endswith((".", ":")) else True


def is_title(text: str) -> bool:
    """Check whether a sentence is only a clause's name, as "Return of Materials." is."""
    found = re.findall(r"[^\W\d_][\w'-]*", text)
    if not 0 < len(found) <= 8 or _STATES_SOMETHING.search(text) or _SENTENCE_WORD.search(text):
        return False
    capitalised = all(word[0].isupper() or word in FUNCTION_WORDS for word in found)
    return found[0][0].isupper() and (capitalised or (len(found) <= 4 and not _SUBJECT_AND_VERB.match(text)))


def is_statement(title: str) -> bool:
    """Check whether a heading is a sentence with a subject and a verb, and no topic such as "Data We Sell"."""
    opening = re.split(r"(?<=\w) (?=(?:if|when|that|which)\b)", title, maxsplit=1, flags=re.IGNORECASE)[0]
    verb = _CLAUSE.search(opening)
    if verb is None or title.endswith("?"):
        return False
    return verb.start() == 0 or not _NOT_A_MAIN_CLAUSE.search(opening[: verb.end()])


def may_state_something(title: str) -> bool:
    """Check whether a run-in title says enough to be quoted, as "No Refunds." does and "Term." does not."""
    content = [word for word in title.lower().split() if word not in FUNCTION_WORDS]
    return len(content) > 2 or is_statement(title) or (" " in title and bool(_VERDICT.search(title)))


def is_contents_line(text: str) -> bool:
    return bool(_CONTENTS_LINE.search(text[-60:]))
