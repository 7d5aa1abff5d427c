"""UCVE's own validation: each passage alone, against the K requirements that retrieval ranks highest for it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from pursuant.auditing.llm.cards import Card, grouped, make_card
from pursuant.auditing.llm.concluding import Concluder
from pursuant.auditing.llm.opinions import Opinion, Outcome, chance, together
from pursuant.auditing.paper import MATCHED_K, spectral_scores, top_k
from pursuant.documents.subject_text import SubjectText
from pursuant.findings import Finding, Role, Verdict
from pursuant.llm.asking import Question, ask
from pursuant.llm.prompts import render
from pursuant.llm.protocol import Client, Failure, Pending, Request
from pursuant.llm.schemas import INTEGER, STRING, array, choice, record
from pursuant.rulebooks.schema import Requirement
from pursuant.scoring.ranking import Ranker

_ROLES: dict[Verdict, Role] = {
    Verdict.SATISFIED: "supports",
    Verdict.PARTIAL: "limits",
    Verdict.VIOLATED: "contradicts",
}
_SHARE_FOR_REQUIREMENTS = 0.7
_ANSWER_TOKENS = 90
# The model says nothing of silence, and no passage was read in the light of another.
_SILENCE = Opinion(Verdict.UNADDRESSED, 0.7, "No passage, read alone, addresses this.", {}, frozenset())


class PassageValidator:
    name = "passages"

    def __init__(self, ranker: Ranker, client: Client, k: int = MATCHED_K, *, exact: bool = False) -> None:
        """Retrieve with the paper's spectral filter if `exact`, and otherwise with the shortlist's ranking."""
        self._exact = exact
        self._ranker = ranker
        self._client = client
        self._k = k

    def judge(self, reading: SubjectText, requirements: Sequence[Requirement]) -> list[Finding]:
        ranked = self._ranker.rank(reading)
        content = self._ranker.rulebook.content
        cards = [make_card(each, f"R{number}", content) for number, each in enumerate(requirements, 1)]
        if self._exact:
            retrieval = spectral_scores(self._ranker, reading, requirements)
        else:
            retrieval = np.array([ranked[each.id].relevance for each in requirements]).T
        room = int(self._client.context_tokens * _SHARE_FOR_REQUIREMENTS)
        calls = [
            (at, group)
            for at, scores in enumerate(retrieval)
            for group in grouped([cards[column] for column in top_k(scores, self._k)], self._k, room)
        ]
        answers = ask(self._client, [self._question(reading, at, group) for at, group in calls])
        parts: dict[str, list[Outcome]] = defaultdict(list)
        for (at, group), answer in zip(calls, answers, strict=True):
            silence = replace(_SILENCE, seen=frozenset([at]))
            for card in group:
                outcome = answer if isinstance(answer, Failure | Pending) else answer.get(card.label, silence)
                parts[card.requirement.id].append(outcome)
        concluder = Concluder(reading, ranked, self.name)
        return [concluder.finding(each, _rolled_up(parts[each.id] or [_SILENCE])) for each in requirements]

    def _question(self, reading: SubjectText, at: int, group: Sequence[Card]) -> Question[dict[str, Opinion]]:
        user = render(
            __package__,
            "passage",
            rulebook=self._ranker.rulebook.content,
            parties=reading.parties.names,
            cards=[card.text for card in group],
            passage=reading.passages[at],
        )
        labels, verdicts = choice(card.label for card in group), choice(verdict.value for verdict in _ROLES)
        schema = record(findings=array(record(requirement=labels, reason=STRING, verdict=verdicts, confidence=INTEGER)))
        request = Request(
            "audit", render(__package__, "passage_system"), user, schema, _ANSWER_TOKENS * (len(group) + 1)
        )
        return Question(request, partial(_opinions, at))


def _opinions(at: int, answer: Any) -> dict[str, Opinion]:
    opinions = {}
    for each in answer["findings"]:
        verdict, confidence = Verdict(each["verdict"]), chance(each["confidence"])
        opinions[each["requirement"]] = Opinion(
            verdict, confidence, each["reason"], {at: _ROLES[verdict]}, frozenset([at])
        )
    return opinions


def _rolled_up(parts: Sequence[Outcome]) -> Outcome:
    """Take the verdict of the worst passage, with every passage that the model accepted as evidence."""
    worst = together(parts)
    if not isinstance(worst, Opinion):
        return worst
    accepted = {at: role for part in parts if isinstance(part, Opinion) for at, role in part.roles.items()}
    return replace(worst, roles=worst.roles | accepted)
