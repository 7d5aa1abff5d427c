"""Assesses one scenario under one law."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, Self

from pursuant.assessing.classification import assigned_classes
from pursuant.assessing.context import correcting
from pursuant.assessing.context.answers import Answers, read_answers
from pursuant.assessing.context.extraction import LocalExtractor
from pursuant.assessing.context.facts_file import FactsFile
from pursuant.assessing.context.graph import ContextGraph, Extractor, Scenario
from pursuant.assessing.context.hypernyms import Vocabulary
from pursuant.assessing.gate.plans import ExactGate, Gate, Plan, ScreeningGate
from pursuant.assessing.gate.shortlist import ShortlistGate
from pursuant.assessing.local.calibration import shipped_calibration
from pursuant.assessing.local.judge import LocalScenarioJudge
from pursuant.assessing.local.screening import Screened, Screener
from pursuant.assessing.policy import Policy
from pursuant.assessing.questions import open_questions
from pursuant.assessing.reading import read_scenario
from pursuant.assessing.resolution import roll_up, settle
from pursuant.assessing.settings import AssessSettings
from pursuant.documents.document import Subject, SubjectOptions
from pursuant.errors import PursuantError
from pursuant.findings import Finding, Report, Result
from pursuant.llm.protocol import Client
from pursuant.models.torch_models import CrossEncoder
from pursuant.models.vector_cache import document_encoder
from pursuant.rulebooks.scoping import scoping_warnings
from pursuant.scoring.pair.model import default_scorer
from pursuant.verdicts.finding import judged_document, not_assessed
from pursuant.verdicts.recommendation import with_recommendation


class AssessmentJudge(Protocol):
    name: str

    def judge(self, scenario: Scenario, screened: Screened, plans: Sequence[Plan]) -> dict[str, Finding]:
        """Return findings by requirement id, with exceptions applied. The scenario is silent on the rest."""
        ...


@dataclass(frozen=True, eq=False)
class LawAssessor:
    """Without a language model it can be sent to a worker, and needs no file there but the models."""

    policy: Policy
    extractor: Extractor
    screener: Screener
    gate: Gate
    judge: AssessmentJudge
    vocabulary: Vocabulary
    header: Report
    """The run's report, with no results yet."""
    asks_llm: bool = False

    @classmethod
    def from_policy(cls, policy: Policy, settings: AssessSettings, client: Client | None = None) -> Self:
        encoder = document_encoder(settings.model_dir, cache=settings.cache)
        return cls.from_screener(Screener.from_policy(policy, encoder), settings, client)

    @classmethod
    def from_screener(cls, screener: Screener, settings: AssessSettings, client: Client | None = None) -> Self:
        policy, encoder = screener.policy, screener.encoder
        if not policy.requirements:
            raise PursuantError(f"{policy.rulebook.content.id} has no requirement in scope.")
        vocabulary, scorer = Vocabulary(policy, encoder), default_scorer(settings.model_dir, cache=settings.cache)
        extractor: Extractor = LocalExtractor(vocabulary)
        gate: Gate = ScreeningGate(policy, encoder) if client else ShortlistGate(policy)
        gate = ExactGate(policy, encoder, CrossEncoder.from_name()) if settings.exact else gate
        judge: AssessmentJudge = LocalScenarioJudge(policy, scorer, shipped_calibration(), screener.thresholds)
        if client:
            from pursuant.assessing.llm.extraction import LlmFactExtractor
            from pursuant.assessing.llm.judges import AnchorJudge, ScenarioJudge

            extractor = LlmFactExtractor(client, vocabulary) if settings.exact else extractor
            judge = AnchorJudge(client, policy) if settings.exact else ScenarioJudge(client, policy)
        header = Report(
            kind="assess",
            rulebook=policy.rulebook.summary(),
            judge=judge.name,
            model=client.name if client else scorer.name,
            warnings=[*scoping_warnings(policy.rulebook.content), *([] if client else screener.warnings)],
        )
        return cls(policy, extractor, screener, gate, judge, vocabulary, header, client is not None)

    def check(self, options: SubjectOptions) -> None:
        """Refuse corrections that name a requirement or a term that the rulebook does not have."""
        correcting.check_corrections(FactsFile.from_options(options), self.policy.by_id, self.policy.terms)

    def __call__(self, subject: Subject) -> Result:
        corrections = FactsFile.from_options(subject.options)
        read = read_scenario(subject, english_only=not self.asks_llm)
        if not read.documents:
            return self.failed(subject.name, read.errors)
        answers = read_answers(corrections.answers, self.policy)
        passages = [*(passage for each in read.documents for passage in each.passages), *answers.for_the_judge]
        graph = self.extractor.extract(passages)
        if not isinstance(graph, ContextGraph):
            return self._unassessed(subject.name, f"The facts were not extracted: {graph.reason}", read.errors)
        scenario = correcting.corrected(passages, graph, corrections, answers)
        screened = self.screener.screen(scenario)
        judged = self.judge.judge(scenario, screened, self.gate.plans(scenario, screened))
        chief_article = screened.chief_article(self.policy, scenario)
        findings = settle(self.policy, scenario, judged, answers, self._terms_of(answers), chief_article)
        result = Result(
            subject=subject.name,
            warnings=[*read.warnings, *correcting.unused_corrections(passages, corrections)],
            errors=read.errors,
            findings=findings,
            articles=roll_up(self.policy, findings),
            classes=assigned_classes(self.policy, {each.requirement: each for each in findings}),
            corrections=[
                *correcting.fact_corrections(scenario, corrections, findings),
                *correcting.term_corrections(graph, corrections, self.policy),
                *correcting.answer_corrections(answers, findings),
            ],
            entities=scenario.graph.entities,
            facts=scenario.graph.facts,
            questions=open_questions(self.policy, findings, scenario, screened),
            documents=[judged_document(each) for each in [*read.documents, *filter(None, [answers.document])]],
        )
        return with_recommendation(result, self.header.rulebook)

    def failed(self, subject: str, errors: list[str]) -> Result:
        """Return the result of a subject that gave no text. Each error is one line that names a file and the cause."""
        return self._unassessed(subject, " ".join(errors), errors)

    def _terms_of(self, answers: Answers) -> set[str]:
        """Return the terms that the answers affirm, for an answer can raise a further question."""
        typed = [passage for each in answers.by_requirement.values() if each.met for passage in each.passages]
        return LocalExtractor(self.vocabulary).extract(typed).affirmed_terms() if typed else set()

    def _unassessed(self, subject: str, why: str, errors: list[str]) -> Result:
        findings = [not_assessed(each, why, "none") for each in self.policy.listed]
        result = Result(subject=subject, errors=errors, findings=findings, articles=roll_up(self.policy, findings))
        return with_recommendation(result, self.header.rulebook)
