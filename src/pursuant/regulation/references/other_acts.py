"""The names of other acts, whose provisions must not be taken for this one's."""

import re

_EU_ACT = (
    r"(?:(?:Council|Commission|Delegated|Implementing|Framework) )*(?:Regulation|Directive|Decision|Recommendation)s? "
    r"(?:\((?:EU|EC|EEC|Euratom|CFSP)[\w, ]*\) )?(?:No\.? ?)?\d+/\d+(?:/[A-Z]\w+)?"
)
_US_LAW = (
    r"\d+ (?:U\.S\.C\.|USC|FR|Stat\.) (?:§§? ?)?\d[\w–-]*(?:\(\w+\))*|(?:Pub\. ?L\.|Public Law) [\d–-]+"
    r"|(?:Executive Order|E\.O\.) \d[\d,]*\d"
)
NAMED_ACT = re.compile(rf"{_EU_ACT}|{_US_LAW}")
_KIND = (
    r"(?:Regulation|Directive|Decision|Act|Treaty|Treaties|Code|Convention|Charter|Protocol|Agreement|Statute"
    r"|Constitution)"
)
_CAPITALISED = r"[A-Z][\w’'.-]*[\w]|[A-Z]\b"
_NAME = rf"(?:{_CAPITALISED})(?: (?:(?:of|on|and|for|the) ){{0,2}}(?:{_CAPITALISED}|\d{{4}}\b))*"
_QUALIFIERS = [
    r"(?:of|to|in) (?:the Annex to )?(?P<own>this [A-Za-z]+)",
    rf"(?:of|to|in) (?:the )?(?:Annex to )?(?:{_EU_ACT})",
    rf"(?:of|to) (?:that|those|the same|the said|such|each of those) (?:\w+ )?(?i:{_KIND}|title|part)s?\b",
    r"of (?i:title) \d+(?:,| of the)? (?:United States Code|Code of Federal Regulations)",
    rf"of (?:the (?:federal )?)?(?!Member States?\b){_NAME}",
    rf"to the (?:(?:{_CAPITALISED}) )*{_KIND}\b",
    r"of title \d+",
    r"(?:[A-Z][a-z]+ )+Code\b",
    r"(?:TFEU|TEU|TEC|GDPR|ECHR|EC|EEC)\b",
    r"(?P<thereof>thereof|thereto)",
]
_QUALIFIER = re.compile(
    rf"(?:,? (?:inclusive|respectively|et seq\.|\(commencing with [^()]*\)))?\)?,? (?:{'|'.join(_QUALIFIERS)})"
)
_NAMED_BEFORE = re.compile(
    rf"(?:(?:{_EU_ACT}|(?<![Tt]his )\b{_KIND})(?: of [^.;,]{{0,90}})?,? (?:and )?(?:in particular|notably),? (?:its )?"
    r"|(?:\d+ )?U\.S\.C\.,? |\b(?:[A-Z]\w+ )+Code,? )$"
)
_ANY_ACT = re.compile(rf"{NAMED_ACT.pattern}|(?<![Tt]his )\b{_KIND}\b")
AMENDING = re.compile(
    r"\b(?:is|are|shall be) (?:hereby )?amended as follows"
    r"|^In\b.{0,200}\bthe following \w+ (?:is|are) (?:added|inserted)"
    r"|\b(?:is|are|shall be) replaced by the following"
)


def other_act(text: str, start: int, end: int) -> tuple[int, int] | None:
    """If the citation from `start` to `end` is to another act, its span with that act's name."""
    qualifier = _QUALIFIER.match(text, end)
    if qualifier and qualifier["own"]:
        return None
    if qualifier and (not qualifier["thereof"] or _ANY_ACT.search(text, 0, start)):
        return start, qualifier.end()
    before = _NAMED_BEFORE.search(text, max(0, start - 160), start)
    return (before.start(), end) if before else None


def names_own_act(text: str, end: int) -> bool:
    qualifier = _QUALIFIER.match(text, end)
    return bool(qualifier and qualifier["own"])
