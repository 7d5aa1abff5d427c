"""Makes findings from what the pair model read, and from the exact checks: figures, blanks and elements."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pursuant.auditing.local.calibration import shipped_calibration
from pursuant.auditing.local.clauses import ReadClause, read_clauses
from pursuant.auditing.local.elements import find_elements
from pursuant.auditing.local.faults import Fault, describe, locate_faults
from pursuant.auditing.local.weighing import Weighing, weigh
from pursuant.documents.sentences import split_sentences
from pursuant.documents.subject_text import SubjectText
from pursuant.findings import Finding, Role, Trace, Verdict
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.ranking import Ranked, Ranker
from pursuant.scoring.scorer import PairScorer
from pursuant.scoring.shortlist import NEAREST
from pursuant.scoring.windows import says_something
from pursuant.verdicts.finding import REVIEW_BELOW, cite, make_finding
from pursuant.verdicts.limits import Checked, check_limits, shortfall, shown_values
from pursuant.verdicts.positions import RestatedTier

_MOST_FOR_ELEMENTS = 40
# In logits of relevance.
_ELEMENTS_FROM, _SHOWN_FROM = -2.0, -3.0
# A word that is not found may be said in other words, so a person checks each such verdict.
_BY_ABSENCE = REVIEW_BELOW - 0.05
# A missed gap is the costly error, so a pass is checked from a small chance of a fault.
_DOUBT_FROM = 0.07
_DOES = {Verdict.VIOLATED: "goes against this", Verdict.PARTIAL: "cuts this down"}


class LocalJudge:
    name = "local"

    def __init__(self, ranker: Ranker, scorer: PairScorer) -> None:
        self.ranker, self.scorer = ranker, scorer
        self._calibration = shipped_calibration()

    def judge(self, reading: SubjectText, requirements: Sequence[Requirement]) -> list[Finding]:
        return self.judge_ranked(reading, requirements, self.ranker.rank(reading))

    def judge_ranked(
        self, subject: SubjectText, requirements: Sequence[Requirement], ranked: Mapping[str, Ranked]
    ) -> list[Finding]:
        # A position's head finds the clauses for its tiers, and only the pair model judges those.
        tiers = [each.id for each in requirements if isinstance(each, RestatedTier)]
        ranked = {**ranked, **{name: replace(ranked[name], against=None, rulings={}) for name in tiers}}
        clauses = read_clauses(subject, requirements, ranked, self.scorer)
        ranked |= {name: replace(ranked[name], taught_by="nothing") for name in tiers}
        weighed = {
            each.id: weigh(each, clauses[each.id], ranked[each.id], self._calibration.weights_for(ranked[each.id]))
            for each in requirements
        }
        at_fault = {name: each.at_fault for name, each in weighed.items() if each.at_fault and not each.offending}
        faults = dict(zip(at_fault, locate_faults(subject, list(at_fault.values()), self.scorer), strict=True))
        return [
            _Conclusion(each, subject, ranked[each.id], len(clauses[each.id]), weighed[each.id]).finding(
                faults.get(each.id)
            )
            for each in requirements
        ]


@dataclass
class _Conclusion:
    """One requirement against one subject. Passages go by their position in the subject."""

    requirement: Requirement
    subject: SubjectText
    ranked: Ranked
    clauses_read: int
    weighed: Weighing

    def finding(self, fault: Fault | None) -> Finding:
        wrong_figure = self._wrong_figure()
        if wrong_figure and (wrong_figure.verdict is Verdict.VIOLATED or self.weighed.verdict is not Verdict.VIOLATED):
            return wrong_figure
        if self.weighed.offending:
            return self._offences()
        if fault:
            return self._falls_short(fault)
        if self.weighed.verdict is Verdict.UNADDRESSED:
            return self._silence()
        return self._blank() or self._no_figure() or self._missing_elements() or self._met()

    @cached_property
    def _carriers(self) -> list[int]:
        """The passages of the clauses that address the requirement: the best clause's first, and its best first."""
        return list(dict.fromkeys(at for clause in self.weighed.clauses for at in self._sentences(clause)))

    def _sentences(self, clause: ReadClause) -> list[int]:
        passages = self.subject.passages
        return sorted(
            clause.window.positions, key=lambda at: (not says_something(passages[at]), -self.ranked.priority[at])
        )

    @cached_property
    def _limits(self) -> list[Checked]:
        if self.weighed.addressed <= 0.5:
            return []
        return check_limits(self.requirement, [self.subject.passages[at] for at in self._carriers])

    def _wrong_figure(self) -> Finding | None:
        short = shortfall(self._limits)
        if short is None or short.passage is None:
            return None
        at = next(at for at in self._carriers if self.subject.passages[at] is short.passage)
        is_broken = short.verdict is Verdict.VIOLATED
        confidence = self.weighed.addressed if is_broken else min(self.weighed.addressed, _BY_ABSENCE)
        roles: dict[int, Role] = {at: "contradicts" if is_broken else "limits"}
        return self._made(short.verdict, confidence, short.why, roles | self._support(roles))

    def _offences(self) -> Finding:
        worst = self.weighed.offending[0]
        passage = self.subject.passages[worst]
        why = _first_sentence(self.requirement.violated_when) or describe(
            Fault(worst, passage.quote), passage, "does what is ruled out"
        )
        roles: dict[int, Role] = dict.fromkeys(self.weighed.offending, "contradicts")
        return self._made(Verdict.VIOLATED, self.weighed.confidence, why, roles)

    def _falls_short(self, fault: Fault) -> Finding:
        # A head that has learned from documents follows their labels, which call a carve-out a violation.
        is_cut_down = fault.is_rider and self.ranked.taught_by != "documents"
        verdict = Verdict.PARTIAL if is_cut_down else self.weighed.verdict
        why = describe(fault, self.subject.passages[fault.position], _DOES[verdict])
        roles: dict[int, Role] = {fault.position: "contradicts" if verdict is Verdict.VIOLATED else "limits"}
        return self._made(verdict, self.weighed.confidence, why, roles | self._support(roles))

    def _silence(self) -> Finding:
        why = f"None of the {len(self.subject.passages):,} passages addresses this."
        if self.weighed.confidence < REVIEW_BELOW:
            why = f"No clause clearly addresses this, of {len(self.subject.passages):,} passages. Check the nearest."
        passages = self.subject.passages
        near = [*self._carriers[:1], *(at for at in self.ranked.best(4 * NEAREST) if not passages[at].is_heading)]
        nearest: dict[int, Role] = dict.fromkeys(list(dict.fromkeys(near))[:NEAREST], "nearest")
        return self._made(Verdict.UNADDRESSED, self.weighed.confidence, why, nearest)

    def _blank(self) -> Finding | None:
        leads = [self._sentences(clause)[0] for clause in self.weighed.clauses]
        if not all(self.subject.passages[at].placeholder for at in leads):
            return None
        why = f"The clause has a blank that is not filled in: {self.subject.passages[leads[0]].placeholder}"
        return self._by_absence(why, {leads[0]: "limits"})

    def _no_figure(self) -> Finding | None:
        """Return the finding for a clause that lacks the required figure. Where silence is no gap, nor is that."""
        if (short := shortfall(self._limits)) is None or self.requirement.forbids_clauses:
            return None
        if self.requirement.silence == "fine":
            nearest: dict[int, Role] = dict.fromkeys(self._carriers[:NEAREST], "nearest")
            return self._made(Verdict.UNADDRESSED, 0.5, "No clause gives a figure. Check the nearest.", nearest)
        return self._by_absence(short.why, self._support({}))

    @cached_property
    def _elements(self) -> dict[str, int | None]:
        """Map each element to the passage that has it. They are often spread over more clauses than were read."""
        near = [at for at in self.ranked.best(_MOST_FOR_ELEMENTS) if self.ranked.relevance[at] >= _ELEMENTS_FROM]
        passages = {at: self.subject.passages[at] for at in [*self._carriers, *near]}
        return find_elements(self.requirement.elements, passages)

    def _missing_elements(self) -> Finding | None:
        missing = [name for name, at in self._elements.items() if at is None]
        return self._by_absence(f"Not found: {'; '.join(missing)}.", self._support({})) if missing else None

    def _met(self) -> Finding:
        why = _first_sentence(self.requirement.satisfied_when) or "The quoted text meets this."
        finding = self._made(Verdict.SATISFIED, self.weighed.confidence, why, self._support({}))
        return finding.model_copy(update={"needs_review": True}) if self.weighed.falls_short > _DOUBT_FROM else finding

    def _support(self, decided: Mapping[int, Role]) -> dict[int, Role]:
        """The passages that carry what is met: the best, and those that give its figures and elements."""
        figures = [check.meeting or check.passage for check in self._limits]
        with_figures = [at for at in self._carriers if any(self.subject.passages[at] is each for each in figures)]
        elements = [at for at in self._elements.values() if at is not None]
        return {at: "supports" for at in [self._carriers[0], *with_figures, *elements] if at not in decided}

    def _by_absence(self, why: str, roles: Mapping[int, Role]) -> Finding:
        return self._made(Verdict.PARTIAL, min(self.weighed.addressed, _BY_ABSENCE), why, roles)

    def _made(self, verdict: Verdict, confidence: float, why: str, roles: Mapping[int, Role]) -> Finding:
        passages = self.subject.passages
        evidence = [cite(passages[at], role) for at, role in roles.items()]
        if verdict is not Verdict.UNADDRESSED:
            related = [at for at in self._related if at not in roles][: max(NEAREST - len(roles), 0)]
            evidence += [cite(passages[at], "supports", related=True) for at in related]
        scores = {"addressed": round(self.weighed.addressed, 3), "falls_short": round(self.weighed.falls_short, 3)}
        steps = [f"The pair model read the likeliest clauses: {self.clauses_read}."]
        if any(clause.is_ruled for clause in self.weighed.clauses):
            steps.append("The rulebook has learned a ruling on these very words.")
        method = "general" if self.ranked.taught_by == "nothing" else "head"
        trace = Trace(method=method, passages_seen=len(passages), scores=scores, steps=steps)
        values = shown_values(self._limits) if verdict is not Verdict.UNADDRESSED else []
        return make_finding(self.requirement, verdict, min(confidence, 0.99), why, trace, evidence, values=values)

    @property
    def _related(self) -> list[int]:
        """Passages on the topic, for the reviewer: the shortlist's best, and the lead of each clause that counts."""
        passages, relevance = self.subject.passages, self.ranked.relevance
        best = [at for at in self.ranked.best(2 * NEAREST) if relevance[at] >= _SHOWN_FROM or at in self._carriers]
        leads = [self._sentences(clause)[0] for clause in self.weighed.clauses]
        in_turn = [*best[:1], *leads[:2], *best[1:]]
        return [at for at in dict.fromkeys(in_turn) if says_something(passages[at])]


def _first_sentence(test: str | None) -> str:
    """Return the first sentence of a requirement's test. The rest tells a judge where the line is."""
    return next((test[piece.start : piece.end] for piece in split_sentences(test)), "") if test else ""
