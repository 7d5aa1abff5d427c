"""Numbers and periods as contracts write them, and limits on them."""

import math
import re
from dataclasses import dataclass
from typing import Literal

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
_SCALES = {"hundred": 100, "thousand": 1_000, "million": 1_000_000, "billion": 1_000_000_000}
_CURRENCIES = {"$": "usd", "dollar": "usd", "€": "eur", "euro": "eur", "£": "gbp", "pound": "gbp"}

# The fewest and the most hours that a unit can last: three business days may span a weekend.
_HOURS = {
    "minute": (1 / 60, 1 / 60),
    "hour": (1.0, 1.0),
    "day": (24.0, 24.0),
    "week": (168.0, 168.0),
    "month": (730.0, 730.0),
    "year": (8760.0, 8760.0),
    "business day": (24.0, 24.0),
    "business hour": (1.0, 168.0 / 40),
}
_WEEKEND_HOURS = 48.0

_NUMBER_WORD = "|".join(sorted([*_VALUES, *_SCALES], key=len, reverse=True))
_SPELLED = rf"(?:{_NUMBER_WORD})(?:(?:[ -]|(?<=hundred) and )(?:{_NUMBER_WORD})){{0,6}}\b"
_DIGITS = r"\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,4})?|\d{1,12}(?:\.\d{1,4})?"
_NUMBER = rf"(?:(?:{_DIGITS})(?: (?:thousand|million|billion))?|{_SPELLED})"
_MONEY = rf"(?P<currency>[$€£]|usd|eur|gbp) ?(?P<amount>{_NUMBER})"
_REPEATED = r"(?: ?\([\w,. -]{1,40}\))?"  # The "(72)" of "seventy-two (72) hours".
_KIND_OF_DAY = r"(?:(?P<business>business|working) |(?:calendar|consecutive|full|clear) )?"
_UNIT = r"(?:minute|hour|hr|day|week|month|year|dollar|euro|pound)s?\b|%|per ?cent\b|(?:usd|eur|gbp)\b"
_MEASURE = rf"(?P<number>{_NUMBER}|an?(?= )){_REPEATED}[ -]?{_KIND_OF_DAY}(?P<unit>{_UNIT})"
_QUANTITY = re.compile(rf"(?<!\w)(?<!\d[.,])(?:{_MONEY}|{_MEASURE})", re.IGNORECASE)
_AT_MOST = r"within|no later than|not later than|at most|no more than|not more than|up to|maximum of|not exceed"
_AT_LEAST = r"at least|no less than|not less than|no fewer than|minimum of"
_AT_THE_LATEST = re.compile(r"\b(?:later than|at the latest) $")
_AHEAD = re.compile(r" (?:before|prior to|in advance)\b")
_BOUND = re.compile(rf"\b(?:(?P<max>{_AT_MOST})|(?P<min>{_AT_LEAST})) (?:a period of )?$", re.IGNORECASE)

Bound = Literal["max", "min"]


@dataclass(frozen=True, slots=True)
class Quantity:
    value: float
    unit: str
    text: str
    start: int = 0

    @property
    def dimension(self) -> str:
        return "time" if self.unit in _HOURS else self.unit

    def extent(self) -> tuple[float, float]:
        """The least and the most that this can be, in hours for a period."""
        least, most = _HOURS.get(self.unit, (1.0, 1.0))
        weekends = {"business day": math.ceil(self.value / 5), "business hour": 1}.get(self.unit, 0)
        return self.value * least, self.value * most + weekends * _WEEKEND_HOURS


def find_quantities(text: str) -> list[Quantity]:
    """Every period, percentage and sum of money in plain text."""
    return [_quantity(match) for match in _QUANTITY.finditer(text) if not _is_rate(text, match)]


def stated_bounds(text: str) -> list[tuple[Bound, Quantity]]:
    """The limits that a sentence sets, as in "within 48 hours" or "at least three years"."""
    bounds: list[tuple[Bound, Quantity]] = []
    for quantity in find_quantities(text):
        before = text[max(0, quantity.start - 40) : quantity.start]
        if _AT_THE_LATEST.search(before) and _AHEAD.match(text, quantity.start + len(quantity.text)):
            bounds.append(("min", quantity))  # Notice that is due 30 days before may come earlier.
        elif bound := _BOUND.search(before):
            bounds.append(("max" if bound["max"] else "min", quantity))
    return bounds


def meets(found: Quantity, bound: Bound, wanted: Quantity) -> bool | None:
    """Whether `found` keeps to the limit. None where that depends on the calendar."""
    smaller, larger = (found, wanted) if bound == "max" else (wanted, found)
    if found.unit == wanted.unit:
        return smaller.value <= larger.value
    # "One month" and "30 days" are meant as the same period.
    slack = 1.02 if {"month", "year"} & {found.unit, wanted.unit} else 1.0
    if smaller.extent()[1] <= larger.extent()[0] * slack:
        return True
    return False if smaller.extent()[0] > larger.extent()[1] * slack else None


def _is_rate(text: str, match: re.Match[str]) -> bool:
    """In "once a year" and "24 hours a day", the article gives no period."""
    is_article = (match["number"] or "").lower() in {"a", "an"}
    return is_article and not text[: match.start()].lower().endswith(("within ", "for ", "than ", "least ", "of "))


def _quantity(match: re.Match[str]) -> Quantity:
    unit = _lower(match["currency"] or match["unit"]).replace(" ", "").removesuffix("s")
    unit = {"hr": "hour", "percent": "%", **_CURRENCIES}.get(unit, unit)
    if match["business"] and unit in {"day", "hour"}:
        unit = f"business {unit}"
    return Quantity(_value(match["amount"] or match["number"]), unit, match[0], match.start())


def _lower(text: str) -> str:
    """A pattern that ignores case takes the Turkish İ and ı for an i."""
    return text.replace("İ", "i").replace("ı", "i").lower()


def _value(number: str) -> float:
    total = group = 0.0
    for word in re.split(r"[ -]", _lower(number).replace(",", "")):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0.0
        elif word in {"a", "an"}:
            group = 1.0
        elif word != "and":
            group += _VALUES[word] if word in _VALUES else float(word)
    return total + group
