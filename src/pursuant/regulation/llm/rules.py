"""The call `cu.extract` of Algorithm 1, and MatchAndLinkCU."""

from dataclasses import dataclass, field
from typing import Any

from pursuant.language.words import stem, words
from pursuant.llm.asking import BadAnswer
from pursuant.regulation.act import ActNode, ActSpan
from pursuant.regulation.llm.batches import Batch, record
from pursuant.regulation.llm.quotes import quoted
from pursuant.regulation.rules.lists import is_lead_in
from pursuant.regulation.rules.rule import Conditions, Rule, Wording, sentences

_TEXT = {"type": "string"}
_QUOTES = {"type": "array", "items": _TEXT}
_RULE = record(
    provision=_TEXT,
    kind={"type": "string", "enum": ["duty", "prohibition", "permission", "exception", "scope"]},
    subject=_TEXT,
    subject_is={"type": "string", "enum": ["regulated", "authority"]},
    named=_TEXT,
    constraint=_QUOTES,
    conditions=_QUOTES,
    conditions_needed={"type": "string", "enum": ["all", "any"]},
    context=_QUOTES,
    unless=_QUOTES,
    lifts=_QUOTES,
    alternative_under=_TEXT,
)
SCHEMA = record(rules={"type": "array", "items": _RULE})
_MOST_FAULTS_TOLD = 5


@dataclass
class Answered:
    rules: list[Rule] = field(default_factory=list)
    rejected: dict[ActNode, str] = field(default_factory=dict)
    """The provisions with a rule that failed the checks, and why."""


class RuleCheck:
    """The first answer must be sound throughout. Of the repaired one, what is sound is kept."""

    def __init__(self, batch: Batch, stems_of_the_act: set[str]) -> None:
        self._batch = batch
        self._stems = stems_of_the_act
        self._is_repair = False

    def __call__(self, data: Any) -> Answered:
        is_repair, self._is_repair = self._is_repair, True
        answered = Answered()
        for fields in data["rules"]:
            node = self._batch.node(fields["provision"])
            try:
                answered.rules += [self._rule(node, fields)] if node in self._batch.nodes else []
            except BadAnswer as fault:
                answered.rejected[node] = str(fault)
        if answered.rejected and not is_repair:
            raise BadAnswer("; ".join(list(answered.rejected.values())[:_MOST_FAULTS_TOLD]))
        return answered

    def _rule(self, node: ActNode, fields: dict[str, Any]) -> Rule:
        subject = " ".join(fields["subject"].lower().split())
        if not self._stems.issuperset(map(stem, words(subject))):
            raise BadAnswer(f'the subject "{subject[:60]}" of {node.id} is not in the words of the act')
        named = quoted([fields["named"]], node)
        constraint, context, condition, unless, lifts = (
            quoted(fields[name], node) for name in ("constraint", "context", "conditions", "unless", "lifts")
        )
        if not constraint:
            raise BadAnswer(f"a rule of {node.id} has no constraint")
        is_exception = fields["kind"] == "exception"
        return Rule(
            node,
            "permission" if is_exception else fields["kind"],
            _statement(node, constraint + condition + context + unless),
            constraint,
            subject=subject or None,
            named=Wording(tuple(span for span in named.spans if not any(map(span.overlaps, constraint.spans)))),
            binds_an_authority=fields["subject_is"] == "authority",
            condition=_listed(condition, fields["conditions_needed"]),
            context=context,
            unless=_listed(unless, "any"),
            one_of=self._batch.node(fields["alternative_under"]).citation if fields["alternative_under"] else None,
            relief=lifts if is_exception else None,
        )


def _listed(wording: Wording, mode: Any) -> Wording | Conditions:
    return Conditions(mode, tuple(Wording((span,)) for span in wording.spans)) if len(wording.spans) > 1 else wording


def _statement(node: ActNode, wording: Wording) -> Wording:
    """Return the whole sentences that the quotes stand in, so that a model cannot cut a "not" out of a rule's text."""
    found = {
        sentence
        for span in wording.spans
        for own in span.node.own_words()
        for sentence in sentences(own)
        if sentence.overlaps(span)
    }
    for point in node.lineage():
        if point.type == "point" and point.parent and point.after:
            found |= set(filter(is_lead_in, sentences(point.parent.subparagraph(point.after - 1))[-1:]))
    return Wording(tuple(sorted(found, key=_reading_order)))


def _reading_order(span: ActSpan) -> list[tuple[int, int, int]]:
    path = [(node.after, 0, node.parent.children.index(node)) for node in span.node.lineage() if node.parent]
    return [*reversed(path), (span.node.text.count("\n", 0, span.start), 1, span.start)]
