"""The little of CSS that changes what a page says: list numbers, hidden, raised and struck text, and line breaks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from pursuant.documents.readers.html.tree import HtmlNode, Tree

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_MATTERS = re.compile(
    r"list-style|line-through|counters?\(|font-weight|white-space|wingdings|vertical-align: ?super|float|cursor"
    r"|display|visibility|opacity|color|background|font-size|overflow|clip|: ?-\d{3}|scale\(0",
    re.IGNORECASE,
)
_SHOWS = re.compile(
    r"display: *(?!none)\w|visibility: *visible|opacity: *(?:1|0?\.[1-9])|max-height: *(?!0)\w|animation", re.IGNORECASE
)
_VISIBILITY = {"display", "visibility", "opacity", "color", "font-size", "overflow", "left", "top", "clip", "clip-path"}
_BRACE = re.compile(r"([^{}]*)([{}])")
_STATE = re.compile(r"::?[\w-]+(?:\([^()]*\))?|\[[^\[\]]*\]")
_COMPOUND = re.compile(r"(?:[a-zA-Z][\w-]*)?(?:[.#][\w-]+)*")
_MARKER_BOX = re.compile(r"::?(?:before|marker)$")
_ANY = {"screen", "all"}
_SHORTHANDS = {"list-style-type": "list-style", "text-decoration-line": "text-decoration"}


@dataclass(frozen=True, slots=True)
class _CssRule:
    priority: tuple[int, int, int, int]
    steps: list[tuple[frozenset[str], bool]]
    """Innermost first: what an element must be, and whether the next step must be its direct parent."""
    declarations: dict[str, str]


def apply_styles(tree: Tree) -> None:
    """Fill in each node's `style` from the page's own style sheets and its style attribute."""
    rules: defaultdict[str, list[_CssRule]] = defaultdict(list)
    for rule in _rules(tree.css):
        rules[min(rule.steps[0][0])].append(rule)
    keys: dict[HtmlNode, set[str]] = {}
    for node in tree.root.walk():
        keys[node] = _keys(node) if rules else set()
        candidates = [rule for key in keys[node] for rule in rules.get(key, ())]
        for rule in sorted(candidates, key=lambda rule: rule.priority):
            if _matches(rule, node, keys):
                node.style.update(rule.declarations)
        if inline := node.get("style"):
            node.style.update(_declarations(inline))


def _declarations(text: str) -> dict[str, str]:
    pairs = (declaration.lower().partition(":") for declaration in text.split(";"))
    named = ((name.strip(), value.replace("!important", "").strip()) for name, _, value in pairs if value)
    return {_SHORTHANDS.get(name, name): value for name, value in named}


def _rules(css: str) -> Iterator[_CssRule]:
    """Yield the rules whose selectors hold only tags, classes and ids, and note what others may reveal."""
    for order, (selectors, body, media) in enumerate(_rule_sets(_COMMENT.sub(" ", css))):
        if not _MATTERS.search(body):
            continue
        declarations = _declarations(body)
        if media:  # What is hidden on paper or on a narrow screen is shown elsewhere.
            declarations = {name: value for name, value in declarations.items() if name not in _VISIBILITY}
        for selector in selectors.split(","):
            selector, is_marker = _MARKER_BOX.subn("", selector.strip())
            if steps := _steps(selector):
                priority = (selector.count("#") + 100 * ("!important" in body), selector.count("."), len(steps), order)
                yield _CssRule(
                    priority, steps, {"marker": declarations.get("content", "")} if is_marker else declarations
                )
            if not is_marker and _SHOWS.search(body):
                yield from _revealing(selector, is_conditional=media)


def _rule_sets(css: str) -> Iterator[tuple[str, str, bool]]:
    """Yield each rule's selectors and declarations, and whether it holds only for some screens or for print."""
    heads: list[str] = []
    for text, brace in _BRACE.findall(css + "}"):
        if brace == "{":
            heads.append(text.rpartition(";")[2].strip())
        elif heads and not (head := heads.pop()).startswith("@"):
            yield head, text, any(outer.startswith("@media") and outer[6:].strip() not in _ANY for outer in heads[-5:])


def _revealing(selector: str, *, is_conditional: bool) -> Iterator[_CssRule]:
    """Mark what a rule shows in some state, as `.open .answer` and `:checked + div` do."""
    *before, last = re.split(r"[\s>+~]+", _STATE.sub("", selector).strip())
    keys = re.findall(r"[.#]?[\w-]+", last.lower())
    named = [key for key in keys if key[0] in ".#"]
    if named and (is_conditional or before or len(named) > 1 or _STATE.search(selector)):
        yield _CssRule((0, 0, 0, 0), [(frozenset(named[:1]), False)], {"can-show": ""})
    elif keys and re.search(r":(?:checked|target|hover|focus)|\[open|\.(?:is-)?(?:open|active|show)", selector):
        yield _CssRule((0, 0, 0, 0), [(frozenset(keys[:1]), False)], {"can-show": ""})


def _steps(selector: str) -> list[tuple[frozenset[str], bool]]:
    found = re.findall(r"(>?)\s*([^\s>]+)", selector)
    if not all(_COMPOUND.fullmatch(compound) for _, compound in found):
        return []
    return [(frozenset(re.findall(r"[.#]?[\w-]+", compound.lower())), bool(child)) for child, compound in found[::-1]]


def _keys(node: HtmlNode) -> set[str]:
    return {node.tag, f"#{node.get('id').lower()}", *(f".{name}" for name in node.get("class").lower().split())}


def _matches(rule: _CssRule, node: HtmlNode, keys_of: dict[HtmlNode, set[str]]) -> bool:
    lineage, is_direct = chain([node], node.ancestors()), True
    for keys, next_is_direct in rule.steps:
        for candidate in lineage:
            if keys <= keys_of.get(candidate, set()):
                break
            if is_direct:
                return False
        else:
            return False
        is_direct = next_is_direct
    return True
