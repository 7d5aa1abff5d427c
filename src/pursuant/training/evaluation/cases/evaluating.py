"""Runs methods over labelled cases, and writes their scores as text."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pursuant.assessing.law import LawAssessor
from pursuant.assessing.settings import AssessSettings
from pursuant.language.printing import counted
from pursuant.llm.protocol import Client
from pursuant.training.cases.labelled import Case, Twins, as_cases
from pursuant.training.evaluation.cases.cycles import cycle_consistency
from pursuant.training.evaluation.cases.methods import Method, MethodInputs
from pursuant.training.evaluation.cases.rater import rate
from pursuant.training.evaluation.cases.scores import CaseScores, Prediction, paired_bootstrap, score

_NAMES = {"mcc": "MCC", "whether_infringed": "Right on whether anything is infringed", "llm_rater": "LLM rater"}


def evaluate_cases(
    inputs: MethodInputs,
    labelled: Sequence[Case | Twins],
    methods: Mapping[str, Method],
    *,
    raters: Sequence[Client] = (),
    cycles: int = 0,
    progress: Callable[[float, float], None] = lambda done, total: None,
) -> list[CaseScores]:
    """Score each method, and compare each after the first with the first."""
    cases = as_cases(labelled)
    single = [each for each in labelled if isinstance(each, Case)]
    scored: list[CaseScores] = []
    first: dict[str, Prediction] = {}
    for name, method in methods.items():
        predictions = {}
        for case in cases:
            predictions[case.id] = method(case.text)
            progress(len(scored) * len(cases) + len(predictions), len(methods) * len(cases))
        scores = score(name, labelled, predictions, inputs.screener.policy)
        if not scores.not_assessed and (rating := rate(raters, cases, predictions)) is not None:
            scores.figures["llm_rater"] = rating
        if cycles and name in {"default", "exact"}:
            exact = name == "exact"
            extractor = LawAssessor.from_screener(inputs.screener, AssessSettings(exact=exact), inputs.client).extractor
            texts, client = [case.text for case in cases], inputs.client if exact else None
            scores.figures.update(cycle_consistency(texts, extractor, inputs.screener.encoder, client, cycles))
        difference = paired_bootstrap(single, first, predictions) if first and single else None
        scored.append(scores.model_copy(update={"behind_the_first": difference}))
        first = first or predictions
    return scored


def case_lines(scored: Sequence[CaseScores]) -> Iterator[str]:
    for scores in scored:
        sizes = [counted(scores.cases, "case") * bool(scores.cases), f"{scores.twins} twins" * bool(scores.twins)]
        yield f"{scores.method}: {', '.join(filter(None, sizes))}"
        rows = {_NAMES.get(name) or _spelled(name): value for name, value in scores.figures.items()}
        rows |= {f"Both twins right, {kind}": value for kind, value in scores.twins_by_kind.items()}
        yield from (f"  {name:<44}{value:.3f}" for name, value in rows.items())
        if scores.not_assessed:
            yield f"  {'Not assessed, and counted as unflagged':<44}{scores.not_assessed}"
        if gap := scores.behind_the_first:
            name = f"Micro F1 of {scored[0].method}, less this"
            yield f"  {name:<44}{gap.value:+.3f} (95%: {gap.low:+.3f} to {gap.high:+.3f})"
        if scores.chapters:
            yield f"  {'Chapter':<44}Recall  False positives"
        for chapter, rates in scores.chapters.items():
            recall, alarms = (
                "-" if rate is None else f"{rate:.3f}" for rate in (rates.recall, rates.false_positive_rate)
            )
            yield f"  {chapter[:42]:<44}{recall:<8}{alarms}"
        yield ""


def _spelled(name: str) -> str:
    return name.replace("_", " ").capitalize().replace(" f1", " F1").replace(" f2", " F2")
