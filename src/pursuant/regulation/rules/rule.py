"""A compliance unit, ⟨subject, condition, constraint, context⟩, whose every field is spans of the act."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal, Protocol

import nupunkt

from pursuant.regulation.act import Act, ActNode, ActSpan
from pursuant.regulation.references.linking import Links
from pursuant.rulebooks.schema import Kind

_ANNOUNCES = re.compile(r"\bfollow(?:ing|s)\b")
_LIST_JOINT = re.compile(r"[,;] (?:and|or|and/or)\W*$")
_AFTER_A_NUMERAL = re.compile(r"(?<=[IVX]\.) (?=[A-Z][a-z]* )")
_NEW_CLAUSE = re.compile(r"; (?:however, )?(?=[^;:]*?(?<!which)(?<!that) (?:shall|must|may be \w+ed)\b)(?!and |or |\()")


@dataclass(frozen=True)
class Wording:
    """Spans that are read as one text, such as a lead-in and one of its points."""

    spans: tuple[ActSpan, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.spans)

    def __add__(self, other: "Wording") -> "Wording":
        return Wording(self.spans + other.spans)

    @cached_property
    def _joints(self) -> list[str]:
        return ["", *map(_joint, self.spans, self.spans[1:])]

    @cached_property
    def text(self) -> str:
        return "".join(joint + span.text for joint, span in zip(self._joints, self.spans, strict=False))

    def cut(self, start: int, end: int | None = None) -> "Wording":
        end = len(self.text) if end is None else end
        spans, at = [], 0
        for joint, span in zip(self._joints, self.spans, strict=False):
            at += len(joint)
            if start < at + len(span.text) and end > at:
                spans.append(span.cut(max(start - at, 0), end - at))
            at += len(span.text)
        return Wording(tuple(span for span in spans if span.end > span.start))


@dataclass(frozen=True)
class Conditions:
    mode: Literal["all", "any"]
    parts: tuple["Wording | Conditions", ...]

    @property
    def spans(self) -> tuple[ActSpan, ...]:
        return tuple(span for part in self.parts for span in part.spans)


@dataclass(eq=False)
class Rule:
    node: ActNode
    kind: Kind
    statement: Wording
    """All of its words, with the lead-in."""
    constraint: Wording
    subject: str | None = None
    """The role that it binds."""
    named: Wording = Wording()
    """The words that the sentence has as its subject. In "records shall be kept" they name no role."""
    binds_an_authority: bool = False
    condition: Wording | Conditions = Wording()
    context: Wording = Wording()
    unless: Wording | Conditions = Wording()
    one_of: str | None = None
    relief: Wording | None = None
    """For an exception, the words that say what it lifts. They are empty if it means the rule before it."""
    lifts: list["Rule"] = field(default_factory=list)
    is_proviso: bool = False
    """It is the "unless" of the rule that it lifts."""

    @property
    def binds(self) -> bool:
        return self.kind in {"duty", "prohibition"}


@dataclass
class Extracted:
    rules: list[Rule]
    links: Links
    warnings: list[str] = field(default_factory=list)
    is_complete: bool = True
    """False where a model has not answered for some provisions."""


class RuleExtractor(Protocol):
    def extract(self, act: Act, units: list[ActNode], links: Links) -> Extracted:
        """Extract the rules of `units`. The rest of the act matters only for its exceptions."""
        ...


def sentences(span: ActSpan) -> list[ActSpan]:
    """Split a span into sentences. A clause with its own "shall" after a semicolon counts as one."""
    text = span.text
    ends = [end for _, end in nupunkt.sent_spans(text)] if ". " in text else []
    ends += [match.end() for pattern in (_AFTER_A_NUMERAL, _NEW_CLAUSE) for match in pattern.finditer(text)]
    cuts = sorted({0, *ends, len(text)})
    found = [span.cut(start, end) for start, end in pairwise(cuts)]
    return [_without_joint(sentence) for sentence in found if sentence.text]


def _without_joint(sentence: ActSpan) -> ActSpan:
    joint = _LIST_JOINT.search(sentence.text)
    return sentence.cut(0, joint.start()) if joint else sentence


def _joint(before: ActSpan, after: ActSpan) -> str:
    if before.node is after.node and "\n" not in (between := before.node.text[before.end : after.start]):
        return between if 0 < len(between) <= 3 else " "
    if before.node in after.node.lineage() and before.node is not after.node:
        is_announced = _ANNOUNCES.search(before.text) or after.text[0].isupper()
        return (
            ": "
            if is_announced
            else ", "
            if before.text.count(",") % 2 and re.search(r"(?:shall|must),", before.text)
            else " "
        )
    joint = _LIST_JOINT.search(before.node.text)
    return f"{joint[0].rstrip()} " if joint else "; "
