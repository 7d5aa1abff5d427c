"""The deadlines and thresholds in a rule."""

import re

from pursuant.language.quantities import find_quantities, stated_bounds
from pursuant.language.words import plain
from pursuant.rulebooks.schema import Limit

_SPACED_THOUSANDS = re.compile(r"(?<=\d) (?=\d{3}\b)")
_COMPARISON = re.compile(
    r"\b(?P<negated>(?:not?|never) (?:\w+ ){0,6}?)?(?:(?P<min>(?:more|longer|greater) than|in excess of|exceed(?:s|ing)?|above)"
    r"|(?P<max>(?:less|fewer|shorter) than|below|maximum period of|at the latest)) (?:a period of )?$"
)
_EVERY = re.compile(r"\bevery $")
_HEADCOUNT = re.compile(
    r"\b(?:(?:more|fewer|less) than|at least|at most|up to) \d[\d,]*(?: million)? [a-z]+s\b|\b\d[\d,]* or (?:more|fewer) [a-z]+s\b"
)


def find_limits(text: str) -> list[Limit]:
    text = _normalised(text)
    bounds = {quantity.start: (bound, quantity.text) for bound, quantity in stated_bounds(text)}
    for quantity in find_quantities(text):
        before = text[max(0, quantity.start - 80) : quantity.start]
        if _EVERY.search(before):
            bounds[quantity.start] = ("max", quantity.text)
        elif quantity.start not in bounds and (compared := _COMPARISON.search(before)):
            bounds[quantity.start] = (
                "min" if bool(compared["min"]) != bool(compared["negated"]) else "max",
                quantity.text,
            )
    found = dict.fromkeys(bounds[start] for start in sorted(bounds))
    return [Limit(**{bound: quantity}) for bound, quantity in found if len(find_quantities(quantity)) == 1]


def find_headcounts(text: str) -> list[str]:
    """Thresholds such as "fewer than 250 persons", which are neither a period, a share nor a sum."""
    return [match[0] for match in _HEADCOUNT.finditer(_normalised(text)) if not find_quantities(match[0])]


def _normalised(text: str) -> str:
    return _SPACED_THOUSANDS.sub(",", plain(text))
