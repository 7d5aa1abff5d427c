"""The relational linking of section 3.1: every citation in the act, and where it leads."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pursuant.regulation.act import Act, ActNode, ActSpan
from pursuant.regulation.references.citations import ARTICLE_RANK, Citation, find_citations
from pursuant.regulation.references.other_acts import AMENDING, NAMED_ACT, names_own_act, other_act
from pursuant.regulation.references.resolving import Resolver, Target

_CFR_TITLE = re.compile(r"\d+ $")
_OF_A_DEFINITION = re.compile(r" of the definition of")


@dataclass(frozen=True, slots=True)
class Link:
    span: ActSpan
    leads: Literal["here", "elsewhere", "nowhere"]
    """To this act, to another, or to nothing that could be found."""
    targets: tuple[Target, ...] = ()


Links = dict[ActNode, list[Link]]


def link_act(act: Act) -> Links:
    resolver = Resolver(act)
    foreign = {node.unit for node in act.nodes if _speaks_of_other_acts(node)}
    return {
        node: [link for span in node.own_words() for link in _link(span, resolver, node.unit in foreign)]
        for node in act.nodes
        if act.is_english
    }


def links_in(links: Links, spans: list[ActSpan]) -> list[Link]:
    return [link for span in spans for link in links.get(span.node, []) if link.span.overlaps(span)]


def _speaks_of_other_acts(node: ActNode) -> bool:
    """Return whether "Article 5" is another act's here, as in an amending article or a correlation table."""
    if node.type == "annex":
        return "correlation table" in f"{node.title} {node.text[:40]}".lower()
    is_titled = node.type == "article" and node.title.lower().startswith("amendment") and NAMED_ACT.search(node.title)
    return bool(is_titled or (node.type in {"article", "paragraph"} and AMENDING.search(node.text[:400])))


def _link(span: ActSpan, resolver: Resolver, is_foreign: bool) -> Iterator[Link]:
    text = span.text
    links: list[Link] = []
    for listed in find_citations(text, resolver.is_code):
        if links and span.start + listed[0].start < links[-1].span.end:
            continue  # Part of another act's name, as in "Part 2 of Division 3 of Title 1".
        if defined := _OF_A_DEFINITION.match(text, listed[-1].end):
            targets = resolver.in_definition(listed[-1], text[defined.end() :])
            links.append(Link(span.cut(listed[-1].start, defined.end()), "here" if targets else "elsewhere", targets))
            listed.pop()
            if not listed:
                continue
        elsewhere = other_act(text, listed[0].start, listed[-1].end)
        own = _own(listed) if elsewhere else listed
        if is_foreign and not names_own_act(text, listed[-1].end):
            own, elsewhere = [], elsewhere or (listed[0].start, listed[-1].end)
        for citation in own:
            links += _resolved(citation, span, resolver, links)
        if elsewhere and len(own) < len(listed):
            links.append(Link(span.cut(listed[len(own)].start if own else elsewhere[0], elsewhere[1]), "elsewhere"))
    named = [span.cut(*match.span()) for match in NAMED_ACT.finditer(text)]
    links += [Link(name, "elsewhere") for name in named if not any(name.overlaps(link.span) for link in links)]
    yield from sorted(links, key=lambda link: link.span.start)


def _own(listed: list[Citation]) -> list[Citation]:
    """Pick out the citations of this act before another act's name, such as a first "paragraph 2"."""
    last_own = -1
    for index, citation in enumerate(listed):
        outermost = citation.parts[0]
        is_relative = outermost.rank > ARTICLE_RANK and index == last_own + 1 and index < len(listed) - 1
        if outermost.deictic == "this" or (is_relative and listed[-1].parts[0].rank <= ARTICLE_RANK):
            last_own = index
    return listed[: last_own + 1]


def _resolved(citation: Citation, span: ActSpan, resolver: Resolver, before: list[Link]) -> list[Link]:
    outermost = citation.parts[0]
    title = _CFR_TITLE.search(span.text[: citation.start]) if span.text.startswith("CFR", citation.start) else None
    place = span.cut(title.start() if title else citation.start, citation.end)
    is_alone = len(citation.parts) == 1
    if outermost.deictic == "that" and before and before[-1].leads == "elsewhere":
        return [] if is_alone else [Link(place, "elsewhere")]
    named_before = [target for link in before for target in link.targets]
    # "Point (b) thereof" is seen from the provision that was named last.
    if named_before and span.text.startswith(" thereof", citation.end) and outermost.rank > ARTICLE_RANK:
        last = named_before[-1].node
        if targets := resolver.resolve(citation, ActSpan(last, len(last.text), len(last.text)), named_before):
            return [Link(place, "here", tuple(targets))]
    if targets := resolver.resolve(citation, place, named_before):
        return [Link(place, "here", tuple(targets))]
    if is_alone and (outermost.deictic or outermost.word == "sentence"):
        return []  # "This title" is the whole act, and "that part" is no citation.
    return [Link(place, "elsewhere" if title or resolver.is_elsewhere_in_the_code(citation) else "nowhere")]
