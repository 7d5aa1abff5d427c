"""An act as a tree of provisions. Everything that is found in it is a span of one of them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pursuant.language.words import FUNCTION_WORDS, words

NodeType = Literal["chapter", "section", "article", "paragraph", "point", "recital", "annex"]
# About half of the words of English prose are function words, and under a tenth in other languages look like them.
_LEAST_ENGLISH = 0.2


@dataclass(eq=False)
class ActNode:
    type: NodeType
    word: str
    """What the act calls it, in English: `article`, `§`, `subpart`, `indent`, or `term` for a definition."""
    number: str
    title: str = ""
    parent: "ActNode | None" = field(default=None, repr=False)
    children: list["ActNode"] = field(default_factory=list, repr=False)
    subparagraphs: list[str] = field(default_factory=list, repr=False)
    """Its own text. That of its points is theirs."""
    quoted: set[int] = field(default_factory=set, repr=False)
    """The subparagraphs that are the words of another act or of a form."""
    after: int = 0
    """How many of its parent's subparagraphs stand before it."""
    id: str = ""
    citation: str = ""

    def __post_init__(self) -> None:
        if self.parent:
            self.after = len(self.parent.subparagraphs)
            self.parent.children.append(self)

    @property
    def text(self) -> str:
        return "\n".join(self.subparagraphs)

    @property
    def article(self) -> "ActNode | None":
        return next((node for node in self.lineage() if node.type == "article"), None)

    @cached_property
    def unit(self) -> "ActNode":
        """Return the article, annex or recital that it stands in."""
        return next((node for node in self.lineage() if node.type in {"article", "annex", "recital"}), self)

    def lineage(self) -> Iterator["ActNode"]:
        """Itself, then each provision that holds it."""
        yield self
        if self.parent:
            yield from self.parent.lineage()

    def walk(self) -> Iterator["ActNode"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def subparagraph(self, index: int) -> "ActSpan":
        start = sum(len(text) + 1 for text in self.subparagraphs[:index])
        return ActSpan(self, start, start + len(self.subparagraphs[index]))

    def own_words(self) -> list["ActSpan"]:
        return [self.subparagraph(index) for index in range(len(self.subparagraphs)) if index not in self.quoted]


@dataclass(frozen=True)
class ActSpan:
    node: ActNode
    start: int
    end: int

    @cached_property
    def text(self) -> str:
        return self.node.text[self.start : self.end]

    def cut(self, start: int, end: int | None = None) -> "ActSpan":
        """Return a part, by offsets into this span's text, without the spaces and punctuation at its ends."""
        part = self.text[start:end]
        first = self.start + start + len(part) - len(part.lstrip(" ,;:—"))
        return ActSpan(self.node, first, first + len(part.strip(" ,;:—").rstrip(" .")))

    def overlaps(self, other: "ActSpan") -> bool:
        return self.node is other.node and self.start < other.end and other.start < self.end


@dataclass
class Act:
    title: str
    roots: list[ActNode]
    warnings: list[str] = field(default_factory=list)
    edition: str | None = None

    @cached_property
    def nodes(self) -> list[ActNode]:
        return [node for root in self.roots for node in root.walk()]

    @cached_property
    def articles(self) -> list[ActNode]:
        return [node for node in self.nodes if node.type == "article"]

    @cached_property
    def units(self) -> list[ActNode]:
        return [node for node in self.nodes if node.type in {"article", "annex"}]

    @cached_property
    def is_english(self) -> bool:
        found = words(" ".join(node.text for node in self.nodes)[:200_000])
        return sum(word in FUNCTION_WORDS for word in found) >= len(found) * _LEAST_ENGLISH
