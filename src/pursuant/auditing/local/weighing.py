"""Weighs the clauses that were read for one requirement, and chooses the likeliest verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pursuant.auditing.local.calibration import ClauseLogits, JudgeWeights, offence_logits
from pursuant.auditing.local.clauses import ReadClause
from pursuant.findings import Verdict
from pursuant.metrics import sigmoid
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.ranking import Ranked
from pursuant.scoring.scorer import Stance

_SUREST = 0.99
_QUOTED_FROM = 0.4
# In logits. A second clause that the shortlist is sure of counts, with its figure, unless it is clearly unrelated.
_RELATED_FROM = -1.5


@dataclass(frozen=True)
class Weighing:
    verdict: Verdict
    confidence: float
    addressed: float
    """The chance that the subject addresses the requirement."""
    falls_short: float
    """The chance that it addresses it and falls short."""
    clauses: list[ReadClause]
    """Those that address it, or else the one that comes nearest, best first."""
    at_fault: ReadClause | None = None
    offending: Sequence[int] = ()
    """Under a ban, the positions of the passages that offend, worst first."""


def weigh(requirement: Requirement, clauses: Sequence[ReadClause], ranked: Ranked, weights: JudgeWeights) -> Weighing:
    if not clauses:
        addressed = float(sigmoid(ranked.relevance.max()))
        return Weighing(Verdict.UNADDRESSED, min(1 - addressed, _SUREST), addressed, 0.0, [])
    logits = ClauseLogits.from_clauses(clauses, ranked)
    addresses = weights.addresses(logits.relevance, logits.related, logits.size)
    is_ruled = [each.is_ruled for each in clauses]
    chances = np.where(is_ruled, _SUREST, sigmoid(addresses))
    order = np.argsort(-np.where(is_ruled, np.inf, weights.gap.pertinence(logits)), kind="stable")
    counts = (chances >= 0.5) & (logits.related >= _RELATED_FROM)
    related = [clauses[at] for at in order if at == order[0] or counts[at]]
    addressed = float(chances.max())
    if requirement.forbids_clauses:
        return _under_a_ban(clauses, related, addressed, logits, ranked, weights)
    worst = clauses[int(weights.gap.faults(logits).argmax())]
    share = float(sigmoid(weights.gap(logits)))
    if ruled_short := [each for each in clauses if each.is_ruled and each.falls_short]:
        worst, share = ruled_short[0], 1.0
    elif related[0].is_ruled and (worst.is_ruled or worst.falls_short < 0.5):
        share = 0.0
    short, met, silent = addressed * share, addressed * (1 - share), 1 - addressed
    if silent > 0.5:
        return Weighing(Verdict.UNADDRESSED, min(silent, _SUREST), addressed, short, related)
    # A gap is the headline only if it is likelier than not.
    gap = short + (silent if requirement.silence == "gap" else 0)
    if share > 0.5 and gap > 0.5:
        is_total = worst.stances[Stance.GOES_AGAINST] >= worst.stances[Stance.CUTS_DOWN]
        verdict = Verdict.VIOLATED if is_total else Verdict.PARTIAL
        return Weighing(verdict, min(gap, _SUREST), addressed, short, related, worst)
    if share > 0.5:
        return Weighing(Verdict.UNADDRESSED, silent, addressed, short, related)
    return Weighing(Verdict.SATISFIED, min(met, _SUREST), addressed, short, related)


def _under_a_ban(
    clauses: Sequence[ReadClause],
    related: list[ReadClause],
    addressed: float,
    logits: ClauseLogits,
    ranked: Ranked,
    weights: JudgeWeights,
) -> Weighing:
    """Judge each passage alone. Silence and a clause that rules the thing out are equally good."""
    found = offence_logits(ranked)
    chances: dict[int, tuple[float, ReadClause]] = {}
    for clause, read in zip(clauses, logits.offends, strict=True):
        # Only a head that has learned from documents can tell the sentences of a paragraph apart.
        for at in clause.window.positions if ranked.taught_by == "documents" else [clause.window.focus]:
            is_ruled = clause.is_ruled and (at == clause.window.focus or not clause.falls_short)
            chance = (
                clause.falls_short if is_ruled else float(sigmoid(weights.offends(found[at], read, logits.size[0])))
            )
            chances.setdefault(at, (chance, clause))
    order = sorted(chances, key=lambda at: -chances[at][0])
    short, worst = chances[order[0]]
    if short > 0.5:
        offending = [at for at in order if chances[at][0] >= _QUOTED_FROM]
        return Weighing(Verdict.VIOLATED, min(short, _SUREST), max(addressed, short), short, related, worst, offending)
    is_ruled_out = addressed * related[0].stances[Stance.MEETS] > 0.5
    verdict = Verdict.SATISFIED if is_ruled_out else Verdict.UNADDRESSED
    return Weighing(verdict, min(1 - short, _SUREST), addressed, short, related)
