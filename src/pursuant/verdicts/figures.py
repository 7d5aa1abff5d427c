"""Picks the figures in a passage that are about a requirement, and leaves those that are about something else."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from pursuant.documents.document import Passage
from pursuant.language.acts import common_acts, same_act
from pursuant.language.bounds import Bound, Sense, bound_of, find_frequencies, sense_of
from pursuant.language.parties import PARTY_WORDS
from pursuant.language.quantities import Quantity, find_quantities, find_unread_periods
from pursuant.language.units import HOURS, MONTHS_OF_FEES
from pursuant.language.words import content_stems

_BREAK = re.compile(
    r";|,? (?=(?:and|but|or|with|while|whereas|provided|except|save|unless|if"
    r"|failing|after which|followed by|subject to)\b)"
    r"|, (?=(?:which|[\w' ]{1,40} (?:shall|will|may|must))\b)",
    re.IGNORECASE,
)
_OWN_VERB = re.compile(r"\b(?:shall|will|may|must|can|is|are|has|have)\b", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"\W*(?:or|but|except|save|provided|and (?:within|in any|no later|not later|at the|\d))\b")
_CONDITION = re.compile(r"\W*(?:if|unless|where|when|should|in the event)\b[^,]*$", re.IGNORECASE)
_EXTENSION = re.compile(r"\b(?:exten\w+|prolong\w+)\b[^.;]{0,60}\b(?:by|further|additional|another) (?:up to )?$")
_CHOICE = re.compile(
    r"\b(?:whichever (?:\w+ ){1,2}(?:the )?|the (?=\w+ of\b))"
    r"(?:(?P<most>greater|higher|later|longer|larger)|(?P<least>less(?:er)?|lower|earlier|sooner|shorter|first))\b"
)
_OPEN_ENDED = re.compile(
    r"(?<!no )(?<!not )\b(?:at least|more than|longer than|over|upwards of) $|\bnot? (?:less|earlier|sooner) than $"
)
_OR_MORE = re.compile(
    r",? (?:or (?:more|longer|later|such (?:longer|later|other))|and (?:above|over)|plus "
    r"(?!(?i:vat|(?:any |applicable )*tax))\w+(?: \w+){0,3})"
)
_AT_A_RATE = re.compile(
    r"(?:/ ?| (?:per|a|for (?:each|every)) )(?:remaining |unexpired )?(?:day|week|month|user|seat)\b"
)
_SETS_A_RATE = re.compile(r"/|\b(?:per|each|every|daily|weekly|monthly|a (?:day|week|month))\b")
_NEGATED = re.compile(r"\b(?:not?|never)\b")
# A figure beside one of these is about it, and counts only for a requirement that names it too.
_OTHER_MATTERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?:object(?:s|ion|ions)?|oppos\w+)\b",
        r"\b(?:cure[ds]?|remed(?:y|ied|iat\w+)|rectif\w+|resol(?:ve[ds]?|ution))\b",
        r"\b(?:updates?|thereafter|follow[ -]up|follows? within|root[ -]cause|post-?(?:mortem|incident)"
        r"|(?:final|full|detailed|further|subsequent|closing) (?:\w+ )?"
        r"(?:report|details|information|analysis|account|description|explanation))\b",
        r"\b(?:deductibles?|excess of loss|self-insured)\b",
        r"\b(?:credits?|discounts?|rebates?)\b",
        r"\binterest\b",
    )
]
_NO_TOPIC = frozenset(content_stems(f"{PARTY_WORDS} take up after event case has have"))
_KEEPING = common_acts("retain delete")
_BY_LAW_OR_AS_PROOF = re.compile(r"\b(?:laws?|legal\w*|statut\w+|records\b[^.;]{0,60}\bcompliance)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Demand:
    """One limit of a requirement."""

    text: str
    """The requirement, in plain typography."""
    bound: Bound
    quantity: Quantity
    sense: Sense
    required: bool
    house: bool = False


@dataclass(frozen=True, slots=True)
class _FigureInContext:
    quantity: Quantity
    phrase: str
    """The part of the sentence in which it stands."""
    clause: str
    """The phrase, with those before it back to its verb."""
    before: str
    after: str


def figures_for(demand: Demand, passage: Passage, *, is_main: bool) -> list[Quantity]:
    """Return the passage's figures for a limit.

    The main passage is the one that best answers the requirement, so its figure need not repeat the requirement's
    words. In any other passage, a figure counts only beside the act that is required.
    """
    for text in dict.fromkeys([passage.text, passage.with_lead_in]):
        if found := _candidates(demand, text):
            lead_in = passage.lead_in if text == passage.text else ""
            found = [each for each in found if not _is_other_matter(demand, each)]
            about = [each for each in found if _is_about(demand, each, lead_in)]
            return _chosen(demand, about or (found if is_main else []), text)
    return []


def topic_stems(text: str) -> set[str]:
    """Return the words that say what a sentence is about: no figure, no common act, and no party."""
    return set(_stems(text) - _acts(text) - _NO_TOPIC)


def _candidates(demand: Demand, text: str) -> list[_FigureInContext]:
    found = sorted([*find_quantities(text), *find_unread_periods(text)], key=lambda each: each.start)
    quantities = [part for each in found if (part := _comparable(each, demand.quantity))]
    quantities = [each for each in quantities if _has_sense(demand, text, each)]
    if demand.sense == "interval":
        quantities = sorted([*quantities, *find_frequencies(text)], key=lambda each: each.start)
    if not quantities:
        return []
    inside = {at for each in quantities for at in range(each.start, each.end)}
    cuts = [0, *(match.end() for match in _BREAK.finditer(text) if match.start() not in inside), len(text)]
    candidates, opening = [], 0
    for start, end in pairwise(cuts):
        phrase = text[start:end]
        if _OWN_VERB.search(phrase) and not _ALTERNATIVE.match(phrase) and not phrase.startswith(("if", "which")):
            opening = start
        candidates += [
            _FigureInContext(each, phrase, text[opening:end], text[start : each.start], text[each.end :])
            for each in quantities
            if start <= each.start < end
        ]
    return candidates


def _comparable(found: Quantity, wanted: Quantity) -> Quantity | None:
    if found.dimension == wanted.dimension:
        return found
    if found.unit == MONTHS_OF_FEES and wanted.dimension == "time" and found.parts:
        return replace(found, unit="month")
    return next((part for part in found.parts if part.dimension == wanted.dimension), None)


def _has_sense(demand: Demand, text: str, quantity: Quantity) -> bool:
    sense = sense_of(text, quantity)
    if demand.sense == "notice" and sense == "plain":
        # "Takes effect 90 days after notice" is notice by another name. "Within 10 days" is a window to act in.
        return demand.bound == "max" or bound_of(text, quantity) != "max"
    return sense == demand.sense or (demand.sense, sense) in {("plain", "notice"), ("past", "plain")}


def _is_other_matter(demand: Demand, candidate: _FigureInContext) -> bool:
    """Check whether the nearest words before the figure, or else those after it, name another matter."""
    acts = _acts(demand.text)
    for matter in _OTHER_MATTERS:
        if matter.search(demand.text) or (demand.sense == "interval" and matter.search("update")):
            continue
        if named := list(matter.finditer(candidate.before)):
            if not acts & common_acts(candidate.before[named[-1].end() :]) or demand.sense != "notice":
                return True
        elif matter.search(candidate.phrase) and not _overlap(demand, candidate.before, acts_only=bool(acts)):
            return True
    return False


def _is_about(demand: Demand, candidate: _FigureInContext, lead_in: str) -> bool:
    if _CONDITION.match(candidate.before) and not _CONDITION.match(demand.text):
        return False
    clause, acts = f"{lead_in} {candidate.clause}", _acts(demand.text)
    if acts & common_acts(clause):
        return True
    if acts & _KEEPING and common_acts(clause) & _KEEPING:
        return not _BY_LAW_OR_AS_PROOF.search(clause)
    return not (acts and common_acts(clause)) and _overlap(demand, clause) >= min(3, len(_stems(demand.text)) / 2)


def _chosen(demand: Demand, candidates: list[_FigureInContext], text: str) -> list[Quantity]:
    """Keep the figure nearest to the requirement's words, with its alternatives and extensions."""
    if not candidates:
        return []
    best = max(
        candidates,
        key=lambda each: (
            each.quantity.unit == demand.quantity.unit or each.quantity.dimension != "money",
            sense_of(text, each.quantity) == demand.sense,
            _overlap(demand, each.phrase, acts_only=True),
            # A requirement opens with who does it, which tells no figure from another.
            len((_stems(demand.text) - set(content_stems(demand.text)[:2])) & _stems(each.phrase)),
            bound_of(text, each.quantity) == demand.bound,
        ),
    )
    figures = [_open_ended(demand, best)]
    for each in candidates:
        if each is best or (each.quantity.dimension == "money" and each.quantity.unit != best.quantity.unit):
            continue
        if _EXTENSION.search(each.before) and each.quantity.start > best.quantity.end:
            figures.append(_extended(best.quantity, each.quantity, text))
        elif _ALTERNATIVE.match(each.phrase) or _ALTERNATIVE.match(best.phrase) or _repeats_the_act(demand, each, best):
            figures.append(_open_ended(demand, each))
    if len(figures) > 1 and (choice := _CHOICE.search(text)):
        return [(max if choice["most"] else min)(figures, key=Quantity.extent)]
    return figures


def _repeats_the_act(demand: Demand, other: _FigureInContext, best: _FigureInContext) -> bool:
    is_apart = other.phrase != best.phrase and other.quantity.dimension == "time"
    return is_apart and bool(_acts(demand.text) & common_acts(other.phrase) & common_acts(best.clause))


def _extended(first: Quantity, further: Quantity, text: str) -> Quantity:
    value = first.value + further.value * HOURS.get(further.unit, 1) / HOURS.get(first.unit, 1)
    return replace(first, value=value, text=text[first.start : further.end])


def _open_ended(demand: Demand, candidate: _FigureInContext) -> Quantity:
    """Mark "at least a year", "30 days or longer" and "€500 a day" as having no upper end, where one is wanted."""
    quantity = candidate.quantity
    if (
        (demand.bound, demand.sense) != ("max", "plain")
        or quantity.dimension not in {"time", "money"}
        or quantity.doubt
    ):
        return quantity
    opening, closing = _OPEN_ENDED.search(candidate.before), _OR_MORE.match(candidate.after)
    if quantity.dimension == "money" and not _SETS_A_RATE.search(demand.text):
        closing = closing or _AT_A_RATE.match(candidate.after)
    if opening and (_NEGATED.search(candidate.before, 0, opening.start()) or "notice" in candidate.phrase):
        opening = None
    if not opening and not closing:
        return quantity
    text = f"{opening[0] if opening else ''}{quantity.text}{closing[0].rstrip() if closing else ''}"
    return replace(quantity, text=text, other=float("inf"), doubt="ambiguous")


def _overlap(demand: Demand, text: str, *, acts_only: bool = False) -> int:
    return len(_acts(demand.text) & common_acts(text) if acts_only else _stems(demand.text) & _stems(text))


@lru_cache(maxsize=1024)
def _acts(text: str) -> frozenset[str]:
    return common_acts(text)


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    """Return the content words, without figures, and with verbs that mean the same made one."""
    for quantity in reversed(find_quantities(text)):
        text = text[: quantity.start] + text[quantity.end :]
    return frozenset(map(same_act, content_stems(text))) - {"least", "mor", "most", "later"}
