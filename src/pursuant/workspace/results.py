"""Reads results back, with their decisions attached."""

import json
import sqlite3
from collections.abc import Iterator, Sequence

from pydantic import TypeAdapter

from pursuant.findings import Decision, Evidence, Finding, JudgedDocument, Report, Result, RulebookSummary
from pursuant.language.printing import counted
from pursuant.verdicts.articles import with_rulings_rolled_up
from pursuant.verdicts.recommendation import with_recommendation
from pursuant.workspace.outdated import outdated_requirements, waiting_finding, with_outdated_marked
from pursuant.workspace.reviews import find_review
from pursuant.workspace.rulebooks import all_terms, summary_of
from pursuant.workspace.store import NotFound, Workspace
from pursuant.workspace.subjects import SubjectRecord

DOCUMENTS = TypeAdapter(list[JudgedDocument])
EVIDENCE = TypeAdapter(list[Evidence])
UNCHECKED_EDITS = "Nobody has looked yet at"
"""How the reminder of edits that no finding cites begins."""

_ORIGIN = """SELECT results.*, latest.name, runs.rulebook, runs.recipe, runs.header, content, options, number,
    latest.result = results.id AS is_newest, latest.version != results.version AS is_superseded,
    reviews.rulebook AS review_rulebook, kind,
    results.id IN (SELECT result FROM edit_checks) AS is_checked
    FROM results JOIN latest ON latest.id = results.subject JOIN reviews ON reviews.id = latest.review
    JOIN runs ON runs.id = run JOIN versions ON versions.id = results.version WHERE results.id = ?"""
_FINDINGS = """SELECT body, action, decisions.verdict, decisions.gap, reviewer, time, note, rulings.evidence, reopened
    FROM findings LEFT JOIN rulings USING (result, requirement) LEFT JOIN decisions ON decisions.id = decision
    WHERE findings.result = ?"""


def origin_of(workspace: Workspace, result_id: int) -> sqlite3.Row:
    """Fetch a result's row, with what its subject, version, run and review say of it."""
    return workspace.row(f"result {result_id}", _ORIGIN, result_id)


def load_result(workspace: Workspace, result_id: int, *, with_text: bool = True) -> Result:
    """Load a result. A subject's newest one also shows what is still to be judged or looked at."""
    origin = origin_of(workspace, result_id)
    outdated = _outdated(workspace, origin)
    findings = with_outdated_marked(
        {each.requirement: each for each in stored_findings(workspace, result_id)}, outdated
    )
    documents = load_documents(workspace, result_id) if with_text else []
    fields = json.loads(origin["body"]) | {"subject": origin["name"], "findings": findings, "documents": documents}
    if origin["kind"] == "assess":
        fields["version"] = origin["number"]
    if origin["is_newest"]:
        fields["warnings"] = [*_unfinished(origin, outdated), *fields.get("warnings", [])]
    result = with_rulings_rolled_up(Result.model_validate(fields))
    return with_recommendation(result, load_header(workspace, result_id).rulebook) if result.articles else result


def load_documents(workspace: Workspace, result_id: int) -> list[JudgedDocument]:
    return DOCUMENTS.validate_json(workspace.fetch(origin_of(workspace, result_id)["documents"]))


def stored_findings(workspace: Workspace, result_id: int) -> list[Finding]:
    """Load a result's findings as they were judged, with their decisions."""
    return [_finding(row) for row in workspace.rows(f"{_FINDINGS} ORDER BY findings.rowid", result_id)]


def stored_finding(workspace: Workspace, result_id: int, requirement: str) -> Finding:
    query = f"{_FINDINGS} AND findings.requirement = ?"
    return _finding(workspace.row(f'finding for "{requirement}" on this subject', query, result_id, requirement))


def load_finding(workspace: Workspace, result_id: int, requirement: str) -> Finding:
    """Load one finding as `load_result` gives it."""
    if requirement not in _outdated(workspace, origin_of(workspace, result_id)):
        return stored_finding(workspace, result_id, requirement)
    rows = workspace.rows(f"{_FINDINGS} AND findings.requirement = ?", result_id, requirement)
    return waiting_finding(requirement, _finding(rows[0]) if rows else None)


def load_header(workspace: Workspace, result_id: int) -> Report:
    return Report.model_validate_json(workspace.fetch(origin_of(workspace, result_id)["header"]))


def decision_in(row: sqlite3.Row, reopened: str | None = None) -> Decision:
    fields = {name: row[name] for name in ("action", "verdict", "gap", "reviewer", "time", "note")}
    return Decision(**fields, evidence=EVIDENCE.validate_json(row["evidence"]), reopened=reopened)


def decisions_on_newest_text(workspace: Workspace, subject: SubjectRecord) -> Iterator[tuple[Finding, Decision, str]]:
    """Give each decision on this text, with the finding that its reviewer saw and the requirement's fingerprint."""
    rows = workspace.rows(
        """SELECT decisions.*, rulebook FROM rulings JOIN decisions ON decisions.id = decision
        JOIN results ON results.id = decisions.result JOIN runs ON runs.id = run
        WHERE rulings.result = ? AND (reopened IS NULL OR version = ?) ORDER BY decisions.id""",
        subject.result,
        subject.judged_version,
    )
    terms = {rulebook: all_terms(workspace, rulebook) for rulebook in {row["rulebook"] for row in rows}}
    for row in rows:
        finding = stored_finding(workspace, row["result"], row["requirement"])
        yield finding, decision_in(row), terms[row["rulebook"]][row["requirement"]].fingerprint


def report_of(workspace: Workspace, subjects: Sequence[SubjectRecord]) -> Report:
    """Gather the newest result of each subject, and warn where they are not one run over the newest versions."""
    judged = [subject.result for subject in subjects if subject.result]
    if not judged:
        raise NotFound("Nothing has been judged yet.")
    header, recipe = load_header(workspace, max(judged)), origin_of(workspace, max(judged))["recipe"]
    warnings = list(header.warnings)
    if others := sum(origin_of(workspace, result)["recipe"] != recipe for result in judged):
        warnings.append(f"Judged earlier with another rulebook, judge or settings: {counted(others, 'subject')}.")
    if waiting := [subject.name for subject in subjects if subject.is_waiting]:
        warnings.append(f"The newest version has not been judged yet: {', '.join(waiting)}.")
    rulebook = requirements_in_use(workspace, subjects)
    current = all_terms(workspace, find_review(workspace, subjects[0].review).rulebook.id)
    results = [
        load_result(workspace, each.result)
        if each.result
        else Result(
            subject=each.name, errors=["It has not been judged yet."], findings=[*map(waiting_finding, current)]
        )
        for each in subjects
    ]
    return header.model_copy(update={"rulebook": rulebook, "warnings": warnings, "results": results})


def requirements_in_use(workspace: Workspace, subjects: Sequence[SubjectRecord]) -> RulebookSummary:
    """Return the review's rulebook, with any requirements of earlier ones that these subjects were last judged on."""
    own = find_review(workspace, subjects[0].review).rulebook.id
    query = """SELECT DISTINCT rulebook FROM results JOIN runs ON runs.id = run
        WHERE results.id IN (SELECT value FROM json_each(?)) AND rulebook != ? ORDER BY -rulebook"""
    others = [row[0] for row in workspace.rows(query, json.dumps([each.result for each in subjects]), own)]
    summary = summary_of(workspace, own)
    requirements = {each.id: each for each in summary.requirements}
    for other in others:
        requirements |= {
            each.id: each for each in summary_of(workspace, other).requirements if each.id not in requirements
        }
    return summary.model_copy(update={"requirements": list(requirements.values())})


def outdated_in(workspace: Workspace, result_id: int) -> list[str]:
    """List the requirements that are new or reworded since a subject's newest result was judged."""
    return _outdated(workspace, origin_of(workspace, result_id))


def _outdated(workspace: Workspace, origin: sqlite3.Row) -> list[str]:
    return (
        outdated_requirements(workspace, origin["rulebook"], origin["review_rulebook"]) if origin["is_newest"] else []
    )


def _unfinished(origin: sqlite3.Row, outdated: Sequence[str]) -> Iterator[str]:
    if origin["is_superseded"]:
        yield f"These findings are of version {origin['number']}. A newer one has not been judged yet."
    if outdated:
        yield f"Not judged since the rulebook changed: {counted(len(outdated), 'requirement')}."
    if not origin["is_checked"] and (edits := json.loads(origin["edits"])):
        yield f"{UNCHECKED_EDITS} {counted(len(edits), 'edit')} that no finding cites."


def _finding(row: sqlite3.Row) -> Finding:
    finding = Finding.model_validate_json(row["body"])
    return finding.model_copy(update={"decision": decision_in(row, row["reopened"])}) if row["action"] else finding
