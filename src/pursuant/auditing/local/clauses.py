"""Has the pair model read each requirement's shortlist: a few clauses first, and more where those settle nothing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from pursuant.documents.document import Passage
from pursuant.documents.subject_text import SubjectText
from pursuant.language.acts import asks_for_a_statement, forbids_outright, obliges
from pursuant.language.bounds import stated_bounds
from pursuant.language.parties import role_title
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.ranking import Floats, Ranked
from pursuant.scoring.scorer import Pair, PairScorer, Stance, statement_of
from pursuant.scoring.shortlist import Shortlist
from pursuant.scoring.windows import Window, ruling_key
from pursuant.verdicts.limits import check_limits, gives_figure

_FIRST, _WITH_FIGURES, _FURTHER, _MOST_BANNED = 3, 2, 5, 16
# In logits of relevance, from the best passage.
_FIRST_WITHIN, _BANNED_WITHIN_IF_TAUGHT = 2.5, 5.0
# A learned head seldom leaves the right clause further down than this.
_FURTHER_IF_TAUGHT = 2
_SETTLES_FROM = 0.8


@dataclass(frozen=True, slots=True)
class ReadClause:
    """A window, as it was read against one requirement."""

    window: Window
    statement: str
    stances: Floats
    """The probability of each `Stance`."""
    is_ruled: bool = False
    """A person has ruled on these very words, and `stances` is that ruling."""

    @property
    def falls_short(self) -> float:
        return float(self.stances[Stance.CUTS_DOWN] + self.stances[Stance.GOES_AGAINST])


def read_clauses(
    subject: SubjectText, requirements: Sequence[Requirement], ranked: Mapping[str, Ranked], scorer: PairScorer
) -> dict[str, list[ReadClause]]:
    shortlists = {each.id: Shortlist(subject, ranked[each.id]) for each in requirements}
    clauses: dict[str, list[ReadClause]] = {each.id: [] for each in requirements}
    for choose in (_first_windows, _further_windows):
        chosen = [
            (each, window, _statement(each, subject.passages[window.positions.start : window.positions.stop]))
            for each in requirements
            for window in choose(each, shortlists[each.id], clauses[each.id])
        ]
        scores = scorer.score([Pair(statement, window.text) for _, window, statement in chosen])
        for (each, window, statement), stances in zip(chosen, scores, strict=True):
            ruling = ranked[each.id].rulings.get(ruling_key(subject.passages, window))
            ruled = _corrected(stances, each, subject, window) if ruling is None else np.eye(len(Stance))[ruling]
            clauses[each.id].append(ReadClause(window, statement, ruled, is_ruled=ruling is not None))
    return clauses


def _first_windows(requirement: Requirement, shortlist: Shortlist, _: Sequence[ReadClause]) -> list[Window]:
    best = shortlist.take(_FIRST, within=_FIRST_WITHIN)
    return best + shortlist.take_where(_WITH_FIGURES, partial(gives_figure, requirement))


def _further_windows(requirement: Requirement, shortlist: Shortlist, read: Sequence[ReadClause]) -> list[Window]:
    """Silence is claimed only after a longer search. Under a ban, every offending clause is wanted."""
    further = _FURTHER_IF_TAUGHT if shortlist.is_taught else _FURTHER
    if requirement.forbids_clauses:
        least, within = (0.5, _BANNED_WITHIN_IF_TAUGHT) if shortlist.is_taught else (_SETTLES_FROM, _FIRST_WITHIN)
        offends = any(clause.falls_short >= least for clause in read)
        return shortlist.take(_MOST_BANNED, within=within) if offends else shortlist.take(further)
    if any(1 - clause.stances[Stance.UNRELATED] >= _SETTLES_FROM for clause in read):
        return []
    return shortlist.take(further)


def _corrected(stances: Floats, requirement: Requirement, subject: SubjectText, window: Window) -> Floats:
    """Apply what is known for certain, and what the model is apt to overlook."""
    meets, cuts_down, goes_against, unrelated = stances
    if asks_for_a_statement(requirement.text):
        # Saying it with a caveat is still saying it. What has to be said besides is in the `elements`.
        return np.array([meets + cuts_down, 0.0, goes_against, unrelated])
    if requirement.kind == "permission" and forbids_outright(window.text, requirement.text):
        return np.array([0.0, cuts_down, goes_against + meets, unrelated])
    if requirement.kind == "duty" and _binds_only_another(requirement.subject, subject, window):
        return np.array([0.0, cuts_down, goes_against, unrelated + meets])
    return stances


def _binds_only_another(role: str | None, subject: SubjectText, window: Window) -> bool:
    """Return whether it is a single sentence that lays a duty on another party, and none on this one."""
    if role is None or role not in subject.parties.names or len(window.positions) > 1:
        return False
    text = subject.parties.as_titles(subject.passages[window.focus].with_lead_in)
    acts_too = re.search(rf"\b{re.escape(role_title(role))} (?:shall|will|must|may)\b", text, re.IGNORECASE)
    return not acts_too and any(obliges(text, role_title(other)) for other in subject.parties.names.keys() - {role})


def _statement(requirement: Requirement, passages: Sequence[Passage]) -> str:
    """Put the clause's own figure in place of the limit, so that the model is asked no arithmetic."""
    statement = statement_of(requirement)
    if not (limits := [quantity for _, quantity in stated_bounds(statement)]):
        return statement
    values = [check.value for check in check_limits(requirement, passages)]
    for limit in sorted(limits, key=lambda quantity: -quantity.start):
        if found := next((each.found for each in values if each.wanted.endswith(f" {limit.text}")), None):
            statement = statement[: limit.start] + found + statement[limit.end :]
    return statement
