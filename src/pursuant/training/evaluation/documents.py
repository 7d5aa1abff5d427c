"""Scores an audit's findings against labelled documents."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from pydantic import BaseModel

from pursuant.auditing.llm.passages import PassageValidator
from pursuant.auditing.llm.seen import seen_spans
from pursuant.auditing.llm.validator import Validator
from pursuant.errors import PursuantError
from pursuant.findings import Evidence, Finding, Result, Verdict
from pursuant.metrics import Counts, calibration_error
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.training.labelled import Labelled, Span

EVIDENCE_READ = 3
LONGEST_QUOTE = 2500
_ASK_A_MODEL = {Validator.name, PassageValidator.name}


class ClassScore(BaseModel):
    precision: float
    recall: float
    f1: float
    labelled: int

    @classmethod
    def from_counts(cls, counts: Counts) -> "ClassScore":
        return cls(precision=counts.precision, recall=counts.recall, f1=counts.f_score(), labelled=counts.true)


class PipelineScores(BaseModel):
    """UCVE's end-to-end measures, over pairs of a labelled passage and its requirement."""

    retrieval_ceiling: float
    """The share that retrieval put to the model."""
    recall: float
    """The share that the model then accepted."""
    precision: float | None
    """Of the passages that it accepted, those that are labelled."""


class DocumentScores(BaseModel):
    format: int = 1
    documents: int
    findings: int
    accuracy: float
    majority_accuracy: float
    """Of always giving a requirement the verdict that it has most often in this very data."""
    verdicts: dict[str, ClassScore]
    evidence_recall: float | None
    """Of the findings with labelled evidence, those with some of it among their first three passages."""
    mean_quote_length: float | None
    calibration_error: float
    confident_share: float
    confident_accuracy: float | None
    not_assessed: int
    accuracy_by_requirement: dict[str, float]
    offending_sentences: dict[str, ClassScore]
    """For requirements that ban a kind of clause."""
    sentence_macro_f1: float | None
    pipeline: PipelineScores | None
    """Where a model judged passage by passage."""
    sent_share: float | None
    """Of the findings, those that were put to a model, if any were."""


@dataclass(frozen=True, slots=True)
class _LabelledFinding:
    finding: Finding
    predicted: Verdict
    true: Verdict
    spans: list[Span]

    @property
    def is_right(self) -> bool:
        return self.predicted is self.true


def score_documents(
    labelled: Sequence[Labelled], results: Sequence[Result], rulebook: Rulebook, *, exact: bool = False
) -> DocumentScores:
    """Score results against labels.

    Unless `exact`, a verdict that the labels never use counts as `satisfied` if it says that the topic is addressed.
    """
    used = {verdict for each in labelled for verdict in each.verdicts.values()}
    merged = {} if exact else dict.fromkeys({Verdict.PARTIAL, Verdict.VIOLATED} - used, Verdict.SATISFIED)
    pairs = [
        _LabelledFinding(
            finding, merged.get(finding.verdict, finding.verdict), true, each.spans.get(finding.requirement, [])
        )
        for each, result in zip(labelled, results, strict=True)
        for finding in result.findings
        if (true := each.verdicts.get(finding.requirement))
    ]
    if not pairs:
        raise PursuantError('No document has a verdict to score. Fill in "verdicts", or leave it out to use segments.')
    by_requirement: dict[str, list[_LabelledFinding]] = defaultdict(list)
    for pair in pairs:
        by_requirement[pair.finding.requirement].append(pair)
    usual = sum(max(Counter(pair.true for pair in own).values()) for own in by_requirement.values())
    confident = [pair.is_right for pair in pairs if not pair.finding.needs_review]
    banning = [each.id for each in rulebook.requirements if each.forbids_clauses and each.id in by_requirement]
    offending = {name: ClassScore.from_counts(_offending_counts(by_requirement[name])) for name in banning}
    return DocumentScores(
        documents=len(labelled),
        findings=len(pairs),
        accuracy=fmean(pair.is_right for pair in pairs),
        majority_accuracy=usual / len(pairs),
        verdicts={verdict: ClassScore.from_counts(_counts(pairs, verdict)) for verdict in Verdict if verdict in used},
        evidence_recall=_mean([_finds_evidence(p) for p in pairs if p.spans and p.true is not Verdict.UNADDRESSED]),
        mean_quote_length=_mean([len(evidence.quote) for pair in pairs for evidence in pair.finding.evidence]),
        calibration_error=calibration_error([p.finding.confidence for p in pairs], [p.is_right for p in pairs]),
        confident_share=len(confident) / len(pairs),
        confident_accuracy=_mean(confident),
        not_assessed=sum(pair.predicted is Verdict.NOT_ASSESSED for pair in pairs),
        accuracy_by_requirement={name: fmean(pair.is_right for pair in own) for name, own in by_requirement.items()},
        offending_sentences=offending,
        sentence_macro_f1=_mean([score.f1 for score in offending.values()]),
        pipeline=_pipeline([pair for pair in pairs if pair.finding.trace.method == PassageValidator.name]),
        sent_share=fmean(pair.finding.trace.method in _ASK_A_MODEL for pair in pairs) or None,
    )


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _counts(pairs: Sequence[_LabelledFinding], verdict: Verdict) -> Counts:
    predicted = [pair for pair in pairs if pair.predicted is verdict]
    return Counts(sum(pair.is_right for pair in predicted), len(predicted), sum(p.true is verdict for p in pairs))


def _touches(span: Span, evidence: Evidence) -> bool:
    return len(evidence.quote) <= LONGEST_QUOTE and span.shared_with(evidence.file, evidence.start, evidence.end) > 0


def _finds_evidence(pair: _LabelledFinding) -> bool:
    return any(_touches(span, evidence) for evidence in pair.finding.evidence[:EVIDENCE_READ] for span in pair.spans)


def _offending_counts(pairs: Sequence[_LabelledFinding]) -> Counts:
    """Count offending quotes. Parts of one labelled sentence count once, and each unlabelled quote counts against."""
    hits = false_alarms = true = 0
    for pair in pairs:
        spans = [span for span in pair.spans if span.verdict is Verdict.VIOLATED]
        quotes = [evidence for evidence in pair.finding.evidence if evidence.role == "contradicts"]
        hits += sum(any(_touches(span, quote) for quote in quotes) for span in spans)
        false_alarms += sum(not any(_touches(span, quote) for span in spans) for quote in quotes)
        true += len(spans)
    return Counts(hits, hits + false_alarms, true)


def _pipeline(pairs: Sequence[_LabelledFinding]) -> PipelineScores | None:
    retrieved, accepted, labelled = [], [], []
    for pair in pairs:
        seen = list(seen_spans(pair.finding.trace))
        quotes = [(each.file, each.start, each.end) for each in pair.finding.evidence if each.role != "nearest"]
        retrieved += [any(span.shared_with(*each) for each in seen) for span in pair.spans]
        accepted += [any(span.shared_with(*quote) for quote in quotes) for span in pair.spans]
        labelled += [any(span.shared_with(*quote) for span in pair.spans) for quote in quotes]
    if not retrieved:
        return None
    return PipelineScores(retrieval_ceiling=fmean(retrieved), recall=fmean(accepted), precision=_mean(labelled))
