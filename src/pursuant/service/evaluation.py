"""Scores a rulebook and a judge against labelled documents, a workspace's decisions, or labelled cases."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pursuant.auditing.settings import AuditSettings, check_llm_mode
from pursuant.errors import PursuantError
from pursuant.llm.settings import LlmSettings
from pursuant.models.vector_cache import document_encoder
from pursuant.rulebooks.loading import load_rulebook
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.service.listener import SILENT, Listener
from pursuant.service.llm import open_llm
from pursuant.training.cases.labelled import as_cases, holds_cases, read_cases


@dataclass(frozen=True)
class CaseSettings:
    methods: Sequence[str] = ("default",)
    law: str | None = None
    """A compiled rulebook with the law's own text."""
    raters: Sequence[str] = ()
    cycles: int = 0


@dataclass(frozen=True)
class EvaluationPlan:
    data: Path
    rulebook: str
    settings: AuditSettings = field(default_factory=AuditSettings)
    llm: LlmSettings | None = None
    folds: int | None = None
    thresholds_only: bool = False
    cases: CaseSettings = field(default_factory=CaseSettings)


@dataclass(frozen=True)
class EvaluationOutcome:
    figures: dict[str, Any]
    """Ready for JSON."""
    lines: list[str]
    is_complete: bool


def run_evaluation(plan: EvaluationPlan, listener: Listener = SILENT) -> EvaluationOutcome | None:
    """Judge the labelled subjects, and score the verdicts. Return None while a model's answers are still to come."""
    if plan.thresholds_only and not plan.folds:
        raise PursuantError("--thresholds-only says what each fold learns, and so needs --folds.")
    check_llm_mode(plan.settings.llm_mode, has_llm=plan.llm is not None)
    rulebook = load_rulebook(plan.rulebook)
    if holds_cases(plan.data):
        return _on_cases(plan, rulebook, listener)
    if plan.cases != CaseSettings():
        raise PursuantError(f"--method, --law, --rater and --cycles are for cases, and {plan.data} holds none.")
    return _on_documents(plan, rulebook, listener)


def _on_documents(plan: EvaluationPlan, rulebook: Rulebook, listener: Listener) -> EvaluationOutcome | None:
    from pursuant.auditing.auditor import Auditor
    from pursuant.models.heads import load_heads
    from pursuant.runs.running import run
    from pursuant.scoring.ranking import Ranker
    from pursuant.training.decisions import read_labels_or_decisions
    from pursuant.training.evaluation.documents import score_documents
    from pursuant.training.evaluation.folds import assign_folds, cross_validate
    from pursuant.training.evaluation.lines import document_lines
    from pursuant.workspace.schema import is_workspace

    read = read_labels_or_decisions(plan.data, rulebook)
    labelled, settings, encoder = read.subjects, plan.settings, document_encoder(plan.settings.model_dir)
    for warning in read.warnings:
        listener.warn(warning)
    with open_llm(plan.llm, listener) as client, listener.progress("Judging") as advance:
        if plan.folds:
            folds = assign_folds([each.subject.name for each in labelled], plan.folds)
            results = cross_validate(
                rulebook,
                labelled,
                folds,
                encoder,
                settings,
                client,
                thresholds_only=plan.thresholds_only,
                progress=advance,
            )
        else:
            heads = load_heads(rulebook, encoder)
            if seen := max((head.documents for head in heads.by_id.values()), default=0):
                listener.warn(f"The heads have learned from {seen} documents. If DATA holds any of those, use --folds.")
            auditor = Auditor.from_ranker(Ranker(rulebook, heads, encoder), settings, client)
            results = []
            for result in run(auditor, [each.subject for each in labelled]):
                results.append(result)
                advance(len(results), len(labelled))
    if client and client.pending:
        return None
    scores = score_documents(labelled, results, rulebook, exact=is_workspace(plan.data))
    return EvaluationOutcome(scores.model_dump(mode="json"), list(document_lines(scores)), not scores.not_assessed)


def _on_cases(plan: EvaluationPlan, rulebook: Rulebook, listener: Listener) -> EvaluationOutcome | None:
    from pursuant.assessing.local.screening import Screener
    from pursuant.assessing.policy import Policy
    from pursuant.training.cases.learning import check_articles
    from pursuant.training.evaluation.cases.evaluating import case_lines, evaluate_cases
    from pursuant.training.evaluation.cases.folds import cross_validated
    from pursuant.training.evaluation.cases.methods import MethodInputs

    cases = plan.cases
    if plan.folds and (plan.llm or cases.methods[0] != "default"):
        raise PursuantError("On cases, --folds is for the local judge: give no --llm, and the method default first.")
    labelled = read_cases(plan.data)
    screener = Screener.from_policy(Policy(rulebook), document_encoder(plan.settings.model_dir))
    for warning in check_articles(screener.policy, as_cases(labelled)):
        listener.warn(warning)
    law = load_rulebook(cases.law) if cases.law else rulebook
    with ExitStack() as stack:
        client = stack.enter_context(open_llm(plan.llm, listener))
        opened = (stack.enter_context(open_llm(_rater_settings(plan.llm, spec), listener)) for spec in cases.raters)
        raters = list(filter(None, opened))
        inputs = MethodInputs(screener, law, client, as_cases(labelled))
        methods = {name: inputs.method(name) for name in cases.methods}
        if plan.folds:
            methods["default"] = cross_validated(screener, labelled, plan.folds, thresholds_only=plan.thresholds_only)
        advance = stack.enter_context(listener.progress("Judging"))
        scored = evaluate_cases(inputs, labelled, methods, raters=raters, cycles=cases.cycles, progress=advance)
    if any(session.pending for session in [client, *raters] if session):
        return None
    is_unrated = raters and any("llm_rater" not in each.figures for each in scored)
    is_complete = not is_unrated and not any(each.not_assessed for each in scored)
    figures = {"format": 1, "methods": [each.model_dump() for each in scored]}
    return EvaluationOutcome(figures, list(case_lines(scored)), is_complete)


def _rater_settings(llm: LlmSettings | None, spec: str) -> LlmSettings:
    """Put a rater from the judge's provider on the judge's server."""
    is_same = llm and llm.spec.partition(":")[0] == spec.partition(":")[0]
    return replace(llm, spec=spec) if llm and is_same else LlmSettings(spec, dry_run=bool(llm and llm.dry_run))
