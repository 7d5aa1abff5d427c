"""Scores how relevant every passage of a subject is to every requirement."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from pursuant.documents.document import Passage
from pursuant.documents.subject_text import SubjectText
from pursuant.graph.graph import RequirementGraph
from pursuant.language.definitions import borrows_a_meaning, is_definition
from pursuant.models.encoder import Encoder, Matrix
from pursuant.models.head import Head
from pursuant.models.heads import Heads, stale_warnings
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.scoring.general import shipped_ranker
from pursuant.scoring.signals import Signals

Floats = NDArray[np.float64]
TaughtBy = Literal["nothing", "examples", "documents"]

_HEADING_PENALTY = _DEFINITION_PENALTY = 3.0
_FEWEST_POSITIVES, _ENOUGH_POSITIVES, _ENOUGH_DOCUMENTS = 5, 12, 25
_GRAPH_SHARE = 0.25
_rankings: "WeakKeyDictionary[SubjectText, WeakKeyDictionary[Ranker, dict[str, Ranked]]]" = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Ranked:
    """Logits for one requirement, one for each passage."""

    relevance: Floats
    priority: Floats
    """The order of reading: the relevance, after the graph has let a passage's other requirements vote."""
    taught_by: TaughtBy = "nothing"
    against: Floats | None = None
    """That a passage goes against it or cuts it down, if its head has learned that."""
    rulings: Mapping[int, int] = field(default_factory=dict)
    """See `Head.rulings`."""

    def best(self, count: int) -> list[int]:
        return [int(index) for index in np.argsort(-self.priority, kind="stable")[:count]]


def heading_penalties(passages: Sequence[Passage]) -> Floats:
    """A heading names a topic and promises nothing, as does a term that is defined elsewhere."""
    return np.array([_HEADING_PENALTY * (each.is_heading or borrows_a_meaning(each.text)) for each in passages])


def head_share(head: Head | None) -> float:
    """A head that has seen few passages is blended with the general ranker."""
    return min(head.positives / _ENOUGH_POSITIVES, 1.0) ** 0.5 if head else 0.0


class Ranker:
    def __init__(self, rulebook: Rulebook, heads: Heads, encoder: Encoder) -> None:
        self.rulebook, self.heads, self.encoder = rulebook, heads, encoder
        self.warnings = stale_warnings(rulebook, heads)
        self.graph = RequirementGraph.from_rulebook(rulebook.content, encoder)
        self._shares = np.array([head_share(heads.by_id.get(each.id)) for each in rulebook.requirements])
        self._signals = Signals(rulebook.content, encoder) if (self._shares < 1).any() else None

    def rank(self, subject: SubjectText) -> dict[str, Ranked]:
        """Remember the answer while the subject lives, because a playbook's fallbacks ask for it again."""
        known = _rankings.setdefault(subject, WeakKeyDictionary())
        if self not in known:
            known[self] = self._rank(subject)
        return known[self]

    def _rank(self, subject: SubjectText) -> dict[str, Ranked]:
        passages = subject.passages
        vectors = self.vectors(subject) if self.heads.by_id else np.zeros((len(passages), 0), np.float32)
        scores = self.heads.score(passages, vectors, subject.parties)
        relevance = (np.nan_to_num(scores.relevance) - heading_penalties(passages)[:, None]) * self._shares
        if self._signals:
            guesses = shipped_ranker().relevance(self._signals.measure(passages, subject.parties)).astype(float)
            relevance += guesses * (1 - self._shares)
        relevance -= self._definition_penalties(passages)
        # The general ranker has weighed the graph already.
        priority = relevance + _GRAPH_SHARE * self._shares * (self.graph.rerank(relevance) - relevance)
        ranked = {}
        for column, requirement in enumerate(self.rulebook.requirements):
            head = self.heads.by_id.get(requirement.id)
            # A few examples show what a clause is about, but not what goes against it.
            sure = head if head_share(head) == 1 else None
            stances = [(sure.violated, scores.violated), (sure.partial, scores.partial)] if sure else []
            seen = [own[:, column].astype(float) for output, own in stances if len(output.ids)]
            against = np.max(seen, axis=0) if seen else None
            own = relevance[:, column], priority[:, column]
            ranked[requirement.id] = Ranked(*own, _taught_by(head), against, head.rulings if head else {})
        return ranked

    def vectors(self, subject: SubjectText) -> Matrix:
        return self.encoder.encode([passage.text for passage in subject.passages])

    def _definition_penalties(self, passages: Sequence[Passage]) -> Floats:
        """A definition binds no party. A head that has learned from documents knows where it still counts."""
        needs_a_duty = [
            bool(each.subject) and _taught_by(self.heads.by_id.get(each.id)) != "documents"
            for each in self.rulebook.requirements
        ]
        penalties: Floats = np.outer([is_definition(each.text) for each in passages], needs_a_duty).astype(float)
        return _DEFINITION_PENALTY * penalties


def _taught_by(head: Head | None) -> TaughtBy:
    if head is None or head.positives < _FEWEST_POSITIVES:
        return "nothing"
    return "documents" if head.documents >= _ENOUGH_DOCUMENTS else "examples"
