"""What a lead-in makes of its points: things to do, alternatives, or the conditions of one rule."""

import re
from typing import Literal

from pursuant.regulation.act import ActNode, ActSpan
from pursuant.regulation.rules.clauses import CONDITION, UNLESS, mask_brackets
from pursuant.regulation.rules.rule import Conditions, Wording, sentences

_ANY = re.compile(r"\b(?:one|any|either|one or more) of the following|\beither$|\bany case where$|\bat least one\b")
_ALL = re.compile(r"\b(?:all|both|each) (?:of )?the following|\bcumulative")
_CASES = re.compile(
    r"\b(?:in|under|on|subject to|in accordance with) (?:(?:\w+ ){1,3}of )?"
    r"the following (?:cases|circumstances|conditions|situations)"
)
_EXCEPT = re.compile(
    r"\bexcept(?: that| as follows)?$|\bexcept(?: for| to| in)(?=(?: \w+){0,3}$)"
    r"|\bexcept(?= (?:for|in|under) [\w ]{0,24}the following\b)"
)
_ANNOUNCES = re.compile(r"\bfollow(?:ing|s)\b")
_CONTENT_THEN_ASIDE = re.compile(r"\bthe following (?!cases|circumstances|conditions|situations)[^,:]{1,80}, $")
_LONGEST_STEM = 170


def is_lead_in(sentence: ActSpan) -> bool:
    return not sentence.node.text.startswith(".", sentence.end) or bool(_ANNOUNCES.search(sentence.text))


def mode_of(lead_in: str, points: list[ActNode]) -> Literal["all", "any"] | None:
    """Tell whether all the points are wanted or any one. None where nothing says."""
    if _ALL.search(lead_in):
        return "all"
    endings = [list(point.walk())[-1].text.rstrip(" ,:;")[-7:] for point in points[:-1]]
    if _ANY.search(lead_in) or any(re.search(r"\bor$", ending) for ending in endings):
        return "any"
    return "all" if any(ending.endswith(" and") for ending in endings) else None


def list_name(points: list[ActNode]) -> str:
    """Return the citation of the provision that holds the points, which may hold other lists too."""
    holder = points[0].parent or points[0]
    earlier = {child.after for child in holder.children if child.after < points[0].after}
    return f"{holder.citation}, list {len(earlier) + 1}" if earlier else holder.citation


def find_opener(lead_in: str, verb: int) -> re.Match[str] | None:
    """Return the "where" or "unless" that the points complete. None if they are not conditions."""
    text = mask_brackets(lead_in)
    excepts = next(filter(None, (pattern.search(text, verb) for pattern in (_EXCEPT, UNLESS))), None)
    if excepts and not re.search(r"[,;:] (?!\w+ \w+,)", text[excepts.end() :].rstrip(", ")):
        return excepts
    openers = [match for pattern in (CONDITION, UNLESS, _CASES) for match in pattern.finditer(text, verb)]
    opener = max(openers, key=lambda match: match.end(), default=None)
    if opener is None:
        return None
    stem = text[opener.end() :]
    # In "shall, where it sells data, provide" the clause is over before the list starts.
    is_closed = text[: opener.start()].rstrip().endswith(",") and ", " in stem.strip(", ") and not _ANY.search(stem)
    # In "shall state the following facts, if they are not obvious:" the points are the facts.
    is_closed = is_closed or bool(stem.strip(", ") and _CONTENT_THEN_ASIDE.search(text, verb, opener.start() + 1))
    announces_content = _ANNOUNCES.search(stem) and not re.search(
        r"appl|condition|criteria|met\b|true|fulfil|follow\w+$", stem
    )
    return None if is_closed or announces_content or len(stem) > _LONGEST_STEM else opener


def is_unless(opener: re.Match[str] | None) -> bool:
    return opener is not None and opener.re in {_EXCEPT, UNLESS}


def as_conditions(points: list[ActNode], mode: Literal["all", "any"]) -> Conditions:
    return Conditions(mode, tuple(filter(None, map(as_condition, points))))


def as_condition(point: ActNode) -> Wording | Conditions:
    own = first_sentence(point)
    if not point.children:
        return own
    inner = as_conditions(point.children, mode_of(own.text, point.children) or "all")
    return Conditions("all", (own, inner)) if own else inner


def first_sentence(point: ActNode) -> Wording:
    return Wording(tuple(sentence for span in point.own_words()[:1] for sentence in sentences(span)[:1]))
