"""Drafts the edits that might close a gap, smallest first, from the rulebook's wording alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pursuant.documents.document import Passage
from pursuant.findings import Evidence, Verdict
from pursuant.language import rewording, sentence_kinds
from pursuant.language.bounds import meets
from pursuant.language.parties import role_title
from pursuant.language.places import adjective_of, names_place
from pursuant.language.quantities import find_quantities
from pursuant.language.sides import claims_a_right, other_role, right_holders
from pursuant.language.words import plain
from pursuant.redlines.edits import BRACKETED, TextChange
from pursuant.redlines.gaps import Gap
from pursuant.redlines.passage_changes import (
    add_after_fault,
    changed,
    dependants_of,
    replace_faults,
    strike,
    strike_dependants,
    strike_further,
)
from pursuant.redlines.placement import Placer
from pursuant.verdicts.allowed import allowed_values, places_in
from pursuant.verdicts.limits import check_limits, demands_of

_LOCAL_COURTS = re.compile(
    r"\b(?:state (?:and|or) federal|federal (?:and|or) state|county|district of)\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Candidate:
    method: str
    changes: list[TextChange] = field(default_factory=list)
    comment: str = ""
    is_sure: bool = False
    """It does what the position asks by construction, so it stands if the judge passes no candidate."""


def small_edits(gap: Gap) -> Iterator[Candidate]:
    """Yield edits of a few words: a figure or a place, a firm promise, a condition added, a carve-out struck."""
    if changes := ([] if gap.is_doubtful else _figures(gap)) or _places(gap):
        yield Candidate(
            "value", changes, is_sure=all(value.met is False for value in gap.finding.values if not value.met)
        )
    # No rewording supplies a fact that our own wording leaves blank.
    if not gap.faults or any(value.met is False for value in gap.finding.values) or _has_blank(gap):
        return
    first, role = gap.faults[0], gap.bound_role
    yield from _sided_edits(gap, first)
    firm = rewording.as_firm_promise(first.quote, gap.names_of(role), gap.in_own_terms("shall")) if role else None
    if firm:
        yield Candidate("promise", [changed(first, firm)])
    if free := rewording.without_price(firm or first.quote):
        yield Candidate("carve-out", [changed(first, free)])
    if gap.requirement.forbids_clauses:
        return
    for shorter in rewording.without_carve_outs(
        firm or first.quote, gap.names_of(gap.our_role) if gap.our_role else ()
    ):
        yield Candidate("carve-out", [changed(first, shorter)])
    faulty = {(each.file, each.start) for each in gap.faults}
    is_promised = any(each.role == "supports" and (each.file, each.start) not in faulty for each in gap.finding.proof)
    # Striking a sentence that takes a promise back is enough, but only where there is a promise to restore.
    is_spare = not gap.is_needed(first) and not _is_promise(gap, first) and not _qualifies_others(gap)
    if is_promised and is_spare and not gap.is_doubtful and (struck := strike(gap, first)):
        yield Candidate("strike", [*struck, *strike_further(gap)])


def worded_edits(gap: Gap, placer: Placer, kin: Sequence[Evidence]) -> Iterator[Candidate]:
    """Yield edits that bring in our wording, the likeliest first. A sentence that does other work is never replaced."""
    wording, requirement = gap.wording, gap.requirement
    if not gap.faults:
        nearest = [each for each in gap.finding.evidence if each.role == "nearest"]
        if wording and (clause := placer.new_clause(requirement, wording, nearest, kin)):
            yield Candidate("insert", [clause], is_sure=True)
        return
    first = gap.faults[0]
    is_unfinished = not wording or (_has_blank(gap) and not gap.is_needed(first))
    if is_unfinished and requirement.forbids_clauses and (struck := strike(gap, first)):
        yield Candidate("strike", [*struck, *strike_further(gap)], is_sure=True)
        return
    if not wording:
        return
    if gap.is_doubtful and not (allowed_values(requirement) or _qualifies_others(gap) or _has_blank(gap)):
        if clause := placer.new_clause(requirement, rewording.as_override(wording), gap.finding.proof, kin):
            yield Candidate("insert", [clause], is_sure=True)
        return
    subject = sentence_kinds.topic_stems(requirement.category or "")
    if _qualifies_others(gap) and subject and not subject & sentence_kinds.topic_stems(f"{first.heading} {first.text}"):
        # An exception to the limits of liability belongs beside them, wherever the judge saw the fault.
        if clause := placer.new_clause(requirement, wording, (), kin):
            yield Candidate("insert", [clause], is_sure=True)
        return
    if _qualifies_others(gap) or _has_blank(gap):
        if changes := add_after_fault(gap, placer, wording):
            yield Candidate("add", changes, is_sure=True)
        return
    if requirement.kind == "permission" and (rest := rewording.without_closing_ban(first.quote)):
        yield Candidate("replace", [changed(first, f"{rest} {wording}")], is_sure=True)
    # A second choice of law or a second definition would only contradict the first.
    is_redefined = sentence_kinds.redefines(wording, first.text)
    is_choice = bool(allowed_values(requirement)) or is_redefined
    is_against = gap.finding.outcome.verdict is Verdict.VIOLATED or is_choice
    only_lacks = not is_against and (
        all(each.role == "supports" for each in gap.finding.proof) or not rewording.restricts(first.text)
    )
    added = add_after_fault(gap, placer, wording if only_lacks else rewording.as_override(wording))
    replacing = Candidate("replace", replace_faults(gap, placer, wording), is_sure=True)
    adding = Candidate("add", added, is_sure=True)
    is_needed = any(map(gap.is_needed, [first, *dependants_of(gap, first)]))
    does_other_work = (
        is_needed or sentence_kinds.defines_a_term(first.text) or (not is_against and _is_promise(gap, first))
    )
    is_on_topic = is_choice or gap.is_on_topic(first)
    if added and not requirement.forbids_clauses and (not is_on_topic or _is_their_right(gap, first)):
        # The promise or right is missing, and the sentence that the judge quoted may not stand in its way.
        clause = placer.new_clause(requirement, wording, (), kin)
        order = [Candidate("insert", [clause] if clause else [], is_sure=True), adding]
    elif added and not is_redefined and (does_other_work or not is_on_topic):
        order = [adding]
    else:
        order = [adding, replacing] if only_lacks or sentence_kinds.sets_aside_others(wording) else [replacing, adding]
    yield from (each for each in order if each.changes)


def _sided_edits(gap: Gap, first: Passage) -> Iterator[Candidate]:
    """Yield their right made mutual, or made to depend on notice or on our consent."""
    position = plain(gap.requirement.text)
    if warned := rewording.with_prior_notice(first.quote, position):
        yield Candidate("condition", [changed(first, warned), *strike_dependants(gap, first)])
    if not gap.side:
        return
    theirs = gap.names_of(other_role(gap.side, gap.reading.parties.names))
    if claims_a_right(position, gap.side) and (
        mutual := rewording.as_mutual_right(first.quote, theirs, gap.names_of(gap.side))
    ):
        yield Candidate("mutual", [changed(first, mutual)])
    consent = gap.in_own_terms(f"with the {role_title(gap.side)}'s prior written consent")
    if agreed := rewording.with_consent(first.quote, position, theirs, consent):
        yield Candidate("condition", [changed(first, agreed)])


def _figures(gap: Gap) -> list[TextChange]:
    changes = []
    for passage in gap.faults:
        new = passage.quote
        checks = check_limits(gap.requirement, [passage])
        for demand, check in zip(demands_of(gap.requirement), checks, strict=True):
            # Our wording may ask for better than the limit, as 48 hours where 72 would pass.
            offered = (each for each in find_quantities(gap.requirement.fix or "") if each.unit == demand.quantity.unit)
            wanted = next((each for each in offered if meets(each, demand.bound, demand.quantity)), demand.quantity)
            if check.figure and not check.value.met:
                new = rewording.with_other_figure(new, check.figure.text, wanted) or new
            elif not check.figure and demand.required and wanted.dimension == "time":
                new = rewording.with_missing_figure(new, wanted.text, is_deadline=demand.bound == "max") or new
        changes += [changed(passage, new)] if new != passage.quote else []
    return changes


def _places(gap: Gap) -> list[TextChange]:
    allowed, changes = allowed_values(gap.requirement), []
    for passage in gap.faults if allowed else []:
        new = passage.quote
        for place in places_in(gap.requirement, passage.text):
            match = rewording.find_in(new, place.written)
            if match and not any(names_place(place.name, each) for each in allowed):
                ours = adjective_of(allowed[0]) if place.is_adjective else allowed[0]
                new = new[: match.start()] + ours + new[match.end() :]
        # A second mention of the old place, such as its courts, would be left behind.
        is_left = any(names_place(new, value.found) for value in gap.finding.values if value.found and not value.met)
        is_left = is_left or bool(_LOCAL_COURTS.search(new))
        changes += [changed(passage, new)] if new != passage.quote and not is_left else []
    return changes


def _qualifies_others(gap: Gap) -> bool:
    return sentence_kinds.qualifies_others(gap.requirement.fix or "")


def _has_blank(gap: Gap) -> bool:
    return bool(BRACKETED.search(gap.requirement.fix or ""))


def _is_promise(gap: Gap, passage: Passage) -> bool:
    return bool(gap.bound_role and sentence_kinds.promises(passage.text, gap.names_of(gap.bound_role)))


def _is_their_right(gap: Gap, passage: Passage) -> bool:
    """Return whether we ask for a right, and the passage gives one only to the other party."""
    parties = gap.reading.parties
    holders = right_holders(parties.as_titles(passage.with_lead_in), parties.names)
    return bool(gap.side and holders and gap.side not in holders and claims_a_right(gap.requirement.text, gap.side))
