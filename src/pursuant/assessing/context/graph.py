"""A scenario once it is read, and its context graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from pursuant.documents.document import Passage
from pursuant.findings import Entity, Evidence, Fact
from pursuant.llm.protocol import Failure, Pending


@dataclass(frozen=True, slots=True)
class ContextGraph:
    entities: list[Entity]
    facts: list[Fact]

    def affirmed_terms(self) -> set[str]:
        """Return the terms that are named outright, but for those that only negated facts speak of."""
        affirmed = {name for fact in self.facts if fact.status != "negated" for name in fact.entities}
        only_negated = {name for fact in self.facts for name in fact.entities} - affirmed
        return {term for each in self.entities if each.name not in only_negated for term in named_terms(each)}


def named_terms(entity: Entity) -> set[str]:
    """Return the terms that a premise or the user gives it, without those that are only alike."""
    return {hypernym.term for hypernym in entity.hypernyms if hypernym.score == 1}


class Extractor(Protocol):
    def extract(self, passages: Sequence[Passage]) -> ContextGraph | Failure | Pending: ...


@dataclass(frozen=True, eq=False)
class Scenario:
    passages: list[Passage]
    graph: ContextGraph
    answered: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """For a requirement, the positions of the passages in which the user answers its question."""
    questions: Mapping[str, str] = field(default_factory=dict)
    """For each of those requirements, the question that was put."""
    denied_terms: frozenset[str] = frozenset()
    """Hypernyms that were extracted, and that the user has taken away."""
    reworded: Mapping[int, str] = field(default_factory=dict)
    """By position, what a passage says once its facts are corrected. A judge reads this, and it is never quoted."""

    @cached_property
    def own_positions(self) -> list[int]:
        """Return the positions of the passages that answer no question."""
        answers = {position for own in self.answered.values() for position in own}
        return [position for position in range(len(self.passages)) if position not in answers]

    def wording(self, position: int) -> str:
        return self.reworded.get(position, self.passages[position].with_lead_in)

    @cached_property
    def affirmed_terms(self) -> set[str]:
        return self.graph.affirmed_terms()

    @cached_property
    def terms(self) -> set[str]:
        return {hypernym.term for entity in self.graph.entities for hypernym in entity.hypernyms}

    def denies(self, terms: Sequence[str]) -> bool:
        """Return whether the user has taken away the last of these that the scenario had."""
        return not self.denied_terms.isdisjoint(terms) and self.terms.isdisjoint(terms)

    def position(self, evidence: Evidence) -> int:
        """Return the position of the quoted passage."""
        return self._positions[evidence.file, evidence.start]

    @cached_property
    def _positions(self) -> dict[tuple[str, int], int]:
        return {(passage.file, passage.start): position for position, passage in enumerate(self.passages)}
