"""The little of CSS that changes what a page says: list numbers, struck text, symbol fonts and line breaks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pursuant.documents.readers.html.tree import Node, Tree

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_MATTERS = re.compile(r"list-style|line-through|counters?\(|font-weight|white-space|wingdings", re.IGNORECASE)
_COMPOUND = re.compile(r"(?:[a-zA-Z][\w-]*)?(?:[.#][\w-]+)*")
_MARKER_BOX = re.compile(r"::?(?:before|marker)$")
_SHORTHANDS = {"list-style-type": "list-style", "text-decoration-line": "text-decoration"}


@dataclass(frozen=True, slots=True)
class _Rule:
    priority: tuple[int, int, int, int]
    steps: list[tuple[frozenset[str], bool]]
    """Innermost first: what an element must be, and whether the next step must be its direct parent."""
    declarations: dict[str, str]


def apply_styles(tree: Tree) -> None:
    """Fills in each node's `style` from the page's own style sheets and its style attribute."""
    rules: defaultdict[str, list[_Rule]] = defaultdict(list)
    for rule in _rules(tree.css):
        rules[min(rule.steps[0][0])].append(rule)
    for node in tree.root.walk():
        candidates = [rule for key in _keys(node) for rule in rules.get(key, ())] if rules else []
        for rule in sorted(candidates, key=lambda rule: rule.priority):
            if _matches(rule, node):
                node.style.update(rule.declarations)
        if inline := node.get("style"):
            node.style.update(_declarations(inline))


def _declarations(text: str) -> dict[str, str]:
    pairs = (declaration.lower().partition(":") for declaration in text.split(";"))
    named = ((name.strip(), value.replace("!important", "").strip()) for name, _, value in pairs if value)
    return {_SHORTHANDS.get(name, name): value for name, value in named}


def _rules(css: str) -> Iterator[_Rule]:
    """Rules whose selectors hold only tags, classes and ids. Others depend on state, or are too rare to matter."""
    for order, chunk in enumerate(_COMMENT.sub(" ", css).split("}")):
        head, _, body = chunk.rpartition("{")
        if not _MATTERS.search(body):
            continue
        declarations = _declarations(body)
        for selector in re.split(r"[{;]", head)[-1].split(","):
            selector, is_marker = _MARKER_BOX.subn("", selector.strip())
            if steps := _steps(selector):
                priority = (selector.count("#"), selector.count("."), len(steps), order)
                yield _Rule(priority, steps, {"marker": declarations.get("content", "")} if is_marker else declarations)


def _steps(selector: str) -> list[tuple[frozenset[str], bool]]:
    found = re.findall(r"(>?)\s*([^\s>]+)", selector)
    if not all(_COMPOUND.fullmatch(compound) for _, compound in found):
        return []
    return [(frozenset(re.findall(r"[.#]?[\w-]+", compound.lower())), bool(child)) for child, compound in found[::-1]]


def _keys(node: Node) -> set[str]:
    return {node.tag, f"#{node.get('id').lower()}", *(f".{name}" for name in node.get("class").lower().split())}


def _matches(rule: _Rule, node: Node) -> bool:
    lineage, is_direct = iter((node, *node.ancestors())), True
    for keys, next_is_direct in rule.steps:
        for candidate in lineage:
            if keys <= _keys(candidate):
                break
            if is_direct:
                return False
        else:
            return False
        is_direct = next_is_direct
    return True
