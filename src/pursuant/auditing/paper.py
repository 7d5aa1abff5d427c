"""UCVE as the paper has it: spectral retrieval gives each passage K requirements, and it is validated alone."""

from collections.abc import Sequence

import numpy as np

from pursuant.documents.subject_text import SubjectText
from pursuant.findings import Finding, Role, Trace, Verdict
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.ranking import Floats, Ranker
from pursuant.scoring.scorer import Pair, PairScorer, Stance, statement_of
from pursuant.scoring.shortlist import NEAREST
from pursuant.scoring.windows import says_something, text_of
from pursuant.verdicts.finding import REVIEW_BELOW, cite, make_finding
from pursuant.verdicts.limits import check_limits, shortfall, shown_values

MATCHED_K = 16
"""The paper's three values are 14, 16 and 17."""

# Worst first.
_OUTCOMES: dict[Stance, tuple[Verdict, Role, str]] = {
    Stance.GOES_AGAINST: (Verdict.VIOLATED, "contradicts", "goes against this"),
    Stance.CUTS_DOWN: (Verdict.PARTIAL, "limits", "cuts this down"),
    Stance.MEETS: (Verdict.SATISFIED, "supports", "meets this"),
}
# No passage is read in the light of another, and nothing is calibrated, so a person checks every finding.
_MOST_CONFIDENCE = REVIEW_BELOW - 0.1


def spectral_scores(ranker: Ranker, subject: SubjectText, requirements: Sequence[Requirement]) -> Floats:
    """Return passages by requirements: the cosines, after the graph's low-pass filter."""
    columns = {each.id: column for column, each in enumerate(ranker.rulebook.requirements)}
    scores = ranker.graph.rerank(ranker.graph.cosines(ranker.vectors(subject)))
    return scores[:, [columns[each.id] for each in requirements]]


def top_k(scores: Floats, k: int) -> list[int]:
    """Return each passage's K best requirements, in the rulebook's order, so that a prompt hides the ranking."""
    return sorted(map(int, np.argsort(-scores, kind="stable")[:k]))


class PaperJudge:
    """Judges for `audit --exact`, with the pair model as validator. `auditing.llm.passages` asks a language model."""

    name = "local"

    def __init__(self, ranker: Ranker, scorer: PairScorer, k: int = MATCHED_K) -> None:
        self._ranker, self._scorer, self._k = ranker, scorer, k

    def judge(self, reading: SubjectText, requirements: Sequence[Requirement]) -> list[Finding]:
        scores = spectral_scores(self._ranker, reading, requirements)
        retrieved = [set(top_k(row, self._k)) for row in scores]
        findings = []
        for column, requirement in enumerate(requirements):
            order = map(int, np.argsort(-scores[:, column], kind="stable"))
            positions = [at for at in order if column in retrieved[at] and says_something(reading.passages[at])]
            findings.append(self._validate(reading, requirement, positions))
        return findings

    def _validate(self, subject: SubjectText, requirement: Requirement, positions: list[int]) -> Finding:
        """Make a requirement's finding from the worst passage that the validator accepts."""
        passages = [subject.passages[at] for at in positions]
        pairs = [Pair(statement_of(requirement), text_of([each], subject.parties)) for each in passages]
        stances = self._scorer.score(pairs)
        trace = Trace(method="exact", passages_seen=len(passages))
        accepted = [
            (stance, passages[row], float(stances[row, stance]))
            for stance in _OUTCOMES
            for row in np.argsort(-stances[:, stance], kind="stable")
            if stances[row, stance] > 0.5
        ]
        if not accepted:
            nearest = [cite(each, "nearest") for each in passages[:NEAREST]]
            why = "No passage, read alone, addresses this."
            return make_finding(requirement, Verdict.UNADDRESSED, _MOST_CONFIDENCE, why, trace, nearest)
        stance, _, chance = accepted[0]
        verdict, _, does = _OUTCOMES[stance]
        why = f"The first passage quoted, read alone, {does}."
        limits = check_limits(requirement, [passage for _, passage, _ in accepted])
        if verdict is Verdict.SATISFIED and (short := shortfall(limits)):
            verdict, why = short.verdict, short.why
        evidence = [cite(passage, _OUTCOMES[own][1]) for own, passage, _ in accepted]
        confidence = min(chance, _MOST_CONFIDENCE)
        return make_finding(requirement, verdict, confidence, why, trace, evidence, values=shown_values(limits))
