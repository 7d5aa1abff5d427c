"""Words that cut a promise down, in its own sentence or in another."""

import re

_DISCRETION = re.compile(
    r"\b(?:(?:in|at) its (?:(?:sole|absolute|own|sole and absolute|entire|free) )?(?:discretion|option|election)"
    r"|(?:as|if|when|where|whenever) it (?:so )?(?:sees fit|thinks fit|chooses|wishes|decides|pleases)"
    r"|commercially (?:convenient|practicable|feasible|viable|appropriate)|if (?:time|resources) (?:permits?|allows?))",
    re.IGNORECASE,
)
_EXCEPTION = re.compile(
    r"\b(?:except(?! as (?:otherwise )?(?:set|provided|stated|described|specified))"
    r"|unless(?! otherwise| and until)|excluding|but not(?! l)"
    r"|(?<=, )(?:other than|save (?:for|that|where)|apart from)"
    r"|(?:but )?only (?:if|where|when))\b[^.;]{0,160}",
    re.IGNORECASE,
)
# Every promise gives way to the law, and to the wishes of the party that it protects.
_HARMLESS = re.compile(
    r"\b(?:laws?|legal\w*|legislat\w+|statut\w+|regulat\w+|prohibit\w*|forbid\w*|required|court|order"
    r"|consent\w*|agree[ds]?|approv\w+|authori[sz]\w+|instruct\w*|direct\w+"
    r"|requested|requests? (?:otherwise|in writing|it|that)|permi\w+)\b",
    re.IGNORECASE,
)
_FURTHER_GROUND = re.compile(
    r" or (?:if |where |when )?(?=(?:we|it|(?:the )?[A-Z]\w+) "
    r"(?:consider|deem|find|think|prefer|wish|decide|choose|see))"
)
_ASIDE = re.compile(r"\([^()]{0,200}\)")
_TURNS = re.compile(
    r"^(?:but|the (?:obligation|duty|duties|right|restriction|promise)s?|th(?:is|at) (?:does|shall|will|is))\b"
    r"|\b(?:however|notwithstanding|despite|by way of (?:derogation|exception)"
    r"|n(?:ever|one)theless|even so|the (?:foregoing|above|preceding)"
    r"|(?:this|that|these|such) (?:obligation|duty|duties|right|clause|section|paragraph|restriction|promise)s?)\b",
    re.IGNORECASE,
)
_WITHDRAWS = re.compile(
    r"\b(?:(?:does|do|shall|will) not (?:apply|extend)|(?:may|can) (?:\w+ or )?(?:restrict|refuse|decline|withhold|"
    r"suspend|deny|waive|disregard|withdraw|ignore|discontinue|depart)|no (?:duty|obligation)|need not"
    r"|not (?:be )?(?:required|obliged|obligated)"
    r"|appl(?:y|ies) only|excludes?|(?:does|do|shall|will) not cover|(?:is|are) (?:waived|void|optional|exempt)"
    r"|ceases? to apply|lapses?)\b[^.;]{0,160}",
    re.IGNORECASE,
)
_CONFINES = re.compile(
    r"\b(?:only exercise|(?:exercised?|satisfied|fulfilled|discharged)\b[^.;]{0,50}\b(?:only|solely|exclusively) "
    r"(?:by|through)|rights? (?:\w+ ){0,4}(?:is|are|be) (?:limited|confined) to)\b"
    r"[^.;]{0,80}",
    re.IGNORECASE,
)
_COMPELLED = re.compile(r"\b(?:required|prohibited|compelled)\b[^.;]{0,40}\blaw|\blaw (?:requires|prohibits|forbids)")
_CLAUSE_NUMBER = re.compile(r"\b(?:clause|section|paragraph)s? (\d+(?:\.\d+)*)", re.IGNORECASE)
_SHOWN_WORDS = 12


def carve_out(text: str) -> str | None:
    """The words by which a sentence leaves its own promise to the promiser's choice, or makes an exception."""
    exceptions = (match for match in _EXCEPTION.finditer(_ASIDE.sub("", text)) if _does_harm(match[0]))
    return _opening(_DISCRETION.search(text) or next(exceptions, None))


def confinement(text: str) -> str | None:
    """The words by which a sentence narrows a right down to one way of using it."""
    return _opening(_CONFINES.search(text))


def withdrawal(text: str) -> str | None:
    """The words by which a sentence takes back something that was promised elsewhere."""
    return None if _COMPELLED.search(text) else _opening(_WITHDRAWS.search(text) or _CONFINES.search(text))


def turns_on_the_last(text: str) -> bool:
    """Whether a sentence speaks of the one before it, as "However, ..." does."""
    return bool(_TURNS.search(text))


def cited_clauses(text: str) -> list[str]:
    return _CLAUSE_NUMBER.findall(text)


def _does_harm(exception: str) -> bool:
    """In "unless the law requires it or we find it useful", one ground is enough. A list's grounds are not seen."""
    return not exception.rstrip().endswith(":") and not all(map(_HARMLESS.search, _FURTHER_GROUND.split(exception)))


def _opening(match: re.Match[str] | None) -> str | None:
    if match is None:
        return None
    found = match[0].split()
    return " ".join(found[:_SHOWN_WORDS]).rstrip(",") + (" ..." if len(found) > _SHOWN_WORDS else "")
