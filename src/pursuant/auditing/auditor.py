"""Audits one subject, which is the unit of work."""

from dataclasses import dataclass, replace
from typing import Self

from pursuant.auditing.judging import Judge, SubjectJudging
from pursuant.auditing.local.judge import LocalJudge
from pursuant.auditing.paper import PaperJudge
from pursuant.auditing.reading import read_subject
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Subject, SubjectOptions
from pursuant.errors import PursuantError
from pursuant.findings import Report, Result
from pursuant.language.sides import roles_for
from pursuant.llm.protocol import Client
from pursuant.models.heads import load_heads
from pursuant.models.vector_cache import document_encoder
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.rulebooks.schema import Requirement
from pursuant.rulebooks.scoping import reasons_out_of_scope, scoping_warnings
from pursuant.scoring.pair.model import default_scorer
from pursuant.scoring.ranking import Ranker
from pursuant.scoring.scorer import PairScorer
from pursuant.verdicts.conditions import cautions_for
from pursuant.verdicts.exceptions import IN_A_DOCUMENT, resolve
from pursuant.verdicts.finding import judged_document, not_assessed, out_of_scope
from pursuant.verdicts.rule_links import RuleLinks, with_provisos
from pursuant.verdicts.tiers import judge_positions


@dataclass(frozen=True, eq=False)
class Auditor:
    """Audits a subject when called: reads it, judges each requirement, and resolves tiers and exceptions.

    Without a language model it can be sent to a worker, and needs no file there but the models.
    """

    rulebook: Rulebook
    judge: Judge
    settings: AuditSettings
    header: Report
    """The run's report, with no results yet."""
    asks_llm: bool = False
    provisos: tuple[Requirement, ...] = ()
    """Each `unless` as a permission of its own, which is judged and not reported."""

    @classmethod
    def from_settings(cls, rulebook: Rulebook, settings: AuditSettings, client: Client | None = None) -> Self:
        encoder = document_encoder(settings.model_dir, cache=settings.cache)
        judged = with_provisos(rulebook)
        auditor = cls.from_ranker(Ranker(judged, load_heads(judged, encoder), encoder), settings, client)
        header = auditor.header.model_copy(update={"rulebook": rulebook.summary()})
        reported = {each.id for each in rulebook.requirements}
        provisos = tuple(each for each in judged.requirements if each.id not in reported)
        return replace(auditor, rulebook=rulebook, header=header, provisos=provisos)

    @classmethod
    def from_ranker(
        cls, ranker: Ranker, settings: AuditSettings, client: Client | None = None, scorer: PairScorer | None = None
    ) -> Self:
        rulebook = ranker.rulebook
        scorer = scorer or default_scorer(settings.model_dir, cache=settings.cache)
        judge = _choose_judge(ranker, scorer, settings, client)
        header = Report(
            rulebook=rulebook.summary(),
            judge=judge.name,
            model=client.name if client else scorer.name,
            warnings=[*scoping_warnings(rulebook.content), *ranker.warnings],
        )
        return cls(rulebook, judge, settings, header, asks_llm=client is not None)

    def check(self, options: SubjectOptions) -> None:
        """Refuse parties that the rulebook does not have."""
        content = self.rulebook.content
        known = roles_for(content.parties, options.side or content.side or "")
        if unknown := options.parties.keys() - known.keys():
            roles = ", ".join(known) or "none"
            raise PursuantError(f'"{min(unknown)}" is no party of {content.id}. Its parties: {roles}.')
        if blank := [role for role, names in options.parties.items() if not all(map(str.strip, names))]:
            raise PursuantError(f"The name given for the {blank[0]} is empty.")

    def __call__(self, subject: Subject) -> Result:
        reading = read_subject(subject, self.rulebook, any_language=self.asks_llm)
        if not reading.passages and not reading.amended.amendments:
            return self.failed(subject.name, reading.errors)
        requirements = [*self.rulebook.requirements, *self.provisos]
        reasons = reasons_out_of_scope(self.rulebook.content)
        findings = {each.id: out_of_scope(each, reasons[each.id]) for each in requirements if each.id in reasons}
        in_scope = [requirement for requirement in requirements if requirement.id not in reasons]
        judging = SubjectJudging(self.judge, reading)
        findings |= judge_positions(judging.findings, reading, in_scope, reading.side)
        findings = resolve(RuleLinks(in_scope, self.rulebook.content.provisions), findings, IN_A_DOCUMENT)
        return Result(
            subject=subject.name,
            warnings=[*reading.warnings, *cautions_for(self.rulebook.content.cautions, reading.passages)],
            errors=reading.errors,
            parties=reading.parties.names,
            side=reading.side,
            ask_for=list(judging.missing.names),
            findings=[findings[requirement.id] for requirement in self.rulebook.requirements],
            documents=[judged_document(document) for document in reading.documents],
        )

    def failed(self, subject: str, errors: list[str]) -> Result:
        """Return the result of a subject that gave no text. Each error is one line that names a file and the cause."""
        findings = [not_assessed(each, " ".join(errors), "none") for each in self.rulebook.requirements]
        return Result(subject=subject, errors=errors, findings=findings)


def _choose_judge(ranker: Ranker, scorer: PairScorer, settings: AuditSettings, client: Client | None) -> Judge:
    if client is None:
        return PaperJudge(ranker, scorer) if settings.exact else LocalJudge(ranker, scorer)
    # Imported late, so that a local audit does not wait for the prompts' machinery.
    from pursuant.auditing.llm.cascade import Cascade
    from pursuant.auditing.llm.passages import PassageValidator
    from pursuant.auditing.llm.validator import Validator

    if settings.exact or settings.llm_mode == "passages":
        return PassageValidator(ranker, client, exact=settings.exact)
    return Cascade(ranker, scorer, client) if settings.llm_mode == "cascade" else Validator(ranker, client)
