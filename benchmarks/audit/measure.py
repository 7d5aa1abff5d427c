"""Measures the local judge. Usage: python -m benchmarks.audit.measure DATA sealed|open|all [SET...]"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.audit import trials
from benchmarks.audit.trials import Trial
from pursuant.auditing.auditor import Auditor
from pursuant.auditing.settings import AuditSettings
from pursuant.findings import Finding, Result
from pursuant.training.evaluation.documents import score_documents

NOT_ADDRESSED = ("unaddressed", "insufficient")


def audit(trial: Trial) -> Result:
    """Only the labelled requirements are judged."""
    auditor, rulebook = Auditor.from_ranker(trial.ranker, AuditSettings()), trial.ranker.rulebook
    wanted = trial.verdicts or trial.labelled.verdicts
    others = {each.id: "It has no label." for each in rulebook.requirements if each.id not in wanted}
    scoped = replace(rulebook, content=rulebook.content.model_copy(update={"scoped_out": others}))
    return replace(auditor, rulebook=scoped)(trial.subject)


def outcomes(chosen: Iterable[Trial]) -> Iterator[tuple[Finding, str, bool]]:
    """Each finding with its label, and whether that label is a gap."""
    for trial in chosen:
        silence = {each.id: each.silence for each in trial.ranker.rulebook.requirements}
        gaps = {"gap", "ask"} if trial.says_what_applies else {"gap"}
        for finding in audit(trial).findings:
            if label := trial.verdicts.get(finding.requirement):
                is_silent_gap = label == "unaddressed" and silence[finding.requirement] in gaps
                yield finding, label, is_silent_gap or label in {"partial", "violated", "gap"}


def share(name: str, values: list[bool]) -> str:
    return f"{name} {fmean(values):.3f} of {len(values)}" if values else f"{name}: none"


def gap_figures(chosen: list[Trial]) -> str:
    rows = [row for row in outcomes(chosen) if row[1] != "insufficient"]
    faults = [finding for finding, label, gap in rows if gap and label not in NOT_ADDRESSED]
    return "; ".join(
        [
            share("sound passed", [not finding.gap for finding, label, _ in rows if label == "satisfied"]),
            share("gaps caught", [finding.gap for finding, _, gap in rows if gap]),
            share("faults caught", [finding.gap for finding in faults]),
            share("faults caught or marked", [finding.gap or finding.needs_review for finding in faults]),
            share("agreed", [finding.gap == gap for finding, _, gap in rows]),
            share("not marked", [not finding.needs_review for finding, _, _ in rows]),
            share("agreed among those", [finding.gap == gap for finding, _, gap in rows if not finding.needs_review]),
        ]
    )


def balanced_by_row(chosen: list[Trial]) -> str:
    right = defaultdict(lambda: defaultdict(list))
    for finding, _, gap in outcomes(chosen):
        right[finding.requirement][gap].append(finding.gap == gap)
    rows = {name: fmean(map(fmean, own.values())) for name, own in right.items() if len(own) == 2}
    return f"mean balanced accuracy {fmean(rows.values()):.3f}; " + ", ".join(f"{k} {v:.2f}" for k, v in rows.items())


def public_figures(chosen: list[Trial]) -> str:
    scores = score_documents([each.labelled for each in chosen], [*map(audit, chosen)], chosen[0].ranker.rulebook)
    figures = {
        "accuracy": scores.accuracy,
        "majority": scores.majority_accuracy,
        "evidence": scores.evidence_recall,
        **{f"F1 {verdict}": score.f1 for verdict, score in scores.verdicts.items()},
        "not marked": scores.confident_share,
        "their accuracy": scores.confident_accuracy,
        "ECE": scores.calibration_error,
        "sentence F1": scores.sentence_macro_f1,
    }
    return "; ".join(f"{name} {value:.3f}" for name, value in figures.items() if value is not None)


SETS = {
    "vendor-dpas": (trials.vendor_dpas, gap_figures),
    "dpa-edits": (trials.dpa_edits, gap_figures),
    "written-edits": (trials.written_edits, gap_figures),
    "positions": (trials.positions, gap_figures),
    "playbook": (trials.playbook, gap_figures),
    **{f"blind-{name}": (partial(trials.blind_reading, name), gap_figures) for name in trials.READ_BLIND},
    **{f"edits-{name}": (partial(trials.contract_edits, name), gap_figures) for name in trials.CONTRACTS},
    "cuad": (trials.cuad, balanced_by_row),
    **{name: (partial(trials.public_set, name), public_figures) for name in trials.PUBLIC},
    **{f"bare-{name}": (partial(trials.bare_checklist, name), public_figures) for name in ("dpa", "gdpr200", "c3pa")},
}

if __name__ == "__main__":
    part = sys.argv[2]
    for name in sys.argv[3:] or SETS:
        load, figures = SETS[name]
        chosen = [trial for trial in load(Path(sys.argv[1])) if part == "all" or trial.sealed == (part == "sealed")]
        print(f"{name}, {part} ({len(chosen)}): {figures(chosen)}", flush=True)
