"""Checks the diff on real pairs of versions, and on the edits of the contrast set.

python benchmarks/exports/versions.py DATA
"""

import json
import sys
from pathlib import Path

from pursuant.auditing.auditor import Auditor
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Source, Subject
from pursuant.reports.diff.comparing import compare
from pursuant.rulebooks.loading import load_rulebook

PAIRS = [
    ("gdpr-notice", "github_privacy_2024-04.md", "github_privacy_2026-03.md"),
    ("unfair-terms", "opencollective_terms_2024-04.html", "opencollective_terms_2026-08.html"),
]


def judge_with(rulebook):
    auditor = Auditor.from_settings(load_rulebook(rulebook), AuditSettings())
    for warning in auditor.header.warnings:
        print(f"Warning: {warning}")

    def judge(name, data):
        return auditor.header.model_copy(update={"results": [auditor(Subject(name, (Source(name, data),)))]})

    return judge


def real_pairs(samples):
    for rulebook, *names in PAIRS:
        judge = judge_with(rulebook)
        diff = compare(*(judge(name, (samples / name).read_bytes()) for name in names))
        print(
            f"{names[1]}: {len(diff.changes)} changes, {len(diff.rejudged)} rejudged, "
            f"{len(diff.other_edits)} other edits"
        )


def contrast_edits(contrast):
    judge, text = judge_with("gdpr-dpa"), (contrast / "dpa.md").read_text("utf-8")
    original = judge("dpa.md", text.encode())
    edits = [json.loads(line) for line in (contrast / "dpa_edits.jsonl").read_text("utf-8").splitlines()]
    shown = as_expected = elsewhere = 0
    for edit in edits:
        diff = compare(original, judge("dpa.md", text.replace(edit["old"], edit["new"]).encode()))
        wanted = {each.id for each in diff.rulebook.requirements if f"dpa:{edit['label']}" in each.aliases}
        own = [change for change in diff.changes if change.requirement in wanted and change.edits]
        shown += bool(own)
        as_expected += any(change.after == edit["expect"] for change in own)
        elsewhere += len(diff.changes) - len(own)
        if not any(change.after == edit["expect"] for change in own):
            found = ", ".join(f"{change.requirement} {change.after}" for change in own) or "NOT SHOWN"
            print(f"  {edit['id']} {edit['label']}: expected {edit['expect']}, got {found}")
    print(f"{shown} of {len(edits)} edits show under their obligation, {as_expected} with the expected verdict")
    print(f"{elsewhere} changes show under other requirements")


if __name__ == "__main__":
    real_pairs(Path(sys.argv[1]) / "samples")
    contrast_edits(Path(sys.argv[1]) / "contrast")
