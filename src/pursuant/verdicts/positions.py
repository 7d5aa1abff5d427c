"""Spells out a playbook's terse fallbacks and walk-away points as requirements that any judge can read."""

import re
from collections.abc import Mapping
from typing import Any

from pursuant.language.bounds import Bound, stated_bounds
from pursuant.language.places import listed_names
from pursuant.language.quantities import Quantity, find_quantities
from pursuant.language.sides import with_sides
from pursuant.language.units import MONTHS_OF_FEES
from pursuant.language.words import content_stems, plain
from pursuant.rulebooks.schema import Fallback, Limit, OwnExamples, Requirement
from pursuant.verdicts.allowed import allowed_values, places_in
from pursuant.verdicts.limits import demands_of

_FILLER = frozenset(
    content_stems("accept acceptable ok up least most more less later maximum minimum max min fees net")
)
_BELOW = re.compile(r"\b(?:below|under|(?:less|fewer|shorter|lower) than|or (?:less|fewer|shorter|lower))\b|[<≤]", re.I)
_ABOVE = re.compile(
    r"\b(?:above|over|beyond|exceed\w*|(?:more|longer|later|higher|greater) than"
    r"|or (?:more|longer|later|higher))\b|[>≥]",
    re.IGNORECASE,
)
_DENIED = re.compile(r"\b(?:not?|never|nothing)(?: be| go)? (?=below|under|above|over|less|more|longer|later)", re.I)
_SAYS_NO = re.compile(r"\b(?:no|not|never|neither)\b", re.IGNORECASE)
_GUIDANCE = {"satisfied_when": None, "violated_when": None, "question": None, "constraint": None}
_BARE: dict[str, object] = {
    **_GUIDANCE,
    "elements": [],
    "limits": [],
    "allowed": [],
    "cues": [],
    "examples": OwnExamples(),
}
_WORDED = ("text", "question", "satisfied_when", "violated_when")


class RestatedTier(Requirement):
    """A tier in words of its own. What a head has learned of the position finds its clauses, but cannot judge them."""


def from_our_side(requirement: Requirement, ours: str, theirs: str) -> Requirement:
    """Call "we" and "the other side" by their roles, in the position and in its tiers."""

    def sided(text: str) -> str:
        return with_sides(text, f"the {ours}", f"the {theirs}")

    update: dict[str, object] = {field: sided(text) for field in _WORDED if (text := getattr(requirement, field))}
    update["fallbacks"] = [each.model_copy(update={"text": sided(each.text)}) for each in requirement.fallbacks]
    if point := requirement.walk_away:
        update["walk_away"] = point.model_copy(update={"text": sided(point.text)})
    return requirement.model_copy(update=update)


def at_fallback(requirement: Requirement, fallback: Fallback) -> Requirement:
    """Return the requirement as it stands once we have fallen back. It keeps its id, and so its shortlist."""
    text = plain(fallback.text)
    figures = find_quantities(text)
    if len(figures) == 1 and _is_only_figure(text, figures[0], requirement) and _own_figure(requirement, figures[0]):
        restated = with_figure(requirement, figures[0])
    elif (names := listed_names(text)) and (allowed_values(requirement) or places_in(requirement, requirement.text)):
        restated = _with_names(requirement, names)
    else:
        is_ban = requirement.forbids_clauses and bool(_SAYS_NO.search(text))
        bounds = (
            [] if stated_bounds(text) else [(own[0], each) for each in figures if (own := _limit(requirement, each))]
        )
        limits = [Limit.model_validate({bound: each.text}) for bound, each in bounds]
        update = {"text": text, "limits": limits, "kind": "prohibition" if is_ban else "duty", "fix": None}
        restated = _restated(requirement, update)
    given = {field: value for field in ("fix", "limits", "allowed") if (value := getattr(fallback, field))}
    return restated.model_copy(update=given | {"fallbacks": [], "walk_away": None})


def last_offer(requirement: Requirement) -> Requirement | None:
    """Return the wording of the walk-away point, if it has some, as a position that can be offered."""
    fix = requirement.walk_away.fix if requirement.walk_away else None
    return at_fallback(requirement, Fallback(text=fix, fix=fix)) if fix else None


def as_ban(requirement: Requirement, unacceptable: str) -> Requirement:
    """Return a ban on the clause that a walk-away point describes."""
    update = {"text": f"Not allowed: {unacceptable}", "kind": "prohibition", "on_silence": "fine", "subject": None}
    return _restated(requirement, update | {"fallbacks": [], "walk_away": None})


def worst_figure(requirement: Requirement, unacceptable: str) -> tuple[Bound, Quantity] | None:
    """Return the limit that a walk-away point sets, as "more than 5 days" or just "5 days" does."""
    figures = find_quantities(unacceptable)
    if len(figures) != 1:
        return None
    if own := _limit(requirement, figures[0]):
        return own[0], _like(figures[0], own[1])
    words = _DENIED.sub("", unacceptable)
    is_below = bool(_BELOW.search(words))
    return ("min" if is_below else "max", figures[0]) if is_below or _ABOVE.search(words) else None


def with_figure(requirement: Requirement, figure: Quantity) -> Requirement:
    """Put another figure in the place of the position's own: in its text, its limits and its wording."""
    own = _own_figure(requirement, figure)
    if own is None:
        return requirement
    figure = _like(figure, own)

    def swapped(text: str) -> str:
        same = [each for each in find_quantities(plain(text)) if each.dimension == own.dimension]
        if len(same) != 1:
            same = [each for each in same if each.extent() == own.extent()]
        return replace_figure(plain(text), same[0], figure) if same else text

    limits = [
        limit.model_copy(update={bound: swapped(text) for bound in ("max", "min") if (text := getattr(limit, bound))})
        for limit in requirement.limits
    ]
    fix = swapped(requirement.fix) if requirement.fix else None
    # Wording that does not hold the figure would offer the preferred position again.
    update = {"text": swapped(requirement.text), "limits": limits, "fix": fix if fix != requirement.fix else None}
    return requirement.model_copy(update=_GUIDANCE | update)


def replace_figure(text: str, old: Quantity, new: Quantity) -> str:
    """Replace a figure. In an amount of fees, only the period is replaced."""
    if old.unit == new.unit == MONTHS_OF_FEES and len(old.parts) == 1:
        old, new = old.parts[0], Quantity(new.value, "month", f"{new.value:g} month{'s' * (new.value != 1)}")
    return text[: old.start] + new.text + text[old.end :]


def _restated(requirement: Requirement, update: Mapping[str, object]) -> RestatedTier:
    fields: dict[str, Any] = {**dict(requirement), **_BARE, **update}
    return RestatedTier.model_construct(**fields)


def _limit(requirement: Requirement, figure: Quantity) -> tuple[Bound, Quantity] | None:
    demands = demands_of(requirement)
    return next(((each.bound, each.quantity) for each in demands if _are_alike(figure, each.quantity)), None)


def _own_figure(requirement: Requirement, figure: Quantity) -> Quantity | None:
    limit = _limit(requirement, figure)
    stated = (each for each in find_quantities(plain(requirement.text)) if _are_alike(figure, each))
    return limit[1] if limit else next(stated, None)


def _are_alike(figure: Quantity, own: Quantity) -> bool:
    return _like(figure, own).dimension == own.dimension


def _like(figure: Quantity, own: Quantity) -> Quantity:
    """Read "6 months" beside "12 months' fees" as months of fees."""
    if own.unit == MONTHS_OF_FEES and figure.unit in {"month", "year"}:
        return find_quantities(f"{figure.value * (12 if figure.unit == 'year' else 1):g} months' fees")[0]
    return figure


def _is_only_figure(text: str, figure: Quantity, requirement: Requirement) -> bool:
    rest = set(content_stems(text[: figure.start] + text[figure.end :]))
    return rest <= _FILLER | set(content_stems(f"{requirement.title or ''} {requirement.text}"))


def _with_names(requirement: Requirement, names: list[str]) -> Requirement:
    own, text = allowed_values(requirement), plain(requirement.text)
    first = next((name for name in own if name in text), None)
    text = text.replace(first, " or ".join([*names, first]), 1) if first else text
    fix = (
        requirement.fix.replace(own[0], names[0])
        if own and own[0] in (requirement.fix or "") and requirement.fix
        else None
    )
    return requirement.model_copy(update=_GUIDANCE | {"text": text, "allowed": [*names, *own], "fix": fix})
