"""Parses markup into a small tree of bounded depth. lxml's own tree stops reading where a page nests too deeply."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import cast

from lxml import etree

BLOCK_TAGS = frozenset(
    re.findall(
        r"\w+",
        """address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption
        figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol p pre section summary
        table tbody td textarea tfoot th thead tr ul xmp""",
    )
)
_NEVER_SHOWN = {"script", "style", "title", "iframe", "noembed", "noframes", "xml", "svg", "datalist", "rp"}
_OUTER_LEVELS, _INNER_LEVELS = 60, 30
_LONGEST_LINK = 30
# The parser ends <s> at the first paragraph inside it, and reads CDATA as a comment.
_STRIKE_TAG = re.compile(r"<(/?)(?:s|strike)(?=[\s>])", re.IGNORECASE)
_CDATA = re.compile(r"<!\[CDATA\[((?:(?!<!\[CDATA\[|</script|</style).)*?)\]\]>", re.DOTALL)
_TEXT_ENDS = re.compile(r"</(?:p|li|div|body)>", re.IGNORECASE)


@dataclass(slots=True, eq=False)
class HtmlNode:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    parent: "HtmlNode | None" = field(default=None, repr=False)
    position: int = 1
    """Among its siblings with the same tag."""
    children: list["HtmlNode | str"] = field(default_factory=list)
    style: dict[str, str] = field(default_factory=dict)
    previous: "HtmlNode | None" = field(default=None, repr=False)
    """The element before it under the same parent."""
    height: int = 0
    words: int = 0
    link_words: int = 0
    """The words in links to other pages."""
    jump_words: int = 0
    """The words in links to places on this page."""

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    @property
    def names(self) -> list[str]:
        """Its classes and id."""
        return f"{self.get('class')} {self.get('id')}".lower().split()

    def is_named(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.fullmatch, self.names))

    @property
    def opens_a_panel(self) -> bool:
        return not {"aria-expanded", "aria-controls", "data-toggle", "data-bs-toggle"}.isdisjoint(self.attributes)

    @property
    def elements(self) -> list["HtmlNode"]:
        return [child for child in self.children if isinstance(child, HtmlNode)]

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    def walk(self) -> Iterator["HtmlNode"]:
        """Yield this node and all below it, in the page's order."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.elements)

    def ancestors(self) -> Iterator["HtmlNode"]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def xpath(self) -> str:
        steps = [node for node in (self, *self.ancestors()) if node.parent]
        return "".join(f"/{node.tag}[{node.position}]" for node in reversed(steps))


@dataclass(frozen=True, slots=True)
class Tree:
    root: HtmlNode
    css: str
    scripts: str
    links_styles: bool
    """It has a style sheet in another file, which is never fetched."""
    is_cut_short: bool
    """Broken markup hid the rest of the page."""


def parse(markup: str) -> Tree:
    markup = _CDATA.sub(lambda section: html.escape(section[1]), _STRIKE_TAG.sub(r"<\1del", markup))
    builder = _TreeBuilder()
    # lxml's type stubs ask for every callback, though each is optional.
    parser = etree.HTMLParser(target=cast("etree.ParserTarget[None]", builder), encoding="utf-8", huge_tree=True)
    parser.feed(markup.encode(errors="replace"))
    parser.close()
    _limit_depth(builder.root, 0)
    unseen = builder.last_unseen
    never_closed = bool(_TEXT_ENDS.search(unseen)) and _ending(markup).endswith(_ending(unseen)[-20:])
    is_cut_short = never_closed or bool(parser.feed_error_log.filter_from_fatals())
    return Tree(builder.root, "\n".join(builder.css), "\n".join(builder.scripts), builder.links_styles, is_cut_short)


def _ending(text: str) -> str:
    return "".join(text.rstrip()[-200:].split())


class _TreeBuilder:
    """A parser target for lxml."""

    def __init__(self) -> None:
        self.root = HtmlNode("root")
        self.css: list[str] = []
        self.scripts: list[str] = []
        self.links_styles = False
        self._closed: HtmlNode | None = None
        self.last_unseen = ""
        self._open: list[tuple[HtmlNode, Counter[str]]] = [(self.root, Counter())]
        self._text: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._keep_text()
        parent, seen = self._open[-1]
        seen[tag] += 1
        node = HtmlNode(tag, dict(attributes), parent, seen[tag])
        node.previous = self._closed if self._closed and self._closed.parent is parent else None
        self.links_styles |= tag == "link" and "stylesheet" in node.get("rel").lower()
        parent.children.append(node)
        self._open.append((node, Counter()))

    def data(self, text: str) -> None:
        self._text.append(text)

    def comment(self, text: str) -> None:
        self.last_unseen = text

    def end(self, tag: str) -> None:
        self._keep_text()
        node, parent = self._open.pop()[0], self._open[-1][0]
        self._closed = node
        if node.tag in _NEVER_SHOWN:
            self._empty(node)
        elif node.tag == "a" and node.words <= _LONGEST_LINK:
            _count_link(node)
        parent.height = max(parent.height, node.height + 1)
        parent.words += node.words
        parent.link_words += node.link_words
        parent.jump_words += node.jump_words

    def close(self) -> None:
        self._keep_text()

    def _keep_text(self) -> None:
        if text := "".join(self._text):
            node = self._open[-1][0]
            node.children.append(text)
            node.words += len(text.split())
            self._text.clear()

    def _empty(self, node: HtmlNode) -> None:
        # A drawing that was never closed holds the rest of the page.
        if node.tag == "svg" and any(child.tag in BLOCK_TAGS for child in node.elements):
            return
        self.last_unseen = "".join(child for child in node.children if isinstance(child, str))
        if node.tag == "style":
            self.css.append(
                f"@media print {{{self.last_unseen}}}" if node.get("media") == "print" else self.last_unseen
            )
        elif node.tag == "script":
            self.scripts.append(f"{self.last_unseen};")
        node.children.clear()
        node.words = node.link_words = node.jump_words = node.height = 0


def _count_link(link: HtmlNode) -> None:
    target = link.get("href")
    if re.match(r"#[^/!]", target):
        link.jump_words = link.words
    elif target and not target.startswith(("mailto:", "tel:")) and not link.opens_a_panel:
        link.link_words = link.words


def _limit_depth(node: HtmlNode, depth: int) -> None:
    """Dissolve the middle levels of very deep nesting, which tags that were never closed cause."""
    if depth + node.height <= _OUTER_LEVELS + _INNER_LEVELS:
        return
    if depth < _OUTER_LEVELS:
        for child in node.elements:
            _limit_depth(child, depth + 1)
        return
    waiting, node.children = node.children[::-1], []
    while waiting:
        part = waiting.pop()
        if isinstance(part, HtmlNode) and part.height > _INNER_LEVELS:
            edge = "hr" if part.tag in BLOCK_TAGS else "span"
            waiting += [HtmlNode(edge), *reversed(part.children), HtmlNode(edge)]
            continue
        if isinstance(part, HtmlNode):
            part.parent = node
        node.children.append(part)
