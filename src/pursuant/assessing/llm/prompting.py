"""What the prompts of all stages share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from pursuant.assessing.context.graph import Scenario
from pursuant.assessing.gate.anchors import Anchor
from pursuant.documents.document import Passage
from pursuant.findings import Entity, Evidence, Fact, Role
from pursuant.llm.asking import BadAnswer
from pursuant.llm.prompts import estimate_tokens, render
from pursuant.llm.protocol import Client, Request
from pursuant.verdicts.finding import cite
from pursuant.verdicts.rule_links import in_words

Item = TypeVar("Item")
STRING, INTEGER = {"type": "string"}, {"type": "integer"}
_KEPT_BACK_TOKENS = 800
_MOST_QUOTES = 4


def record(**properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def array(items: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": items}


def choice(*values: str) -> dict[str, Any]:
    return {"type": "string", "enum": list(values)}


def prompt(name: str, **values: object) -> str:
    return render(__package__, name, in_words=in_words, **values)


def fits(request: Request, client: Client) -> bool:
    needed = estimate_tokens(request.system + request.user) + request.max_tokens + _KEPT_BACK_TOKENS
    return needed <= client.context_tokens


def in_parts(items: Sequence[Item], fit: Callable[[Sequence[Item]], bool]) -> Iterator[Sequence[Item]]:
    """Halve what is too long until it fits, so that nothing is cut. If no part could, it fails once, whole."""
    if len(items) < 2 or fit(items) or not fit(items[:1]):
        yield items
    else:
        yield from in_parts(items[: len(items) // 2], fit)
        yield from in_parts(items[len(items) // 2 :], fit)


def chance(confidence: int) -> float:
    if not 0 <= confidence <= 100:
        raise BadAnswer(f"the confidence {confidence} is not between 0 and 100")
    return confidence / 100


@dataclass(frozen=True)
class ScenarioExcerpt:
    """What one request shows of a scenario. The model points at passages by number, and never types a quote."""

    passages: Mapping[int, Passage]
    corrections: list[tuple[int, Fact]]
    answers: dict[str, list[int]]
    denied_terms: list[str]
    anchor: Anchor | None = None
    entities: list[Entity] = field(default_factory=list)
    facts: list[tuple[int, Fact]] = field(default_factory=list)
    questions: Mapping[str, str] = field(default_factory=dict)
    left_out: list[int] = field(default_factory=list)
    """The passages that the user has left out."""

    @classmethod
    def of_text(cls, scenario: Scenario, positions: Sequence[int]) -> Self:
        """Show the passages at these positions, and all of the user's answers."""
        answers = {name: [position + 1 for position in own] for name, own in scenario.answered.items() if own}
        numbers = sorted({*(position + 1 for position in positions), *(n for own in answers.values() for n in own)})
        corrected = [(scenario.position(fact.evidence) + 1, fact) for fact in scenario.graph.facts if fact.corrected]
        passages = {number: scenario.passages[number - 1] for number in numbers}
        return cls(
            passages,
            [each for each in corrected if each[0] in passages],
            answers,
            sorted(scenario.denied_terms),
            questions=scenario.questions,
            left_out=[number for number in numbers if not scenario.wording(number - 1)],
        )

    @classmethod
    def of_window(cls, scenario: Scenario, anchor: Anchor, window: Sequence[Fact]) -> Self:
        facts = [(scenario.position(fact.evidence) + 1, fact) for fact in window]
        names = {name for fact in window for name in fact.entities}
        entities = [entity for entity in scenario.graph.entities if entity.name in names]
        return cls({number: scenario.passages[number - 1] for number, _ in facts}, [], {}, [], anchor, entities, facts)

    def evidence(self, numbers: Sequence[int], role: Role) -> list[Evidence]:
        if unknown := [number for number in numbers if number not in self.passages]:
            raise BadAnswer(f"there is no passage {unknown[0]}")
        return [cite(self.passages[number], role) for number in dict.fromkeys(numbers)][:_MOST_QUOTES]
