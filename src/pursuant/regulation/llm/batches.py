"""Cuts the provisions into batches that a model can read and answer at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pursuant.llm.asking import BadAnswer
from pursuant.llm.prompts import estimate_tokens, render
from pursuant.llm.protocol import Request
from pursuant.regulation.act import ActNode

_MOST_TEXT_TOKENS = 1800
# Each point repeats its lead-in and the names of the fields, so an answer is several times as long as the text.
_ANSWER_TOKENS_A_TOKEN = 5
_INSTRUCTION_TOKENS = 1000
_SHORTEST_ANSWER = 500


@dataclass(frozen=True)
class Batch:
    nodes: list[ActNode]

    @cached_property
    def shown(self) -> list[ActNode]:
        """Return its provisions and those that hold them, which are shown for their titles and lead-ins."""
        holders = (reversed([outer for outer in node.lineage() if outer.unit is node.unit]) for node in self.nodes)
        return list(dict.fromkeys(outer for lineage in holders for outer in lineage))

    def node(self, provision_id: str) -> ActNode:
        found = next((node for node in self.shown if node.id == provision_id), None)
        if found is None:
            raise BadAnswer(f'no provision has the id "{provision_id[:60]}"')
        return found

    def request(self, task: str, schema: dict[str, Any], context_tokens: int, **values: object) -> Request:
        system = render(__package__, task)
        user = render(__package__, "provisions", shown=self.shown, asked=self.nodes, **values)
        room = context_tokens - estimate_tokens(system + user)
        most = min(_SHORTEST_ANSWER + estimate_tokens(user) * _ANSWER_TOKENS_A_TOKEN, max(room, _SHORTEST_ANSWER))
        return Request("compile", system, user, schema, most)


def make_batches(units: list[ActNode], context_tokens: int) -> list[Batch]:
    """Group the provisions into batches. A long article is cut between its paragraphs or points."""
    most = min(_MOST_TEXT_TOKENS, (context_tokens - _INSTRUCTION_TOKENS) // (_ANSWER_TOKENS_A_TOKEN + 1))
    groups: list[list[ActNode]] = []
    for piece in (piece for unit in units for piece in _pieces(unit, most)):
        if groups and _tokens(groups[-1] + piece) <= most:
            groups[-1] += piece
        else:
            groups.append(piece)
    return [Batch(nodes) for nodes in groups if any(node.own_words() for node in nodes)]


def record(**properties: dict[str, Any]) -> dict[str, Any]:
    """Return the schema of an object that every provider accepts."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _pieces(node: ActNode, most: int) -> Iterator[list[ActNode]]:
    whole = [inner for inner in node.walk() if inner.unit is node.unit]
    if _tokens(whole) <= most or len(whole) == 1:
        yield whole
        return
    first, *others = (piece for child in node.children if child.unit is node.unit for piece in _pieces(child, most))
    yield from [[node, *first], *others]


def _tokens(nodes: list[ActNode]) -> int:
    return sum(estimate_tokens(f"<provision id={node.id}>{node.title}{node.text}") for node in nodes)
