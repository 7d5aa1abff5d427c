"""The cascade: the local judge first, and a language model where that is unsure."""

from collections.abc import Sequence

from pursuant.auditing.llm.validator import Validator
from pursuant.auditing.local.judge import LocalJudge
from pursuant.documents.subject_text import SubjectText
from pursuant.findings import Finding
from pursuant.llm.protocol import Client
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.ranking import Ranker
from pursuant.scoring.scorer import PairScorer
from pursuant.verdicts.finding import with_step

SURE_FROM = 0.9


class Cascade:
    name = "cascade"

    def __init__(self, ranker: Ranker, scorer: PairScorer, client: Client) -> None:
        self._ranker = ranker
        self._local = LocalJudge(ranker, scorer)
        self._validator = Validator(ranker, client)

    def judge(self, reading: SubjectText, requirements: Sequence[Requirement]) -> list[Finding]:
        """Judge locally, and ask the model where that is unsure. It is not told the local verdict."""
        ranked = self._ranker.rank(reading)
        findings = {each.requirement: each for each in self._local.judge_ranked(reading, requirements, ranked)}
        # In a text that the local judge may have misread, its confidence means little.
        unsure = [each for each in requirements if reading.doubts or findings[each.id].confidence < SURE_FROM]
        for finding in self._validator.judge_ranked(reading, unsure, ranked):
            local = findings[finding.requirement]
            step = f"Sent to the model. The local judge said {local.verdict}, with confidence {local.confidence:.2f}."
            findings[finding.requirement] = with_step(finding, step)
        return list(findings.values())
