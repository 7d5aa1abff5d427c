"""Finds the provisions that a citation means, seen from the provision where it stands."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pursuant.regulation.act import Act, ActNode, ActSpan
from pursuant.regulation.references.citations import ARTICLE_RANK, Citation, Part, Path
from pursuant.regulation.structure.headings import sort_key
from pursuant.regulation.structure.markers import roman_value
from pursuant.regulation.structure.naming import ORDINALS


@dataclass(frozen=True, slots=True)
class Target:
    node: ActNode
    subparagraph: int | None = None

    def covers(self, span: ActSpan) -> bool:
        if self.node not in span.node.lineage():
            return False
        if self.subparagraph is None:
            return True
        if span.node is self.node:
            return span.overlaps(self.node.subparagraph(self.subparagraph))
        return next(node for node in span.node.lineage() if node.parent is self.node).after == self.subparagraph + 1


class Resolver:
    def __init__(self, act: Act) -> None:
        self._by_word: dict[str, list[ActNode]] = defaultdict(list)
        for node in act.nodes:
            self._by_word[node.word].append(node)
        self.is_code = bool(self._by_word["§"])

    def resolve(self, citation: Citation, place: ActSpan, named_before: list[Target]) -> list[Target]:
        """Return the provisions that a citation means. Empty if it names nothing in this act."""
        parts = list(citation.parts)
        # An article's number is its own throughout the act, so "of this Chapter" adds nothing.
        while any(part.rank == ARTICLE_RANK for part in parts[1:]):
            del parts[0]
        targets = self._outermost(parts[0], place, named_before)
        for part in parts[1:]:
            # In "Articles 5 and 6(1), point (a)" the point belongs to the last alone.
            targets = [*targets[:-1], *self._within(targets[-1], part)] if targets else []
        return list(dict.fromkeys(targets))

    def in_definition(self, citation: Citation, words_after: str) -> tuple[Target, ...]:
        """Resolve "paragraph (2) of the definition of vessel". Empty if this act does not define the term."""
        words = words_after.lstrip(' “"').lower()
        terms = [node for node in self._by_word["term"] if words.startswith(node.number.lower())]
        term = max(terms, key=lambda node: len(node.number), default=None)
        return tuple(self._within(Target(term), citation.parts[-1])) if term else ()

    def is_elsewhere_in_the_code(self, citation: Citation) -> bool:
        """Return whether it cites another part of the code, which is done by number alone."""
        sections = [sort_key(node.number) for node in self._by_word["§"]]
        numbered = [part for part in citation.parts if part.ranges and part.rank <= ARTICLE_RANK]
        if not sections or not numbered:
            return False
        key = sort_key(numbered[-1].ranges[0][0][0])
        in_this_part = [section for section in sections if section[:1] == key[:1]]
        return numbered[-1].word != "§" or not in_this_part or not min(in_this_part) <= key <= max(in_this_part)

    def _outermost(self, part: Part, place: ActSpan, named_before: list[Target]) -> list[Target]:
        if part.deictic:
            starts = [place.node] if part.deictic == "this" else [target.node for target in reversed(named_before)]
            found = (self._holder(start, part.word) for start in starts)
            return [Target(node) for node in found if node][:1]
        if part.is_ordinal:
            return self._by_position(part, place)
        if part.rank <= ARTICLE_RANK:
            return self._numbered(part, place.node)
        holders = [node for node in place.node.lineage() if place.node.unit in node.lineage()]
        if part.word in {"paragraph", "subdivision", "subsection"} and self._starts_at_the_article(part, place.node):
            holders = holders[-1:]
        # "Point (a)" is looked for in the list that the text stands in or beside, and then further out.
        for holder in holders:
            lists = [Target(holder, index) for index in reversed(range(self._index_in(holder, place) + 1))]
            for scope in [*lists, Target(holder)]:
                if targets := self._within(scope, part, exactly=True):
                    return targets
        return self._within(Target(holders[-1]), part) if len(part.ranges[0][0]) > 1 else []

    def _starts_at_the_article(self, part: Part, node: ActNode) -> bool:
        return node.unit.type == "article" and (not self.is_code or part.ranges[0][0][0].islower())

    def _holder(self, start: ActNode, word: str) -> ActNode | None:
        """Return what "this paragraph" is for a provision."""
        lineage = list(start.lineage())
        wanted = {"subdivision": "paragraph", "subsection": "paragraph", "definition": "term"}.get(word, word)
        if self.is_code and word == "paragraph":
            return next((node for node in lineage if node.number.isdigit() and node.type == "point"), start)
        if word in {"subparagraph", "clause", "subclause"}:
            return start if self.is_code else self._holder(start, "paragraph")
        found = next((node for node in lineage if node.word == wanted), None)
        return found or (start.unit if word == "paragraph" else None)

    def _index_in(self, holder: ActNode, place: ActSpan) -> int:
        if holder is place.node:
            return holder.text.count("\n", 0, place.start)
        return next(node for node in place.node.lineage() if node.parent is holder).after - 1

    def _by_position(self, part: Part, place: ActSpan) -> list[Target]:
        holder = self._holder(place.node, "article" if part.word == "article" else "paragraph") or place.node.unit
        step = {"preceding": -1, "previous": -1, "following": 1}.get(part.ranges[0][0][0])
        if step is None and part.word == "indent":
            return next(filter(None, (self._within(Target(node), part) for node in place.node.lineage())), [])
        if step is None:
            return self._within(Target(holder.unit if part.word == "paragraph" else holder), part)
        if part.word == "sentence":
            return [Target(place.node)]
        if part.word == "subparagraph" or holder.type == "article" != part.word:
            index = self._index_in(holder, place) + step
            return [Target(holder, index)] if 0 <= index < len(holder.subparagraphs) else []
        peers = [node for node in self._by_word[holder.word] if part.word == "article" or node.parent is holder.parent]
        index = peers.index(holder) + step
        return [Target(peers[index])] if 0 <= index < len(peers) else []

    def _numbered(self, part: Part, start: ActNode) -> list[Target]:
        nodes = self._by_word[part.word]
        if part.rank < ARTICLE_RANK:
            # Each chapter has a Section 1, so the nearest one is meant.
            nearby = ([node for node in nodes if holder in node.lineage()] for holder in start.lineage())
            outside_annexes = [node for node in nodes if node.type == "annex" or node.unit.type != "annex"]
            nodes = next((group for group in nearby if _named(group, part.ranges[0][0][0])), outside_annexes)
        return [Target(node) for first, last in part.ranges for node in _range(nodes, first, last, exactly=False)]

    def _within(self, outer: Target, part: Part, exactly: bool = False) -> list[Target]:
        node = outer.node
        if part.word == "sentence" or part.deictic:
            return [outer]
        if part.is_ordinal:
            return list(_counted(node, part)) or ([] if exactly or part.word == "indent" else [outer])
        if part.rank < ARTICLE_RANK:
            children = [inner for inner in node.walk() if inner.word == part.word]
        else:
            children = [child for child in node.children if child.word != "indent"]
        if outer.subparagraph is not None:
            in_it = [child for child in children if child.after == outer.subparagraph + 1]
            children = in_it if in_it or exactly else children
        found = [Target(inner) for first, last in part.ranges for inner in _range(children, first, last, exactly)]
        if not found and not exactly and node.unit.type == "annex" and part.rank > ARTICLE_RANK:
            points = [inner for inner in node.walk() if inner.number[:1].isdigit() and inner.type == "point"]
            found = [Target(inner) for first, last in part.ranges for inner in _range(points, first, last, exactly)]
        return found or ([] if exactly or node.unit.type not in {"article", "annex"} else [outer])


def _counted(node: ActNode, part: Part) -> Iterator[Target]:
    if part.word == "indent":
        targets = [Target(child) for child in node.children if child.word == "indent"]
    elif part.word == "paragraph" and node.children and node.children[0].type == "paragraph":
        targets = [Target(child) for child in node.children]
    else:
        # Words that finish a sentence after its list are no subparagraph of their own.
        targets = [Target(node, index) for index, text in enumerate(node.subparagraphs) if not text[0].islower()]
    places = {name: index for index, name in enumerate(ORDINALS)} | {"last": len(targets) - 1}
    for (first,), (last,) in part.ranges:
        if first in places and last in places:
            yield from targets[places[first] : places[last] + 1]


def _named(nodes: list[ActNode], number: str) -> ActNode | None:
    """Find the provisions with this number. Drafters write "Chapter 2" for Chapter II."""
    exact = next((node for node in nodes if node.number == number), None)
    divisions = (node for node in nodes if node.type in {"chapter", "section", "annex"})
    return exact or next((node for node in divisions if _arabic(node.number) == _arabic(number)), None)


def _arabic(number: str) -> str:
    return str(roman_value(number) or number)


def _range(nodes: list[ActNode], first: Path, last: Path, exactly: bool) -> list[ActNode]:
    if len(first) == 1 and _named(nodes, hyphenated := f"{first[0]}-{last[0]}"):
        first = last = (hyphenated, *last[1:])  # Section 42-515 is one section.
    start, end = _descend(nodes, first, exactly), _descend(nodes, last, exactly)
    if first == last:
        return [start] if start else []
    if len(first) == len(last) == 1 and nodes and nodes[0].type == "article":
        return [node for node in nodes if sort_key(first[0]) <= sort_key(node.number) <= sort_key(last[0])]
    peers = start.parent.children if start and start.parent and start not in nodes else nodes
    if start in peers and end in peers:
        return peers[peers.index(start) : peers.index(end) + 1]
    return [node for node in (start, end) if node]


def _descend(nodes: list[ActNode], path: Path, exactly: bool) -> ActNode | None:
    """Follow the numbers down. Where the last name items inside a sentence, stop at the provision."""
    node = _named(nodes, path[0])
    if node is None and "." in path[0] and nodes and nodes[0].word == "article":
        return _descend(nodes, (*path[0].split("."), *path[1:]), exactly)  # Article 2.1 is Article 2(1).
    for label in path[1:]:
        children = [child for child in node.children if child.word != "indent"] if node else []
        child = node and (_named(children, label) or _named(children, f"{node.number}.{label}"))
        if child is None:
            return None if exactly else node
        node = child
    return node
