"""The deadlines and thresholds in a rule."""

import re

from pursuant.language.bounds import stated_bounds
from pursuant.language.quantities import find_quantities
from pursuant.language.words import plain
from pursuant.rulebooks.schema import Limit

_COMPARISON = re.compile(
    r"\b(?P<negated>(?:not?|never) (?:\w+ ){0,6}?)?"
    r"(?:(?P<min>(?:more|longer|greater) than|in excess of|exceed(?:s|ing)?|above)"
    r"|(?P<max>(?:less|fewer|shorter) than|below|maximum period of|at the latest)) (?:a period of )?$"
)
_KEPT_FOR = re.compile(r"(?<!not )\b(?:keep|kept|retain(?:ed)?)\b[^;]* for (?:a period of )?$")
_EVERY = re.compile(r"\bevery $")
_HEADCOUNT = re.compile(
    r"\b(?:(?:more|fewer|less) than|at least|at most|up to) "
    r"(?:\d[\d,]*(?: \d{3})*(?: million)?|[a-z]+ (?:hundred|thousand|million)) [a-z]+s\b"
    r"|\b\d[\d,]*(?: \d{3})* or (?:more|fewer) [a-z]+s\b"
)
_MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
_DEADLINE = re.compile(
    rf"(?i:\b(?:by|before|until|from|not? later than|on or (?:before|after))) "
    rf"(?:\d{{1,2}} {_MONTH}(?: \d{{4}})?|{_MONTH} \d{{1,2}}\b(?:, \d{{4}})?)"
    r"|\bwithout (?:undue |unreasonable )?delay|\b(?:immediately|annually|yearly|quarterly)\b"
    r"|\b(?:once|twice) (?:a|per|each|every) (?:year|month|quarter)|\bon an? (?:annual|yearly) basis"
)


def find_limits(text: str, demanded: str) -> list[Limit]:
    """Find the limits in a rule. Only those in `demanded` are required: the others are conditions."""
    demanded, text = plain(demanded), plain(text)
    bounds = {quantity.start: (bound, quantity.text) for bound, quantity in stated_bounds(text)}
    for quantity in find_quantities(text):
        before = text[max(0, quantity.start - 80) : quantity.start]
        if _EVERY.search(before):
            bounds[quantity.start] = ("max", quantity.text)
        elif quantity.start not in bounds and _KEPT_FOR.search(text, 0, quantity.start):
            bounds[quantity.start] = ("min", quantity.text)
        elif quantity.start not in bounds and (compared := _COMPARISON.search(before)):
            bounds[quantity.start] = (
                "min" if bool(compared["min"]) != bool(compared["negated"]) else "max",
                quantity.text,
            )
    found = dict.fromkeys(bounds[start] for start in sorted(bounds))
    return [
        Limit.model_validate({bound: quantity, "required": quantity in demanded})
        for bound, quantity in found
        if len(find_quantities(quantity)) == 1
    ]


def find_deadlines(text: str) -> list[str]:
    """Return dates, and times that have no figure."""
    return list(dict.fromkeys(match[0][0].lower() + match[0][1:] for match in _DEADLINE.finditer(text)))


def find_headcounts(text: str) -> list[str]:
    """Return thresholds such as "fewer than 250 persons", which are neither a period, a share nor a sum."""
    return [match[0] for match in _HEADCOUNT.finditer(plain(text)) if not find_quantities(match[0])]
