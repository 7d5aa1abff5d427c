"""Fits the local judge's calibration on the open part of each set. Usage: python -m benchmarks.audit.calibrate DATA"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from benchmarks.audit import trials
from benchmarks.pair_model.common import digest
from pursuant.auditing.local.calibration import (
    SHIPPED,
    AuditCalibration,
    Blend,
    ClauseLogits,
    GapWeights,
    JudgeWeights,
    offence_logits,
)
from pursuant.auditing.local.clauses import ReadClause, read_clauses
from pursuant.auditing.reading import read_subject
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.pair.model import default_scorer
from pursuant.scoring.ranking import Ranked
from pursuant.verdicts.allowed import allowed_values
from pursuant.verdicts.limits import check_limits

NOTICES = 8
# Where there are few cases, the weights stay near these.
USUAL_BLEND, USUAL_GAP, PULL = [0.6, 0.6, 0.0, 0.0], [0.5, 0.3, 0.7, 0.4, 0.3, -0.2, 1.0, 0.0], 2.0
USUAL_CEILING, NO_CEILING = 3.0, 9.0


@dataclass(frozen=True, eq=False)
class Case:
    """One requirement against one subject, as it was read and as it was labelled."""

    requirement: Requirement
    ranked: Ranked
    clauses: list[ReadClause]
    logits: ClauseLogits
    verdict: str
    has_wrong_figure: bool
    offending: frozenset[int] | None
    """Under a ban, the positions of the passages that are labelled as offending, if a set says."""

    @property
    def is_addressed(self) -> bool | None:
        if self.verdict in {"gap", "no gap"}:
            is_plain = self.requirement.silence == "gap" and not self.has_wrong_figure
            return self.verdict == "no gap" if is_plain else None
        return None if self.verdict in {"insufficient", "not_applicable"} else self.verdict != "unaddressed"

    @property
    def falls_short(self) -> bool | None:
        """By its wording. None where it is silent, where the set does not say, or where a figure decides."""
        if self.has_wrong_figure or (self.verdict == "gap" and self.requirement.silence == "gap"):
            return None
        if self.verdict == "no gap" or (self.verdict == "unaddressed" and self.requirement.forbids_clauses):
            # Where a clause is wanted, "no gap" says that it is there, and not that it is unqualified. Half count.
            counts = self.requirement.silence == "gap" and digest(self.clauses[0].window.text) % 2
            return False if self.requirement.forbids_clauses or counts else None
        return {"satisfied": False, "partial": True, "violated": True, "gap": True}.get(self.verdict)


class Row(NamedTuple):
    """The shortlist's and the pair model's logits for some clauses of one subject, and their label."""

    found: np.ndarray
    read: np.ndarray
    size: float
    label: bool


def cases(chosen: Iterable[trials.Trial]) -> Iterator[Case]:
    scorer = default_scorer()
    for trial in chosen:
        subject = read_subject(trial.subject, trial.ranker.rulebook)
        ranked, passages = trial.ranker.rank(subject), subject.passages
        requirements = [each for each in trial.ranker.rulebook.requirements if each.id in trial.verdicts]
        read = read_clauses(subject, requirements, ranked, scorer)
        for each in (each for each in requirements if read[each.id] and not allowed_values(each)):
            own = read[each.id]
            related = [passages[at] for clause in own if clause.stances[-1] < 0.5 for at in clause.window.positions]
            is_wrong = any(check.value.met is False for check in check_limits(each, related))
            offending = None
            if trial.labelled and each.forbids_clauses:
                spans = [span for span in trial.labelled.spans[each.id] if span.verdict == "violated"]
                offending = frozenset(at for at, p in enumerate(passages) if any(s.covers(p) for s in spans))
            logits = ClauseLogits.from_clauses(own, ranked[each.id])
            yield Case(each, ranked[each.id], own, logits, trial.verdicts[each.id], is_wrong, offending)


def fit(predict: Callable[[np.ndarray], np.ndarray], labels: list[bool], usual: list[float]) -> list[float]:
    """Logistic loss, with a pull towards the usual weights."""
    signs = np.where(labels, 1, -1)

    def loss(weights: np.ndarray) -> float:
        return np.logaddexp(0, -signs * predict(weights)).sum() + PULL * ((weights - usual) ** 2).sum()

    return (minimize(loss, usual).x if labels else np.array(usual)).round(3).tolist()


def fit_blend(rows: list[Row], *, has_head: bool = True) -> Blend:
    """The highest blend among a row's clauses counts.

    A head's threshold allows for a subject's size already, and a sure head can outvote the pair model.
    """
    found, read = (np.concatenate([np.zeros(0), *(row[part] for row in rows)]) for part in (0, 1))
    lengths = np.array([len(row.found) for row in rows], dtype=int)
    size, starts = np.repeat([0 if has_head else row.size for row in rows], lengths), np.cumsum(lengths) - lengths

    def as_blend(values: Iterable[float]) -> Blend:
        return Blend(**dict(zip(Blend.model_fields, values, strict=True)))

    labels, usual = [row.label for row in rows], [*USUAL_BLEND, NO_CEILING if has_head else USUAL_CEILING]
    return as_blend(fit(lambda w: np.maximum.reduceat(as_blend(w)(found, read, size), starts), labels, usual))


def offence_rows(case: Case) -> Iterator[Row]:
    found, size = offence_logits(case.ranked), case.logits.size[0]
    if case.offending is not None:
        for clause, read in zip(case.clauses, case.logits.offends, strict=True):
            yield from (
                Row(found[[at]], np.array([read]), size, at in case.offending) for at in clause.window.positions
            )
    elif case.falls_short is not None:
        yield Row(found[[each.window.focus for each in case.clauses]], case.logits.offends, size, case.falls_short)


def stacked(rows: list[ClauseLogits]) -> ClauseLogits:
    """Cases by clauses. A case with fewer clauses is filled up with ones that count for nothing."""
    width = max((len(row.relevance) for row in rows), default=1)
    columns = [
        [np.pad(own, (0, width - len(own)), constant_values=-30.0) for own in (getattr(row, each.name) for row in rows)]
        for each in fields(ClauseLogits)
    ]
    return ClauseLogits(*(np.array(column).reshape(-1, width) for column in columns))


def as_gap_weights(values: Iterable[float]) -> GapWeights:
    return GapWeights(**dict(zip(GapWeights.model_fields, values, strict=True)))


def fit_weights(own: list[Case]) -> JudgeWeights:
    wanted = [case for case in own if not case.requirement.forbids_clauses]
    known = [(case.logits, case.is_addressed) for case in wanted if case.is_addressed is not None]
    rows = [Row(logits.relevance, logits.related, logits.size[0], label) for logits, label in known]
    judged = [case for case in wanted if case.falls_short is not None]
    logits = stacked([case.logits for case in judged])
    gap = fit(lambda w: as_gap_weights(w)(logits), [case.falls_short for case in judged], USUAL_GAP)
    bans = [row for case in own if case.requirement.forbids_clauses for row in offence_rows(case)]
    has_head = any(case.ranked.taught_by != "nothing" for case in own)
    addresses = fit_blend(rows, has_head=has_head)
    return JudgeWeights(addresses=addresses, gap=as_gap_weights(gap), offends=fit_blend(bans))


def calibrate(all_cases: Iterable[Case]) -> AuditCalibration:
    groups = defaultdict(list)
    for case in all_cases:
        groups[case.ranked.taught_by].append(case)
    untaught = fit_weights(groups["nothing"])
    examples = fit_weights(groups["examples"])
    return AuditCalibration(
        weights={"nothing": untaught, "examples": examples, "documents": fit_weights(groups["documents"])}
    )


def open_trials(data: Path) -> dict[str, Iterable[trials.Trial]]:
    loaders = trials.vendor_dpas, trials.dpa_edits, trials.written_edits, trials.positions, trials.playbook, trials.cuad
    sets = {each.__name__: each(data) for each in loaders}
    sets |= {name: trials.public_set(name, data) for name in ("nda", "unfair-terms", "gdpr-notice")}
    sets["blind-saas"] = trials.blind_reading("saas", data)
    sets = {name: (trial for trial in own if not trial.sealed) for name, own in sets.items()}
    # Model-written faults are too easy and too many. Only a model-written agreement can lose a duty cleanly, though.
    sets["written_edits"] = (trial for trial in sets["written_edits"] if "violated" not in trial.verdicts.values())
    return sets | {"gdpr-notice": islice(sets["gdpr-notice"], NOTICES)}


if __name__ == "__main__":
    calibration = calibrate(case for own in open_trials(Path(sys.argv[1])).values() for case in cases(own))
    SHIPPED.write_text(calibration.model_dump_json(indent=2) + "\n", encoding="utf-8")
