"""The call `cu.reference` of Algorithm 1. The model writes a citation out in full, and the patterns resolve that."""

import re
from typing import Any

from pursuant.llm.asking import BadAnswer
from pursuant.regulation.act import ActNode, ActSpan
from pursuant.regulation.llm.batches import Batch, record
from pursuant.regulation.llm.quotes import find_quote
from pursuant.regulation.references.citations import find_citations
from pursuant.regulation.references.linking import Link, Links
from pursuant.regulation.references.resolving import Resolver

_REFERENCE = record(
    provision={"type": "string"},
    words={"type": "string"},
    act={"type": "string", "enum": ["this", "other"]},
    citation={"type": "string"},
)
SCHEMA = record(references={"type": "array", "items": _REFERENCE})
_IMPLICIT = re.compile(
    r"\b(?:above-?mentioned|afore(?:said|mentioned)|foregoing|hereinafter referred|here(?:under|in)"
    r"|(?:referred to|mentioned|described|listed|set out|specified|provided) (?:above|below|therein)"
    r"|(?:those|these|such|preceding) (?:provisions|obligations|requirements|conditions))\b"
)


def leftovers(node: ActNode, links: Links) -> list[str]:
    """Return the words that point somewhere, and that the patterns could not follow."""
    unresolved = [link.span.text for link in links.get(node, []) if link.leads == "nowhere"]
    return unresolved + [match[0] for span in node.own_words() for match in _IMPLICIT.finditer(span.text)]


def check_references(batch: Batch, resolver: Resolver, data: Any) -> list[Link]:
    links = []
    for fields in data["references"]:
        node = batch.node(fields["provision"])
        span = find_quote(fields["words"], [node])
        if span is None:
            raise BadAnswer(f'"{fields["words"][:80]}" is not word for word in {node.id}')
        links.append(Link(span, "elsewhere") if fields["act"] == "other" else _link(span, fields["citation"], resolver))
    return links


def attach_references(links: Links, answered: list[Link]) -> Links:
    """Add the model's links, without replacing any that the patterns resolved."""
    merged = {node: list(found) for node, found in links.items()}
    for link in answered:
        found = merged.setdefault(link.span.node, [])
        same = [other for other in found if other.span.overlaps(link.span)]
        if all(other.leads == "nowhere" for other in same):
            found[:] = sorted([*(other for other in found if other not in same), link], key=lambda it: it.span.start)
    return merged


def _link(span: ActSpan, written: str, resolver: Resolver) -> Link:
    citations = [citation for listed in find_citations(written, resolver.is_code) for citation in listed]
    targets = tuple(target for citation in citations for target in resolver.resolve(citation, span, []))
    return Link(span, "here" if targets else "nowhere", targets)
