"""The report as OSCAL assessment results: a result for each subject, and a finding for each requirement."""

import json
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from pursuant.findings import Report, RequirementSummary, Result, Verdict
from pursuant.language.printing import printable
from pursuant.reports import prose, wording
from pursuant.reports.markdown import escaped, set_paragraphs
from pursuant.reports.reading_order import Entry, Group, entries, proof

Json = dict[str, Any]

NAMESPACE = "urn:pursuant:oscal"
_ALIAS = "oscal:"


def render(report: Report) -> str:
    now, rulebook = datetime.now(UTC).isoformat(timespec="seconds"), report.rulebook
    results = [_result(report, result, number, now) for number, result in enumerate(report.results)]
    plan = _uuid(rulebook.id, rulebook.version)
    body = {
        "uuid": _uuid(now, *(result["uuid"] for result in results)),
        "metadata": {
            "title": escaped(rulebook.title),
            "last-modified": now,
            "version": "1",
            "oscal-version": "1.2.1",
            "props": _props(
                [("rulebook", rulebook.id), ("rulebook-version", rulebook.version), ("edition", rulebook.edition)],
                [("judge", wording.judge_line(report)), *(("warning", warning) for warning in report.warnings)],
            ),
            "remarks": wording.DISCLAIMER,
        },
        # OSCAL requires an assessment plan, and the rulebook is all the plan that there is.
        "import-ap": {"href": f"#{plan}"},
        "results": results,
        "back-matter": {"resources": [{"uuid": plan, "title": escaped(wording.rulebook_line(rulebook))}]},
    }
    return json.dumps({"assessment-results": _without_empty(body)}, indent=1) + "\n"


def _result(report: Report, result: Result, number: int, now: str) -> Json:
    found = entries(result, report.rulebook)
    own = _uuid(report.rulebook.id, result.subject, str(number), now)
    controls = [{"control-id": name} for name in dict.fromkeys(_control_id(entry.requirement) for entry in found)]
    return {
        "uuid": own,
        "title": escaped(result.subject),
        "description": escaped(f"{result.subject}, checked against {wording.rulebook_line(report.rulebook)}."),
        "start": now,
        "props": _props((label.lower().replace(" ", "-"), text) for label, text in wording.notices(result)),
        "reviewed-controls": {
            "control-selections": [{"include-controls": controls} if controls else {"include-all": {}}]
        },
        "observations": [_observation(entry, result, own, now) for entry in found if proof(entry.finding)],
        "findings": [_finding(entry, own) for entry in found],
    }


def _observation(entry: Entry, result: Result, owner: str, now: str) -> Json:
    return {
        "uuid": _uuid(owner, "observation", entry.requirement.id),
        "description": escaped(f"The passages on: {prose.title(entry)}"),
        "methods": ["EXAMINE"],
        "relevant-evidence": [
            {
                "description": escaped(f"{prose.source(each, result)}: {prose.quotation(each)}"),
                "props": _props([("file", each.file), ("role", each.role), ("ocr", each.ocr)]),
            }
            for each in proof(entry.finding)
        ],
        "collected": now,
    }


def _finding(entry: Entry, owner: str) -> Json:
    finding, requirement = entry.finding, entry.requirement
    # OSCAL has two states. What is undecided is never `satisfied`, and the reason `other` points to the verdict.
    state = "satisfied" if entry.group is Group.NO_GAP else "not-satisfied"
    reason = "fail" if finding.gap else "pass" if finding.verdict is Verdict.SATISFIED else "other"
    observation = {"observation-uuid": _uuid(owner, "observation", requirement.id)}
    return {
        "uuid": _uuid(owner, "finding", requirement.id),
        "title": escaped(prose.title(entry)),
        "description": set_paragraphs(
            [prose.Paragraph("text", prose.status(entry)), *prose.reasons(finding), *prose.fix(entry)]
        ),
        "props": _props(
            [("requirement", requirement.id), ("verdict", finding.verdict), ("severity", requirement.severity)],
            [("confidence", str(finding.confidence)), ("decision", finding.ruling.action if finding.ruling else None)],
            [("gap", finding.gap), ("needs-review", finding.needs_review), ("house", requirement.house)],
        ),
        "target": {
            "type": "objective-id",
            "target-id": _control_id(requirement),
            "status": {"state": state, "reason": reason},
        },
        "related-observations": [observation] if proof(finding) else [],
    }


def _control_id(requirement: RequirementSummary) -> str:
    """The id in the catalog that it was imported from, or else its own as a token: `28(3)` becomes `_28_3_`."""
    name = next((each.removeprefix(_ALIAS) for each in requirement.aliases if each.startswith(_ALIAS)), requirement.id)
    token = re.sub(r"[^\w.-]", "_", name)
    return token if re.match(r"[^\W\d]", token) else f"_{token}"


def _props(*groups: Iterable[tuple[str, str | bool | None]]) -> list[Json]:
    """One that is false or empty is left out."""
    pairs = [
        (name, "true" if value is True else printable(value or "").strip()) for group in groups for name, value in group
    ]
    return [{"name": name, "ns": NAMESPACE, "value": value} for name, value in pairs if value]


def _uuid(*names: str) -> str:
    return str(uuid5(NAMESPACE_URL, json.dumps([NAMESPACE, *names])))


def _without_empty(value: Any) -> Any:
    """OSCAL allows no empty list."""
    if isinstance(value, dict):
        return {name: _without_empty(inner) for name, inner in value.items() if inner != []}
    return list(map(_without_empty, value)) if isinstance(value, list) else value
