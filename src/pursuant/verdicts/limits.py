"""Holds the figures in a subject's clauses to the limits that a requirement sets."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pursuant.documents.document import Passage
from pursuant.findings import ValueCheck, Verdict
from pursuant.language.acts import common_acts
from pursuant.language.bounds import Bound, Sense, find_frequencies, meets, sense_of, stated_bounds
from pursuant.language.quantities import Quantity, find_quantities
from pursuant.language.words import content_stems, plain
from pursuant.rulebooks.schema import Limit, Requirement
from pursuant.verdicts.figures import Demand, figures_for, topic_stems

HOUSE_NOTE = "That limit is our reading: the law gives no figure."

_WORDS: dict[Bound, str] = {"max": "at most", "min": "at least"}
_RARE, _FEW_PASSAGES = 0.12, 3
_AHEAD = re.compile(r"\b(?:before|in advance|advance notice|prior notice|ahead|beforehand|notice period)\b")
_LENGTH_OF_NOTICE = re.compile(r"\bnotice (?:periods?|needed|required)\b", re.IGNORECASE)
_REPEATED = re.compile(r"\b(?:every|annual(?:ly)?|yearly|regular(?:ly)?|periodic(?:ally)?|how often|intervals?)\b")
_EVERY = re.compile(r"\b(?:every|once in) $")
_AT_LEAST = re.compile(r"\bat least (?:once )?(?:in )?(?:every )?$")


@dataclass(frozen=True, slots=True)
class Checked:
    """One limit, with the figure that decides it and the passage that gives that figure."""

    value: ValueCheck
    passage: Passage | None
    is_required: bool
    figure: Quantity | None = None
    meeting: Passage | None = None
    """Another passage whose figure does meet the limit, where this one's does not."""


@dataclass(frozen=True, slots=True)
class Shortfall:
    verdict: Verdict
    why: str
    passage: Passage | None
    """None where the figure is missing."""


def check_limits(requirement: Requirement, passages: Sequence[Passage]) -> list[Checked]:
    """Check each limit against every passage that gives a figure for it. The worst figure decides.

    The passages are those that address the requirement, best first.
    """
    return [_check(demand, passages) for demand in demands_of(requirement)]


def gives_figure(requirement: Requirement, passage: Passage) -> bool:
    """Return whether a passage gives a figure of the right sort, beside the act that the requirement limits."""
    return any(figures_for(demand, passage, is_main=False) for demand in demands_of(requirement))


def second_clauses(requirement: Requirement, cited: Sequence[Passage], passages: Sequence[Passage]) -> list[Passage]:
    """Return uncited passages that give a figure for the very matter of the cited ones.

    No judge has said that these address the requirement, so half of their distinctive words must be known from it.
    """
    others = [each for each in passages if gives_figure(requirement, each) and each not in cited]
    if not others:
        return []
    counts = Counter(stem for each in passages for stem in set(content_stems(each.text)))
    known = set(content_stems(" ".join([requirement.text, *(each.with_lead_in for each in cited)])))
    found = []
    for passage in others:
        rare = {stem for stem in topic_stems(passage.text) if counts[stem] <= max(_RARE * len(passages), _FEW_PASSAGES)}
        if rare & set(content_stems(requirement.text)) and len(rare & known) >= len(rare) / 2:
            found.append(passage)
    return found


def shortfall(checks: Sequence[Checked]) -> Shortfall | None:
    """Return the worst fault among the checks: a figure that is broken, conflicting, ambiguous or missing."""
    short = [each for each in checks if each.value.met is not True and (each.value.found or each.is_required)]
    if not short:
        return None
    worst = min(short, key=lambda each: (each.value.met is not False, not each.value.found))
    why = f"{_reason(worst)} {HOUSE_NOTE}" if worst.value.house else _reason(worst)
    return Shortfall(Verdict.VIOLATED if worst.value.met is False else Verdict.PARTIAL, why, worst.passage)


def shown_values(checks: Sequence[Checked]) -> list[ValueCheck]:
    """Return the checks that a finding shows: an optional limit with no figure is left out."""
    return [check.value for check in checks if check.value.found or check.is_required]


def _reason(check: Checked) -> str:
    figure, wanted = check.figure, check.value.wanted
    if figure is None or check.passage is None:
        return f"The clause gives no figure. It must be {wanted}."
    said = f"{clause_name(check.passage, 'Another clause' if check.meeting else 'The clause')} says {figure.text}"
    if figure.doubt == "conflict":
        both = " and ".join(_in_digits(each.value) for each in figure.readings)
        return f"{said}: the words and the digits disagree ({both}). It must be {wanted}."
    if check.value.met is False:
        other = f" {clause_name(check.meeting, 'The first')} keeps to the limit." if check.meeting else ""
        return f"{said}, where {wanted} is wanted.{other}"
    if figure.doubt == "partial":
        return f"{said}, which could be read only in part. It must be {wanted}."
    if figure.doubt and figure.other is not None and math.isfinite(figure.other):
        both = " or ".join(_in_digits(each.value) for each in figure.readings)
        return f"{said}, which can be read as {both}. It must be {wanted}."
    if figure.dimension == "money" and not figure.doubt:
        return f"{said}, which is in another currency. It must be {wanted}."
    return f"{said}, which may or may not be {wanted}."


def clause_name(passage: Passage, otherwise: str) -> str:
    return f"Clause {passage.clause}" if passage.clause[:1].isdigit() else otherwise


def _in_digits(value: float) -> str:
    return f"{value:,.3f}".rstrip("0").rstrip(".")


def _check(demand: Demand, passages: Sequence[Passage]) -> Checked:
    wanted = f"{_WORDS[demand.bound]} {demand.quantity.text}"
    if demand.sense == "interval" and demand.bound == "max":
        wanted = f"at least {'every ' * bool(find_quantities(demand.quantity.text))}{demand.quantity.text}"
    # Where no figure is needed, one that is found counts only beside the very act that is required.
    is_lenient = demand.required or not common_acts(demand.text)
    found: list[tuple[bool | None, Quantity, Passage]] = []
    for passage in passages:
        figures = figures_for(demand, passage, is_main=is_lenient and not found)
        found += [(meets(figure, demand.bound, demand.quantity), figure, passage) for figure in figures]
    if not found:
        return Checked(ValueCheck(wanted=wanted, found=None, met=None, house=demand.house), None, demand.required)
    met, figure, passage = min(found, key=lambda each: [False, None, True].index(each[0]))
    meeting = next((other for is_met, _, other in found if is_met and not met and other is not passage), None)
    value = ValueCheck(wanted=wanted, found=figure.text, met=met, house=demand.house)
    return Checked(value, passage, demand.required, figure, meeting)


def demands_of(requirement: Requirement) -> tuple[Demand, ...]:
    """Return the requirement's limits: those under `limits`, or else those that its text states."""
    return _cached_demands(requirement.text, tuple(requirement.limits))


@lru_cache(maxsize=2048)
def _cached_demands(text: str, limits: tuple[Limit, ...]) -> tuple[Demand, ...]:
    text = plain(text)
    if not limits:
        return _stated_demands(text)
    return tuple(
        Demand(text, bound, quantity, _sense(text, bound, quantity), limit.required, limit.house)
        for limit in limits
        for bound in _WORDS
        if (written := getattr(limit, bound))
        for quantity in find_quantities(plain(written))
    )


def _stated_demands(text: str) -> tuple[Demand, ...]:
    """Read the limits from a requirement's own words. "At least every 12 months" asks for no figure in the clause."""
    frequencies = find_frequencies(text)
    stated = [(bound, each) for bound, each in stated_bounds(text) if all(each.start != f.start for f in frequencies)]
    demands = [Demand(text, bound, each, _stated_sense(text, each), True) for bound, each in stated]
    intervals = [*(each for each in find_quantities(text) if _EVERY.search(text, 0, each.start)), *frequencies]
    demands += [
        Demand(text, "max", each, "interval", False) for each in intervals if _AT_LEAST.search(text, 0, each.start)
    ]
    return tuple(demands)


def _stated_sense(text: str, limit: Quantity) -> Sense:
    """In "the notice needed to cancel is at most 90 days", the figure stands far from the word that gives its sense."""
    sense, before = sense_of(text, limit), text[: limit.start]
    is_notice = limit.dimension == "time" and _LENGTH_OF_NOTICE.search(before) and not before.endswith("within ")
    return "notice" if sense == "plain" and is_notice else sense


def _sense(text: str, bound: Bound, wanted: Quantity) -> Sense:
    """Tell what a limit under `limits` is about, from the requirement's words."""
    if wanted.dimension != "time":
        return "plain"
    if same := next((each for each in find_quantities(text) if each.extent() == wanted.extent()), None):
        return _stated_sense(text, same)
    if bound == "min" and _AHEAD.search(text):
        return "notice"
    return "interval" if bound == "max" and _REPEATED.search(text) else "plain"
