"""What the tools show of rulebooks, reviews, findings and tasks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Literal

from pursuant.errors import PursuantError
from pursuant.findings import Evidence, Finding, Verdict
from pursuant.language.printing import counted
from pursuant.llm.assistant import AssistantClient
from pursuant.mcp.results import listing
from pursuant.reports import wording
from pursuant.reports.diff.changes import Diff, TextEdit
from pursuant.reports.reading_order import ordered_evidence, standing
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.yaml_file import suggestion
from pursuant.service.assistant import Receipt, TaskPage
from pursuant.verdicts.finding import lowered_from
from pursuant.workspace.grid import cell_of, is_in_play
from pursuant.workspace.results import load_header, load_result
from pursuant.workspace.reviews import Review
from pursuant.workspace.rulebooks import summary_of
from pursuant.workspace.store import Workspace
from pursuant.workspace.subjects import SubjectRecord

Item = dict[str, object]
Shown = Literal["gaps", "open", "all"]

_WORST_FIRST = [Verdict.VIOLATED, Verdict.PARTIAL, Verdict.UNADDRESSED, Verdict.INSUFFICIENT, Verdict.NOT_ASSESSED]
_OF_A_RESULT = {"errors", "warnings", "ask_for", "side", "questions"}
_OF_A_FINDING = {"citation", "verdict", "gap", "tier", "confidence", "needs_review", "why", "question"}
_OF_A_REQUIREMENT = {"id", "title", "text", "citation", "category", "kind", "house", "fallbacks", "walk_away"}
_MOST_QUOTES, _MOST_NOTES = 3, 20


def rulebook_items(rulebook: Rulebook) -> Iterator[Item]:
    content = rulebook.content
    yield content.model_dump(include={"title", "description", "edition", "scoped_out"}) | {"roles": [*content.parties]}
    for each in rulebook.requirements:
        yield each.model_dump(include=_OF_A_REQUIREMENT) | {"silence_is": each.silence}


def subject_item(workspace: Workspace, subject: SubjectRecord) -> Item:
    item: Item = {"subject": subject.id, "name": subject.name, "version": subject.number}
    if subject.result is None or subject.is_waiting:
        return item | {"judge": "nobody yet"}
    result = load_result(workspace, subject.result, with_text=False)
    cells = list(map(cell_of, result.findings))
    return item | {
        **result.model_dump(include={"recommendation"}),
        "judge": wording.judge_line(load_header(workspace, subject.result)),
        "verdicts": Counter(cell.verdict for cell in cells),
        "open_gaps": sum(cell.is_open_gap for cell in cells),
        **result.model_dump(include=_OF_A_RESULT),
    }


def finding_items(
    workspace: Workspace, review: Review, subjects: Sequence[SubjectRecord], requirement: str | None, show: Shown
) -> list[Item]:
    """List the findings as they stand after reviewers' decisions, worst first."""
    known = {each.id: each for each in summary_of(workspace, review.rulebook.id).requirements}
    if requirement is not None and requirement not in known:
        raise PursuantError(
            f'"{requirement}" is no requirement of this review.{suggestion(requirement, list(known))} '
            f'list_rulebooks(rulebook="{review.rulebook.choice}") has the ids.'
        )
    chosen = [
        (subject, finding)
        for subject in subjects
        if subject.result
        for finding in load_result(workspace, subject.result, with_text=False).findings
        if finding.requirement == requirement or (requirement is None and _is_shown(finding, review, show))
    ]
    chosen.sort(key=lambda pair: _badness(standing(pair[1])))
    items: list[Item] = []
    for subject, finding in chosen:
        rule, stands = known.get(finding.requirement), standing(finding)
        quotes = ordered_evidence(stands)
        title = rule and (rule.text if rule.title == rule.id else rule.title)
        items.append(
            {"subject": subject.id, "name": subject.name, "requirement": finding.requirement}
            | ({"title": title, "severity": rule.severity, "house_position": rule.house or None} if rule else {})
            | stands.model_dump(include=_OF_A_FINDING)
            | {
                "confidence_note": _confidence_note(stands),
                "values": [wording.value_line(each, stands.why) for each in stands.values],
                "evidence": [_quote(each, subject.name) for each in quotes[:_MOST_QUOTES]],
                "more_evidence": len(quotes[_MOST_QUOTES:]) or None,
                "decision": finding.decision and wording.decision_line(finding.decision),
            }
        )
    return items


def change_items(diff: Diff) -> Iterator[Item]:
    for warning in diff.warnings:
        yield {"warning": warning}
    for name in diff.ask_for:
        yield {"ask_for": name}
    for change in [*diff.changes, *diff.rejudged]:
        yield change.model_dump(include={"requirement", "before", "after"}) | {
            "change": change.kind if change in diff.changes else "another verdict on the same wording",
            "why": change.finding and change.finding.why,
            "edits": list(map(_edit, change.edits)),
        }
    yield from ({"change": "an edit that no finding cites", **_edit(edit)} for edit in diff.other_edits)


def task_text(subject: SubjectRecord, page: TaskPage) -> str:
    call = f"get_task(subject={subject.id}"
    lines = [f"Task {page.task}, page {page.number} of {page.pages}."]
    if page.skipped:
        lines.append(
            f"Its first {counted(page.skipped, 'page')} went out before. If this conversation does not hold this "
            f"subject's text, read them now, from {call}, page=1)."
        )
    lines.append(page.text)
    if page.number < page.pages:
        lines.append(f"The task goes on. Read this page, and then call {call}, page={page.number + 1}).")
    else:
        wanted = "" if page.open_labels == ["answer"] else f" Still to answer: {', '.join(page.open_labels)}."
        lines.append(f'Now call submit_answer(task="{page.task}", model=YOUR_MODEL_NAME, answer={{...}}).{wanted}')
    return "\n".join(lines)


def receipt_text(workspace: Workspace, receipt: Receipt, subject: SubjectRecord, left: Sequence[SubjectRecord]) -> str:
    opening = f"Accepted and saved: {', '.join(receipt.accepted) or 'nothing'}."
    if otherwise := list(receipt.recorded_otherwise.items()):
        lines = [_recorded_line(label, finding) for label, finding in otherwise[:_MOST_NOTES]]
        more = [f"And {len(otherwise) - len(lines)} more: see get_findings."] if len(otherwise) > len(lines) else []
        opening = "\n".join([f"{opening} These are not recorded as you gave them:", *lines, *more, ""])
    if receipt.rejected or receipt.open_labels:
        still = f" Still open: {', '.join(receipt.open_labels)}." if receipt.open_labels else ""
        closing = f"Correct what was rejected, and submit again under the same task id. Send only those.{still}"
        return listing(opening, ({"rejected": fault} for fault in receipt.rejected[:30]), closing=closing)
    if not receipt.is_done:
        return f"{opening} This subject has another task: call get_task(subject={subject.id})."
    return f"{opening} {done_text(workspace, subject, left)}"


def done_text(workspace: Workspace, subject: SubjectRecord, left: Sequence[SubjectRecord]) -> str:
    if left:
        closing = f"{counted(len(left), 'subject')} to go. Next: get_task(subject={left[0].id})."
    else:
        closing = f"No subject is half done or waiting. Next: get_findings or export, with review={subject.review}."
    return listing(f"Subject {subject.id} has no open task.", [subject_item(workspace, subject)], closing=closing)


def _recorded_line(label: str, finding: Finding) -> str:
    opening = f"- {label} ({finding.requirement})"
    if AssistantClient.is_waiting(finding.why):
        return f"{opening} stays not_assessed until you answer a follow-up task. {finding.why}"
    recorded = f"{opening} is {finding.verdict}, with confidence {finding.confidence:g}."
    return " ".join(filter(None, [recorded, shorten(finding.why, 600), _confidence_note(finding)]))


def _confidence_note(finding: Finding) -> str | None:
    if not (given := lowered_from(finding)):
        return None
    lowered = f"The judge's confidence of {given:g} was lowered so that a person checks"
    if finding.verdict in {Verdict.NOT_APPLICABLE, Verdict.INSUFFICIENT}:
        return f"{lowered} it, as for every verdict that leaves a requirement unmet and counts no gap."
    return f"{lowered} what the reason points out."


def _is_shown(finding: Finding, review: Review, show: Shown) -> bool:
    cell = cell_of(finding)
    is_open = cell.is_open_gap or cell.needs_a_look
    return is_in_play(cell, review.kind) and {"gaps": cell.gap, "open": is_open, "all": True}[show]


def _badness(finding: Finding) -> tuple[bool, int]:
    rank = _WORST_FIRST.index(finding.verdict) if finding.verdict in _WORST_FIRST else len(_WORST_FIRST)
    return not finding.gap, rank


def _quote(evidence: Evidence, subject: str) -> Item:
    where = wording.place(evidence, with_file=evidence.file != subject)
    return {"role": wording.role_name(evidence), "where": where, "lead_in": evidence.lead_in, "quote": evidence.quote}


def _edit(edit: TextEdit) -> Item:
    either = edit.new or edit.old
    where = either and wording.place(either, with_file=True)
    return {"where": where, "old": edit.old and edit.old.quote, "new": edit.new and edit.new.quote}
