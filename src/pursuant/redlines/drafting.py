"""Drafts a redline: for each gap, the smallest edit that the judge passes once it is accepted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from pursuant.errors import PursuantError
from pursuant.findings import Evidence, Finding, Verdict
from pursuant.language.rewording import restricts
from pursuant.language.sides import other_role
from pursuant.llm.protocol import Client
from pursuant.redlines.candidates import Candidate, small_edits, worded_edits
from pursuant.redlines.edits import FORMAT, ProposedEdit, Redline, RemainingGap, text_digest
from pursuant.redlines.gaps import Gap, faulty_evidence, passages_at
from pursuant.redlines.negotiation import Negotiation
from pursuant.redlines.placement import Placer
from pursuant.redlines.planning import WritingPlan, plan_writing
from pursuant.redlines.splices import in_order, original_offset, splices_of
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.positions import at_fallback, from_our_side, last_offer

_MOST_ROUNDS, _MOST_SMALL, _MOST_FAULTS = 4, 2, 6
_EXTENSIBLE = {"replace", "strike", "value"}


@dataclass(eq=False)
class _GapCandidates:
    """The candidates for one gap. The first is the one being tried."""

    gap: Gap
    edit: ProposedEdit
    candidates: list[Candidate]
    default: Candidate
    """What stands if the judge passes none."""
    is_settled: bool = False

    @property
    def needs_trial(self) -> bool:
        """A last candidate stands whatever the judge says, unless there may be more clauses to change."""
        is_last = self.candidates == [self.default] and self.default.method not in _EXTENSIBLE
        return bool(self.candidates) and not self.is_settled and not is_last

    def as_edit(self, candidate: Candidate) -> ProposedEdit:
        comment = (self.gap.requirement.reason and self.edit.comment) or candidate.comment or self.edit.comment
        return self.edit.model_copy(
            update={"changes": candidate.changes, "method": candidate.method, "comment": comment}
        )


def offers_of(requirement: Requirement) -> list[Requirement]:
    """Return what can be offered, by number: the position, its fallbacks, and the walk-away point's wording."""
    fallbacks = [at_fallback(requirement, each) for each in requirement.fallbacks]
    return [requirement, *fallbacks, *filter(None, [last_offer(requirement)])]


def draft_redline(
    negotiation: Negotiation,
    earlier: Redline | None = None,
    fallbacks: Mapping[str, int] | None = None,
    client: Client | None = None,
    warn: Callable[[str], None] = lambda _: None,
) -> Redline:
    """Draft an edit for each open gap that `earlier` has none for, and again for each id in `fallbacks`.

    A clause that reaches a fallback already gets an edit that is dropped, for the reviewer to take up.
    """
    negotiation.require_answers()
    reading, fallbacks = negotiation.reading, fallbacks or {}
    redline = earlier.of_documents(reading.documents) if earlier else _empty(negotiation)
    findings = {each.requirement: each for each in negotiation.result.findings if is_open(each) or _is_fallback(each)}
    findings = {
        name: each for name, each in findings.items() if any(it.id == name for it in negotiation.rulebook.requirements)
    }
    kept = [each for each in redline.edits if each.requirement not in fallbacks]
    if unknown := fallbacks.keys() - findings.keys():
        raise PursuantError(f'"{min(unknown)}" is no open gap. The gaps: {", ".join(findings) or "none"}.')
    drafter = _Drafter(negotiation, [each for each in kept if not each.dropped])
    requirements = [each for each in negotiation.rulebook.requirements if each.id in findings]
    searches = [
        drafter.search(each, findings[each.id], fallbacks.get(each.id))
        for each in requirements
        if all(edit.requirement != each.id for edit in kept)
    ]
    if client:
        drafter.ask_model(client, [each for each in searches if not each.edit.dropped], warn)
    edits = {each.requirement: each for each in [*kept, *drafter.settle(searches)]}
    order = dict.fromkeys([*(each.id for each in negotiation.rulebook.requirements), *edits])
    return redline.model_copy(update={"edits": [edits[name] for name in order if name in edits]})


def check_redline(negotiation: Negotiation, redline: Redline) -> Redline:
    """Judge the text as if all that can be written were accepted, and note each gap that is left or opened."""
    plan = plan_writing(redline.live, negotiation.obstacle)
    before = negotiation.baseline
    after = negotiation.judge_accepted(plan.all_splices) if plan.splices else before
    titles = {each.id: each.title or each.id for each in negotiation.rulebook.requirements}
    edits, remaining = [], []
    for edit in redline.edits:
        name = edit.requirement
        is_checked = name in plan.splices and name in after and after[name].verdict is not Verdict.NOT_ASSESSED
        closes = _is_met(after[name], edit.fallback) if is_checked and _falls_short(before[name]) else None
        edits.append(edit.model_copy(update={"problem": plan.problems.get(name), "closes": closes}))
    for found in (each for each in negotiation.result.findings if each.requirement in after):
        name = found.requirement
        finding, was_open = after[name], is_open(found)
        is_untouched = name not in plan.splices and not before[name].gap
        if finding.verdict is Verdict.NOT_ASSESSED and before[name].verdict is not finding.verdict:
            remaining.append(RemainingGap(requirement=name, title=titles[name], why=f"Not checked: {finding.why}"))
        elif (was_open and (finding.gap or is_untouched)) or (finding.gap and not before[name].gap):
            why = finding.why if finding.gap else "No change is written for it."
            remaining.append(RemainingGap(requirement=name, title=titles[name], why=why, is_new=not was_open))
    return redline.model_copy(update={"edits": edits, "remaining": remaining})


class _Drafter:
    def __init__(self, negotiation: Negotiation, kept: Sequence[ProposedEdit]) -> None:
        self._negotiation = negotiation
        self._kept = kept
        self._placer = Placer(negotiation.reading.documents)
        self._is_playbook = any(each.fallbacks or each.walk_away for each in negotiation.rulebook.requirements)

    def search(self, requirement: Requirement, finding: Finding, number: int | None) -> _GapCandidates:
        reading, side = self._negotiation.reading, self._negotiation.result.side
        if side:
            requirement = from_our_side(requirement, side, other_role(side, reading.parties.names))
        offers = offers_of(requirement)
        if not 0 <= (number or 0) < len(offers):
            raise PursuantError(f'"{requirement.id}" has no fallback {number}. Choose from 0 to {len(offers) - 1}.')
        faults = passages_at(reading, [(each.file, each.start, each.end) for each in faulty_evidence(finding)])
        needed = self._needed(requirement.id)
        gap = Gap(offers[number or 0], finding, faults[:_MOST_FAULTS], reading, side, needed, self._is_playbook)
        small, worded = [*small_edits(gap)][:_MOST_SMALL], self._worded(gap)
        default = next((each for each in [*small, *worded] if each.is_sure), Candidate("comment"))
        edit = ProposedEdit(
            requirement=requirement.id,
            title=requirement.title or requirement.id,
            dropped=number is None and not is_open(finding),
            fallback=number or 0,
            comment=_comment(gap, has_wording=bool(small or worded)),
        )
        is_checkable = _falls_short(self._negotiation.baseline.get(requirement.id, finding))
        return _GapCandidates(gap, edit, [*small, *worded] if is_checkable and not edit.dropped else [], default)

    def ask_model(self, client: Client, searches: Sequence[_GapCandidates], warn: Callable[[str], None]) -> None:
        """Take the model's edit. Where it gives none, the rulebook's wording stands, and the user is told."""
        from pursuant.redlines.model_drafts import model_edits

        answers = model_edits(client, [(each.gap, self._kin(each.gap)) for each in searches], self._placer)
        self._negotiation.require_answers()
        for search, answer in zip(searches, answers, strict=True):
            if isinstance(answer, Candidate):
                search.candidates, search.default, search.is_settled = [answer], answer, True
            else:
                warn(f"{search.edit.title}: the rulebook's wording is used, for {answer.reason.rstrip('.')}.")

    def settle(self, searches: Sequence[_GapCandidates]) -> list[ProposedEdit]:
        """Try all gaps' candidates side by side, a round at a time, until each has one that passes or none is left."""
        for _ in range(_MOST_ROUNDS):
            edits = self._current(searches)
            if not (trying := [each for each in searches if each.needs_trial]):
                break
            plan = plan_writing([*self._kept, *(each for each in edits if not each.dropped)])
            after = self._negotiation.judge_accepted(plan.all_splices, [each.edit.requirement for each in trying])
            for search in trying:
                self._advance(search, after[search.edit.requirement], plan)
        for search in searches:
            search.candidates = search.candidates if search.is_settled else []
        return self._current(searches)

    def _advance(self, search: _GapCandidates, after: Finding, plan: WritingPlan) -> None:
        tried = search.candidates[0]
        if search.edit.requirement in plan.splices and _is_met(after, search.edit.fallback):
            search.is_settled = True
            return
        del search.candidates[0]
        if tried.method not in _EXTENSIBLE or not tried.is_sure:
            return
        # A judge quotes only the worst clauses, so the next ones show once those are gone.
        spans = []
        for evidence in faulty_evidence(after) if after.verdict in {Verdict.VIOLATED, Verdict.PARTIAL} else []:
            splices = in_order(self._negotiation.document(evidence.file), plan.all_splices)
            if (start := original_offset(splices, evidence.start)) is not None and (
                evidence.role == "contradicts" or restricts(evidence.quote)
            ):
                spans.append((evidence.file, start, start + 1))
        further = [each for each in passages_at(search.gap.reading, spans) if each not in search.gap.faults]
        further = [each for each in further if search.gap.is_on_topic(each) and not search.gap.is_needed(each)]
        if further and len(search.gap.faults) + len(further) <= _MOST_FAULTS:
            search.gap = replace(search.gap, faults=[*search.gap.faults, *further])
            drafted = [*small_edits(search.gap), *self._worded(search.gap)]
            search.candidates[:0] = [each for each in drafted if each.method == tried.method and each != tried][:1]

    def _current(self, searches: Sequence[_GapCandidates]) -> list[ProposedEdit]:
        """Return each search's edit. One whose words another edit changes already gives way to one that fits."""
        edits: dict[_GapCandidates, ProposedEdit] = {}
        for search in sorted(searches, key=lambda each: (each.edit.dropped, not each.is_settled)):
            plan = plan_writing([*self._kept, *(each for each in edits.values() if not each.dropped)])

            def fits(candidate: Candidate, plan: WritingPlan = plan) -> bool:
                return not plan.rival_of([splice for change in candidate.changes for splice in splices_of(change)])

            search.candidates = list(filter(fits, search.candidates))
            choices = [*search.candidates, search.default]
            if not fits(choices[0]):
                choices = [*filter(fits, self._worded(search.gap)), search.default]
            edits[search] = search.as_edit(choices[0])
        return [edits[search] for search in searches]

    def _worded(self, gap: Gap) -> list[Candidate]:
        return list(worded_edits(gap, self._placer, self._kin(gap)))

    def _needed(self, requirement: str) -> frozenset[tuple[str, int]]:
        """Return the places of the passages on which the other requirements that are met rest."""
        others = [each for each in self._negotiation.result.findings if each.requirement != requirement]
        met = [each for each in others if each.outcome.verdict is Verdict.SATISFIED]
        return frozenset((quote.file, quote.start) for each in met for quote in each.proof)

    def _kin(self, gap: Gap) -> list[Evidence]:
        """Return the best quote of each requirement in the same category, or that this one refers to."""
        own = gap.requirement
        kin = {
            each.id
            for each in self._negotiation.rulebook.requirements
            if own.category and each.category == own.category
        }
        kin |= {reference.to for reference in own.references}
        return [
            quote for each in self._negotiation.result.findings if each.requirement in kin for quote in each.proof[:1]
        ]


def _empty(negotiation: Negotiation) -> Redline:
    reading, side = negotiation.reading, negotiation.result.side
    names = reading.parties.names.get(side or "", [])
    return Redline(
        format=FORMAT,
        rulebook=negotiation.rulebook.content.id,
        author=names[0] if names else (side or "reviewer").title(),
        texts={each.name: text_digest(each.text) for each in reading.documents},
    )


def _comment(gap: Gap, *, has_wording: bool) -> str:
    """Return what the other party is told. It holds nothing of a tier other than the one that is offered."""
    requirement = gap.requirement
    if not has_wording:
        return f"Please amend the terms to meet this: {requirement.text}"
    if requirement.reason:
        return requirement.reason
    return f"To meet {requirement.citation}." if requirement.citation and not requirement.house else ""


def is_open(finding: Finding) -> bool:
    """Return whether a finding is a gap whose risk nobody has accepted."""
    return finding.outcome.gap and not (finding.ruling and finding.ruling.action == "accept_risk")


def _is_fallback(finding: Finding) -> bool:
    return finding.tier == "fallback" and not finding.gap


def _falls_short(finding: Finding) -> bool:
    return finding.gap or _is_fallback(finding)


def _is_met(finding: Finding, offered: int) -> bool:
    return not finding.gap and finding.verdict is not Verdict.NOT_ASSESSED and (finding.fallback or 0) <= offered
